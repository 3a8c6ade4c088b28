"""What is written over the table, at the same size whatever the zoom."""

from collections.abc import Iterable

import pygame

from game.ui import theme
from game.ui.art.diorama import HeightTag
from game.ui.art.tiling import Stamp
from game.ui.pixels import painted_once
from game.ui.theme import Colour


@painted_once
def tag(words: str, pixels: int, colour: Colour = (218, 222, 228)) -> pygame.Surface:
    """Words on a dark pill."""
    text = theme.lettering(words, pixels, colour, "SemiBold")
    width, height = text.width + pixels, round(pixels * 1.5)
    large = pygame.Surface((width * 3, height * 3), pygame.SRCALPHA)
    pygame.draw.rect(large, (*theme.BACKDROP, 190), large.get_rect(), border_radius=height * 3)
    pill = pygame.transform.smoothscale(large, (width, height))
    pill.blit(text, text.get_rect(center=pill.get_rect().center))
    return pill


def heights(tags: Iterable[HeightTag], scale: float, pixels: int, narrowest: float) -> list[Stamp]:
    """Those of pieces that are at least `narrowest` pixels broad."""
    pills = ((tag(each.words, pixels), each.at) for each in tags if each.room * scale >= narrowest)
    return [(pill, pill.get_rect(center=(x * scale, y * scale))) for pill, (x, y) in pills]
