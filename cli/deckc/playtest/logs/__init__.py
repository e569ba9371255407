"""Reading playtest logs into rows that can be replayed or counted."""

from deckc.playtest.logs.files import log_files, read_logs
from deckc.playtest.logs.kits import Kit, Kits
from deckc.playtest.logs.log import Entry, Log
from deckc.playtest.logs.rows import read_log

__all__ = ["Entry", "Kit", "Kits", "Log", "log_files", "read_log", "read_logs"]
