"""Two columns without headings, as Quizlet and Anki export them: a front and a back."""

import re
from collections.abc import Iterator, Mapping

from deckc.exchange.banks.bank_file import BankFile, Likelihood
from deckc.exchange.banks.gift import is_gift
from deckc.exchange.banks.html import from_lms
from deckc.exchange.banks.question import (
    Answer,
    Entry,
    Question,
    Skip,
    attempt,
    labelled,
    malformed,
    short_answer,
    unsupported,
)
from deckc.exchange.banks.rich import BLANK, Rich
from deckc.exchange.banks.spreadsheet import header_of, is_two_columns
from deckc.findings import Place, counted
from deckc.reading.tables import Cell, Row, Table
from deckc.reading.tables.delimited import read_delimited

_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|\w+ column):(.*)\n?")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def recognise(bank: BankFile) -> Likelihood:
    text, top = bank.text, bank.first_rows
    if _SETTING.match(text):
        return Likelihood.SURE
    if not is_gift(text) and _with_tabs(text) != text:
        return Likelihood.LIKELY
    lines = [line for line in text[:20_000].split("\n") if line.strip()]
    if sum("\t" in line.strip() for line in lines) * 2 > len(lines) and is_two_columns(top):
        return Likelihood.NO if all(map(is_gift, lines)) else Likelihood.LIKELY
    if bank.suffix == ".gift" or header_of(top, bank.source):
        return Likelihood.NO
    # Prose has commas too, so without a sheet's suffix every row must have two cells.
    if bank.suffix in (".csv", ".tsv"):
        return Likelihood.POSSIBLE if is_two_columns(top) else Likelihood.NO
    pairs = len(top.rows) > 1 and all(max(row.cells) == 2 for row in top.rows)
    return Likelihood.POSSIBLE if pairs else Likelihood.NO


def _with_tabs(text: str) -> str:
    """Rewrite Quizlet's other separators (`;` after a card, ` - ` in it) as lines and tabs."""
    lines = [line for line in text.split("\n") if line.strip()]
    first, *middles = text.strip().split("\t")
    if len(lines) == 1 and len(middles) > 1 and all(";" in each for each in middles[:-1]):
        cut = ("\n".join(each.rsplit(";", 1)) for each in middles[:-1])
        return "\t".join((first, *cut, middles[-1].removesuffix(";")))
    parted = {mark for mark in (" - ", ",", ";") if all(mark in line for line in lines)}
    if len(lines) > 1 and not middles and parted == {" - "}:
        return "\n".join(line.replace(" - ", "\t", 1) for line in text.split("\n"))
    return text


def read(bank: BankFile) -> Iterator[Entry]:
    text = _with_tabs(bank.text)
    settings, position, lines = {}, 0, 0
    while setting := _SETTING.match(text, position):
        settings[setting[1]], position, lines = setting[2], setting.end(), lines + 1
    named = settings.get("separator", "\t" if "\t" in text else "")
    separator = _SEPARATORS.get(named.strip().lower(), named if named in tuple("\t,;|:") else "")
    table = read_delimited("\n" * lines + text[position:], bank.name, bank.findings, separator)
    return read_pairs(table, settings)


def read_pairs(table: Table, settings: Mapping[str, str]) -> Iterator[Entry]:
    """Make an open card of each row. `settings` are the lines at the top of an Anki export."""
    columns = {
        name.split()[0]: int(value)
        for name, value in settings.items()
        if name.endswith(" column") and re.fullmatch(r"[0-9]{1,3}\s*", value)
    }
    first, second, *_ = (n for n in range(1, len(columns) + 3) if n not in columns.values())
    text_format = {"true": "html", "false": "plain"}.get(settings.get("html", "").strip(), "")
    for row in table.rows:
        others = row.cells.keys() - {first, second, *columns.values()}
        # An Anki note may have more fields, which neither side of its card need show.
        width = 2 if settings else 2 + len(others)
        entry = attempt(row.place, _card, row, (first, second), width, text_format)
        topic = row.text(columns.get("deck", 0)).split("::")[-1]
        yield labelled(entry, topic, tags=row.text(columns.get("tags", 0)).split())


def _card(place: Place, row: Row, sides: tuple[int, int], width: int, text_format: str) -> Question:
    if width > 2:
        hint = "export with a tab between the two, or add a row of headings"
        raise malformed(f"This row has {counted(width, 'cell')}, not a front and a back.", hint)
    front, back = (row.cells.get(side, Cell("", place)) for side in sides)
    if fault := front.fault() or back.fault():
        raise Skip(fault.code, fault.message, fault.hint)
    if "[sound:" in front.text:
        raise unsupported("a question with a sound")
    back = back._replace(text=re.sub(r"\[sound:[^][]*\]", "", back.text))
    explanation = Rich()
    if hidden := _CLOZE.findall(front.text):
        explanation = _rich(back, text_format)
        front, back = Cell(_CLOZE.sub(BLANK, front.text), place), Cell("; ".join(hidden), place)
    answer = _rich(back, text_format)
    if not answer.text:
        hint = "put the answer after a tab; a line break inside an answer cuts it in two"
        raise Skip("missing-answer", "This row has no text for the back of its card.", hint)
    return short_answer(place, _rich(front, text_format), [Answer(answer, 1)], explanation)


def _rich(cell: Cell, text_format: str) -> Rich:
    return Rich(cell.markup(literal=True)) if cell.runs else from_lms(cell.text, text_format)
