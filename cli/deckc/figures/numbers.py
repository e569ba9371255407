"""Numbers as a pupil would write them: never `2e-05`."""

from decimal import Decimal

from deckc.language import Catalogue

_PLAIN_POWERS = range(-6, 10)


def number_text(value: float, words: Catalogue) -> str:
    """Markup for a computed number, without the noise of binary fractions."""
    return typed_text(f"{value:.10g}", words)


def typed_text(typed: str, words: Catalogue) -> str:
    """Markup for a number with the digits that were typed, and the deck's decimal point."""
    if "e" in typed.lower():
        number = Decimal(typed.replace("−", "-"))
        power = number.adjusted()
        typed = f"{number:f}"
        if power not in _PLAIN_POWERS:
            typed = f"{number.scaleb(-power):f}\xa0×\xa010^{power}^"
    return typed.replace("-", "−").replace(".", words("common.decimal_point"))
