"""The command line: one thin module a command, loaded only when it is run."""

from deckc.commands.group import COMMANDS, UnusablePath, deckc, main

__all__ = ["COMMANDS", "UnusablePath", "deckc", "main"]
