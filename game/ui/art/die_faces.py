"""The faces of dice: a D6's pips, a D10's kite, and the skull and bursts of BCT's attack die."""

import math
from typing import Literal, NamedTuple

import pygame

from game.engine.dice import Throw
from game.ui import theme
from game.ui.art.palette import tone
from game.ui.pixels import painted_once
from game.ui.theme import Colour

# Each face's pips on a grid of three by three, counted from the top left.
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
_MOST_BURSTS = 3
_D10 = [(0.5, 0), (1, 0.42), (0.97, 0.68), (0.5, 1), (0.03, 0.68), (0, 0.42)]
_KITE = [(0.5, 0), (0.88, 0.66), (0.5, 0.9), (0.12, 0.66)]


class Face(NamedTuple):
    style: Literal["pips", "d10", "number", "bursts", "skull"]
    number: int = 0


def face_of(throw: Throw, face: int) -> Face:
    if throw.skull is not None:
        return Face("skull") if face == throw.skull else Face("bursts", throw.die[face - 1])
    if len(throw.die) == len(_PIPS):
        return Face("pips", face)
    return Face("d10" if len(throw.die) == 10 else "number", face)


@painted_once
def picture(face: Face, colour: Colour, pixels: int) -> pygame.Surface:
    """Do not draw on it."""
    size = max(pixels, 1) * 4
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.fill((*tone(colour, -0.3), 0))
    box = image.get_rect()

    def polygon(paint: Colour, corners: list[tuple[float, float]]) -> None:
        pygame.draw.polygon(image, paint, [(x * size, y * size) for x, y in corners])

    def disc(paint: Colour, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(image, paint, (x * size, y * size), radius * size)

    if face.style == "d10":
        polygon(tone(colour, -0.3), _D10)
        polygon(colour, _KITE)
    else:
        pygame.draw.rect(image, tone(colour, -0.3), box, border_radius=size // 5)
        top = box.move_to(size=(size * 0.96, size * 0.95))
        pygame.draw.rect(image, colour, top, border_radius=size // 5)
    if face.style == "pips":
        for pip in map(int, _PIPS[face.number]):
            disc(theme.INK, 0.24 + pip % 3 * 0.24, 0.24 + pip // 3 * 0.24, 0.095)
    elif face.style == "skull":
        disc(theme.INK, 0.48, 0.41, 0.29)
        polygon(theme.INK, [(0.32, 0.55), (0.64, 0.55), (0.62, 0.82), (0.34, 0.82)])
        for x in (0.36, 0.6):
            disc(colour, x, 0.44, 0.085)
        for x in (0.41, 0.51):
            polygon(colour, [(x, 0.7), (x + 0.035, 0.7), (x + 0.035, 0.83), (x, 0.83)])
    elif face.style == "bursts" and face.number <= _MOST_BURSTS:
        for n in range(face.number):
            centre = 0.48 + (n - (face.number - 1) / 2) * 0.72 / face.number
            polygon(theme.INK, _burst(centre, 0.34 / face.number**0.5))
    else:
        share = 0.48 if face.style == "d10" else 0.6
        number = theme.lettering(str(face.number), round(size * share), theme.INK, "Bold")
        image.blit(number, number.get_rect(center=(size / 2, size * (1.04 - share))))
    return pygame.transform.smoothscale(image, (size // 4, size // 4))


def _burst(centre: float, radius: float) -> list[tuple[float, float]]:
    rays = ((radius * (0.5 if n % 2 else 1), n * math.tau / 16) for n in range(16))
    return [(centre + far * math.cos(turn), centre + far * math.sin(turn)) for far, turn in rays]
