"""The site in a real browser, served by a plain file server."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.pdfs import scanned
from tests.support import choice, print_kit, run, write_deck

DECK = """
format: 1
title: Test
game: race
theme: {theme}
qr: {{url: "{url}"}}
categories:
  - {{id: red, name: Heat, art: fire}}
  - {{id: yellow, name: Light, color: "#F0E442"}}
"""
FIGURE = {"table": {"rows": [["Cork", {"text": "floats", "hidden": True}]]}}
CARDS = [
    choice(
        1,
        category="red",
        question=r"Is $\ce{6CO2 + 6H2O -> C6H12O6 + 6O2}$ at 10^2^ K?",
        options=["**one**", {"text": "two", "why": "No."}, "| a | b |\n|-|-|\n| 1 | 2 |"],
        key=1,
        figure=FIGURE,
        source="An atlas",
    ),
    {"id": "C2", "category": "yellow", "question": "Sort.", "steps": list("abc"), "art": "sun"},
]
SPEECH = """window.said = [];
speechSynthesis.speak = (utterance) => said.push([utterance.lang, utterance.text]);"""


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture
def home(tmp_path):
    """The address of the folder `tmp_path/site`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site"
        server.shutdown()


@pytest.fixture
def page(browser, home):
    """A phone's page, on which any error, or any request to another address, fails the test."""
    page, faults = browser.new_page(viewport={"width": 360, "height": 640}), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda each: each.url.startswith(home) or faults.append(each.url))
    page.add_init_script(SPEECH)
    yield page
    page.close()
    assert faults == []


def publish(folder, url, cards=CARDS, theme="plain"):
    deck = write_deck(folder / "deck", cards, DECK.format(url=url, theme=theme))
    assert run("export", "--deck", deck, "--to", "html", "--out", folder / "site").exit_code == 0


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def test_a_scanned_code_leads_to_its_card(tmp_path, home, page):
    cards = [choice(1, id="É 1", category="red"), choice(2, category="yellow")]
    deck = DECK.format(url=home + "/{id}", theme="plain")
    kit = print_kit(tmp_path, cards, "--only", "cards", "--cards", "É 1", deck=deck)
    publish(tmp_path, home + "/{id}", cards)
    (address,) = scanned(kit / "cards.pdf", 1)
    page.goto(address)
    expect(page.get_by_text("Ask1")).to_be_visible()
    expect(page.get_by_text("Tell1")).to_be_hidden()
    page.get_by_text("Show the answer").click()
    expect(page.get_by_text("Tell1")).to_be_visible()


@pytest.mark.parametrize("form", ["?from=qr&c={id}", "/view.html#/card/{id}"])
def test_an_id_in_a_query_or_a_fragment(tmp_path, home, page, form):
    odd = "a/b&c+d?"
    publish(
        tmp_path, home + form, [choice(1, category="red"), choice(2, id=odd, category="yellow")]
    )
    page.goto(home + form.format(id=quote(odd, safe="")), wait_until="commit")
    expect(page.locator(".single .prompt")).to_have_text("Ask2")
    page.goto(home + form.format(id="gone"))
    expect(page.get_by_role("alert")).to_contain_text("isn't on this site")


def test_a_cards_page_is_accessible_fits_a_phone_and_is_read_aloud(tmp_path, home, page):
    publish(tmp_path, home + "/{id}.html")
    page.goto(f"{home}/C1.html")
    page.get_by_role("button", name="Read aloud").click()
    said = page.evaluate("said")
    assert {language for language, _ in said} == {"en"}
    assert " ".join(said[0][1].split()) == "Is 6 CO₂ + 6 H₂O → C₆H₁₂O₆ + 6 O₂ at 10² K?"
    assert ("Cork" in str(said), "floats" in str(said)) == (True, False)
    page.click("summary")
    assert violations(page) == []
    spilling = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"
    assert page.locator("html, .spoken").evaluate_all(spilling) == 0


def test_the_index_shows_one_card_at_a_time_and_large(tmp_path, home, page):
    publish(tmp_path, home + "/{id}", theme="adventure")
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(home)
    for keys, card, shown in [
        (["Space"], "C1", True),
        (["ArrowRight"], "C2", False),
        (["ArrowLeft", "PageDown", "PageDown", "PageDown"], "C2", True),
    ]:
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator(".id")).to_have_text([card])
        expect(page.locator(".back")).to_be_visible(visible=shown)
        expect(page.locator(".card")).to_be_in_viewport(ratio=0.99)
    assert page.locator(".prompt").evaluate("p => parseFloat(getComputedStyle(p).fontSize)") > 30
    assert violations(page) == []
    page.reload()
    expect(page.locator(".id")).to_have_text(["C2"])
