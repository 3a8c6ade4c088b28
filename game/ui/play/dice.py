"""Dice as they landed: lit where they succeeded."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.engine.dice import Throw
from game.table.shapes import Point
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour

# Each face's pips on a grid of three by three, counted from the top left.
PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
LIT = {"attack": theme.ACCENT, "defence": theme.GOOD, "fall": theme.BAD, "gunnery": theme.ACCENT}
DULL: Colour = (122, 129, 143)
GAP = 0.16


def width_of(throws: Sequence[Throw], size: float) -> float:
    dice = sum(len(throw.faces) for throw in throws)
    return (dice * (1 + GAP) - GAP + len(throws) - 1) * size


def draw(
    canvas: Canvas, throws: Sequence[Throw], at: Point, size: float, sides: Sequence[str]
) -> None:
    """A row of dice from a point rightward, one throw against the next."""
    x, y = at
    for n, throw in enumerate(throws):
        if n:
            canvas.text(
                "v", (x + size * (1 - GAP) / 2, y), size * 0.6, theme.QUIET, anchor="center"
            )
            x += size
        lit = LIT.get(throw.purpose, theme.SIDES[sides.index(throw.side)])
        for face, value in zip(throw.faces, throw.values, strict=True):
            image = _die(
                face,
                len(throw.die),
                lit if value > 0 or throw.purpose == "reaction" else DULL,
                canvas.px(size),
            )
            canvas.surface.blit(image, image.get_rect(midleft=(canvas.px(x), canvas.px(y))))
            x += size * (1 + GAP)


@lru_cache(maxsize=256)
def _die(face: int, sides: int, colour: Colour, pixels: int) -> pygame.Surface:
    size = max(pixels, 1) * 4
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.fill((*colour, 0))
    pygame.draw.rect(image, colour, image.get_rect(), border_radius=size // 5)
    if sides == len(PIPS):
        for pip in map(int, PIPS[face]):
            at = (size * (0.25 + pip % 3 * 0.25), size * (0.25 + pip // 3 * 0.25))
            pygame.draw.circle(image, theme.INK, at, size * 0.095)
    else:
        number = theme.lettering(str(face), size * 3 // 5, theme.INK, "Bold")
        image.blit(number, number.get_rect(center=image.get_rect().center))
    return pygame.transform.smoothscale(image, (size // 4, size // 4))
