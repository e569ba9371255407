"""A workbook of cards to write or review in, with drop-downs and a sheet of help."""

from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from deckc.exchange.exports.job import ExportJob
from deckc.exchange.exports.table import card_rows
from deckc.model import Card, Deck
from deckc.workbook import put_text, workbook_bytes

_HELP = {
    "id": "A short name, printed on the card. Leave it empty, and deckc makes one.",
    "category": "One of the categories in deck.yaml.",
    "type": "If it is empty: choice where there are options, else open.",
    "question": "The front of the card. which-true and which-false need none.",
    "option": "option1, option2 and so on: the options or statements, in the order they print.",
    "key": "The right option's number or letter. For select, several: A, C",
    "also": "Other wordings that count for an open or diagram card, one a line.",
    "steps": "The steps of an order card, one a line, in the right order.",
    "left": "left1, left2 and so on: the items of a match card.",
    "right": "right1, right2 and so on: the partner of that item.",
    "extra": "Right-hand items of a match card that match nothing, one a line.",
    "answer": "The answer of an open or diagram card; for classify, the terms, one a line.",
    "accept": "The answers of a list card, one a line, or in columns accept1, accept2 and so on.",
    "need": "How many right answers a list card needs.",
    "why": "why1, why2 and so on: the reason for that option or answer, printed on the back.",
    "explanation": "Printed on the back.",
    "art": "A picture by its name or emoji: art for the card, art1, art2... for its options.",
    "figure": "A picture's path from the deck's folder, or a drawn diagram in braces.",
    "alt": "The figure in words, for readers who can't see it. It isn't printed.",
    "answer_figure": "The same, for the back.",
    "risk_it": "yes lets the reader play the card alone, for two chips or a loss.",
    "must_choose": "The category that the next reader must draw from.",
    "bonus": "Extra spaces for extra answers, such as: spaces 1, max 3",
    "standards": "Curriculum codes, with commas between.",
    "tags": "Your own labels, such as unit-2, for printing part of a deck.",
    "source": "Where the fact comes from.",
    "allow": "Lint codes to waive on this card.",
    "draft": "yes keeps the card out of print and play.",
}
_TIPS = (
    "Each row of the sheet Cards is one card. A column called notes is free for remarks.",
    "Type **bold**, *italic*, H~2~O and m/s^2^, or format part of a cell that way.",
    "A new line within a cell is Alt+Enter in Excel, and Ctrl+Enter in most other programs.",
    "Save the file, and run deckc validate to check it.",
)
_WIDTHS = {"question": 48, "answer": 36, "accept": 30, "explanation": 40, "figure": 40}
_WIDTHS |= {"option": 28, "why": 32, "answer_figure": 40, "key": 8, "need": 7, "source": 24}
_WIDTHS |= {"also": 30, "steps": 36, "left": 22, "right": 28, "extra": 22}
WRAPPED = Alignment(wrap_text=True, vertical="top")
_LINE = 15
_SPARE_ROWS = 2000


def export(job: ExportJob) -> bytes:
    return xlsx_bytes(job.deck, job.cards)


def xlsx_bytes(
    deck: Deck, cards: Sequence[Card], also: Sequence[str] = (), notes: Sequence[str] = ()
) -> bytes:
    """Build the workbook. `also` names empty columns to include; `notes` are added to the help."""
    book: Any = Workbook()
    rows = card_rows(cards, also)
    sheet = book.active
    sheet.title = "Cards"
    fill_sheet(sheet, rows, [_WIDTHS.get(_key(heading), 14) for heading in rows[0]])
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = sheet.dimensions
    keys = dict.fromkeys(map(_key, rows[0]))
    lines = [["Column", "What goes in it"], *([key, _HELP[key]] for key in keys), []]
    fill_sheet(
        book.create_sheet("Help"), [*lines, *(["", tip] for tip in (*notes, *_TIPS))], [16, 95]
    )
    lists = book.create_sheet("Lists")
    lists.sheet_state = "hidden"
    for column, (heading, choices) in enumerate(_choices(deck, rows[0]).items(), 1):
        for row, choice in enumerate(choices, 1):
            put_text(lists, row, column, choice)
        source, target = map(get_column_letter, (column, rows[0].index(heading) + 1))
        drop_down = DataValidation("list", f"Lists!${source}$1:${source}${len(choices)}")
        drop_down.allow_blank = True
        drop_down.add(f"{target}2:{target}{len(rows) + _SPARE_ROWS}")
        sheet.add_data_validation(drop_down)
    return workbook_bytes(book)


def _key(heading: str) -> str:
    return heading.rstrip("0123456789")


def _choices(deck: Deck, headings: list[str]) -> dict[str, list[str]]:
    categories = [category.id for category in deck.categories]
    options = sum(_key(heading) == "option" for heading in headings)
    choices = {
        "category": categories,
        "type": list(deck.kind.card_types),
        "key": [str(number) for number in range(1, options + 1)],
        "must_choose": categories,
        "risk_it": ["yes", "no"],
        "draft": ["yes", "no"],
    }
    return {heading: items for heading, items in choices.items() if heading in headings and items}


def _lines(text: str, width: int) -> int:
    return sum(len(line) // (width - 3) + 1 for line in text.split("\n"))


def fill_sheet(sheet: Any, rows: list[list[str]], widths: list[int]) -> None:
    for column, width in enumerate(widths, 1):
        # Whole columns are text, so that a 1/2 that is typed later doesn't turn into a date.
        style = sheet.column_dimensions[get_column_letter(column)]
        style.width, style.number_format, style.alignment = width, "@", WRAPPED
    for row, texts in enumerate(rows, 1):
        # LibreOffice doesn't fit rows to their text by itself, and would hide all but one line.
        lines = max(map(_lines, texts, widths), default=1)
        sheet.row_dimensions[row].height = min(lines * _LINE, 400) if lines > 1 else None
        for column, text in enumerate(texts, 1):
            if text:
                put_text(sheet, row, column, text).alignment = WRAPPED
    for cell in sheet[1]:
        cell.font, cell.fill = (
            Font("Calibri", 11, bold=True, color="FFFFFF"),
            PatternFill("solid", "26466D"),
        )
