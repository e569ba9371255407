"""The scorekeeper, in a real browser, opened from disk."""

import csv
import json
import re

import pytest

from tests.support import COLLECT, FACT_FILES, PHYSICS, RACE, choice, print_kit, run, run_json

SHARP = "</script><img src=x>"


class Keeper:
    def __init__(self, context, kit):
        self.context, self.address = context, (kit / "scorekeeper.html").as_uri()
        self.problems = []
        self.open()

    def open(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.problems.append(error))
        self.page.on("dialog", lambda dialog: self.problems.append(dialog.message))
        self.page.on("request", lambda r: r.url == self.address or self.problems.append(r.url))
        self.page.goto(self.address)

    def control(self, key):
        return self.page.locator(f"[data-key={json.dumps(key)}]")

    def tap(self, *keys):
        """Straight to the button's handler: a whole game of real clicks would be slow."""
        press = "key => [...document.querySelectorAll('button')].find(b => b.dataset.key === key)"
        self.page.evaluate(f"keys => keys.forEach(key => ({press})(key).click())", list(keys))

    def start(self, *names):
        for seat, name in enumerate(names):
            self.control(f"name-{seat}").fill(name)
        self.tap("start")

    def save(self, folder):
        with self.page.expect_download() as download:
            self.control("save").click()
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path

    def rows(self, folder):
        rows = list(csv.reader(self.save(folder).read_text(encoding="utf-8-sig").splitlines()))
        return rows[next(n for n, row in enumerate(rows) if "card" in row) + 1 :]


def answer_taps(seat, text):
    if counts := re.fullmatch(r"(\d+) right (\d+) wrong", text):
        wrong = [f"answer-{seat}-wrong-{counts[2]}"] * (counts[2] != "0")
        return [f"answer-{seat}-right-{counts[1]}", *wrong]
    return [f"answer-{seat}-{part}" for part in text.split()]


def game_taps(rows, names, stacks):
    last = names[0]
    for row in rows:
        who = row.get("team") or row["reader"]
        if who != last or "reader" in row or not row["card"]:
            yield f"seat-{names.index(last := who)}"
        if row["card"]:
            yield from (f"category-{stacks[row['card']]}", f"card-{row['card']}")
        if row.get("cross") or row.get("risk"):
            yield "dare"
        for seat, answer in enumerate([row["answer"]] if "team" in row else map(row.get, names)):
            yield from answer_taps(seat, answer)
        yield from (f"return-{chip}" for chip in row.get("returns", "").split(" + ") if chip)
        if row.get("roll"):
            yield f"roll-{row['roll']}"


@pytest.fixture
def keeper(browser):
    made = []
    with browser.new_context(viewport={"width": 360, "height": 720}, has_touch=True) as context:

        def for_kit(kit):
            made.append(Keeper(context, kit))
            return made[-1]

        yield for_kit
    assert [problem for each in made for problem in each.problems] == []


def small_kit(tmp_path, cards=None, deck=RACE):
    cards = cards or [choice(1), choice(2), choice(3)]
    return print_kit(tmp_path, cards, "--only", "scorekeeper", deck=deck)


@pytest.mark.parametrize(
    ("deck", "seed"),
    [(PHYSICS, 2), (FACT_FILES, 3)],
    ids=["race", "collect"],
)
def test_a_simulated_game_tapped_in_checks_to_the_same_end(tmp_path, keeper, deck, seed):
    run("print", "--deck", deck, "--only", "scorekeeper", "--out", tmp_path)
    option = "move_first=true" if deck == PHYSICS else "chips_to_win=3"
    flags = ["--games", 1, "--seed", seed, "--rule", option]
    run("simulate", "--deck", deck, *flags, "--logs", tmp_path / "simulated")
    [simulated] = (tmp_path / "simulated").iterdir()
    lines = list(csv.reader(simulated.read_text().splitlines()))
    start = next(n for n, line in enumerate(lines) if "card" in line)
    above = {line[0]: line[1:] for line in lines[:start] if line}
    page, names = keeper(tmp_path), above["teams"]
    if "move_first" in above:
        page.page.get_by_label("Move first").check()
    if "chips_to_win" in above:
        page.control("chips").fill("3")
    page.start(*names)
    stacks = page.page.evaluate("Object.fromEntries(deck.cards.map(c => [c.id, c.category]))")
    rows = [dict(zip(lines[start], line, strict=True)) for line in lines[start + 1 :]]
    taps = list(game_taps(rows, names, stacks))
    page.tap(*taps, *(f"winner-{names.index(name)}" for name in above["winner"]))
    tapped = page.save(tmp_path)
    ends = [run_json("check", "--deck", deck, log) for log in (simulated, tapped)]
    assert ends[1]["findings"] == []
    one, other = ({k: v for k, v in end["games"][0].items() if k != "file"} for end in ends)
    assert (one["outcome"], other) == ("finished", one)
    assert run("report", "--deck", deck, tapped, "--out", tmp_path / "report").exit_code == 0
    if deck == PHYSICS:
        assert len(taps) / len(rows) < 4.6


def test_a_slip_is_recorded_and_not_refused(tmp_path, keeper):
    page = keeper(small_kit(tmp_path))
    page.start("Owls", "Foxes")
    page.tap("category-red", "card-C1", "answer-0-wrong", "roll-4")
    found = run_json("check", "--deck", tmp_path / "deck", page.save(tmp_path))["findings"]
    assert [finding["code"] for finding in found] == ["roll-not-earned"]


def test_rows_can_be_undone_corrected_added_and_deleted(tmp_path, keeper):
    page = keeper(small_kit(tmp_path))
    page.start("Owls", "Foxes")
    page.tap("category-red", "card-C1", "answer-0-2", "roll-4", "undo", "roll-3")
    page.tap(
        "category-red", "card-C2", "answer-0-1", "seat-1", "category-red", "card-C3", "answer-0-1"
    )
    page.tap("row-1", "answer-0-3", "roll-6", "done", "row-2", "delete")
    page.tap("row-0", "insert", "seat-1", "category-red", "card-C3", "answer-0-pass", "done")
    assert [row[:5] for row in page.rows(tmp_path)] == [
        ["Foxes", "C3", "-", "", ""],
        ["Owls", "C1", "2", "", "3"],
        ["Owls", "C2", "3", "", "6"],
    ]


def test_games_outlast_a_closed_tab(tmp_path, keeper):
    page = keeper(small_kit(tmp_path))
    page.start("Owls", "Foxes")
    page.tap("category-red", "card-C1", "answer-0-2", "games", "new")
    page.start("Ants", "Bees")
    page.tap("category-red", "card-C2")
    page.page.close()
    page.open()
    page.tap("answer-0-3")
    assert [row[:3] for row in page.rows(tmp_path)] == [["Ants", "C2", "3"]]
    page.tap("games")
    page.page.get_by_role("button", name="Owls, Foxes").click()
    assert [row[:3] for row in page.rows(tmp_path)] == [["Owls", "C1", "2"]]


def test_the_timer_counts_down_and_the_time_is_logged(tmp_path, keeper):
    page = keeper(small_kit(tmp_path))
    page.page.clock.install()
    page.page.reload()
    page.page.get_by_label("A late answer is wrong").check()
    page.start("Owls", "Foxes")
    page.tap("category-red", "card-C1")
    page.page.clock.fast_forward(50_000)
    assert page.page.get_by_role("timer").inner_text() == "Time is up"
    page.tap("answer-0-2")
    assert int(page.rows(tmp_path)[0][6]) >= 50
    assert "time_limit,true" in page.save(tmp_path).read_text()


def test_ids_and_names_stay_text_and_the_page_holds_no_answer(tmp_path, keeper):
    cards = [choice(1, id=SHARP, category="life"), choice(2, id="=1+1", category="earth")]
    kit = small_kit(tmp_path, cards, COLLECT.replace("Test", json.dumps(SHARP)) + "language: es\n")
    assert not re.search("Ask|Tell|fern|moss|kelp", (kit / "scorekeeper.html").read_text())
    page = keeper(kit)
    page.start("note", "Ana")
    assert "«note» ya se usa" in page.page.get_by_role("alert").inner_text()
    page.start("=cmd()", '<b>"A, B"')
    page.tap("category-life", f"card-{SHARP}", "answer-all-2", "category-earth", "card-=1+1")
    page.tap("answer-0-3", "answer-1-1")
    assert page.page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.page.locator("img, section b b").count() == 0
    assert page.rows(tmp_path)[1][:2] == ['<b>"A, B"', "'=1+1"]
    checked = run_json("check", "--deck", tmp_path / "deck", page.save(tmp_path))
    assert (checked["findings"], checked["games"][0]["winners"]) == ([], ["=cmd()"])


def test_a_turn_can_be_played_by_keyboard_or_by_touch(tmp_path, keeper):
    page = keeper(small_kit(tmp_path))
    for keys in ("Owls", "Tab", "Foxes", "Enter", "Enter", "Tab", "Enter", "Tab", "Enter", "Enter"):
        (page.page.keyboard.type if keys.endswith("s") else page.page.keyboard.press)(keys)
    for key in ("category-red", "card-C3", "answer-0-1"):
        page.control(key).tap()
    assert [row[:5] for row in page.rows(tmp_path)] == [
        ["Owls", "C2", "2", "", "1"],
        ["Owls", "C3", "1", "", ""],
    ]


def test_a_scanned_code_picks_its_card(tmp_path, keeper):
    page = keeper(small_kit(tmp_path, deck=RACE + "qr: {url: 'https://example.org/c/{id}'}\n"))
    # Chromium on Linux reads no codes, so the camera and the reader are stand-ins.
    page.page.evaluate("""() => {
        const codes = [{rawValue: "https://example.org/c/C2"}];
        window.BarcodeDetector = class { async detect() { return codes; } };
        const canvas = document.createElement("canvas");
        setInterval(() => canvas.getContext("2d").fillRect(0, 0, 9, 9), 20);
        navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
    }""")
    page.start("Owls", "Foxes")
    page.tap("scan")
    page.control("answer-0-1").click()
    assert page.rows(tmp_path)[0][:3] == ["Owls", "C2", "1"]
