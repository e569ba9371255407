import gc
import os
import shutil
import uuid

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis also draws the constants of whichever modules are loaded, and no setting stops it.
# Its examples would then change with any edit, and with the order of the tests.
providers._get_local_constants = providers.Constants


def pytest_collection_finish():
    """As the command does. At Python's usual rate, collecting garbage is a tenth of the run."""
    gc.freeze()
    gc.set_threshold(100_000, 20, 100)


@pytest.fixture(scope="session")
def settings_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("settings")


@pytest.fixture(autouse=True)
def own_settings(settings_folder, monkeypatch):
    """No test reads or writes the printer settings of whoever runs it."""
    (folder := settings_folder / uuid.uuid4().hex).mkdir()
    monkeypatch.setenv("DECKC_SETTINGS", str(folder / "printer.json"))


@pytest.fixture(scope="module")
def browser(chromium):
    earlier = chromium.contexts
    yield chromium
    for context in set(chromium.contexts) - set(earlier):
        context.close()


@pytest.fixture(scope="session")
def chromium():
    # The headless shell opens a page in half the time, as it draws no window round it.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        reason = "This page was not tested: there is no chromium on PATH."
        required = os.environ.get("DECKC_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)(reason)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(
            executable_path=found, args=["--disable-smooth-scrolling"]
        )
        yield launched
        launched.close()
