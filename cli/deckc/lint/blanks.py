"""Whether a card's answer contradicts what its figure hides."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from deckc.figures.forces import ForceDiagram
from deckc.figures.table import Table
from deckc.lint.blank_words import ASKS_FOR_BLANK, contradicted_word, stems
from deckc.lint.card_text import CardText
from deckc.lint.english import NEGATIONS, asking_sentence
from deckc.lint.figure_values import FigureValue, figure_values
from deckc.lint.locale import Locale
from deckc.lint.quantities import Quantity, read_quantity
from deckc.lint.quantities.ranges import read_range
from deckc.lint.quantities.units import ONE
from deckc.lint.spelling import readable, tokens, without_stop
from deckc.lint.sums import Amount, amounts
from deckc.model.figure import Figure

_GOES_FURTHER = (
    r"(?i)\b(?:the|their|its) (?:size of the |new |overall )?(net|resultant|total|overall|"
    r"combined|unbalanced|sum|difference|mean|average|range|change|increase|decrease)\b|"
    r"\bhow (?:many|much) (times|more|less|fewer|\w+er(?= .*\bthan\b))\b|\b(by) how\b|"
    r"\b(altogether|in all|in total|would|doubled|halved)\b"
)
_BAR_SIZE = r"(?i)^how (?:tall|high|long) (?:is|will|should) (?:the )?(?:\w+ )?bar\b"
_ESTIMATE = r"(?i)\b(?:about|around|roughly|approx|near)|[~≈]"
_LIMIT = r"(?i)\b(?:between|any|than|least|most|over|under|above|below)\b|\d ?(?:-|to) ?\d|[<>±]"
_OPPOSITES = {"up": "down", "down": "up", "left": "right", "right": "left"}
_SHORT_ANSWER = 6


def contradicted(text: CardText, figure: Figure, answer: str) -> FigureValue | None:
    """The hidden value that the answer, or the keyed option, is at odds with."""
    asking = asking_sentence(text.question) if text.locale.english else ""
    if text.options and not NEGATIONS.isdisjoint(tokens(asking)):
        return None
    values = figure_values(figure, text.locale)
    hidden = [value for value in values if value.hidden]
    further = re.search(_GOES_FURTHER, asking)
    headings = " ".join(value.heading for value in hidden).lower()
    # "What is the total?" asks for the blank itself when that is in the row for the total.
    if further and further[further.lastindex or 0].lower() not in headings:
        return None
    return (
        _by_amount(text, answer, asking, values)
        or _by_direction(text, answer, figure)
        or _by_genotype(answer, figure, hidden)
        or contradicted_word(text, answer, asking, hidden)
    )


def amounts_in(markup: str, locale: Locale) -> list[Amount]:
    """Those in digits, or else the one that the whole text is, such as `four`."""
    whole = read_quantity(without_stop(readable(markup)), locale)
    found = amounts(markup, locale)
    if whole and (not found or whole.unit.dimension):
        step = found[0].step if found else 1
        return [Amount(abs(float(whole.number)), step, whole.unit), *found[1:]]
    return found


def same_amount(amount: Amount, value: Quantity | None, slack: float = 1e-9) -> bool:
    """Whether the value, in the amount's unit, rounds to the amount. Signs are set aside."""
    if value is None:
        return False
    numbers = [abs(float(value.number))] * (amount.unit is ONE or value.unit is ONE)
    if amount.unit.dimension == value.unit.dimension:
        numbers.append(abs(float((value.value - amount.unit.zero) / amount.unit.size)))
    return any(abs(n - amount.number) <= max(amount.step * 0.499, n * slack) for n in numbers)


def _by_amount(
    text: CardText, answer: str, asking: str, values: Sequence[FigureValue]
) -> FigureValue | None:
    locale, said = text.locale, without_stop(readable(answer))
    for_blank = bool(re.search(ASKS_FOR_BLANK, asking))
    lengthy = len(re.findall(r"[^\W\d]{2,}", said)) > _SHORT_ANSWER
    if (lengthy and not for_blank) or re.search(_LIMIT, said) or read_range(said, locale):
        return None
    hidden = [value for value in values if value.hidden and value.amount]
    slack = 0.15 if re.search(_ESTIMATE, f"{said} {asking}") else 1e-9
    given = amounts_in(answer, locale)
    unmet = [v for v in hidden if not any(same_amount(a, v.amount, slack) for a in given)]
    spare = [a for a in given if not any(same_amount(a, v.amount, slack) for v in hidden)]
    if len(unmet) < len(hidden) and len(given) != len(hidden):
        return None
    on_front = amounts(text.card.question, locale)
    explained = amounts(text.card.explanation, locale)
    # A question about a bar that is drawn has that bar's value as its answer.
    if re.search(_BAR_SIZE, asking):
        drawn = any(same_amount(a, v.amount, slack) for a in spare for v in values)
        for_blank = for_blank or not drawn
    for value, amount in product(unmet, spare):
        assert value.amount is not None
        dimensions = value.amount.unit.dimension, amount.unit.dimension
        named = asking.lower().startswith(("what", "how")) and stems(value.heading) & stems(asking)
        if dimensions[0] != dimensions[1] if all(dimensions) else not (for_blank or named):
            continue
        # An explanation that uses the hidden value to reach a new number shows a second step.
        new = all(amount.number != each.number for each in on_front)
        reached = any(amount.number == each.number for each in explained)
        used = any(same_amount(each, value.amount) for each in explained)
        if not (new and reached and used) and (locale.english or not _derived(amount, values)):
            return value
    return None


def _derived(amount: Amount, values: Sequence[FigureValue]) -> bool:
    """Whether it is a total or a difference, for languages whose questions deckc can't read."""
    numbers = [(abs(float(v.amount.number)), v.hidden) for v in values if v.amount]
    results = {sum(number for number, _ in numbers)}
    for (one, hidden), (other, _) in product(numbers, repeat=2):
        results |= {one + other, abs(one - other)} if hidden else set()
    return any(abs(result - amount.number) < 1e-9 for result in results)


def _by_direction(text: CardText, answer: str, figure: Figure) -> FigureValue | None:
    words = [re.sub("wards?$", "", word.lower()) for word in tokens(readable(answer))]
    if not (isinstance(figure, ForceDiagram) and text.locale.english) or len(words) > _SHORT_ANSWER:
        return None
    parts = [
        (f.direction, ("arrows", n)) for n, f in enumerate(figure.arrows) if f.hidden == "arrow"
    ]
    moves = re.search(r"(?i)\b(?:mov\w+|motion|accelerat\w+)", asking_sentence(text.question))
    if len(parts) != 1 or moves or {"slow", "slows", "speeds"}.intersection(words):
        return None
    direction, trail = parts[0]
    named = _OPPOSITES.keys() & words
    if direction in _OPPOSITES and named and direction not in named:
        return FigureValue(direction, ("forces", *trail, "direction"), True)
    return None


def _by_genotype(answer: str, figure: Figure, hidden: Sequence[FigureValue]) -> FigureValue | None:
    if not (isinstance(figure, Table) and figure.is_punnett_square and len(hidden) == 1):
        return None
    cell = hidden[0].text
    named = [w for w in tokens(readable(answer)) if sorted(w.lower()) == sorted(cell.lower())]
    return hidden[0] if named and sorted(cell) not in map(sorted, named) else None


def wrong_genotypes(figure: Figure) -> Iterator[tuple[FigureValue, str]]:
    """Each hidden cell of a Punnett square that its headings don't give, with what they give."""
    if not (isinstance(figure, Table) and figure.is_punnett_square):
        return
    for number, (side, *cells) in enumerate(figure.rows):
        for column, (top, cell) in enumerate(zip(figure.headings[1:], cells, strict=False), 1):
            alleles, text = readable(side.text) + readable(top.text), readable(cell.text)
            same_genes = text.isalpha() and sorted(text.lower()) == sorted(alleles.lower())
            if cell.hidden and same_genes and sorted(text) != sorted(alleles):
                right = "".join(sorted(alleles, key=lambda letter: (letter.lower(), letter)))
                yield FigureValue(text, ("table", "rows", number, column), True), right
