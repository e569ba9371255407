"""A model's replies, each saved as it comes, so that an interrupted run loses none."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from deckc.review.by_model.chat import Chat, Request
from deckc.review.by_model.failures import NoReply
from deckc.review.by_model.replies import fits
from deckc.saving import digest, save

Fault = Callable[[dict[str, Any]], str]
"""Why a reply that fits its schema is of no use, and must not be kept; or nothing."""


class ReplyCache:
    def __init__(self, folder: Path, chat: Chat, fresh: bool) -> None:
        """With `fresh`, earlier replies are replaced and not used."""
        self.folder, self._chat, self._fresh = folder, chat, fresh

    def ask(self, version: str, request: Request, fault: Fault) -> tuple[dict[str, Any], bool]:
        """The reply, and whether it had to be asked for.

        The request is part of the name, since `alt`, art and terms are no part of a version.
        """
        name = json.dumps([self._chat.model, *request[:-1], digest(request.png)])
        path = self.folder / f"{version}-{digest(name.encode())[:20]}.json"
        try:
            data = None if self._fresh else json.loads(path.read_bytes())
        except (OSError, ValueError):
            data = None
        if data and fits(data, request.schema):
            return data, False
        data = self._chat.ask(request)
        if why := fault(data):
            raise NoReply(why)
        save(path, json.dumps(data).encode())
        return data, True
