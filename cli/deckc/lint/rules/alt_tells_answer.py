"""A card's `alt` tells what its figure hides.

`alt` stands in for the front's figure, in a screen reader and in a blind review. It should tell
what a player would see, and call a blank a blank.

Bad:

```yaml
- question: Name the missing stage.
  figure: {flow: {links: [[Egg, Tadpole], [Tadpole, Frog]], hidden: [Tadpole]}}
  alt: An egg leads to a tadpole, which leads to a frog.
  answer: Tadpole
```

Better:

```yaml
- question: Name the missing stage.
  figure: {flow: {links: [[Egg, Tadpole], [Tadpole, Frog]], hidden: [Tadpole]}}
  alt: An egg leads to a blank, which leads to a frog.
  answer: Tadpole
```
"""

from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.english import FUNCTION_WORDS
from deckc.lint.fault import Fault, quoted
from deckc.lint.spelling import readable
from deckc.model.figure import has_blanks


def check(text: CardText) -> Iterator[Fault]:
    card = text.card
    if not (card.alt and card.figure and has_blanks(card.figure)):
        return
    from deckc.lint.blanks import amounts_in, same_amount
    from deckc.lint.figure_values import figure_values

    values = figure_values(card.figure, text.locale)
    front = [card.question, *(value.text for value in values if not value.hidden)]
    for value in (value for value in values if value.hidden):
        if value.amount:
            # The same number may be on show too, as with two balanced forces.
            told, asked, *shown = (
                sum(same_amount(each, value.amount) for each in amounts_in(part, text.locale))
                for part in (card.alt, *front)
            )
            tells = told > max(asked, sum(shown))
        else:
            tells = _holds(text, card.alt, value.text) and not any(
                _holds(text, part, value.text) for part in front
            )
        if tells:
            message = f"`alt` tells {quoted(value.text)}, which the figure hides on the front."
            hint = "describe only what the front shows"
            yield Fault(card.at("alt"), message, hint, card.at("figure", *value.trail))
            return


def _holds(text: CardText, markup: str, words: str) -> bool:
    phrase = " ".join(text.phrase(words))
    telling = len(phrase) > 1 and phrase not in FUNCTION_WORDS
    return telling and f" {phrase} " in f" {' '.join(text.phrase(readable(markup)))} "
