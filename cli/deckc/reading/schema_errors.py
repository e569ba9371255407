"""Turning a schema violation into a finding at the key or value that caused it."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from deckc.findings import Finding, Node, Trail, counted, did_you_mean, error, listed, shortened

if TYPE_CHECKING:
    from jsonschema import ValidationError

Explained = Iterator[tuple[Finding, Trail | None]]

_SYNONYMS = {
    **dict.fromkeys(("choices", "answers", "statements", "alternatives"), "options"),
    **dict.fromkeys(("correct", "correct_answer", "right", "solution"), "answer"),
    **dict.fromkeys(("image", "picture", "img", "diagram"), "figure"),
    **dict.fromkeys(("prompt", "q", "stem", "text", "front"), "question"),
    **dict.fromkeys(("why", "feedback", "reason", "rationale"), "explanation"),
    "name": "title",
}
_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
    "array": "a list",
    "object": "a group of `key: value` lines",
}
_BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "more than",
    "minItems": "at least",
    "maxItems": "at most",
}


def explain(violation: "ValidationError", root: Node, subject: str) -> Explained:
    """Each finding, with the part of the data that can't be used because of it."""
    trail: Trail = tuple(violation.absolute_path)
    node = root.nearest(*trail)
    name = _name(trail, subject)
    rule = violation.validator
    value: Any = violation.instance
    wanted: Any = violation.validator_value
    schema: Any = violation.schema
    if rule == "additionalProperties":
        yield from _unknown_keys(node, trail, schema["properties"])
    elif rule == "required":
        yield from _missing_keys(node, trail, name, value, wanted, schema)
    elif rule == "anyOf":
        keys = [choice["required"][0] for choice in wanted]
        message = f"{name} needs {listed(keys)}."
        yield error("missing-key", node.place, message, "add one of them"), trail or None
    elif rule in ("minItems", "maxItems"):
        exact = schema.get("minItems") == schema.get("maxItems")
        bound = f"{'exactly' if exact else _BOUNDS[rule]} {wanted}"
        message = f"{name} has {counted(len(value), 'item')}, and needs {bound}."
        hint = f"{'add' if rule == 'minItems' else 'take out'} {abs(len(value) - wanted)}"
        if rule == "maxItems" and "examples" in schema:
            hint = f"{_like(schema)}, with quotes round a text that holds a comma"
        elif len(value) == 1 and rule == "minItems" and re.search("[,;>→]", str(value[0])):
            hint += ", or put each item on a line of its own" * isinstance(value[0], str)
        yield error("wrong-count", node.key_at(), message, hint), None if value else trail
    elif rule in ("minProperties", "maxProperties"):
        keys = schema.get("properties", ["parallel"])
        message = f"{name} takes just one key."
        yield error("wrong-value", node.place, message, f"use one of {listed(keys)}"), trail
    else:
        message, hint = _wrong_value(str(rule), name, value, wanted, schema)
        yield error("wrong-value", node.place, message, hint), trail


def _name(trail: Trail, subject: str) -> str:
    if not trail:
        return subject
    key = next((step for step in reversed(trail) if isinstance(step, str)), "")
    return f"`{key}`" if isinstance(trail[-1], str) else f"Item {trail[-1] + 1} of `{key}`"


def _is_split_text(node: Node, known: Any) -> bool:
    """Whether `- Ratio: 3 to 1` was meant as text."""
    entries = node.value
    if "text" not in known or not isinstance(entries, dict) or len(entries) != 1:
        return False
    (key,) = entries
    return key not in known and not (key.islower() and did_you_mean(key, known))


def _unknown_keys(node: Node, trail: Trail, known: dict[str, Any]) -> Explained:
    assert isinstance(node.value, dict)
    if _is_split_text(node, known):
        message = "YAML takes the colon in this text as the end of a key."
        yield error("yaml-syntax", node.place, message, "put quotes round the whole text"), trail
        return
    for key, child in node.value.items():
        if key in known:
            continue
        hint = meant(key, known) or f"the keys here are {listed(known, 'and')}"
        if ":" in key:
            hint = "put a space after the colon"
        elif child.value is None and not meant(key, known):
            hint = "inside `{ }`, put quotes round text that holds a comma"
        message = f"`{shortened(key)}` isn't a key that deckc knows here."
        yield error("unknown-key", child.key_at(), message, hint), (*trail, key)


def meant(key: str, known: Any) -> str:
    synonym = _SYNONYMS.get(key.lower())
    return f"did you mean `{synonym}`?" if synonym in known else did_you_mean(key, known)


def misspelt(node: Node, key: str, known: Any) -> bool:
    """Whether an unknown key, which is reported already, was meant as this one."""
    typed = node.value if isinstance(node.value, dict) else {}
    return any(f"`{key}`" in meant(other, known) for other in typed if other not in known)


def _missing_keys(
    node: Node, trail: Trail, name: str, value: Any, wanted: list[str], schema: Any
) -> Explained:
    known = schema.get("properties", {})
    for key in wanted:
        if key in value or _is_split_text(node, known) or misspelt(node, key, known):
            continue
        about = known.get(key, {})
        hint = f"add `{key}`"
        if "enum" in about:
            hint = f"add {listed(f'{key}: {choice}' for choice in about['enum'][:3])}"
        yield error("missing-key", node.at(key), f"{name} has no `{key}`.", hint), trail or None


def _like(schema: Any) -> str:
    """A hint from the schema's example of a short list."""
    return f"write it like `[{', '.join(schema['examples'][0])}]`"


def _wrong_value(rule: str, name: str, value: Any, wanted: Any, schema: Any) -> tuple[str, str]:
    shown = {list: "a list", dict: "a group of keys", type(None): "empty"}.get(type(value))
    shown = shown or f"`{shortened(str(value))}`"
    if rule == "enum":
        choices = [str(choice).lower() for choice in wanted]
        hint = did_you_mean(str(value), choices) or f"use {listed(choices)}"
        return f"{name} can't be {shown}.", hint
    if rule in _BOUNDS:
        return f"{name} can't be {shown}.", f"make it {_BOUNDS[rule]} {wanted:g}"
    if rule == "pattern":
        return f"{name} can't be {shown}.", f"write it like {listed(schema['examples'])}"
    types = [wanted] if isinstance(wanted, str) else wanted
    kind = "string" if "string" in types else types[0]
    if kind == "string":
        hint = "put quotes round text that holds a colon or starts with a bracket"
    elif kind == "array" and "examples" in schema:
        hint = _like(schema)
    elif kind == "array":
        hint = "put each item on its own line after `- `, or write [first, second]"
    elif kind == "object" and isinstance(value, str) and "label" in schema.get("properties", ()):
        hint = f"write `{{label: {shortened(value)}}}`"
    elif kind == "object":
        hint = f"its keys are {listed(schema.get('properties', ['key: value']), 'and')}"
    elif kind == "number" and schema.get("maximum") == 1 and schema.get("minimum") == 0:
        hint = "write a number from 0 to 1, such as 0.5 for half"
    else:
        hint = f"write {_KINDS[kind]}"
        if kind != "boolean" and re.match(r"[-\d.]+\s*[^\d.]", str(value)):
            hint += " alone, with no unit or comma"
    return f"{name} is {shown}, where {_KINDS[kind]} is needed.", hint
