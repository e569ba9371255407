"""Questions in another program's YAML."""

import pytest

from tests.exchange.banks.written.documents import planned, read
from tests.support import PHYSICS

QUIZ = """\
questions:
  - question: Which is a metal?
    options: [Neon, Zinc]
    answer: Zinc
  - question: How many moons has Mars?
    options: [3, 1, 2]
    answer: 2
  - question: What is frozen water called?
    answer: Ice
  - question: Which is a gas?
    options: [Neon, Salt]
    answer: Neon
  - question: Which is a liquid?
    options: [Mercury, Lead]
    answer: Mercury
"""


def test_a_number_is_an_options_text_where_the_other_answers_are(tmp_path):
    assert read(tmp_path, QUIZ, "quiz.yaml") == [
        ["Which is a metal?", "Neon", "*Zinc"],
        ["How many moons has Mars?", "3", "1", "*2"],
        ["What is frozen water called?", "Ice"],
        ["Which is a gas?", "*Neon", "Salt"],
        ["Which is a liquid?", "*Mercury", "Lead"],
    ]


def test_a_fault_is_given_with_its_line(tmp_path):
    plan = planned(tmp_path, QUIZ.replace("answer: 2", "answer: Many"), "quiz.yml")
    assert [each.place.line for each in plan.skipped] == [5]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ((PHYSICS / "cards" / "blue.yaml").read_text("utf-8"), "unknown-format"),
        (QUIZ.replace("Zinc]", "Zinc"), "yaml-syntax"),
    ],
    ids=["card file", "broken"],
)
def test_other_yaml_is_refused_and_not_read_as_a_test(tmp_path, content, code):
    plan = planned(tmp_path, content, "quiz.yaml")
    assert (plan.cards, plan.skipped, plan.findings[0].code) == ([], [], code)
