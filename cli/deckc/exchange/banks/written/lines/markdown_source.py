"""Markdown that can't be read a line at a time. Each rewriting keeps the lines' numbers."""

import re

from deckc.exchange.banks.written import words

_ESCAPED_LABEL = re.compile(r"(?m)^[> \t*]*(?:\d+\\[.)]|[a-hA-H]\\\)|\\\([bB2]\\\)) ")
_ESCAPED_LIST = re.compile(r"(?m)^[> \t*]*\\\([aA1]\\\) ")
_IN_BRACKETS = re.compile(r"\\\((\w|[ivx]+)\\\)|\\\[([^\\\n]*)\\\]")
_STARTS_ANEW = rf"[> \t]*(?:[-*+] |[#|]|\(?(?:\w|\d+|[ivx]+)\\?[.)]\s|(?i:{words.ANSWER})\W*:)"
_BOLD = re.compile(
    r"\*\*[^*\n]+\*\*|(?<![\w*])\*\*(?=[^\s*])"
    rf"((?:[^*\n]+\n(?![ \t]*\*\*\S|{_STARTS_ANEW})){{1,30}}[^*\n]*)\*\*(?!\w)"
    r"([^*\n]*$)?",
    re.M,
)
_NOTE = re.compile(r"\[\^([\w-]+)\]:[ \t]*")
_REFERENCE = re.compile(r" ?\[\^([\w-]+)\]")
_GIVES_A_KEY = re.compile(rf"(?i)\W*(?:{words.ANSWER}\W*:|\(?[a-h](?:\)|\W*$)|(?:true|false)\b)")
_NUMBER = re.compile(rf"(?i)[#>* ]{{0,7}}(?:{words.QUESTION} ?)?(\d{{1,3}})(?:\\?[.):]|\W*$)")


def without_escapes(text: str) -> str:
    r"""Exported from a word processor, `\(a\)` and `\[2 marks\]` are brackets, and no formulas."""
    if len(_ESCAPED_LABEL.findall(text)) + bool(_ESCAPED_LIST.search(text)) < 2:
        return text
    return _IN_BRACKETS.sub(lambda match: match[0].replace("\\", ""), text)


def with_bold_closed(text: str) -> str:
    """Bold that runs over several lines joins them, or starts again after each hard break."""

    def closed(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        if match[2] is None or re.search(r"(?:  |\\)\n", match[1]):
            return re.sub(r"(?m)^([> \t]*+)(.*\S)", r"\1**\2**", match[1]) + (match[2] or "")
        # An empty, indented tag keeps a line's place, and ends no paragraph or list.
        return re.sub(r"\n[> \t]*", " ", match[0]) + "\n\t\t\t<b></b>" * match[0].count("\n")

    return _BOLD.sub(closed, text)


def with_footnotes_as_key(text: str) -> str:
    """Footnotes at the end may answer the questions that refer to them. Others give sources."""
    rows = text.split("\n")
    notes = {n: match for n, row in enumerate(rows) if (match := _NOTE.match(row))}
    if not notes:
        return text
    start = min(notes)
    numbers, number = {}, ""
    for row in rows[:start]:
        number = label[1] if (label := _NUMBER.match(row)) and row[:2] != "  " else number
        for name in _REFERENCE.findall(row):
            # On an option, a footnote is about that option only.
            if not re.match(r"\s*(?:[-*] |\(?[a-hA-H][.)] )", row):
                numbers[name] = number
    above = next((row for row in reversed(rows[:start]) if re.search(r"\w", row)), "")
    is_headed = bool(re.fullmatch(rf"(?i)\W*{words.KEY_HEADING}\W*", above))
    keys = sum(bool(_GIVES_A_KEY.match(rows[n], match.end())) for n, match in notes.items())
    if not all(numbers.get(match[1]) for match in notes.values()):
        return text
    if not is_headed and keys * 2 <= len(notes):
        return text
    rows[:start] = (_REFERENCE.sub("", row) for row in rows[:start])
    for index, match in notes.items():
        rows[index] = f"{numbers[match[1]]}. {rows[index][match.end() :]}"
    rows[start] = rows[start] if is_headed else f"Answer key<br>{rows[start]}"
    return "\n".join(rows)
