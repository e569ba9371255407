"""Cards as GIFT, for an LMS."""

import re
from collections.abc import Sequence
from html import escape

from deckc.findings import Finding, warning
from deckc.language import Catalogue
from deckc.markup import Run, parse, plain
from deckc.model import Card, Deck, Item
from deckc.model.blocks import card_blocks, with_role
from deckc.model.responses.block import CardBlock

_LONGEST_TYPED_ANSWER = 40
_NEEDS_HTML = re.compile(r"[<>&\n]|^[%\[]|^//")


def gift_text(deck: Deck, cards: Sequence[Card], findings: list[Finding]) -> str:
    words = Catalogue(deck.language, deck.strings)
    blocks, category = [], None
    for card in cards:
        front, back = card_blocks(card, deck, words)
        if with_role(front, "figure") or (back and back[0].figure):
            message = "GIFT holds no pictures or diagrams, so this card is left out."
            hint = "export it as png, and add that in the LMS"
            findings.append(warning("not-exported", card.at(), message, hint, card=card.id))
            continue
        if card.category != category:
            category = card.category
            name = next(each.name for each in deck.categories if each.id == category)
            blocks.append(f"$CATEGORY: {' '.join(plain(name).split()).replace('/', '//')}")
        labels = [("id", card.id), *(("tag", tag) for tag in card.tags)]
        comment = " ".join(f"[{key}:{_label(value)}]" for key, value in labels)
        stem = _text("\n".join(block.text for block in with_role(front, "prompt")))
        answers = "".join(f"\n  {line}" for line in _answers(card, deck, back))
        blocks.append(f"// {comment}\n::{_escaped(card.id)}::{stem} {{{answers}\n}}")
    return "".join(f"{block}\n\n" for block in blocks)


def _answers(card: Card, deck: Deck, back: list[CardBlock]) -> list[str]:
    feedback = with_role(back, "explanation")
    written = with_role(back, "answer", "exact")
    if card.options:
        lines = [_option("=" if n == card.key else "~", o) for n, o in enumerate(card.options, 1)]
    elif card.response.terms:
        terms = next(each.terms for each in deck.categories if each.id == card.category)
        share = f"~%{100 / len(card.response.terms):.7g}%"
        right, wrong = ("=", "~") if len(card.response.terms) == 1 else (share, "~%-100%")
        lines = [
            _option(right if term in card.response.terms else wrong, Item(term)) for term in terms
        ]
    elif written and _can_be_typed(written[0].text):
        lines = [f"={_escaped(plain(written[0].text))}"]
    else:
        # What a judge must weigh is an essay, and the back of the card is its feedback.
        lines, feedback = [], [*written, *with_role(back, "item"), *feedback]
    text = "\n".join(block.with_why for block in feedback)
    return [*lines, f"####{_text(text)}"] if text else lines


def _can_be_typed(answer: str) -> bool:
    """An LMS compares a short answer as plain text, in which `*` and `->` have meanings."""
    text = plain(answer)
    simple = not any(run.script or run.maths for run in parse(answer)) and "*" not in text
    return simple and 0 < len(text) <= _LONGEST_TYPED_ANSWER and not _NEEDS_HTML.search(text)


def _option(mark: str, item: Item) -> str:
    return mark + _text(item.text) + (f" #{_text(item.why)}" if item.why else "")


def _text(markup: str) -> str:
    """HTML only where it is needed. What is left plain reads the same in either format."""
    runs, text = parse(markup), plain(markup)
    if all(run == Run(run.text) for run in runs) and not _NEEDS_HTML.search(text):
        return _escaped(text)
    return "[html]" + _escaped("".join(map(_html, runs)))


def _html(run: Run) -> str:
    text = escape(run.text, quote=False).replace("\n", "<br>")
    text = rf"\({text}\)" if run.maths else text
    tags = {"sup": run.script > 0, "sub": run.script < 0, "i": run.italic, "b": run.bold}
    for tag in filter(tags.get, tags):
        text = f"<{tag}>{text}</{tag}>"
    return text


def _escaped(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", " ".join(text.splitlines()))


def _label(text: str) -> str:
    return " ".join(text.split()).replace("]", "\\]")
