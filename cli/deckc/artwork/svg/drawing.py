"""Drawing an SVG: rewriting it as what resvg knows, and reporting whatever would be lost."""

import base64
import io
import re
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

import resvg_py
from defusedxml import ElementTree

from deckc.artwork import pixels
from deckc.artwork.picture_faults import SAVE_AGAIN, BadPicture, PictureWarning
from deckc.artwork.svg.label_text import Look, NotPlainText
from deckc.artwork.svg.labels import has_place, place_like, set_label
from deckc.artwork.svg.styles import as_rgb, cascade
from deckc.artwork.svg.understood import SVG, UNDRAWN_ELEMENTS, not_understood
from deckc.artwork.svg.word_size import word_sizes
from deckc.findings import shortened
from deckc.symbol_fonts import in_font
from deckc.typeset.fonts import Font

_SIDE = 1500
_DEEPEST_EMBEDDING = 3
_GENERIC_FONTS = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_GEOMETRY = ("x", "y", "cx", "cy", "r", "rx", "ry", "width", "height")
_TEXTS = ("text", "tspan", "textPath", "a")
# Illustrator abbreviates its namespaces as entities.
_NAMESPACE_ENTITY = re.compile(rb'<!ENTITY\s+(ns_\w+)\s+"(http://[\w./-]{1,80})"\s*>')
# These fonts draw other signs than the letters that the text holds.
_SIGN_FONTS = re.compile(
    r"cm(?:mi|sy|ex)\d+|ms[ab]m\d+|font ?awesome.*|material (?:icons|symbols).*"
)
_OUTLINES = "turn its text into paths, or save it as PNG"


def svg_to_png(
    data: bytes,
    fonts: tuple[str, ...],
    warnings: list[PictureWarning],
    sizes: list[float] | None = None,
) -> bytes:
    """Adds to `sizes` the size of each text, as a share of the picture's width."""
    unknown: set[str] = set()
    try:
        rewriter = _Rewriter(data, fonts, unknown, 0)
        png = resvg_py.svg_to_bytes(
            svg_string=rewriter.rewritten(),
            width=_SIDE,
            height=_SIDE,
            dpi=96,
            skip_system_fonts=True,
            font_files=list(fonts),
            **{f"{name}_family": "Noto Sans" for name in _GENERIC_FONTS},  # type: ignore[arg-type]
        )
        if sizes is not None:
            sizes += word_sizes(rewriter.root)
    except (ValueError, RecursionError) as problem:
        raise BadPicture("is an SVG that can't be drawn", SAVE_AGAIN) from problem
    if unknown:
        reason = f"uses {', '.join(sorted(unknown)[:4])}, which deckc doesn't draw"
        hint = "look at it in `deckc preview`; if a part is wrong, save it as PNG"
        warnings.append(PictureWarning("svg-unsupported", reason, hint))
    return bytes(png)


def _parsed(data: bytes) -> Element:
    for name, address in _NAMESPACE_ENTITY.findall(data)[:20]:
        data = data.replace(b'="&' + name + b';"', b'="' + address + b'"')
    try:
        root: Element = ElementTree.fromstring(_NAMESPACE_ENTITY.sub(b"", data))
    except (ElementTree.ParseError, ValueError, LookupError) as problem:
        raise BadPicture("is broken XML, or declares entities", SAVE_AGAIN) from problem
    if root.tag == "svg":  # The namespace is often left out of one that is typed by hand.
        for element in root.iter():
            element.tag = element.tag if "}" in element.tag else SVG + element.tag
    return root


class _Rewriter:
    def __init__(self, data: bytes, fonts: tuple[str, ...], unknown: set[str], depth: int) -> None:
        self.root, self.fonts, self.unknown, self.depth = _parsed(data), fonts, unknown, depth
        self.styles = cascade(self.root, unknown)
        self.letters: set[str] = set()
        if re.search(rb"<\?xml-stylesheet(?![^>]*font)", data[:2000]):
            unknown.add("a style sheet from another file")

    def rewritten(self) -> str:
        style = self.styles[self.root]
        if colour := as_rgb(style.pop("background", "")):
            style.setdefault("background-color", colour)
        self._element(self.root, Look())
        lacking = self.letters - set("\n\t\u200b\ufe0f\ufeff")
        for path in self.fonts:
            lacking = lacking and lacking - Font(Path(path), False, False).characters
        if lacking:
            raise BadPicture(f"uses `{min(lacking)}`, which no font has", _OUTLINES)
        return tostring(self.root, encoding="unicode")

    def _element(self, element: Element, outer: Look) -> None:
        tag = element.tag.removeprefix(SVG)
        if element in self.styles:
            self.unknown.update(not_understood(tag, self.styles[element]))
            look = outer.within(self.styles[element])
            self._write_style(element)
        else:
            look = outer._replace(family=element.get("font-family", ""))
        if tag != "a":
            self._check_links(element)
        if tag == "switch":
            element[:] = self._choices(element, look)
        for index, child in enumerate(element):
            name = child.tag.removeprefix(SVG)
            hidden = self.styles.get(child, {}).get("display") == "none"
            if "}" in name or name in UNDRAWN_ELEMENTS or name == "style":
                # It is emptied and not removed, as the text that follows it is its tail.
                child.text, child.attrib, child[:] = None, {}, []
            elif hidden and name not in ("defs", "svg"):
                self._write_styles_only(child)
            elif name in ("foreignObject", "flowRoot"):
                element[index] = self._label(child, look)
                self._element(element[index], look)
            else:
                self._element(child, look)
        if tag in _TEXTS:
            element.text = self._text(element.text, look)
            for child in element:
                child.tail = self._text(child.tail, look)

    def _write_styles_only(self, hidden: Element) -> None:
        """Nothing that is hidden is checked, but a gradient in it may be used elsewhere."""
        for element in hidden.iter():
            self._write_style(element)
            if element.tag in (f"{SVG}image", f"{SVG}feImage"):
                element.attrib.clear()

    def _write_style(self, element: Element) -> None:
        style = dict(self.styles[element])
        for name in style.keys() & {"fill", "stroke", "color", "font-family"}:
            element.attrib.pop(name, None)
        if element is not self.root:
            sides = {name: style.pop(name) for name in _GEOMETRY if name in style}
            element.attrib |= {name: value for name, value in sides.items() if value != "auto"}
        if "transform" in style:
            element.set("transform", re.sub(r"(?<=\d)(?:px|deg)\b", "", style.pop("transform")))
        element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))

    def _choices(self, switch: Element, look: Look) -> list[Element]:
        """The children of a switch that resvg may choose from."""
        first = switch[0] if len(switch) else None
        if first is None or first.tag != f"{SVG}foreignObject":
            # draw.io ends a file with a notice for programs that can't draw its labels.
            passes = first is not None and first.get("requiredFeatures", "").endswith(
                "Extensibility"
            )
            return [] if passes and len(switch[0]) == 0 else list(switch)
        others = switch[1:]
        for_other_program = "xhtml" not in first.get("requiredExtensions", "xhtml")
        if for_other_program or (others and others[0].tag != f"{SVG}text"):
            return others
        if others and not has_place(first, self.styles):
            look = place_like(first, others[0], look, self.styles)
        try:
            return [self._label(first, look)]
        except BadPicture:
            # The plain text will do only if it hasn't been cut short.
            whole, plain = ("".join("".join(e.itertext()).split()) for e in (first, switch[-1]))
            if others and whole == plain and first.find(".//{*}math") is None:
                return others
            raise

    def _label(self, label: Element, outer: Look) -> Element:
        look = outer.within(self.styles[label])
        if label.tag.endswith("flowRoot"):
            look = look._replace(colour=self.styles[label].get("fill", "black"))
        try:
            return set_label(label, look._replace(background=""), self.styles)
        except NotPlainText as problem:
            reason = f"has a label with `<{problem}>` in it, which only a browser draws"
            raise BadPicture(reason, SAVE_AGAIN) from problem

    def _text(self, text: str | None, look: Look) -> str | None:
        if not text or not text.strip():
            return text
        font = look.family.split(",")[0].strip("'\" ")
        shown = in_font(text, font)
        if shown is None:
            reason = f"sets `{shortened(text.strip())}` in {font}, a font of signs that deckc lacks"
            raise BadPicture(reason, _OUTLINES)
        if _SIGN_FONTS.fullmatch(font.lower()):
            self.unknown.add(f"the font {font}")
        self.letters.update(shown)
        return shown

    def _check_links(self, element: Element) -> None:
        for name in ("href", "{http://www.w3.org/1999/xlink}href"):
            link = element.get(name, "").strip()
            if link.startswith("data:"):
                element.set(name, self._embedded(link))
            elif link and not link.startswith("#"):
                reason = f"links to another file (`{shortened(link)}`)"
                raise BadPicture(reason, "embed what it links to, or save it as PNG")
        if re.search(r"""url\(\s*["']?(?!data:)[^#"'\s)]""", element.get("style", "")):
            self.unknown.add("a paint or filter from another file")

    def _embedded(self, link: str) -> str:
        """An embedded picture in a form that resvg draws. It would skip any other in silence."""
        head, _, content = link.partition(",")
        data = unquote_to_bytes(content)
        try:
            data = base64.b64decode(data + b"==") if head.endswith("base64") else data
            if "svg" in head and self.depth < _DEEPEST_EMBEDDING:
                inner = _Rewriter(data, self.fonts, self.unknown, self.depth + 1)
                kind, data = "svg+xml", inner.rewritten().encode()
            else:
                with pixels.opened(data) as source:
                    picture, file = pixels.scaled(source, 1), io.BytesIO()
                picture.save(file, "PNG", compress_level=1)
                kind, data = "png", file.getvalue()
        except (BadPicture, ValueError) as problem:
            reason = problem.args[0] if isinstance(problem, BadPicture) else "is damaged"
            raise BadPicture(f"holds a picture that {reason}", SAVE_AGAIN) from problem
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
