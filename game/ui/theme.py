"""The look of the panels: dark and quiet, with one typeface and one accent."""

import sys
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game import folders
from game.ui.pixels import painted_once, store

Colour = tuple[int, int, int]
Weight = Literal["Regular", "SemiBold", "Bold"]

BACKDROP: Colour = (17, 19, 24)
PANEL: Colour = (27, 30, 37)
CARD: Colour = (37, 41, 50)
BUTTON: Colour = (49, 54, 67)
BUTTON_LIT: Colour = (66, 73, 90)
RULE: Colour = (58, 63, 76)

TEXT: Colour = (234, 237, 242)
QUIET: Colour = (152, 160, 174)
FAINT: Colour = (112, 119, 133)
INK: Colour = (22, 22, 26)

ACCENT: Colour = (251, 196, 84)


class Palette(NamedTuple):
    """The colours that carry a meaning."""

    good: Colour
    bad: Colour
    sides: tuple[Colour, Colour]


STANDARD = Palette((122, 211, 160), (244, 118, 98), ((236, 106, 72), (92, 172, 246)))
COLOUR_BLIND = Palette((176, 244, 255), (250, 96, 24), ((240, 110, 10), (72, 148, 255)))
"""Blue against orange, where the standard sets green against red."""

# These three change with the palette: read them when drawing, and never copy one to a constant.
GOOD, BAD, SIDES = STANDARD


def use(palette: Palette) -> None:
    global GOOD, BAD, SIDES
    if palette != (GOOD, BAD, SIDES):
        GOOD, BAD, SIDES = palette
        _forget_pictures()


def _forget_pictures() -> None:
    """Empties every cache of the window's, so that no list of them has to be kept up."""
    store.clear()
    for name, module in list(sys.modules.items()):
        if name.startswith("game.ui."):
            for thing in vars(module).values():
                if hasattr(thing, "cache_clear"):
                    thing.cache_clear()


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """`share` of the way from a to b."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return (red, green, blue)


def on_paper(colour: Colour) -> Colour:
    """A pale colour that shows on a dark table, as one that shows on a map."""
    if min(colour) > 200:
        return INK
    red, green, blue = colour
    return (red * 3 // 4, green // 2, blue // 4) if red > 150 and green > 150 > blue else colour


@lru_cache(maxsize=64)
def font(pixels: int, weight: Weight = "Regular") -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(folders.ASSETS / "fonts" / f"Inter-{weight}.otf", max(pixels, 2))


@painted_once
def lettering(
    words: str, pixels: int, colour: Colour, weight: Weight = "Regular"
) -> pygame.Surface:
    """One line of text, rendered once. Do not draw on it."""
    return font(pixels, weight).render(printable(words), True, colour)


def printable(words: str) -> str:
    """Whatever a player wrote, as something that a font can set on one line."""
    line = "".join(letter if letter.isprintable() else " " for letter in words[:400])
    # Accents and the like take no room of their own, and a font refuses a line with no width.
    return " " * all(unicodedata.category(letter)[0] == "M" for letter in line) + line
