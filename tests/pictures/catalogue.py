"""The pictures that the decks under `decks/` list, and how each is drawn.

A deck's `pictures.toml` has a table for each picture, whose keys are the fields of `Picture`.
Kits are made through the command line, so no picture depends on a name inside the package.
"""

import json
import shlex
import tomllib
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from tests.pdfs import opened
from tests.support import run

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Picture:
    deck: str
    title: str
    card: str = ""  # a card's id, for its front and back side by side
    file: str = "cards.pdf"  # without a card: a file of the kit
    pages: tuple = (1,)  # and its pages, side by side
    crop: tuple = (0, 0, 1, 1)  # left, top, right and bottom, as parts of each page
    flags: str = ""  # for `deckc print`; pictures with the same flags share one run
    dpi: int = 150

    @property
    def name(self):
        return f"{self.deck}/{self.title}"

    @property
    def reference(self):
        return FOLDER / "references" / f"{self.name}.png"


def pictures():
    return [
        Picture(listing.parent.name, title, **keys)
        for listing in sorted(FOLDER.glob("decks/*/pictures.toml"))
        for title, keys in tomllib.loads(listing.read_text(encoding="utf-8")).items()
    ]


class Kits:
    """Prints each kit once, under `folder`."""

    def __init__(self, folder):
        self._folder, self._made = folder, {}

    def pages(self, picture):
        """The PDF that holds the picture, and its pages there, counted from 0."""
        flags = shlex.split(picture.flags)
        if not picture.card:
            kit = self._kit(picture.deck, *flags)
            return kit / picture.file, [page - 1 for page in picture.pages]
        # This layout gives each face a page of its own.
        kit = self._kit(picture.deck, "--only", "cards", "--layout", "print-shop", *flags)
        cards = json.loads((kit / "manifest.json").read_text(encoding="utf-8"))["cards"]
        (sheet,) = (card["sheet"] for card in cards if card["id"] == picture.card)
        return kit / picture.file, [2 * sheet - 2, 2 * sheet - 1]

    def _kit(self, deck, *flags):
        if (deck, flags) not in self._made:
            out = self._folder / str(len(self._made))
            result = run("print", "--deck", FOLDER / "decks" / deck, "--out", out, *flags)
            assert result.exit_code == 0, result.output
            self._made[deck, flags] = out
        return self._made[deck, flags]


def draw(picture, kits):
    """The picture, with the letters and digits of its pages as `info["letters"]`."""
    path, numbers = kits.pages(picture)
    with opened(path) as document:
        pages = [document[number] for number in numbers]
        image = side_by_side([_page(page, picture) for page in pages])
        text = "".join(page.get_textpage().get_text_bounded() for page in pages)
    # Sorted, because renderers differ in the order that they read a page in.
    image.info["letters"] = "".join(sorted(filter(str.isalnum, text)))
    return image


def side_by_side(images):
    size = sum(image.width for image in images), max(image.height for image in images)
    whole, left = Image.new("RGB", size, "white"), 0
    for image in images:
        whole.paste(image, (left, 0))
        left += image.width
    return whole


def _page(page, picture):
    width, height = page.get_size()
    left, top, right, bottom = picture.crop
    margins = left * width, (1 - bottom) * height, (1 - right) * width, top * height
    # Drawn at twice the size and reduced, which evens out a renderer's hinting and smoothing.
    return page.render(scale=2 * picture.dpi / 72, crop=margins).to_pil().convert("RGB").reduce(2)
