"""Comparing two pictures so that a renderer's update passes and a changed letter does not.

Renderers differ along edges, by less than a pixel. So both pictures are softened, and a pixel may
take any value that the other picture has at that place or next to it, give or take `TOLERANCE`.
That can't tell a small 6 from an 8, so a picture also carries its letters, which must be the same.
"""

from collections import Counter

from PIL import Image, ImageChops, ImageFilter

TOLERANCE = 40  # of 255, beside an edge
FLAT_TOLERANCE = 8  # where the other picture is one colour, so that a wrong tint shows


def change(expected, actual):
    """What has changed, in words; empty if nothing has."""
    before, now = Counter(expected.info.get("letters", "")), Counter(actual.info["letters"])
    if before != now:
        lost, gained = ("".join(each.elements())[:40] for each in (before - now, now - before))
        return f"It has lost the letters {lost!r} and gained {gained!r}"
    box = differences(expected, actual).getbbox()
    return f"It differs within the pixels {box}" if box else ""


def differences(expected, actual):
    """A mask of the pixels that differ. Its `getbbox()` is None when the pictures agree."""
    size = max(expected.width, actual.width), max(expected.height, actual.height)
    if max(abs(expected.width - actual.width), abs(expected.height - actual.height)) > 1:
        return Image.new("L", size, 255)
    expected, actual = _on_white(expected, size), _on_white(actual, size)
    soften = ImageFilter.GaussianBlur(0.8)
    # Softening the differences takes none of them away, so it can show quickly that all is well.
    most = _most(ImageChops.difference(expected, actual)).filter(soften).getextrema()[1]
    if most <= FLAT_TOLERANCE // 2:
        return Image.new("L", size, 0)
    expected, actual = expected.filter(soften), actual.filter(soften)
    (low, high), (other_low, other_high) = _range(expected), _range(actual)
    excess = _most(
        ImageChops.subtract(low, actual),
        ImageChops.subtract(actual, high),
        ImageChops.subtract(other_low, expected),
        ImageChops.subtract(expected, other_high),
    )
    spread = _most(ImageChops.subtract(high, low), ImageChops.subtract(other_high, other_low))
    allowed = spread.point(lambda value: TOLERANCE if value > 2 else FLAT_TOLERANCE)
    return ImageChops.subtract(excess, allowed).point(lambda value: 255 * (value > 0))


def marked(image, mask):
    """The picture, faded, with the mask's pixels in red."""
    faded = Image.blend(_on_white(image, mask.size), Image.new("RGB", mask.size, "white"), 0.7)
    faded.paste("red", mask=mask)
    return faded


def _on_white(image, size):
    whole = Image.new("RGB", size, "white")
    whole.paste(image.convert("RGB"))
    return whole


def _range(image):
    """The lowest and highest value round each pixel. This is much quicker than `MinFilter`."""
    low = high = image
    for step in ((1, 0), (0, 1)):
        low, high = _spread(low, step, ImageChops.darker), _spread(high, step, ImageChops.lighter)
    return low, high


def _spread(image, step, pick):
    before, after = image.copy(), image.copy()
    before.paste(image, step)
    after.paste(image, (-step[0], -step[1]))
    return pick(image, pick(before, after))


def _most(*images):
    """The highest value in any channel of any of the pictures."""
    first, *rest = (band for image in images for band in image.split())
    for band in rest:
        first = ImageChops.lighter(first, band)
    return first
