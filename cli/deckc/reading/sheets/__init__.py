"""Spreadsheets of cards, for a deck's card files and for `import` alike."""

from deckc.reading.sheets.reader import SheetCard, read_card_sheets, sheet_cards

__all__ = ["SheetCard", "read_card_sheets", "sheet_cards"]
