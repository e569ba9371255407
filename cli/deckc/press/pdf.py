"""Pages of shapes to a PDF: the only ReportLab canvas. The same pages give the same bytes."""

import io
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from deckc.press.embedding import embedded_font
from deckc.press.operators import Operators
from deckc.resources import FONTS
from deckc.shapes import Bitmap, Page, Shape

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_FORM_REACH = 14_400


def render_pdf(
    pages: Iterable[Page],
    title: str = "",
    *,
    language: str = "en",
    duplex: str | None = None,
    cmyk: bool = False,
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
    document = _Document(canvas, cmyk)
    for number, page in enumerate(pages, 1):
        document.add(page)
        if on_page:
            on_page(number)
    pdf: bytes = canvas.getpdfdata()
    return pdf


class _Document:
    """Keeps what pages share: fonts, and the forms that hold pictures and repeated art."""

    def __init__(self, canvas: Any, cmyk: bool) -> None:
        self.canvas, self.cmyk = canvas, cmyk
        self.pdf = canvas._doc
        # The shapes are kept too, so that their identity is not given to others.
        self._forms: dict[int | str, tuple[str, object]] = {}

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

    def form(self, shapes: Sequence[Shape]) -> str:
        if id(shapes) not in self._forms:
            operators = Operators(self)
            operators.draw(shapes, 0, 0)
            name = f"art{len(self._forms)}"
            self.canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self._write(operators)
            self.canvas.endForm()
            self._forms[id(shapes)] = name, shapes
        return self._forms[id(shapes)][0]

    def picture(self, bitmap: Bitmap) -> str:
        """A form that fills the unit square."""
        if bitmap.digest not in self._forms:
            name = f"picture{len(self._forms)}"
            self.canvas.beginForm(name, 0, 0, 1, 1)
            self.canvas.drawImage(ImageReader(self._source(bitmap)), 0, 0, 1, 1)
            self.canvas.endForm()
            self._forms[bitmap.digest] = name, bitmap
        return self._forms[bitmap.digest][0]

    def _source(self, bitmap: Bitmap) -> Any:
        if not self.cmyk:
            return io.BytesIO(bitmap.data)
        from PIL import Image, ImageChops

        # As with flat colours, black ink takes over what the three others share.
        inks = ImageChops.invert(Image.open(io.BytesIO(bitmap.data)).convert("RGB")).split()
        black = ImageChops.darker(ImageChops.darker(inks[0], inks[1]), inks[2])
        return Image.merge("CMYK", [*(ImageChops.subtract(ink, black) for ink in inks), black])
