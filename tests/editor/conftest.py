import contextlib

import pytest

from deckc.compose.request import Request
from tests.editor.support import editing
from tests.preview.browsing import open_deck, watched
from tests.preview.conftest import cards, folder  # noqa: F401


@pytest.fixture(scope="package")
def running_editor(tmp_path_factory):
    """One for all the tests, as its second process takes a second to start."""
    with editing(tmp_path_factory.mktemp("home")) as shared:
        yield shared


@pytest.fixture
def parts():
    """Those that are validated after each save; all of them, unless a module says otherwise."""
    return ()


@pytest.fixture
def editor(running_editor, folder, parts, tmp_path):  # noqa: F811
    """With `folder` open, and an empty home for new decks."""
    running_editor.workspace.request = Request(only=parts)
    running_editor.workspace.home = tmp_path / "home"
    running_editor.workspace.home.mkdir()
    running_editor.workspace.open(folder)
    return running_editor


def new_tab(browser):
    """Nobody looks at its pixels, so it draws few of them."""
    return contextlib.closing(browser.new_page(device_scale_factor=0.25, reduced_motion="reduce"))


@pytest.fixture(scope="package")
def tab(chromium):
    """One for all the tests, as it keeps the editor's scripts."""
    with new_tab(chromium) as page:
        yield page


@pytest.fixture
def page(tab, editor):
    with watched(tab, [editor.url]):
        yield open_deck(tab, editor.url, 1280)
        tab.evaluate("sessionStorage.clear()")
        tab.goto("about:blank")


@pytest.fixture
def own_page(chromium, editor):
    """For a test that changes the tab itself: its clock, or its routes."""
    with new_tab(chromium) as tab, watched(tab, [editor.url]):
        yield open_deck(tab, editor.url, 1280)
