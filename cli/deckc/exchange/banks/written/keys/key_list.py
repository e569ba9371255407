"""Finding the lists of answers that stand after the questions."""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from deckc.exchange.banks.written import words
from deckc.exchange.banks.written.keys.entry_reader import read_entries
from deckc.exchange.banks.written.keys.key_entries import HEADING, KeyEntry, is_own_answer
from deckc.exchange.banks.written.keys.key_rows import STARTS_AS_KEY, pairs_in, row_of
from deckc.exchange.banks.written.keys.mirrored_key import mirrored_key
from deckc.exchange.banks.written.keys.other_lists import own_entries
from deckc.exchange.banks.written.keys.whole_key import whole_key_at
from deckc.exchange.banks.written.labels.line_splitting import split_lines
from deckc.exchange.banks.written.labels.tokens import asks, tokenise
from deckc.exchange.banks.written.labels.wording import holds_a_task
from deckc.exchange.banks.written.text import Line, Text

_PLAINLY_A_KEY = re.compile(r"(?i)\w\s+(?:key|scheme|section|guide)|memo|gabarito|solucionario")
_NAMES_A_KEY = re.compile(
    r"(?i)(?!\W*\w[.)] )[^?:]{0,40}\b(?:answers|answer \w+|key|solutions)\b[^?.]{0,30}"
)
_NUMBERED_ANSWER = re.compile(
    rf"\d+[.)]\s+{words.ANSWER}(?:\s*:|\s+(?:is|ist|es|est|é)\s+\(?[a-h]\b(?! ))"
    rf"|{words.ANSWER}\s*\d+\s*[:.)]\s*\S",
    re.I,
)
_Found = tuple[list[KeyEntry], int]
"""The entries of a key, if one starts here, and the index after it."""


def without_keys(lines: Sequence[Line]) -> tuple[list[Line], list[list[KeyEntry]]]:
    """The lines that are left, and the entries of each key."""
    kept: list[Line] = []
    keys: list[list[KeyEntry]] = []
    above: list[Line] = []
    index = last_end = 0
    while index < len(lines):
        entries, end = _key_at(lines, index, above)
        if len(lines) - end > 3 and (whole := whole_key_at(lines, index, above))[0]:
            entries, end = whole
        if entries:
            titles = (
                [lines[index]] if tokenise(lines[index]).kind not in ("number", "question") else []
            )
            if kept and len(entries) > 2 and _NAMES_A_KEY.fullmatch(kept[-1].text.chars):
                titles.append(kept.pop())
            elif kept and (
                kept[-1].text.chars.endswith(":") or (not titles and _is_title(kept[-1]))
            ):
                titles.append(kept[-1])
            keys.append(own_entries(titles, entries, kept))
            index = last_end = end
        else:
            # What stands above a key is the questions since the key before.
            if last_end and _may_ask(lines[index]):
                above, last_end = [], 0
            above.append(lines[index])
            kept.append(lines[index])
            index += 1
    return kept, keys


def _is_title(line: Line) -> bool:
    return tokenise(line).kind in ("text", "heading") and len(line.text.chars.split()) < 9


def key_in_file(lines: Sequence[Line], test: list[Line]) -> list[KeyEntry]:
    """The entries of a file that is nothing but the key to this test."""
    start = next((n for n, line in enumerate(lines) if not HEADING.fullmatch(line.text.chars)), 0)
    unnumbered = mirrored_key(lines, start, test) or _unnumbered(lines, start, test)
    return unnumbered or read_entries(lines, 0, test, patience=40)[0]


def _key_at(lines: Sequence[Line], start: int, above: list[Line]) -> _Found:
    line, chars = lines[start], lines[start].text.chars
    if HEADING.fullmatch(chars[:120]) and len(above) < 12 and not any(map(_may_ask, above)):
        return _above_the_questions(lines, start)
    if line.verbatim or not above:
        return [], start
    heading, rest = [*re.split(r":(?=\s*Q?1\b)", chars, maxsplit=1), ""][:2]
    rows = [line._replace(text=Text(rest.strip()))]
    is_titled = rest and re.search(rf"(?i)\b{words.KEY_HEADING}\b", heading)
    if is_titled and len(lines) - start < 200 and (row := row_of(rows[0].text, 1)):
        # The key may go on below its first line, as far as the last question.
        entries, end = read_entries([*rows, *lines[start + 1 :]], 0, above, heading)
        is_whole = [entry.number for entry in entries] == list(range(1, _last_number(above) + 1))
        if is_whole and len(entries) > len(row) and len(lines) - start - end < 3:
            return entries, start + end
    if is_titled and pairs_in(rest.strip()):
        rows += takewhile(lambda each: pairs_in(each.text.chars), lines[start + 1 : start + 500])
        entries = read_entries(rows, 0, above, heading)[0]
        if len(entries) > 1 and not _asks_for_pairs(above):
            return entries, start + len(rows)
    if start >= len(lines) - 3 and (entries := _one_line_key(line, above)):
        return entries, start + 1
    is_heading = len(chars) < 120 and HEADING.fullmatch(chars)
    if is_heading and tokenise(line).kind not in ("bullet", "letter"):
        return _below_heading(lines, start, above)
    if _NUMBERED_ANSWER.match(chars):
        end = start + sum(1 for _ in takewhile(_is_numbered_answer, lines[start : start + 2000]))
        if sum(bool(_NUMBERED_ANSWER.match(each.text.chars)) for each in lines[start:end]) > 1 or (
            chars[0].isdigit() and _unanswered(above) > 1
        ):
            return read_entries(lines[:end], start, above)
    return ([], start) if _asks_for_pairs(above) else _without_a_heading(lines, start, above)


def _above_the_questions(lines: Sequence[Line], start: int) -> _Found:
    """Unless a list of letters follows, such a heading is the title of a teacher's copy."""
    listed = list(takewhile(_is_lettered_entry, lines[start + 1 :]))
    entries = read_entries(listed, 0, [])[0] if listed else []
    end = start + 1 + len(listed)
    return (entries, end) if len(entries) > 2 and end < len(lines) else ([], start)


def _is_lettered_entry(line: Line) -> bool:
    token = tokenise(line)
    is_lettered = token.kind in ("number", "question") and STARTS_AS_KEY.match(token.rest.chars)
    return bool(is_lettered or pairs_in(line.text.chars)) and not asks(token)


def _without_a_heading(lines: Sequence[Line], start: int, above: list[Line]) -> _Found:
    """A list at the end, of letters alone; or with an answer for each question, mostly a letter."""
    chars = lines[start].text.chars
    one = re.match(r"Q?1[.):]\s*", chars)
    asked = _last_number(above) if one and STARTS_AS_KEY.match(chars[one.end() :]) else 0
    if asked > 2 and len(lines) - start < asked * 6 + 3:
        entries, end = read_entries(lines, start, above)
        keys = [entry.first_text for entry in entries if STARTS_AS_KEY.match(entry.first_text)]
        letters = [key[:3].strip("().: ").lower() for key in keys]
        is_whole = [entry.number for entry in entries] == list(range(1, asked + 1))
        if is_whole and len(letters) * 2 > asked and letters != sorted(set(letters)):
            return entries, end
    if one and _answers_each_task(lines[start : start + 200], above):
        return read_entries(lines, start, above)
    if [number for number, _ in pairs_in(chars)[:1]] != [1]:
        return [], start
    end = start
    while end < len(lines) and pairs_in(lines[end].text.chars):
        end += 1
    entries = read_entries(lines[start:end], 0, above)[0]
    typed = "".join(entry.first_text.strip(".)") for entry in entries).lower()
    are_options = "abcdefgh".startswith(typed) or typed in ("truefalse", "falsetrue")
    # `(1) A, B (2) A, C` are options that name the statements above them.
    are_options |= len(entries) < 6 and all("," in entry.first_text.strip(",") for entry in entries)
    is_key = len(entries) > 1 and not are_options and (len(lines) - end < 3 or len(entries) > 7)
    return (entries, end) if is_key else ([], start)


def _below_heading(lines: Sequence[Line], start: int, above: list[Line]) -> _Found:
    heading = lines[start].text.chars
    if is_own_answer(lines[start], above):
        return [], start
    if mirrored := mirrored_key(lines, start + 1, above):
        return mirrored, len(lines)
    if unnumbered := _unnumbered(lines, start + 1, above):
        return unnumbered, start + 1 + len(unnumbered)
    is_plain = bool(_PLAINLY_A_KEY.search(heading))
    if not is_plain and any(line.text.chars == heading for line in above[-30:]):
        return [], start  # It stands above each question's options, or its answer.
    is_plain |= bool(lines[start].heading)
    entries, end = read_entries(lines, start + 1, above, heading, 25 if is_plain else 6)
    if not entries or _are_questions(entries, above):
        return [], start
    is_last = len(lines) - end < 3
    answers_each = is_last and 2 < len(entries) <= _last_number(above)
    # Where each question has its own answer, `Correct answers:` is one of those.
    is_own = heading.endswith(":") and _last_is_unanswered(above)
    are_letters = all(STARTS_AS_KEY.match(entry.first_text) for entry in entries)
    are_options = (heading.islower() or _is_only_question(above)) and not (
        are_letters or answers_each
    )
    are_pairs = _asks_for_pairs(above) and not is_last
    count_on = not are_letters and entries[0].number == _last_number(above) + 1 > 1
    is_other = is_own or are_options or are_pairs or count_on
    return (entries, end) if is_plain or not is_other else ([], start)


def _are_questions(entries: Sequence[KeyEntry], above: Sequence[Line]) -> bool:
    """Whether most of them start as questions do, though they repeat none."""
    tasks = [e.first_text for e in entries if re.match(rf"(?i){words.COMMAND} ", e.first_text)]
    start = tasks[0].split("?")[0][:20] if len(tasks) * 2 > len(entries) else ""
    return bool(start) and not any(start in line.text.chars for line in above)


def _last_number(lines: Sequence[Line]) -> int:
    tokens = map(tokenise, reversed(lines[-60:]))
    return next((token.value for token in tokens if token.kind in ("number", "question")), 0)


def _may_ask(line: Line) -> bool:
    return "?" in line.text.chars or tokenise(line).kind in (
        "question",
        "number",
        "letter",
        "bullet",
    )


def _is_numbered_answer(line: Line) -> bool:
    return bool(_NUMBERED_ANSWER.match(line.text.chars)) or tokenise(line).kind == "clutter"


def _asks_for_pairs(above: Sequence[Line]) -> bool:
    """Whether the lines just above are two columns within one question."""
    return bool(
        re.fullmatch(
            r"\| (?:\(?\w+[.)] [^|]+)? ?\| (?:\(?\w+[.)] [^|]+)? ?\|", above[-1].text.chars
        )
    )


def _one_line_key(line: Line, above: list[Line]) -> list[KeyEntry]:
    """`Answers: b, a, c` or `Answers: 1. force 2. mass`, below several unanswered questions."""
    label = re.match(rf"(?i)\W*{words.KEY_HEADING}\s*:\s*", line.text.chars)
    names_parts = label and re.match(r"1\.?\(?a[.)] .+ 2[.)(a]", line.text.chars[label.end() :])
    if not label or (_unanswered(above) < 2 and not names_parts):
        return []
    rest = line._replace(text=line.text[label.end() :])
    if not re.fullmatch(r"[a-hA-H](?:[,; ]+[a-hA-H])+\.?|[A-E][A-E ]{2,}", rest.text.chars):
        return [
            KeyEntry.of(number, rest._replace(text=text)) for number, text in row_of(rest.text, 1)
        ]
    letters = re.findall(r"\w", rest.text.chars)
    return [KeyEntry.of(0, rest._replace(text=Text(each))) for each in letters]


def _unanswered(above: list[Line]) -> int:
    """About how many questions stand between here and the last answer, up to a page's worth."""
    tokens = list(takewhile(lambda t: t.kind != "answer", reversed(split_lines(above[-60:]))))
    lists = sum(token.kind == "letter" and token.value == 1 for token in tokens)
    return lists or sum(token.kind in ("question", "number") for token in tokens)


def _unnumbered(lines: Sequence[Line], start: int, above: list[Line]) -> list[KeyEntry]:
    """A line for each question, or bare letters. Letters that only rise may be one question's."""
    bullets = [tokenise(line) for line in lines[start:]] if len(lines) - start < 200 else []
    kinds = {token.kind for token in bullets}
    are_numbered = all(re.match(rf"Q?{n}[ -]\w", t.rest.chars) for n, t in enumerate(bullets, 1))
    are_plain = kinds in ({"bullet"}, {"text"}) and not are_numbered
    if len(bullets) > 2 and are_plain and _tasks(above) == len(bullets):
        return [KeyEntry.of(0, t.line._replace(text=t.rest)) for t in bullets]
    tokens = []
    for index in range(start, len(lines)):
        if not re.match(r"\(?[a-hA-H](?:[.)](?!\s*1[.)])|$)", lines[index].text.chars):
            break
        tokens.append(tokenise(lines[index]).as_text())
    letters = [token.rest.chars.lstrip("(")[0].lower() for token in tokens]
    are_bare = len(tokens) > 1 and all(len(token.rest.chars) == 1 for token in tokens)
    if letters == sorted(set(letters)) and not (are_bare and _unanswered(above) > 1):
        return []
    return [KeyEntry(0, token.line.number, "", [token]) for token in tokens]


def _tasks(lines: Sequence[Line]) -> int:
    """How many questions there are, if each is one line and nothing stands between them."""
    tokens = [token for token in map(tokenise, lines) if token.kind not in ("rule", "clutter")]
    listed = list(dropwhile(lambda t: not holds_a_task(t.rest.chars), tokens))
    listed = list(dropwhile(lambda t: t.kind != listed[-1].kind, listed))
    tasks = sum(holds_a_task(token.rest.chars) for token in listed)
    is_list = len({token.kind for token in listed}) == 1 and tasks > len(listed) * 0.7
    return len(listed) if is_list else 0


def _answers_each_task(lines: Sequence[Line], above: Sequence[Line]) -> bool:
    """Whether the file ends in as many short, numbered lines as it has questions.

    Fewer than five may be the last question's options.
    """
    if not (lines[0].gap and 5 <= len(lines) == _last_number(above) == _tasks(above)):
        return False
    tokens = [tokenise(line) for line in lines]
    are_short = sum(len(token.rest.chars.split()) for token in tokens) < 5 * len(tokens)
    return are_short and all(
        token.value == number and not holds_a_task(token.rest.chars)
        for number, token in enumerate(tokens, 1)
    )


def _is_only_question(above: list[Line]) -> bool:
    """Whether one question, and no more, stands between here and the last answer or options."""
    count = 0
    for line in reversed(above[-15:]):
        token = tokenise(line)
        if token.kind == "answer":
            break
        count += token.kind in ("question", "number", "letter") or line.text.chars.endswith("?")
    return count < 2


def _last_is_unanswered(above: list[Line]) -> bool:
    """Whether the last question lacks an answer line, and the one before it has one."""
    kinds = (tokenise(line).kind for line in above[-60:])
    marks = "".join("a" if k == "answer" else "q" for k in kinds if k in ("answer", "question"))
    return re.search("aq+aq{1,2}$", marks) is not None
