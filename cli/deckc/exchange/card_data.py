"""A card as plain data, in the keys of a card file."""

from collections.abc import Iterable
from typing import Any

from deckc.model import Card, Item


def card_data(card: Card) -> dict[str, Any]:
    """Options are `{text, ...}`, `key` is a position, and empty parts are left out."""
    return _filled(
        id=card.id,
        category=card.category,
        type=card.type,
        question=card.question,
        figure=card.figure and card.figure.data(),
        options=_items(card.options),
        key=card.key,
        answer=list(card.terms) or card.answer,
        accept=_items(card.accept),
        need=card.need if card.kind.answered_by == "list" else None,
        answer_figure=card.answer_figure and card.answer_figure.data(),
        explanation=card.explanation,
        risk_it=card.risk_it,
        must_choose=card.must_choose,
        bonus=card.bonus and card.bonus._asdict(),
        standards=list(card.standards),
        tags=list(card.tags),
        source=card.source,
        allow=list(card.allow),
        draft=card.draft,
    )


def _items(items: Iterable[Item]) -> list[dict[str, str]]:
    return [{"text": item.text, **_filled(why=item.why)} for item in items]


def _filled(**parts: object) -> dict[str, Any]:
    return {
        name: value
        for name, value in parts.items()
        if value is not False and value not in (None, "", [])
    }
