"""Explaining the mistakes that people make when they type prose into YAML."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise

from deckc.findings import Finding, Node, Place, counted, error, shortened, warning
from deckc.markup import parse
from deckc.text_parts import without_tables

_ENTRY = re.compile(r"(?P<lead> *(?:- +)*(?:[a-z_]+: +)?)(?P<value>\S.*?)\s*")
_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?P<rest>.*)""")
_BAD_ESCAPE = re.compile(r'(?<!\\)(?:\\\\)*\\[^0abtnvfre "/\\N_LPxuU]|\\u(?![0-9a-fA-F]{4})')
_HASH_IN_BRACKETS = re.compile(r"""[\[{](?:[^"#\]}]|"[^"]*")*? #(?=.*[\]}])""")
_BACKSLASH = (
    "Inside double quotes, YAML takes a backslash as the start of a code.",
    "use single quotes round text with a backslash",
)
_STRUCTURE = re.compile(r"( *)(- +)?([a-z_]+:(?= |$))?")
_CLAUSE = re.compile(r"(?:because|but|since|so|which|it|they|as) \w")
_SENTENCE_GOES_ON = re.compile(r" +#\d| #(?:[^\s#]| ?of\b| \d+\b.*[.?]$|.*\?$)")


def explain(problem: Exception, file: str, lines: list[str]) -> tuple[Finding, str | None]:
    """A finding for a parser's error and, where the cause is plain, the line as it was meant."""
    marks = [getattr(problem, name, None) for name in ("problem_mark", "context_mark")]
    places = [Place(file, min(m.line + 1, len(lines)), m.column + 1) for m in marks if m]
    in_quotes = "quoted scalar" in str(getattr(problem, "context", ""))
    for place in places[::-1] if in_quotes else places[:1]:
        if mistake := _mistake_in(lines[place.line - 1]) or _misaligned(lines, place.line - 1):
            column, message, hint, repair = mistake
            return error("yaml-syntax", place._replace(column=column + 1), message, hint), repair
    place = places[0] if places else Place(file)
    context = str(getattr(problem, "context", ""))
    if opened := _open_quote(lines, place.line):
        place = place._replace(line=opened[0], column=opened[1])
        message, hint = "This quote is never closed.", "add the closing quote"
    elif "flow" in context and (cut := _hash_in_brackets(lines, place)):
        place = cut
        message = "YAML takes this `#` as the start of a comment, so the bracket is never closed."
        hint = 'put quotes round the value, as in `color: "#C8371B"`'
    elif "flow" in context:
        place = places[-1] if places else place
        message = "This bracket isn't closed, or what stands in it can't be read."
        hint = "close it, and put quotes round any item that holds , : ? [ ] { } or starts with *"
    elif "simple key" in context:
        place = places[-1] if places else place
        message = "This line is neither `key: value` nor part of the text above it."
        hint = "put a colon and a space after the key, or indent the line further"
    else:
        message = "This line doesn't fit with the lines above it."
        hint = (
            "line it up with its neighbours, put a space after each `:` and `-`, "
            "and put quotes round text that holds a colon"
        )
    return error("yaml-syntax", place, message, hint), None


def _hash_in_brackets(lines: list[str], noticed: Place) -> Place | None:
    for number in range(noticed.line, max(noticed.line - 4, 0), -1):
        if cut := _HASH_IN_BRACKETS.search(lines[number - 1][:500]):
            return noticed._replace(line=number, column=cut.end())
    return None


def _open_quote(lines: list[str], before: int) -> tuple[int, int] | None:
    """The nearest value above that opens a quote which no line ends."""
    for number in range(before, 0, -1):
        entry = _ENTRY.fullmatch(lines[number - 1])
        if entry and (quote := entry["value"][0]) in "\"'" and not _QUOTED.match(entry["value"]):
            later = next((line for line in lines[number:] if quote in line), "")
            if later.count(quote) != 1:
                return number, entry.start("value") + 1
    return None


def _misaligned(lines: list[str], index: int) -> tuple[int, str, str, str] | None:
    """A key or a dash that stands just beside the column of those above it."""
    above = (_STRUCTURE.match(line) for line in reversed(lines[max(index - 200, 0) : index + 1]))
    this, *others = (match for match in above if match)
    others = [match for match in others if match[2] or match[3]]
    if not (this[2] or this[3]) or not others or others[0].string.rstrip().endswith(":"):
        return None
    columns, outermost = [], len(lines[index]) + 9
    for other in others:
        if len(other[1]) <= outermost:
            outermost = len(other[1])
            if other[2 if this[2] else 3]:
                columns.append(outermost if this[2] else other.start(3))
    indent = len(this[1])
    column = min(columns, key=lambda each: abs(each - indent), default=indent)
    if not 0 < abs(column - indent) <= 2:
        return None
    spaces = counted(abs(column - indent), "space")
    message = f"This line is indented {spaces} too {'far' if indent > column else 'little'}."
    hint = f"line it up with the {'dashes' if this[2] else 'keys'} above it"
    return indent, message, hint, " " * column + lines[index].lstrip()


def _mistake_in(line: str) -> tuple[int, str, str, str] | None:
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent:
        message = "This line is indented with a tab, which YAML doesn't allow."
        return indent.index("\t"), message, "indent with spaces", line.replace("\t", "  ")
    if line.startswith("```"):
        return 0, "This line is Markdown, and no part of the YAML.", "delete it", " "
    entry = _ENTRY.fullmatch(line)
    if not entry or not entry["lead"].strip():
        return None
    value, column = entry["value"], entry.start("value")
    repair = entry["lead"] + json.dumps(value, ensure_ascii=False)
    if quoted := _QUOTED.match(value):
        if value[0] == '"' and _BAD_ESCAPE.search(quoted[1]):
            repair = entry["lead"] + json.dumps(value[1:-1], ensure_ascii=False)
            return column, *_BACKSLASH, repair
        if quoted["rest"].strip()[:1] in ("", "#", ":", ","):
            return None
        other = "single" if value[0] == '"' else "double"
        message = "The text goes on after its closing quote."
        return column, message, f"put {other} quotes round the whole text", repair
    start = "**" if value.startswith("**") else value[0]
    bracket_then_text = re.fullmatch(r"\[[^][]*\]\s*[^\s#,].*|\{[^{}]*\}\s*[^\s#,].*", value)
    if start in ("**", "@", "`", "%", ",") or bracket_then_text or re.match(r"[*>|].*\s\S", value):
        message = f"YAML gives a meaning of its own to `{start}` at the start of a text."
        return column, message, f"put quotes round text that starts with `{start}`", repair
    colon = re.search(r":(\s|$)", value)
    if colon and start not in "[{\"'" and entry["lead"].rstrip().endswith(":"):
        message = "YAML takes this colon as the end of a key."
        return column + colon.start(), message, "put quotes round text that holds a colon", repair
    return None


def eaten_backslash(source: str, place: Place) -> Finding | None:
    r"""In double quotes, `\times` is a tab and `imes`."""
    formulas = (run.text for run in parse(source.replace("\\\\", "")) if run.maths)
    if any(re.search(r"\\(?![uU][0-9A-Fa-f]{4})[A-Za-z]", latex) for latex in formulas):
        return error("yaml-syntax", place, *_BACKSLASH)
    return None


def cut_at_hash(text: str, lines: list[str], end: Place) -> Iterator[Finding]:
    """A warning where what YAML takes as a comment looks like more of the text."""
    rest = lines[0][end.column - 1 :].rstrip()
    if text and not rest and re.match(r" {3,}#\d", lines[-1]):
        rest, end = lines[-1].rstrip(), Place(end.file, end.line + 1)
    cut = _SENTENCE_GOES_ON.match(rest) if text else re.match(r" *#[^\s#]", rest)
    if cut and not re.fullmatch(r"\d+|true|false|[A-J]", text):
        place = end._replace(column=end.column + rest.index("#"))
        message = f"YAML takes `#` as the start of a comment, so `{shortened(rest)}` is left out."
        hint = "put quotes round the whole text; before a real comment, put two spaces"
        yield warning("text-cut", place, message, hint)


def cut_at_comma(items: list[Node], lines: list[str]) -> Iterator[Finding]:
    """A warning where `[1,000, 2,000]` or `[Yes, it does, No]` has made more items than meant."""
    tight, spaced = [], False
    for first, second in pairwise(items):
        before = lines[second.place.line - 1][: second.place.column - 1]
        opening = str(first.value)[:1].isupper() and not before.rstrip(", ").endswith(("'", '"'))
        if opening and before.endswith(", ") and _CLAUSE.match(str(second.value)):
            yield _cut(second.place._replace(column=second.place.column - 2), "text")
        digits = isinstance(first.value, str) and str(second.value)[:1].isdigit()
        if digits and re.search(r"\d,$", before[-2:]):
            tight.append(second)
        else:
            spaced = True
    if tight and spaced:
        yield _cut(tight[0].place._replace(column=tight[0].place.column - 1), "number")


def _cut(comma: Place, what: str) -> Finding:
    message = f"In square brackets a comma ends an item, so this {what} is cut in two."
    return warning("text-cut", comma, message, "put quotes round an item that holds a comma")


def folded_table(text: str, lines: list[str], place: Place) -> list[Finding]:
    """A table whose rows were typed on these lines, and which YAML joined into `text`."""
    if not re.search(r"[|\t]", text) or without_tables(text)[1]:
        return []
    if not without_tables("\n".join(line.strip(" ") for line in lines))[1]:
        return []
    message = "YAML joins these lines into one, so their table would print as a sentence."
    hint = "write `|` alone after the colon, and start the text on the next line, without quotes"
    return [warning("text-cut", place, message, hint)]
