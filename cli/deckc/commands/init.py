"""`deckc init`: start a new deck."""

from pathlib import Path

import click

from deckc.commands.output import say
from deckc.exchange.names import as_argument
from deckc.exchange.starter.deck_files import in_the_way, starter_files
from deckc.model import GAMES
from deckc.saving import add_files


@click.command(name="init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    default=next(iter(GAMES)),
    show_default=True,
    help="race is played on a board; collect is played for chips.",
)
@click.option(
    "--source",
    type=click.Choice(["yaml", "xlsx"], case_sensitive=False),
    default="yaml",
    show_default=True,
    help="Write the cards in a text editor, or in a spreadsheet.",
)
def command(folder: Path, game: str, source: str) -> None:
    """Start a new deck from a small example, with one card of each type."""
    files = starter_files(folder, game, source)
    if obstacle := in_the_way(folder, files):
        raise click.UsageError(
            f"{obstacle} is there already, and init overwrites nothing. Name a new folder."
        )
    add_files(folder, files)
    deck = f"--deck {as_argument(folder)}"
    say(f"Made a {game} deck in {folder}, with a model-written example of each card type.")
    say(f"Put your own cards in {folder / 'cards' / f'cards.{source}'}, and the title and")
    say(f"categories in {folder / 'deck.yaml'}. Then:\n")
    say(f"  deckc preview {deck}     see the cards as you write")
    say(f"  deckc validate {deck}    check them")
    say(f"  deckc print {deck}       make the kit")
