"""A Word document's paragraphs and tables, with its tracked changes accepted."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from xml.etree.ElementTree import Element

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels.tokens import asks, tokenise
from deckc.exchange.banks.written.lines.markdown import is_markdown
from deckc.exchange.banks.written.lines.plain_text import markdown_line
from deckc.exchange.banks.written.text import OBJECT, Grid, Line, Style, Text
from deckc.exchange.banks.written.word.appearance import (
    shown_in,
    with_blanks,
    with_formulas_apart,
    with_label,
)
from deckc.exchange.banks.written.word.drawings import (
    decoration_kind,
    drawing_text,
    icon_kind,
    is_banner,
)
from deckc.exchange.banks.written.word.equations import field_latex, latex
from deckc.exchange.banks.written.word.numbering import Numbering
from deckc.exchange.banks.written.word.parts import Parts, value, whole_number
from deckc.exchange.banks.written.word.styles import (
    Settings,
    Styles,
    font_of,
    hue,
    is_code,
    is_on,
    look_of,
)

_KEY_TITLE = re.compile(rf"(?i)\W*{words.KEY_HEADING}\W*")
_LATER_OPTION = re.compile(r"\s\(?[b-hB-H][.)]")
_UNSEEN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "sdtEndPr", "Fallback", "rt"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read_document(parts: Parts) -> list[Line | Grid]:
    body = parts.xml(parts.main)
    return list(_Reader(parts, body).blocks(body.iterfind("body/*")))


class _Reader:
    def __init__(self, parts: Parts, body: Element) -> None:
        self._parts = parts
        self._styles = Styles(parts.xml("word/styles.xml"))
        self._numbering = Numbering(parts.xml("word/numbering.xml"))
        paragraphs = ("".join(t.text or "" for t in p.iter("t")) for p in body.iter("p"))
        self._markdown = is_markdown("\n".join(paragraphs))  # Pasted from a chat, marks and all.
        self._decorations = Counter(filter(None, map(decoration_kind, body.iter("drawing"))))
        icons = Counter(filter(None, map(icon_kind, body.iter("drawing"))))
        self._icons = {kind for kind, count in icons.items() if count > 2}
        filled = [(p, _list_of(p)) for p in body.iter("p") if _typed(p)]
        self._apart = {p for (p, own), (_, below) in pairwise(filled) if own != below}
        self._count = 0
        self._empty_lines = 0
        self._has_numbers = self._in_key = False
        self._field = ""
        self._carried = Text()
        self._boxes: list[Element] = []

    def blocks(self, elements: Iterable[Element], fill: str = "") -> Iterator[Line | Grid]:
        for element in elements:
            if element.tag == "p":
                yield from self._paragraph(element, fill)
                boxes, self._boxes = self._boxes, []
                for box in boxes:
                    yield from self.blocks(box)
            elif element.tag == "tbl":
                yield self._table(element)
            elif element.tag not in _UNSEEN:
                yield from self.blocks(element, fill)

    def _table(self, table: Element) -> Grid:
        grid = Grid(self._count + 1, [])
        for row in _within(table, "tr"):
            if row.find("trPr/del") is not None:
                continue
            grid.rows.append([])
            cells = list(_within(row, "tc"))
            for cell in cells:
                shading = cell.find("tcPr/shd")
                self._empty_lines = 0
                blocks = self.blocks(cell, "" if shading is None else hue(shading.get("fill", "")))
                grid.rows[-1].append(list(blocks) or self._button(cell))
                if cell is cells[0] and len(cells) == 2 and self._is_bullet(*cells):
                    grid.rows[-1][0] = [Line(self._count, Text("☐"))] if _typed(cells[1]) else []
                grid.rows[-1] += [[]] * min(whole_number(value(cell, "tcPr/gridSpan"), 1) - 1, 20)
        self._empty_lines = 0
        return grid

    def _button(self, cell: Element) -> list[Line | Grid]:
        """In a quiz that is pasted from a web page, each option's row starts with a button."""
        is_button = len(cell.findall(".//control")) == 1
        return [Line(self._count, Text("☐"))] if is_button else []

    def _is_bullet(self, cell: Element, beside: Element) -> bool:
        """Whether the cell holds only an icon, before an option that has no letter."""
        icons = [icon_kind(drawing) in self._icons for drawing in cell.iter("drawing")]
        is_unlabelled = tokenise(Line(0, Text(_typed(beside)))).kind == "text"
        return icons == [True] and not _typed(cell) and is_unlabelled

    def _without_icon(self, paragraph: Element, text: Text) -> Text:
        """An icon before a question is an ornament. Before an option, it may mark the key."""
        first = paragraph.find(".//drawing")
        if first is None or icon_kind(first) not in self._icons or not text.strip()[:1].pictures:
            return text
        rest = text.strip()[1:].strip()
        token = tokenise(Line(0, rest))
        is_asked = token.kind == "text" and asks(token) and rest.chars[0].isupper()
        return rest if is_asked or token.kind in ("number", "question") else text

    def _paragraph(self, paragraph: Element, fill: str) -> Iterator[Line]:
        self._count += 1
        style_id = value(paragraph, "pPr/pStyle")
        own = {each.tag: each for each in paragraph.iterfind("pPr/*")}
        settings = self._styles.settings(style_id, "pPr") | own
        fill = hue(settings["shd"].get("fill", "")) or fill if "shd" in settings else fill
        looks = self._styles.settings(style_id, "rPr")
        text = with_blanks(Text.join([self._carried, *self._runs(paragraph, looks, fill)]))
        text = self._without_icon(paragraph, with_formulas_apart(text))
        # With its mark deleted, a paragraph runs on into the next.
        joins_next = any(paragraph.find(f"pPr/rPr/{t}") is not None for t in ("del", "moveFrom"))
        self._carried = text if joins_next else Text()
        if joins_next:
            return
        label, word_list = self._label(paragraph, style_id)
        self._has_numbers |= (label or text.chars)[:1].isdigit()
        self._in_key |= self._has_numbers and bool(_KEY_TITLE.fullmatch(text.chars))
        # A label has the look of its paragraph's mark, where other looks than this are often stray.
        mark = Style(
            highlight=look_of(self._styles.of_run(paragraph.find("pPr/rPr"), {})).highlight
        )
        if _LATER_OPTION.search(text.chars) and text.strip()[-1:].share(lambda s: s.highlight):
            mark = Style()  # It was highlighted along with the last option on its line.
        level = self._styles.heading_level(style_id)
        line = Line(self._count, Text(), heading=level, indent=_depth(word_list) * 4)
        if (
            not label
            and style_id == "SourceCode"
            and any(map(is_code, paragraph.iterfind("r/rPr")))
        ):
            line = line._replace(verbatim=True)
        if label and not text.strip():
            text = Text()  # An empty item keeps its place, or later letters would seem to slip.
            if label != "•":
                yield line._replace(text=Text(label), word_list=word_list)
        for part in text.split_lines():
            if not part.strip():
                self._empty_lines += 1
                continue
            line = line._replace(gap=self._empty_lines > 0, after_room=self._empty_lines > 1)
            for each in self._lines(line, part.strip()):
                shown, is_apart = Text.of(label, mark), paragraph in self._apart
                yield with_label(each, shown, word_list, is_apart, self._in_key) if label else each
                label = ""
            self._empty_lines = 0

    def _lines(self, line: Line, text: Text) -> Iterator[Line]:
        may_be_markdown = self._markdown and not line.verbatim and OBJECT not in text.chars
        if may_be_markdown and re.search(r"\*\*|^#+ |`", text.chars):
            return markdown_line(line, text.chars)
        return iter([line._replace(text=text)])

    def _label(self, paragraph: Element, style_id: str) -> tuple[str, str]:
        inherited = self._styles.settings(style_id, "pPr").get("numPr")
        list_id = value(paragraph, "pPr/numPr/numId") or value(inherited, "numId")
        depth = whole_number(value(paragraph, "pPr/numPr/ilvl") or value(inherited, "ilvl"))
        label = self._numbering.next_label(list_id, depth)
        return label, f"{list_id}.{depth}" if label else ""

    def _runs(self, parent: Element, looks: Settings, fill: str) -> Iterator[Text]:
        for child in parent:
            if child.tag == "r":
                settings = self._styles.of_run(child.find("rPr"), looks)
                style = look_of(
                    settings, "position" in settings and self._is_small(settings, parent, looks)
                )
                style = style._replace(highlight=style.highlight or fill)
                if parent.tag == "hyperlink" or value(child, "rPr/rStyle") == "Hyperlink":
                    style = style._replace(underline=False, colour="")  # A link is no answer.
                if not is_on(settings, "vanish") or _is_hidden_key(parent):
                    yield from self._run(child, style, font_of(settings))
            elif child.tag == "oMath":
                first = next((r for r in child.iter("rPr") if r.find("sty") is None), None)
                style = look_of(self._styles.of_run(first, {}))._replace(italic=False, script=0)
                yield _formula(latex(child), style)
            elif child.tag not in _UNSEEN:
                yield from self._runs(child, looks, fill)

    def _is_small(self, settings: Settings, paragraph: Element, looks: Settings) -> bool:
        runs = (self._styles.of_run(r.find("rPr"), looks) for r in islice(paragraph.iter("r"), 50))
        return self._styles.size(settings) < max(map(self._styles.size, runs), default=0) * 0.85

    def _run(self, run: Element, style: Style, font: str) -> Iterator[Text]:
        for child in run:
            if child.tag == "t":
                yield shown_in((child.text or "").replace("\n", " "), font, style)
            elif child.tag == "sym" and re.fullmatch(r"[0-9A-Fa-f]{2,4}", child.get("char", "")):
                yield shown_in(chr(int(child.get("char", ""), 16)), child.get("font", ""), style)
            elif child.tag in _CHARACTERS:
                yield Text.of(_CHARACTERS[child.tag], style._replace(lost=""))
            elif child.tag in ("drawing", "pict", "object"):
                yield self._drawing(child)
            elif child.tag == "fldChar" and (box := child.find("ffData/checkBox")) is not None:
                settings = {each.tag: each for each in box}
                ticked = is_on(settings, "checked" if "checked" in settings else "default")
                yield Text("☒ " if ticked else "☐ ")
            elif child.tag == "instrText":
                self._field += child.text or ""
            elif child.tag == "fldChar":
                code, self._field = self._field, ""
                if re.match(r"\s*(?i:eq) ", code):
                    yield _formula(field_latex(code), style)
            elif child.tag in ("AlternateContent", "Choice", "ruby", "rubyBase", "r"):
                yield from self._run(child, style, font)

    def _drawing(self, drawing: Element) -> Text:
        """A lone text box that holds a sentence or an answer is read as text; a label is not."""
        if self._decorations[decoration_kind(drawing)] > 2 or is_banner(drawing):
            return Text()
        boxes = list(drawing.iter("txbxContent"))
        if len(boxes) == 1 and drawing.find(".//blip") is None:
            typed = " ".join("".join(t.text or "" for t in p.iter("t")) for p in boxes[0])
            token = tokenise(Line(0, Text(typed.strip())))
            if token.kind == "clutter" or re.fullmatch(r"[\s_.…]*(?:/\s?\d+|\[\d\])?\s*", typed):
                return Text()  # Room for a name, an answer or marks
            is_list = token.kind in ("letter", "question") and token.rest and len(boxes[0]) > 1
            if len(typed.split()) > 5 or token.kind == "answer" or is_list:
                self._boxes += boxes
                return Text()
        return drawing_text(drawing, self._parts)


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Children with this tag, also inside content controls."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag in ("sdt", "sdtContent", "customXml"):
            yield from _within(child, tag)


def _formula(formula: str | None, style: Style) -> Text:
    if formula is None:
        return Text.of(OBJECT, Style(lost="an equation"))
    return Text.of(OBJECT, style._replace(latex=formula)) if formula else Text()


def _list_of(paragraph: Element) -> tuple[str, str]:
    return value(paragraph, "pPr/numPr/numId"), value(paragraph, "pPr/numPr/ilvl")


def _depth(word_list: str) -> int:
    return whole_number(word_list.rpartition(".")[2])


def _is_hidden_key(paragraph: Element) -> bool:
    """A teacher's copy may hold its answer lines as hidden text."""
    return tokenise(Line(0, Text(_typed(paragraph)))).kind in ("answer", "explanation")


def _typed(element: Element) -> str:
    return "".join(each.text or "" for each in element.iter("t")).strip()
