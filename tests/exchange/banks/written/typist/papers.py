"""Types a school paper with several kinds of question, in sections or mixed."""

from itertools import count, zip_longest
from typing import NamedTuple

from tests.exchange.banks.written.typist.choices import OPENINGS
from tests.exchange.banks.written.typist.files import Listed, Table, file_of
from tests.exchange.banks.written.typist.kinds import BLANK, Stock
from tests.exchange.banks.written.typist.known import Known, Typed
from tests.exchange.banks.written.typist.paper_habits import (
    AT_THE_END,
    BELOW,
    BESIDE,
    DIRECTIONS,
    NAMES,
    habits_by,
)

ROMAN = ("I", "II", "III", "IV")


def typed(questions, chance):
    habits = habits_by(chance)
    paper = Paper(habits, chance)
    for place, (kind, items) in enumerate(_sections(Stock(questions, chance), habits, chance), 1):
        paper.section(place, kind, items)
    shown = [each._replace(key=0) if habits["key"] == "none" else each for each in paper.asked]
    return Typed(shown, habits, file_of(paper.finished(), habits))


def _sections(stock, habits, chance):
    """Each section's kind, if it has a heading, and its questions with their kinds."""
    if habits["paper"] == "open":
        kinds = chance.choice((["short", "short"], ["short", "short", "parts"], ["short", "blank"]))
    else:
        kinds = [k for k in NAMES if k != "matching" or _has_matching(habits)]
        kinds = sorted(chance.sample(kinds, chance.choice((2, 3, 4))), key=kinds.index)
    taken = [(k, [(k, each) for each in stock.take(k, chance.choice((4, 5)))]) for k in kinds]
    if habits["paper"] == "sections":
        return [section for section in taken if section[1]]
    items = [item for _, section in taken for item in section]
    return [("", chance.sample(items, len(items)))]


def _has_matching(habits):
    return habits["paper"] == "sections" and habits["key"] not in BELOW and habits["number"]


def _labels(place):
    return {"l": chr(96 + place), "L": chr(64 + place), "n": place, "r": "i" * place}


def _lines(text, look=""):
    """Italics and headings are Markdown's."""
    form = {"italic": "*{}*", "heading": "## {}"}.get(look)
    return [[(form.format(line), "") if form else (line, look)] for line in text.split("\n")]


class KeySection(NamedTuple):
    heading: str
    entries: list


class Paper:
    def __init__(self, habits, chance):
        self.habits, self.chance = habits, chance
        self.blocks = [*([(line, "")] for line in OPENINGS[habits["opening"]]), []]
        self.asked, self.key = [], []
        self.numbers, self.list_id = count(1), 1
        self.gap = [[]] * (habits["spacing"] != "none")

    def section(self, place, kind, items):
        habits, heading = self.habits, ""
        if habits["numbering"] == "restarts":
            self.numbers, self.list_id = count(1), place
        if kind:
            name = self.chance.choice(NAMES[kind])
            names = {"name": name, "NAME": name.upper(), "R": ROMAN[place - 1], **_labels(place)}
            heading = habits["heading"].format(**names)
            directions = habits["directions"].format(self.chance.choice(DIRECTIONS[kind]))
            beside, _, below = directions.partition("\n")
            self.blocks += _lines(heading + habits["total"] + beside, habits["heading look"])
            self.blocks += [*(_lines(below) if below else []), *self.gap]
        self.key.append(KeySection(heading.replace("\n", ": "), []))
        if kind == "blank" and habits["word bank"]:
            answers = sorted(known.key for _, known in items)
            self.blocks += [*_lines(habits["word bank"] + ", ".join(answers)), *self.gap]
        if kind == "matching":
            self.matching([known for _, known in items])
            items = []
        for each_kind, known in items:
            getattr(self, each_kind)(next(self.numbers), known)
            self.blocks += self.gap
        self.blocks += [[]] * (not self.gap)
        if habits["key"] == "end of each section":
            self.blocks += _lines(habits["key heading"], "bold" * bool(habits["heading look"]))
            self.blocks += [*_key(self.key[-1].entries, habits), []]

    def _stem(self, number, runs, before=""):
        look = self.habits["stem"]
        *above, label = (before + self._number(number)).split("\n")
        self.blocks += _lines(above[0], look) if above else []
        if self.habits["number"] == "automatic" and self.list_id < 3:
            runs = [(text, own or look) for text, own in runs]
            self.blocks.append(Listed(runs, (self.list_id, 0)))
        else:
            self.blocks.append([(label + runs[0][0], look), *runs[1:]])

    def _number(self, number):
        return self.habits["number"].replace("automatic", "{n}. ").format(n=number)

    def _answer(self, name, answer, has_room=False):
        """Put the answer wherever this paper has them."""
        key = self.habits["key"]
        self.key[-1].entries.append((str(name), answer))
        if key in BELOW or key == "filled":
            look = "bold" if key == "filled" else key[len("below ") :]
            is_bullet = look == "bullet"
            self.blocks += _lines(f"- {answer}") if is_bullet else _lines(answer, look)
        elif key in BESIDE:
            last = self.blocks[-1]
            runs = last.runs if isinstance(last, Listed) else last
            runs.append((key.format(answer) if "{}" in key else key + answer, ""))
        elif key != "none" and key not in AT_THE_END:
            self.blocks += _lines(key + answer)
        elif has_room and self.habits["room"]:
            self.blocks += _lines(self.habits["room"])

    def choice(self, number, known):
        self.asked.append(known)
        self._stem(number, [(known.question + self.habits["marks"], "")])
        key = self.habits["key"]
        look = key[len("below ") :] if key in BELOW[1:4] else "bold" * (key == "filled")
        for place, option in enumerate(known.options, 1):
            label = self.habits["label"].format(**_labels(place))
            self.blocks += _lines(label + option, look * (place == known.key))
        if key in (*BELOW, *BESIDE) and not look:
            self.blocks += _lines(f"Answer: {self._letter(known.key)}")
        elif not look:
            self._answer(number, self._letter(known.key))

    def _letter(self, place):
        return self.habits["label"].format(**_labels(place)).strip("(). ")

    def short(self, number, known):
        self.asked.append(known)
        self._stem(number, [(known.question + self.habits["marks"], "")])
        self._answer(number, known.key, has_room=True)

    def blank(self, number, known):
        self.asked.append(known)
        if self.habits["key"] == "filled":
            start, end = known.question.split(BLANK)
            filled = (known.key, "underline") if self.habits["medium"] == "docx" else None
            self._stem(number, [(start, ""), filled or (f"___{known.key}___", ""), (end, "")])
        else:
            self._stem(number, [(known.question + self.habits["marks"], "")])
            self._answer(number, known.key)

    def truth(self, number, known):
        form, answer = self.habits["truth"], self.habits["truth key"].split()[known.key - 1]
        is_filled = self.habits["key"] == "filled" and form.startswith("blank")
        blank = f"__{answer}__" if is_filled else "______"
        if self.habits["paper"] == "mixed" and form.startswith(("bare", "blank")):
            known = known._replace(question=f"True or False: {known.question}")
        self.asked.append(known)
        after = {"bare": "", "blank before": "", "blank after": f" {blank}"}.get(form, form)
        first, *below = _lines(known.question + after)
        self._stem(number, first, f"{blank} " * (form == "blank before" and self._is_typed()))
        self.blocks += below
        if not (is_filled and (form == "blank after" or self._is_typed())):
            self._answer(number, answer)

    def _is_typed(self):
        return self.habits["number"].startswith("{n}")

    def parts(self, number, whole):
        scene, parts = whole
        self._stem(number, [(scene, "")])
        for place, known in enumerate(parts, 1):
            self.asked.append(Known(f"{scene} {known.question}", (), known.key))
            label = self.habits["part"].format(**_labels(place))
            self.blocks += _lines(label + known.question + self.habits["marks"])
            self._answer(f"{number}({label.strip('(). ')})", known.key, has_room=True)

    def matching(self, items):
        self.asked += items
        key, lists = self.habits["key"], self.habits["lists"]
        is_filled = key != "none" and key not in AT_THE_END
        left = []
        for known in items:
            number, letter = next(self.numbers), self._letter(known.key)
            blank = f"__{letter}__ " if is_filled else "____ " * bool(self.habits["room"])
            left.append(f"{blank}{number}. {known.question}")
            self.key[-1].entries.append((str(number), letter))
        self.list_id = 3  # The numbers are typed from here on.
        terms = enumerate(items[0].options, 1)
        right = [self.habits["label"].format(**_labels(place)) + term for place, term in terms]
        rows = [("Column A", "Column B"), *zip_longest(left, right, fillvalue="")]
        if lists == "table":
            self.blocks += [[], Table([[[(cell, "")] for cell in row] for row in rows]), []]
        elif lists == "beside":
            self.blocks += [[("\t\t".join(row), "")] for row in rows]
        else:
            first, second = (left, right) if lists == "terms below" else (right, left)
            self.blocks += [*_lines("\n".join(first)), [], *_lines("\n".join(second))]
        self.blocks += self.gap

    def finished(self):
        habits = self.habits
        blocks = self.blocks + ([[(habits["closing"], "")], []] if habits["closing"] else [])
        if habits["key"] not in AT_THE_END or "section" in habits["key"]:
            return blocks
        blocks += _lines(habits["key heading"], habits["heading look"])
        is_headed = habits["numbering"] == "restarts" or "headings" in habits["key"]
        whole = KeySection("", [entry for each in self.key for entry in each.entries])
        for heading, entries in self.key if is_headed else [whole]:
            blocks += _lines(heading, "bold" * bool(habits["heading look"])) if heading else []
            blocks += [*_key(entries, habits), *self.gap]
        return blocks


def _key(entries, habits):
    if habits["key"] == "end table":
        rows = [("Question", "Answer"), *entries]
        return [[], Table([[[(cell, "")] for cell in row] for row in rows]), []]
    written = [
        (habits["key entry"].format(name) if name.isdigit() else f"{name} ") + answer
        for name, answer in entries
    ]
    is_terse = all(len(answer) < 6 and name.isdigit() for name, answer in entries)
    return _lines(("    " if habits["key"] == "end lines" and is_terse else "\n").join(written))
