"""What a card says, as text: for search, for screen readers and for copying."""

from collections.abc import Iterator

from deckc.artwork.design import Design
from deckc.artwork.faces.contents import back_figure, item_text, prompt, verdict
from deckc.markup import Run, has_marks, parse
from deckc.model import Card
from deckc.model.figure import Figure

_RAISED = dict(zip("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", strict=True))
_LOWERED = dict(zip("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋", strict=True))


def readable(text: str) -> str:
    """Without marks, but 10³ does not become 103."""
    return "".join(map(_run, parse(text))) if has_marks(text) else text


def _run(run: Run) -> str:
    if not run.script:
        return run.text
    signs, mark = (_RAISED, "^") if run.script > 0 else (_LOWERED, "_")
    if set(run.text) <= signs.keys():
        return "".join(signs[character] for character in run.text)
    return mark + run.text


def front_lines(design: Design, card: Card) -> list[str]:
    return [readable(line) for line in _front(design, card) if line]


def back_lines(design: Design, card: Card) -> list[str]:
    return [readable(line) for line in _back(design, card) if line]


def _front(design: Design, card: Card) -> Iterator[str]:
    words = design.words
    yield prompt(design, card)
    yield from (f"{n}. {option.text}" for n, option in enumerate(card.options, 1))
    yield _figure(card.figure, answered=False)
    if card.kind.answered_by == "list":
        yield words.count("cards.need", card.need)
    if card.bonus:
        yield words("cards.bonus", **card.bonus._asdict())
    if card.risk_it:
        yield words("cards.risk_it")
    if card.must_choose:
        yield words("cards.must_choose", category=design.category(card.must_choose).name)


def _figure(figure: Figure | None, answered: bool) -> str:
    texts = figure.texts() if figure else []
    labels = ", ".join(each.text for each in texts if answered or not each.hidden)
    return f"[{labels or 'figure'}]" if figure else ""


def _back(design: Design, card: Card) -> Iterator[str]:
    numbered = list(enumerate(card.options, 1))
    if card.kind.keyed_truth is not None:
        yield from (f"{n}. {verdict(design, card, n)} {o.why or o.text}" for n, o in numbered)
        yield design.words("cards.answer_is", n=card.key or "?")
    else:
        yield from (
            f"{n}. {item_text(o) if o.why else o.text}" for n, o in numbered if n == card.key
        )
    yield card.answer
    yield " + ".join(card.terms)
    yield from map(item_text, card.accept)
    yield card.explanation
    yield _figure(back_figure(card)[0], answered=True)
    if card.type == "choice":
        yield from (f"{n}. {o.why}" for n, o in numbered if o.why and n != card.key)
