import contextlib
import os
import shutil

import pytest

from deckc.preview.worker import Worker
from tests.preview.support import CARDS, DECK, PATIENCE, SteppedPreview
from tests.support import write_deck


@pytest.fixture(scope="package")
def worker():
    """One process for all the tests, as it takes a second to start."""
    with contextlib.closing(Worker()) as shared:
        yield shared


@pytest.fixture
def folder(tmp_path):
    return write_deck(tmp_path / "deck", CARDS, DECK)


@pytest.fixture
def cards(folder):
    return folder / "cards" / "cards.yaml"


@pytest.fixture
def preview(folder, worker):
    preview = SteppedPreview(folder, worker)
    preview.next_state()
    return preview


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not found:
        reason = "The preview's page was not tested: there is no chromium on PATH."
        required = os.environ.get("DECKC_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)(reason)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=found)
        yield chromium
        chromium.close()
