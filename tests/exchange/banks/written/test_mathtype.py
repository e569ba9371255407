"""Equations from Word's old equation editor (version 3 of their records) and MathType (5)."""

import struct

import pytest

from deckc.exchange.banks.written.word.mathtype import mtef_latex
from deckc.latex.parser import parse_formula
from tests.exchange.banks.written.documents import described, docx, p

OLD, NEW = b"\3\1\1\3\0", b"\5\1\0\7\0DSMT7\0\1"
# An encoding, a font, and preferences with two lengths, one length and two styles.
SETTINGS = b"\x13Latin\0\x11\5Times\0\x12\0\2\x21\x2f\x45\xf0\1\x41\x0f\2\1\0\0"


class Records:
    def __init__(self, version):
        self.flags = b"\0" * (version == 5)
        self.empty = b"\1\1" if version == 5 else b"\x11"

    def typed(self, text, typeface=3):
        return b"".join(
            b"\2" + self.flags + struct.pack("<BH", 128 + typeface, ord(c)) for c in text
        )

    def line(self, *parts):
        inner = b"".join(self.typed(each) if isinstance(each, str) else each for each in parts)
        return b"\1" + self.flags + inner + b"\0"

    def template(self, code, variation, *slots, signs=""):
        inner = b"".join(self.line(slot) if slot else self.empty for slot in slots)
        return b"\3" + self.flags + bytes([code, variation, 0]) + inner + self.typed(signs) + b"\0"


old, new = Records(3), Records(5)
SPEED = OLD + old.line("v=", old.template(14, 0, "s", "t")) + b"\0"
FORMULAS = {
    r"v=\frac{s}{t}": SPEED,
    r"\sqrt[3]{x}^{2}": OLD + old.line(old.template(13, 1, "x", "3"), old.template(15, 0, "", "2")),
    r"{}_{6}^{14}\mathrm{C}": OLD + old.line(old.template(44, 2, "6", "14"), old.typed("C", 1)),
    r"f′′=\vec{a}": OLD + old.line(b"\x22\x83f\0\6\5\0\6\5\0\0", "=", b"\x22\x83a\0\6\x0b\0\0"),
    r"\left\{x\right.": OLD + old.line(old.template(2, 1, "x", signs="{")),
    r"\sin θ": NEW + SETTINGS + new.line(new.typed("sin", 2), "θ"),
    r"A\overset{h}{⇌}B": NEW + new.line("A", new.template(14, 6, "h", ""), "B"),
    r"\sum_{i}^{n}{x}": NEW + new.line(new.template(16, 0x70, "x", "i", "n", signs="∑")),
    r"\left(x\right)_{1}": NEW + new.line(new.template(1, 3, "x"), new.template(27, 0, "1", "")),
    r"\begin{matrix}a\\b\end{matrix}": NEW + b"\4\0\1\1" + new.line("a") + new.line("b") + b"\0",
}


@pytest.mark.parametrize("formula", FORMULAS)
def test_an_equation_becomes_a_formula_that_cards_print(formula):
    assert mtef_latex(FORMULAS[formula] + b"\0") == formula
    assert parse_formula(formula)


@pytest.mark.parametrize(
    "data",
    [
        b"\2" + SPEED[1:],
        OLD + old.line(old.template(40, 0, "12", "3")) + b"\0",
        OLD + old.line("\uf00c") + b"\0",
        OLD + old.line("a") + old.line("b") + b"\0",
        OLD + b"\1" * 5000,
    ],
    ids=["older version", "long division", "private sign", "two lines", "endless"],
)
def test_what_is_not_understood_gives_no_formula(data):
    assert mtef_latex(data) is None


def test_no_part_of_an_equation_passes_for_the_whole():
    assert {mtef_latex(SPEED[:size]) for size in range(len(SPEED))} == {None}


def embedded(equation):
    """A compound file: a header, its table of sectors, its directory, and one stream."""

    def entry(name, kind, child, start, size):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3i36x2i4x", name, len(name), kind, 1, -1, -1, child, start, size)

    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H10x9i", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    sectors = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    directory = entry("Root Entry", 5, 1, -2, 0) + entry("Equation Native", 2, -1, 2, 4096)
    start = header.ljust(512, b"\xff") + sectors.ljust(512, b"\xff") + directory.ljust(512, b"\0")
    return start + (bytes(28) + equation).ljust(4096, b"\0")


def test_an_embedded_equation_is_an_option(tmp_path):
    part = '<w:r><w:object><o:OLEObject ProgID="Equation.3" r:id="p1"/></w:object></w:r>'
    lines = (p("1. What is", part, "for?"), p("a) ", part), "b) Neither", "Answer: a")
    assert described(tmp_path, docx(*lines, picture=embedded(SPEED)), "test.docx") == [
        r"What is $v=\frac{s}{t}$ for? | *$v=\frac{s}{t}$ | Neither"
    ]
    damaged = docx(*lines, picture=embedded(SPEED)[:700])
    assert described(tmp_path, damaged, "test.docx")[-1] == "[not-carried-over]"
