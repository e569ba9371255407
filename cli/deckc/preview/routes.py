"""The page's files, state, pictures and kit. No URL is mapped to a file path."""

from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote

from flask import Blueprint, Flask, Response, abort, request

from deckc.preview.server import new_app
from deckc.preview.session import Session

STATIC = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_LONGEST_WAIT = 25
_LASTING = {"Cache-Control": "private, max-age=86400, immutable"}


def preview_app(session: Session) -> Flask:
    app, files = new_app("preview"), static_files(STATIC)
    app.add_url_rule("/", "page", lambda: file_reply(files, "index.html"))
    app.register_blueprint(page_routes(lambda: session, files))
    return app


def static_files(*folders: Path) -> dict[str, bytes]:
    """The files by name. One in a later folder replaces its namesake."""
    paths = (path for folder in folders for path in folder.iterdir())
    return {path.name: path.read_bytes() for path in paths if path.suffix in _TYPES}


def file_reply(files: dict[str, bytes], name: str) -> Response:
    if name not in files:
        abort(HTTPStatus.NOT_FOUND)
    return Response(files[name], mimetype=_TYPES[Path(name).suffix])


def png_reply(picture: bytes | None) -> Response:
    """For a picture whose address changes whenever it does."""
    if not picture:
        abort(HTTPStatus.NOT_FOUND)
    return Response(picture, mimetype="image/png", headers=_LASTING)


def download_reply(name: str, content: bytes, kind: str) -> Response:
    saved_as = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(content, mimetype=kind, headers=saved_as)


def page_routes(
    session: Callable[[], Session], files: dict[str, bytes], lasting: bool = False
) -> Blueprint:
    """With `lasting` a browser may keep the files, which needs a new address for each run."""
    routes = Blueprint("page", __name__)

    @routes.get("/<name>")
    def static(name: str) -> Response:
        reply = file_reply(files, name)
        reply.headers.update(_LASTING if lasting else {})
        return reply

    @routes.get("/state")
    def state() -> Response:
        news = session().state_after(_query(), _LONGEST_WAIT)
        status = HTTPStatus.OK if news else HTTPStatus.NO_CONTENT
        return Response(news, status, mimetype="application/json")

    @routes.post("/layout")
    def layout() -> Response:
        if not session().choose_layout(_query()):
            abort(HTTPStatus.NOT_FOUND)
        return Response(status=HTTPStatus.NO_CONTENT)

    @routes.get("/pictures/<name>-<size>-<int:index>.png")
    def picture(name: str, size: str, index: int) -> Response:
        return png_reply(session().images.picture(name, size, index))

    @routes.get("/kit.zip")
    def kit() -> Response:
        packed, failure = session().pack_kit()
        if failure:
            reason = f"The kit could not be made: {failure}. Try `deckc print`."
            abort(HTTPStatus.INTERNAL_SERVER_ERROR, reason)
        if packed is None:
            abort(HTTPStatus.CONFLICT, "The deck has errors. Mend them first.")
        return download_reply(packed.name, packed.content, "application/zip")

    return routes


def _query() -> str:
    return request.query_string.decode("latin-1")
