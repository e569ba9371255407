"""Made-up results in the layouts that quiz programs export."""

import csv

import pytest
from openpyxl import Workbook, load_workbook
from pypdf import PdfReader

from tests.support import run, run_json, write_deck

DECK = "format: 1\ntitle: Quiz\ngame: race\ncategories: [{id: red}]\n"
GAS, BOX = "Which gas fills a party balloon?", "Which force holds up a boat?"
TWO = [
    {"id": "G-01", "question": GAS, "options": ["Argon", "Helium", "Neon"], "key": 2},
    {"id": "F-01", "question": BOX, "options": ["Upthrust", "Drag", "Weight"], "key": 1},
]
PICKS = {"G-01": [1, 2, 0], "F-01": [2, 0, 1]}
WHO = ("Zebedee,zeb@example.org", "Yolanda,yol@example.org", "Xerxes,xer@example.org")
WORDS = ("Helium,Upthrust", "Helium,Weight", "Argon,Upthrust")
LETTERS = ("B,A", "B,C", "A,A")


def rows(head, *columns):
    return "\n".join([head, *(",".join(cells) for cells in zip(*columns, strict=True))]) + "\n"


LAYOUTS = {
    "ids": rows("Name,Email,g1,F-01", WHO, LETTERS),
    "no names": rows("Q1,Q2", ("2,1", "2,3", "1,1")),
    "pupils along the top": "Question,Key,Zebedee,Yolanda,Xerxes\nQ1,B,B,B,A\nQ2,A,A,C,A\n",
    "totals without a heading": rows("Q1,Q2", LETTERS, "211"),
    "bare numbers": rows("Period 3\n,1,2", "abc", LETTERS),
    "key and totals": rows("Apodo,Item 1,Item 2\nAnswer key,b,a", "XYZ", LETTERS) + "Total,2,2\n",
    "labelled text": rows(
        "Pupil,Q1,Q2", "XYZ", ("B. Helium,A", "helium,3) Weight", "(a),Upthrust")
    ),
    "google": rows(
        f"Timestamp,Your name,Username,Total score,1. {GAS},1. {GAS} [Score],"
        f"1. {GAS} [Feedback],{BOX}",
        "123",
        WHO,
        ("2 / 2,Helium,1.00 / 1,,Upthrust", "1 / 2,Helium,1.00 / 1,,Weight", "1,Argon,0,,Upthrust"),
    )
    + f"4,{WHO[2]},2 / 2,Helium,1.00 / 1,,Upthrust\n",
    "microsoft": rows(
        f"ID,Start time,Completion time,Name,Email,Total points,{GAS},{BOX},Points - {BOX}",
        ["1,x,x"] * 3,
        WHO,
        "211",
        WORDS,
        "101",
    ),
    "zipgrade": rows(
        "FirstName,CustomID,Key Version,Stu1,PriKey1,Points1,Mark1,Stu2,PriKey2,Points2,Mark2",
        WHO,
        ("1,B,B,1,C,A,A,1,C", "1,B,B,1,C,C,A,0,X", "1,A,B,0,X,A,A,1,C"),
    ),
    "keys first": rows("Pri Key 1,Stu 1,Pri Key 2,Stu 2", ("B,B,A,A", "B,B,A,C", "B,A,A,A")),
    "kahoot": rows(
        "Question Number,Question,Correct Answers,Player,Answer,Correct / Incorrect",
        [f"1 Quiz,{BOX[:-6]}…,Upthrust"] * 3 + [f"2 Quiz,<b>{GAS}</b>&nbsp;,Helium"] * 3,
        ("Zebedee", "Xerxes", "Xerxes") * 2,
        ("Upthrust", "Weight", "Upthrust", "Helium", "Helium", "Argon"),
        ("Correct", "Incorrect", "Correct", "Correct", "Correct", "Incorrect"),
    ),
}


@pytest.fixture
def report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def made(text, cards=TWO, *flags):
        write_deck(tmp_path / "deck", cards, DECK)
        (tmp_path / "results.csv").write_text(text, encoding="utf-8")
        return report_on("results.csv", *flags)

    return made


def report_on(*args):
    data = run_json("report", *args, "--deck", "deck", "--no-pdf")
    return data | {
        "codes": [f["code"] for f in data["findings"]],
        "picks": {card["card"]: card["picks"] for card in data["cards"]},
        "right": [(card["right"], card["plays"]) for card in data["cards"]],
    }


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_picks(report, layout):
    made = report(LAYOUTS[layout])
    assert (made["codes"], made["players"], made["picks"]) == ([], 3, PICKS)
    assert sorted(made["check_first"]) == ["F-01", "G-01"]


def test_the_report_says_how_it_matched(report):
    (read,) = report(rows(f"g1,{BOX}", LETTERS))["results"]
    assert [(c["card"], c["by"]) for c in read["columns"]] == [("G-01", "id"), ("F-01", "text")]
    report(LAYOUTS["zipgrade"])
    said = run("report", "results.csv", "--deck", "deck", "--no-pdf").stdout
    assert "2 questions matched by number in the quiz of every card (`Stu1` is G-01)" in said


def test_no_name_reaches_a_report_even_from_the_wrong_column(report, tmp_path):
    made = report(rows("Name,Email,Q1,Q2", WHO, ("B,A", "B,Yolanda", "A,A")))
    assert made["codes"] == ["unread-answers"]
    said = run("report", "results.csv", "--deck", "deck", "--out", "out").stdout
    pages = PdfReader(tmp_path / "out/report.pdf").pages
    texts = [said, str(made), (tmp_path / "out/report.csv").read_text("utf-8")]
    everything = "".join(texts + [page.extract_text() for page in pages])
    assert not [word for word in ",".join(WHO).split(",") if word in everything]


def test_a_row_that_has_slipped_to_the_right_is_not_counted(report):
    made = report(rows("Name,Q1,Q2", "XYZ", LETTERS) + "W,C,C,A\n")
    assert (made["codes"], made["picks"]) == (["unread-answers"], PICKS)
    assert made["findings"][0]["message"].startswith("Row 5 has an answer beyond")


def test_a_kahoot_workbook_is_counted_once_with_its_times(report, tmp_path):
    report("")
    book = Workbook()
    for row in (["Rank", "Player", "Q1", GAS], [1, "Zebedee", 900, "Helium"]):
        book.active.append(row)
    raw = book.create_sheet("RawReportData Data")
    head, *body = csv.reader(LAYOUTS["kahoot"].splitlines())
    raw.append([*head, "Answer Time (%)", "Answer Time (seconds)"])
    for row in body:
        raw.append([*row, "25%", 4.5])
    book.save(tmp_path / "kahoot.xlsx")
    made = report_on("kahoot.xlsx")
    assert (made["picks"], made["cards"][0]["median_seconds"]) == (PICKS, 4.5)


@pytest.mark.parametrize(
    ("text", "codes", "right"),
    [
        ("Q1,Q2,Q3\nB,A,C", ["unmatched-column"], [(1, 1), (1, 1)]),
        (f"Name,{GAS},Did you enjoy it?\nX,Neon,Yes", ["unmatched-column"], [(0, 1), (0, 0)]),
        ("G-01,F-01,g1\nB,A,C", ["unmatched-column"], [(1, 1), (1, 1)]),
        ("Timestamp,Why?,How?\n1,a,b\n2,a,b", ["no-results", *["unmatched-column"] * 2], None),
        ("ID,Q1,Q2\nKEY,B,C\nX,B,C", ["key-differs"], [(1, 1), (0, 1)]),
        ("ID,Q1,Q2\nKEY,C,C\nX,B,C", ["key-differs"], None),
        (f"Timestamp,{GAS},{GAS} [Score]\n1,Neon,1 / 1", ["key-differs"], [(0, 1), (0, 0)]),
        ("Stu1,PriKey1,Stu2,PriKey2\nB,B,C,A\nA,A,B,B", ["several-keys"], [(1, 1), (0, 1)]),
        ("Name,Version,Q1,Q2\nX,A,B,A\nY,B,A,B", ["several-keys"], None),
        ("Name,Q1,Q2\nKey A,B,A\nKey B,A,B\nX,B,A", ["several-keys"], None),
        ("Name,Q1,Q2\nX,1,0\nY,1,1\nZ,0,", [], [(2, 3), (1, 2)]),
        ("Name,Q1,Q2\nX,AB,-\nY,E,n/a", ["unread-answers"], [(0, 1), (0, 1)]),
    ],
)
def test_what_is_in_doubt_is_a_finding(report, text, codes, right):
    made = report(text)
    assert (sorted(made["codes"]), made["right"]) == (codes, right or [(0, 0), (0, 0)])


@pytest.mark.parametrize(
    ("cells", "picks"),
    [(("2,A", "4,A"), [1, 0, 1]), (("2,A", "3,A"), [0, 1, 1]), (("2,Drag",), [1, 0, 0])],
)
def test_a_number_is_text_or_position_as_the_other_cells_show(report, cells, picks):
    cards = [TWO[0] | {"options": ["2", "1", "4"]}, TWO[1]]
    assert report(rows("Q1,Q2", cells), cards)["picks"]["G-01"] == picks


def test_a_number_that_may_be_either_is_not_read(report):
    made = report("Name,G-01\nX,2", [TWO[0] | {"options": ["2", "1", "4"]}])
    assert (made["codes"], made["right"]) == (["unread-answers"], [(0, 0)])


def test_every_kind_of_card_is_read(report):
    cards = [
        {"id": "T", "question": "Ice floats.", "options": ["False", "True"], "key": 2},
        {
            "id": "S",
            "type": "select",
            "question": "S?",
            "options": ["x, y", "z", "w"],
            "key": [1, 3],
        },
        {"id": "O", "type": "order", "question": "O?", "steps": ["egg", "larva", "adult"]},
        {"id": "M", "type": "match", "question": "M?", "pairs": [["p", "q"], ["r", "s"]]},
        {"id": "W", "type": "open", "question": "W?", "answer": "**Steam**"},
    ]
    text = 'Q1,Q2,Q3,Q4,Q5\nT,"w, x, y",egg;larva;adult;,B A,steam\n'
    made = report(text + "F,AB,adult;egg;larva,1A 2B,wrong\nTRUE,1 3,right,right,right", cards)
    assert (made["codes"], made["right"], made["picks"]["T"]) == ([], [(2, 3)] * 5, [1, 2])


def test_cards_with_one_question_are_told_apart_by_their_options(report):
    cards = [{**card, "question": "Which is it?"} for card in TWO]
    assert (
        report(rows("Timestamp,Which is it?,Which is it?", "123", WORDS), cards)["picks"] == PICKS
    )


MANY = [
    {"id": f"C-{n}", "question": f"What is {n}?", "options": ["x", "y", "z"], "key": n % 3 + 1}
    for n in range(1, 13)
]


def print_quiz(*flags):
    result = run("print", "--deck", "deck", "--only", "quiz", *flags)
    assert result.exit_code == 0
    text = "".join(page.extract_text() for page in PdfReader("build/deck/quiz.pdf").pages)
    lines = [line.replace("\xa0", " ").split(" · ") for line in text.splitlines()]
    return {int(line[0]): line[1] for line in lines if len(line) == 2 and line[0].isdigit()}


def all_right(quiz):
    keys = {card["id"]: "ABC"[card["key"] - 1] for card in MANY}
    return rows(",".join(f"Q{n}" for n in quiz), [",".join(keys[name] for name in quiz.values())])


def played(made):
    return {card["card"]: card["right"] for card in made["cards"] if card["plays"]}


def test_numbers_are_those_of_the_short_quiz_that_was_printed(report, tmp_path):
    report("", MANY)
    first = print_quiz("--questions", 5)
    assert list(first) == [1, 2, 3, 4, 5] and first[5] != "C-5"
    assert played(report(all_right(first), MANY)) == dict.fromkeys(first.values(), 1)
    second = print_quiz("--questions", 5, "--logs", "results.csv")
    assert not {*first.values()} & {*second.values()}
    (tmp_path / "build").rename("elsewhere")
    for quiz in (first, second):
        made = report(all_right(quiz), MANY, "--manifest", "elsewhere/deck")
        assert (made["codes"], played(made)) == ([], dict.fromkeys(quiz.values(), 1))


def test_numbers_that_stop_early_are_read_only_with_evidence(report):
    start = all_right({n: f"C-{n}" for n in range(1, 6)})
    assert (report(start, MANY)["codes"], report(start, MANY)["players"]) == (
        ["unmatched-column"],
        1,
    )
    assert report(all_right({n: f"C-{n + 1}" for n in range(1, 6)}), MANY)["players"] == 0


def test_the_quizs_own_grid_is_read_without_its_manifest(report, tmp_path):
    report("", MANY)
    quiz = print_quiz("--questions", 3)
    assert report_on("build/deck/quiz-results.xlsx")["codes"] == ["no-results"]
    book = load_workbook("build/deck/quiz-results.xlsx")
    for column, cell in enumerate(("Zebedee", "right", "right", "right"), 1):
        book.active.cell(5, column, cell)
    book.save("filled.xlsx")
    (tmp_path / "build").rename("elsewhere")
    made = report_on("filled.xlsx")
    assert (made["codes"], played(made)) == ([], dict.fromkeys(quiz.values(), 1))


def test_a_report_says_that_logs_are_simulated(report, tmp_path):
    report("", MANY)
    run("simulate", "--deck", "deck", "--games", 1, "--logs", "logs", "--no-pdf")
    next((tmp_path / "logs").iterdir()).rename("renamed.csv")
    said = run("report", "renamed.csv", "--deck", "deck", "--no-pdf").stdout
    assert said.startswith("These logs are simulated")
