"""The questions that went into a typed test, and how the cards differ from them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tests.exchange.banks.written.documents import planned


class Known(NamedTuple):
    question: str
    options: Sequence[str] = ()
    key: int | str = 0
    """The right option from 1, or an open question's answer. It is 0 if the test gives none."""


class Typed(NamedTuple):
    questions: list[Known]
    habits: dict
    content: str | bytes

    def plan(self, folder):
        name = f"test.{self.habits['medium']}"
        return planned(folder, self.content, name, drafts=True, art=False)


def drawn_habits(habits, clashes, chance):
    """One value of each habit, drawn again until no two clash."""
    while True:
        drawn = {name: chance.choice(values) for name, values in habits.items()}
        if not any(clashes(**drawn)):
            return drawn


def misreadings(questions, plan):
    """Each way in which the plan's cards differ from the questions, with the question."""
    cards = {_letters(card.question): card for card in plan.cards}
    for known in questions:
        card = cards.pop(_letters(known.question), None)
        if card is None:
            yield "question", known
        elif [_letters(each.text) for each in card.options] != list(map(_letters, known.options)):
            yield "options", known
        elif card.draft:
            yield from [("no key", known)] if known.key else []
        elif _letters(card.key if card.options else card.response.answer) != _letters(known.key):
            yield "wrong key", known
    yield from (("extra card", card.question) for card in cards.values())


def _letters(text):
    """Markup and spacing may differ."""
    return re.sub(r"[\W_]", "", str(text))
