"""Cards as JSON, in the keys of a card file."""

import json
from collections.abc import Sequence

from deckc.exchange.exports.job import ExportJob
from deckc.model import Card
from deckc.model.card_data import card_data


def export(job: ExportJob) -> bytes:
    return f"{json_text(job.cards, ascii_only=False)}\n".encode()


def json_text(cards: Sequence[Card], ascii_only: bool) -> str:
    return json.dumps({"cards": list(map(card_data, cards))}, indent=2, ensure_ascii=ascii_only)
