import pytest

from deckc.lint import lint_deck
from tests.lint.support import card, deck, found

METALS = "Iron | Tin | Lead"
LONG = "It gives out light when a current passes through it"

# The code, the question, the options with the key first, and whether the rule fires.
CASES = [
    ("negative-question", "Which is NOT a metal?", METALS, True),
    ("negative-question", "Which of these doesn't rust?", METALS, True),
    ("negative-question", "All of these are soft except", METALS, True),
    ("negative-question", "All but one of these melt easily.", METALS, True),
    ("negative-question", "Which statement about tin and lead is incorrect?", METALS, True),
    ("negative-question", "Pick the metal that is not magnetic.", METALS, True),
    ("negative-question", "A magnet does not attract", METALS, True),
    ("negative-question", "Which is least likely to rust?", METALS, True),
    ("negative-question", "Which note is another name for notation?", METALS, False),
    ("negative-question", "A nail does not bend. What is it made of?", METALS, False),
    ("negative-question", "Which metal rusts if it is not painted?", METALS, False),
    ("negative-question", "Why does gold not rust?", METALS, False),
    ("negative-question", "Which metal is the least dense?", METALS, False),
    ("negative-question", "Which is found in fresh (not salt) water?", METALS, False),
    ("negative-question", "Ice does not sink.", "True | False", True),
    ("negative-question", "True or false: no metal is a liquid.", "True | False", True),
    ("negative-question", "Ice floats. True or false?", "True | False", False),
    ("negative-question", "A nail does not bend. It is iron.", "True | False", False),
    ("blank-in-question", "Magnets attract ____ and nickel.", METALS, True),
    ("blank-in-question", "____ is magnetic.", METALS, True),
    ("blank-in-question", "Magnets attract ____.", METALS, False),
    ("blank-in-question", "Magnets attract ____ (pick one)", METALS, True),
    ("blank-in-question", "Magnets attract ____. [Fill in the gap]", METALS, True),
    ("blank-in-question", "What is v_0 in this case?", METALS, False),
    ("unordered-numbers", "How far?", "5 m | 1 km | 20 m", True),
    ("unordered-numbers", "How many?", "two | five | one | None of these", True),
    ("unordered-numbers", "How many?", "5-9 | 1-4 | 10 or more", True),
    ("unordered-numbers", "How far?", "900 m | 1 km | 2 km", False),
    ("unordered-numbers", "How many?", "9 | 5 | 1", False),
    ("unordered-numbers", "Which is a force?", "5 N | 9 kg | 1 m", False),
    ("unordered-numbers", "Which number is the largest?", "0.5 | 0.05 | 0.45", False),
    ("unordered-numbers", "Solve it.", "x = 7 | x = 2 | x = 9", True),
    ("unordered-numbers", "Solve it.", "P(red) = .3 | P(red) = 1 | P(red) = 0", True),
    ("unordered-numbers", "Which?", "At 5 s, 4 m | At 5 s, 9 m | At 5 s, 2 m", True),
    ("unordered-numbers", "Solve it.", "x = 2 | x = 7 | x = 9", False),
    ("unordered-numbers", "Solve it.", "x = 7 | y = 2 | z = 9", False),
    ("unordered-numbers", "Which gas?", "NO3 | NO1 | NO2", False),
    ("vague-term", "Metals tend to rust.", "True | False", True),
    ("vague-term", "Metals are usually solid. True or false?", "True | False", True),
    ("vague-term", "What does it do?", f"It melts | {LONG}, and often hums", False),
    ("absolute-term", "What does it do?", "It rusts | It loses all its mass", True),
    ("absolute-term", "How does it spread?", "Upward | In all directions", False),
    ("vague-term", "Which metal is often painted?", METALS, True),
    ("vague-term", "What does it do?", "It sometimes rusts | It melts", True),
    ("vague-term", "How often is it painted?", METALS, False),
    ("vague-term", "Which softens most often?", METALS, False),
    ("absolute-term", "What does it do?", "It rusts | It never melts", True),
    ("absolute-term", "All metals are solid.", "True | False", True),
    ("absolute-term", "What does it do?", "It always rises | It always falls", False),
    ("absolute-term", "Which is a metal?", "Iron | All of the above", False),
    ("word-repeat", "What happens when water evaporates?", "Evaporation cools | It glows", True),
    ("word-repeat", "What does a magnet do to iron?", "Magnets pull | Iron melts", False),
    ("word-repeat", "Which energy is stored?", "Chemical energy | Sound energy", False),
    ("grammar-cue", "A frog is an ____.", "amphibian | reptile", True),
    ("grammar-cue", "A frog is a", "vertebrate | insect", True),
    ("grammar-cue", "Negative particles are called", "electrons | proton | neutron", True),
    ("grammar-cue", "A frog is a(n)", "amphibian | reptile", False),
    ("grammar-cue", "A frog is a/an", "amphibian | reptile", False),
    ("grammar-cue", "The metre is a", "unit | force", False),
    ("grammar-cue", "Carrots hold vitamin A", "rarely | in plenty", False),
    ("option-length", "What does it do?", f"{LONG} | It melts | It hums", True),
    ("option-length", "What does it do?", f"It melts | {LONG} | It hums", False),
    ("option-length", "What does it do?", f"It melts | {LONG} | {LONG} twice", False),
    ("option-length", "What does it do?", f"{LONG} for a while | {LONG} | It hums", True),
    ("option-length", "Which part?", "Mitochondrion | Wall | Cell", False),
    ("option-length", "Which?", "Iron | Tin | None of the metals listed above is right", False),
]


@pytest.mark.parametrize(("code", "question", "options", "expected"), CASES)
def test_advice(code, question, options, expected):
    assert bool(found(code, card(question, options.split(" | ")))) == expected


@pytest.mark.parametrize(
    ("code", "options", "expected"),
    [
        ("none-of-the-above", "2 | 4 | None", True),
        ("none-of-the-above", "0 | 2 | 4", False),
        ("all-of-the-above", "Iron | Zinc | Lead | 1, 2 and 3 are right", True),
        ("all-of-the-above", "Iron | Zinc | Lead | 1 and 3 are right", False),
        ("all-of-the-above", "4 | 5 | 6 | 1, 2 and 3", False),
        ("combined-options", "Iron and tin | Iron and lead | Tin and lead", True),
        ("combined-options", "Iron | Tin | Iron and tin | Tin, lead and iron", True),
        ("combined-options", "Iron and tin | Zinc and lead | Gold and iron", False),
        ("combined-options", "Iron | Tin | Iron and tin", False),
    ],
)
def test_milder_forms_of_warnings_are_only_advice(code, options, expected):
    subject = card("How many, or which?", options.split(" | "))
    assert [finding.severity for finding in found(code, subject)] == ["advice"] * expected
    assert code not in [finding.code for finding in lint_deck(deck(subject))]


def test_finding_the_false_statement_is_not_a_negative_question():
    statements = ["Ice sinks.", "Owls fly.", "Cod swim."]
    question = "Which statement is false?"
    assert not found("negative-question", card(question, statements, type="which-false"))
    assert found("negative-question", card(question, statements))


def test_english_rules_run_only_on_english_decks():
    negative = card("Which is NOT a metal?", METALS.split(" | "))
    assert found("negative-question", negative, language="en-GB")
    assert not found("negative-question", negative, language="es")
