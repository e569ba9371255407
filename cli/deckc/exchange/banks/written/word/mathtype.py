"""An equation from MathType or Word's old equation editor as LaTeX."""

import io
import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from deckc.exchange.banks.written.word.equations import (
    NotUnderstood,
    as_matrix,
    fenced,
    typed_latex,
)
from deckc.exchange.banks.written.word.mathtype_records import Record, read_records

_HEADER = 28  # bytes
_UPRIGHT = (1, 2, 8, 12)  # The typefaces for text, functions and numbers
_FUNCTION = re.compile(r"\\mathrm\{((?:arc)?(?:sin|cos|tan)|sec|cosec|csc|cot|log|ln|exp)\}")
_SPACES = {*range(0xEB00, 0xEB09), *range(0xEF00, 0xEF09)}
_NO_WIDTH = (0xEB00, 0xEB01, 0xEF00, 0xEF01)
_FENCES = ("⟨⟩", "()", "{}", "[]", "||", "‖‖", "⌊⌋", "⌈⌉")
_ACCENTS = {2: "dot", 3: "ddot", 8: "tilde", 9: "hat", 11: "vec", 14: "vec", 17: "bar"}
_PRIMES = {5: 1, 6: 2, 18: 3}
_OPERATORS = {"∑": "sum", "∏": "prod", "∪": "bigcup", "∩": "bigcap", "∫": "int"}
_TEMPLATES = {
    3: {13: "root", 14: "fraction", 41: "fraction", 15: "scripts", 44: "scripts before"}
    | {16: "underline", 17: "overline", 39: "limit", 47: "vec"}
    | dict.fromkeys((18, 19, 20), "arrow")
    | dict.fromkeys(range(8, 13), "interval")
    | dict.fromkeys((21, 24, *range(29, 33), *range(35, 39)), "operator"),
    5: {9: "interval", 10: "root", 11: "fraction", 12: "underline", 13: "overline", 14: "arrow"}
    | {23: "limit", 31: "vec", 32: "widetilde", 33: "widehat"}
    | dict.fromkeys((15, 16, 17, 19, 20), "operator")
    | dict.fromkeys((27, 28, 29), "scripts"),
}


def embedded_latex(container: bytes) -> str | None:
    """None if the embedded file is damaged, or has a part that isn't understood."""
    from xlrd.compdoc import CompDoc

    try:
        stream = CompDoc(container, logfile=io.StringIO()).get_named_stream("Equation Native")
    except Exception:  # xlrd fails on a damaged file in many ways.
        return None
    return mtef_latex(stream[_HEADER:]) if stream else None


def mtef_latex(data: bytes) -> str | None:
    try:
        version, line = read_records(data)
        formula = _latex(line, version)
    except (NotUnderstood, ValueError):  # A template may lack one of its slots.
        return None
    while formula.endswith("\\ "):
        formula = formula[:-2]
    return formula.strip()


def _latex(record: Record, version: int) -> str:
    if record.kind == "line":
        return _line(record.parts, version)
    slots = [_latex(part, version) for part in record.parts if part.kind != "character"]
    if record.kind == "matrix" and record.code:
        rows = [slots[n : n + record.code] for n in range(0, len(slots), record.code)]
        rows = [row for row in rows if any(row)] or [[""]]
        return rows[0][0] if len(rows) == record.code == 1 else as_matrix(rows)
    if record.kind == "template":
        return _template(record, slots, version)
    raise NotUnderstood


def _line(records: Sequence[Record], version: int) -> str:
    def look(record: Record) -> bool | None:
        is_plain = record.kind == "character" and not record.parts
        return record.variation in _UPRIGHT if is_plain else None

    formula, has_base = "", False
    for is_upright, group in groupby(records, look):
        if is_upright is not None:
            typed = typed_latex("".join(map(_character, group)), is_upright)
            formula += _FUNCTION.sub(r"\\\1 ", typed)
            has_base = bool(typed) and not typed.endswith(("\\ ", r"\circ}"))
            continue
        for record in group:
            part = _accented(record) if record.kind == "character" else _latex(record, version)
            # A script needs something to stand on, and that can't be another script.
            needs_base = part.startswith(("^", "_")) and not has_base
            formula += "{}" * needs_base + part
            has_base = not part.startswith(("^", "_", "{}"))
    return formula


def _character(record: Record) -> str:
    if record.code in _SPACES or record.code == 9:
        return "" if record.code in _NO_WIDTH else " "
    if unicodedata.category(chr(record.code)) in ("Co", "Cs", "Cc"):
        raise NotUnderstood
    return chr(record.code)


def _accented(record: Record) -> str:
    formula = typed_latex(_character(record), record.variation in _UPRIGHT)
    for accent in record.parts:
        if accent.code in _PRIMES:
            formula += "′" * _PRIMES[accent.code]
        elif accent.code in _ACCENTS:
            formula = rf"\{_ACCENTS[accent.code]}{{{formula}}}"
        else:
            raise NotUnderstood
    return formula


def _template(record: Record, slots: list[str], version: int) -> str:
    name, variation = _TEMPLATES[version].get(record.code), record.variation
    signs = "".join(chr(part.code) for part in record.parts if part.kind == "character")
    first, second, third = (*slots, "", "", "")[:3]
    if record.code < len(_FENCES):
        opening, closing = tuple(_FENCES[record.code])
        sides = variation & 3 if version == 5 else variation or 3
        return fenced(opening * (sides & 1), first, closing * (sides >> 1))
    if name == "interval" and len(signs) == 2 and set(signs) <= set("()[]"):
        return fenced(signs[0], first, signs[1])
    if name == "root":
        return rf"\sqrt{f'[{second}]' if second else ''}{{{first}}}"
    if name == "fraction":
        return rf"\frac{{{first}}}{{{second}}}"
    if name in ("scripts", "scripts before"):
        is_before = name != "scripts" or (version == 5 and variation & 1)
        return "{}" * is_before + _scripts(first, second)
    if name == "operator" and signs in _OPERATORS:
        return rf"\{_OPERATORS[signs]}{_scripts(second, third)}{{{first}}}"
    if name == "limit":
        return _stacked(first, second, third)
    if name == "arrow":
        return _arrow(record, first, second, version)
    is_plain = variation == ((2 if version == 5 else 1) if name == "vec" else 0)
    if name in ("underline", "overline", "vec", "widetilde", "widehat") and is_plain:
        return rf"\{name}{{{first}}}"
    raise NotUnderstood


def _arrow(record: Record, first: str, second: str, version: int) -> str:
    """A reaction's arrow, with its conditions."""
    if version == 3:
        above, below = ("", first) if record.variation else (first, "")
        return _stacked("←→↔"[record.code - 18], below, above)
    single = {0x10: "←", 0x20: "→"}.get(record.variation & 0x30, "↔")
    return _stacked({1: "⇄", 2: "⇌"}.get(record.variation & 3, single), second, first)


def _scripts(below: str, above: str) -> str:
    return "".join(f"{mark}{{{part}}}" for mark, part in (("_", below), ("^", above)) if part)


def _stacked(base: str, below: str, above: str) -> str:
    base = rf"\underset{{{below}}}{{{base}}}" if below else base
    return rf"\overset{{{above}}}{{{base}}}" if above else base
