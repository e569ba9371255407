"""Finding the questions in JSON of any shape, by the names that programs give their parts."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from deckc.scalars import truth


def _names(spaced: str) -> tuple[str, ...]:
    return tuple(spaced.split())


_QUESTION = _names(
    "question questiontext q ques prompt stem pregunta frage pergunta enunciado questiontitle front"
)
_ALSO_QUESTION = _names("text title name content statement body")
_OPTIONS = _names(
    "choices options answeroptions answerchoices answers alternatives possibleanswers "
    "opciones respuestas alternativas antworten reponses propositions responses opts a"
)
_WRONG = _names("incorrectanswers wronganswers wrongchoices distractors incorrect wrong")
_ANSWER = _names(
    "answer correctanswer correctanswers correct correctoption correctchoice correctindex "
    "answerindex correctanswerindex correctoptionindex answerkey correctoptionid "
    "correctanswerid correctoptions rightanswer ans key respuesta respuestacorrecta correcta "
    "resposta reponse solution back"
)
_TEXT = _names(
    "text answertext optiontext choicetext answer option choice content value label title "
    "name body texto description"
)
_FLAG = _names(
    "iscorrect correct isright right isanswer iscorrectanswer correcta istrue valid correctanswer"
)
_WHY = _names("explanation feedback rationale explicacion reason support")
_TOPIC = _names("category topic subject categoria")
_FIGURE = _names("image imageurl img picture figure")
_NO_TOPIC = re.compile(r"(?i)(?:\w*(?:questions?|quiz(?:zes)?|mcqs?)|results|data|items|\d+)")
_NUMBERED = re.compile(r"(option|choice|answer|opt|op|distractor|wrong(?:answer)?|)([a-h]|\d)")


class Number(str):
    """A JSON number, as it was written."""


class Option(NamedTuple):
    text: str
    label: str = ""
    """Its id or letter, which the answer may name."""
    is_right: bool | None = None
    why: str = ""


class Record(NamedTuple):
    question: str
    options: list[Option]
    answers: list[str]
    """The key or keys, as given."""
    fields: dict[str, Any]
    """All its parts, by their names in lower case and without punctuation."""
    topic: str = ""

    @property
    def explanation(self) -> str:
        return _text_of(self.fields, _WHY)

    @property
    def figure(self) -> str:
        return _text_of(self.fields, _FIGURE)


def text(value: Any) -> str:
    return value if isinstance(value, str) else str(value) if isinstance(value, bool) else ""


def records(value: Any, topic: str = "") -> Iterator[Record | None]:
    """The questions at any depth. None stands for what is listed among them and is no question."""
    if isinstance(value, list):
        found = [list(records(child, topic)) for child in value]
        among_questions = any(map(_record, value[:20]))
        for each in found:
            yield from each or [None] * among_questions
    elif record := _record(value):
        yield record._replace(topic=_text_of(record.fields, _TOPIC) or topic)
    elif isinstance(value, dict):
        named = _text_of(_fields(value), (*_TOPIC, "title", "name"))
        for key, child in value.items():
            is_topic = isinstance(child, list) and not _NO_TOPIC.fullmatch(key)
            yield from records(child, named or (key if is_topic else topic))


def _fields(value: dict[str, Any]) -> dict[str, Any]:
    return {re.sub(r"[\W_]", "", key.lower()): part for key, part in value.items()}


def _text_of(fields: dict[str, Any], names: tuple[str, ...]) -> str:
    return next((found for name in names if (found := text(fields.get(name)))), "")


def _record(value: Any) -> Record | None:
    if not isinstance(value, dict):
        return None
    fields = _fields(value)
    # A question or an answer may be a group of parts itself.
    for name in ("question", "answer"):
        if isinstance(inner := fields.get(name), dict):
            del fields[name]
            parts = _fields(inner)
            fields = parts | fields | ({name: parts["text"]} if "text" in parts else {})
    options = _options(fields)
    answers = next((found for name in _ANSWER if (found := _answers(fields.get(name)))), [])
    question = _text_of(fields, _QUESTION)
    if not question and options and (answers or any(o.is_right is not None for o in options)):
        question = _text_of(fields, _ALSO_QUESTION)
    if not question and "question" not in fields:
        return None
    if isinstance(fields.get("question"), list):
        return None
    if wrong := _wrong(fields):
        options = [Option(each, is_right=True) for each in answers]
        options, answers = options + [Option(each, is_right=False) for each in wrong], []
    if not options and not answers:
        answers = _answers(fields.get("a"))
    return Record(question, options, answers, fields)


def _answers(value: Any) -> list[str]:
    if isinstance(value, dict):
        # As in {"answer_a_correct": "true"}
        return [key.removesuffix("_correct") for key, flag in value.items() if truth(text(flag))]
    return [each for each in map(text, value if isinstance(value, list) else [value]) if each]


def _numbered(fields: dict[str, Any], wrong: bool) -> list[tuple[str, str]]:
    matches = ((_NUMBERED.fullmatch(name), text(part)) for name, part in fields.items())
    found = [
        (match[0], part)
        for match, part in matches
        if match and part and match[1].startswith(("distractor", "wrong")) == wrong
    ]
    return sorted(found) if len(found) > 1 else []


def _wrong(fields: dict[str, Any]) -> list[str]:
    listed = next((fields[name] for name in _WRONG if isinstance(fields.get(name), list)), None)
    return _answers(listed) or [part for _, part in _numbered(fields, wrong=True)]


def _options(fields: dict[str, Any]) -> list[Option]:
    for name in _OPTIONS:
        value = fields.get(name)
        if isinstance(value, dict) and isinstance(value.get("text"), list):
            return [Option(text(each)) for each in value["text"]]
        if isinstance(value, dict):
            if all(isinstance(flag, bool) for flag in value.values()):
                return [Option(key, is_right=flag) for key, flag in value.items()]
            return [_option(part, key) for key, part in value.items() if part is not None]
        if isinstance(value, list) and value:
            return [_option(each, "") for each in value]
    return [Option(part, name) for name, part in _numbered(fields, wrong=False)]


def _option(value: Any, label: str) -> Option:
    if not isinstance(value, dict):
        return Option(text(value), label)
    fields = _fields(value)
    flag = next((fields[name] for name in _FLAG if name in fields), None)
    shown = _text_of({k: v for k, v in fields.items() if not isinstance(v, bool)}, _TEXT)
    if len(fields) == 1 and not shown:
        ((label, part),) = value.items()
        shown = text(part)
    label = label or _text_of(fields, ("id", "key", "letter", "label"))
    is_right = None if flag is None else text(flag) == "1" or truth(text(flag)) is True
    return Option(shown, label, is_right, _text_of(fields, _WHY))
