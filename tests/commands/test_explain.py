import re

from deckc.commands import explain
from deckc.findings.manual import areas
from deckc.lint import manual
from tests.support import run


def every_code():
    return [*(code for entries in areas().values() for code in entries), *manual()]


def test_a_lint_entry_has_its_level_and_examples():
    text = run("explain", "[Duplicate-Option]").stdout
    assert text.startswith(
        "duplicate-option\n\nTwo options, steps or items to match are the same.\n\nLevel: error."
    )
    assert text.count("```yaml") == 2


def test_an_entry_of_another_area(monkeypatch):
    monkeypatch.setattr(explain, "areas", lambda: {"Reading": {"no-cards": "Write some."}})
    assert run("explain", "no-cards").stdout == "no-cards\n\nWrite some.\n"


def test_an_unknown_code_is_wrong_usage_with_a_suggestion():
    result = run("explain", "equal-option")
    assert result.exit_code == 2
    assert "did you mean `equal-options`?" in result.stderr


def test_without_a_code_all_are_listed():
    assert re.findall(r"^  (\S+)", run("explain").stdout, flags=re.M) == every_code()


def test_the_whole_reference_is_markdown():
    text = run("explain", "--all").stdout
    assert text.startswith("# Findings\n")
    assert re.findall(r"^### (.+)", text, flags=re.M) == every_code()
    assert run("explain", "--all", "equal-options").exit_code == 2
