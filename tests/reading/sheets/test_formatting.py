"""What a sheet shows is read, or reported, in the same way in each kind of workbook."""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font, PatternFill

from deckc.model import Source
from deckc.reading.sheets import sheet_cards
from deckc.reading.tables import parse_tables
from tests.reading.sheets.books import as_csv, as_xlsx, as_zip, ods_cell, ods_of, ods_row, picture
from tests.support import spots

ROWS = [["question", "answer", "notes"], ["One?", "a", "x"], ["Two?", "b", "y"]]
ODS_ROWS = "".join(ods_row(*map(ods_cell, row)) for row in ROWS)


def read(data):
    """The cards, and where each finding is."""
    findings = []
    cards = sheet_cards(parse_tables(data, "t", findings), Source(), findings)
    findings += [finding for card in cards for finding in card.findings]
    return [card.node.data() for card in cards], sorted(spots(findings))


def changed(data, **edits):
    """A workbook with text replaced in all its parts, and with further parts."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    members = {name: archive.read(name).decode() for name in archive.namelist()}
    for old, new in edits.get("replace", ()):
        members = {name: text.replace(old, new) for name, text in members.items()}
    return as_zip(members | edits.get("add", {}))


def links(kind, target):
    link = f'<Relationship Id="a" Type="x/{kind}" Target="{target}"/>'
    return f"<Relationships>{link}</Relationships>"


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_each_kind_of_workbook_reads_alike(kind):
    """LibreOffice saved the ods and the xls from the xlsx."""
    cards, found = read((Path(__file__).with_name("workbooks") / f"formatted.{kind}").read_bytes())
    assert [(card["question"].replace("\u2060", ""), card["answer"]) for card in cards] == [
        ("Is it 2 kΩ?", "50%"),
        ("What is 4$\\underline{7}$2 to 10^3^?", "500 g"),
        ("Which is *not* hidden?", "π"),
        ("Hidden row?", "-5"),
        ("Struck?", "old"),
    ]
    assert [spot for spot in found if spot[2] != "old-workbook"] == [
        (1, 1, "file-skipped"),
        (2, 3, "hidden-cells"),
        (5, 1, "hidden-cells"),
        (5, 2, "hidden-cells"),
        (6, 2, "struck-text"),
    ]


def test_harmless_formatting_is_quiet():
    def change(sheet):
        sheet["A2"].font = Font(name="Segoe UI Symbol", size=20, color="FF0000", underline="single")
        sheet["A3"] = CellRichText("Two", TextBlock(InlineFont(color="0000FF", sz=8), "?"))
        sheet["B2"].fill = PatternFill("solid", fgColor="FFFF00")
        sheet.column_dimensions["C"].hidden = sheet.row_dimensions[9].hidden = True
        sheet.conditional_formatting.add("A2:B3", FormulaRule(["TRUE"], font=Font(bold=True)))

    assert read(as_xlsx(ROWS, change)) == read(as_csv(ROWS))


@pytest.mark.parametrize(
    "parts",
    [
        ["Which is the red digit of 4", TextBlock(InlineFont(color="FFE00000"), "7"), "2?"],
        ["Is it ", TextBlock(InlineFont(rFont="Wingdings"), "N"), "?"],
    ],
)
def test_a_meaning_that_a_card_would_lose_is_reported(parts):
    data = as_xlsx(ROWS, lambda sheet: sheet.cell(2, 1, CellRichText(*parts)))
    assert read(data)[1] == [(2, 1, "unread-formatting")]


def test_an_unknown_number_format_is_reported_once_for_its_column():
    def change(sheet):
        for row in (2, 3):
            sheet.cell(row, 2, 5).number_format = "[DBNum1]0"

    cards, found = read(as_xlsx(ROWS, change))
    assert (cards[1]["answer"], found) == ("5", [(2, 2, "unread-formatting")])


def test_a_conditional_format_that_strikes_out_is_reported():
    rule = FormulaRule(["TRUE"], font=Font(strike=True))
    data = as_xlsx(ROWS, lambda sheet: sheet.conditional_formatting.add("B3:C9", rule))
    assert read(data)[1] == [(3, 2, "unread-formatting")]


@pytest.mark.parametrize(
    ("stored", "on_opening", "found"),
    [("0", "1", [(2, 2, "formula-error")]), ("42", "1", []), ("0", "0", [])],
)
def test_a_formula_s_placeholder_is_no_result(stored, on_opening, found):
    edits = [("<v />", f"<v>{stored}</v>"), ("<v></v>", f"<v>{stored}</v>")]
    edits.append(('fullCalcOnLoad="1"', f'fullCalcOnLoad="{on_opening}"'))
    assert read(changed(as_xlsx([ROWS[0], ["Q?", "=6*7"]]), replace=edits))[1] == found


@pytest.mark.parametrize(("column", "found"), [(0, [(3, 1, "unread-formatting")]), (8, [])])
def test_a_text_box_is_reported_if_it_lies_over_a_card(column, found):
    box = f"<twoCellAnchor><from><col>{column}</col><row>2</row></from><sp><t>2x</t></sp>"
    parts = {
        "xl/worksheets/_rels/sheet1.xml.rels": links("drawing", "/xl/box.xml"),
        "xl/box.xml": f"<wsDr>{box}</twoCellAnchor></wsDr>",
    }
    assert read(changed(as_xlsx(ROWS), add=parts))[1] == found


def test_a_picture_in_a_cell_belongs_to_its_row():
    parts = {
        "xl/metadata.xml": '<m><rvb i="0"/><valueMetadata><rc v="0"/></valueMetadata></m>',
        "xl/richData/rdrichvalue.xml": '<d><rv s="0"><v>0</v></rv></d>',
        "xl/richData/rdrichvaluestructure.xml": '<s><k n="_rvRel:LocalImageIdentifier"/></s>',
        "xl/richData/richValueRel.xml": '<d xmlns:r="r"><rel r:id="a"/></d>',
        "xl/richData/_rels/richValueRel.xml.rels": links("image", "../one.png"),
        "xl/one.png": picture(),
    }
    book = as_xlsx([ROWS[0], ["Q?", "a", "#VALUE!"]])
    (table,) = parse_tables(changed(book, replace=[('t="e"', 't="e" vm="1"')], add=parts), "", [])
    assert (table.pictures, list(table.rows[0].cells)) == ({2: [picture()]}, [1, 2, 3])
    assert list(table.rows[1].cells) == [1, 2]


def test_an_ods_cell_takes_the_style_of_its_column_and_what_that_inherits():
    styles = (
        '<style:style style:name="old"><style:text-properties '
        'style:text-line-through-style="solid"/></style:style>'
        '<style:style style:name="own" style:parent-style-name="old"/>'
    )
    columns = '<table:table-column/><table:table-column table:default-cell-style-name="own"/>'
    assert read(ods_of(columns + ODS_ROWS, styles))[1] == [(n, 2, "struck-text") for n in (2, 3)]


def test_an_ods_text_box_on_the_page_is_placed_by_the_heights_of_the_rows():
    styles = '<style:style style:name="r"><style:p style:row-height="1cm"/></style:style>'
    svg = 'xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0"'
    box = f'<drawing:frame {svg} svg:y="25mm"><text:p>2x</text:p></drawing:frame>'
    rows = ODS_ROWS.replace("<table:table-row ", '<table:table-row table:style-name="r"')
    found = read(ods_of(f"<table:shapes>{box}</table:shapes>{rows}", styles))[1]
    assert found == [(3, 1, "unread-formatting")]


@pytest.mark.parametrize(
    ("text", "reported"),
    [
        (r"Ice melts.\nWhy?", True),
        (r"Ice melts.\nwhy?", True),
        ("H<sub>2</sub>O?", True),
        (r"Is $h\nu \neq 0$?", False),
        (r"What does \n mean?", False),
        ("Is a<b & c?", False),
    ],
)
def test_a_code_that_would_print_as_it_stands_is_reported(text, reported):
    assert read(as_csv([ROWS[0], [text, "a"]]))[1] == [(2, 1, "typed-code")] * reported
