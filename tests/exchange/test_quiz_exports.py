"""A quiz program must mark an exported card as the game does, and its results must come back."""

import csv
import io
import re
from urllib.parse import unquote
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import openpyxl
import pytest
from PIL import Image

from deckc.reading.deck import read_deck
from tests.support import codes, run, run_json, write_deck

DECK = """
format: 1
title: Rocks & <Stars>
game: race
categories:
  - {id: red, name: Earth, terms: [Solid, Liquid, Gas]}
"""


def table(hidden):
    return {"table": {"rows": [["Iron", "heavy"], ["Cork", {"text": hidden, "hidden": True}]]}}


CARDS = {
    "pick": {
        "question": r"Which is $\ce{H2O}$ at $\frac{1}{2}$ bar & 10^2^ K?",
        "options": [{"text": "=1+1", "why": "A sum."}, r"$\frac{a}{b}$", "CO~2~", "a < b"],
        "key": 2,
        "explanation": "It **is**.",
    },
    "truth": {"question": "Ice floats.", "options": ["True", "False"], "key": 1},
    "true1": {
        "type": "which-true",
        "options": ["Ice is hot", "Ice is cold", "Ice is red"],
        "key": 2,
    },
    "true2": {
        "type": "which-true",
        "options": ["Fog is wet", "Fog is dry", "Fog is hot"],
        "key": 1,
    },
    "several": {"type": "select", "question": "Metals?", "options": list("xyz"), "key": [1, 3]},
    "order": {"type": "order", "question": "Sort them.", "steps": ["egg", "grub", "pupa", "fly"]},
    "match": {
        "type": "match",
        "question": "Pair them.",
        "pairs": [["**ice**", "solid"], ["salt", "solid"], ["fog", "liquid"]],
        "extra": ["gas"],
    },
    "term": {"type": "classify", "question": "What is steam?", "answer": "Gas"},
    "typed": {"question": "How many legs?", "answer": "four", "also": ["a quartet"]},
    "number": {"question": "What is g?", "answer": "9.8 ± 0.1"},
    "essay": {"question": "Why?", "answer": "It **melts** away.", "explanation": "Heat does it."},
    "list": {"type": "listing", "question": "Name gases.", "accept": ["neon", "argon", "xenon"]},
    "figure": {"type": "diagram", "question": "Cork?", "figure": table("light"), "answer": "light"},
}


def exported(folder, kind, cards=CARDS, deck=DECK):
    write_deck(folder / "deck", [{"id": name} | card for name, card in cards.items()], deck)
    out = folder / ("quiz.zip" if kind == "qti" else "quiz.xlsx")
    return out, run_json("export", "--deck", folder / "deck", "--to", kind, "--out", out)


def items_of(package):
    """Found as an LMS finds them, by way of the manifest."""
    archive = ZipFile(package)
    manifest = fromstring(archive.read("imsmanifest.xml"))
    files = {each.get("href") for each in manifest.findall(".//{*}file")}
    assert files == set(archive.namelist()) - {"imsmanifest.xml"}
    quiz = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    root = fromstring(re.sub(rb' xmlns="[^"]*"', b"", archive.read(quiz)))
    return {each.get("title"): each for each in root.iter("item")}


def score(item, answers):
    """QTI 1.2's response processing. `answers` has the texts picked or typed for each response."""
    given = {}
    responses = [e for e in item.iter() if e.tag in ("response_lid", "response_str")]
    for response, texts in zip(responses, answers, strict=True):
        labels = {e.findtext(".//mattext"): e.get("ident") for e in response.iter("response_label")}
        given[response.get("ident")] = [labels.get(text, text) for text in texts]

    def holds(test):
        values = given.get(test.get("respident"))
        return {
            "other": lambda: True,
            "and": lambda: all(map(holds, test)),
            "or": lambda: any(map(holds, test)),
            "not": lambda: not holds(test[0]),
            "varequal": lambda: test.text in values,
            "vargte": lambda: float(values[0]) >= float(test.text),
            "varlte": lambda: float(values[0]) <= float(test.text),
        }[test.tag]()

    total = 0
    for condition in item.iter("respcondition"):
        if all(map(holds, condition.find("conditionvar"))):
            total += float(condition.findtext("setvar", 0))
            if condition.get("continue") == "No":
                break
    return round(total)


@pytest.mark.parametrize(
    ("card", "right", "wrong"),
    [
        ("pick", [[r"\(\frac{a}{b}\)"]], [["=1+1"]]),
        ("truth", [["True"]], [["False"]]),
        ("several", [["x", "z"]], [["x", "y", "z"]]),
        ("match", [["solid"], ["solid"], ["liquid"]], [["gas"], ["liquid"], ["solid"]]),
        ("term", [["Gas"]], [["Solid"]]),
        ("typed", [["quartet"]], [["five"]]),
        ("number", [["9.9"]], [["9.91"]]),
    ],
)
def test_an_lms_marks_the_right_answer_right(tmp_path, card, right, wrong):
    item = items_of(exported(tmp_path, "qti", {card: CARDS[card]})[0])[card]
    assert (score(item, right), score(item, wrong)) == (100, 0)


def test_steps_are_not_listed_in_their_order(tmp_path):
    item = items_of(exported(tmp_path, "qti", {"order": CARDS["order"]})[0])["order"]
    shown, steps = (
        [e.text for e in item.findall(".//response_lid/material/mattext")],
        CARDS["order"],
    )
    assert shown != steps["steps"]
    assert score(item, [[str(steps["steps"].index(step) + 1)] for step in shown]) == 100


def test_a_package_reads_back_with_the_same_keys(tmp_path):
    out, result = exported(tmp_path, "qti")
    assert (result["exported"], result["findings"]) == (len(CARDS), [])
    assert run("import", out, "--to", tmp_path / "back").exit_code == 0
    old, new = (read_deck(tmp_path / name)[0] for name in ("deck", "back"))
    assert [card.id for card in new.cards] == list(CARDS)
    for name in set(CARDS) - {"number", "list"}:
        assert new.card(name).response.solution() == old.card(name).response.solution()
        assert new.card(name).explanation == old.card(name).explanation
    assert new.card("pick").options == old.card("pick").options
    assert new.card("match").response.extra == ("gas",)
    assert new.card("figure").figure != new.card("figure").answer_figure


def test_a_card_with_many_terms_reads_back(tmp_path):
    deck = DECK.replace("Solid,", "a, b, c, d, e, f, g, h, Solid,")
    out, _ = exported(tmp_path, "qti", {"T": CARDS["term"] | {"answer": ["b", "Gas"]}}, deck)
    run("import", out, "--to", tmp_path / "back")
    assert read_deck(tmp_path / "back").deck.card("T").response.answer == "b + Gas"


def test_nothing_in_a_question_tells_a_hidden_part(tmp_path):
    def sides(word):
        card = CARDS["figure"] | {"figure": table(word)}
        out, _ = exported(tmp_path / word, "qti", {"F": card})
        texts = [each.text for each in items_of(out)["F"].iter("mattext")]
        for text in texts:
            path = unquote(re.search('src="(.*?)"', text)[1]).removeprefix("$IMS-CC-FILEBASE$/")
            assert Image.open(io.BytesIO(ZipFile(out).read(path))).width > 200
        return texts

    (front, back), (other_front, other_back) = sides("dry"), sides("wet")
    assert front == other_front  # A picture is named by the hash of its pixels.
    assert ("dry" in front, "dry" in back, "wet" in other_back) == (False, True, True)


def test_a_missing_picture_stops_the_package(tmp_path):
    out, result = exported(tmp_path, "qti", {"F": CARDS["figure"] | {"figure": "gone.png"}})
    assert [each["severity"] for each in result["findings"]] == ["error"]
    assert not out.exists()


def kahoot_rows(path):
    sheet = openpyxl.load_workbook(path).active
    assert sheet["B8"].value == "Question - max 120 characters"
    assert {cell.data_type for row in sheet.iter_rows() for cell in row} <= {"s", "n"}
    return list(sheet.iter_rows(min_row=9, min_col=2, values_only=True))


def test_kahoot_takes_the_cards_with_options_and_names_the_rest(tmp_path):
    out, result = exported(tmp_path, "kahoot")
    rows = kahoot_rows(out)
    assert rows[0] == ("Which is H₂O at 1/2 bar & 10² K?", "=1+1", "a/b", "CO₂", "a < b", 60, "2")
    assert [row[-1] for row in rows] == ["2", "1", "2", "1", "1,3", "3"]
    found = {each["card"]: each["code"] for each in result["findings"]}
    assert found.pop("several") == "export-differs"
    assert set(found) == {"order", "match", "typed", "number", "essay", "list", "figure"}
    assert result["exported"] == len(rows)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"question": "x" * 121}, "121 characters"),
        ({"options": ["a", "🙂" * 38]}, "76 characters"),
        ({"options": list("abcde")}, "there are 5"),
        ({"options": ["*a*", "a"]}, "read the same"),
        ({"figure": table("x")}, "no pictures"),
        ({"question": "Which?\n| a | b |\n| - | - |\n| 1 | 2 |"}, "no tables"),
    ],
)
def test_kahoot_s_limits(tmp_path, change, says):
    out, result = exported(tmp_path, "kahoot", {"A": CARDS["truth"] | change})
    assert any(says in each["message"] for each in result["findings"])
    assert sorted(each["severity"] for each in result["findings"]) == ["error", "warning"]
    assert not out.exists()


def test_kahoot_takes_a_text_at_its_limit(tmp_path):
    card = {"question": f"**{'x' * 120}**", "options": ["a" * 75, "b"], "key": 1}
    out, result = exported(tmp_path, "kahoot", {"A": card})
    assert (kahoot_rows(out)[0][0], codes(result["findings"])) == ("x" * 120, ["export-differs"])


def reported(tmp_path, rows):
    with (tmp_path / "results.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    folders = "--deck", tmp_path / "deck", "--out", tmp_path / "report"
    result = run_json("report", tmp_path / "results.csv", *folders)
    assert [each for each in result["findings"] if each["severity"] != "advice"] == []
    return {c["card"]: (c["plays"], c["right"]) for c in result["cards"] if c["plays"]}


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_kahoot_report_is_matched_to_the_cards(tmp_path, language):
    out, _ = exported(tmp_path, "kahoot", deck=f"{DECK}language: {language}\n")
    rows = [["Question", "Correct Answers", "Player", "Answer", "Correct / Incorrect"]]
    for number, (question, *options, _, keys) in enumerate(kahoot_rows(out)):
        picks = [options[int(key) - 1] for key in keys.split(",")]
        right, wrong = ", ".join(picks), next(each for each in options if each not in picks)
        rows += [[question, right, "P1", right, "Correct", number]]
        rows += [[question, right, "P2", wrong, "Incorrect", number]]
    rows[0].append("Question Number")
    held = ("pick", "truth", "true1", "true2", "several", "term")
    assert reported(tmp_path, rows) == dict.fromkeys(held, (2, 1))


def test_a_canvas_student_analysis_is_matched_to_the_cards(tmp_path):
    items = items_of(exported(tmp_path, "qti")[0])
    answers = {
        "pick": (r"\(\frac{a}{b}\)", 1, "CO2", 0),
        "true2": ("Fog is wet", 1, "Fog is dry", 0),
        "several": ("x,z", 1, "x", 0.5),
        "order": ("egg=>1,grub=>2", 0.5, "egg=>2", 0),
        "list": ("neon, radon, helium", 1, "iron", 0),
    }
    rows = [
        ["name", "id", "sis_id", "section", "attempt"],
        ["A", 1, "", "", 1],
        ["B", 2, "", "", 1],
    ]
    for number, (card, cells) in enumerate(answers.items(), 88120):
        stem = re.sub("<.*?>", "", items[card].findtext(".//mattext")).replace("&amp;", "&")
        for row, more in zip(
            rows, ([f"{number}:\xa0{stem}", "1,0"], cells[:2], cells[2:]), strict=True
        ):
            row += more
    rows[0] += ["n correct", "n incorrect", "score"]
    assert reported(tmp_path, rows) == dict.fromkeys(answers, (2, 1)) | {"order": (2, 0)}
