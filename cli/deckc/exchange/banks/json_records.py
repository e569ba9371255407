"""Finding the questions in JSON of any shape, by the names that programs give their parts."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from deckc.exchange.banks.sheets.cell_kinds import are_asked
from deckc.exchange.banks.sheets.headings import short_meaning
from deckc.exchange.banks.sheets.shapes import options_in
from deckc.scalars import number, truth


def _names(spaced: str) -> tuple[str, ...]:
    return tuple(spaced.split())


_QUESTION = _names(
    "question questiontext q ques prompt stem pregunta frage pergunta enunciado questiontitle front"
)
_ALSO_QUESTION = _names("text title name content statement body texto texte titulo titre")
_OPTIONS = _names(
    "choices options answeroptions answerchoices answers alternatives possibleanswers "
    "opciones respuestas alternativas antworten reponses propositions responses opts variants a"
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
    "name body texto description caption texte libelle respuesta resposta reponse antwort"
)
_FLAG = _names(
    "iscorrect correct isright right isanswer iscorrectanswer correcta istrue valid correctanswer "
    "iscorrectoption isvalid correcto escorrecta escorrecto correta correto certa correcte "
    "estcorrecte juste bonne richtig istrichtig korrekt"
)
_CREDIT = _names("fraction weight")
_LABEL = _names("id key letter label aid answerid optionid choiceid")
_WHY = _names("explanation feedback rationale explicacion reason support")
_TOPIC = _names("category topic subject categoria")
_FIGURE = _names("image imageurl img picture figure")
# The name for each meaning that a sheet's heading can have. A usual name for the key wins.
_USUAL = {"answer": _ANSWER[-1], "option": "options", "figure": "image"}
_NO_TOPIC = re.compile(r"(?i)(?:\w*(?:questions?|quiz(?:zes)?|mcqs?)|results|data|items|\d+)")
_KNOWN = {*_QUESTION, *_OPTIONS, *_WRONG, *_ANSWER, *_WHY, *_TOPIC, *_FIGURE}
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
    has_translations: bool = False
    """Whether its texts come in several languages, of which only the English is kept."""

    @property
    def explanation(self) -> str:
        return _text_of(self.fields, _WHY)

    @property
    def figure(self) -> str:
        return _text_of(self.fields, _FIGURE)


def is_known_name(name: str) -> bool:
    spelt = _spelt(name)
    is_listed = spelt in _KNOWN or spelt in _TEXT or _NUMBERED.fullmatch(spelt)
    return bool(is_listed or short_meaning(name)[0]) and spelt not in _ALSO_QUESTION


def text(value: Any) -> str:
    return value if isinstance(value, str) else str(value) if isinstance(value, bool) else ""


def records(value: Any, topic: str = "") -> Iterator[Record | None]:
    """The questions at any depth. None stands for what is listed among them and is no question."""
    if isinstance(value, list):
        found = [list(records(child, topic)) for child in value]
        among_questions = any(map(_record, value[:20]))
        for each in found:
            yield from each or [None] * among_questions
    elif rows := _by_columns(value):
        yield from records(rows, topic)
    elif record := _record(value):
        yield record._replace(topic=_text_of(record.fields, _TOPIC) or topic)
    elif isinstance(value, dict) and len(value) > 1 and are_asked(list(value), 0.5):
        # The questions are the names themselves.
        for asked, part in value.items():
            parts = part if type(part) is dict else {"options" if type(part) is list else "a": part}
            yield from records(parts | {"question": asked}, topic)
    elif isinstance(value, dict):
        named = _text_of(_fields(value), (*_TOPIC, "title", "name"))
        for key, child in value.items():
            is_topic = isinstance(child, list) and not _NO_TOPIC.fullmatch(key)
            yield from records(child, named or (key if is_topic else topic))


def _by_columns(value: Any) -> list[dict[str, Any]]:
    """The rows of a table that is stored a column at a time, as lists or by row number."""
    if not isinstance(value, dict):
        return []
    columns = {
        name: list(part.values()) if isinstance(part, dict) else part
        for name, part in value.items()
        if isinstance(part, list) or (isinstance(part, dict) and all(map(str.isdigit, part)))
    }
    name = next((name for name in columns if name.lower() in ("question", "questions")), None)
    if name is None or not all(isinstance(each, str) for each in columns[name]):
        return []
    asked = columns.pop(name)
    # With a column that is shorter or longer, there is no telling which rows belong together.
    if not columns or any(len(column) != len(asked) for column in columns.values()):
        return []
    return [
        {"question": question} | {key: column[n] for key, column in columns.items()}
        for n, question in enumerate(asked)
    ]


def _fields(value: dict[str, Any]) -> dict[str, Any]:
    return {_spelt(key): part for key, part in value.items()}


def _spelt(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _under_usual_names(value: dict[str, Any]) -> dict[str, Any]:
    """The parts whose names are known only as a sheet's headings, such as `bonneRéponse`."""
    found = {}
    for name, part in value.items():
        key, place = short_meaning(name)
        spelt = _spelt(name)
        # A count of the questions may be called `preguntas` too.
        is_count = key == "question" and type(part) is not str
        if key and spelt not in _KNOWN and not _NUMBERED.fullmatch(spelt) and not is_count:
            if key == "wrong" and isinstance(part, str):
                found[f"wrong{place or 1}"] = part
            else:
                found[f"{key}{place}" if place else _USUAL.get(key, key)] = part
    return found


def _in_english(value: Any) -> Any:
    """Of `{"en": ..., "de": ...}`, the first."""
    if isinstance(value, list):
        return [each.get("en", each) if isinstance(each, dict) else each for each in value]
    return value.get("en", value) if isinstance(value, dict) else value


def _text_of(fields: dict[str, Any], names: tuple[str, ...]) -> str:
    return next((found for name in names if (found := text(fields.get(name)))), "")


def _record(value: Any) -> Record | None:
    if not isinstance(value, dict):
        return None
    english = {name: _in_english(part) for name, part in value.items()}
    fields = _under_usual_names(english) | _fields(english)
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
    if not question and not options:
        question, answers = _without_options(fields) or (question, answers)
    if not question and "question" not in fields:
        return None
    if isinstance(fields.get("question"), list):
        return None
    if wrong := _wrong(fields, fewest=2 if options else 1):
        options = [Option(each, is_right=True) for each in answers]
        options, answers = options + [Option(each, is_right=False) for each in wrong], []
    if not options and not answers:
        answers = _answers(fields.get("a"))
    return Record(question, options, answers, fields, has_translations=english != value)


def _without_options(fields: dict[str, Any]) -> tuple[str, list[str]] | None:
    """A term and its definition; or a question under a name that an option might have too."""
    for fronts, backs in (
        (("term", "word"), ("definition", "meaning")),
        (("title", "statement"), ("answer", "correctanswer")),
    ):
        if (front := _text_of(fields, fronts)) and (back := _text_of(fields, backs)):
            return front, [back]
    front, given = text(fields.get("text")), fields.get("answer")
    return (front, [given]) if front and isinstance(given, str) and given else None


def _answers(value: Any) -> list[str]:
    if isinstance(value, dict):
        # As in {"answer_a_correct": "true"}
        return [key.removesuffix("_correct") for key, flag in value.items() if truth(text(flag))]
    return [each for each in map(text, value if isinstance(value, list) else [value]) if each]


def _numbered(fields: dict[str, Any], wrong: bool, fewest: int = 2) -> list[tuple[str, str]]:
    matches = ((_NUMBERED.fullmatch(name), text(part)) for name, part in fields.items())
    found = [
        (match[0], part)
        for match, part in matches
        if match and part and match[1].startswith(("distractor", "wrong")) == wrong
    ]
    return sorted(found) if len(found) >= fewest else []


def _wrong(fields: dict[str, Any], fewest: int) -> list[str]:
    listed = next((fields[name] for name in _WRONG if isinstance(fields.get(name), list)), None)
    return _answers(listed) or [part for _, part in _numbered(fields, True, fewest)]


def _options(fields: dict[str, Any]) -> list[Option]:
    for name in _OPTIONS:
        value = fields.get(name)
        if isinstance(value, dict) and isinstance(value.get("text"), list):
            return [Option(text(each)) for each in value["text"]]
        if isinstance(value, dict):
            if all(isinstance(flag, bool) for flag in value.values()):
                return [Option(key, is_right=flag) for key, flag in value.items()]
            return [_option(part, key) for key, part in value.items() if part is not None]
        if name != "a" and type(value) is str and (parts := options_in(value)):
            return [Option(each) for each in parts]
        if isinstance(value, list) and value:
            return [_option(each, "") for each in value]
    return [Option(part, name) for name, part in _numbered(fields, wrong=False)]


def _option(value: Any, label: str) -> Option:
    if isinstance(value, list) and len(value) == 2 and isinstance(value[1], bool):
        return Option(text(value[0]), label, value[1])
    if not isinstance(value, dict):
        return Option(text(value), label)
    fields = _fields(value)
    flag = next((fields[name] for name in _FLAG if name in fields), None)
    shown = _text_of({k: v for k, v in fields.items() if not isinstance(v, bool)}, _TEXT)
    if len(fields) == 1 and not shown:
        ((label, part),) = value.items()
        shown = text(part)
    label = label or _text_of(fields, _LABEL)
    is_right = None if flag is None else text(flag) == "1" or truth(text(flag)) is True
    if is_right is None and (credit := number(_text_of(fields, _CREDIT))) is not None:
        is_right = credit in (1, 100)
    return Option(shown, label, is_right, _text_of(fields, _WHY))
