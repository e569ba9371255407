"""The comments on an Excel worksheet's cells: notes, and the threads of newer versions."""

import re
from xml.etree.ElementTree import Element, ParseError

from deckc.reading.tables.table import Comment, cell_comment
from deckc.reading.tables.xlsx_parts import Parts, column_number, text_of, unescaped

_CELL = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,7})")


def read_comments(parts: Parts, book: str, sheet: str) -> list[Comment]:
    """Threads that are marked as resolved are left out."""
    try:
        threads, cells = _threads(parts, book, sheet)
        # Excel keeps a note beside each thread, for versions that know no threads.
        return threads + [note for note in _notes(parts, sheet) if note[:2] not in cells]
    except (ParseError, ValueError):
        return [Comment(1, 1, "", "(This sheet's comments are damaged, and can't be read.)")]


def _threads(parts: Parts, book: str, sheet: str) -> tuple[list[Comment], set[tuple[int, int]]]:
    posts = [
        post
        for part in parts.links(sheet, "threadedComment").values()
        for post in parts.elements(part, "threadedComment")
    ]
    names = {
        person.get("id"): person.get("displayName", "")
        for part in (parts.links(book, "person").values() if posts else ())
        for person in parts.elements(part, "person")
    }
    resolved = {post.get("id", "") for post in posts if post.get("done") in ("1", "true")}
    comments = [
        cell_comment(
            *_spot(post), names.get(post.get("personId"), ""), unescaped(post.findtext("text", ""))
        )
        for post in posts
        if not resolved & {post.get("id"), post.get("parentId")}
    ]
    return comments, set(map(_spot, posts))


def _notes(parts: Parts, sheet: str) -> list[Comment]:
    notes = []
    for part in parts.links(sheet, "comments").values():
        authors = {str(n): each.text or "" for n, each in enumerate(parts.elements(part, "author"))}
        for note in parts.elements(part, "comment"):
            for body in map(text_of, note.iterfind("text")):
                text = body if isinstance(body, str) else "".join(run for run, _ in body)
                author = authors.get(note.get("authorId", ""), "")
                notes.append(cell_comment(*_spot(note), author, text))
    return notes


def _spot(element: Element) -> tuple[int, int]:
    cell = _CELL.match(element.get("ref", ""))
    return (int(cell[2]), column_number(cell[1])) if cell else (1, 1)
