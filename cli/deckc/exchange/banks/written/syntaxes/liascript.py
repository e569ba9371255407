"""LiaScript's quizzes, as ordinary Markdown. Each line keeps its number."""

import re

_HEADER = re.compile(r"(?ms)\s*<!--(?:(?!-->).)*?^[ \t]*(?:narrator|import|language): ")
DOUBLE_BOX = re.compile(r"(?m)^[ \t]*(?:[-*+] +)?\[[(\[]([ xX])[)\]]\] +")
_HINT = re.compile(r"(?m)^[ \t]*(?:[-*+] +)?\[\[\?\]\].*")
_FIELD = re.compile(r"(?m)^[ \t]*\[\[([^\[\]|_\n]+)\]\]([^\[\n]{0,60})$")
_MACRO = re.compile(r"(?m)(?:^| )@[A-Za-z][\w.]*(?:\(.*\))?[ \t]*$|^\\vspace\{.*")
# After an empty line, the stars are a rule.
_SOLUTION = re.compile(r"(?ms)(?<=[^\n]\n)[ \t]*\*{3,}[ \t]*$(.{0,5000}?)^[ \t]*\*{3,}[ \t]*$")


def prepared(text: str) -> str:
    """Elsewhere, double brackets are a link to a page of a wiki, and no answer."""
    if not (_HEADER.match(text) or len(DOUBLE_BOX.findall(text)) > 1):
        return text
    parts = re.split(r"(?s)(```.*?```)", _SOLUTION.sub(r"Explanation:\1", text))
    parts[::2] = map(_outside_code, parts[::2])
    return "".join(parts)


def _outside_code(text: str) -> str:
    text = DOUBLE_BOX.sub(r"- [\1] ", _HINT.sub("", _MACRO.sub("", text)))
    return _FIELD.sub(lambda match: f"Answer: {match[1].strip()}{match[2]}", text)
