"""The parts of a Word file's archive, as XML without namespaces."""

import posixpath
from copy import copy
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from deckc.findings import Finding
from deckc.reading.archives import parse_xml


def main_part(members: list[str]) -> str | None:
    """Word on the web calls it document2.xml."""
    return next((n for n in ("word/document.xml", "word/document2.xml") if n in members), None)


class Parts:
    def __init__(self, archive: ZipFile, file: str, findings: list[Finding]) -> None:
        self._archive, self._file, self._findings = archive, file, findings
        self.main = main_part(archive.namelist()) or ""
        links = self.xml(f"word/_rels/{posixpath.basename(self.main)}.rels")
        self._targets = {link.get("Id"): link.get("Target", "") for link in links}
        self._linked: dict[str, tuple[str, bytes] | None] = {}

    def xml(self, name: str) -> Element:
        """A part that is missing or broken is an empty element; a broken one is also reported."""
        if name not in self._archive.namelist():
            return Element("missing")
        root = parse_xml(self._archive.read(name), self._file, self._findings)
        if root is None:
            return Element("broken")
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: v for key, v in element.attrib.items()}
        return root

    def linked(self, link: str) -> tuple[str, bytes] | None:
        """The name and content of a part that the document links to, if the archive holds it."""
        if link not in self._linked:
            name = posixpath.normpath(posixpath.join("word", self._targets.get(link, "")))
            try:
                member = copy(self._archive.getinfo(name.lstrip("/")))
                if not member.CRC:
                    del member.CRC  # WPS Office leaves a picture's checksum at 0.
                self._linked[link] = posixpath.basename(name), self._archive.read(member)
            except KeyError:
                self._linked[link] = None
        return self._linked[link]


def value(parent: Element | None, path: str, default: str = "") -> str:
    """The `val` of a child, which is how Word stores nearly every setting."""
    child = None if parent is None else parent.find(path)
    return default if child is None else child.get("val", default)


def whole_number(text: str, default: int = 0) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else default
