"""The schemas in `schema/`, for editors, made from the strict ones that deckc checks against.

deckc reads `Choice`, `no` and an empty value leniently before it applies a schema. An editor
doesn't, so the published schemas spell those readings out.
"""

import json
import re

from deckc.resources import STRICT_SCHEMAS
from deckc.scalars import NUMBER, TRUTH

BLANK = {"enum": [None, ""]}
ANNOTATIONS = ("description", "title", "default", "examples")
ONE_SCHEMA = ("items", "additionalProperties", "if", "then", "else")


def published():
    """The text of each schema, by its file's name."""
    return {
        path.name: json.dumps(whole(path), indent=2, ensure_ascii=False) + "\n"
        for path in sorted(STRICT_SCHEMAS.glob("*.json"))
    }


def whole(path):
    strict = json.loads(path.read_bytes())
    schema = lenient(strict, strict)
    if path.name.startswith("cards"):
        schema["type"].append("null")  # A file with no cards yet.
    made = f"Made by `make docs` from cli/deckc/schemas/{path.name}. Edit that file, not this one."
    shared = {
        "blank": BLANK,
        "written-truth": {"anyOf": [{"enum": [0, 1]}, any_spelling(TRUTH)]},
        "written-number": {"type": "string", "pattern": f"^−?(?:{NUMBER.pattern})$"},
    }
    return {"$comment": made, **schema, "$defs": schema.get("$defs", {}) | shared}


def shared(name):
    return {"$ref": f"#/$defs/{name}"}


def any_spelling(words):
    """JSON Schema's patterns have no flag for ignoring case."""

    def spelt(word):
        letters = (f"[{c.upper()}{c}]" if c.upper() != c else c for c in word)
        return re.sub(r"(?<=\])-", "(?:-|[ _]+)", "".join(letters))

    return {"type": "string", "pattern": f"^(?:{'|'.join(map(spelt, words))})$"}


def lenient(schema, root, condition=False):
    if not isinstance(schema, dict):
        return schema
    made = dict(schema)
    for key in ONE_SCHEMA:
        if key in made:
            made[key] = lenient(made[key], root, key == "if")
    for key in made.keys() & {"anyOf", "allOf"}:
        made[key] = [lenient(part, root, condition) for part in made[key]]
    for key in made.keys() & {"$defs", "properties"}:
        made[key] = {name: lenient(part, root) for name, part in made[key].items()}
    with_blanks(made, root, condition)
    if condition and "type" in made:
        return made
    others = other_spellings(made)
    if not others:
        return made
    if "properties" in made:  # Such as `qr`, which is a truth value or a mapping.
        kinds = {"type": made.pop("type")}
        return made | {"allOf": [*made.get("allOf", []), {"anyOf": [kinds, *others]}]}
    return either(made, *others)


def either(schema, *others):
    notes = {key: value for key, value in schema.items() if key in ANNOTATIONS}
    rest = {key: value for key, value in schema.items() if key not in ANNOTATIONS}
    return notes | {"anyOf": [*(rest["anyOf"] if list(rest) == ["anyOf"] else [rest]), *others]}


def with_blanks(schema, root, condition):
    """A known key with nothing after it is as good as absent."""
    required, properties = schema.get("required", []), schema.get("properties", {})
    for name, part in properties.items():
        if name not in required and part.get("$ref") != "#/$defs/text":
            properties[name] = either(part, shared("blank"))
    if condition and required:
        schema["properties"] = {name: {"not": shared("blank")} for name in required} | properties
    if "propertyNames" in schema:  # The keys that belong to other types of card.
        rule = schema.pop("propertyNames")["not"]
        names = root["$defs"][rule["$ref"].split("/")[-1]]["enum"]
        barred = {name: shared("blank") for name in names if name not in rule["not"]["enum"]}
        schema["properties"] = properties | barred


def other_spellings(schema):
    choices = schema.get("enum") or ([schema["const"]] if "const" in schema else [])
    types = schema.get("type", [])
    types = [types] if isinstance(types, str) else types
    words = [str(choice) for choice in choices if not isinstance(choice, bool)]
    others = [any_spelling(words)] if words else []
    if "string" in types:
        # To deckc every value is text, though YAML would make a number of `color: 123456`.
        kinds = [kind for kind in ("number", "boolean", "null") if kind not in types]
        return [{"type": kinds}] if kinds and "if" not in schema and "integer" not in types else []
    if "boolean" in types or any(choice is True for choice in choices):
        others.append(shared("written-truth"))
    if "integer" in types or "number" in types:
        others.append(shared("written-number"))
    return others
