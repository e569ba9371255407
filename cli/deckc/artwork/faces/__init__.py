"""The faces of question cards."""

from deckc.artwork.faces.fitting import Problem
from deckc.artwork.faces.maker import Face, FaceMaker, LaidCard

__all__ = ["Face", "FaceMaker", "LaidCard", "Problem"]
