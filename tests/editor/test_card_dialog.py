"""Whole jobs on cards, in a real browser."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from deckc.model import CARD_TYPES
from deckc.model.card_data import card_data
from deckc.reading.deck import read_deck
from tests.editor.support import violations
from tests.preview.support import CARDS, edit, png

WORKBOOK = Path(__file__).with_name("bank.ods")
DROP = """([element, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "leaf.png", { type: "image/png" }));
  element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""

PASTE = """(element, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  element.dispatchEvent(paste);
}"""


@pytest.fixture
def parts():
    return ("cards",)


def opened(page, card_id):
    page.get_by_role("article", name=f"Card {card_id}", exact=True).locator(".faces").click()
    dialog = page.get_by_role("dialog", name=f"Card {card_id}")
    expect(dialog).to_be_visible()
    return dialog


def box(dialog, name):
    return dialog.get_by_role("textbox", name=name, exact=True)


def click(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def save(page):
    expect(page.locator(".saved-state")).to_have_text("Not saved yet")
    page.keyboard.press("Control+s")
    expect(page.locator(".saved-state")).to_have_text("Saved")


def card(folder, card_id):
    deck = read_deck(folder)[0]
    return next(each for each in (*deck.cards, *deck.drafts) if each.id == card_id)


def test_by_keyboard_alone_a_card_is_changed_and_only_its_lines_are(page, cards):
    page.get_by_role("article").first.focus()
    page.keyboard.press("Enter")
    expect(box(page, "Question")).to_be_focused()
    page.keyboard.press("Control+a")
    page.keyboard.type("What is <b>work</b> in? m2")
    page.keyboard.press("Shift+ArrowLeft")
    page.keyboard.press("Control+.")
    expect(page.locator(".live img").first).to_have_attribute("alt", re.compile("<b>work</b> in"))
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".live img").last).to_have_attribute("alt", re.compile("joule"))
    assert violations(page, None) == []
    page.keyboard.press("Escape")
    expect(page.locator("#toast")).to_contain_text("Saved card R-1.")
    expect(page.get_by_role("article").first).to_be_focused()
    wanted = CARDS.replace("Which unit measures force?", "What is <b>work</b> in? m^2^")
    assert cards.read_text() == wanted.replace("key: 1", "key: 2")
    page.keyboard.press("Control+z")
    expect(page.locator("#toast")).to_contain_text("Undone")
    assert cards.read_text() == CARDS


def test_the_key_follows_its_option_and_is_never_guessed(page, cards, folder):
    edit(cards, "key: 2", "answer: light")
    dialog = opened(page, "B-1")
    expect(dialog.get_by_label("Option 2 is right")).to_be_checked()
    box(dialog, "Option 2").fill("starlight")
    click(dialog, "Move option 2 down")
    click(dialog, "Remove option 1")
    save(page)
    assert card(folder, "B-1").response.solution() == ("starlight",)
    box(dialog, "Option 2").press("Enter")
    page.keyboard.type("ripple")
    click(dialog, "Remove option 2")
    expect(dialog.locator(".finding")).to_contain_text("click the mark beside what is right")
    save(page)
    assert card(folder, "B-1").response.solution() == ()
    dialog.get_by_label("Option 1 is right").check()
    for kind, checked in (("open", None), ("choice", 1), ("which-false", 0), ("choice", 1)):
        dialog.get_by_label("Kind of card").select_option(kind)
        if checked is None:
            expect(box(dialog, "Answer")).to_have_value("surf")
        else:
            expect(dialog.locator(".right-option :checked")).to_have_count(checked)


def test_the_key_follows_its_option_while_another_is_faulty(page, cards, folder):
    edit(cards, "[sound, light,", "[{why: It needs air.}, light,")
    dialog = opened(page, "B-1")
    expect(box(dialog, "Option 1")).to_be_empty()
    click(dialog, "Move option 2 down")
    box(dialog, "Option 1").fill("sound")
    save(page)
    assert card(folder, "B-1").response.solution() == ("light",)


def test_every_type_of_card_can_be_written(page, folder):
    edit(folder / "deck.yaml", "name: Forces,", "name: Forces, terms: [push, pull],")
    edit(folder / "deck.yaml", "Small things", "All things")
    expect(page.locator("#title")).to_have_text("All things")
    click(page.locator("#card-tools"), "New card")
    dialog = page.locator(".card-editor")
    for name in CARD_TYPES:
        expect(dialog.get_by_role("heading")).to_have_text("New card")
        dialog.get_by_label("Kind of card").select_option(name)
        boxes = dialog.locator(".fields > .field textarea:visible:not([aria-label=Explanation])")
        for number, each in enumerate(boxes.all()):
            each.fill(f"**{name}** {'abcdefghij'[number] * 3}")
        for mark in dialog.locator(".right-option input, .terms input").all()[:1]:
            mark.check()
        if name == "diagram":
            dialog.get_by_label("Figure on the front: its kind").select_option("table")
        page.keyboard.press("Control+Enter")
        expect(page.locator("#toast")).to_contain_text("Saved card")
        page.evaluate("document.getElementById('toast').replaceChildren()")
    deck, findings = read_deck(folder)
    assert findings == []
    assert [c.type for c in deck.cards if c.id not in ("R-1", "R-2", "B-1")] == list(CARD_TYPES)


def test_findings_stand_at_their_fields_and_pictures_are_dropped_or_found(page, folder):
    dialog = opened(page, "R-2")
    box(dialog, "Question").fill("What slows a seperate box?")
    finding = dialog.locator(".control", has=box(page, "Question")).locator(".finding")
    expect(finding).to_contain_text("separate")
    click(finding, "Allow this")
    expect(dialog.locator(".finding")).to_have_count(0)
    page.evaluate(DROP, [dialog.element_handle(), list(png("green"))])
    expect(dialog.locator(".picture-box").first).to_contain_text("pictures/leaf.png")
    dialog.get_by_label("Figure on the front: its kind").select_option("picture")
    dialog.locator("img.pointer[src]").evaluate("image => image.decode()")
    dialog.locator("img.pointer").click()
    page.keyboard.type("Stem")
    click(dialog, "Find a picture for illustration")
    page.keyboard.type("magnet")
    click(page.locator(".art-picker"), "magnet")
    dialog.get_by_label("Figure on the back: its kind").select_option("circuit")
    dialog.get_by_role("button", name="Edit as text").last.click()
    source = box(dialog, "Figure on the back, as text")
    expect(source).to_have_value(re.compile("switch"))
    source.fill("circuit: {parts: [cell, blub]}")
    expect(dialog.locator(".finding.error")).to_contain_text("did you mean bulb")
    source.fill("circuit: {parts: [cell, bulb")
    expect(source).to_have_class(re.compile("unread"))
    page.keyboard.press("Escape")
    click(page, "Go back and mend it")
    source.fill("circuit: {parts: [cell, bulb]}")
    expect(dialog.locator(".finding.error")).to_have_count(0)
    save(page)
    made = card(folder, "R-2")
    assert (made.allow, made.art) == (("misspelling",), "magnet")
    (label,) = made.figure.data()["picture"]["labels"]
    assert label["text"] == "Stem" and label["at"] == pytest.approx([0.5, 0.5], abs=0.02)
    assert len(made.answer_figure.data()["circuit"]["parts"]) == 2


def test_a_change_from_outside_is_followed_or_gives_a_choice(page, cards, folder):
    dialog = opened(page, "R-2")
    edit(cards, "sliding box", "sliding crate")
    expect(box(dialog, "Question")).to_have_value("What slows a sliding crate?")
    box(dialog, "Explanation").fill("It rubs.")
    edit(cards, "sliding crate", "sliding sledge")
    page.go_back()
    choice = page.get_by_role("dialog", name="This card was changed somewhere else")
    expect(choice).to_contain_text("sliding sledge")
    click(choice, "Go back")
    expect(box(dialog, "Explanation")).to_have_value("It rubs.")
    assert "It rubs." not in cards.read_text()
    click(dialog, "Save")
    click(choice, "Save my changes")
    expect(box(dialog, "Question")).to_have_value("What slows a sliding sledge?")
    assert card(folder, "R-2").explanation == "It rubs."
    edit(cards, "question: What slows", "question: What: slows")
    source = box(dialog, "The card as it is typed")
    source.fill(source.input_value().replace("What: slows", "What stops"))
    save(page)
    expect(box(dialog, "Question")).to_have_value("What stops a sliding sledge?")


def test_a_card_that_loses_its_derived_id_or_breaks_elsewhere_is_still_this_card(page, cards):
    cards.write_text("- category: red\n  question: What pulls?\n  answer: Gravity\n")
    expect(page.get_by_role("article")).to_have_count(1)
    page.get_by_role("article").locator(".faces").click()
    dialog = page.locator(".card-editor")
    box(dialog, "Explanation").fill("Mass attracts.")
    heading = dialog.get_by_role("heading").inner_text()
    edit(cards, "What pulls?", "What pulls down?")
    expect(dialog.get_by_role("heading")).not_to_have_text(heading)
    click(dialog, "Save")
    click(page, "Save my changes")
    expect(box(dialog, "Question")).to_have_value("What pulls down?")
    merged = cards.read_text()
    assert merged.count("question:") == 1 and "Mass attracts." in merged
    box(dialog, "Answer").fill("Weight")
    edit(cards, "answer: Gravity", "answer: [Gravity")
    click(dialog, "Save")
    expect(page.locator("dialog.sheet pre")).to_contain_text("answer: [Gravity")
    click(page, "Replace it with mine")
    expect(page.locator(".saved-state")).to_have_text("Saved")
    assert cards.read_text() == merged.replace("Gravity", "Weight")


def test_pasted_lines_become_items_and_a_draft_is_put_in_the_game(page, cards, folder):
    edit(cards, "key: 1", "key: 3\n  draft: true")
    dialog = opened(page, "R-1")
    for text in ("a) gram\r\nb) metre\r\n", "E. coli\nS. aureus"):
        box(dialog, "Option 1").fill("")
        box(dialog, "Option 1").evaluate(PASTE, text)
    click(dialog, "Put it in the game")
    save(page)
    made = card(folder, "R-1")
    assert [o.text for o in made.options] == ["E. coli", "S. aureus", "metre", "joule", "watt"]
    assert made.response.solution() == ("watt",) and not made.draft
    dialog.get_by_label("Kind of card").select_option("match")
    first = dialog.get_by_role("group", name="Pairs").get_by_role("textbox").first
    for text in ("Iron\tFe\r\nTin\tSn\r\n", "Gold\tAu"):
        first.evaluate(PASTE, text)
    save(page)
    pairs = [list(pair) for pair in card_data(card(folder, "R-1"))["pairs"]]
    assert pairs == [["Iron", "Fe"], ["Gold", "Au"], ["Tin", "Sn"]]


def test_many_cards_are_changed_at_once_and_a_deletion_is_undone(page, cards, folder):
    page.get_by_role("article").first.press("Space")
    page.get_by_label("Tick card R-2").check()
    page.get_by_label("Move the ticked cards").select_option("blue")
    expect(page.locator("#toast")).to_contain_text("Moved 2 cards to Waves.")
    click(page, "Tags…")
    page.get_by_label("Remove unit-1").check()
    page.get_by_label("Add these tags").fill("hard, new")
    click(page, "Change the tags")
    expect(page.locator("#toast")).to_contain_text("Changed the tags")
    assert [(c.category, c.tags) for c in read_deck(folder)[0].cards] == [
        ("blue", ("hard", "new")),
        ("blue", ("unit-2", "hard", "new")),
        ("blue", ("unit-1",)),
    ]
    before = cards.read_text()
    click(opened(page, "B-1"), "Copy")
    copy = page.get_by_role("dialog", name="Card R-3")
    copy.get_by_label("Draft").check()
    save(page)
    assert card(folder, "R-3").draft
    click(copy, "Delete")
    expect(page.get_by_role("article")).to_have_count(3)
    assert cards.read_text() == before
    click(page.locator("#toast"), "Undo")
    expect(page.get_by_role("article")).to_have_count(4)


def test_a_card_in_a_workbook_names_its_cells_until_it_is_converted(page, cards, folder):
    """LibreOffice saved this workbook."""
    cards.unlink()
    workbook = Path(shutil.copy(WORKBOOK, cards.parent))
    before = card_data(read_deck(folder)[0].cards[0])
    dialog = opened(page, before["id"])
    expect(dialog.get_by_role("row", name="Question")).to_contain_text("!B2")
    expect(dialog.get_by_role("textbox")).to_have_count(0)
    click(dialog, "Edit these cards here instead…")
    click(page, "Convert the cards")
    box(dialog, "Explanation").fill("Because.")
    save(page)
    assert card_data(card(folder, before["id"])) == before | {"explanation": "Because."}
    assert (folder / "originals" / workbook.name).read_bytes() == WORKBOOK.read_bytes()
