"""The `Finding` type: an error, warning or piece of advice about a place in a file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from deckc.findings.source import Place

Severity = Literal["error", "warning", "advice"]


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault: its code, where it is, what is wrong and a way out."""

    code: str
    severity: Severity
    place: Place
    message: str
    hint: str = ""
    card: str | None = None
    related: Place | None = None
    """A second place, where the fault lies between two."""

    def to_json(self) -> dict[str, Any]:
        """The finding as `--format json` prints it."""
        fields = {
            "code": self.code,
            "severity": self.severity,
            **_place_json(self.place),
            "card": self.card,
            "message": self.message,
            "hint": self.hint,
        }
        if self.related:
            fields["related"] = _place_json(self.related)
        return fields


def _place_json(place: Place) -> dict[str, Any]:
    sheet = {"sheet": place.sheet} if place.sheet else {}
    return {"file": place.file, **sheet, "line": place.line, "column": place.column}


@dataclass(frozen=True)
class _Maker:
    severity: Severity

    def __call__(
        self,
        code: str,
        place: Place,
        message: str,
        hint: str = "",
        *,
        card: str | None = None,
        related: Place | None = None,
    ) -> Finding:
        return Finding(code, self.severity, place, message, hint, card, related)


error, warning, advice = _Maker("error"), _Maker("warning"), _Maker("advice")


def failed(findings: Iterable[Finding], strict: bool = False) -> bool:
    fatal = ("error", "warning") if strict else ("error",)
    return any(finding.severity in fatal for finding in findings)


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """The findings sorted by their place, without repeats."""
    return sorted(
        dict.fromkeys(findings),
        key=lambda f: (f.place.file, f.place.sheet or "", f.place.line, f.place.column),
    )
