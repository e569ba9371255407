"""QTI 1.2. An item's structure tells its kind, as the type that it declares may be wrong."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from deckc.exchange.banks import multipart
from deckc.exchange.banks.html import from_lms
from deckc.exchange.banks.qti_scoring import Rule, rules
from deckc.exchange.banks.question import (
    Answer,
    Question,
    Skip,
    choice,
    description,
    essay,
    labelled,
    short_answer,
    unsupported,
)
from deckc.exchange.banks.rich import BLANK, Picture, Rich, from_base64, from_plain, joined
from deckc.exchange.banks.xml_tree import inner_html
from deckc.findings import Place, shortened

_RESPONSES = {f"response_{kind}" for kind in ("lid", "str", "num", "xy", "grp")}
_CONTENT = "mat(?:text|emtext|_formattedtext|image|audio|video)"
_NAMES = {
    "calculated_question": "a calculated question",
    "file_upload_question": "a file upload question",
}
_GENERAL = ("general_fb", "correct_fb", "general_incorrect_fb", "correct", "incorrect")


def read_item(place: Place, item: Element) -> Question:
    """An item that deckc exported also gives its card's id, type and category."""
    fields = {
        field.findtext("fieldlabel"): field.findtext("fieldentry", "").strip()
        for field in reversed(list(item.iter("qtimetadatafield")))
    }
    question = _question(place, item, fields.get("question_type", ""))
    if fields.get("deckc_type") == "order":
        question = multipart.numbered_as_order(question)
    elif fields.get("deckc_type") == "classify":
        question = multipart.terms_as_answer(question)
    if card_id := fields.get("deckc_id"):
        labelled(question, fields.get("deckc_category", ""), card_id)
    return question


def _question(place: Place, item: Element, kind: str) -> Question:
    if kind in _NAMES:
        raise unsupported(_NAMES[kind])
    responses = [element for element in item.iter() if element.tag in _RESPONSES]
    if not responses:
        raise description()
    response = responses[0]
    if response.tag == "response_xy" or item.findall(".//render_hotspot"):
        raise unsupported("a question that is answered by pointing or dragging")
    feedback = {each.get("ident", ""): _material(each) for each in item.iter("itemfeedback")}
    scoring = rules(item)
    shown = [ident for rule in scoring if rule.always for ident in rule.feedback]
    general = joined(
        feedback.get(ident, Rich())
        for ident in ("general_fb", *(ident for ident in shown if ident not in _GENERAL))
    )
    if len(responses) > 1 and kind in (
        "fill_in_multiple_blanks_question",
        "multiple_dropdowns_question",
    ):
        raise unsupported("a question with several blanks")
    if len(responses) > 1:
        return _matching(place, item, responses, scoring, general)
    if response.tag == "response_grp":
        raise unsupported("a question that is answered by pointing or dragging")
    stem = _stem(item, response)
    if response.get("rcardinality") == "Ordered":
        return multipart.order(place, stem, _in_order(response, scoring), general)
    if response.tag != "response_lid":
        return _typed(place, item, stem, scoring, feedback, general)
    answers = [_option(label, scoring, feedback) for label in response.iter("response_label")]
    if kind == "fill_in_multiple_blanks_question":
        return short_answer(place, stem, [a._replace(credit=1) for a in answers], general)
    if not general.text:
        general = feedback.get("general_incorrect_fb", general)
    best = max(scoring, key=lambda rule: rule.credit, default=None)
    several = response.get("rcardinality") == "Multiple" and not (best and best.any_value)
    if several and best and best.credit > 0 and len(best.values) > 1:
        # One rule names the whole right set. Lesser ones may name wrong options beside right ones.
        picks = (
            each.get("ident", "").strip() in best.values for each in response.iter("response_label")
        )
        answers = [
            answer._replace(credit=pick) for answer, pick in zip(answers, picks, strict=True)
        ]
    return choice(place, stem, answers, general, not several)


def _labels(response: Element) -> dict[str, Rich]:
    return {
        each.get("ident", "").strip(): _material(each) for each in response.iter("response_label")
    }


def _in_order(response: Element, scoring: list[Rule]) -> list[Rich]:
    labels = _labels(response)
    best = max((rule.credit for rule in scoring), default=0)
    orders = {tuple(rule.values) for rule in scoring if rule.credit == best > 0}
    if len(orders) != 1 or sorted(idents := orders.pop()) != sorted(labels):
        message = "The scoring of this ordering question doesn't give one order of all its items."
        raise Skip("missing-answer", message, "set its right order, and export it again")
    return [labels[ident] for ident in idents]


def _matching(
    place: Place, item: Element, responses: list[Element], scoring: list[Rule], general: Rich
) -> Question:
    """Each response has a left-hand item as its own text, and offers the right-hand ones."""
    contents = (each for part in item.iter("presentation") for each in _contents(part))
    stem = joined(_content(each) for each in contents if each.tag not in _RESPONSES)
    pairs = []
    offered: list[Rich] = []
    for response in responses:
        left, labels = joined(map(_material, response.findall("material"))), _labels(response)
        # Canvas writes a sentence with menus in the same way, and names each in square brackets.
        names = (left.text, response.get("ident", "").removeprefix("response_"))
        is_blank = any(f"[{name}]" in stem.text for name in names) or not (
            left.text or left.pictures
        )
        if is_blank or not labels or response.get("rcardinality", "Single") != "Single":
            raise unsupported("a question with several blanks or parts to answer")
        partners = {
            labels[value]
            for rule in scoring
            for ident, value in zip(rule.responses, rule.values, strict=True)
            if rule.credit > 0 and value in labels and ident in response.attrib.values()
        }
        if len(partners) > 1:
            message = f"`{shortened(left.text)}` has {len(partners)} right partners."
            raise Skip("several-keys", message, "keep one")
        pairs.append((left, next(iter(partners), Rich())))
        offered += labels.values()
    return multipart.match(place, stem, pairs, general, offered)


def _stem(item: Element, response: Element) -> Rich:
    before: list[Rich] = []
    after: list[Rich] = []
    side = before
    for presentation in item.iter("presentation"):
        for element in _contents(presentation):
            if element is response:
                side = after
            else:
                side.append(_content(element))
    stem, rest = joined(before), joined(after)
    own = joined(_material(each) for each in response.findall("material"))
    if own.text and f"[{own.text}]" in stem.text:
        # Canvas names a blank in square brackets.
        stem, own = stem._replace(text=stem.text.replace(f"[{own.text}]", BLANK)), Rich()
    stem = joined([stem, own, *map(_material, response.iterfind("render_fib/material"))])
    gap = Rich(BLANK if rest.text and response.tag != "response_lid" else "")
    return joined([stem, gap, rest], " ")


def _option(label: Element, scoring: list[Rule], feedback: dict[str, Rich]) -> Answer:
    own = [rule for rule in scoring if label.get("ident", "").strip() in rule.values]
    credit = max((rule.credit for rule in own), default=0)
    idents = [i for rule in own if len(rule.values) == 1 for i in rule.feedback if i in feedback]
    particular = [ident for ident in idents if ident not in _GENERAL]
    if credit > 0 and not particular:
        particular = [ident for ident in idents if ident.startswith("correct")]
    return Answer(_material(label), credit, joined(feedback[ident] for ident in particular))


def _typed(
    place: Place,
    item: Element,
    stem: Rich,
    scoring: list[Rule],
    feedback: dict[str, Rich],
    general: Rich,
) -> Question:
    answers = [
        Answer(from_plain(text), rule.credit, feedback.get("correct_fb", Rich()))
        for rule in scoring
        for text in rule.answers(numeric=bool(item.findall(".//*[@fibtype='Decimal']")))
        if rule.credit > 0
    ]
    if answers:
        return short_answer(place, stem, answers, general)
    model = joined(map(_material, item.iter("solution")))
    if not model.text:
        message = "This essay or typed question has no model answer for the back of its card."
        raise Skip("missing-answer", message, "give it a right answer or a sample solution")
    # Feedback that opens with the model answer would put it on the back twice.
    general = general._replace(text=f"{general.text}\n".removeprefix(f"{model.text}\n").strip())
    return essay(place, stem, model, general)


def _contents(element: Element) -> Iterator[Element]:
    """The texts, media and responses below an element, in order."""
    for child in element:
        if child.tag in _RESPONSES or re.fullmatch(_CONTENT, child.tag):
            yield child
        elif child.tag != "altmaterial":
            yield from _contents(child)


def _material(element: Element) -> Rich:
    return joined(map(_content, _contents(element)))


def _content(element: Element) -> Rich:
    if element.tag == "matimage":
        name = element.get("uri") or element.get("label") or "picture"
        return Rich("", (Picture(name, from_base64(element.text)),))
    if element.tag in ("mataudio", "matvideo"):
        return Rich(unprintable="a sound or a video")
    declared = element.get("texttype") or element.get("type") or ""
    is_html = "html" in declared.lower() or len(element) > 0
    return from_lms(
        inner_html(element), "html" if is_html else "plain" if declared == "text/plain" else ""
    )
