r"""The school subset of siunitx (`\SI`, `\qty`, `\num` and their kin), as standard LaTeX."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from deckc.latex.scanner import BadFormula, Scanner


def _table(pairs: str) -> dict[str, str]:
    return {"\\" + name: sign for name, sign in (pair.split("=") for pair in pairs.split())}


UNIT_COMMANDS = ("SI", "qty", "si", "unit", "num", "ang", "SIrange", "qtyrange", "numrange", "pu")
PREFIXES = _table(
    "atto=a femto=f pico=p nano=n micro=µ milli=m centi=c deci=d deca=da deka=da hecto=h kilo=k "
    "mega=M giga=G tera=T peta=P exa=E"
)
UNITS = _table(
    "metre=m meter=m gram=g kilogram=kg second=s ampere=A kelvin=K mole=mol candela=cd newton=N "
    "joule=J watt=W pascal=Pa hertz=Hz coulomb=C volt=V ohm=Ω siemens=S farad=F henry=H tesla=T "
    "weber=Wb lumen=lm lux=lx becquerel=Bq gray=Gy sievert=Sv radian=rad steradian=sr katal=kat "
    "degreeCelsius=°C celsius=°C degreeFahrenheit=°F degree=° arcminute=′ arcsecond=″ litre=L "
    "liter=L minute=min hour=h day=d year=yr tonne=t hectare=ha electronvolt=eV dalton=Da "
    "atomicmassunit=u astronomicalunit=au lightyear=ly bel=B decibel=dB bar=bar angstrom=Å "
    r"atmosphere=atm calorie=cal molar=M Molar=M percent=\% bit=bit byte=B um=µm us=µs ug=µg "
    r"uL=µL ul=µL uA=µA uF=µF umol=µmol kohm=kΩ Mohm=MΩ l=L ml=mL Omega=Ω %=\%"
) | {
    "\\" + short: short
    for short in re.findall(
        r"\w+",
        "m km dm cm mm nm pm g kg mg s ms ns A mA K mol mmol N kN J kJ MJ W mW kW MW GW kWh Pa kPa "
        "MPa Hz kHz MHz GHz C V mV kV F L mL eV keV MeV GeV dB mmHg",
    )
}
_POWERS_BEFORE, _POWERS_AFTER = _table("square=2 cubic=3"), _table("squared=2 cubed=3")
_PER_MODES = {"power": False, "reciprocal": False, "symbol": True, "fraction": True}
_DIGITS = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)"
_NUMBER = re.compile(
    rf"(?P<sign>[<>]=?|\\(?:approx|sim|pm|leq?|geq?)|\+-)?(?P<minus>[-+−])?(?P<digits>{_DIGITS})?"
    rf"(?P<bracket>\(\d+\))?(?:(?:\+-|±|\\pm)(?P<error>{_DIGITS}))?"
    r"(?:(?:[eEdD]|(?:\\times|×)10\^)\{?(?P<power>[-+−]?\d+)\}?)?"
)
_LITERAL = re.compile(r"[^\W\d_]+|[°%]\w?|\^\{?\\circ\}?\s*[CF]?")
_POWER = re.compile(r"\^\{([-−]?[\d./]+)\}|\^?([-−]?\d+)|([²³])")
_PRODUCT = re.compile(r"[\s.~*·]+|\\[, ;]|\\cdot\b")


def quantity(scanner: Scanner, command: str) -> str:
    """Reads the arguments of one of `UNIT_COMMANDS`."""
    slash = _wants_slash(scanner.optional() or "")

    def argument() -> str:
        if scanner.peek() != "{" and command not in (r"\si", r"\unit"):
            hint = r"write it like \qty{9.8}{m/s^2}, \num{3e8} or \unit{kg}"
            raise BadFormula(f"`{command}` lacks a part.", hint)
        return scanner.raw(command)

    if command == r"\ang":
        parts = zip(argument().split(";", 2), "°′″", strict=False)
        return "".join(rf"{_number(part)}\text{{{sign}}}" for part, sign in parts if part.strip())
    if command == r"\pu":
        typed = re.fullmatch(r"\s*([-+]?[\d.,]+(?:[eE][-+]?\d+)?)?(.*)", argument(), re.DOTALL)
        assert typed
        return _with_unit(_number(typed[1] or ""), _unit(typed[2], slash))
    count = 0 if command in (r"\si", r"\unit") else 2 if command.endswith("range") else 1
    numbers = [_number(argument()) for _ in range(count)]
    unit = "" if command.startswith(r"\num") else _unit(argument(), slash)
    return _with_unit(r"\text{–}".join(numbers), unit)


def _wants_slash(options: str) -> bool:
    """Other options round or rewrite a number, so they can't be left out in silence."""
    slash = False
    for option in filter(None, options.replace(" ", "").split(",")):
        name, _, value = option.partition("=")
        if name != "per-mode" or value not in _PER_MODES:
            hint = "take it out, and type the value as it should print"
            raise BadFormula(f"deckc doesn't understand the option `{option}`.", hint)
        slash = _PER_MODES[value]
    return slash


def _with_unit(number: str, unit: str) -> str:
    if r"\pm " in number[1:] and r"\times" not in number and unit:
        number = f"({number})"
    is_angle = re.match(r"\\mathrm\{[°′″]\}", unit)
    return rf"{number}\ {unit}" if number and unit and not is_angle else number + unit


def _number(typed: str) -> str:
    bare = re.sub(r"\s|\\,", "", typed)
    if re.search(r"\dx\d", bare):
        return r" \times ".join(map(_number, re.split(r"(?<=\d)x", bare)))
    if bare == "?":
        return "{?}"
    match = _NUMBER.fullmatch(bare)
    if not match or (bare and not match["digits"] and not match["power"]):
        raise BadFormula(f"`{typed}` isn't a number.", "write it like 9.8, -4, 3e8 or 2.5 +- 0.1")
    signs = {"+-": r"\pm", "<=": r"\le", ">=": r"\ge"}
    lead = "".join(f"{{{signs.get(s, s)}}}" for s in (match["sign"], match["minus"]) if s)
    value = _grouped(match["digits"] or "") + (match["bracket"] or "")
    value += rf" \pm {_grouped(match['error'])}" if match["error"] else ""
    if not match["power"]:
        return lead + value
    power = f"10^{{{int(match['power'].replace('−', '-'))}}}"
    if match["error"]:
        return rf"({lead}{value}) \times {power}"
    return lead + (rf"{value} \times {power}" if value else power)


def _grouped(digits: str) -> str:
    """Five digits or more stand in threes. The decimal mark stays as it was typed."""
    whole, mark, part = [*re.split(r"([.,])", digits), "", ""][:3]
    whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", r"\\,", whole) if len(whole) > 4 else whole
    part = re.sub(r"(\d{3})(?=\d)", r"\1\\,", part) if len(part) > 4 else part
    return f"{whole or '0'}{{{mark}}}{part}" if part else whole


@dataclass
class _Factor:
    name: str
    power: str = ""
    per: bool = False

    def spelt(self, inverse: bool) -> str:
        if self.name in "/()":
            return self.name
        power = f"-{self.power or 1}".removeprefix("--") if inverse else self.power
        return rf"\mathrm{{{self.name}}}" + (f"^{{{power}}}" if power else "")


def _unit(typed: str, slash: bool) -> str:
    factors = list(_factors(typed))
    below = [factor for factor in factors if factor.per]
    if slash and 0 < len(below) < len(factors):
        below = [_Factor("("), *below, _Factor(")")] if below[1:] else below
        factors = [*(factor for factor in factors if not factor.per), _Factor("/"), *below]
    inverse = not (slash and any(factor.name == "/" for factor in factors))
    spelt = [factor.spelt(factor.per and inverse) for factor in factors]
    return re.sub(r"\\,(?=[/)])|(?<=[/(])\\,", "", r"\,".join(spelt))


def _factors(typed: str) -> Iterator[_Factor]:
    scanner, last, coming = Scanner(typed), _Factor(""), _Factor("")
    while scanner.at < len(typed):
        if scanner.match(_PRODUCT):
            continue
        literal = scanner.match(_LITERAL)
        if not literal and last.name and (power := scanner.match(_POWER)):
            last.power = power[1] or power[2] or {"²": "2", "³": "3"}[power[3]]
            continue
        token = re.sub(r"\^.*circ\}?\s*", "°", literal[0]) if literal else scanner.take()
        if token == r"\per":
            coming.per = True
        elif token in PREFIXES or token == r"\mu":
            coming.name += PREFIXES.get(token, "µ")
        elif token in _POWERS_BEFORE or token == r"\raiseto":
            coming.power = _POWERS_BEFORE.get(token) or scanner.raw(token)
        elif last.name and (token in _POWERS_AFTER or token == r"\tothe"):
            last.power = _POWERS_AFTER.get(token) or scanner.raw(token)
        elif literal or token in UNITS or token in "/()":
            coming.name += UNITS.get(token) or token.replace("%", r"\%")
            last, coming = coming, _Factor("")
            yield last
        else:
            hint = r"check its spelling, or type its symbol: \qty{3}{m/s}"
            raise BadFormula(f"deckc doesn't know the unit `{token}`.", hint)
    if coming != _Factor(""):
        raise BadFormula(
            f"`{typed}` ends before its unit does.", r"write it like \metre\per\second"
        )
