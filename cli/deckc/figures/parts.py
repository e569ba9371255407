"""The parts that diagrams are made of. A part's fields give its plain data and its texts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from string import ascii_uppercase
from typing import Any, ClassVar, Self

from deckc.findings import Trail
from deckc.model.figure import FigureText, TypedNumber

Change = Callable[[FigureText], str]


@dataclass(frozen=True)
class Part:
    """A field has the name of its key in a card file, unless its metadata gives a `key`.

    Card versions are made from the names and values of the fields, so never rename one.
    """

    text_fields: ClassVar[tuple[str, ...]] = ()
    """The fields that hold words for printing, other than `Label`s."""

    def plain(self) -> Any:
        """The part as a card file holds it, without the fields that have their defaults."""
        return {
            _key(each): plain_data(value)
            for each in fields(self)
            if (value := getattr(self, each.name)) != each.default
        }

    def hides(self, name: str) -> bool:
        """Whether the front leaves out the field of this name."""
        return bool(getattr(self, "hidden", False))

    def with_texts(self, change: Change, trail: Trail, hidden: bool) -> Self:
        changed = {}
        for each in fields(self):
            value, path = getattr(self, each.name), (*trail, _key(each))
            unseen = hidden or self.hides(each.name)
            if each.name not in self.text_fields:
                changed[each.name] = _with_texts(value, change, path, unseen)
            elif value:
                changed[each.name] = change(
                    FigureText(value, path, unseen, getattr(self, "art", ""))
                )
        return replace(self, **changed)

    def walk(self) -> Iterator["Part"]:
        """This part and all that it holds."""
        yield self
        yield from _walk(tuple(getattr(self, each.name) for each in fields(self)))


@dataclass(frozen=True)
class Label(Part):
    text: str
    hidden: bool = False
    art: str = field(default="", compare=False)
    """A picture of the thing named. It is decoration, and no part of a card's version."""

    text_fields = ("text",)

    @classmethod
    def read(cls, data: Any) -> Self:
        return cls(**data) if isinstance(data, dict) else cls(data or "")

    def plain(self) -> Any:
        parts = super().plain()
        return parts if len(parts) > 1 else self.text


def with_label(data: dict[str, Any]) -> dict[str, Any]:
    """The same data, with its `label` read."""
    return {**data, "label": Label.read(data["label"])} if "label" in data else data


def blank_letters(labels: Sequence[Label | None]) -> list[str]:
    """A letter for each hidden label, if there are several, so that players can name them."""
    hidden = [n for n, label in enumerate(labels) if label and label.hidden]
    shown = {label.text for label in labels if label and not label.hidden}
    letters = dict(zip(hidden, (x for x in ascii_uppercase if x not in shown), strict=False))
    return [letters.get(n, "") if len(hidden) > 1 else "" for n in range(len(labels))]


def typed_number(value: float, text: str) -> float:
    """A number as plain data that will be written with the digits that were typed."""
    return int(value) if text == str(int(value)) else TypedNumber(value, text)


def plain_data(value: object) -> Any:
    if isinstance(value, Part):
        return value.plain()
    if isinstance(value, tuple):
        return [plain_data(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _key(each: Field[Any]) -> str:
    return str(each.metadata.get("key", each.name))


def _with_texts(value: object, change: Change, trail: Trail, hidden: bool) -> Any:
    if isinstance(value, tuple):
        return tuple(_with_texts(item, change, (*trail, n), hidden) for n, item in enumerate(value))
    return value.with_texts(change, trail, hidden) if isinstance(value, Part) else value


def _walk(value: object) -> Iterator[Part]:
    if isinstance(value, Part):
        yield from value.walk()
    elif isinstance(value, tuple):
        for item in value:
            yield from _walk(item)
