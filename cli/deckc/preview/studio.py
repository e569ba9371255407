"""Keeps the page's state in step with a deck's files.

A save is shown in two steps: the cards as soon as they are read, and then the findings of the
whole validation, which takes several times as long.
"""

import contextlib
import json
import queue
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from deckc.compose.request import Request, set_up
from deckc.findings import Finding, Place, error, in_order
from deckc.preview import jobs
from deckc.preview.darkroom import Darkroom, address
from deckc.preview.easel import Easel
from deckc.preview.gallery import hang
from deckc.preview.scene import Leaf, Scene
from deckc.preview.watching import Watch, named_files
from deckc.preview.worker import Outcome, Worker, describe
from deckc.reading.deck import read_deck
from deckc.reading.layouts import shipped_layouts
from deckc.reading.paths import named_file

_POLL = 0.05
_SLOWEST_POLL = 0.4
_MOST_BLOCKERS = 3


class Studio:
    """One thread calls `step`; any may call the rest."""

    def __init__(
        self,
        folder: Path,
        request: Request,
        worker: Worker,
        quote: Callable[[Place], Sequence[str]],
    ) -> None:
        """`quote` gives the source line at a place."""
        self.darkroom, self.scene = Darkroom(), Scene(folder, shipped_layouts())
        self._folder, self._request, self._worker, self._quote = folder, request, worker, quote
        self._watch = Watch(folder)
        self._choices: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._choices.put("")
        self._quick: list[Finding] = []
        self._news, self._revision, self._json = threading.Condition(), "", b""
        self._packing = threading.Lock()

    def step(self) -> None:
        """Take in what has happened, waiting a moment for the validation."""
        started = time.monotonic()
        due = self._watch.changed()
        # Thousands of pictures take a while to look at, and the computer should not run hot.
        pause = min(max(_POLL, 20 * (time.monotonic() - started)), _SLOWEST_POLL)
        while not self._choices.empty():
            self.scene.layout, due = self._choices.get(), True
        if due:
            self._worker.submit(jobs.check, self._folder, self._asked())
            self._reload()
            self._publish()
        if outcome := self._worker.outcome(pause):
            self._conclude(outcome)
            self._publish()

    def choose_layout(self, name: str) -> bool:
        """Only a shipped one, or none: the page can't name a file."""
        if known := name in ("", *self.scene.layouts):
            self._choices.put(name)
        return known

    def state_after(self, revision: str, timeout: float) -> bytes | None:
        """The state as JSON, as soon as it differs from the one that the page has."""
        with self._news:
            fresh = self._news.wait_for(lambda: self._revision not in ("", revision), timeout)
            return self._json if fresh else None

    def pack_kit(self) -> Outcome:
        """In a process of its own, so that saves are still checked meanwhile."""
        with self._packing, contextlib.closing(Worker()) as packer:
            packer.submit(jobs.pack_kit, self._folder, self._asked())
            outcome = packer.outcome()
            assert outcome
            return outcome

    def _asked(self) -> Request:
        chosen = {"layout": self.scene.layout} if self.scene.layout else {}
        return replace(self._request, settings={**self._request.settings, **chosen})

    def _reload(self) -> None:
        scene, quick = self.scene, set(self._quick)
        found: list[Finding] = []
        try:
            blockers = self._read(found)
        except Exception as problem:  # A fault in deckc must not end the author's sitting.
            found.append(self._failure(describe(problem)))
            blockers = found[-1:]
        errors = [each for each in in_order(blockers) if each.severity == "error"]
        scene.blockers = {each: self._quote(each.place) for each in errors[:_MOST_BLOCKERS]}
        # What only validation finds stays until that has run again, so that nothing flickers.
        scene.findings = [*found, *(each for each in scene.findings if each not in quick)]
        scene.checking, self._quick = True, found

    def _read(self, found: list[Finding]) -> list[Finding]:
        """Returns the findings that keep part of the deck from being shown."""
        scene, flags = self.scene, self._request.settings
        deck, findings = read_deck(self._folder)
        found += findings
        unusable = findings
        if deck:
            own = flags.get("layout", deck.printing.layout)
            self._watch.follow([*named_files(deck), *([Path(own)] if "layout" in flags else [])])
            scene.own_layout, unusable = Path(own).stem, []
            setup = set_up(deck, self._asked().settings, unusable)
            found += unusable
            if setup:
                scene.exhibits = hang(deck, Easel(deck, setup), findings, scene.exhibits)
                scene.deck, scene.setup = deck, setup
                return [each for each in findings if _hides_something(each, scene)]
        scene.exhibits = [each._replace(stale=True) for each in scene.exhibits]
        return [each for each in unusable if each.card is None]

    def _conclude(self, outcome: Outcome) -> None:
        scene = self.scene
        checked: jobs.Checked = outcome.value or jobs.Checked(
            [*self._quick, self._failure(outcome.failure)], {}
        )
        scene.findings, scene.checking = checked.findings, False
        # Without some of its cards a deck has other rules and another edition.
        pages = {} if scene.blockers and scene.leaves else checked.pages
        scene.edition = scene.edition if scene.blockers else checked.edition
        scene.leaves |= {name: list(map(Leaf.of, each)) for name, each in pages.items()}
        if scene.deck and scene.deck.game == "collect":
            scene.leaves.pop("board", None)
        scene.stale_leaves = scene.leaves.keys() - pages.keys()

    def _failure(self, reason: str) -> Finding:
        message = f"The preview could not check this save: {reason}."
        hint = "save again; if that doesn't help, run `deckc validate`"
        return error("preview-failed", Place(str(self._folder / "deck.yaml")), message, hint)

    def _publish(self) -> None:
        self.darkroom.negatives = self.scene.negatives()
        state = json.dumps(self.scene.to_json())
        revision = address(state)
        with self._news:
            self._revision = revision
            self._json = f'{{"revision": "{revision}", {state[1:]}'.encode()
            self._news.notify_all()


def _hides_something(finding: Finding, scene: Scene) -> bool:
    """Whether it is about a board or a card file of which nothing could be read."""
    file = Path(finding.place.file)
    if finding.card or not scene.deck:
        return False
    if not file.is_relative_to(scene.folder / "cards"):
        return scene.deck.board is None and file == named_file(scene.folder, "board")
    stale = {each.stale for each in scene.exhibits if each.place.file == finding.place.file}
    return stale != {False}
