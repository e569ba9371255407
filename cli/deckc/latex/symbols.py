"""The character that a symbol's command stands for, and how each character is spaced."""

from functools import cache
from pathlib import Path
from typing import cast

from deckc.latex.nodes import Kind, Symbol

_KINDS = {
    "mathbin": "binary",
    "mathrel": "relation",
    "mathop": "operator",
    "mathopen": "open",
    "mathclose": "close",
}
# Where the library's table differs from LaTeX.
_OWN_KINDS = {
    **dict.fromkeys("/.|‖°…⋯⋮⋱′△□◻∠⊥", "ordinary"),
    **dict.fromkeys("−∗·•", "binary"),
    **dict.fromkeys(",;", "punctuation"),
    **dict.fromkeys("!?", "close"),
    ":": "relation",
}
_OWN: dict[str, tuple[str, str | None]] = {
    "-": ("−", None),
    "*": ("∗", None),
    r"\|": ("‖", None),
    r"\colon": (":", "punctuation"),
    r"\perp": ("⊥", "relation"),
    r"\lvert": ("|", "open"),
    r"\rvert": ("|", "close"),
    r"\lVert": ("‖", "open"),
    r"\rVert": ("‖", "close"),
    r"\iff": ("⟺", None),
    r"\implies": ("⟹", None),
    r"\triangle": ("△", None),
    r"\square": ("□", None),
    r"\Box": ("□", None),
    r"\bullet": ("•", None),
    r"\hbar": ("ℏ", None),
    r"\surd": ("√", "ordinary"),
    r"\backslash": ("\\", "ordinary"),
    r"\textbackslash": ("\\", "ordinary"),
    r"\textdegree": ("°", None),
    r"\celsius": ("℃", None),
    r"\textcelsius": ("℃", None),
    r"\ohm": ("Ω", None),
    r"\textmu": ("µ", None),
    r"\micro": ("µ", None),
    r"\AA": ("Å", None),
    r"\permil": ("‰", None),
    r"\textperthousand": ("‰", None),
    r"\cent": ("¢", None),
    r"\textcent": ("¢", None),
    r"\textdollar": ("$", None),
    r"\texteuro": ("€", None),
    r"\LaTeX": ("LaTeX", None),
    r"\TeX": ("TeX", None),
    r"\intop": ("∫", None),
    r"\idotsint": ("∫⋯∫", "operator"),
    **{"\\" + sign: (sign, None) for sign in "{}%$&#_"},
}
_INTEGRALS = "∫∬∭∮∯∰⨌∫⋯∫"


def symbol_for(token: str, alphabet: str) -> Symbol | None:
    """The symbol that a character or a command prints, or None for an unknown command."""
    names, kinds = _tables()
    text, kind = _OWN.get(token) or (names.get(token) if token[0] == "\\" else token, None)
    if text is None:
        return None
    kind = kind or kinds.get(text, "ordinary")
    upright = len(text) > 1 or token.startswith(r"\up") or token in (r"\micro", r"\textmu")
    limits = None if kind == "operator" and text not in _INTEGRALS else False
    return Symbol(text, cast(Kind, kind), alphabet or "roman" * upright, limits)


@cache
def _tables() -> tuple[dict[str, str], dict[str, str]]:
    """The character of each command, and the kind of each character."""
    from latex2mathml.symbols_parser import SYMBOLS, SYMBOLS_FILE

    lines = Path(SYMBOLS_FILE).read_text(encoding="utf-8").splitlines()
    rows = (line.split("^") for line in lines if not line.startswith("#"))
    classes = {chr(int(row[0], 16)): row[5] for row in rows}
    # These take an argument, so printing the character alone would be wrong.
    marks = ("mathaccent", "mathover", "mathunder", "mathradical")
    names = {name: chr(int(code, 16)) for name, code in SYMBOLS.items()}
    return (
        {name: text for name, text in names.items() if classes.get(text) not in marks},
        {text: _KINDS[kind] for text, kind in classes.items() if kind in _KINDS} | _OWN_KINDS,
    )
