"""Lists, check boxes and code fences in Markdown that hold options, rewritten with typed labels."""

import re
from itertools import count

from deckc.exchange.banks.written import words

_CODE_OR_TAG = re.compile(r"(?is)(`+).*?\1|<(/?)(ol|ul|li|input)\b([^<>]*)>(\s*(?:<p>)?)")
_FENCE = re.compile(r"(?m)^([ \t]*```+)(.*)\n((?:(?![ \t]*```).*\n)*)[ \t]*```+[ \t]*$")
_OPTIONS = re.compile(r"(?m)^[ \t*]*\(?[Aa][.)] .*\n+[ \t*]*\(?[Bb][.)] ")
_ANSWER = re.compile(rf"(?i)\s*{words.ANSWER}:\s*[a-h]\b")
_PROSE = ("", "text", "txt", "plain", "plaintext", "markdown", "md", "aiken")


def with_typed_labels(text: str) -> str:
    """Each line keeps its number."""
    lists: list[tuple[str, count[int]]] = []

    def labelled(tag: re.Match[str]) -> str:
        name, attributes = (tag[3] or "").lower(), tag[4]
        if name == "input" and re.search("radio|checkbox", attributes):
            return ("[x] " if "checked" in attributes else "[ ] ") + tag[5]
        if name in ("ol", "ul") and tag[2]:
            del lists[-1:]
        elif name in ("ol", "ul"):
            is_lettered = lists or re.search(r"(?i)type=\W?a|alpha", attributes)
            start = re.search(r"start=\W?(\d{1,4})", attributes)
            kind = "-" if name == "ul" else "a" if is_lettered else "1"
            lists.append((kind, count(int(start[1]) if start else 1)))
        elif name == "li" and lists and not tag[2]:
            kind, number = lists[-1][0], next(lists[-1][1])
            label = {"-": "-", "1": f"{number}.", "a": f"{chr(97 + (number - 1) % 26)})"}[kind]
            return f"<li>{tag[5]}{label} "
        return tag[0]

    return _CODE_OR_TAG.sub(labelled, _FENCE.sub(_unfenced, text))


def _unfenced(fence: re.Match[str]) -> str:
    """Authors fence options, or a whole test, only to keep their line breaks."""
    is_test = _OPTIONS.search(fence[3]) or _ANSWER.match(fence[3])
    return f"\n{fence[3]}" if is_test and fence[2].strip().lower() in _PROSE else fence[0]
