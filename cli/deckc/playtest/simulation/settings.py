"""Turning the flags of `deckc simulate` into a scenario."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from deckc.findings import Finding, counted, did_you_mean, error, failed, listed
from deckc.model import GAMES, Deck, Game
from deckc.model.selection import Selection
from deckc.playtest.simulation.scenario import (
    CHOICES,
    GAME_DEFAULTS,
    POLICIES,
    Accuracy,
    Scenario,
    shifted,
)
from deckc.reading.board import read_board
from deckc.reading.schemas import load_schema
from deckc.scalars import number, truth

DEFAULT_PLAYERS = 4
DEFAULT_ACCURACY = 0.65
MOST_VARIANTS = 8
_SHARED_SETTINGS = ("players", "accuracy", "seconds", "tag")


class BadSetting(ValueError):
    """A flag's value that can't be used. The message says what can."""


@dataclass(frozen=True)
class Settings:
    players: int | None = None
    accuracy: tuple[str, ...] = ()
    seconds: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    board: str | None = None
    bridges: str | None = None
    risk: str | None = None
    choose: str | None = None


def build_scenario(deck: Deck, settings: Settings, findings: list[Finding]) -> Scenario | None:
    """None where the cards or the board that were asked for can't be played."""
    for other, game in GAMES.items():
        for name in _own_settings(game):
            if getattr(settings, name) and name not in _own_settings(deck.kind):
                raise BadSetting(f"--{name} is for `{other}`; this deck's game is `{deck.game}`.")
    seats = _seats(deck, settings)
    general, seconds = _by_category(deck, settings.seconds, _seconds)
    if len(general) > 1:
        raise BadSetting("Give one number of seconds, and any others as in `green=50`.")
    if general:
        seconds = {each.id: general[0] for each in deck.categories} | seconds
    options = dict(_rule(deck, text) for text in settings.rules)
    part = _playable_part(deck, settings, findings)
    if part is None:
        return None
    policies: dict[str, Any] = {
        name: value for name in ("bridges", "risk", "choose") if (value := getattr(settings, name))
    }
    return Scenario(part, seats, seconds, tags=settings.tags, **policies).with_rules(**options)


def variants(deck: Deck, base: Settings, texts: Sequence[str]) -> dict[str, Settings]:
    """The settings of each `--compare`, by label. `dice=1,2` is two variants."""
    found = {}
    for text in texts:
        parts = [_pair(part) for part in re.split(r"[\s,]+(?=[\w-]+\s*=)", text.strip())]
        choices = [[(name, each.strip()) for each in value.split(",")] for name, value in parts]
        for changes in product(*choices):
            settings = base
            for name, value in changes:
                settings = _changed(deck, settings, name, value)
            found[" ".join(map("=".join, changes))] = settings
            if len(found) > MOST_VARIANTS:
                raise BadSetting(f"--compare takes at most {MOST_VARIANTS} variants at a time.")
    return found


def _own_settings(game: Game) -> tuple[str, ...]:
    return GAME_DEFAULTS[game.name].policies + (("board",) if game.has_board else ())


def _changed(deck: Deck, settings: Settings, name: str, value: str) -> Settings:
    if name == "players":
        if not isinstance(players := number(value), int):
            raise BadSetting(f"`{value}` is not a number of players.")
        return replace(settings, players=players)
    if name in ("accuracy", "seconds", "tag"):
        change: dict[str, Any] = {"tags" if name == "tag" else name: (value,)}
        return replace(settings, **change)
    if name in _own_settings(deck.kind):
        allowed = CHOICES if name == "choose" else POLICIES
        if name != "board" and value not in allowed:
            raise BadSetting(f"`{name}` can be {listed(allowed)}, not `{value}`.")
        change = {name: value}
        return replace(settings, **change)
    _check_name(name, (*deck.kind.options, *_SHARED_SETTINGS, *_own_settings(deck.kind)))
    return replace(settings, rules=(*settings.rules, f"{name}={value}"))


def _pair(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.partition("="))
    if not name or not all(each.strip() for each in value.split(",")):
        raise BadSetting(f"`{text}` needs a name and a value, as in `dice=2`.")
    return name.lower().replace("-", "_"), value


def _check_name(name: str, known: Sequence[str]) -> None:
    if name not in known:
        hint = did_you_mean(name, known) or f"it has {listed(known, 'and')}."
        raise BadSetting(f"This deck's game has no option `{name}`: {hint}")


def _rule(deck: Deck, text: str) -> tuple[str, int]:
    name, typed = _pair(text)
    _check_name(name, deck.kind.options)
    shape = load_schema("deck", "rules")["properties"][name]
    if shape["type"] == "boolean":
        if (flag := truth(typed)) is None:
            raise BadSetting(f"`{name}` can be `true` or `false`, not `{typed}`.")
        return name, flag
    value, low, high = number(typed), shape["minimum"], shape["maximum"]
    if not isinstance(value, int) or not low <= value <= high:
        raise BadSetting(f"`{name}` is a whole number from {low} to {high}, not `{typed}`.")
    return name, value


def _seats(deck: Deck, settings: Settings) -> tuple[Accuracy, ...]:
    by_seat, by_category = _by_category(deck, settings.accuracy, share)
    players = settings.players
    if players is None:
        players = len(by_seat) if len(by_seat) > 1 else DEFAULT_PLAYERS
    allowed = range(GAME_DEFAULTS[deck.game].fewest_seats, deck.kind.seats.stop)
    if players not in allowed:
        raise BadSetting(f"`{deck.game}` seats {allowed[0]} to {allowed[-1]}, not {players}.")
    if len(by_seat) not in (0, 1, players):
        raise BadSetting(
            f"There are {len(by_seat)} accuracies for {counted(players, 'seat')}. "
            "Give one for all, or one for each."
        )
    by_seat = by_seat if len(by_seat) == players else (by_seat or [DEFAULT_ACCURACY]) * players
    average = sum(by_seat) / players
    table = {each.id: by_category.get(each.id, average) for each in deck.categories}
    return tuple(shifted(table, own - average) for own in by_seat)


def _by_category(
    deck: Deck, texts: Sequence[str], read: Callable[[str], float]
) -> tuple[list[float], dict[str, float]]:
    """The bare values, and those written as `category=value`."""
    bare, named = [], {}
    for text in texts:
        if re.search(r"(?:^|[=,])0,[1-9][0-9]*(?:$|,)", text.strip()):
            raise BadSetting(f"Write decimals with a point, not as in `{text}`.")
        for part in text.split(","):
            name, equals, value = (each.strip() for each in part.rpartition("="))
            if not equals:
                bare.append(read(value))
            elif category := deck.category(name):
                named[category.id] = read(value)
            else:
                ids = [each.id for each in deck.categories]
                hint = did_you_mean(name, ids) or f"there are {listed(ids, 'and')}."
                raise BadSetting(f"No category is called `{name}`: {hint}")
    return bare, named


def share(text: str) -> float:
    """`0.65` or `65%`."""
    value = number(text.removesuffix("%").strip())
    if value is not None and text.endswith("%"):
        value /= 100
    if value is None or not 0 <= value <= 1:
        raise BadSetting(f"`{text}` is not a share from 0 to 1. Write it as 0.65 or 65%.")
    return value


def _seconds(text: str) -> float:
    value = number(text)
    if value is None or not 1 <= value <= 3600:
        raise BadSetting(f"`{text}` is not a number of seconds from 1 to 3600.")
    return value


def _playable_part(deck: Deck, settings: Settings, findings: list[Finding]) -> Deck | None:
    found: list[Finding] = []
    if settings.board:
        deck = replace(deck, board=read_board(Path(settings.board), deck, found))
    if settings.board and deck.board:
        for name in sorted(deck.needed_categories() - {card.category for card in deck.cards}):
            message = f"This board uses the category `{name}`, which has no cards."
            hint = "write some, or give its squares another category"
            found.append(error("empty-category", deck.board.node.place, message, hint))
    selection = Selection(tags=settings.tags)
    found += selection.faults(deck)
    findings += found
    return None if failed(found) else replace(deck, cards=selection.cards(deck))
