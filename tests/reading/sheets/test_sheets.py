import datetime
import io

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font

from deckc.model import Bonus, Item
from tests.reading.sheets.books import as_csv, as_ods, as_xlsx, ods_cell, ods_of, ods_row, picture
from tests.support import COLLECT, RACE, codes, read, spots

HEAD = ["question", "option1", "option2", "option3", "answer"]
SAVERS = {"csv": as_csv, "xlsx": as_xlsx, "ods": as_ods}


@pytest.fixture
def sheet(tmp_path):
    def reading(rows, kind="csv", source="", deck=RACE):
        content = rows if isinstance(rows, bytes) else SAVERS[kind](rows)
        deck += f"sources: {{cards/bank.{kind}: {{{source}}}}}\n" if source else ""
        files = {f"cards/bank.{kind}": content, f"cards/~$bank.{kind}": b"\x05lock"}
        return read(tmp_path, deck=deck, files=files)

    return reading


def asked(reading):
    assert spots(reading.findings) == []
    return [(c.question, [o.text for o in c.options], c.key) for c in reading.deck.cards]


def numbered(start, end, width, at=None):
    """A template's empty rows; `at` is a column that has a time filled in."""
    return [[n, *(20 if c == at else None for c in range(1, width))] for n in range(start, end)]


TEMPLATES = {
    "header on row 8, from column B": [
        [],
        [None, "Quiz template"],
        [None, "Add questions, at least two answer alternatives, time limit and choose answers."],
        [None, "Questions have a limit of 120 characters; answers can have 75 characters max."],
        [None, "See an example question below (don't forget to overwrite this!)"],
        [None, "If you're not using Excel you need to export to .xlsx format."],
        [],
        [
            None,
            "Question - max 120 characters",
            *(f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)),
            "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
            "Correct answer(s) - choose at least one",
        ],
        [1, "Hottest, by far?", "Sun", "Moon", "Mars", None, 20, 1],
        [2, "Half of 6?", 3, 2, None, None, 20, "1.0"],
        *numbered(3, 101, 8, at=6),
    ],
    "a title record and filler rows": [
        ["Quiz\nImport Template", *[None] * 9],
        [
            *("Question #", "Question Text", "Answer 1", "Answer 2"),
            *("Answer 3\n(Optional)", "Answer 4\n(Optional)"),
            "Time Limit (sec)\n(Max: 300 seconds)",
            "Correct Answer(s)\n(Only include Answer #)",
        ],
        [1, "Hottest, by far?", "Sun", "Moon", "Mars", None, 20, 1],
        [2, "Half of 6?", 3, 2, None, None, 20, 1],
        *numbered(3, 1001, 10),
    ],
    "instructions on row 2": [
        [
            *("Question Text", "Question Type", *(f"Option {n}" for n in range(1, 6))),
            *("Correct Answer", "Time in seconds", "Image Link", "Answer explanation"),
        ],
        [
            "Text of the question\n\n(required)\n\n\n",
            "Question Type\n\n(default is Multiple Choice)\n\n",
            *(f"Text for option {n}\n\n(required in all cases except open-ended)" for n in (1, 2)),
            *(f"Text for option {n}\n\n(optional)\n\n\n" for n in (3, 4, 5)),
            'The correct option choice (between 1-5).\n\nLeave blank for "Open-Ended".',
            "Time in seconds\n\n(optional, default value is 30 seconds)\n",
            "Link of the image\n\n(optional)\n\n\n",
            "Explanation for the answer\n(optional)",
        ],
        ["Hottest, by far?", "Multiple Choice", "Sun", "Moon", "Mars", None, None, 1, 30],
        ["Half of 6?", None, 3, 2, None, None, None, 1, 30],
    ],
    "the key is text": [
        ["Spreadsheet Import Template", None, None, None, None],
        [
            *("Question", "Correct Answer", "Incorrect Answer 1"),
            *("Incorrect Answer 2 (Optional)", "Incorrect Answer 3 (Optional)"),
        ],
        ["Hottest, by far?", "Sun", "Moon", None, "Mars"],
        ["Half of 6?", 3, 2, None, None],
    ],
}


@pytest.mark.parametrize("kind", SAVERS)
@pytest.mark.parametrize("template", TEMPLATES)
def test_quiz_sites_templates(sheet, template, kind):
    assert asked(sheet(TEMPLATES[template], kind)) == [
        ("Hottest, by far?", ["Sun", "Moon", "Mars"], 1),
        ("Half of 6?", ["3", "2"], 1),
    ]


@pytest.mark.parametrize(
    "header",
    [
        "Question Text,Answer 1,Answer 2,Correct Answer(s)",
        "QUESTION,Choice_1,Choice_2,KEY",
        " prompt ,A,B,Correct",
        "Q,A),B),Ans",
        "Question,Option (A),Option (B),Correct option",
        "Question,Answer - 1,Answer - 2,Answer",
        "Question,Option,Option,Answer",
        "Question,1,2,Answer",
        "Pregunta,Opción 1,Opción 2,Respuesta correcta",
        "Questions,Notes\nquestion,option1,option2,answer",
    ],
)
def test_the_usual_headings(sheet, header):
    assert asked(sheet(f"{header}\nWhich?,x,y,2\n".encode())) == [("Which?", ["x", "y"], 2)]


def test_q_and_a_are_a_question_and_its_answer(sheet):
    assert sheet(b"Q,A\nWhy?,Because\n").deck.cards[0].response.answer == "Because"


def test_one_heading_over_several_wrong_answers(sheet):
    rows = b"Question,Right answer,Wrong answer,Wrong answer\nWhich?,x,y,z\n"
    assert asked(sheet(rows)) == [("Which?", ["x", "y", "z"], 1)]


def test_a_real_card_is_not_taken_for_instructions(sheet):
    rows = [HEAD, ["Which part is it (optional)?", "Lid (optional)", "Base (required)", "Top", "C"]]
    assert len(asked(sheet(rows))) == 1


@pytest.mark.parametrize("key", ["3", "3.0", " C ", "c)", "C) None", "None", "none"])
def test_an_empty_option_never_shifts_the_key(sheet, key):
    assert asked(sheet([HEAD, ["Which?", "0", "", "None", key]])) == [("Which?", ["0", "None"], 2)]


def test_nor_does_a_gap_in_a_list_of_options(sheet):
    rows = [["question", "options", "key"], ["Which?", "a | | c | d", "3"]]
    assert asked(sheet(rows)) == [("Which?", ["a", "c", "d"], 2)]


def test_true_or_false_needs_no_options(sheet):
    rows = [
        ["question", "type", "answer"],
        ["Ice floats.", "True/False", "T"],
        ["No.", "tf", False],
    ]
    assert [key for *_, key in asked(sheet(rows))] == [1, 2]


@pytest.mark.parametrize(
    ("row", "code", "way_out"),
    [
        (["3", "2", "1", "3"], "ambiguous-key", "key: position|letter|text"),
        (["B", "A", "C", "A"], "ambiguous-key", "key: position|letter|text"),
        (["a", "b", "c", "0"], "zero-based-key", "key: zero-based"),
        (["a", "b", "c", ""], "missing-answer", "key: first"),
        (["x", "", "z", "2"], "key-out-of-range", "position"),
        (["x", "y", "z", "A) y"], "unknown-answer", "position"),
        (["x", "y", "z", "1, 3"], "several-keys", "keep one"),
        (["x", "y", "z", "#REF!"], "formula-error", "formula"),
        (["x", datetime.date(2024, 1, 2), "z", "1"], "date-in-cell", "Text"),
    ],
)
def test_a_key_is_never_guessed(sheet, row, code, way_out):
    (finding,) = sheet([HEAD, ["Which?", *row]], "xlsx").findings
    assert (finding.code, finding.place.sheet, finding.place.line) == (code, "Sheet", 2)
    assert way_out in finding.hint


@pytest.mark.parametrize(
    ("mode", "key", "position"),
    [
        ("position", "3", 3),
        ("text", "3", 1),
        ("letter", "B", 2),
        ("zero-based", "1", 2),
        ("first", "", 1),
    ],
)
def test_each_way_out(sheet, mode, key, position):
    reading = sheet([HEAD, ["Which?", "3", "2", "1", key]], source=f"key: {mode}")
    assert asked(reading)[0][2] == position


def test_first_does_not_overrule_a_key_that_is_there(sheet):
    reading = sheet([HEAD, ["Which?", "x", "y", "z", "2"]], source="key: first")
    assert codes(reading.findings) == ["ambiguous-key"]


def test_one_zero_puts_every_key_in_doubt(sheet):
    reading = sheet([HEAD, ["A?", "x", "y", "z", "2"], ["B?", "x", "y", "z", "0"]])
    assert [card.key for card in reading.deck.cards] == [None, None]
    assert codes(reading.findings) == ["zero-based-key"]


def test_so_do_options_that_are_headed_from_zero(sheet):
    rows = b"question,option0,option1,option2,answer\nWhich?,x,y,z,1\n"
    assert codes(sheet(rows).findings) == ["zero-based-key"]
    assert asked(sheet(rows, source="key: zero-based")) == [("Which?", ["x", "y", "z"], 2)]


def test_a_zero_that_is_an_option_s_text_is_no_doubt(sheet):
    assert asked(sheet([HEAD, ["Net force?", "10", "0", "20", "0"]]))[0][2] == 2


def test_an_unknown_column_is_a_warning_until_it_is_mapped(sheet):
    rows = [["question", "answer", "Unit"], ["Why?", "So", "u1"]]
    assert spots(sheet(rows).findings) == [(1, 3, "unknown-column")]
    assert sheet(rows, source="map: {unit: tags}").deck.cards[0].tags == ("u1",)
    assert "did you mean `Unit`" in sheet(rows, source="map: {Unti: tags}").findings[0].hint


def test_a_sentence_of_no_break_spaces_can_wrap(sheet):
    card = sheet([["question", "answer"], ["How\xa0far\xa0off?", "5\xa0km"]]).deck.cards[0]
    assert (card.question, card.response.answer) == ("How far off?", "5\xa0km")


def test_lists_reasons_and_bonuses(sheet):
    rows = [
        ["type", "question", "accept", "why1", "why2", "bonus", "tags"],
        ["Evidence", "A?", r"x | $|y|$ | a \| b", "", "", "1, 3", "u1, u2"],
        ["interactions", "B?", "x\ny | z", "p", "q", "max 4, spaces 2", ""],
    ]
    first, second = sheet(rows).deck.cards
    assert [item.text for item in first.response.accept] == ["x", "$|y|$", "a | b"]
    assert (first.bonus, first.tags, second.bonus) == (Bonus(1, 3), ("u1", "u2"), Bonus(2, 4))
    assert second.response.accept == (Item("x", "p"), Item("y | z", "q"))


@pytest.mark.parametrize(
    ("flag", "meant"), [(True, True), ("yes", True), ("X", True), ("no", False)]
)
def test_flags(sheet, flag, meant):
    rows = [[*HEAD, "Category", "Risk It!"], ["Which?", "x", "y", "z", 2.0, "Life", flag]]
    assert sheet(rows, "xlsx", deck=COLLECT).deck.cards[0].risk_it is meant


def test_a_comma_that_shifts_a_row_is_an_error(sheet):
    assert spots(sheet(b"question,answer\nWell, why?,So\n").findings) == [(2, 3, "stray-cell")]


def test_a_sheet_without_headings(sheet):
    assert codes(sheet(b"Why?,x,y,1\n").findings) == ["no-header"]


def test_sheets_are_chosen_by_name(sheet):
    def second(first):
        other = first.parent.create_sheet("More")
        other.append(["question", "answer"])
        other.append(["B?", "b"])

    book = as_xlsx([["question", "answer"], ["A?", "a"]], second)
    assert len(sheet(book, "xlsx").deck.cards) == 2
    assert [c.question for c in sheet(book, "xlsx", "sheets: [more]").deck.cards] == ["B?"]
    assert codes(sheet(book, "xlsx", "sheets: [Mor]").findings) == ["unknown-sheet"]


def test_a_pasted_picture_is_not_lost_in_silence(sheet):
    rows = [["question", "answer"], ["What is this?", "Red"]]
    book = as_xlsx(rows, lambda each: each.add_image(Image(io.BytesIO(picture())), "C2"))
    assert spots(sheet(book, "xlsx").findings) == [(2, 1, "pasted-picture")]


@pytest.mark.parametrize("step", [1, -1])
def test_a_right_answer_beside_answer_2_is_the_first_option(sheet, step):
    rows = [["Question", "Correct Answer", "Answer 2", "Answer 3"], ["Half of 4?", 2, 5, 6]]
    assert asked(sheet([row[::step] for row in rows])) == [("Half of 4?", ["2", "5", "6"], 1)]


def test_no_number_is_a_position_where_the_answers_are_not_among_the_options(sheet):
    rows = [
        HEAD,
        ["Hot?", "Ice", "Snow", "", "Sun"],
        ["4 + 5?", 7, 8, "", 9],
        ["1 + 1?", 5, 6, 7, 2],
    ]
    assert codes(sheet(rows).findings) == ["unknown-answer"] * 3
    renamed = [["question", "wrong1", "wrong2", "wrong3", "answer"], *rows[1:]]
    assert asked(sheet(renamed))[2] == ("1 + 1?", ["2", "5", "6", "7"], 1)


def test_one_mistyped_answer_leaves_the_other_keys_alone(sheet):
    rows = [HEAD, ["Hot?", "Ice", "Sun", "", "Snu"], ["3 + 3?", 5, 6, 7, 2]]
    assert codes(sheet(rows).findings) == ["unknown-answer"]


def test_letters_that_pick_from_unknown_columns_are_no_model_answers(sheet):
    rows = [["Question", "Left", "Right", "Answer"], ["Hot?", "Ice", "Sun", "B"]]
    assert [f.code for f in sheet(rows).findings if f.severity == "error"] == ["unknown-column"]
    mapped = sheet(rows, source="map: {Left: option1, Right: option2}")
    assert asked(mapped) == [("Hot?", ["Ice", "Sun"], 2)]


def test_options_that_are_not_parted_are_named_as_the_fault(sheet):
    findings = sheet([["question", "options", "answer"], ["Hot?", "Ice, Sun", "Sun"]]).findings
    assert ("wrong-value", 2) in [(finding.code, finding.place.column) for finding in findings]


def test_struck_out_text_is_an_error_in_its_cell(sheet):
    def strike(page):
        page["A2"] = CellRichText("Which is ", TextBlock(InlineFont(strike=True), "not "), "hot?")
        page["C2"].font = Font(strike=True)

    workbook = as_xlsx([HEAD, ["", "Ice", 7, "Sun", "Sun"]], strike)
    line = "<style:text-properties style:text-line-through-{}/>"
    style = f'<style:style style:name="x">{line}</style:style>'
    texts = (
        'Which is <text:span text:style-name="x">not </text:span>hot?',
        "Ice",
        "7",
        "Sun",
        "Sun",
    )
    rows = ods_row(*map(ods_cell, HEAD)) + ods_row(*map(ods_cell, texts))
    for content, kind, columns in (
        (workbook, "xlsx", [1, 3]),
        (ods_of(rows, style.format('type="single"')), "ods", [1]),
        (ods_of(rows, style.format('style="none"')), "ods", []),
    ):
        findings = [f for f in sheet(content, kind).findings if f.place.file.endswith(kind)]
        assert [(f.code, f.place.column) for f in findings] == [("struck-text", n) for n in columns]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_empty_cell_is_reported_where_it_is(sheet, kind):
    rows = [
        ["question", "category", "option1", "option2", "key", "answer"],
        ["A?", "", "x", "y", "1"],
        ["B?", "life", "x", "y"],
        ["C?", "earth"],
    ]
    found = sheet(rows, kind, deck=COLLECT.replace("collect", "race")).findings
    assert spots(found) == [
        (2, 2, "missing-key"),
        (3, 5, "missing-answer"),
        (4, 6, "missing-answer"),
    ]
    assert all(finding.hint.startswith("fill in this cell") for finding in found)


def test_a_missing_column_is_asked_for_as_a_column(sheet):
    (finding,) = sheet([HEAD, ["A?", "x", "y", "z", "z"]], deck=COLLECT).findings
    assert finding.hint == "add a column headed `category`, with `life` or `earth`"


@pytest.mark.parametrize("later", ["C?,c,d", 'C?,"c, d",e'])
def test_an_unclosed_quote_names_its_column(sheet, later):
    text = f'question,answer,explanation\n"A, or B?",a,"So it goes\n{later}\n'
    assert spots(sheet(text.encode()).findings) == [(2, 3, "unclosed-quote")]
