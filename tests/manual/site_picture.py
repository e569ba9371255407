"""The manual's picture of the exported site, from a real browser."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support import MATTER_AND_LIFE, run

HEIGHT, GAP = 640, 16
SCREENS = (("cards/card-R-16.html", 360), ("index.html", 1136))


def site_picture():
    sheet, left = Image.new("RGB", (sum(w + GAP for _, w in SCREENS) - GAP, HEIGHT), "white"), 0
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        run(
            "export",
            "--deck",
            MATTER_AND_LIFE,
            "--to",
            "html",
            "--cards",
            "M-01,R-16",
            "--out",
            site,
        )
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, width in SCREENS:
            page = browser.new_page(viewport={"width": width, "height": HEIGHT})
            page.goto(Path(site, name).as_uri(), wait_until="networkidle")
            sheet.paste(Image.open(io.BytesIO(page.screenshot())), (left, 0))
            left += width + GAP
    return sheet.quantize(dither=Image.Dither.NONE)
