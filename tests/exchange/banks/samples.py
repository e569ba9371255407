"""A small bank in each format, and the way that tests read one."""

import base64
import json
from html import escape

from deckc.exchange.banks.formats import read_bank
from deckc.findings import Finding
from deckc.model import Source
from deckc.reading.cards import build_card
from tests.reading.sheets.books import as_ods, as_xlsx, as_zip, picture


def entries(folder, content, name="bank.txt", **source):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    findings = []
    return read_bank(path, Source(**source), findings), findings


def gist(entry):
    """A skip's code; else the question, then its answer or its options with the key starred."""
    if isinstance(entry, Finding):
        return entry.code
    if entry.unkeyed:
        return entry.unkeyed.code
    card = build_card(entry.node, [])
    data = card.response.data()
    keys = data.get("key") if card.type == "select" else [card.key]
    options = ["*" * (n in keys) + o.text for n, o in enumerate(card.options, 1)]
    if card.type in ("order", "match"):
        pairs = [" -> ".join(pair) for pair in data.get("pairs", ())]
        return [card.question, card.type, *data.get("steps", pairs), *data.get("extra", ())]
    return [card.question, *(options or [card.response.answer, *card.response.also])]


def gists(folder, content, name="bank.txt", **source):
    found, findings = entries(folder, content, name, **source)
    return [*map(gist, found), *(f"file: {finding.code}" for finding in findings)]


def moodle(kind, stem, answers=(), extra="", files=""):
    parts = "".join(
        f'<answer fraction="{fraction}" format="html"><text>{escape(text)}</text>'
        f"<feedback><text>{''.join(why)}</text></feedback></answer>"
        for fraction, text, *why in answers
    )
    text = f'<questiontext format="html"><text><![CDATA[{stem}]]></text>{files}</questiontext>'
    return f'<question type="{kind}">{text}{parts}{extra}</question>\n'


def quiz(*questions):
    return '<?xml version="1.0"?>\n<quiz>\n' + "".join(questions) + "</quiz>"


def material(text):
    return f'<material><mattext texttype="text/html">{escape(text)}</mattext></material>'


def lid(*options, cardinality="Single"):
    labels = "".join(f'<response_label ident="{o}">{material(o)}</response_label>' for o in options)
    return (
        f'<response_lid ident="r" rcardinality="{cardinality}">'
        f"<render_choice>{labels}</render_choice></response_lid>"
    )


def rule(tests, score=100, feedback=""):
    tests = tests if "<" in tests else f"<varequal>{tests}</varequal>"
    shown = f'<displayfeedback linkrefid="{feedback}"/>' if feedback else ""
    setting = f'<setvar action="Set">{score}</setvar>' if score else ""
    return f"<respcondition><conditionvar>{tests}</conditionvar>{setting}{shown}</respcondition>"


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def item(stem, response="", rules="", extra=""):
    return (
        f'<item ident="i"><presentation>{material(stem)}{response}</presentation>'
        f"<resprocessing>{rules}</resprocessing>{extra}</item>\n"
    )


def qti(*items):
    return '<questestinterop xmlns="urn:qti">\n' + "".join(items) + "</questestinterop>"


TYPED = '<response_str ident="r"><render_fib fibtype="Decimal"/></response_str>'
EMBEDDED = f'<file name="a b.png" path="/">{base64.b64encode(picture()).decode()}</file>'
_ROWS = [
    ["Question", "A", "B", "Answer", "Image"],
    ["Hot?", "Sun", "Ice", "A", ""],
    ["Why?", "", "", "So", "a.png"],
]
_TRIVIA = {"question": "It&#039;s hot?", "correct_answer": "Sun", "incorrect_answers": ["Ice"]}
_QTI = qti(
    item('Hot? <img src="$IMS-CC-FILEBASE$/media/a%20b.png?x=1">', lid("Sun", "Ice"), rule("Sun")),
    item("How many?", TYPED, rule("<vargte>1</vargte><varlte>2</varlte>")),
)
BANKS = {
    "gift": "$CATEGORY: top/Heat\n\n// [id:H1] [tag:u1]\n::T::[html]<p>2 \\= 2?</p>{\n=Sun#Yes\n"
    "~%50%Ice\n####So}\n\nIce is {=cold =cool} now.\n\nTrue?{T#a#b}\n\nMany?{#3:1}\n",
    "aiken": "E. coli is?\nA. A germ\nB) A fish\nANSWER: A\n\nHot?\nA. Ice\nB. Sun\nANSWER: B\n",
    "moodle": quiz(
        moodle(
            "multichoice",
            'Hot? <img src="@@PLUGINFILE@@/a%20b.png">',
            [(100, "Sun"), (0, "Ice")],
            files=EMBEDDED,
        ),
        moodle("numerical", "10<sup>2</sup>?", [(100, "100")]),
    ),
    "qti": _QTI,
    "zip": as_zip(
        {
            "imsmanifest.xml": "<manifest/>",
            "q/q.xml": _QTI,
            "web_resources/media/a b.png": picture(),
        }
    ),
    "trivia": json.dumps({"results": [_TRIVIA, {**_TRIVIA, "question": "Bright?"}]}, indent=1),
    "jsonl": lines(
        {"question": "Hot?", "choices": ["Ice", "Sun"], "answer": 2},
        {"question": "Why?", "answer": "So"},
    ),
    "own": lines(
        {"cards": [{"id": "A", "question": "Hot?", "options": [{"text": "Sun"}, "Ice"], "key": 1}]}
    ),
    "anki": "#separator:tab\n#html:true\n#tags column:3\n"
    "Hot?\t<b>Sun</b>\tu1\n{{c1::Ice}} is cold\t\t\n",
    "quizlet": "atom\tsmallest part, of an element\nion\ta charged atom\n",
    "csv": "\n".join(map(",".join, _ROWS)),
    "xlsx": as_xlsx(_ROWS),
    "ods": as_ods(_ROWS),
}
