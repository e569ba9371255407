"""The answer differs from the value that the card's own figure hides.

The back prints both, so the judge has two answers. deckc compares amounts, the direction of a
hidden force, and the genotypes of a Punnett square. It compares words when an English question
asks for the blank itself. It is quiet when the question goes a step further, as to a net force.

Bad:

```yaml
- question: The box moves at a steady speed. How large is the friction?
  figure:
    forces:
      object: Box
      unit: N
      arrows:
        - {label: Push, direction: right, size: 40}
        - {label: Friction, direction: left, size: 40, hidden: size}
  answer: 30 N
```

Better:

```yaml
- question: The box moves at a steady speed. How large is the friction?
  figure:
    forces:
      object: Box
      unit: N
      arrows:
        - {label: Push, direction: right, size: 40}
        - {label: Friction, direction: left, size: 40, hidden: size}
  answer: 40 N
```
"""

from collections.abc import Iterator

from deckc.lint.card_text import CardText
from deckc.lint.fault import Fault, quoted
from deckc.model.figure import has_blanks


def check(text: CardText) -> Iterator[Fault]:
    card = text.card
    if not card.figure or not has_blanks(card.figure):
        return
    from deckc.lint.blanks import contradicted, wrong_genotypes

    for cell, right in wrong_genotypes(card.figure):
        message = f"This cell hides {quoted(cell.text)}, but its row and column give `{right}`."
        yield Fault(card.at("figure", *cell.trail), message, "mend the cell or its headings")
    if text.key is not None:
        answer, place = card.options[text.key].text, card.at("options", text.key)
    else:
        answer, place = text.answer, card.at("answer")
    if answer and (value := contradicted(text, card.figure, answer)):
        message = f"The answer is {quoted(answer)}, but the figure hides {quoted(value.text)}."
        hint = "the back shows both, so mend the one that is wrong"
        if not (value.amount or text.options):
            hint += "; if both are right, add the figure's word under `also`"
        yield Fault(place, message, hint, card.at("figure", *value.trail))
