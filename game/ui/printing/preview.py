"""A page as pixels, to look at before it is printed."""

from collections.abc import Sequence
from functools import lru_cache

import shapely
from PIL import Image, ImageDraw, ImageFont

from game.ui.printing import typeface
from game.ui.printing.marks import WHITE, Clipped, Mark, Page, Photo, Shape, Words
from game.ui.theme import Weight

_SAMPLES = 2


def preview(page: Page, scale: float) -> Image.Image:
    """At `scale` pixels to the point."""
    width, height = (max(round(length * scale), 1) * _SAMPLES for length in page.size)
    image = Image.new("RGB", (width, height), WHITE)
    _draw(image, page.marks, scale * _SAMPLES)
    return image.reduce(_SAMPLES)


@lru_cache(maxsize=64)
def _font(pixels: float, weight: Weight) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(typeface.file(weight), pixels, layout_engine=ImageFont.Layout.BASIC)


def _draw(image: Image.Image, marks: Sequence[Mark], scale: float) -> None:
    pen = ImageDraw.Draw(image, "RGBA")
    for mark in marks:
        match mark:
            case Shape():
                _shape(pen, mark, scale)
            case Words(text, (x, y), size, colour, weight):
                font = _font(max(round(size * scale, 1), 1), weight)
                pen.text((x * scale, y * scale), text, colour, font, "ls")
            case Photo(box, develop):
                left, top, right, bottom = (round(edge * scale) for edge in box)
                part = develop(scale / _SAMPLES).resize((right - left or 1, bottom - top or 1))
                image.paste(part, (left, top), part if part.mode == "RGBA" else None)
            case Clipped(box, inside):
                left, top, right, bottom = (round(edge * scale) for edge in box)
                _draw(whole := image.copy(), inside, scale)
                image.paste(whole.crop((left, top, right, bottom)), (left, top))


def _shape(pen: ImageDraw.ImageDraw, shape: Shape, scale: float) -> None:
    rings = [[(x * scale, y * scale) for x, y in ring] for ring in shape.rings]
    alpha = round(255 * shape.alpha)
    if shape.fill and rings:
        # One outline that returns to its start after each ring, so that holes stay empty.
        joined = [point for ring in rings for point in (*ring, ring[0], rings[0][0])]
        nested = len(rings) > 1 and shapely.Polygon(rings[0]).contains(shapely.Point(rings[1][0]))
        for outline in [joined] if nested else rings:
            pen.polygon(outline, (*shape.fill, alpha))
    if shape.stroke:
        width = max(round(shape.width * scale), 1)
        ink = (*shape.stroke, round(alpha * min(shape.width * scale, 1)))
        for ring in rings:
            path = ring + ring[:1] * (len(ring) > 2)
            for dash in _dashes(path, shape.dash * scale) if shape.dash else [path]:
                pen.line(dash, ink, width)


def _dashes(path: list[tuple[float, float]], dash: float) -> list[list[float]]:
    line = shapely.LineString(path)
    count = min(int(line.length / (dash * 1.7)) + 1, 2000)
    ends = [along * dash * 1.7 + end for along in range(count) for end in (0, dash)]
    points = shapely.get_coordinates(shapely.line_interpolate_point(line, ends))
    dashes: list[list[float]] = points.reshape(-1, 4).tolist()
    return dashes
