"""Rows and cells from CSV, xlsx, xls and ods files: for card files, question banks and logs."""

from deckc.reading.tables.reader import parse_tables, read_tables
from deckc.reading.tables.table import Cell, Row, Table

__all__ = ["Cell", "Row", "Table", "parse_tables", "read_tables"]
