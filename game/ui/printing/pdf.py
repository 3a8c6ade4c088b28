"""Pages as a PDF, with their text as text and the typeface embedded."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.ui.printing import typeface
from game.ui.printing.marks import Box, Clipped, Mark, Page, Photo, Shape, Words, encoded, letters
from game.ui.theme import Colour, Weight


def write(pages: Sequence[Page], title: str, path: Path) -> Iterator[float]:
    """After each page, it yields the share that is done."""
    fonts = {}
    for weight in typeface.WEIGHTS:
        used = letters((mark for page in pages for mark in page.marks), weight)
        fonts[weight], data = typeface.embeddable(_encodable("".join(used)), weight)
        pdfmetrics.registerFont(TTFont(fonts[weight], io.BytesIO(data)))
        yield 0
    # Without a first font, the file would name Helvetica, and not embed it.
    canvas = Canvas(str(path), initialFontName=fonts["Regular"])  # type: ignore[arg-type]
    canvas.setTitle(typeface.clean(title))
    canvas.setCreator("Sandtable")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    for n, page in enumerate(pages):
        canvas.setPageSize(page.size)
        if n == 0 or page.name != pages[n - 1].name:
            canvas.bookmarkPage(str(n))
            canvas.addOutlineEntry(page.name, str(n))
        _Pen(canvas, page.size[1], fonts).draw(page.marks)
        canvas.showPage()
        yield (n + 1) / len(pages)
    canvas.save()


class _Pen:
    """A PDF measures up from the foot of the page."""

    def __init__(self, canvas: Canvas, height: float, fonts: dict[Weight, str]) -> None:
        self.canvas, self.height, self.fonts = canvas, height, fonts

    def draw(self, marks: Sequence[Mark]) -> None:
        canvas = self.canvas
        for mark in marks:
            canvas.saveState()
            match mark:
                case Shape():
                    self._shape(mark)
                case Words(text, (x, y), size, colour, weight) if text:
                    canvas.setFont(self.fonts[weight], size)
                    canvas.setFillColorRGB(*_shares(colour))
                    canvas.drawString(x, self.height - y, _encodable(text))
                case Photo(box):
                    image = ImageReader(io.BytesIO(encoded(mark)[1]))
                    canvas.drawImage(image, *self._placed(box), mask="auto")
                case Clipped(box, inside):
                    path = canvas.beginPath()
                    path.rect(*self._placed(box))
                    canvas.clipPath(path, stroke=0)
                    self.draw(inside)
            canvas.restoreState()

    def _placed(self, box: Box) -> tuple[float, float, float, float]:
        return (box.left, self.height - box.bottom, box.width, box.height)

    def _shape(self, shape: Shape) -> None:
        canvas, path = self.canvas, self.canvas.beginPath()
        for (x, y), *rest in shape.rings:
            path.moveTo(x, self.height - y)
            for x, y in rest:
                path.lineTo(x, self.height - y)
            if len(rest) > 1:
                path.close()
        if shape.fill:
            canvas.setFillColorRGB(*_shares(shape.fill), shape.alpha)
        if shape.stroke:
            canvas.setStrokeColorRGB(*_shares(shape.stroke), shape.alpha)
            canvas.setLineWidth(shape.width)
            canvas.setLineJoin(1)
            canvas.setDash([shape.dash, shape.dash * 0.7] if shape.dash else [])
        if shape.rings:
            canvas.drawPath(path, bool(shape.stroke), bool(shape.fill))


def _encodable(text: str) -> str:
    """ReportLab would record a letter beyond U+FFFF, such as an emoji, as some other letter."""
    return "".join(c if ord(c) <= 0xFFFF else "\N{REPLACEMENT CHARACTER}" for c in text)


def _shares(colour: Colour) -> tuple[float, float, float]:
    return (colour[0] / 255, colour[1] / 255, colour[2] / 255)
