"""Pages of shapes to a PDF: the only ReportLab canvas. The same pages give the same bytes."""

import io
import math
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from deckc.press.embedding import embedded_font
from deckc.press.operators import Operators
from deckc.resources import FONTS
from deckc.shapes import Bitmap, Bookmark, Page, Shape

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_FORM_REACH = 14_400


def render_pdf(
    pages: Iterable[Page],
    title: str = "",
    *,
    language: str = "en",
    duplex: str | None = None,
    cmyk: bool = False,
    bookmarks: Sequence[Bookmark] = (),
    on_page: Callable[[int], None] | None = None,
) -> bytes:
    """The PDF's bytes. `duplex` is the edge on which the sheet turns; None prints one side."""
    rl_config.useA85 = 0
    # Without a font of ours to start from, ReportLab names a Helvetica that it doesn't embed.
    first = embedded_font(str(FONTS / "NotoSans-Regular.ttf"))
    pdfmetrics.registerFont(first)
    canvas = Canvas(
        io.BytesIO(), invariant=1, pdfVersion=(1, 7), initialFontName=first.fontName, lang=language
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("deckc")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX.get(duplex or "", "Simplex"))
    if bookmarks:
        canvas.showOutline()
    document = _Document(canvas, cmyk)
    for number, page in enumerate(pages, 1):
        for index, mark in enumerate(bookmarks):
            if mark.page == number - 1:
                canvas.bookmarkPage(f"mark{index}")
                canvas.addOutlineEntry(mark.title, f"mark{index}", mark.level)
        document.add(page)
        if on_page:
            on_page(number)
    pdf: bytes = canvas.getpdfdata()
    return pdf


class _Stored(NamedTuple):
    name: str
    largest: float
    """The scale or width above which its pictures would have too few pixels."""
    shapes: object = None
    """Kept so that their identity is not given to others."""


class _Document:
    """Keeps what pages share: fonts, and the forms that hold pictures and repeated art."""

    def __init__(self, canvas: Any, cmyk: bool) -> None:
        self.canvas, self.cmyk = canvas, cmyk
        self.pdf = canvas._doc
        self._forms: dict[object, _Stored] = {}
        self._numbers = count()

    def add(self, page: Page) -> None:
        operators = Operators(self)
        operators.draw(page.shapes, 0, -page.height)
        canvas, bleed = self.canvas, page.bleed
        canvas.setPageSize((page.width, page.height))
        trim = (bleed, bleed, page.width - bleed, page.height - bleed)
        canvas.setTrimBox(trim if bleed else None)
        canvas.setBleedBox((0, 0, page.width, page.height) if bleed else None)
        self._write(operators)
        canvas.showPage()

    def _write(self, operators: Operators) -> None:
        self.canvas.addLiteral("\n".join(operators.lines))
        self.canvas._formsinuse += operators.forms

    def form(self, shapes: Sequence[Shape], scale: float) -> str:
        """The name of a form that holds the shapes, for drawing at this scale or smaller."""
        stored = self._forms.get(id(shapes))
        if stored is None or stored.largest < scale:
            operators = Operators(self, scale)
            operators.draw(shapes, 0, 0)
            name = f"art{next(self._numbers)}"
            self.canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self._write(operators)
            self.canvas.endForm()
            largest = scale if operators.forms else math.inf
            stored = self._forms[id(shapes)] = _Stored(name, largest, shapes)
        return stored.name

    def picture(self, bitmap: Bitmap, width: float) -> str:
        """The name of an image that fills the unit square, sharp at this width in points."""
        key = bitmap.digest, bitmap.grey, bitmap.black
        stored = self._forms.get(key)
        if stored is None or stored.largest < width:
            from deckc.press.images import pdf_image

            # A picture's size differs from card to card, and a second copy should be the last.
            largest = width if stored is None else width * 1.5
            stored = self._forms[key] = _Stored(f"picture{next(self._numbers)}", largest * 1.2)
            self.pdf.addForm(stored.name, pdf_image(stored.name, bitmap, largest, self.cmyk))
        return stored.name
