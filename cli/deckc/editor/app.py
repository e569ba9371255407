"""The editor's web app. Every address starts with a random token."""

import secrets
from dataclasses import asdict
from http import HTTPStatus
from pathlib import Path

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from deckc import limits
from deckc.editing.errors import Conflict, EditRefused
from deckc.editor import card_routes, form_routes, job_routes, picture_routes, undo_routes
from deckc.editor.finish import routes as finish_routes
from deckc.editor.settings import routes as settings_routes
from deckc.editor.start import routes as start_routes
from deckc.editor.workspace import Workspace
from deckc.preview.image_cache import content_hash
from deckc.preview.routes import STATIC, file_reply, page_routes, static_files
from deckc.preview.server import new_app, text_reply
from deckc.saving import explain_failure

_BLUEPRINTS = (
    card_routes.blueprint,
    form_routes.blueprint,
    picture_routes.blueprint,
    settings_routes.blueprint,
    undo_routes.blueprint,
    job_routes.blueprint,
    start_routes.blueprint,
    finish_routes.blueprint,
)
_HEAD = '<link rel="stylesheet" href="editor.css">\n<meta name="deck" content="{deck}">\n</head>'
_ANOTHER_DECK = (
    "Another window has opened a different deck, so nothing was done. Open this deck again in "
    "that window, or reload this page to see the other."
)
_NO_TOKEN = "This address is incomplete or old. Use the whole address that `deckc edit` printed."


def editor_app(workspace: Workspace) -> Flask:
    app, root = new_app("editor"), f"/{secrets.token_urlsafe(24)}"
    app.extensions["workspace"] = workspace
    app.config.update(APPLICATION_ROOT=f"{root}/", MAX_CONTENT_LENGTH=limits.FILE_BYTES)
    files = static_files(STATIC, Path(__file__).with_name("static"))

    @app.get("/")
    def page() -> Response:
        if not workspace.folder:
            return file_reply(files, "start.html")
        head = _HEAD.format(deck=_deck_key(workspace)).encode()
        return Response(files["index.html"].replace(b"</head>", head), mimetype="text/html")

    @app.before_request
    def refuse_another_deck() -> None:
        if request.headers.get("Shown-Deck", "") not in ("", _deck_key(workspace)):
            raise EditRefused(_ANOTHER_DECK)

    for blueprint in (page_routes(lambda: workspace.session, files, lasting=True), *_BLUEPRINTS):
        app.register_blueprint(blueprint, name=blueprint.import_name.replace(".", "_"))
    _explain_refusals(app)
    outside = text_reply(_NO_TOKEN, HTTPStatus.FORBIDDEN)
    app.wsgi_app = DispatcherMiddleware(outside, {root: app.wsgi_app})  # type: ignore[method-assign]
    return app


def _deck_key(workspace: Workspace) -> str:
    """A page sends this back, so that it never changes a deck that it wasn't showing."""
    return content_hash(workspace.folder and workspace.folder.resolve())


def _explain_refusals(app: Flask) -> None:
    @app.errorhandler(EditRefused)
    def refused(problem: EditRefused) -> Response:
        return text_reply(str(problem), HTTPStatus.UNPROCESSABLE_ENTITY)

    @app.errorhandler(Conflict)
    def changed_outside(problem: Conflict) -> tuple[Response, int]:
        theirs = problem.theirs and asdict(problem.theirs)
        return jsonify(message=str(problem), theirs=theirs), HTTPStatus.CONFLICT

    @app.errorhandler(OSError)
    def unwritable(problem: OSError) -> Response:
        return text_reply(explain_failure(problem), HTTPStatus.INTERNAL_SERVER_ERROR)

    @app.errorhandler(RequestEntityTooLarge)
    def too_large(problem: RequestEntityTooLarge) -> Response:
        reason = f"That is larger than {limits.FILE_BYTES // limits.MIB} MiB. Use a smaller file."
        return text_reply(reason, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
