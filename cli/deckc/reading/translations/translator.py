"""Puts a sheet's translations into a deck. Keys, ids, flags and every order stay as they are."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from deckc import language as fixed_words
from deckc import limits
from deckc.findings import Finding, Node, Place, Trail, error, listed, shortened, warning
from deckc.model import Card, Deck
from deckc.model.responses.terms import Classify
from deckc.reading.deck import about
from deckc.reading.translations.checks import Rendering, differences, lost_distinctions
from deckc.reading.translations.sheet import Entry, same_text
from deckc.reading.translations.texts import Text, card_part, deck_part, map_card, map_deck

# The parts of a card that players tell apart, and the name of each group.
_CHOICES = {
    "option": "options",
    "step": "steps",
    "left": "left-hand items",
    "right": "partners",
    "extra": "partners",
    "figure.flow.links": "boxes",
    "answer_figure.flow.links": "boxes on the back",
}
_MOST_NAMED = 6


class Translator:
    def __init__(
        self,
        source: Deck,
        language: str,
        rows: Mapping[Text, Entry],
        file: Place,
        findings: list[Finding],
    ) -> None:
        self._source, self._language, self._rows = source, language, rows
        self._file, self._findings = file, findings
        self._update = f"`deckc translate --language {language}`"

    def deck(self) -> Deck:
        source = self._source
        done: dict[Trail, Rendering] = {}
        missing: list[Text] = []

        def change(words: str, trail: Trail) -> str:
            text = Text("", deck_part(source, trail), words)
            done[trail] = self._render(text, missing, self._findings)
            return done[trail].translation

        deck = map_deck(source, change)
        self._findings += self._missing(missing)
        self._check_categories(done)
        node = _relocated(source.node, {t: r for t, r in done.items() if t[0] != "squares"})
        board = deck.board
        if board:
            labels = {trail: each for trail, each in done.items() if trail[0] == "squares"}
            board = replace(board, node=_relocated(board.node, labels))
        categories = tuple(
            replace(category, node=node.nearest("categories", index))
            for index, category in enumerate(deck.categories)
        )
        terms = {
            old.id: dict(zip(old.terms, new.terms, strict=True))
            for old, new in zip(source.categories, categories, strict=True)
        }
        return replace(
            deck,
            language=self._language,
            categories=categories,
            board=board,
            cards=tuple(self._card(card, terms) for card in source.cards),
            drafts=tuple(self._card(card, terms) for card in source.drafts),
            node=node,
            original=source,
        )

    def _card(self, card: Card, terms: dict[str, dict[str, str]]) -> Card:
        found: list[Finding] = []
        missing: list[Text] = []
        done: dict[Trail, Rendering] = {}
        choices: dict[str, list[Rendering]] = defaultdict(list)

        def change(words: str, trail: Trail) -> str:
            text = Text(card.id, card_part(trail), words)
            done[trail] = self._render(text, missing, found)
            is_arrow_label = "flow" in trail and text.part.endswith(".3")
            if (noun := _CHOICES.get(text.part.rstrip("0123456789."))) and not is_arrow_label:
                choices[noun].append(done[trail])
            return done[trail].translation

        result = map_card(card, change)
        found += () if card.draft else self._missing(missing)
        for noun, items in choices.items():
            if (faults := lost_distinctions(noun, items, noun == "partners")) is not None:
                found += faults
                # The key and the shuffle wouldn't fit these texts, so they aren't laid out.
                result = replace(result, response=card.response)
        if card.response.terms:
            known = terms.get(card.category, {})
            answer = Classify(tuple(known.get(term, term) for term in card.response.terms))
            result = replace(result, response=answer)
        self._findings += [about(card, finding) for finding in found]
        node = _relocated(card.node, done)
        node.place = next((each.place for each in done.values() if each.place), node.place)
        return replace(result, node=node, original=card)

    def _render(self, text: Text, missing: list[Text], found: list[Finding]) -> Rendering:
        entry = self._rows.get(text)
        if entry is None or not entry.translation:
            missing += [text] * text.has_words
        elif not same_text(entry.made_from, text.source):
            found.append(self._stale(text, entry))
        elif fault := _unknown_slot(text, entry):
            found.append(fault)
        elif len(entry.translation) <= limits.TEXT_LENGTH:
            found += differences(text, entry)
            return Rendering(text.source, entry.translation, entry.place)
        return Rendering(text.source, text.source, None)

    def _stale(self, text: Text, entry: Entry) -> Finding:
        message = (
            f"This translates `{shortened(entry.made_from, 120)}`, "
            f"but `{text.part}` is now `{shortened(text.source, 120)}`."
        )
        hint = "mend the translation; if it still holds, empty the row's `old source` cell"
        if not same_text(entry.source, text.source):
            hint = f"run {self._update}, and then {hint}"
        return error("stale-translation", entry.place, message, hint)

    def _missing(self, texts: list[Text]) -> list[Finding]:
        """One finding for all that a card lacks, or a new sheet would give thousands."""
        if not texts:
            return []
        entries = [self._rows.get(text) for text in texts]
        what = f"`{texts[0].part}`, `{shortened(texts[0].source)}`, has no translation."
        if others := [text.part for text in texts[1:]]:
            few = len(others) <= _MOST_NAMED
            what += f" The same goes for {listed(others, 'and') if few else f'{len(others)} more'}."
        hint = "fill it in; copy the source if it stays the same"
        if None in entries:
            hint = f"run {self._update} to add the rows, and fill them in"
        # Only a screen reader would miss `alt`.
        level = warning if others == [] and texts[0].part == "alt" else error
        place = entries[0].place if entries[0] else self._file
        return [level("missing-translation", place, what, hint)]

    def _check_categories(self, done: dict[Trail, Rendering]) -> None:
        def check(noun: str, trails: list[Trail]) -> None:
            items = [done[trail] for trail in trails if trail in done]
            self._findings += lost_distinctions(noun, items, False) or ()

        categories = list(enumerate(self._source.categories))
        check("categories", [("categories", n, "name") for n, _ in categories])
        for n, category in categories:
            count = len(category.terms)
            check("terms", [("categories", n, "terms", k, "text") for k in range(count)])


def _unknown_slot(text: Text, entry: Entry) -> Finding | None:
    if text.card or not text.part.startswith("strings."):
        return None
    if fixed_words.slots(entry.translation) == fixed_words.slots(text.source):
        return None
    message = "The names in braces differ from those of the source."
    return error("bad-translation", entry.place, message, "copy each `{name}` as it stands")


def _relocated(node: Node, done: Mapping[Trail, Rendering]) -> Node:
    """A copy in which each translated text, and what holds it, stands at its cell."""
    place = node.place
    for trail, each in reversed(list(done.items())):
        if each.place:
            node = _with_text(node, trail, each.translation, each.place)
    return Node(node.value, place, node.key_place)


def _with_text(node: Node, trail: Trail, text: str, place: Place) -> Node:
    if not trail:
        return Node(text, place)
    step, empty = trail[0], Node(None, node.place)
    child = _with_text(node.get(step) or empty, trail[1:], text, place)
    if isinstance(step, str):
        return Node({**(node.value if isinstance(node.value, dict) else {}), step: child}, place)
    items = list(node.value) if isinstance(node.value, list) else []
    items += [empty] * (step + 1 - len(items))
    items[step] = child
    return Node(items, place)
