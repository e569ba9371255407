"""A deck of 200 cards with a 3-megapixel photo each: CPU time, peak memory and size of cards.pdf.

Run: python -m tests.bench.photos [jpg|png]
"""

import random
import sys
import tempfile
from pathlib import Path

from PIL import Image

from tests.bench.typesetters import DECK, measure

CARDS = 200
SIZE = (2000, 1500)
MOST_MIB, MOST_MB = 600, 40


def photo(chance):
    """Noise at three scales, which compresses about as badly as foliage does."""
    coarse, middle, fine = (
        Image.frombytes("RGB", (4 * n, 3 * n), chance.randbytes(36 * n * n)).resize(SIZE)
        for n in (5, 60, 500)
    )
    return Image.blend(Image.blend(coarse, middle, 0.35), fine, 0.2)


def write_deck(folder, suffix):
    chance = random.Random(1)
    (folder / "cards").mkdir()
    (folder / "deck.yaml").write_text(DECK)
    originals = [photo(chance) for _ in range(4)]
    rows = ["category,question,answer,figure"]
    for n in range(CARDS):
        picture = originals[n % 4].copy()
        picture.paste((n, 0, 0), (n, 0, n + 99, 99))
        picture.save(folder / f"{n}.{suffix}", quality=90, compress_level=1)
        rows.append(f"{('red', 'blue')[n % 2]},What is organism {n}?,Species {n},{n}.{suffix}")
    (folder / "cards" / "cards.csv").write_text("\n".join(rows))


def main(suffix="jpg"):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_deck(folder, suffix)
        command = [sys.executable, "-m", "deckc", "print", "--deck", folder]
        seconds, memory = measure([*command, "--out", folder / "kit"])
        size = (folder / "kit" / "cards.pdf").stat().st_size / 1e6
    print(f"{CARDS} photos, the whole kit: {seconds:.0f} s, {memory:.0f} MiB, {size:.1f} MB")
    if memory >= MOST_MIB or size >= MOST_MB:
        sys.exit(f"The targets are {MOST_MIB} MiB and {MOST_MB} MB.")


if __name__ == "__main__":
    main(*sys.argv[1:])
