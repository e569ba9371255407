"""Converting plain text, styled runs and Markdown to deckc's markup, with their pictures."""

import base64
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from deckc.markup import Run, compose, escape, parse
from deckc.reading.text import tidy

BLANK = "_____"
_LATEX = r"((?:[^\\$]|\\[^][()])++)"
MATHS = re.compile(rf"\\\({_LATEX}\\\)|\\\[{_LATEX}\\\]|\$\${_LATEX}\$\$(?!\d)")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ufffe\uffff]")
_MARKDOWN_PICTURE = re.compile(r"!\[[^][\n]*\]\(([^()\s]+)[^()\n]*\)")


class Picture(NamedTuple):
    name: str
    """Its path or address, as the source gives it."""
    data: bytes | None = None
    """Its content, where the source holds that too."""

    def path(self) -> str | None:
        """The file that an LMS means by its name; None for a web address."""
        if re.match(r"(?:[a-z]+:)?//|data:", self.name, re.I):
            return None
        name = unquote(self.name.split("?")[0]).replace("\\", "/")
        return re.sub(r"^(?:@@PLUGINFILE@@|\$IMS[\w-]+\$|\.(?=/))/*", "", name)


class Rich(NamedTuple):
    text: str = ""
    pictures: tuple[Picture, ...] = ()
    unprintable: str = ""
    """Something in it that no card can show, such as `a video`."""


def joined(parts: Iterable[Rich], separator: str = "\n") -> Rich:
    parts = list(dict.fromkeys(parts))
    return Rich(
        separator.join(part.text for part in parts if part.text),
        tuple(dict.fromkeys(picture for part in parts for picture in part.pictures)),
        next((part.unprintable for part in parts if part.unprintable), ""),
    )


def from_plain(text: str) -> Rich:
    """Escape the text, so that nothing in it is taken for markup."""
    return Rich(escape(_spaced(text)))


def from_runs(runs: Iterable[Run]) -> str:
    """Write runs as markup. LaTeX between the delimiters that an LMS uses becomes maths."""
    return _spaced(compose(piece for run in runs for piece in _with_maths(run)))


def from_markdown(text: str) -> Rich:
    pictures = tuple(Picture(name) for name in _MARKDOWN_PICTURE.findall(text))
    runs: list[Run] = []
    for piece in _with_maths(Run(_MARKDOWN_PICTURE.sub("", text))):
        if piece.maths:
            runs.append(piece)
            continue
        marked = re.sub(r"(?<![\w\\])(__?)([^\s_](?:[^_\n]*[^\s_])?)\1(?!\w)", _starred, piece.text)
        marked = re.sub(r"\[([^][\n]+)\]\([^()\s]+\)|`([^`\n]+)`", _bare, marked)
        marked = re.sub(r"\\([_#`\[\]()<>.!+-])", r"\1", marked)
        runs += parse(re.sub(r"(?<!\\)[~^$]", r"\\\g<0>", marked))
    return Rich(_spaced(compose(runs)), pictures)


def _starred(match: re.Match[str]) -> str:
    stars = "*" * len(match[1])
    return stars + match[2] + stars


def _bare(match: re.Match[str]) -> str:
    return match[1] or match[2].replace("*", "\\*")


def _with_maths(run: Run) -> Iterator[Run]:
    position = 0
    for match in () if run.maths else MATHS.finditer(run.text):
        yield run._replace(text=run.text[position : match.start()])
        yield Run(match[1] or match[2] or match[3], maths=True)
        position = match.end()
    yield run._replace(text=run.text[position:])


def _spaced(text: str) -> str:
    """Remove empty lines, runs of spaces and invisible characters."""
    # Editors leave no-break spaces between words by accident; beside a number they are meant.
    text = re.sub(r"(?<!\d)\xa0(?=[^\W\d])", " ", text)
    lines = (re.sub(r"\s{2,}|\t", " ", line).strip() for line in text.splitlines())
    return tidy(_INVISIBLE.sub("", "\n".join(filter(None, lines))))


def from_base64(text: str | None) -> bytes | None:
    try:
        return base64.b64decode(f"{text or ''}==") or None
    except ValueError:
        return None
