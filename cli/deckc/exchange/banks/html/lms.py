"""Text in one of Moodle's formats (html, markdown, plain or automatic), as Moodle shows it."""

import re

from deckc.exchange.banks.html import tags
from deckc.exchange.banks.html.page import from_html
from deckc.exchange.banks.html.tree import decoded
from deckc.exchange.banks.rich import MATHS, Rich, from_plain, from_stretches
from deckc.reading.looks import Look

_SIGNS_OF_HTML = re.compile(
    r"</(?:p|div|span|b|i|u|em|strong|su[bp]|li|td|a|font)>|<[bh]r\s*/?>|<img\s|<input\s", re.I
)
_REFERENCE = re.compile(r"&(?:[A-Za-z][A-Za-z\d]{1,30}|#\d{1,7}|#[xX][\dA-Fa-f]{1,6});")
# The two ways to mark one text in several languages.
_VERSIONS = (
    re.compile(
        r"\{mlang\s+(?P<language>[\w, -]+)\}(?P<text>(?:(?!\{mlang).)*+)\{mlang\s*\}", re.I | re.S
    ),
    re.compile(
        r"""<(span|lang)(?=[^<>]*\slang=["']?(?P<language>[\w-]+))(?:(?<=lang)|(?=[^<>]*multilang))
            [^<>]*>(?P<text>(?:(?!</?\1).|<\1[^<>]*>(?:(?!</?\1).)*+</\1>)*+)</\1>""",
        re.I | re.S | re.X,
    ),
)
_WIRIS = re.compile("«math[^«]*(?:«(?!/?math)[^«]*)*+«/math»")


def from_lms(text: str, text_format: str = "") -> Rich:
    """The automatic format is plain text that may hold HTML."""
    if text_format in ("plain", "plain_text"):
        return from_plain(text)
    # The WIRIS editor stores MathML with other signs in place of `<`, `>`, `"` and `&`.
    source = _WIRIS.sub(lambda match: match[0].translate(str.maketrans("«»¨§", '<>"&')), text)
    chosen = _in_one_language(source) if "lang" in source else source
    if text_format == "markdown":
        rich = from_html(_markdown_as_html(chosen))
    elif text_format == "html" or _holds_html(chosen):
        rich = from_html(chosen, keep_lines=text_format != "html")
    else:
        rich = from_stretches([(_REFERENCE.sub(lambda match: decoded(match[0]), chosen), Look())])
    if chosen != source:
        return rich._replace(doubts=(*rich.doubts, "the same text in other languages"))
    return rich


def _holds_html(text: str) -> bool:
    if "<" not in text:
        return False
    opened, closed = (set(re.findall(rf"<{end}([a-z][\w-]*)", text.lower())) for end in ("", "/"))
    return bool(_SIGNS_OF_HTML.search(text) or opened & closed & tags.KNOWN)


def _in_one_language(text: str) -> str:
    """Keep the English version, as an imported deck is English; or else the first."""
    for pattern in _VERSIONS:
        languages = [match["language"] for match in pattern.finditer(text)]
        if languages:
            english = (name for name in languages if re.search(r"\ben(?![a-z])", name, re.I))
            kept = next(english, "other" if "other" in languages else languages[0])
            return pattern.sub(lambda match: match["text"] * (match["language"] == kept), text)  # noqa: B023
    return text


def _markdown_as_html(text: str) -> str:
    from markdown_it import MarkdownIt

    def shielded(match: re.Match[str]) -> str:
        return "".join(c if c.isalnum() else f"&#{ord(c)};" for c in decoded(match[0]))

    # Formulas, blanks and the stars of `2*3*4` are no Markdown.
    text = re.sub(rf"{MATHS.pattern}|_{{4,}}|(?<=[^\W_])\*(?=[^\W_])", shielded, text)
    html: str = MarkdownIt("commonmark", {"breaks": True}).enable("table").render(text)
    return html
