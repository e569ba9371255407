"""`deckc calibrate`: a test sheet that lines up a printer's two sides."""

from pathlib import Path
from typing import Any

import click

from deckc.artwork.design import Design
from deckc.artwork.documents.calibration import calibration_back, calibration_front
from deckc.commands.options import deck_option, one_deck
from deckc.commands.output import conclude, say
from deckc.commands.own_files import save_output
from deckc.commands.print_options import print_settings, printer_options
from deckc.commands.printer import save_offset, settings_file
from deckc.compose.request import set_up
from deckc.findings import Finding
from deckc.model import Deck
from deckc.press.pdf import render_pdf
from deckc.reading.deck import read_deck
from deckc.shapes import Page


@click.command(name="calibrate")
@deck_option
@printer_options
@click.option(
    "--save", "saving", is_flag=True, help="Keep --offset for every later print on this computer."
)
@click.option(
    "--out",
    metavar="PATH",
    type=click.Path(path_type=Path),
    default="build",
    help="The PDF to write, or its folder. Without it: build/calibration.pdf.",
)
def command(decks: tuple[str, ...], saving: bool, out: Path, **flags: Any) -> None:
    """Make a test sheet that lines up a printer's two sides.

    Give it the --paper, --layout and --duplex with which you print, or the --deck that sets them.
    """
    if saving:
        if flags["offset"] is None:
            raise click.UsageError("--save needs the offset that you read: --offset X,Y.")
        save_offset(flags["offset"])
        x, y = flags["offset"]
        say(f"Saved the offset {x:g},{y:g} in {settings_file()}.")
        return
    blank = Deck(Path(), "", "race", ())
    findings: list[Finding] = []
    deck, findings = read_deck(one_deck(decks)) if decks else (blank, findings)
    setup = set_up(deck, print_settings(flags), findings) if deck else None
    if setup is None:
        conclude(findings, "text")
    if setup.settings.duplex == "fold" or setup.layout.one_per_page:
        raise click.UsageError("Folded cards and a print shop's pages need no calibration.")
    design, page, flip = Design(blank), setup.grid.page, setup.grid.flip
    how = f"both sides, flip on the {flip.replace('-', ' ')}" if flip else "turned over by hand"
    settings = f"{setup.paper_title} paper, {how}"
    sides = (
        calibration_front(design, page, settings),
        calibration_back(design, page, setup.settings.offset),
    )
    path = out if out.suffix.lower() == ".pdf" else out / "calibration.pdf"
    pages = [Page(page.width, page.height, side) for side in sides]
    kept: list[Finding] = []
    save_output(path, render_pdf(pages, "Calibration", duplex=flip), kept)
    for finding in kept:
        say(finding.message)
    say(f"Wrote {path}. Print it at actual size: {settings}. The sheet says what to do next.")
