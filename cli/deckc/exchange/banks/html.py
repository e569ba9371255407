"""The HTML of a question as markup and pictures."""

import re
from html import unescape
from typing import NamedTuple

from deckc import limits
from deckc.exchange.banks.rich import Picture, Rich, from_markdown, from_plain, from_runs
from deckc.markup import Run

_BLOCKS = "p div br hr li ul ol dl dt dd tr table caption pre blockquote center section figure"
_BREAKS = {*_BLOCKS.split(), "figcaption", *(f"h{level}" for level in range(1, 7))}
_EMPTY = {"br", "hr", "img", "col", "meta", "link", "input", "source", "track", "wbr"}
_HIDDEN = {"script", "style", "head", "title", "xml"}
_UNPRINTABLE = {
    "audio": "a sound",
    "video": "a video",
    "math": "a MathML formula",
    "svg": "a drawing that is no picture file",
    **dict.fromkeys(("s", "strike", "del"), "struck-out text"),
    **dict.fromkeys(("iframe", "object", "embed"), "an embedded page or player"),
}
_INLINE = (
    "a abbr b big body cite code colgroup em font html i ins kbd label mark nobr q samp "
    "small span strong sub sup tbody td tfoot th thead tt u var"
)
_KNOWN = {*_BREAKS, *_EMPTY, *_HIDDEN, *_UNPRINTABLE, *_INLINE.split()}
_TOKEN = re.compile(
    r"""<!--.*?(?:-->|\Z)|<[!?][^<>]*>
      | <(/?)([a-z][\w:-]*+)((?:=\s*"[^"]*+"|=\s*'[^']*+'|[^<>])*+)>""",
    re.I | re.S | re.X,
)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""")
_SIGNS_OF_HTML = re.compile(
    r"</(?:p|div|span|b|i|u|em|strong|su[bp]|li|td|a|font)>|<br\s*/?>|<img\s|&(?:nbsp|amp|lt|gt);",
    re.I,
)


def from_lms(text: str, text_format: str = "") -> Rich:
    """Convert text in one of Moodle's formats. The default is plain text that may hold HTML."""
    if text_format in ("plain", "plain_text"):
        return from_plain(text)
    if text_format == "html":
        return from_html(text)
    if _SIGNS_OF_HTML.search(text):
        return from_html(text, keep_lines=True)
    return from_markdown(text) if text_format == "markdown" else Rich(from_runs([Run(text)]))


def from_html(html: str, keep_lines: bool = False) -> Rich:
    page = _Page(keep_lines)
    position = 0
    for token in _TOKEN.finditer(html):
        name = (token[2] or "").lower()
        # In `x<y and y>z` there is no tag. Word's own tags have a colon.
        if name and name not in _KNOWN and ":" not in name and not page.unprintable:
            continue
        page.write(html[position : token.start()])
        position = token.end()
        if token[1]:
            page.close(name)
        elif name:
            found = _ATTRIBUTE.findall(token[3])
            page.open(name, {key.lower(): decoded("".join(value)) for key, *value in found})
    page.write(html[position:])
    return Rich(from_runs(page.runs), tuple(dict.fromkeys(page.pictures)), page.unprintable)


def decoded(text: str) -> str:
    """Replace character references. One with ten digits or more is left as text."""
    return unescape(re.sub(r"&(?=#\d{10})", "&amp;", text))


class _Open(NamedTuple):
    name: str
    style: Run
    hidden: bool = False
    keep_lines: bool = False
    labels: list[str] | None = None
    """The labels of a numbered list's remaining items."""


class _Page:
    def __init__(self, keep_lines: bool) -> None:
        self.runs: list[Run] = []
        self.pictures: list[Picture] = []
        self.unprintable = ""
        self._stack = [_Open("", Run(""), keep_lines=keep_lines)]
        self._cells = 0
        self._bullet = ""

    def write(self, source: str) -> None:
        top, text = self._stack[-1], decoded(source)
        text = text if top.keep_lines else re.sub(r"[ \t\r\n]+", " ", text)
        if text and not top.hidden:
            if text.strip():
                self.runs.append(Run(self._bullet))
                self._bullet = ""
            self.runs.append(top.style._replace(text=text))

    def open(self, name: str, attributes: dict[str, str]) -> None:
        top = self._stack[-1]
        self.unprintable = self.unprintable or _UNPRINTABLE.get(name, "")
        if name in _BREAKS:
            self._break()
        if name == "img":
            self._picture(attributes)
        elif name == "li":
            self._bullet = f"{top.labels.pop(0)}. " if top.labels else "• "
        elif name in ("tr", "td", "th"):
            self._cells = 0 if name == "tr" else self._cells + 1
            self.runs.append(Run(" | " if self._cells > 1 else ""))
        if name in _EMPTY or len(self._stack) > limits.NESTING:
            return
        css = attributes.get("style", "").lower().replace(" ", "")
        self._stack.append(
            _Open(
                name,
                _styled(top.style, name, css),
                top.hidden or name in _HIDDEN or "display:none" in css,
                top.keep_lines or name == "pre",
                _labels(attributes.get("type", ""), css) if name == "ol" else top.labels,
            )
        )

    def close(self, name: str) -> None:
        names = [each.name for each in self._stack]
        if name in names:
            del self._stack[len(names) - 1 - names[::-1].index(name) :]
        if name in _BREAKS:
            self._break()

    def _break(self) -> None:
        # A table's row stays on one line, whatever paragraphs its cells hold.
        in_cell = any(each.name in ("td", "th") for each in self._stack)
        self.runs.append(Run(" " if in_cell else "\n"))

    def _picture(self, attributes: dict[str, str]) -> None:
        # Canvas shows an equation as a picture, and keeps its LaTeX beside it.
        titled = "equation_image" in attributes.get("class", "") and attributes.get("title")
        if latex := attributes.get("data-equation-content") or titled:
            self.runs.append(Run(latex, maths=True))
        elif source := attributes.get("src", "").strip():
            self.pictures.append(Picture(source))


def _styled(style: Run, name: str, css: str) -> Run:
    if name in ("b", "strong") or re.search("font-weight:(?:bold|[6-9]00)", css):
        style = style._replace(bold="font-weight:normal" not in css)
    if name in ("i", "em", "u", "cite", "var") or re.search(":(?:italic|underline)", css):
        style = style._replace(italic=True)
    if name == "sup" or "vertical-align:super" in css:
        return style._replace(script=1)
    return style._replace(script=-1) if name == "sub" or "vertical-align:sub" in css else style


def _labels(kind: str, css: str) -> list[str]:
    """Return a numbered list's labels, which options such as `I and III` refer to."""
    if kind in ("i", "I") or "-roman" in css:
        labels = "I II III IV V VI VII VIII IX X"
    elif kind in ("a", "A") or re.search("-alpha|-latin", css):
        labels = "A B C D E F G H I J"
    else:
        return [str(number) for number in range(1, 100)]
    return (labels.lower() if kind.islower() or "lower-" in css else labels).split()
