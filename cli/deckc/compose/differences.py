"""What differs between two states of a deck, and which parts of a kit that makes stale."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from deckc.compose.snapshot import CardState, Snapshot

_ANSWER_FIELDS = {"key", "answer", "accept", "also", "need", "steps", "pairs", "answer_figure"}
_IN_OLDER_MANIFESTS = {"category", "type", "options", "key", "need", "bonus", "risk_it"}
_IN_OLDER_MANIFESTS |= {"must_choose", "steps", "pairs", "extra"}
_ON_THE_ANSWER_KEY = {"id", "standards", "source"}
_RULES_ON_PIECES = {"dice", "chips_to_win", "time_limit"}
_LEAST_LIKENESS = 75
_MOST_COMPARISONS = 1_000_000


class Difference(NamedTuple):
    name: str
    old: Any
    new: Any


class CardChange(NamedTuple):
    change: Literal["added", "removed", "changed"]
    old: CardState | None
    new: CardState | None
    fields: tuple[Difference, ...] = ()

    @property
    def state(self) -> CardState:
        """The card today, or as it was if it is gone."""
        state = self.new or self.old
        assert state
        return state

    @property
    def answer_changed(self) -> bool:
        if not (self.old and self.new):
            return False
        if any(field.name in _ANSWER_FIELDS for field in self.fields):
            return True
        # The key may stay where it was while the option under it changes.
        return _keyed(self.old.fields) != _keyed(self.new.fields)

    @property
    def on_the_card(self) -> bool:
        """Whether a player would read something else, and not only see other art or tags."""
        old, new = self.old, self.new
        return not (old and new and (old.card.id, old.version) == (new.card.id, new.version))


class Differences(NamedTuple):
    cards: list[CardChange]
    """Changed answers first, then other changes, additions and removals."""
    settings: dict[str, list[Difference]]
    """By group; only groups with a difference."""
    restyled: list[str]
    """The ids of cards that say the same, but on which the deck prints something else."""
    new_edition: bool
    more_options: bool
    """Whether some card has more options than any had, so that players need more answer cards."""

    def cards_to_print(self) -> list[str]:
        fresh = [each.new.card.id for each in self.cards if each.new and each.on_the_card]
        return fresh + self.restyled

    def cards_to_throw_out(self) -> list[str]:
        stale = [each.old.card.id for each in self.cards if each.old and each.on_the_card]
        return stale + self.restyled

    def stale_parts(self, has_board: bool) -> dict[str, str]:
        """The parts other than cards, as `--only` names them, each with the reason."""
        deck, rules, categories, board = (
            {each.name for each in self.settings.get(group, ())}
            for group in ("deck", "rules", "categories", "board")
        )
        deck -= {"qr"}
        drawn = {name for name in categories if not name.endswith((" seconds", " terms"))}
        keyed = any(
            each.on_the_card or _ON_THE_ANSWER_KEY & {field.name for field in each.fields}
            for each in self.cards
        )
        looks = {"the deck's title or look has changed": deck, "a category has changed": drawn}
        reasons: dict[str, dict[str, object]] = {
            "answer-key": {"cards have changed": keyed, **looks},
            "board": {"it has changed": board, **looks} if has_board else {},
            "rules": {
                "the rules have changed": rules or categories - drawn,
                "the board has changed": board,
                **looks,
            },
            "components": {
                "a rule about the pieces has changed": rules & _RULES_ON_PIECES,
                "players need more answer cards": self.more_options and not has_board,
                **looks,
            },
            **{
                part: {"it names the edition, which a log must get right": self.new_edition}
                for part in ("log-sheet", "log-template", "scorekeeper")
            },
        }
        first = {
            part: next((why for why in all_ if all_[why]), "") for part, all_ in reasons.items()
        }
        return {part: why for part, why in first.items() if why}


def compare(old: Snapshot, new: Snapshot) -> Differences:
    gone = {name: state for name, state in old.cards.items() if name not in new.cards}
    fresh = {name: state for name, state in new.cards.items() if name not in old.cards}
    renamed = dict(_renamed(gone, fresh))
    changed, restyled = [], []
    for name, state in new.cards.items():
        if earlier := old.cards.get(renamed.get(name, name)):
            change = CardChange("changed", earlier, state, tuple(_fields(earlier, state)))
            changed += [change] if change.fields else []
            restyled += [name] if earlier.look != state.look and not change.on_the_card else []
    cards = sorted(changed, key=lambda change: not change.answer_changed)
    cards += [CardChange("added", None, fresh[name]) for name in fresh if name not in renamed]
    taken = set(renamed.values())
    cards += [CardChange("removed", gone[name], None) for name in gone if name not in taken]
    settings = {
        group: found
        for group in old.settings
        if (found := list(_settings(old.settings[group], new.settings[group])))
    }
    before, after = (
        max([3, *(len(s.card.options) for s in each.cards.values())]) for each in (old, new)
    )
    return Differences(cards, settings, restyled, old.edition != new.edition, after > before)


def _settings(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Difference]:
    """A manifest doesn't hold every setting, so only squares count as coming or going."""
    for name in old | new:
        known = (name in old and name in new) or name.startswith("square ")
        if known and old.get(name) != new.get(name):
            yield Difference(name, old.get(name), new.get(name))


def _fields(old: CardState, new: CardState) -> Iterator[Difference]:
    if old.card.id != new.card.id:
        yield Difference("id", old.card.id, new.card.id)
    was, now = old.fields, new.fields
    if not old.worded:
        was, now = (
            {k: v for k, v in each.items() if k in _IN_OLDER_MANIFESTS} for each in (was, now)
        )
        if "options" in now:
            now["options"] = [{"text": option["text"]} for option in now["options"]]
    found = {name: Difference(name, was.get(name), now.get(name)) for name in now | was}
    found = {name: each for name, each in found.items() if each.old != each.new}
    for name in ("figure", "answer_figure"):
        if hashes := found.pop(f"{name}_hash", None):
            before, after = (f"a picture file whose hash is {each}" for each in hashes[1:])
            found.setdefault(name, Difference(name, before, after))
    yield from found.values()
    if old.version != new.version and not found:
        yield Difference("wording", None, None)


def _keyed(fields: dict[str, Any]) -> list[str]:
    key = fields.get("key")
    keys = key if isinstance(key, list) else [key]
    return [each["text"] for n, each in enumerate(fields.get("options", ()), 1) if n in keys]


def _renamed(gone: dict[str, CardState], fresh: dict[str, CardState]) -> Iterator[tuple[str, str]]:
    """Each new id with the old id of the same card. A derived id changes with the card's front."""
    by_version = {state.version: name for name, state in gone.items()}
    left = {name: _front(state) for name, state in gone.items()}
    reworded = []
    for name, state in fresh.items():
        if same := by_version.pop(state.version, None):
            del left[same]
            yield name, same
        elif state.card.id_derived:
            reworded.append(name)
    if not 0 < len(left) * len(reworded) <= _MOST_COMPARISONS:
        return
    from rapidfuzz import fuzz, process

    likely = [
        (score, name, old)
        for name in reworded
        for _, score, old in process.extract(
            _front(fresh[name]), left, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS, limit=3
        )
    ]
    for _, name, old in sorted(likely, reverse=True):
        if name in reworded and old in left:
            reworded.remove(name)
            del left[old]
            yield name, old


def _front(state: CardState) -> str:
    options = (option["text"] for option in state.fields.get("options", ()))
    return " ".join([state.fields.get("question", ""), *options])
