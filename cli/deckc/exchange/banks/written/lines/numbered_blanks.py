"""A diagram with numbers on it, and a numbered blank for each to be named in."""

import re
from collections.abc import Sequence
from itertools import groupby

from deckc.exchange.banks.written.text import OBJECT, Line, Text

_BLANK = re.compile(r"(\d\d?)[.)]\s*(_{3,}[^_]{0,40}_*|[.…]{5,})")
_TASK = re.compile(r"(?i)(?:label|name|identify)\b.*")


def with_blanks_as_questions(lines: Sequence[Line]) -> list[Line]:
    """Each blank gets the task and the picture above it. Below a numbered task they are its own."""
    result: list[Line] = []
    for are_blanks, group in groupby(lines, lambda line: bool(_BLANK.fullmatch(line.text.chars))):
        run, above = list(group), result[-2:]
        tasks = [line for line in above if _TASK.fullmatch(line.text.chars)]
        pictures = [line for line in above if OBJECT in line.text.chars]
        if not (are_blanks and len(run) > 1 and tasks and pictures):
            result += run
            continue
        result[-2:] = [line for line in above if line not in (*tasks, *pictures)]
        for line in run:
            number, blank = line.text.chars.replace(")", ".").split(".", 1)
            asked = [Text(f"{number}."), tasks[0].text, Text(f"Number {number}: {blank.strip()}")]
            texts = [Text.join(asked, " "), *(e.text for e in pictures if e not in tasks)]
            result += (line._replace(text=text, word_list="") for text in texts)
    return result
