"""Damaged banks, and what must hold of importing any of them."""

import io
import re
import shutil
import zipfile

from deckc.exchange.importing.importer import ImportRequest, import_banks
from deckc.reading.deck import read_deck
from tests.reading.sheets.books import as_zip

_PIECES = [
    *"{}=~#:%\\<>&\"',;|\t\n*^$[]()0-_ \u2028\x0b\x1c\x85é²İß\u2060\u0301\xa0",
    *("\n\n", "::", "####", "->", "%50%", "%100%", "[html]", "[markdown]", "//", "$CATEGORY:"),
    *("\nA. ", "\nB) ", "ANSWER:", "\nANSWER: C\n", "\\(", "\\)", "$$", "\\n", "TRUE", ".."),
    *("<b>", "</p>", "<li>", "<sup>", "<img src=", "&#", "&#0;", "&#xD800;", "\\ud800", "null"),
    *("9" * 30, "[]", "{}", "../", "// [id:", "// [tag:", "<td>", "</ol>", "<ol>", "data:"),
]


def mutated(content, chance):
    if isinstance(content, bytes):
        if chance.random() < 0.2:
            spot = chance.randrange(len(content))
            return content[:spot] + bytes([chance.randrange(256)]) + content[spot + 1 :]
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        name = chance.choice([name for name in members if name.endswith(".xml")])
        return as_zip(members | {name: mutated(members[name].decode(), chance)})
    for _ in range(chance.choice((1, 1, 2, 4, 9))):
        # Changing a whole value or tag leaves XML and JSON readable more often.
        values = list(
            re.finditer(r'(?<=")[^"<>\n]+(?=")|(?<=>)[^<>]+|<\w+[^<>]*>[^<>]*</\w+>', content)
        )
        start = chance.randrange(len(content) + 1)
        end = start + chance.choice((0, 0, 1, 3, 20))
        if values and chance.random() < 0.6:
            start, end = chance.choice(values).span()
        copied = content[(at := chance.randrange(len(content) + 1)) : at + 25]
        piece = chance.choice(["", copied, *chance.choices(_PIECES, k=4)])
        content = content[:start] + piece + content[end:]
    return content.encode()


def check_import(folder, content, text_format=None):
    """Findings or success; a deck that reads back as written; and nothing new a second time."""
    bank, deck = folder / "bank.txt", folder / "deck"
    shutil.rmtree(deck, ignore_errors=True)
    bank.write_bytes(content)
    request = ImportRequest(deck, text_format=text_format)
    outcome = import_banks([bank], request)
    assert outcome.cards or outcome.skipped or outcome.findings
    if outcome.cards:
        reading = read_deck(deck)
        assert [f for f in reading.findings if f.code != "wrong-game"] == []
        assert list(reading.deck.cards) == outcome.cards
        again = import_banks([bank], request)
        assert (again.cards, len(again.skipped)) == ([], len(outcome.cards + outcome.skipped))
    return outcome
