"""How a run of text in Word looks, from its own settings and those of its styles."""

import re
from xml.etree.ElementTree import Element

from deckc.exchange.banks.written.text import Style
from deckc.exchange.banks.written.word.parts import value, whole_number

Settings = dict[str, Element]
"""The children of a `rPr` or `pPr`, by tag."""


class Styles:
    def __init__(self, root: Element) -> None:
        self._by_id = {style.get("styleId", ""): style for style in root.iter("style")}
        self._size = value(root, "docDefaults/rPrDefault/rPr/sz", "24")
        self._inherited: dict[tuple[str, str], Settings] = {}

    def settings(self, style_id: str, kind: str) -> Settings:
        """A style's `rPr` or `pPr`, with what it inherits."""
        if (style_id, kind) not in self._inherited:
            chain: list[Element] = []
            style = self._by_id.get(style_id)
            while style is not None and style not in chain:
                chain.insert(0, style)
                style = self._by_id.get(value(style, "basedOn"))
            found = {each.tag: each for style in chain for each in style.iterfind(f"{kind}/*")}
            self._inherited[style_id, kind] = found
        return self._inherited[style_id, kind]

    def heading_level(self, style_id: str) -> int:
        """Style names are stored in English, whatever the language of Word."""
        name = value(self._by_id.get(style_id), "name", style_id).lower()
        level = re.fullmatch(r"heading ?([1-6])", name)
        return int(level[1]) if level else int(name == "title")

    def of_run(self, properties: Element | None, paragraph: Settings) -> Settings:
        if properties is None:
            return paragraph
        named = {} if is_code(properties) else self.settings(value(properties, "rStyle"), "rPr")
        return paragraph | named | {each.tag: each for each in properties}

    def size(self, settings: Settings) -> int:
        """In half points."""
        return whole_number(settings["sz"].get("val", "") if "sz" in settings else self._size)


def is_code(properties: Element) -> bool:
    """Whether Pandoc has styled the run by its syntax. Such colours and bold type mark no key."""
    return value(properties, "rStyle").endswith("Tok")


def is_on(settings: Settings, tag: str) -> bool:
    setting = settings.get(tag)
    return setting is not None and setting.get("val") not in ("0", "false", "off", "none")


def font_of(settings: Settings) -> str:
    fonts = settings.get("rFonts")
    return "" if fonts is None else fonts.get("ascii", "")


def look_of(settings: Settings, is_small: bool = False) -> Style:
    """`is_small` is whether its type is smaller than the rest of its paragraph."""

    def setting(tag: str, attribute: str = "val") -> str:
        return settings[tag].get(attribute, "").lower() if tag in settings else ""

    raised = re.fullmatch(r"(-?)\d{1,3}", setting("position"))
    script = {"superscript": 1, "subscript": -1}.get(setting("vertAlign"), 0)
    shift = abs(int(raised[0])) if raised else 0
    # LibreOffice, and text from a PDF, make the type small and move it instead.
    if raised and not script and ((shift >= 4 and "sz" in settings) or (shift and is_small)):
        script = -1 if raised[1] else 1
    highlight = setting("highlight") if setting("highlight") not in ("none", "white") else ""
    return Style(
        bold=is_on(settings, "b"),
        italic=is_on(settings, "i"),
        script=script,
        underline=is_on(settings, "u"),
        colour=hue(setting("color")),
        highlight=highlight or hue(setting("shd", "fill")),
        lost="struck-out text" if is_on(settings, "strike") or is_on(settings, "dstrike") else "",
    )


def hue(colour: str) -> str:
    """The colour, unless it is black, white or grey, which text pasted from the web is full of."""
    if not re.fullmatch(r"[0-9a-fA-F]{6}", colour):
        return ""
    channels = bytes.fromhex(colour)
    least = 20 if min(channels) > 180 else 48  # Pale fills are colours too.
    return colour.lower() if max(channels) - min(channels) >= least else ""
