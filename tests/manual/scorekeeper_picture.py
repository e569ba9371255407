"""The manual's picture of the scorekeeper, from a real browser."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from deckc.kit.scorekeeper.page import scorekeeper
from deckc.reading.deck import read_deck
from deckc.reading.edition import edition
from tests.support import PHYSICS

WIDTH, HEIGHT, GAP = 360, 700, 16
SCREENS = (
    (),
    ("start", "category-blue"),
    ("card-B-04", "answer-0-right", "roll-3", "category-red", "card-R-07"),
)


def scorekeeper_picture():
    deck = read_deck(PHYSICS).deck
    sheet = Image.new("RGB", ((WIDTH + GAP) * len(SCREENS) - GAP, HEIGHT), "white")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        (file := Path(scratch, "page.html")).write_bytes(scorekeeper(deck, edition(deck)))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        page.goto(file.as_uri())
        for seat, name in enumerate(("Owls", "Foxes", "Bears")):
            page.fill(f"[data-key=name-{seat}]", name)
        page.check("[name=timer]")
        for index, taps in enumerate(SCREENS):
            for key in taps:
                page.click(f"[data-key={key}]")
            page.evaluate("scrollTo(0, 0)")
            sheet.paste(Image.open(io.BytesIO(page.screenshot())), (index * (WIDTH + GAP), 0))
    return sheet.quantize(dither=Image.Dither.NONE)
