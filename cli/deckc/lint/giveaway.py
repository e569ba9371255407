"""Whether a question contains its own right answer."""

from deckc.lint.card_text import CardText
from deckc.lint.english import FUNCTION_WORDS, stem


def key_in_question(text: CardText, key: int) -> bool:
    option = text.options[key]
    # Most keys are ruled out by the first letters of their last word.
    if option.rpartition(" ")[2][:3].lower() not in text.question.lower():
        return False
    if text.quantities[key] or key in text.catch_alls or not text.asks_with(option):
        return False
    words = text.phrase(option)
    if text.true_or_false or not any(map(_is_telling, words)) or len(words[-1]) == 1:
        return False
    asked = set(map(stem, text.words))
    for index, other in text.plain_options.items():
        own = [w for w in text.phrase(other) if w not in words and w not in FUNCTION_WORDS]
        # "Inside the ship" is as good as named where the question has "ship".
        named = own and all(stem(word) in asked for word in own)
        if index != key and (named or text.asks_with(other)):
            return False
    return True


def _is_telling(word: str) -> bool:
    return len(word) > 2 and word.isalpha() and word not in FUNCTION_WORDS and word != "iii"
