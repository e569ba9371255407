"""What the tests share: running a command, and writing a small deck."""

import json
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from deckc.commands import deckc
from deckc.findings import in_order
from deckc.model import CARD_TYPES, Card
from deckc.reading.deck import read_deck

ROOT = Path(__file__).parent.parent
PHYSICS = ROOT / "decks" / "physics"
FACT_FILES = ROOT / "decks" / "fact-files"
MATTER_AND_LIFE = ROOT / "decks" / "matter-and-life"

RESPONSE_FIELDS = {name for kind in CARD_TYPES.values() for name in kind.__dataclass_fields__}

RACE = "format: 1\ntitle: Test\ngame: race\ncategories:\n  - {id: red}\n"
COLLECT = "format: 1\ntitle: Test\ngame: collect\ncategories:\n  - {id: life}\n  - {id: earth}\n"


def make_card(id, category, type, question="", options=(), key=None, **fields):
    """A card from flat fields. Those that its type's response has go to the response."""
    kind, fields = CARD_TYPES[type], {"options": options, "key": key, **fields}
    parts = {name: fields.pop(name) for name in RESPONSE_FIELDS if name in fields}
    response = kind(**{n: value for n, value in parts.items() if n in kind.__dataclass_fields__})
    return Card(id, category, response, question, **fields)


def run(*args):
    """Run deckc in this process. A traceback fails the test."""
    return CliRunner().invoke(deckc, [str(arg) for arg in args], catch_exceptions=False)


def run_json(*args):
    return json.loads(run(*args, "--format", "json").stdout)


def write_deck(folder, cards=None, deck=RACE, files=None):
    """`cards` is YAML text or plain data; `files` maps more paths to text or bytes."""
    contents = {"deck.yaml": deck, **(files or {})}
    if cards is not None:
        text = cards if isinstance(cards, str) else json.dumps(cards, indent=1)
        contents["cards/cards.yaml"] = text
    for name, content in contents.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = isinstance(content, str)
        path.write_bytes(dedent(content).lstrip("\n").encode() if text else content)
    return folder


def read(folder, cards=None, deck=RACE, files=None):
    return read_deck(write_deck(folder, cards, deck, files))


def spots(findings):
    """Line, column and code of each finding, in file order."""
    return [(f.place.line, f.place.column, f.code) for f in in_order(findings)]


def codes(findings):
    return [f["code"] for f in findings] if _is_json(findings) else [s[2] for s in spots(findings)]


def _is_json(findings):
    return any(isinstance(finding, dict) for finding in findings)


def choice(number, **keys):
    """A short, sound card. Its words are its own, so that lint finds no repeat."""
    options = [f"{word}{number}" for word in ("fern", "moss", "kelp")]
    card = {"id": f"C{number}", "question": f"Ask{number}", "options": options}
    return {**card, "key": number % 3 + 1, "explanation": f"Tell{number}", **keys}


def print_kit(tmp_path, cards, *flags, deck=RACE, files=None):
    """Print a deck that must pass, and give the kit's folder."""
    folder = write_deck(tmp_path / "deck", cards, deck, files)
    result = run("print", "--deck", folder, "--out", tmp_path / "kit", *flags)
    assert result.exit_code == 0, result.output
    return tmp_path / "kit"
