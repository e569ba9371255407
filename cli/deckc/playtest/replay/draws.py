"""Cards that can't have been drawn when they were."""

from collections.abc import Iterator, Sequence

from deckc.findings import Finding, counted, listed, warning
from deckc.games.stacks import Stacks
from deckc.playtest.logs import Entry, Log


def impossible_draws(log: Log, stacks: Stacks, entries: Sequence[Entry]) -> Iterator[Finding]:
    in_kit, sizes = log.kit.stacks(log.tags)
    last: dict[str, Entry] = {}
    for entry in entries:
        card = entry.card
        if card is None:
            for category in sizes if entry.has_question or entry.unlogged else ():
                stacks.draw_unknown(category)
        elif card.id not in in_kit:
            message = f"{card.id} is not in a kit printed with the tag {listed(log.tags)}."
            hint = "check the id, and the tags given with --tag or on the `tag` row"
            yield warning("card-not-in-kit", log.at(entry, "card"), message, hint, card=card.id)
        else:
            if not stacks.draw(card):
                yield _repeated(
                    log, entry, last[card.id], card.id, sizes[card.category], stacks.rule
                )
            last[card.id] = entry


def _repeated(
    log: Log, entry: Entry, earlier: Entry, card_id: str, size: int, rule: str
) -> Finding:
    message = (
        f"{card_id} was drawn on row {earlier.place.line}, and its stack of "
        f"{counted(size, 'card')} can't have come round since. A played card {rule}."
    )
    hint = "check the id; if only part of the deck was printed, name it with --tag or --manifest"
    return warning("card-repeated", log.at(entry, "card"), message, hint, card=card_id)
