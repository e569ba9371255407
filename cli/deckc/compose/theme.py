"""Loads a deck's theme: a shipped one by its name, or a theme file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from deckc.artwork.pictures import BadPicture, faded, load_picture
from deckc.artwork.themes.shipped import THEMES
from deckc.artwork.themes.theme import DARKEST_PAPER, PLAIN, Palette, Theme
from deckc.findings import Finding, Node, Place, did_you_mean, error, listed
from deckc.model import Deck
from deckc.reading.paths import YAML_SUFFIXES, inside
from deckc.reading.schemas import check, load_schema
from deckc.reading.yaml_tree import read_yaml
from deckc.shapes import Bitmap
from deckc.shapes.colour import BLACK, LEAST_CONTRAST, WHITE, contrast, from_hex
from deckc.typeset.fonts import SHIPPED, Family, at_weight, is_variable

_WEIGHTS = {"regular": 400, "bold": 700, "italic": 400, "bold_italic": 700}


def load_theme(deck: Deck, findings: list[Finding], ink_saver: bool = False) -> Theme:
    """A theme that can't be used is reported, and `plain` stands in so that checking goes on."""
    theme, place = deck.theme, deck.node.given_at("theme")
    path = theme if isinstance(theme, Path) else None
    loaded = THEMES.get(str(theme).lower(), PLAIN)
    if isinstance(theme, str) and theme.lower().endswith(YAML_SUFFIXES):
        path = inside(deck.folder, theme, place, findings)
        loaded = replace(PLAIN, files=(deck.folder / theme,))
    elif isinstance(theme, str) and theme.lower() not in THEMES:
        message = f"There is no theme `{theme}`."
        findings.append(error("unknown-theme", place, message, theme_hint(theme)))
    if path:
        loaded = _ThemeFile(path, findings, ink_saver).theme()
    return loaded.black_and_white() if ink_saver else loaded


def theme_hint(name: str) -> str:
    return did_you_mean(name, THEMES) or f"use {listed(THEMES)}, or the path of a .yaml theme file"


def font_file(folder: Path, name: str, place: Place, findings: list[Finding]) -> Path | None:
    """The font file that a deck or a theme names, if it can be printed with."""
    from deckc.press.embedding import why_not_embeddable

    path = inside(folder, name, place, findings)
    if path and (reason := why_not_embeddable(path)):
        message = f"The font `{name}` can't be printed with: {reason}."
        findings.append(error("bad-font", place, message, "use a .ttf file"))
        return None
    return path


class _ThemeFile:
    """The files that a theme names are in its own folder, so that it can serve many decks."""

    def __init__(self, path: Path, findings: list[Finding], grey: bool) -> None:
        self.folder, self.findings, self.grey = path.parent, findings, grey
        self.files = [path]
        self.node = read_yaml(path, findings)

    def theme(self) -> Theme:
        node = self.node
        data = node and check(node, load_schema("theme"), self.findings, "A theme file")
        if not node or not data:
            return replace(PLAIN, files=tuple(self.files))
        base, fonts = THEMES[data.get("extends", "adventure")], data.get("fonts", {})
        text = self._family(fonts["text"], node) if "text" in fonts else {}
        place = node.at("fonts", "display")
        display = self._font(fonts["display"], place, 800) if "display" in fonts else None
        backgrounds = {
            part: bitmap
            for part, name in data.get("backgrounds", {}).items()
            if (bitmap := self._picture(name, node.at("backgrounds", part)))
        }
        for part in ("back", "front") if base is PLAIN else ("back",):
            if part in backgrounds:  # Text lies straight on these.
                backgrounds[part] = faded(backgrounds[part], DARKEST_PAPER)
        logo = self._picture(data["logo"], node.at("logo")) if "logo" in data else None
        return replace(
            base,
            palette=self._palette(base.palette, data.get("palette", {}), node),
            display_font=display or base.display_font,
            text_fonts=(text,) if "regular" in text else base.text_fonts,
            logo=logo,
            backgrounds=backgrounds,
            files=tuple(self.files),
        )

    def _palette(self, base: Palette, given: dict[str, str], node: Node) -> Palette:
        palette = base._replace(**{name: from_hex(text) for name, text in given.items()})
        accent, highlight, paper, ink = palette[:4]
        if contrast(paper, BLACK) < contrast(DARKEST_PAPER, BLACK):
            key, fault, hint = "paper", "too dark for the diagrams on it", "lighter"
        elif contrast(ink, DARKEST_PAPER) < LEAST_CONTRAST:
            key, fault, hint = "ink", "too light to read on a card", "darker"
        elif contrast(accent, DARKEST_PAPER) < LEAST_CONTRAST:
            key, fault, hint = "accent", "too light for titles, and for white text on it", "darker"
        elif contrast(highlight, accent) < LEAST_CONTRAST:
            key = "highlight" if "highlight" in given and highlight != WHITE else "accent"
            other, hint = ("accent", "lighter") if key == "highlight" else ("highlight", "darker")
            fault = f"too close to the `{other}` for text in one to be read on the other"
        else:
            return palette
        message = f"The `{key}` {getattr(palette, key)} is {fault}."
        place = node.at("palette", key)
        self.findings.append(error("low-contrast", place, message, f"choose a {hint} colour"))
        return base

    def _family(self, names: Any, node: Node) -> Family:
        names = {"regular": names} if isinstance(names, str) else names
        family = {
            style: path
            for style, name in names.items()
            if (path := self._font(name, node.at("fonts", "text", style), _WEIGHTS[style]))
        }
        # One variable file holds the bold too.
        if "regular" in family and is_variable(regular := self.folder / names["regular"]):
            family.setdefault("bold", at_weight(regular, _WEIGHTS["bold"]))
        return family

    def _font(self, name: str, place: Place, weight: int) -> Path | None:
        self.files.append(self.folder / name)
        path = font_file(self.folder, name, place, self.findings)
        return at_weight(path, weight) if path and is_variable(path) else path

    def _picture(self, name: str, place: Place) -> Bitmap | None:
        self.files.append(self.folder / name)
        path = inside(self.folder, name, place, self.findings)
        fonts = tuple(str(file) for family in SHIPPED for file in family.values())
        try:
            return load_picture(path, fonts, grey=self.grey) if path else None
        except BadPicture as problem:
            reason, hint = problem.args
            self.findings.append(error("bad-picture", place, f"`{name}` {reason}.", hint))
            return None
