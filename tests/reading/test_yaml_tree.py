from textwrap import dedent

import pytest

from deckc.reading.yaml_tree import parse_yaml, read_yaml
from tests.support import codes, spots


def parsed(text):
    findings = []
    node = parse_yaml(dedent(text).lstrip("\n"), "f.yaml", findings)
    return node and node.data(), findings


def test_scalars_stay_as_typed():
    data, findings = parsed("[No, 1.50, 010, 3:1, null, 2026-01-02, 1e3]")
    assert (data, findings) == (["No", "1.50", "010", "3:1", "null", "2026-01-02", "1e3"], [])


def test_json_is_read_with_its_nulls_tabs_and_escapes():
    data, findings = parsed('{\n\t"a": null,\n\t"b": "\\ud83d\\ude00"\n}')
    assert (data, findings) == ({"a": None, "b": "😀"}, [])


def test_pasted_no_break_spaces_count_as_spaces_only_outside_the_text():
    assert parsed("a:\n\xa0\xa0-\xa0b:\xa05\xa0N") == ({"a": [{"b": "5\xa0N"}]}, [])


def test_merge_keys():
    assert parsed("- &a {x: 1, y: 2}\n- {<<: *a, y: 3}")[0][1] == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    ("text", "spot", "hint"),
    [
        ("a: **Bold** start", (1, 4, "yaml-syntax"), "starts with `**`"),
        ("a: *Slanted* start", (1, 4, "yaml-syntax"), "starts with `*`"),
        ("a: Ratio: 3 to 1", (1, 9, "yaml-syntax"), "holds a colon"),
        ('a: "Hi" she said', (1, 4, "yaml-syntax"), "single quotes"),
        ('a: "$\\sqrt{2}$"', (1, 4, "yaml-syntax"), "single quotes"),
        ("a: [H+] is high", (1, 4, "yaml-syntax"), "starts with `[`"),
        ("a:\n\t- b", (2, 1, "yaml-syntax"), "spaces"),
        ('a: "open\nb: c\nd: "e"', (1, 4, "yaml-syntax"), "closing quote"),
        ("a: [b, c\nd: e", (1, 4, "yaml-syntax"), "close it"),
        ("a: !important note", (1, 4, "yaml-syntax"), "starts with `!`"),
        (
            "- {id: red, color: #C8371B}\n- {id: b}",
            (1, 20, "yaml-syntax"),
            "quotes round the value",
        ),
        ("```yaml\na: b\n```", (1, 1, "yaml-syntax"), "delete it"),
        ('a: "$5 \\times 2$"', (1, 4, "yaml-syntax"), "single quotes"),
        ("a: Ball  #2 or 3", (1, 10, "text-cut"), "quotes"),
        ("- a: Is it Ball\n    #2 or 3?", (2, 5, "text-cut"), "quotes"),
        ("a: [Yes, it floats, No]", (1, 8, "text-cut"), "comma"),
        ("- a: b\n   c: d", (2, 4, "yaml-syntax"), "keys above"),
        ("- a: b\n  c:\n    - d\n e: f", (4, 2, "yaml-syntax"), "keys above"),
        ("c:\n  - a: b\n - a: d", (3, 2, "yaml-syntax"), "dashes above"),
        ("a: 1\na: 2", (2, 1, "duplicate-key"), "keep one"),
        ("a: 1\n---\nb: 2", (3, 1, "yaml-syntax"), "delete"),
        ("a: b\x01", (1, 5, "yaml-syntax"), "delete it"),
        ("a: Ball #2 falls", (1, 9, "text-cut"), "quotes"),
        ("a: What is the # of legs?", (1, 16, "text-cut"), "quotes"),
        ("color: #C8371B", (1, 8, "text-cut"), "quotes"),
        ("a: [1,000, 2,000]", (1, 6, "text-cut"), "comma"),
        ("a: &c. and more", (1, 4, "text-cut"), "starts with `&`"),
    ],
)
def test_slips(text, spot, hint):
    _, findings = parsed(text)
    assert spots(findings)[0] == spot
    assert hint in findings[0].hint


@pytest.mark.parametrize(
    "text",
    [
        "a: b # a remark",
        "a: b  #remark",
        "key: 2 #sure",
        'a: "Ball #2"',
        "a: C# notes",
        'a: "$\\\\frac12$\\nor $5"',
        "a: [Mars, the Moon]",
    ],
)
def test_sound_lines_pass(text):
    assert parsed(text)[1] == []


def test_every_quoting_slip_comes_in_one_run():
    data, findings = parsed("- a: **x** y\n- a: p: q\n- a: ok")
    assert spots(findings) == [(1, 6, "yaml-syntax"), (2, 7, "yaml-syntax")]
    assert data[2] == {"a": "ok"}


def test_runaway_files_are_refused():
    laughs = "a0: &a0 [x]\n" + "".join(
        f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
    )
    for text in (laughs, "[" * 100_000, "- a\n" * 50_001):
        data, findings = parsed(text)
        assert (data, codes(findings)) == (None, ["too-large"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends(tmp_path, encoding):
    path, findings = tmp_path / "f.yaml", []
    path.write_bytes("a: 5 °C\r\nb: é\r\n".encode(encoding))
    assert read_yaml(path, findings).data() == {"a": "5 °C", "b": "é"}
    assert codes(findings) == ["guessed-encoding"] * (encoding == "cp1252")


@pytest.mark.parametrize("rows", ["  | Liquid | pH |\n  | Soap | 10 |", "  Liquid\tpH\n  Soap\t10"])
@pytest.mark.parametrize(
    ("start", "found"), [("|\n  ", []), (">\n  ", ["text-cut"]), ("", ["text-cut"])]
)
def test_a_table_whose_lines_yaml_joins_is_reported(start, found, rows):
    assert codes(parsed(f"question: {start}Which is a base?\n{rows}\nkey: 1\n")[1]) == found


def test_wrapped_prose_with_a_bar_is_no_table():
    assert parsed("question: >\n  If |x| = 3, what\n  can |x + 1| be?\n")[1] == []
