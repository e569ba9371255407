import pytest

from tests.exchange.banks.written.documents import planned


@pytest.mark.parametrize(
    ("options", "warned"),
    [
        ("B. Iron,Wood,Glass", True),
        ("b) Iron,Wood,Glass", True),
        ("B. Franklin,T. Edison,N. Tesla", False),
        ("E. coli,Yeast,Moss", False),
    ],
)
def test_an_answer_that_alone_has_a_letter_is_reported(tmp_path, options, warned):
    sheet = f"Question,Correct answer,Wrong 1,Wrong 2\nWhich is it?,{options}\n"
    plan = planned(tmp_path, sheet, "bank.csv")
    assert len(plan.cards) == 1
    assert [finding.code for finding in plan.findings] == ["malformed-question"] * warned
