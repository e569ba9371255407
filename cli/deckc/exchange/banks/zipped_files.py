"""A zip that is no package, but holds sheets, documents or other files of questions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from deckc import limits
from deckc.exchange.banks.bank_file import BankFile
from deckc.exchange.banks.packages import Package, with_picture_data
from deckc.exchange.banks.question import Entry, Question
from deckc.findings import Place, warning
from deckc.reading.archives import ZIP_ERRORS, damaged

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".txt", ".md", ".json", ".gift")
_UNREAD = (".pdf", ".doc", ".odt", ".rtf", ".pptx", ".zip", ".apkg", ".h5p", ".xml")
_IN_OTHER_FORMATS = ("imsmanifest.xml", "[Content_Types].xml", "mimetype", "content/content.json")
_MOST_FILES = 500


def holds_files(bank: BankFile) -> bool:
    is_other = any(name.endswith(_IN_OTHER_FORMATS) for name in bank.members)
    has_xml = _members(bank, (".xml", ".qti", ".dat"))
    files = [name for name in _members(bank, _SUFFIXES) if not name.endswith((".txt", ".md"))]
    return not is_other and bool(files or (_members(bank, _SUFFIXES) and not has_xml))


def read_files(bank: BankFile, read: Callable[[BankFile], Iterable[Entry]]) -> Iterator[Entry]:
    """Read each file with `read`. One that holds no questions is only a warning."""
    assert bank.archive
    package = Package(bank.name, bank.members, bank.archive.read)
    names = _members(bank, _SUFFIXES)
    for name in _members(bank, _UNREAD):
        hint = "if it holds questions, unzip it and import it by itself"
        place = Place(f"{bank.name}/{name}")
        bank.findings.append(warning("file-skipped", place, "This file is not read.", hint))
    room = limits.UNZIPPED_BYTES
    try:
        for name in names:
            inner = BankFile(bank.path / name, bank.archive.read(name), bank.source, [])
            # Workbooks and documents are archives too, and share the one limit.
            room -= sum(each.file_size for each in inner.archive.infolist()) if inner.archive else 0
            if room < 0 or len(names) > _MOST_FILES:
                bank.refuse("too-large", "This zip holds too much.", "unzip it, and import a part")
                return
            for entry in read(inner):
                if isinstance(entry, Question):
                    entry.pictures = {
                        key: with_picture_data(each, package)
                        for key, each in entry.pictures.items()
                    }
                yield entry
            bank.findings += [
                replace(f, severity="warning") if f.severity == "error" else f
                for f in inner.findings
            ]
    except ZIP_ERRORS:
        bank.findings.append(damaged(bank.name))


def _members(bank: BankFile, suffixes: tuple[str, ...]) -> list[str]:
    paths = ((name, PurePosixPath(name)) for name in sorted(bank.members))
    return [
        name
        for name, path in paths
        if path.suffix.lower() in suffixes
        and path.stem.lower() not in ("readme", "license", "licence")
        and not path.is_absolute()
        and not any(part.startswith((".", "__MACOSX", "~$")) for part in path.parts)
    ]
