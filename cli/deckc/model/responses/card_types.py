"""The table of card types, in the order in which the rules list them."""

from deckc.model.responses.base import Response
from deckc.model.responses.free_text import Diagram, Open
from deckc.model.responses.item_list import Evidence, Interactions, Listing
from deckc.model.responses.match import Match
from deckc.model.responses.order import Order
from deckc.model.responses.pick_one import Choice, WhichFalse, WhichTrue
from deckc.model.responses.pick_several import Select
from deckc.model.responses.terms import Classify

_ALL: list[type[Response]] = [
    Choice,
    WhichTrue,
    WhichFalse,
    Listing,
    Select,
    Order,
    Match,
    Diagram,
    Classify,
    Open,
    Evidence,
    Interactions,
]
CARD_TYPES = {kind.name: kind for kind in _ALL}
