import re

import pytest

from deckc.latex import BadFormula, formula_runs, parse_formula, standard_latex
from deckc.latex.nodes import Group, Root, Symbol
from deckc.latex.parser import DEEPEST
from deckc.markup import compose
from tests.support import run


def said(latex):
    parse_formula(latex)
    return compose(formula_runs(latex))


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\text{\% \& \$ \_ caf\'e}", "% & $ _ café"),
        (r"a \not= b \not\in C", "a ≠ b ∉ C"),
        (r"\frac12 + \frac{a+b}{2}", "1/2 + (a + b)/2"),
        (r"1\tfrac12 = \frac12 mv^2 = \sqrt23", "1 1/2 = (1/2)mv^2^ = (√2)3"),
        (r"0.\overline{18}", "0.1\u03058\u0305"),
        (r"-3 - -4", "−3 − −4"),
        (r"30^\circ, f'(x)", "30°, f′(x)"),
        (r"{1 \over x}", "1/x"),
        (r"\begin{array}{c|c}t&v\\\hline 1&2\end{array}", "t v; 1 2"),
        (r"\text{mass of \ce{CO2}}", "mass of CO~2~"),
    ],
)
def test_a_formula_says_what_latex_would(latex, text):
    assert said(latex) == text


def test_an_argument_without_braces_is_one_digit():
    assert parse_formula(r"\sqrt23") == (Root(Symbol("2"), None), Symbol("3"))
    assert parse_formula(r"\sqrt{23}") == (Root(Group((Symbol("23"),)), None),)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("2H2 + O2 -> 2H2O", "2 H~2~ + O~2~ → 2 H~2~O"),
        ("N2(g) + 3H2(g) <=> 2NH3(g)", "N~2~(g) + 3 H~2~(g) ⇌ 2 NH~3~(g)"),
        ("Al2(SO4)3", "Al~2~(SO~4~)~3~"),
        ("NH4+ + OH-(aq)", "NH~4~^+^ + OH^−^(aq)"),
        ("SO4^2- + Ba^{2+} -> BaSO4 v", "SO~4~^2−^ + Ba^2+^ → BaSO~4~ ↓"),
        ("SO^{2-}_4", "SO~4~^2−^"),
        ("CO3^2-_{(aq)}", "CO~3~^2−^~(aq)~"),
        ("Cl- ->Cl + e-", "Cl^−^ → Cl + e^−^"),
        ("A->B", "A → B"),
        ("H₂O + SO₄²⁻(aq)", "H~2~O + SO~4~^2−^(aq)"),
        ("¹⁴C + Al₂(SO₄)₃", "^14^C + Al~2~(SO~4~)~3~"),
        ("C^14_6C", "C~6~^14^C"),
        ("CuSO4.5H2O", "CuSO~4~ · 5 H~2~O"),
        ("0.5O2 + 1/2H2", "0.5 O~2~ + (1/2) H~2~"),
        ("CH3-CH=CH2", "CH~3~−CH=CH~2~"),
        ("C_nH_{2n+2}", "C~n~H~2n+2~"),
        (r"A ->[MnO2][\qty{50}{\celsius}] B ^", "A →[MnO~2~][50 °C] B ↑"),
    ],
)
def test_chemistry(typed, text):
    assert said(rf"\ce{{{typed}}}") == text


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\SI{9.8}{m/s^2}", "9.8 m/s^2^"),
        (r"\SI{9.8}{\metre\per\second\squared}", "9.8 m s^−2^"),
        (r"\qty[per-mode=symbol]{4}{\joule\per\gram\per\kelvin}", "4 J/(g K)"),
        (r"\qty{1}{\gram\per\cubic\centi\metre}", "1 g cm^−3^"),
        (r"\qty{3e8}{m.s^{-1}}", "3 × 10^8^ m s^−1^"),
        (r"\qty{-20}{\degreeCelsius}", "−20 °C"),
        (r"\qty{45}{\degree}", "45°"),
        (r"\qty{2,5}{\kilo\ohm}", "2,5 kΩ"),
        (r"\qty{2.5 +- 0.1}{cm}", "(2.5 ± 0.1) cm"),
        (r"\qty{12500}{\percent}", "12 500 %"),
        (r"\qtyrange{5}{10}{\um}", "5–10 µm"),
        (r"\pu{1.2e3 kJ/mol}", "1.2 × 10^3^ kJ/mol"),
    ],
)
def test_units(latex, text):
    assert said(latex) == text


def test_only_the_extensions_are_spelt_out():
    assert standard_latex(r"x^\ce{H2} \cdot 2") == r"x^{\mathrm{H}_{2}} \cdot 2"


@pytest.mark.parametrize(
    ("latex", "words"),
    [
        (r"\cancelto{0}{x}", r"`\cancelto`"),
        (r"\text{\frac12}", r"`\frac`"),
        (r"\Vec{a}", r"`\Vec`"),
        (r"\newcommand{\a}{b}", "can't be used"),
        (r"\begin{tabular}{c}1\end{tabular}", "`tabular`"),
        (r"\begin{array}{p{2cm}}1\end{array}", "columns"),
        (r"\begin{matrix}1\end{cases}", "ended as"),
        (r"\begin{matrix}1", "don't pair up"),
        (r"\left(x", "don't pair up"),
        (r"}x{", "braces"),
        ("a & b", "`&`"),
        ("2^3^2", "two `^`"),
        (r"\sqrt", "lacks a part"),
        (r"\color{sunset}x", "colour"),
        (r"\hspace{wide}", "isn't a length"),
        (r"\ce{H2+O2}", "a charge or a plus"),
        (r"\ce{SO4-2}", "would not be raised"),
        (r"\ce{Mg+2(aq) + 2Cl-}", "would not be raised"),
        (r"\ce{2O-2}", "would not be raised"),
        (r"\ce{A => B}", "arrow"),
        (r"\ce{A <=>> B}", "arrow"),
        (r"\qty{5}", "lacks a part"),
        (r"\qty{five}{m}", "isn't a number"),
        (r"\qty{5}{\meters}", r"`\meters`"),
        (r"\qty{5}{\metre\per}", "ends before"),
        (r"\qty[round-mode=places]{5.55}{m}", "option"),
    ],
)
def test_what_is_not_understood_is_refused(latex, words):
    with pytest.raises(BadFormula) as refusal:
        parse_formula(latex)
    assert words in refusal.value.args[0]


def test_the_manual_lists_only_what_is_understood():
    listed = re.findall(r"`(\\[A-Za-z]+)`", run("explain", "bad-formula").stdout)
    assert len(listed) > 60
    whole = {r"\hline": r"\matrix{\hline 1}", r"\cline": r"\matrix{\cline{1-1} 1}"}
    whole[r"\limits"] = r"\sum\limits_1"
    for command in listed:
        try:
            parse_formula(whole.get(command, command + "{1}{m}{s}"))
        except BadFormula as refusal:
            assert "LaTeX command" not in refusal.args[0]


@pytest.mark.parametrize("opener", [r"\frac{1}{1+", r"\sqrt{", "x^{"])
def test_nesting_has_a_limit(opener):
    assert parse_formula(opener * DEEPEST + "x" + "}" * DEEPEST)
    with pytest.raises(BadFormula, match=f"more than {DEEPEST} levels"):
        parse_formula(opener * (DEEPEST + 1) + "x" + "}" * (DEEPEST + 1))


@pytest.mark.parametrize(
    "latex", ["{" * 400 + "}" * 400, r"\ce{" * 150 + "}" * 150, r"\text{" * 99 + "}" * 99]
)
def test_deep_braces_are_refused_too(latex):
    with pytest.raises(BadFormula, match="nested"):
        parse_formula(latex)


def test_a_raised_charge_may_have_its_sign_first():
    assert standard_latex(r"\ce{Mg^+2}") == standard_latex(r"\ce{Mg^{+2}}")
