"""One HTTP request to the address that the user named, and to no other."""

import ipaddress
import json
import re
import time
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

_PATH = "/chat/completions"
_LARGEST_REPLY = 4 << 20


class HttpReply(NamedTuple):
    status: int
    headers: Any
    text: str


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *args: Any) -> None:
        """Following one would take the key and the cards to an address that nobody named."""


class Endpoint:
    def __init__(self, address: str, key: str, timeout: int) -> None:
        """Raises `ValueError`, with a message that repeats neither the address nor the key."""
        self._key, self.timeout = key.strip(), timeout
        try:
            parts = urlsplit(address.strip())
            host = (parts.hostname or "").encode("idna").decode()
            usable = parts.scheme in ("http", "https") and parts.port != 0
        except ValueError:
            usable = False
        if not usable or not re.fullmatch(r"[\w.:%-]+", host):
            raise ValueError("--endpoint needs an address that starts with http:// or https://.")
        if "@" in parts.netloc:
            raise ValueError("--endpoint takes no name or password. Put the key in DECKC_API_KEY.")
        if not re.fullmatch(r"[!-~]*", self._key):
            raise ValueError("DECKC_API_KEY holds a space or a character that no key has.")
        path = quote(parts.path.rstrip("/").removesuffix(_PATH), "/%:@") + _PATH
        self._url = parts._replace(path=path, query=quote(parts.query, "=&%+"), fragment="")
        self.is_local = _is_loopback(host)
        proxies = ProxyHandler({} if self.is_local else None)
        self._opener = build_opener(_NoRedirects, proxies)

    def __str__(self) -> str:
        """Without the query, which some services use for a key."""
        return self.without_key(self._url._replace(query="").geturl())

    @property
    def has_key(self) -> bool:
        return bool(self._key)

    @property
    def is_encrypted(self) -> bool:
        return self._url.scheme == "https"

    def without_key(self, text: str) -> str:
        """For all that a server says, since some repeat the request."""
        if len(self._key) < 4:  # A stand-in for a local server, and part of many a word.
            return text
        for form in (self._key, quote(self._key, ""), json.dumps(self._key)[1:-1]):
            text = text.replace(form, "[key]")
        return text

    def post(self, body: dict[str, Any]) -> HttpReply:
        """Raises `OSError` if no whole reply comes; `TimeoutError` if none comes in time."""
        headers = {"Content-Type": "application/json", "User-Agent": "deckc"}
        request = Request(self._url.geturl(), json.dumps(body).encode(), headers)
        if self._key:
            request.add_unredirected_header("Authorization", f"Bearer {self._key}")
        deadline = time.monotonic() + self.timeout
        try:
            try:
                response = self._opener.open(request, timeout=self.timeout)
            except HTTPError as refusal:
                response = refusal
            with response:
                return HttpReply(response.status, response.headers, _read(response, deadline))
        except URLError as problem:
            reason = problem.reason
            raise reason if isinstance(reason, OSError) else OSError(reason) from None
        except (HTTPException, ValueError):
            raise OSError("the reply broke off, or was not HTTP") from None


def _read(response: Any, deadline: float) -> str:
    """A socket's own time-out never ends a reply that trickles in."""
    data = b""
    while chunk := response.read1(1 << 16):
        data += chunk
        if time.monotonic() > deadline:
            raise TimeoutError
        if len(data) > _LARGEST_REPLY:
            raise OSError("the reply is far too long")
    if response.length:
        raise OSError("the reply broke off")
    return data.decode(errors="replace")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
