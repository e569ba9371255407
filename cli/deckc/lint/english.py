"""English word lists, plurals and stems for the rules."""

import re
from collections.abc import Iterable
from functools import lru_cache


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = word_set("a an the")
NEGATIONS = word_set(
    "not no never except cannot can't isn't aren't doesn't don't won't didn't wasn't weren't "
    "isnt arent doesnt dont cant without false incorrect"
)
# Words that frame a question and say nothing of its subject.
FRAME = ARTICLES | word_set(
    "what what's whats which who whom whose is are was were be been being am do does did has have "
    "had of in on at to for by with from as it its it's this that these those there they them "
    "their he she his her we our you your and or following one ones called known name named term "
    "can could would will statement statements true correct also about"
)
FUNCTION_WORDS = (
    FRAME
    | NEGATIONS
    | word_set(
        "how why when where while than then but if so because into onto over under between among "
        "through during after before above below up down out off all any each every both either "
        "neither some many much more most less least few other another same such only very may "
        "inside outside "
        "might must should yes none within across around toward towards against along since until"
    )
)
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b[A-Z]\.)(?<!\.[a-z]\.)[\"')]? (?=[A-Z\"(])")
_ASKS = re.compile(r"\?|^(?:which|what|all of|each of|choose|select|pick|identify|name)\b", re.I)


@lru_cache(maxsize=1 << 16)
def singular(word: str) -> str:
    """A form that a plural and its singular share. It is not always a real word."""
    word = word.removesuffix("'s")
    if len(word) < 4 or not word.islower():
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "ches", "shes", "oes", "gases")):
        return word[:-2]
    return word[:-1] if is_plural(word) else word


def is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is", "'s"))


def stem(word: str) -> str:
    """A word without its ending: the same for `evaporates` and `evaporation`."""
    word = singular(word)
    for ending in ("ing", "ion", "ed", "ly", "al", "ic", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 4:
            return word.removesuffix(ending)
    return word


def bare(words: Iterable[str]) -> tuple[str, ...]:
    """A phrase in the singular and without its leading article."""
    phrase = tuple(map(singular, words))
    return phrase[1:] if len(phrase) > 1 and phrase[0] in ARTICLES else phrase


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def statement_of(question: str) -> str:
    """A true-or-false question without the words that say that it is one."""
    return re.sub(r"(?i)(?:is (?:this|it) )?\btrue(?: or |/)false\b\W*", "", question).strip()


def asking_sentence(question: str) -> str:
    """The sentence that asks, after any that set the scene."""
    parts = sentences(question)
    return next((part for part in reversed(parts) if _ASKS.search(part)), parts[-1])
