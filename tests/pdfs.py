"""Reading a real PDF back: where its words are, what its codes scan to, how it looks."""

import contextlib
from typing import NamedTuple

import pypdfium2
import zxingcpp

MM = 72 / 25.4


class Found(NamedTuple):
    """The middle of a word, in points from the top left, and whether it is upside down."""

    page: int
    x: float
    y: float
    turned: bool


@contextlib.contextmanager
def opened(path):
    document = pypdfium2.PdfDocument(path)
    try:
        yield document
    finally:
        document.close()


def page_texts(path):
    with opened(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_of(path):
    return " ".join(page_texts(path))


def page_sizes(path):
    with opened(path) as document:
        return [page.get_size() for page in document]


def find(path, word):
    return find_each(path, [word])[0]


def find_each(path, words):
    """The places of each word. Opening a page costs much more than searching it."""
    places = {word: [] for word in words}
    with opened(path) as document:
        for number, page in enumerate(document):
            text = page.get_textpage()
            for word, found in places.items():
                search = text.search(word, match_case=True, match_whole_word=True)
                while hit := search.get_next():
                    first, last = text.get_charbox(hit[0]), text.get_charbox(hit[0] + hit[1] - 1)
                    x = (min(first[0], last[0]) + max(first[2], last[2])) / 2
                    y = page.get_height() - (first[1] + first[3]) / 2
                    found.append(Found(number, x, y, last[0] < first[0]))
    return list(places.values())


def picture(path, page=0, dpi=100):
    with opened(path) as document:
        return document[page].render(scale=dpi / 72).to_pil().convert("RGB")


def scanned(path, page, dpi=200):
    return sorted(code.text for code in zxingcpp.read_barcodes(picture(path, page, dpi)))


def ink_bounds(image):
    """Left, top, right and bottom of all that isn't white, in pixels."""
    return image.convert("L").point(lambda value: 255 * (value < 245)).getbbox()
