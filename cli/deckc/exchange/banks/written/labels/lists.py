"""Telling, from its neighbours, whether a labelled line is an option, a question or mere text."""

import re
from itertools import pairwise

from deckc.exchange.banks.written.labels import loose_labels
from deckc.exchange.banks.written.labels.answered_lines import with_answered_lines
from deckc.exchange.banks.written.labels.asked_lines import (
    find_alternatives,
    find_asked_lines,
    find_form_questions,
)
from deckc.exchange.banks.written.labels.bank_records import find_bank_records
from deckc.exchange.banks.written.labels.closing_lines import (
    find_answers_among_bullets,
    find_closing_answers,
    find_solutions_among_options,
)
from deckc.exchange.banks.written.labels.compound_numbers import find_compound_numbers
from deckc.exchange.banks.written.labels.exam_rules import find_exam_rules
from deckc.exchange.banks.written.labels.explanations import find_explanations
from deckc.exchange.banks.written.labels.lesson_parts import find_lesson_parts
from deckc.exchange.banks.written.labels.letters import find_bare_letters, settle_letters
from deckc.exchange.banks.written.labels.named_tasks import find_named_tasks
from deckc.exchange.banks.written.labels.numbers import find_subtractions, settle_numbers
from deckc.exchange.banks.written.labels.parts import with_parts
from deckc.exchange.banks.written.labels.review_pages import with_feedback_apart
from deckc.exchange.banks.written.labels.tokens import Token, asks, tokenise
from deckc.exchange.banks.written.labels.whole_file import settle_by_the_file
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.text import Text

_TITLE = re.compile(r"(?i)\b(?:test|quiz|exam|review|worksheet)\b")
_FAREWELL = re.compile(r"(?:\W*(?:THE END|GOOD LUCK|END OF (?:THE )?(?:PAPER|TEST|EXAM\w*)))+\W*")
_TICKS_BELOW = ("Correct!", "Correct Answer")


def settle(tokens: list[Token]) -> list[Token]:
    """Afterwards `number`, `letter` and `roman` mean an item of a list within a question.

    Its `value` is 1 only where a list starts. Numbered questions have become `question`.
    """
    tokens = with_answered_lines(_without_farewell(tokens))
    find_subtractions(tokens)
    find_exam_rules(tokens)
    find_form_questions(tokens)
    find_alternatives(tokens)
    find_asked_lines(tokens)
    find_lesson_parts(tokens)
    find_bank_records(tokens)
    find_bare_letters(tokens)
    settle_by_the_file(tokens)
    tokens = _without_page_headers(_with_ticks_joined(tokens))
    tokens = with_feedback_apart(tokens)
    find_answers_among_bullets(tokens)
    _find_nested_bullets(tokens)
    find_explanations(tokens)
    find_compound_numbers(tokens)
    find_named_tasks(tokens)
    loose_labels.mend_letters(tokens)
    loose_labels.find_hidden_numbers(tokens)
    find_closing_answers(tokens)
    find_solutions_among_options(tokens)
    unsettled = list(tokens)
    settle_letters(tokens)
    settle_numbers(tokens)
    loose_labels.find_skipped_numbers(tokens)
    return with_parts(tokens, unsettled)


def _without_farewell(tokens: list[Token]) -> list[Token]:
    """Word gives the closing line a label too, if it is typed right below a list."""
    if len(tokens) < 2 or tokens[-1].kind not in ("letter", "roman", "number"):
        return tokens
    above, last = (token.rest.chars for token in tokens[-2:])
    return tokens[:-1] if _FAREWELL.fullmatch(last) and not above.isupper() else tokens


def _with_ticks_joined(tokens: list[Token]) -> list[Token]:
    """A quiz that is copied from Canvas has `Correct!` on a line above the right option."""
    if not any(token.line.text.chars == "Correct!" for token in tokens):
        return tokens
    joined = []
    for above, token in pairwise([tokens[0], *tokens]):
        if above.line.text.chars in _TICKS_BELOW and token.kind != "clutter":
            token = tokenise(token.line._replace(text=Text.join([token.line.text, Text(" ✓")])))
        joined += [] if token.line.text.chars.removesuffix(" ✓") in _TICKS_BELOW else [token]
    return joined


def _find_nested_bullets(tokens: list[Token]) -> None:
    """Where nothing is numbered, a bullet that asks or has a list below it is a question."""
    if any(token.kind in ("question", "number") for token in tokens):
        return
    bullets = [n for n, token in enumerate(tokens) if token.kind == "bullet"]
    outermost = min((tokens[n].line.indent for n in bullets), default=0)
    bullets = [n for n in bullets if tokens[n].line.indent <= outermost + 1]
    if sum(holds_a_task(tokens[n].rest.chars) for n in bullets) > max(len(bullets) * 0.6, 1):
        for index in bullets:
            tokens[index] = tokens[index]._replace(kind="question")
    for index, token in enumerate(tokens[:-2]):
        below = tokens[index + 1 : index + 3]
        is_outer = all(
            t.kind in ("bullet", "letter") and t.line.indent > token.line.indent + 1 for t in below
        )
        if (
            token.kind == "bullet"
            and is_outer
            and (asks(token) or "__" in token.rest.chars or below[0].kind == "letter")
        ):
            tokens[index] = token._replace(kind="question")


def _without_page_headers(tokens: list[Token]) -> list[Token]:
    """Drop clutter, and the title where it comes again."""
    title = tokens[0].line if tokens and tokens[0].kind == "text" and not asks(tokens[0]) else None
    kept: list[Token] = []
    gap = False
    for token in tokens:
        gap |= token.line.gap
        is_title = token.rest.chars.startswith("Quiz title:")
        repeats = title and token.line.text == title.text and _TITLE.search(title.text.chars)
        is_header = repeats and token.line is not title
        if is_title or (token.kind != "clutter" and not is_header):
            kept.append(token._replace(line=token.line._replace(gap=gap)))
            gap = False
        else:
            gap |= token.line.text.chars.startswith("_" * 10)
    return kept
