"""The rules in players' words, made from the same options and board that the checker uses."""

from typing import NamedTuple

from deckc.artwork.board.legend import legend_entries, special_squares, wait_order
from deckc.artwork.design import Design
from deckc.artwork.symbols import symbol
from deckc.shapes import Block, Path

Entry = tuple[str | Block, str]
"""A bullet, number or picture, and its text."""


class Chapter(NamedTuple):
    heading: str
    entries: list[Entry]
    stress: str = ""


class RuleText(NamedTuple):
    goal: str
    full: list[Chapter]
    quick: list[Chapter]
    first_column: int
    """How many chapters of the quick reference stand in its first column."""


def _numbered(*texts: str) -> list[Entry]:
    return [(str(number), text) for number, text in enumerate(texts, 1)]


def _bullets(*texts: object) -> list[Entry]:
    """Leaves out whatever doesn't apply to this deck."""
    return [("•", text) for text in texts if isinstance(text, str) and text]


def _sentences(*texts: object) -> str:
    return " ".join(text for _, text in _bullets(*texts))


def race_rules(design: Design, players: int) -> RuleText:
    words, rules, board = design.words, design.deck.rules, design.deck.board
    assert board
    dice = words.count("race.dice", rules.dice)
    pictures = special_squares(design, board, 20)
    bridges, setbacks = "bridge" in pictures, bool({"bridge", "trap"} & pictures.keys())
    bonuses = any(card.bonus for card in design.deck.cards)
    others = [
        words(f"race.except_{n}")
        for n, on in (("bridge", bridges), ("move_first", rules.move_first))
        if on
    ]
    turn = Chapter(
        words("race.turn"),
        _numbered(
            words("race.draw"),
            words("race.judge"),
            words("race.right" if rules.streak > 1 else "race.right_once", dice=dice),
            words("race.wrong"),
        ),
        _sentences(
            words("race.stress"), others and words("race.except", exceptions=words.series(others))
        ),
    )
    ends = Chapter(
        words("race.ends"),
        _bullets(
            words("race.ends_wrong"),
            "stop" in pictures and words("race.ends_stop"),
            setbacks and words("race.ends_backward"),
            rules.wait_ends_turn and words("race.ends_wait"),
            words.count("race.ends_streak", rules.streak),
        ),
    )
    onto_stop = any(s.bridge is not None and board.squares[s.bridge].stop for s in board.squares)
    additions = {
        "bridge": _sentences(words("race.bridge_more"), onto_stop and words("race.bridge_stop")),
        "wait": words("race.wait_ends" if rules.wait_ends_turn else "race.wait_goes_on"),
    }
    squares: list[Entry] = [
        (
            picture,
            _sentences(words(f"race.{name}", order=wait_order(design, board)), additions.get(name)),
        )
        for name, picture in pictures.items()
    ]
    stuck = words.count("race.stuck", rules.stuck_after)
    timed = rules.time_limit and words("race.time_limit")
    more = _bullets(
        setbacks and words("race.after_setback"),
        stuck,
        bonuses and _sentences(words("race.bonus"), bridges and words("race.bonus_bridge")),
        rules.move_first and words("race.move_first"),
        timed,
    )
    reminders = _bullets(
        stuck,
        bonuses and words("race.quick_bonus"),
        rules.move_first and words("race.quick_move_first"),
        timed,
    )
    set_up = _numbered(
        *(words(f"race.set_up_{step}", dice=dice) for step in ("stacks", "tokens", "first"))
    )
    return RuleText(
        words("race.goal"),
        [
            Chapter(words("rules.set_up"), set_up),
            turn,
            ends,
            Chapter(words("race.squares"), squares),
            Chapter(words("race.more"), more),
        ],
        [
            turn,
            ends,
            Chapter(words("race.squares"), [*legend_entries(design, board, 16)]),
            Chapter(words("race.more"), reminders),
        ],
        first_column=2,
    )


def collect_rules(design: Design, players: int) -> RuleText:
    words, deck, rules = design.words, design.deck, design.deck.rules
    risks, musts = (
        any(getattr(card, flag) for card in deck.cards) for flag in ("risk_it", "must_choose")
    )
    goal = _sentences(
        words.count("collect.players", players - 1, most=players),
        words.count("collect.goal", rules.chips_to_win),
        words("collect.shared_win"),
    )
    steps = _numbered(*(words(f"collect.{step}") for step in ("draw", "commit", "reveal", "earn")))
    turn = Chapter(words("collect.turn"), steps, words("collect.stress"))
    lost = (
        words.count("collect.risk_lost", rules.risk_penalty)
        if rules.risk_penalty
        else words("collect.risk_lost_free")
    )
    bolt = Block([Path(symbol("bolt", 7, 7, 7), design.accent)], 14, 14)
    special: list[Entry] = [("→", words("collect.must_choose"))] * musts
    brief = list(special)
    if risks:
        doubles = rules.duplicate_chips and words("collect.risk_won_same")
        both = any(card.risk_it and card.must_choose for card in deck.cards)
        special.append((bolt, words("collect.risk")))
        special += _bullets(
            _sentences(words("collect.risk_won"), doubles),
            lost,
            _sentences(words("collect.risk_second"), both and words("collect.both_flags")),
            musts and words("collect.must_choose_first"),
        )
        brief += [
            (bolt, words("collect.quick_risk")),
            *_bullets(words("collect.risk_won"), lost, words("collect.risk_second")),
        ]
    spare = words(
        "collect.duplicates" if rules.duplicate_chips else "collect.capped", n=rules.chips_to_win
    )
    more = Chapter(
        words("collect.more"), _bullets(spare, words("collect.supply"), words("collect.reshuffle"))
    )
    set_up = _numbered(
        *(words(f"collect.set_up_{step}") for step in ("cards", "players", "reader"))
    )
    return RuleText(
        goal,
        [
            Chapter(words("rules.set_up"), set_up),
            turn,
            Chapter(words("collect.special"), special),
            more,
        ],
        [turn, Chapter(words("collect.special"), brief), more],
        first_column=1,
    )


RULE_TEXTS = {"race": race_rules, "collect": collect_rules}
