import contextlib

import pytest

from deckc.preview.worker import Worker
from tests.preview.support import CARDS, DECK, SteppedPreview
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
