"""The LaTeX commands that deckc understands, other than symbols, by what they do."""

from deckc.latex.nodes import DISPLAY, SCRIPT, SCRIPT_SCRIPT, TEXT, Kind


def _each(names: str) -> list[str]:
    return ["\\" + name for name in names.split()]


def _by_value(**names: str) -> dict[str, str]:
    return {command: value for value, listed in names.items() for command in _each(listed)}


FUNCTIONS = _each(
    "sin cos tan sec csc cot cosec arcsin arccos arctan sinh cosh tanh coth log ln lg exp deg dim "
    "arg hom ker sen tg ctg cotg arctg arcctg sh ch th cth"
)
FUNCTIONS_WITH_LIMITS = _each(
    "lim liminf limsup max min sup inf det gcd Pr argmax argmin plim injlim projlim"
)

ALPHABETS = _by_value(
    roman="mathrm mathup oldstyle",
    italic="mathit mathnormal mit",
    bold="mathbf bold pmb",
    bold_italic="boldsymbol bm mathbfit",
    double_struck="mathbb Bbb",
    script="mathcal mathscr scr",
    fraktur="mathfrak",
    sans="mathsf",
    sans_italic="mathsfit",
    monospace="mathtt",
)
ALPHABET_SWITCHES = _by_value(
    roman="rm", italic="it", bold="bf", sans="sf", monospace="tt", script="cal", fraktur="frak"
)
TEXTS = _by_value(
    roman="text textrm textnormal textup textmd mbox hbox",
    italic="textit emph textsl",
    bold="textbf",
    sans="textsf",
    monospace="texttt",
)
TEXT_ACCENTS = dict(zip(map("\\".__add__, "'`^\"~=.cvur"), "̧́̀̂̈̃̄̇̌̆̊", strict=True))

SPACES = {
    **dict.fromkeys([r"\,", r"\thinspace"], 3 / 18),
    **dict.fromkeys([r"\:", r"\>", r"\medspace"], 4 / 18),
    **dict.fromkeys([r"\;", r"\thickspace"], 5 / 18),
    **dict.fromkeys([r"\!", r"\negthinspace"], -3 / 18),
    **dict.fromkeys(["~", "\\ ", "\\\t", r"\space", r"\nobreakspace"], 0.25),
    r"\negmedspace": -4 / 18,
    r"\negthickspace": -5 / 18,
    r"\enspace": 0.5,
    r"\quad": 1.0,
    r"\qquad": 2.0,
}
MEASURED_SPACES = _each("hspace hskip kern mspace mskip mkern")
HARMLESS = _each("nonumber notag allowbreak nobreak relax protect hfil hfill strut mathstrut / -")
"""They change nothing that a card shows."""

STYLES = dict(
    zip(
        _each("displaystyle textstyle scriptstyle scriptscriptstyle"),
        (DISPLAY, TEXT, SCRIPT, SCRIPT_SCRIPT),
        strict=True,
    )
)
SIZES = dict(
    zip(
        _each("tiny Tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge"),
        (0.5, 0.6, 0.7, 0.85, 0.85, 1.0, 1.2, 1.44, 1.73, 2.07, 2.49),
        strict=True,
    )
)
FRACTIONS = {r"\frac": None, r"\dfrac": DISPLAY, r"\cfrac": DISPLAY, r"\tfrac": TEXT}
BINOMIALS = {r"\binom": None, r"\dbinom": DISPLAY, r"\tbinom": TEXT}
INFIX_FRACTIONS = {r"\over": "", r"\atop": "", r"\choose": "()", r"\brace": "{}", r"\brack": "[]"}
"""With the brackets that each has round it."""

_SIDES: dict[str, Kind] = {"": "ordinary", "l": "open", "r": "close", "m": "relation"}
BIG_DELIMITERS = {
    name + side: (height, kind)
    for name, height in zip(_each("big Big bigg Bigg"), (1.15, 1.6, 2.05, 2.5), strict=True)
    for side, kind in _SIDES.items()
}
KINDS: dict[str, Kind] = {
    r"\mathord": "ordinary",
    r"\mathinner": "ordinary",
    r"\mathop": "operator",
    r"\mathbin": "binary",
    r"\mathrel": "relation",
    r"\mathopen": "open",
    r"\mathclose": "close",
    r"\mathpunct": "punctuation",
}

ACCENTS = dict(
    zip(
        _each("grave acute hat tilde bar breve dot ddot mathring check vec dddot ddddot"),
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030c\u20d7\u20db\u20dc",
        strict=True,
    )
)
WIDE_ACCENTS = {
    r"\widehat": "\u0302",
    r"\widetilde": "\u0303",
    r"\widecheck": "\u030c",
    r"\overrightarrow": "\u20d7",
    r"\overleftarrow": "\u20d6",
    r"\overleftrightarrow": "\u20e1",
    r"\underrightarrow": "\u20ef",
    r"\underleftarrow": "\u20ee",
    r"\underleftrightarrow": "\u034d",
    r"\overbrace": "⏞",
    r"\underbrace": "⏟",
    r"\overbracket": "⎴",
    r"\underbracket": "⎵",
    r"\underparen": "⏝",
    **dict.fromkeys(_each("overparen wideparen overarc"), "⏜"),
}
MARKS = _by_value(
    overline="overline",
    underline="underline underbar",
    box="boxed fbox",
    cancel="cancel",
    bcancel="bcancel",
    xcancel="xcancel",
    strike="sout",
    phantom="phantom",
    hphantom="hphantom",
    vphantom="vphantom",
    smash="smash",
    vcenter="vcenter",
    llap="llap mathllap",
    clap="clap mathclap",
    rlap="rlap mathrlap",
)
MARKS_OF_TEXT = _each("fbox llap clap rlap underbar")
ARROWS = dict(
    zip(
        _each(
            "xrightarrow xleftarrow xleftrightarrow xrightleftharpoons xleftrightharpoons xtofrom "
            "xRightarrow xLeftarrow xLeftrightarrow xmapsto xlongequal xrightharpoonup "
            "xrightharpoondown xleftharpoonup xleftharpoondown xhookrightarrow xhookleftarrow "
            "xtwoheadrightarrow xtwoheadleftarrow"
        ),
        "→←↔⇌⇋⇄⇒⇐⇔↦=⇀⇁↼↽↪↩↠↞",
        strict=True,
    )
)
BRAS_AND_KETS = {r"\bra": "⟨|", r"\ket": "|⟩", r"\braket": "⟨⟩"}
