"""Asking a model for one JSON object, with retries. Several threads may share a `Chat`."""

import json
import re
import ssl
import threading
import time
from base64 import b64encode
from collections.abc import Callable
from typing import Any, NamedTuple

from deckc.findings import counted, shortened
from deckc.review.by_model.endpoint import Endpoint, HttpReply
from deckc.review.by_model.failures import NoReply, NoService, RunStopped
from deckc.review.by_model.replies import Schema, completion_data, error_text, retry_after

_PAUSES = (0.5, 2.0, 6.0)
"""Seconds before each retry, where the server asks for no other wait."""
_ASKED_RETRIES = 8
_LONGEST_WAIT = 300
_ABOUT_PICTURES = re.compile(r"image|vision|multi-?modal", re.I)
_NO_CREDIT = re.compile(r"insufficient_quota|billing_hard_limit")
# Not every server takes these. The prompt holds the schema too, so a request can do without.
_OPTIONAL = {
    "response_format": re.compile(r"response_format|json.?schema|structured output|grammar", re.I),
    "temperature": re.compile("temperature", re.I),
}


class Request(NamedTuple):
    task: str
    text: str
    schema: Schema
    png: bytes = b""


class Chat:
    def __init__(self, endpoint: Endpoint, model: str, notify: Callable[[str], None]) -> None:
        self.endpoint, self.model, self._notify = endpoint, model, notify
        self.stopped = threading.Event()
        """Once it is set, nothing more is sent."""
        self._refused: set[str] = set()
        self._not_before = 0.0
        self._lock = threading.Lock()

    def ask(self, request: Request) -> dict[str, Any]:
        """An object that fits the request's schema. Raises `NoReply` or `RunStopped`."""
        reply = self._send(request)
        try:
            data: dict[str, Any] = self._cleaned(completion_data(reply.text, request.schema))
        except NoReply as failure:
            raise NoReply(self._quotable(str(failure))) from None
        return data

    def _send(self, request: Request) -> HttpReply:
        pauses, waits, timed_out = iter(_PAUSES), 0, False
        while True:
            self._wait()
            body = self._body(request)
            try:
                reply = self.endpoint.post(body)
            except TimeoutError:
                failure = f"No reply came within {counted(self.endpoint.timeout, 'second')}."
                if timed_out:
                    raise NoService(failure) from None
                timed_out = True
            except ssl.SSLError as problem:
                message = f"No secure connection could be made: {self._quotable(str(problem))}"
                raise RunStopped(message, "check whether the address needs http or https") from None
            except OSError as problem:
                reason = self._quotable(problem.strerror or str(problem))
                failure = f"The connection failed: {reason}."
            else:
                if reply.status == 200:
                    return reply
                said = error_text(reply.text)
                if self._drops_setting(reply, said, body):
                    continue
                failure = self._passing_failure(reply, said, request)
                if (seconds := retry_after(reply)) is not None and waits < _ASKED_RETRIES:
                    waits += 1
                    self._hold_all(seconds, failure)
                    continue
            if waits == _ASKED_RETRIES or (pause := next(pauses, None)) is None:
                raise NoService(failure)
            self.stopped.wait(pause)

    def _body(self, request: Request) -> dict[str, Any]:
        content: Any = request.text
        if request.png:
            image = {"url": f"data:image/png;base64,{b64encode(request.png).decode()}"}
            content = [{"type": "text", "text": content}, {"type": "image_url", "image_url": image}]
        shape = json.dumps(request.schema, ensure_ascii=False)
        task = f"{request.task}\n\nReply with one JSON object that fits this schema:\n{shape}"
        schema = {"name": "review", "strict": True, "schema": request.schema}
        body = {
            "model": self.model,
            "messages": [{"role": "system", "content": task}, {"role": "user", "content": content}],
            "temperature": 0,
            "response_format": {"type": "json_schema", "json_schema": schema},
        }
        return {name: value for name, value in body.items() if name not in self._refused}

    def _drops_setting(self, reply: HttpReply, said: str, body: dict[str, Any]) -> bool:
        if reply.status not in (400, 422, 501):
            return False
        named = {name for name, words in _OPTIONAL.items() if name in body and words.search(said)}
        self._refused.update(named)
        return bool(named)

    def _passing_failure(self, reply: HttpReply, said: str, request: Request) -> str:
        """The failure in words, if it is worth a retry. Any other is raised."""
        status = reply.status
        told = f"The server answered {status}" + (f": {self._quotable(said)}" if said else ".")
        if 300 <= status < 400:
            target = self._quotable((reply.headers.get("Location") or "").partition("?")[0])
            message = f"The server redirects to `{target}`, and deckc follows no redirect."
            raise RunStopped(message, "if you trust that address, give it as --endpoint")
        if status == 401:
            # Its own message is left out, since that often quotes part of the key.
            what = "refused the key" if self.endpoint.has_key else "needs a key"
            raise RunStopped(f"The server {what} (401).", "set DECKC_API_KEY to a valid key")
        if request.png and (status == 413 or _ABOUT_PICTURES.search(said)) and status != 429:
            raise NoReply(f"It can't be sent the card's picture. {told}")
        if status == 402 or _NO_CREDIT.search(said):
            raise RunStopped(told, "the account is out of credit")
        if status in (403, 404, 405, 407):
            hint = "check --model, the key's rights, and --endpoint, which often ends in /v1"
            raise RunStopped(told, hint)
        if status in (408, 409, 429) or status >= 500:
            return told
        raise NoReply(told)

    def _hold_all(self, seconds: float, failure: str) -> None:
        """A rate limit is the account's, so every thread waits."""
        if seconds > _LONGEST_WAIT:
            message = f"{failure} It asks for a wait of {seconds / 60:,.0f} minutes."
            raise RunStopped(message, "run the command again then")
        with self._lock:
            until = time.monotonic() + seconds
            if seconds >= 1 and until > self._not_before + 1:
                self._notify(f"Waiting {seconds:.0f} s, as the server asks.")
            self._not_before = max(self._not_before, until)

    def _wait(self) -> None:
        while (left := self._not_before - time.monotonic()) > 0 and not self.stopped.wait(left):
            pass
        if self.stopped.is_set():
            raise RunStopped("The review was stopped.")

    def _quotable(self, text: str) -> str:
        return shortened(self.endpoint.without_key(text), 240)

    def _cleaned(self, data: Any) -> Any:
        """Without the key, or half a surrogate pair, which no file can hold."""
        if isinstance(data, dict):
            return {n: v if n == "verdict" else self._cleaned(v) for n, v in data.items()}
        if isinstance(data, list):
            return [self._cleaned(item) for item in data]
        if isinstance(data, str):
            return self.endpoint.without_key(data).encode(errors="replace").decode()
        return data
