"""Multiple-choice questions recast as the other kinds that a school paper has."""

import re

from tests.exchange.banks.written.typist.known import Known

BLANK = "__________"
TRUE_FALSE = ("True", "False")
# Few of a bank's questions can be put as statements, so these make up the number.
GLOSSARY = {
    "evaporation": "the change of a liquid into a gas",
    "friction": "the force that slows a sliding box",
    "chlorophyll": "the green pigment in leaves",
    "the nucleus": "the part of a cell that holds its genes",
    "magma": "molten rock below the ground",
    "an isotope": "an atom with a different number of neutrons",
    "inertia": "the tendency of a body to keep its motion",
    "a catalyst": "a substance that speeds up a reaction",
    "erosion": "the carrying away of soil by wind or water",
    "the ohm": "the unit of electrical resistance",
    "a habitat": "the place where an organism lives",
    "insulin": "the hormone that lowers blood sugar",
    "refraction": "the bending of light as it enters glass",
    "an alloy": "a mixture of two or more metals",
    "Mercury": "the planet nearest to the Sun",
    "osmosis": "the movement of water through a membrane",
    "density": "the mass of a unit of volume",
    "an artery": "a vessel that carries blood from the heart",
    "nitrogen": "the most common gas in the air",
    "a fossil": "the trace of an ancient organism in rock",
}
TASKS = (
    ("What is {text}?", "{term}"),
    ("Name {text}.", "{Term}"),
    ("Define {term}.", "It is {text}."),
    ("Explain what is meant by {term}.", "{Term} is {text}."),
)
SCENES = (
    "A class is getting ready for the science fair.",
    "Maya reads a library book about famous discoveries.",
    "Two students visit a museum and take notes.",
)
_NEEDS_OPTIONS = re.compile(
    r"(?i)\b(following|these|those|not|except|above|below|true|false|both|neither|none|all|best"
    r"|statements?|yes|no|I+|[ABC] and)\b|_"
)


class Stock:
    """Hands out each of the questions once, as whichever kind it suits."""

    def __init__(self, questions, chance):
        self.chance = chance
        self.left = list(questions)
        self.terms = chance.sample(list(GLOSSARY), len(GLOSSARY))
        self.scenes = list(SCENES)

    def take(self, kind, count):
        return getattr(self, kind)(count)

    def _taken(self, count, suits):
        found = list(filter(suits, self.left))[:count]
        self.left = [each for each in self.left if each not in found]
        return found

    def _facts(self, count):
        """Each is a description and its term."""
        found = self._taken(count, lambda each: _stands_alone(each) and _described(each))
        facts = [(_described(each), _answer(each)) for each in found]
        terms = [self.terms.pop() for _ in range(count - len(facts))]
        return facts + [(_capital(GLOSSARY[term]), term) for term in terms]

    def choice(self, count):
        return self._taken(count, lambda each: len(each.options) > 2)

    def short(self, count):
        found = self._taken(count - self.chance.choice((0, 1, 2)), _stands_alone)
        asked = [Known(each.question, (), _answer(each)) for each in found]
        for text, term in self._facts(count - len(found)):
            fields = {"text": text[0].lower() + text[1:], "term": term, "Term": _capital(term)}
            forms = self.chance.choice(TASKS[: None if term in GLOSSARY else 2])
            question, answer = (form.format(**fields) for form in forms)
            asked.append(Known(question, (), answer))
        return self.chance.sample(asked, len(asked))

    def truth(self, count):
        found = self._taken(count, _is_statement)
        stated = [
            Known(each.question, TRUE_FALSE, 1 + (_answer(each) == "False")) for each in found
        ]
        for text, term in self._facts(count - len(found)):
            key = self.chance.choice((1, 2))
            stated.append(Known(f"{text} is {term if key == 1 else 'radium'}.", TRUE_FALSE, key))
        return stated

    def blank(self, count):
        forms = ("{0} is {blank}.", "{0} is {blank}.", "{blank} is {1}.")
        return [
            Known(self.chance.choice(forms).format(t, t[0].lower() + t[1:], blank=BLANK), (), term)
            for t, term in self._facts(count)
        ]

    def matching(self, count):
        facts = self._facts(count)
        terms = list(dict.fromkeys(term for _, term in facts))
        self.chance.shuffle(terms)
        return [Known(text, terms, terms.index(term) + 1) for text, term in facts]

    def parts(self, _count):
        """Each is the text above the parts, and the parts."""
        return [(self.scenes.pop(), self.short(self.chance.choice((2, 3)))) for _ in range(2)]


def _answer(known):
    return known.options[known.key - 1]


def _capital(text):
    return text[0].upper() + text[1:]


def _stands_alone(known):
    needs_options = _NEEDS_OPTIONS.search(f"{known.question} {_answer(known)}")
    return known.question.endswith("?") and len(_answer(known)) > 1 and not needs_options


def _described(known):
    asked = re.fullmatch(r"Wh(?:at|o|ich) is (the [^?.,]+)(?<!called)(?<! of)\?", known.question)
    return asked and len(_answer(known)) < 40 and _capital(asked[1])


def _is_statement(known):
    return sorted(known.options) == ["False", "True"] and known.question.endswith(".")
