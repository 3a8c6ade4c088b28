"""The page's pictures: the table, and over it where units went and fell."""

import base64
import io
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps, ImageStat

from game.lab.report.cells import ALONG
from game.rules.common.setup import Setup

LONG = 1000
"""The table's longer edge, in a map's own units."""
SIDES = ((236, 106, 72), (92, 172, 246))
_HOTTEST = (255, 248, 224)
_DIM = 52
"""The mean grey of the table under a map, whether it is night concrete or white paper."""
_PER_DOT = 4
"""Cells to a side of the square that one dot stands for."""


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    fallen: int


def size(setup: Setup) -> tuple[float, float, float]:
    """A map's width and depth, and its units to one of the table's."""
    table = setup.scenario.table
    scale = LONG / max(table.width, table.depth)
    return round(table.width * scale, 1), round(table.depth * scale, 1), scale


def inline(picture: Image.Image, form: str = "jpeg") -> str:
    picture.save(data := io.BytesIO(), form, quality=84)
    return f"data:image/{form};base64,{base64.b64encode(data.getvalue()).decode()}"


def is_paper(table: Image.Image) -> bool:
    return ImageStat.Stat(ImageOps.grayscale(table)).mean[0] > 170


def dimmed(table: Image.Image) -> Image.Image:
    grey = ImageOps.grayscale(table)
    mean = ImageStat.Stat(grey).mean[0]
    # A paper map is turned to a negative, so that its woods and towns still show.
    slope = -0.6 if is_paper(table) else 0.55
    return grey.point([min(max(round(_DIM + (v - mean) * slope), 8), 125) for v in range(256)])


def heat(counts: NDArray[np.int64], side: int) -> Image.Image:
    """Brighter where more units passed, by the square root, so that a lone route still shows."""
    busiest = np.percentile(counts[counts > 0], 99) if counts.any() else 1
    levels = Image.fromarray((255 * (counts / busiest).clip(max=1)).astype(np.uint8))
    large = levels.resize((levels.width * 5, levels.height * 5), Image.Resampling.BICUBIC)
    level = np.sqrt(np.asarray(large.filter(ImageFilter.GaussianBlur(2.5))) / 255)
    steps = np.linspace(0, 1, 64)
    glow = ((steps - 0.55) / 0.45).clip(0, 1)[:, None]
    colours = np.array(SIDES[side]) * (1 - glow) + np.array(_HOTTEST) * glow
    palette = np.column_stack([colours, 240 * (steps / 0.6).clip(max=1)])
    picture = Image.fromarray((level * 63).round().astype(np.uint8))
    picture.putpalette(palette.astype(np.uint8).tobytes(), "RGBA")
    return picture


def dots(falls: list[NDArray[np.int64]]) -> list[list[Dot]]:
    """For each side. A dot's area is its count, on one scale for both, at the mean of its falls."""
    squares: list[dict[tuple[int, int], tuple[float, float, int]]] = [{} for _ in falls]
    for found, counts in zip(squares, falls, strict=True):
        for row, column in np.argwhere(counts).tolist():
            key, more = (row // _PER_DOT, column // _PER_DOT), int(counts[row, column])
            x, y, count = found.get(key, (0, 0, 0))
            found[key] = (x + (column + 0.5) * more, y + (row + 0.5) * more, count + more)
    most = max([4, *(count for found in squares for _, _, count in found.values())])
    cell = LONG / ALONG
    return [
        [
            Dot(x / n * cell, y / n * cell, max(24 * math.sqrt(n / most), 3), n)
            for x, y, n in sorted(found.values(), key=lambda each: -each[2])
        ]
        for found in squares
    ]
