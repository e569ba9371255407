"""Reading a chat completion, or the error that comes in its place."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

from jsonschema import Draft202012Validator

from deckc.review.by_model.endpoint import HttpReply
from deckc.review.by_model.failures import NoReply

Schema = dict[str, Any]

_THINKING = re.compile(r"\A.*</think>", re.S)
_FENCED = re.compile(r"```(?:json)?\s*(.*?)```", re.S)
_UNFINISHED = {
    "length": "Its reply was cut off.",
    "content_filter": "The service's content filter stopped the reply.",
    "refusal": "It refused.",
    "error": "Its reply ended in an error.",
}


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def fits(data: Any, schema: Schema) -> bool:
    return Draft202012Validator(schema).is_valid(data)


def completion_data(text: str, schema: Schema) -> dict[str, Any]:
    """The object that the model was asked for. Anything else is `NoReply`."""
    match _parsed(text):
        case {"choices": [{"message": dict(message)} as choice, *_]}:
            finish, content = str(choice.get("finish_reason")), message.get("content")
        case {"error": problem} if problem:
            raise NoReply(f"The server said: {error_text(text)}")
        case _:
            raise NoReply("The server's reply is not a chat completion.")
    if message.get("refusal"):
        raise NoReply(f"It refused: {message['refusal']}")
    if finish in _UNFINISHED:
        raise NoReply(_UNFINISHED[finish])
    if isinstance(content, list):
        content = "".join(str(part.get("text", "")) for part in content if isinstance(part, dict))
    # A server that doesn't enforce the schema passes on the model's thoughts and code fences.
    content = _THINKING.sub("", content if isinstance(content, str) else "").strip()
    fenced = _FENCED.findall(content)
    data: dict[str, Any] = _parsed(content) or _parsed(fenced[0] if len(fenced) == 1 else "")
    if not fits(data, schema):
        shown = f": {content}" if content else ": it is empty."
        raise NoReply(f"Its reply can't be read{shown}")
    return data


def error_text(text: str) -> str:
    """The protocol has an object under `error`; some servers have a sentence, or a page."""
    data = _parsed(text)
    match data[0] if isinstance(data, list) and data else data:
        case {"error": {"message": str(message)} as problem}:
            named = [problem.get(field) for field in ("code", "param")]
            more = [name for name in named if isinstance(name, str) and name not in message]
            return f"{message} ({', '.join(more)})" if more else message
        case {"error": str(message)} | {"message": str(message)} | {"detail": str(message)}:
            return message
    return "" if text.lstrip().startswith("<") else text


def retry_after(reply: HttpReply) -> float | None:
    """The seconds that the server asks for. It may give a date in their place."""
    value = (reply.headers.get("Retry-After") or "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", value):
        return float(value)
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(value)
        return max((date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds(), 0)
    return None
