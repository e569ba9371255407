"""Renews the reference pictures that no longer match: `make pictures`.

`python -m tests.pictures.renew 'race/board*' 'collect/*'` renews only those. Look at each one
that it names before you commit it.
"""

import os
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from tests.pictures.catalogue import FOLDER, Kits, draw, pictures
from tests.pictures.comparing import change, differences


def renew(picture, kits):
    actual = draw(picture, kits)
    if picture.reference.exists():
        with Image.open(picture.reference) as expected:
            if not change(expected, actual):
                return
    picture.reference.parent.mkdir(parents=True, exist_ok=True)
    # A palette makes the file a third of the size.
    small = actual.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    fits = not differences(small, actual).getbbox()
    notes = PngInfo()
    notes.add_itxt("letters", actual.info["letters"], zip=True)
    (small if fits else actual).save(picture.reference, optimize=True, pnginfo=notes)
    print(f"renewed {picture.reference}")


def main(patterns):
    listed = pictures()
    chosen = [p for p in listed if any(fnmatch(p.name, pattern) for pattern in patterns or ["*"])]
    if not chosen:
        sys.exit("No such picture. They are: " + ", ".join(p.name for p in listed))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DECKC_SETTINGS"] = str(Path(folder) / "printer.json")
        kits = Kits(Path(folder))
        for picture in chosen:
            renew(picture, kits)
    if not patterns:
        for path in set(FOLDER.glob("references/*/*.png")) - {p.reference for p in listed}:
            path.unlink()
            print(f"removed {path}")


if __name__ == "__main__":
    main(sys.argv[1:])
