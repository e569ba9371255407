"""A test that stands twice in its file: two to a page, or in versions with another order."""

from collections.abc import Hashable, Sequence

from deckc.exchange.banks.question import Entry, Question
from deckc.findings import Finding, advice, counted


def without_copies(entries: Sequence[Entry], findings: list[Finding]) -> list[Entry]:
    """A question or two that a long test repeats are kept, for `validate` to point out."""
    firsts: dict[Hashable, Entry] = {}
    copies = [
        entry
        for entry in entries
        if isinstance(entry, Question) and firsts.setdefault(_content(entry), entry) is not entry
    ]
    if len(copies) < max(len(entries) / 4, 2):
        return list(entries)
    message = f"Left out: {counted(len(copies), 'question')} that the file has already asked."
    findings.append(advice("left-out", copies[0].node.place, message, "each comes in once"))
    dropped = set(map(id, copies))
    return [entry for entry in entries if id(entry) not in dropped]


def _content(question: Question) -> Hashable:
    data = question.node.data()
    keys = data.get("key", [])
    keys = [keys] if isinstance(keys, str) else keys
    options = (
        (option if isinstance(option, str) else option["text"], str(number) in keys)
        for number, option in enumerate(data.get("options", []), 1)
    )
    others = [data.get(name) for name in ("question", "answer", "pairs", "steps", "explanation")]
    pictures = [picture.data or picture.name for picture in question.pictures.values()]
    # What couldn't be carried over may be all that tells two questions apart.
    is_unsure = any(note.code == "not-carried-over" for note in question.notes)
    return repr(others), frozenset(options), tuple(pictures), is_unsure and id(question)
