"""Boxes made of plain slabs, since blitting is far quicker than filling."""

import pygame

from game.ui.pixels import painted_once
from game.ui.theme import Colour

SLAB = 32
"""Rows of pixels that are repeated to fill a tall box."""


@painted_once
def rounded(
    size: tuple[int, int], corner: int, colour: Colour
) -> list[tuple[pygame.Surface, int, int]]:
    """A rounded box as slabs and four corners, each with its place."""
    width, height = size
    slab = pygame.Surface((width, max(min(height, SLAB), corner)))
    slab.fill(colour)
    pieces = [
        (slab.subsurface(0, 0, width, min(slab.height, height - corner - y)), 0, y)
        for y in range(corner, height - corner, slab.height)
    ]
    if corner < 1:
        return pieces
    edge = slab.subsurface(0, 0, width - 2 * corner, corner)
    pieces += [(edge, corner, 0), (edge, corner, height - corner)]
    return pieces + [
        (_disc(corner, colour).subsurface(across, down, corner, corner), x, y)
        for x, across in ((0, 0), (width - corner, corner))
        for y, down in ((0, 0), (height - corner, corner))
    ]


@painted_once
def _disc(radius: int, colour: Colour) -> pygame.Surface:
    large = pygame.Surface((radius * 8, radius * 8), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, large.get_rect().center, radius * 4)
    return pygame.transform.smoothscale(large, (radius * 2, radius * 2))
