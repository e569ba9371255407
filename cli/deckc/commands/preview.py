"""`deckc preview`: serve the live preview."""

import contextlib
import errno
import threading
from typing import Any

import click

from deckc.commands import UnusablePath
from deckc.commands.excerpts import Excerpts
from deckc.commands.options import advice_option, deck_option, one_deck
from deckc.commands.output import say
from deckc.commands.print_options import look_options, print_settings
from deckc.compose.request import Request
from deckc.preview.image_cache import DRAWING
from deckc.preview.server import Server
from deckc.preview.session import Session
from deckc.preview.worker import Worker


@click.command(name="preview")
@deck_option
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=8352,
    show_default=True,
    help="The port to listen on; 0 picks a free one.",
)
@click.option("--no-open", is_flag=True, help="Only print the address; don't open a browser.")
@look_options
@advice_option
def command(decks: tuple[str, ...], port: int, no_open: bool, advice: bool, **flags: Any) -> None:
    """See the cards in a browser while you edit them.

    The page follows every save. Only this computer can open it, and it never changes the deck.
    """
    folder, request = (
        one_deck(decks),
        Request(
            print_settings(flags), advice=advice, theme=flags["theme"], language=flags["language"]
        ),
    )
    with contextlib.closing(Worker()) as worker:
        session = Session(folder, request, worker, lambda place: Excerpts().lines(place))
        with _listening(session, port) as server, contextlib.suppress(KeyboardInterrupt):
            threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
            try:
                say(server.url)
                click.echo(f"Showing {folder}, and following every save. Ctrl-C stops.", err=True)
                if not no_open:
                    threading.Thread(target=_open, args=(server.url,), daemon=True).start()
                while True:
                    session.step()
            finally:
                server.shutdown()
                # PDFium is shut down at exit, and no thread may be drawing then, or start to.
                DRAWING.acquire()


def _listening(session: Session, port: int) -> Server:
    try:
        return Server(session, port)
    except OSError as problem:
        taken = problem.errno == errno.EADDRINUSE
        reason = (
            "is in use, perhaps by another preview" if taken else f"is closed: {problem.strerror}"
        )
        hint = "Give another with --port, or let deckc pick one with --port 0."
        raise UnusablePath(f"Port {port} {reason}. {hint}") from None


def _open(url: str) -> None:
    import webbrowser

    if not webbrowser.open(url):
        click.echo("No browser could be opened. Paste the address into one.", err=True)
