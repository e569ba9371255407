"""The rules of ambiguity within one option card. Options are written with ` | ` between."""

import pytest

from deckc.model.figure import PictureFile
from tests.lint.support import card, found


def fires(code, options, question="What is it?", language="en", **fields):
    return bool(found(code, card(question, options.split(" | "), **fields), language=language))


@pytest.mark.parametrize(
    "options",
    [
        "H₂O | H~2~O",
        "H2O | $H_2O$",
        "m/s² | m/s^2^",
        "Na⁺ | Na^+^",
        "**Iron** | Iron.",
        "the  Sun | the\u00a0Sun",
        "5 m | 5m",
        "100^o^C | 100 °C",
        "x + 1 | x+1",
        "Earth’s “core” | Earth's 'core'",
        "−5 | -5",
        "caf\u00e9 | cafe\u0301",
    ],
)
def test_duplicates(options):
    assert fires("duplicate-option", options)
    assert not fires("equal-options", options)


@pytest.mark.parametrize(
    "options",
    [
        "Rr | rr | RR",
        "5 mW | 5 MW",
        "Co | CO",
        "-10 °C | 10 °C",
        "H+ | H | H-",
        "< | >",
        "< 5 | 5 | > 5",
        "10^3^ | 103",
        "2³ | 23",
        "O~2~ | O^2^",
        "1½ | 11/2",
        "5' | 5\"",
        "0.3 | 0.3...",
        "Sun, Earth, Moon | Sun, Moon, Earth",
        "Protons | Neutrons | Protons and neutrons",
        "hypertonic | hypotonic",
        "A and C | B and D | A and D | C and E",
        "1 and 2 | 2 and 3 | 3 and 4",
        "A | B | A and B",
        "All of the energy given off | None of the given mass",
        "All metals conduct | All above 100 °C | None of the light is absorbed",
    ],
)
def test_look_alikes_raise_no_ambiguity(options):
    codes = ("duplicate-option", "equal-options", "overlapping-ranges", "combined-options")
    assert not any(fires(code, options) for code in (*codes, "all-of-the-above"))
    assert not fires("none-of-the-above", options)


@pytest.mark.parametrize(
    ("question", "options", "expected"),
    [
        ("How much is left?", "1/2 | 0.5 | 2", True),
        ("Which has three significant figures?", "2.00 | 2.0 | 2", False),
        ("Which is 4500 in scientific notation?", "4.5 × 10³ | 45 × 10²", False),
        ("Which is not equal to a half?", "0.2 | 0.5 | 50%", False),
        ("Which is not a prime?", "4 | 5 | five | 7", True),
        ("What is the temperature change?", "5 °C | 278 K", False),
    ],
)
def test_equal_options_know_the_question(question, options, expected):
    assert fires("equal-options", options, question) == expected


@pytest.mark.parametrize(
    ("question", "options", "expected"),
    [
        ("How far?", "1-5 m | 4-8 m", True),
        ("How far?", "1-5 m | 5-8 m", True),
        ("How far?", "20-30 m | 1-5 m | 5-8 m", False),
        ("How far?", "1-5 m | 6-8 m | over 8 m", False),
        ("How far?", "less than 1 km | 900 to 1200 m", True),
        ("How far?", "at least 5 m | at most 5 m", True),
        ("How far?", "between 1 and 5 m | between 5 and 9 m", False),
        ("How far?", "3 m | less than 5 m", True),
        ("How far?", "1-5 m | 2-4 s", False),
        ("How warm?", "below 0 °C | above 260 K", True),
        ("What is an acid?", "pH < 7 | a pH below 5", True),
        ("What is an acid?", "pH 3 | pH less than 7", True),
        ("What is an acid?", "pH 1-4 | pH above 3", True),
        ("What is an acid?", "pH < 7 | pH 7 | pH > 7", False),
        ("How large?", "less than 50 N | zero | 50 N", False),
        ("What is the range of human hearing?", "20-20,000 Hz | 2-2000 Hz", False),
        ("In which range does its pH lie?", "1-4 | 3-6", True),
        ("When was the voyage?", "1831-1836 | 1835-1840", False),
    ],
)
def test_overlapping_ranges(question, options, expected):
    assert fires("overlapping-ranges", options, question) == expected


@pytest.mark.parametrize(
    ("code", "wordings"),
    [
        (
            "all-of-the-above",
            "All of the above | all the above. | ALL OF THESE | All of them | Any of these | All | "
            "All are correct | All of the answers are correct | All three | All of the choices | "
            "All of the metals above are magnetic | Each of these | **All** of the above! | "
            "All answers are correct | All of the other options | All options",
        ),
        (
            "none-of-the-above",
            "None of the above | None of above. | none of these | Neither | Neither of them | "
            "None | None of the answers is correct | No correct answer | None are true | "
            "All are wrong | "
            "None of the other choices | Not any of these",
        ),
        (
            "combined-options",
            "Both 1 and 2 | both A and B | A & B | a and b. | (a) and (b) | Options 1 and 3 | "
            "Both | A, B and C | A and C only | Both A and B are correct | Neither A nor B | "
            "1 and 2 | "
            "Either A or B | Both of these | Both iron and nickel | I and II only | "
            "A and B but not C",
        ),
    ],
)
def test_catch_alls_in_their_usual_wordings(code, wordings):
    missed = [w for w in wordings.split(" | ") if not fires(code, f"Iron | Nickel | Tin | {w}")]
    assert missed == []


def test_catch_alls_follow_the_language():
    assert fires("all-of-the-above", "Hierro | Todas las anteriores", language="es")
    assert fires("none-of-the-above", "Hierro | Ninguna de las anteriores", language="es")
    assert fires("combined-options", "Hierro | Cobre | A y B son correctas", language="es")
    assert not fires("all-of-the-above", "Fer | All of the above", language="fr")


def test_none_may_be_an_amount():
    moons = card("How many moons has Venus?", ["None", "One", "Two"])
    assert [finding.severity for finding in found("none-of-the-above", moons)] == ["advice"]


def test_labels_may_name_other_things():
    options = "Left | Right | A and B"
    assert not fires("combined-options", options, "Bulbs A and B share a cell. Which light?")
    assert not fires("combined-options", options, figure=PictureFile("bulbs.png"))
    assert not fires("combined-options", options, "Which vitamins are in carrots?")
    listed = "Which are metals? I. Iron II. Tin III. Neon"
    assert fires("combined-options", "I only | I and II | II and III", listed)
    assert not fires("combined-options", "I, II, III | II, I, III", listed)


@pytest.mark.parametrize(
    ("question", "options", "expected"),
    [
        ("Magnets attract iron. What attracts a nail?", "A magnet | A cork", True),
        ("In **photosynthesis**, what goes on?", "Photosynthesis. | Respiration", True),
        ("Is iron or tin magnetic?", "Iron | Tin", False),
        ("What is in the environment?", "Iron | Tin", False),
        ("A 5 kg mass is moved. What is its mass?", "5 kg | 6 kg", False),
        ("Ball A is dropped. Which lands first?", "Ball A | Ball B", False),
        ("Rr is crossed with itself. Which is commonest?", "Rr | rr", False),
        ("Is it true that ice floats?", "True | False", False),
        ("A ship passes Earth. Where is it slow?", "Earth | Inside the ship", False),
    ],
)
def test_answer_in_question(question, options, expected):
    assert fires("answer-in-question", options, question) == expected


@pytest.mark.parametrize(
    ("explanation", "expected"),
    [
        ("Answer B", True),
        ("Answer: B", True),
        ("Ans: B", True),
        ("The correct answer is (c) because it is red.", True),
        ("It is red, so the answer is 3.", True),
        ("Option 2 is correct.", True),
        ("B is the right answer.", True),
        ("The answer is **Mars**.", True),
        ("Option A is wrong.", True),
        ("Mars is the correct answer.", True),
        ("Option B: Mars is too cold.", False),
        ("Answer A", False),
        ("The answer is Venus.", False),
        ("The answer is a planet.", False),
        ("Answer B is wrong, because Mars is cold.", False),
        ("Many people answer B, but Mars is cold.", False),
        ("A common wrong answer is Mars.", False),
        ("Vitamin B is right for some.", False),
    ],
)
def test_an_explanation_against_the_key(explanation, expected):
    assert fires("key-contradicted", "Venus | Mars | Earth", explanation=explanation) == expected


def test_a_value_in_the_explanation_is_not_a_position():
    assert not fires("key-contradicted", "2 | 3 | 4", explanation="The answer is 2.")
    assert fires("key-contradicted", "2 | 3 | 4", explanation="The answer is 3.")
    assert not fires("key-contradicted", "2 A | 3 A | 4 A", explanation="The answer is 2 A.")
    assert fires("key-contradicted", "True | False", explanation="False. Ice floats.")


@pytest.mark.parametrize(
    ("kind", "keyed_why", "other_why", "expected"),
    [
        ("which-true", "False. It sinks.", "", True),
        ("which-true", "False it sinks", "", True),
        ("which-true", "", "**True**: it floats.", True),
        ("which-true", "True.", "False.", False),
        ("which-true", "False fruits grow from the stem.", "", False),
        ("which-false", "False. It sinks.", "True.", False),
        ("which-false", "This is true.", "", True),
        ("which-false", "", "False, it sinks.", True),
        ("which-false", "Correct!", "Correct.", False),
        ("choice", "Incorrect.", "", True),
        ("choice", "", "Correct!", True),
    ],
)
def test_a_why_against_the_key(kind, keyed_why, other_why, expected):
    options = [("Ice floats", keyed_why), ("Lead floats", other_why), "Tin floats"]
    assert bool(found("key-contradicted", card("", options, type=kind))) == expected


@pytest.mark.parametrize(
    ("question", "options", "expected"),
    [
        ("Is it 20 Â°C?", "Yes | No", True),
        ("What is Earthâ€™s core?", "Iron | Tin", True),
        ("Which?", "caf\ufffd | Tea", True),
        ("Is it 20 &deg;C?", "Yes | No", True),
        ("Which?", "Earth&#39;s | Mars's", True),
        ("How many?", "14-May | 15-20", True),
        ("How many?", "2024-05-14 00:00:00 | 15-20", True),
        ("How many?", "#NAME? | 15", True),
        ("In the diagram below, which is the cell?", "Left | Right", True),
        ("What does Figure 2 show?", "A cell | A bulb", True),
        ("Look at the graph. What is the speed?", "Low | High", True),
        ("Use the image to answer. Which is the cell?", "Left | Right", True),
        ("Why do doctors study the image from a scan?", "To see | To heal", False),
        ("Who was Le Châtelier of «ÉTÉ», at AT&T; R&D?", "A chemist | A poet", False),
        ("On which date is the solstice?", "21-Jun | 21-Mar", False),
        ("Where is the image below the axis?", "Left | Right", False),
        ("A graph is drawn. What is the slope of this graph?", "Mass | Speed", False),
        ("What is the slope in the graph of speed against time?", "Mass | Acceleration", False),
    ],
)
def test_garbled_text(question, options, expected):
    assert fires("garbled-text", options, question) == expected


def test_a_figure_that_is_there_may_be_mentioned():
    assert not fires("garbled-text", "A | B", "See the figure.", figure=PictureFile("cell.png"))
