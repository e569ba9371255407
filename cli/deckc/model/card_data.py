"""A card as plain data, in the keys of a card file."""

from typing import Any

from deckc.model.card import Card


def card_data(card: Card) -> dict[str, Any]:
    """Options are `{text, ...}`, `key` is a position, and empty parts are left out."""
    return _filled(
        id=card.id,
        category=card.category,
        type=card.type,
        question=card.question,
        figure=card.figure and card.figure.data(),
        **card.response.data(),
        answer_figure=card.answer_figure and card.answer_figure.data(),
        explanation=card.explanation,
        alt=card.alt,
        art=card.art,
        risk_it=card.risk_it,
        must_choose=card.must_choose,
        bonus=card.bonus and card.bonus._asdict(),
        standards=list(card.standards),
        tags=list(card.tags),
        source=card.source,
        allow=list(card.allow),
        draft=card.draft,
    )


def _filled(**parts: object) -> dict[str, Any]:
    return {
        name: value
        for name, value in parts.items()
        if value is not False and value not in (None, "", [])
    }
