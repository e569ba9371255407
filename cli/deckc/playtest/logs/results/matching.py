"""Matching a results file's questions to cards: by id, by text, or by number in a printed quiz."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deckc.findings import Finding, counted, listed, shortened, warning
from deckc.model import Card
from deckc.model.responses.answers import Judged
from deckc.playtest.logs.kits import Kit, Kits, Quiz
from deckc.playtest.logs.results.answers import Column, read_columns
from deckc.playtest.logs.results.card_index import CardIndex
from deckc.playtest.logs.results.sheet import Question, Sheet

NAME_THE_KIT = "name the folder that the quiz was printed to with --manifest"
_USE_IDS = "head the columns with the card ids, which the quiz prints beside the numbers"
_KEYS_TO_CONFIRM = 4


class Match(NamedTuple):
    question: Question
    card: Card
    by: str
    """`id`, `text` or `number`."""


class Matching(NamedTuple):
    matches: list[Match]
    quiz: Quiz | None
    """The printed quiz whose numbers were used."""


def match_questions(sheet: Sheet, kits: Kits, kit: Kit, faults: list[Finding]) -> Matching:
    """Each question that fits no card, or several, gets a warning and is left out."""
    index = CardIndex(kit)
    questions = [q for q in sheet.questions if q.answers or q.points or q.keys]
    # `Q3` may be a card's id or a place in the quiz. All such headings are read the same way.
    bare = [q for q in sheet.questions if q.number is not None and not q.text]
    ids = {id(q): card for q in bare if (card := kit.exact_card(q.heading.text))}
    by_id = 2 * len(ids) >= len(bare) and not _outside_quiz(list(ids.values()), kits)
    numbered = [q for q in sheet.questions if q.number is not None]
    needs_quiz = not by_id and any(q.answers or q.points for q in bare)
    quiz = _quiz(sheet, numbered, kits, faults) if needs_quiz else None
    matches: dict[str, Match] = {}
    for question in questions:
        if question.number is None or question.text:
            cards, by = _by_words(question, index)
        elif by_id:
            cards, by = [ids[id(question)]] if id(question) in ids else [], "id"
        elif quiz:
            cards, by = list(filter(None, [quiz.card(question.number)])), "number"
        else:
            continue  # One finding has spoken for all the numbers.
        if len(cards) == 1 and cards[0].id not in matches:
            matches[cards[0].id] = Match(question, cards[0], by)
        elif question.answers or question.points:
            faults.append(_unmatched(question, cards, quiz if by == "number" else None))
    return Matching(list(matches.values()), quiz)


def _by_words(question: Question, index: CardIndex) -> tuple[list[Card], str]:
    if card := index.named(question.heading.text) or index.named(question.text):
        return [card], "id"
    return index.asking(question), "text"


def _outside_quiz(cards: list[Card], kits: Kits) -> bool:
    """Whether a short quiz of just this length was printed, and with other cards than these."""
    ids = {card.id for card in cards}
    return any(len(quiz.ids) == len(ids) and set(quiz.ids) != ids for quiz in kits.printed_quizzes)


def _quiz(
    sheet: Sheet, numbered: Sequence[Question], kits: Kits, faults: list[Finding]
) -> Quiz | None:
    """The quiz that the numbers belong to; None, with a warning, if that can't be told."""
    numbers = {q.number or 0 for q in numbered if q.answers or q.points or q.keys}
    last, place = max(numbers), numbered[0].heading.place
    lengths = (last, max(q.number or 0 for q in numbered))
    fitting = {quiz.ids: quiz for quiz in kits.printed_quizzes[::-1] if len(quiz.ids) in lengths}
    if len(fitting) > 1:
        fitting = {
            ids: quiz for ids, quiz in fitting.items() if _fits(_tried(sheet, numbered, quiz))
        }
        if len(fitting) != 1:
            message = "Several quizzes of this length were printed, so the numbers are not read."
            faults.append(warning("unmatched-column", place, message, _USE_IDS))
            return None
    quiz = next(iter(fitting.values()), kits.usual_quiz)
    if fitting or last >= len(quiz.ids) or len(numbers) < last:
        return quiz
    # Numbers from 1 that stop early may be the start of that quiz, or all of a shorter one.
    columns = _tried(sheet, numbered, quiz)
    keyed = [column for column in columns if column.keyed]
    confirmed = len(keyed) >= _KEYS_TO_CONFIRM and not any(column.wrong_keys for column in keyed)
    if confirmed or quiz in kits.printed_quizzes:
        return quiz
    fits = _fits(columns)
    fate = (
        "They are read as its first ones, as most answers fit those cards' keys."
        if fits
        else "They may be those of a shorter quiz, so they are not read."
    )
    message = f"The columns stop at {last}, and the whole quiz has {len(quiz.ids)}. {fate}"
    faults.append(warning("unmatched-column", place, message, NAME_THE_KIT))
    return quiz if fits else None


def _tried(sheet: Sheet, numbered: Sequence[Question], quiz: Quiz) -> list[Column]:
    used = [q for q in numbered if q.answers or q.keys]
    return read_columns(sheet, [(q, card) for q in used if (card := quiz.card(q.number or 0))])


def _fits(columns: Sequence[Column]) -> bool:
    """Whether two in three of the file's keys, or else of its commonest picks, are the cards'."""
    agreeing = []
    for column in columns:
        commonest = [answer for answer, _ in Counter(column.answers.values()).most_common(1)]
        if column.keyed:
            agreeing.append(bool(column.keyed - column.wrong_keys))
        elif len(column.unread) > len(column.answers):
            agreeing.append(False)
        elif commonest and not isinstance(commonest[0], Judged):
            agreeing.append(column.card.response.is_right(commonest[0]))
    return bool(agreeing) and 3 * sum(agreeing) >= 2 * len(agreeing)


def _unmatched(question: Question, cards: list[Card], quiz: Quiz | None) -> Finding:
    hint = "head it with the card's id, or delete it if it is no question"
    if len(cards) > 1:
        why = f"could be {listed(card.id for card in cards[:4])}"
    elif cards:
        why, hint = f"is a second column for {cards[0].id}", "delete one of the two"
    elif quiz:
        why = f"is not in the quiz, which has {counted(len(quiz.ids), 'question')}"
        hint = NAME_THE_KIT
    else:
        why = "is no card's id or question"
    message = f"`{shortened(question.heading.text, 60)}` {why}, so its answers are not counted."
    return warning("unmatched-column", question.heading.place, message, hint)
