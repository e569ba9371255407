"""The `deckc` command itself: it lists the subcommands, and loads the one that is run."""

import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from deckc.saving import explain_failure

# The summaries stand here, so that `deckc --help` need not import any command.
COMMANDS = {
    "edit": "Write, check and print a deck in a browser.",
    "init": "Start a new deck from a small example.",
    "import": "Turn tests, question banks and spreadsheets into cards.",
    "art": "Search the pictures that cards can show.",
    "validate": "Check that a deck is sound and that every card prints.",
    "lint": "Find answers that would start an argument.",
    "review": "Compare blind answers with the cards' backs.",
    "preview": "See the cards in a browser while you edit them.",
    "print": "Make the kit: cards, board, rules and pieces.",
    "calibrate": "Make a test sheet that lines up a printer's two sides.",
    "simulate": "Play many games, to see if one fits a lesson.",
    "check": "Replay playtest logs against the rules.",
    "report": "See what playtests say about each card.",
    "diff": "See what has changed, and what to reprint.",
    "export": "Write the cards in another format.",
    "ids": "Make derived card ids permanent.",
    "translate": "Write a sheet of every text, for a translator.",
    "strings": "List the fixed words, to change or translate them.",
    "explain": "Show what a finding's code means.",
}


class UnusablePath(click.ClickException):
    exit_code = 2


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        module = f"{name}_" if name in ("import", "print") else name
        command: click.Command = import_module(f"{__package__}.{module}").command
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from deckc.findings import did_you_mean

            hint = did_you_mean(args[0], COMMANDS)
            ctx.fail(f"There is no command `{args[0]}`" + (f": {hint}" if hint else "."))
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except OSError as problem:
            raise UnusablePath(explain_failure(problem)) from problem


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="deckc")
def deckc() -> None:
    """Validate, print and playtest classroom card and board games."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe or a file its old code page, which has no `Ω`.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # A deck is many small objects that all live to the end: collecting often only costs time.
    gc.set_threshold(2_000_000, 20, 100)
    try:
        deckc(prog_name="deckc")
    except OSError as problem:  # The help or an error message could not be written.
        with suppress(OSError):
            UnusablePath(explain_failure(problem)).show()
        sys.exit(UnusablePath.exit_code)
    except Exception as problem:
        if sys.flags.dev_mode:
            raise
        sys.exit(_own_fault(problem))
    finally:
        _drop_unwritable_output()
        gc.freeze()


def _own_fault(problem: Exception) -> str:
    import traceback

    frame = traceback.extract_tb(problem.__traceback__)[-1]
    reason = traceback.format_exception_only(problem)[-1].strip()
    return (
        "Error: deckc stopped at a fault of its own. Please report it, with your command, the files"
        " that it read and this line:\n"
        f"  {reason} ({Path(frame.filename).name}:{frame.lineno})"
    )


def _drop_unwritable_output() -> None:
    """Or Python would try again as it exits, print a traceback and change the exit status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
