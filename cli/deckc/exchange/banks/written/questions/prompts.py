"""Unlettered lists below an open question that offer no choice: its data, or points to cover."""

import re
from collections import Counter
from collections.abc import Sequence

from rapidfuzz.fuzz import ratio

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.labels import wording
from deckc.exchange.banks.written.labels.tokens import asks
from deckc.exchange.banks.written.questions.items import Item
from deckc.exchange.banks.written.text import Text

PICKS = re.compile(r"(?i)\b(?:which (?:one )?of|choose|select|circle|tick|except|best|match)\b")
_LEADS_TO_POINTS = re.compile(
    r"(?i)\b(?:includ\w+|in terms of|mention|consider|cover|using|about|should|must|sure to)\W*$"
    r"|^(?:use|refer to|remember to|(?:key|useful) (?:words|terms)|keywords|hints|tips):$"
)
_OPEN_TASK = re.compile(
    rf"(?i)(?:{words.POINTS})?\W*(?:briefly )?"
    r"(?:describe|explain|compare|contrast|define|discuss|list|outline|draw"
    r"|sketch|label|write|classify|summari[sz]e|distinguish|design|give an? example|balance)\b"
    r"|.*\b(?:each of|for each)\b"
)


def leads_to_points(chars: str) -> bool:
    """As `Use these words in your answer.` and `Compare them in terms of:` do."""
    *_, (_, closing) = wording.sentences(chars or " ")
    is_instruction = wording.instructs(closing) and re.search(
        r"(?i)\b(?:use|include|consider|your (?:answer|response))\b", closing
    )
    return bool(is_instruction or _LEADS_TO_POINTS.search(closing)) and not PICKS.search(closing)


def with_prompts(items: Sequence[Item]) -> set[int]:
    """The `id` of each such question. Lists of one size throughout a test are options."""
    lists = [item for item in items if item.options and not item.options[0].token.letter]
    found = [item for item in lists if _lists_prompts(item)]
    sizes = Counter(len(item.options) for item in lists if not _lists_prompts(item))
    return {id(item) for item in found if sizes[len(item.options)] < 3}


def may_pick(answer: Text, entries: Sequence[Text]) -> bool:
    """Whether the answer could be a label, or the words of an entry."""
    typed = answer.chars.casefold()
    is_label = re.match(r"\W*(?:option )?\w(?:\W*$|[.),])", typed)
    return bool(is_label) or any(ratio(typed, entry.chars.casefold()) > 70 for entry in entries)


def _lists_prompts(item: Item) -> bool:
    entries = [option.token for option in item.options]
    asked = " ".join(token.rest.chars for token in item.stem)
    is_boxed = any(token.sign.endswith(("]", ")", "☐", "□", "○")) for token in entries)
    if not asked or PICKS.search(asked) or entries[0].line.shared or is_boxed:
        return False
    if not re.search(r"(?i)\b(?:which|question)", asked) and all(
        asks(token)
        or (wording.TELLS.match(token.rest.chars) and "?" not in asked and asked[-1] == ".")
        for token in entries
    ):
        return True
    are_data = all(re.match(r"[^=:]+[=:] ?[-−]?\d", token.rest.chars) for token in entries)
    are_data &= len({re.split("[=:]", token.rest.chars)[0] for token in entries}) == len(entries)
    tasks = [sentence for _, sentence in wording.sentences(asked) if wording.is_task(sentence)]
    # A title without a full stop hides the task below it.
    tasks = tasks or [t.rest.chars for t in item.stem if wording.TELLS.match(t.rest.chars)]
    return bool(tasks) and (are_data or leads_to_points(asked) or bool(_OPEN_TASK.match(tasks[-1])))
