"""The preview's web server. It answers only this computer, and maps no URL to a file path."""

import re
import socketserver
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from deckc.preview.session import Session
from deckc.preview.worker import describe

LOOPBACK = "127.0.0.1"
_STATIC = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# Any other name is a web site that has pointed its own at this computer. The port may be forwarded.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_PICTURE = re.compile(r"/pictures/([0-9a-f]+)-([a-z]+)-([01])\.png")
_LONGEST_WAIT = 25
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Reply(NamedTuple):
    status: HTTPStatus
    body: bytes = b""
    kind: str = "text/plain; charset=utf-8"
    headers: Mapping[str, str] = {}


def _refusal(status: HTTPStatus, reason: str) -> Reply:
    return Reply(status, reason.encode("utf-8", "replace"))


_NOT_FOUND = _refusal(HTTPStatus.NOT_FOUND, "The preview has no such page.")
_DONE = Reply(HTTPStatus.NO_CONTENT)


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, session: Session, port: int) -> None:
        self.session = session
        self.files = {
            f"/{path.name}": Reply(HTTPStatus.OK, path.read_bytes(), f"{kind}; charset=utf-8")
            for path in _STATIC.iterdir()
            if (kind := _TYPES.get(path.suffix))
        }
        self.files["/"] = self.files.pop("/index.html")
        super().__init__((LOOPBACK, port), _Handler)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser drops its connections whenever it likes.
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120
    error_content_type = "text/plain; charset=utf-8"
    error_message_format = "%(explain)s"

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        try:
            reply = self._refuse_other_sites(path) or self._answer(path, query)
        except Exception as problem:  # One card that can't be drawn must not spoil the others.
            reply = _refusal(HTTPStatus.INTERNAL_SERVER_ERROR, describe(problem))
        self.send_response(reply.status)
        headers = {**_HEADERS, "Content-Type": reply.kind, **reply.headers}
        if reply.status != HTTPStatus.NO_CONTENT:
            headers["Content-Length"] = str(len(reply.body))
        # No request's body is read, so none may be taken for the next request.
        if self.headers["Content-Length"] not in (None, "0") or self.headers["Transfer-Encoding"]:
            headers["Connection"] = "close"
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(reply.body)

    do_HEAD = do_POST = do_GET

    def _refuse_other_sites(self, path: str) -> Reply | None:
        """A refusal if the request comes from another site, which may only link to the page."""
        hosts = self.headers.get_all("Host", [])
        own = (
            len(hosts) == 1
            and _OWN_HOST.fullmatch(hosts[0])
            and self.headers["Origin"] in (None, f"http://{hosts[0]}")
            and (path == "/" or self.headers["Sec-Fetch-Site"] in (None, "none", "same-origin"))
        )
        reason = f"The preview answers only its own page, at {self.server.url}"
        return None if own else _refusal(HTTPStatus.FORBIDDEN, reason)

    def _answer(self, path: str, query: str) -> Reply:
        session = self.server.session
        if self.command == "POST":
            return _DONE if path == "/layout" and session.choose_layout(query) else _NOT_FOUND
        if path == "/state":
            state = session.state_after(query, _LONGEST_WAIT)
            return Reply(HTTPStatus.OK, state, "application/json") if state else _DONE
        if path == "/kit.zip":
            return self._kit()
        if match := _PICTURE.fullmatch(path):
            picture = session.images.picture(match[1], match[2], int(match[3]))
            lasting = {"Cache-Control": "private, max-age=86400, immutable"}
            return Reply(HTTPStatus.OK, picture, "image/png", lasting) if picture else _NOT_FOUND
        return self.server.files.get(path, _NOT_FOUND)

    def _kit(self) -> Reply:
        kit, failure = self.server.session.pack_kit()
        if failure:
            reason = f"The kit could not be made: {failure}. Try `deckc print`."
            return _refusal(HTTPStatus.INTERNAL_SERVER_ERROR, reason)
        if kit is None:
            return _refusal(HTTPStatus.CONFLICT, "The deck has errors. Mend them first.")
        saved_as = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(kit.name)}"}
        return Reply(HTTPStatus.OK, kit.content, "application/zip", saved_as)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, so that the terminal stays quiet."""
