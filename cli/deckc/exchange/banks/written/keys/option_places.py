"""The place of the option that a letter or a number in an answer stands for."""

from collections.abc import Sequence

from deckc.exchange.banks.question import Skip
from deckc.exchange.banks.written.labels.tokens import letter_value
from deckc.exchange.banks.written.questions.items import Option
from deckc.model.responses.marks import letter


def _value(label: str, options: Sequence[Option], first: int) -> int:
    numerals = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
    if options[0].token.kind == "roman" and label.lower() in numerals:
        return numerals.index(label.lower()) + 1
    return int(label) - first + 1 if label.isdigit() else letter_value(label) * (len(label) == 1)


def place_of(label: str, options: Sequence[Option], first: int) -> int | None:
    """The option with this label. Options without letters or numbers are counted."""
    typed = [n for n, option in enumerate(options) if option.token.letter.lower() == label.lower()]
    if len(typed) == 1:
        return typed[0]
    value = _value(label, options, first)
    places = [n for n, option in enumerate(options) if (option.token.value or n + 1) == value]
    return places[0] if len(places) == 1 else None


def sure_place_of(label: str, options: Sequence[Option], first: int) -> int:
    place = place_of(label, options, first)
    is_other = place is not None and options[place].token.letter.lower() != label.lower()
    is_run_on = options[0].token.shape == "unsure" and (is_other or place is None)
    if is_run_on or (options[0].token.shape == "F)" and is_other and not label.isdigit()):
        message = f"The answer is `{label}`, but the options' letters don't start from A."
        raise Skip("ambiguous-key", message, "restart the lettering at this question")
    if place is None and 0 < _value(label, options, first) <= len(options):
        message = f"The answer is `{label}`, but not exactly one option has that label."
        raise Skip("ambiguous-key", message, "letter the options A, B, C in order")
    if place is None:
        message = f"The key is `{label}`, but the question has {len(options)} options."
        last = letter(len(options))
        raise Skip("key-out-of-range", message, f"give one letter from A to {last}")
    return place
