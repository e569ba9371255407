import pytest

from deckc.lint import lint_deck
from tests.support import read


def codes(folder, **card):
    deck, findings = read(folder, [{"question": "Which belong together?", **card}])
    return [finding.code for finding in (*findings, *lint_deck(deck, advice=True))]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("Iron | Zinc | Neon", []),
        ("Iron | Zinc | All of the above", ["all-of-the-above"]),
        ("Iron | Zinc | None of these", ["none-of-the-above"]),
        ("Iron | Zinc | Both 1 and 2", ["combined-options"]),
        ("8 | 2 | 5", ["unordered-numbers"]),
        ("It rusts | It bends | It never melts", ["absolute-term"]),
        ("It rusts | It bends | It often melts", ["vague-term"]),
        ("Under 5 m | Under 9 m | Over 20 m", []),
    ],
)
def test_select(tmp_path, options, expected):
    assert codes(tmp_path, type="select", options=options.split(" | "), key=[1, 2]) == expected


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("Egg | Larva | Adult", []),
        ("mW | W | MW", []),
        ("Add H₂O | Stir | Add H~2~O.", ["duplicate-option"]),
        ("Stir | Heat | Stir", ["duplicate-option"]),
        ("5 cm | 50 cm | 0.5 m", ["equal-options"]),
        ("The egg | Larva | Eggs", ["equal-options"]),
    ],
)
def test_order(tmp_path, steps, expected):
    assert codes(tmp_path, type="order", steps=steps.split(" | ")) == expected


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        ("Ice: Solid | Milk: Liquid | Salt: Solid", []),
        ("Ice: Solid | Milk: Liquid | Salt: solid", ["equal-options"]),
        ("Ice: Solid | Milk: Liquid | Salt: **Solid**", ["duplicate-option"]),
        ("50 cm: Short | 0.5 m: Short | 9 m: Long", []),
        ("50 cm: Short | 0.5 m: Long", ["equal-options"]),
        ("50 cm: 0.5 m | 1 km: 1000 m", []),
        ("Tall: TT | Short: tt | Hybrid: Tt", []),
    ],
)
def test_match(tmp_path, pairs, expected):
    pairs = [pair.split(": ") for pair in pairs.split(" | ")]
    assert codes(tmp_path, type="match", pairs=pairs) == expected
