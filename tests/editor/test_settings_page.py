"""The Deck and Board tabs, in a real browser."""

import re

from playwright.sync_api import expect

from deckc.reading.deck import read_deck
from tests.editor.support import violations
from tests.preview.support import edit, png


def saved(page, folder):
    expect(page.locator(".save-note:visible")).to_have_text("Saved")
    return read_deck(folder).deck


def assert_usable_on_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert violations(page, "main") == []


def test_a_deck_is_set_up_and_meets_changes_from_outside(own_page, folder, tmp_path):
    page = own_page
    settings, title = folder / "deck.yaml", page.get_by_role("textbox", name="Title")
    page.get_by_role("tab", name="Deck").click()
    title.fill("Big: things")
    page.get_by_role("radio", name="Casebook").check()
    page.get_by_label("Dice to roll").fill("3")
    expect(page.locator(".field:has([aria-label='Dice to roll']) .finding")).to_contain_text("2")
    page.get_by_label("Dice to roll").fill("2")
    (tmp_path / "badge.png").write_bytes(png("navy"))
    page.locator("[aria-label=Logo] [type=file]").set_input_files(tmp_path / "badge.png")
    expect(page.locator("[aria-label=Logo] img")).to_be_visible()
    page.get_by_label("Name of a new category").fill("Heat & cold")
    page.keyboard.press("Enter")
    saved(page, folder)  # A new category is dealt its symbol when it is saved.
    page.get_by_role("button", name="Move Heat & cold up").press("Enter")
    page.get_by_label("Colour, symbol and picture of Heat & cold").press("Enter")
    page.get_by_role("radio", name="Teal").check()
    page.get_by_role("button", name="Remove Waves").click()
    page.get_by_label("Move to").select_option("Heat & cold")
    page.get_by_role("button", name="Remove the category").click()
    deck = saved(page, folder)
    assert (deck.title, deck.theme, deck.rules.dice) == ("Big: things", "casebook", 2)
    assert deck.logo == "pictures/badge.png" and deck.cards[-1].category == "heat-cold"
    assert [(each.id, each.color, each.symbol) for each in deck.categories] == [
        ("red", "#C8371B", "circle"),
        ("heat-cold", "#00808A", "square"),
    ]
    expect(page.locator(".sample img")).to_have_count(9)

    page.get_by_role("radio", name="Collect").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 card can't be played in Collect")
    page.get_by_role("button", name="Keep this game").press("Enter")
    expect(page.get_by_role("radio", name="Race")).to_be_checked()

    edit(settings, "Big: things", "Theirs")
    expect(title).to_have_value("Theirs")
    # With the clock stopped, the save waits until the field is left.
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    title.fill("Mine")
    edit(settings, "dice: 2", "dice: 1")
    title.blur()
    page.get_by_role("button", name="Keep both").click()
    page.clock.resume()
    deck = saved(page, folder)
    assert (deck.title, deck.rules.dice) == ("Mine", 1)
    assert_usable_on_a_phone(page)

    text = settings.read_text()
    page.get_by_role("tab", name="Cards").click()
    settings.write_text(text + "about: [")
    page.get_by_role("alert").get_by_role("button", name="Open the Deck tab").click()
    page.get_by_label("The text of deck.yaml").fill(text)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(title).to_have_value("Mine")


def test_the_standard_board_is_changed_by_mouse_and_by_keyboard(page, folder):
    def square(number):
        return page.get_by_role("button", name=re.compile(f"^Square {number},"))

    page.get_by_role("tab", name="Board").click()
    chance = page.locator(".chance .share")
    expect(chance).to_have_text(re.compile(r"\d+% of games finish in 45 minutes"))
    square(2).click()
    page.keyboard.press("ArrowRight")
    expect(square(3)).to_be_focused()
    page.get_by_role("radio", name="Waves").press("Space")
    page.get_by_role("radio", name="Bridge").press("Space")
    page.get_by_role("button", name="Pick on the board").click()
    square(32).click()
    expect(square(3)).to_have_accessible_name("Square 3, Waves, Bridge to 32")
    expect(page.locator(".chance")).to_contain_text("Before your change")
    page.get_by_role("button", name="Add a square after").press("Enter")
    links = [(3, 33), (7, 15), (13, 9), (20, 29), (23, 19), (31, 28)]
    assert saved(page, folder).board.links == links
    square(9).click()
    page.get_by_role("button", name="Remove this square").press("Enter")
    links = [(3, 32), (7, 14), (12, 8), (19, 28), (22, 18), (30, 27)]
    assert saved(page, folder).board.links == links

    edit(folder / "board.yaml", "bridge: 32", "bridge: 1")
    expect(page.locator(".map.rows .faulty")).to_have_text("3")
    square(3).click()
    expect(page.locator(".square .finding")).to_contain_text("runs backward")
    page.get_by_label("Leads to").select_option("Square 5")
    expect(page.locator(".map:not(.rows, .drawing) img")).to_be_visible()
    assert_usable_on_a_phone(page)
    page.get_by_role("button", name="Go back to the standard board").click()
    expect(square(3)).to_have_accessible_name("Square 3, Forces")
    assert not (folder / "board.yaml").exists()
