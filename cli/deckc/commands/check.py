"""`deckc check`: replay playtest logs against the rules."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from deckc.commands.options import format_option, strict_option
from deckc.commands.output import conclude, tally
from deckc.commands.playtests import each_file, log_options, open_kits
from deckc.findings import Place, counted
from deckc.playtest.checking import Checked, CheckedGame, check_files
from deckc.playtest.replay.collect_messages import chips
from deckc.playtest.replay.slips import and_list

_MOST_LISTED = 20


@click.command(name="check")
@log_options
@click.option("--trace", is_flag=True, help="Tell each game move by move.")
@strict_option
@format_option
def command(
    logs: tuple[Path, ...],
    decks: tuple[str, ...],
    manifests: tuple[Path, ...],
    tags: tuple[str, ...],
    trace: bool,
    strict: bool,
    output_format: str,
) -> None:
    """Replay playtest logs against the rules.

    A LOG is a CSV file, a spreadsheet with one game a worksheet, or a folder of them.
    """
    kits = open_kits(decks, manifests, tags, output_format)
    checked = check_files(kits, each_file(logs), trace)
    extra = {
        "games": [game.to_json() for game in checked.games],
        "broken_rules": [rule._asdict() for rule in checked.broken_rules()],
    }
    summary = _summary(checked, trace)
    conclude(checked.findings, output_format, strict=strict, summary=summary, extra=extra)


def _summary(checked: Checked, trace: bool) -> Iterator[str]:
    games = checked.games
    for game in games if trace or len(games) <= _MOST_LISTED else ():
        yield f"{_name(game.place)}: {_result(game)}"
        if trace:
            yield from (f"  row {line:<3} {text}" for line, text in game.trace)
            yield from _standing(game)
    for place in checked.quizzes:
        yield f"{_name(place)}: a quiz, with nothing to replay. `deckc report` reads it."
    if len(games) > 1 and (broken := checked.broken_rules()):
        yield "\nThe rules most often broken, which the printed rules may explain badly:"
        for code, rule, slips, tables in broken:
            times = f"{counted(slips, 'time')} in {counted(tables, 'game')}"
            yield f"  {times:<22} {rule} [{code}]"
        yield ""
    outcomes = Counter(game.outcome for game in games).most_common()
    kinds = f" ({', '.join(f'{n:,} {outcome}' for outcome, n in outcomes)})" if games else ""
    yield f"Checked {counted(len(games), 'game')}{kinds}: {tally(checked.findings)}."


def _name(place: Place) -> str:
    return f"{place.file}, sheet {place.sheet}" if place.sheet else place.file


def _result(game: CheckedGame) -> str:
    if game.malformed:
        return "malformed. Mend the log, and check it again."
    slips = f"illegal, with {counted(len(game.slips), 'slip')}" if game.slips else ""
    won = f"{and_list(game.winners)} won" if game.winners else "Nobody had won"
    return f"{slips or game.outcome + ', by the rules'}. {won}."


def _standing(game: CheckedGame) -> Iterator[str]:
    if game.squares:
        yield "  Squares: " + ", ".join(f"{team} {n}" for team, n in game.squares.items())
    for player, held in (game.chips or {}).items():
        yield f"  {player}: {chips(held)}"
    yield ""
