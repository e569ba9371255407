"""Lists, boxes, buttons and code fences in Markdown that hold options, with typed labels."""

import re
from collections import Counter
from itertools import count

from deckc.exchange.banks.written import words

_CODE_OR_TAG = re.compile(r"(?is)(`+).*?\1|<(/?)(ol|ul|li|input)\b([^<>]*)>(\s*(?:<p>)?)")
_BUTTON = re.compile(r"<button( [^<>\n]*)>((?:(?!</?button).)*)</button>")
_CODE_OR_BUTTONS = re.compile(
    rf"(?m)(`+)(?s:.*?)\1|(?:^[ \t]*{_BUTTON.pattern}(?:<br ?/?>)? *$\n*)+"
)
# A script's arguments are no key: only the script says what they mean.
_IS_KEY = re.compile(
    r"""(?i)\s(?:checked|data-(?:is-?)?correct)(?:=["']?(?:true|1|yes|checked|["'])["']?)?"""
    r"""(?=[\s/]|$)(?=[^"]*(?:"[^"]*"[^"]*)*$)"""
)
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
            return _box(attributes) + tag[5]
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
            return f"<li>{tag[5]}{label} " + "✓ " * bool(_IS_KEY.search(attributes))
        return tag[0]

    text = _CODE_OR_BUTTONS.sub(_as_options, _FENCE.sub(_unfenced, text))
    return _CODE_OR_TAG.sub(labelled, text)


def _box(attributes: str) -> str:
    return "[x] " if _IS_KEY.search(attributes) else "[ ] "


def _as_options(buttons: re.Match[str]) -> str:
    """Buttons of one kind are options. One that stands alone checks or restarts the quiz."""
    if buttons[1]:
        return buttons[0]
    kinds = Counter(_kind_of(button[1]) for button in _BUTTON.finditer(buttons[0]))
    return _BUTTON.sub(lambda m: (_box(m[1]) + m[2]) * (kinds[_kind_of(m[1])] > 1), buttons[0])


def _kind_of(attributes: str) -> tuple[str, ...]:
    """A button's first class, and the function that it calls."""
    return tuple(re.findall(r"""(?:class|onclick)=["']([\w-]+)""", attributes))


def _unfenced(fence: re.Match[str]) -> str:
    """Authors fence options, or a whole test, only to keep their line breaks."""
    is_test = _OPTIONS.search(fence[3]) or _ANSWER.match(fence[3])
    return f"\n{fence[3]}" if is_test and fence[2].strip().lower() in _PROSE else fence[0]
