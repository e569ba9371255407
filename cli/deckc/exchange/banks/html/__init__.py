"""The HTML of a question, as markup and pictures. What isn't understood is reported."""

from deckc.exchange.banks.html.lms import from_lms
from deckc.exchange.banks.html.page import from_html
from deckc.exchange.banks.html.tree import decoded

__all__ = ["decoded", "from_html", "from_lms"]
