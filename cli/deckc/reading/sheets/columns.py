"""The card key that a column's heading stands for."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

IGNORE = "ignore"
_NAMES = {
    "id": "card id, question id, code",
    "category": "categoria",
    "type": "question type, card type, tipo",
    "question": "question text, questions, q, prompt, stem, front, term, word, "
    "vocabulary word, pregunta, enunciado",
    "options": "choices, answer choices, answer options, opciones",
    "answer": "correct answer, correct answers, correct, correct option, correct choice, "
    "right answer, answer key, model answer, solution, back, definition, meaning, ans, "
    "true false, true or false, tf, verdadero falso, verdadero o falso, vf, "
    "respuesta, respuesta correcta, correcta, solucion",
    "key": "correct letter, answer letter, correct index, answer index, clave",
    "accept": "accepted answers, accepted, suggested answers, items",
    "why": "whys, reasons",
    "wrong": "incorrect answers, wrong answers, distractors",
    "also": "also right, also accept, other wordings",
    "steps": "pasos",
    "pairs": "parejas",
    "extra": "",
    "need": "needed",
    "explanation": "answer explanation, feedback, rationale, explicacion",
    "figure": "image, image link, image url, question image, picture, diagram, imagen",
    "answer_figure": "answer image, answer picture",
    "art": "clip art",
    "alt": "alt text, image description, figure description",
    "risk_it": "risk",
    "must_choose": "must choose next",
    "bonus": "",
    "bonus_spaces": "",
    "bonus_max": "",
    "standards": "standard, ngss",
    "tags": "tag, etiquetas",
    "source": "reference, fuente",
    "allow": "",
    "draft": "",
    IGNORE: "#, no, number, question #, question no, question number, time, time limit, "
    "q#, q no, time in seconds, points, marks, note, notes, comment, comments, "
    "remark, remarks",
}
_BY_NAME = {
    name.replace("_", "").replace(" ", ""): key
    for key, names in _NAMES.items()
    for name in (key, *filter(None, names.split(",")))
}
KEYS = (*_NAMES, "option1", "option2", "option3", "option4")
_NUMBERED = {
    "option": "(?:(?:answer)?(?:option|choice)|answer|ans|opt|statement|alternative|alt(?=.)"
    "|opcion|respuesta)?",
    "wrong": "(?:incorrect|wrong|distractor)(?:answer|option|choice)?",
    "why": "(?:why|feedback|reason)",
    "accept": "(?:accept|item)",
    "steps": "(?:steps?|paso)",
    "left": "left",
    "right": "right",
    "also": "also",
    "extra": "extra",
    "art": "(?:option)?art",
}
UNNUMBERED = -1
"""The number of a heading such as `Wrong answer`, which may stand over several columns."""


class Column(NamedTuple):
    key: str
    number: int = 0
    """The 2 of `option2`."""


@lru_cache(maxsize=4096)  # Several readers try the same rows as headings.
def column_for(heading: str) -> Column | None:
    """The column that a heading names, ignoring any instructions that a template adds to it."""
    text = unicodedata.normalize("NFKD", heading.casefold())
    # In `Option (A)` and `Answer - 1`, what follows is the number and no instruction.
    short = re.split(r"(?:[(\[]|\s[-–—]\s)(?!\s*(?:[a-j]|\d+)\s*(?:[)\]]|$))", text)[0]
    for name in (text, short, short.split("\n")[0]):
        name = re.sub(r"[^a-z0-9#]", "", name) if re.search(r"[a-z#]", name) else ""
        if name in _BY_NAME:
            return Column(_BY_NAME[name])
        for key, start in _NUMBERED.items():
            match = re.fullmatch(rf"{start}#?([0-9]{{1,3}}|[a-j])(?:text)?", name)
            if match and not name.isdigit():
                return Column(key, int(match[1]) if match[1].isdigit() else ord(match[1]) - 96)
            if name and key in ("option", "wrong") and re.fullmatch(start, name):
                return Column(key, UNNUMBERED)
    return None
