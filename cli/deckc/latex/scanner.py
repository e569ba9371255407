"""Steps through LaTeX source: tokens, and arguments that are taken as typed."""

import re

_TOKEN = re.compile(r"\s*(\\[A-Za-z]+|\\.|\S|$)", re.DOTALL)
_LENGTH = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(em|ex|mu|pt|bp|px|pc|mm|cm|in)\s*")
# A length on paper is taken as meant for 10 pt text, and grows with the card's.
_EMS = {"em": 1, "ex": 0.45, "mu": 1 / 18, "pt": 0.1, "bp": 0.1, "px": 0.075, "pc": 1.2}
_EMS |= {"mm": 0.2845, "cm": 2.845, "in": 7.227}


class BadFormula(Exception):
    """Raised with a message and a hint when a formula can't be set."""


def unpaired_braces() -> BadFormula:
    return BadFormula("The braces of this formula don't pair up.", "close each { with a }")


def lacks_a_part(command: str) -> BadFormula:
    if "frac" in command:
        return BadFormula("This fraction lacks a part.", r"write it like \frac{1}{2}")
    hint = f"put it in braces: {command}{{...}}" + r"; for a blank, write \_\_" * (command == "_")
    return BadFormula(f"`{command}` lacks a part.", hint)


class Scanner:
    def __init__(self, source: str) -> None:
        self.source, self.at = source, 0

    def peek(self) -> str:
        """The next command or character, past any spaces; empty at the end."""
        match = _TOKEN.match(self.source, self.at)
        return match[1] if match else ""

    def take(self) -> str:
        token = self.peek()
        self.at = self.source.index(token, self.at) + len(token)
        return token

    def skip(self, token: str) -> bool:
        """Takes the token if it is next."""
        return self.peek() == token and bool(self.take())

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Takes what the pattern matches here."""
        match = pattern.match(self.source, self.at)
        self.at = match.end() if match else self.at
        return match

    def raw(self, command: str) -> str:
        """The next argument as typed: what a pair of braces holds, or one token."""
        token = self.take()
        if token in ("", "}"):
            raise lacks_a_part(command)
        return self.until("}") if token == "{" else token

    def optional(self) -> str | None:
        """What square brackets hold, if they come next."""
        return self.until("]") if self.skip("[") else None

    def until(self, closer: str) -> str:
        """The source up to the closer that pairs with the opener that was just taken."""
        start, waiting = self.at, [closer]
        while waiting:
            token = self.take()
            if not token:
                if waiting[-1] == "}":
                    raise unpaired_braces()
                raise BadFormula("A [ of this formula is never closed.", "close it with a ]")
            if token == waiting[-1]:
                waiting.pop()
            elif token == "{" or (token == "[" and waiting[-1] == "]"):
                waiting.append("}" if token == "{" else "]")
        return self.source[start : self.at - 1]

    def length(self, command: str) -> float:
        """A length in ems, with or without braces round it."""
        return ems(match[0] if (match := self.match(_LENGTH)) else self.raw(command))


def ems(length: str) -> float:
    match = _LENGTH.fullmatch(length)
    if not match:
        raise BadFormula(f"`{length}` isn't a length.", "write it like 1em, 5mm or 12pt")
    return float(match[1]) * _EMS[match[2]]
