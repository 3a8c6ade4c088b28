"""A scenario's picture, laid over the ground and under the terrain."""

import math
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from game.rules.common.scenario import Picture
from game.rules.common.setup import Setup
from game.scenario import pictures
from game.ui.art.fields import Bounds

if TYPE_CHECKING:
    from PIL.Image import Image


@lru_cache(maxsize=2)
def _halvings(data: bytes) -> list["Image"]:
    """The picture at full size, half size and so on, so that it stays smooth from afar."""
    sizes = [pictures.decoded(data).convert("RGBa")]
    while min(sizes[-1].size) > 32:
        sizes.append(sizes[-1].reduce(2))
    return sizes


class Underlay:
    def __init__(self, picture: Picture, sizes: list["Image"], inch: float, table: Bounds) -> None:
        self._sizes, self._opacity, self.bounds = sizes, picture.opacity, table
        self._corner = (picture.at[0] / inch, picture.at[1] / inch)
        self._width, self._turn = picture.width / inch, math.radians(picture.turn)

    @classmethod
    def of(cls, setup: Setup, inch: float, table: Bounds) -> "Underlay | None":
        if not (picture := setup.scenario.picture):
            return None
        try:
            return cls(picture, _halvings(pictures.read(setup.folder, picture.file)), inch, table)
        except pictures.BadPicture:
            return None  # The set-up carries the warning.

    def draw(self, surface: pygame.Surface, area: pygame.Rect, scale: float) -> None:
        from PIL.Image import Resampling, Transform

        if (across := self._width * scale) < 1:
            return
        step = self._sizes[0].width / across
        level = min(max(round(math.log2(step)), 0), len(self._sizes) - 1)
        step /= 2**level
        cos, sin = math.cos(self._turn) * step, math.sin(self._turn) * step
        x, y = area.x - self._corner[0] * scale, area.y - self._corner[1] * scale
        to_picture = (cos, sin, cos * x + sin * y, -sin, cos, cos * y - sin * x)
        # The painting is averaged down afterwards, which smooths all but a great enlargement.
        blend = Resampling.BILINEAR if step < 0.3 else Resampling.NEAREST
        part = self._sizes[level].transform(area.size, Transform.AFFINE, to_picture, blend)
        sheet = pygame.image.frombuffer(part.convert("RGBA").tobytes(), area.size, "RGBA")
        sheet.set_alpha(round(255 * self._opacity))
        surface.blit(sheet)
