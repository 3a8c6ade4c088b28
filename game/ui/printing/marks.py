"""What can be put on a page. Lengths are points, 72 to the inch, from its top left corner."""

import io
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from PIL.Image import Image

from game.table.shapes import Point
from game.ui.printing import typeface
from game.ui.theme import Colour, Weight

POINTS = {"in": 72.0, "cm": 72 / 2.54}
INK: Colour = (28, 30, 36)
GREY: Colour = (98, 104, 116)
HAIRLINE: Colour = (200, 203, 210)
WHITE: Colour = (255, 255, 255)
SIDE_INKS: tuple[Colour, Colour] = ((176, 48, 28), (24, 96, 184))


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return ((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    @property
    def ring(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Shape(NamedTuple):
    """A ring inside another is a hole, and a ring of two points is a line."""

    rings: Sequence[Sequence[Point]]
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.5
    dash: float = 0
    alpha: float = 1


class Words(NamedTuple):
    """One line, whose baseline begins at `at`."""

    text: str
    at: Point
    size: float
    colour: Colour
    weight: Weight


class Photo(NamedTuple):
    box: Box
    develop: Callable[[float], Image]
    """Given pixels to the point. Put off until the page is wanted, since it is slow."""
    dpi: float = 220


class Clipped(NamedTuple):
    box: Box
    marks: "Sequence[Mark]"


Mark = Shape | Words | Photo | Clipped


@dataclass
class Page:
    size: Point
    name: str
    marks: list[Mark] = field(default_factory=list)


def letters(marks: Iterable[Mark], weight: Weight) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Clipped):
            yield from letters(mark.marks, weight)
        elif isinstance(mark, Words) and mark.weight == weight:
            yield from mark.text


def words(
    text: str,
    at: Point,
    size: float,
    colour: Colour = INK,
    weight: Weight = "Regular",
    anchor: Literal["left", "centre", "right"] = "left",
) -> Words:
    """`at` is level with the middle of its capitals."""
    text = typeface.clean(text)
    back = {"left": 0, "centre": 0.5, "right": 1}[anchor] * typeface.width(text, size, weight)
    return Words(text, (at[0] - back, at[1] + 0.364 * size), size, colour, weight)


def line(a: Point, b: Point, colour: Colour = INK, width: float = 0.5, dash: float = 0) -> Shape:
    return Shape([[a, b]], None, colour, width, dash)


def around(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def circle(centre: Point, radius: float, corners: int = 0) -> list[Point]:
    """With four corners, it is a diamond."""
    corners = corners or 4 * min(6 + round(radius / 2), 40)
    turns = (n * math.tau / corners for n in range(corners))
    return [(centre[0] + radius * math.cos(t), centre[1] + radius * math.sin(t)) for t in turns]


def tag_box(text: str, at: Point, size: float) -> Box:
    return around(at, typeface.width(text, size, "SemiBold") + size * 0.6, size * 1.3)


def tag(text: str, at: Point, size: float, colour: Colour = INK) -> list[Mark]:
    """A label that reads against any ground."""
    backing = Shape([tag_box(text, at, size).ring], WHITE, alpha=0.85)
    return [backing, words(text, at, size, colour, "SemiBold", "centre")]


def encoded(photo: Photo) -> tuple[str, bytes]:
    """Its format and its file: JPEG, unless it has clear parts."""
    image, data = photo.develop(photo.dpi / 72), io.BytesIO()
    kind = "png" if image.mode == "RGBA" else "jpeg"
    image.save(data, kind, quality=88, subsampling=0)
    return kind, data.getvalue()
