"""Modern troops from above: what each army wears, and the things that only they carry."""

from game.ui.art.palette import CHALK, SOOT, tone
from game.ui.art.sketch import Sketch
from game.ui.theme import Colour

DRAB: Colour = (104, 112, 72)

VEHICLE_PAINT: dict[str, Colour] = {
    "usmc": (190, 168, 122),
    "taliban": (214, 212, 202),
    "british": (112, 130, 84),
    "east_german": (146, 154, 122),
    "bundeswehr": (116, 130, 96),
    "russian": (148, 156, 100),
}


def helmet(sketch: Sketch, colour: Colour) -> None:
    sketch.oval((0.12, 0), (1.08, 1.02), tone(colour, -0.3))
    sketch.dome((0, 0), 0.92, colour)
    sketch.discs([(-0.35, -0.3), (0.25, 0.42), (-0.2, 0.5)], 0.2, tone(colour, -0.28))


def turban(sketch: Sketch, colour: Colour) -> None:
    sketch.polygon([(-0.6, 0.2), (-1.8, 0.7), (-1.6, 0.1), (-0.7, -0.3)], tone(colour, -0.2))
    sketch.dome((0, 0), 1.04, colour)
    sketch.arcs(0.72, 0.1, 2, 0.7, tone(colour, -0.35), 0.2)
    sketch.arcs(0.38, 0.1, 1, 0.8, tone(colour, -0.35))


def radio(sketch: Sketch) -> None:
    sketch.box((-0.84, -0.36), (-0.3, 0.36), SOOT)
    sketch.box((-0.79, -0.31), (-0.35, 0.31), (120, 214, 140))
    sketch.bar((-0.6, -0.2), (-1.3, -0.8), 0.12, CHALK)


def air_panel(sketch: Sketch) -> None:
    """A radio, under the bright panel that tells aircraft where their friends are."""
    radio(sketch)
    sketch.box((-0.86, -0.36), (-0.36, 0.36), (250, 96, 200))
    sketch.polygon([(-0.42, 0), (-0.8, -0.27), (-0.68, 0), (-0.8, 0.27)], CHALK)


def red_cross(sketch: Sketch) -> None:
    sketch.disc((-0.55, 0), 0.36, CHALK)
    sketch.bars([(-0.8, 0), (-0.55, -0.25)], [(-0.3, 0), (-0.55, 0.25)], 0.17, (210, 50, 44))
