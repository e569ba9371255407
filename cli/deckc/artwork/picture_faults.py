"""What can be wrong with a picture file."""

from typing import NamedTuple

SAVE_AGAIN = "open it in a picture editor, and save it as PNG or JPEG"


class BadPicture(Exception):
    """Why a picture can't be printed, and the way out."""


class PictureWarning(NamedTuple):
    """Why a picture may print differently from how it looks on a screen."""

    code: str
    reason: str
    """Follows the picture's name in a sentence."""
    hint: str
