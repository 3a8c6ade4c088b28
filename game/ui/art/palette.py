"""The paints on the shelf."""

from game.ui.theme import Colour, mix

WHITE: Colour = (255, 255, 255)
SHADOW: Colour = (8, 10, 22)
SOOT: Colour = (30, 31, 35)
STEEL: Colour = (134, 143, 153)
CONCRETE: Colour = (178, 176, 168)
RUST: Colour = (122, 68, 38)
WOOD: Colour = (184, 138, 82)
GLASS: Colour = (40, 60, 78)
CHALK: Colour = (236, 234, 224)
PAPER: Colour = (240, 235, 212)
SAFETY: Colour = (240, 190, 58)

NAMED: dict[str, Colour] = {
    "red": (184, 72, 56),
    "orange": (216, 124, 52),
    "yellow": (216, 172, 58),
    "green": (78, 138, 92),
    "teal": (58, 140, 148),
    "blue": (72, 110, 170),
    "grey": (140, 146, 152),
    "white": (218, 220, 218),
    "brown": (138, 102, 74),
    "sand": (198, 176, 134),
    "black": (54, 56, 62),
}


def named(colour: str) -> Colour:
    """A scenario's colour: one of the names, or #rrggbb."""
    if colour in NAMED:
        return NAMED[colour]
    red, green, blue = bytes.fromhex(colour[1:])
    return (red, green, blue)


def tone(colour: Colour, by: float) -> Colour:
    """Towards sunlight (up to 1) or towards shadow (down to −1)."""
    return mix(colour, (255, 252, 240), by) if by > 0 else mix(colour, SHADOW, -by)


def legible_on(colour: Colour) -> Colour:
    red, green, blue = colour
    return SOOT if 0.3 * red + 0.59 * green + 0.11 * blue > 165 else CHALK
