"""The signs that ring a figure's base. Each is drawn upright in a circle of radius 1."""

import math
from collections.abc import Callable

from game.ui import theme
from game.ui.art.palette import CHALK, SOOT, WOOD, tone
from game.ui.art.sketch import Sketch
from game.ui.theme import Colour

_MOST_PIPS = 6


def _run(sketch: Sketch) -> None:
    chevron = [(-0.3, -0.5), (0, -0.5), (0.36, 0), (0, 0.5), (-0.3, 0.5), (0.06, 0)]
    sketch.polygons([[(x + shift, y) for x, y in chevron] for shift in (-0.24, 0.28)], SOOT)


def _aim(sketch: Sketch) -> None:
    sketch.arcs(0.54, 0.15, 1, 1, SOOT)
    sketch.bars([(-0.76, 0), (0, -0.76)], [(0.76, 0), (0, 0.76)], 0.14, SOOT)


def _rapid_fire(sketch: Sketch) -> None:
    bullet = [(-0.17, 0.52), (-0.17, -0.2), (0, -0.6), (0.17, -0.2), (0.17, 0.52)]
    sketch.polygons([[(x + shift, y) for x, y in bullet] for shift in (-0.28, 0.28)], SOOT)


def _berserk(sketch: Sketch) -> None:
    bolt = [
        (0.22, -0.72),
        (-0.46, 0.14),
        (-0.06, 0.14),
        (-0.22, 0.72),
        (0.46, -0.16),
        (0.06, -0.16),
    ]
    sketch.polygon(bolt, SOOT)


def _defend(sketch: Sketch) -> None:
    half = [(0.48, -0.44), (0.46, 0.14), (0.28, 0.46)]
    sketch.polygon([(0, -0.6), *half, (0, 0.66), *((-x, y) for x, y in reversed(half))], SOOT)


def _loot(sketch: Sketch) -> None:
    sketch.box((-0.54, -0.42), (0.54, 0.46), SOOT)
    sketch.bars([(-0.54, -0.08), (0, -0.22)], [(0.54, -0.08), (0, 0.18)], 0.16, tone(WOOD, 0.5))


def _overwatch(sketch: Sketch) -> None:
    sketch.polygon(
        [(-0.78, 0), (-0.36, -0.44), (0.36, -0.44), (0.78, 0), (0.36, 0.44), (-0.36, 0.44)], SOOT
    )
    sketch.arcs(0.3, 0.13, 1, 1, CHALK)


def _wounded(sketch: Sketch) -> None:
    sketch.bars([(-0.62, 0), (0, -0.62)], [(0.62, 0), (0, 0.62)], 0.42, (206, 48, 42))


def _immobilised(sketch: Sketch) -> None:
    sketch.bars([(-0.48, -0.48), (-0.48, 0.48)], [(0.48, 0.48), (0.48, -0.48)], 0.26, SOOT)


def _passengers(sketch: Sketch) -> None:
    sketch.disc((0, -0.32), 0.28, SOOT)
    sketch.polygon([(-0.52, 0.56), (-0.36, 0.04), (0.36, 0.04), (0.52, 0.56)], SOOT)


def _smoke(sketch: Sketch) -> None:
    sketch.discs([(-0.36, 0.16), (0, -0.18), (0.38, 0.16), (0, 0.2)], (0.3, 0.38, 0.3, 0.26), CHALK)


def _other(sketch: Sketch) -> None:
    sketch.disc((0, 0), 0.35, SOOT)


def signs() -> dict[str, tuple[Colour, Callable[[Sketch], None]]]:
    """Each badge's colour, in the palette in force, and its sign."""
    return {
        "run": (CHALK, _run),
        "aim": (CHALK, _aim),
        "rapid_fire": (CHALK, _rapid_fire),
        "berserk": (theme.BAD, _berserk),
        "defend": (theme.GOOD, _defend),
        "loot": (theme.ACCENT, _loot),
        "overwatch": (theme.GOOD, _overwatch),
        "ambush": ((206, 150, 240), _berserk),
        "packed": (CHALK, _loot),
        "wounded": (CHALK, _wounded),
        "immobilised": (theme.BAD, _immobilised),
        "passengers": (CHALK, _passengers),
        "smoke": ((104, 110, 122), _smoke),
    }


def badge(sketch: Sketch, name: str) -> None:
    colour, sign = signs().get(name, (CHALK, _other))
    sketch.disc((0, 0), 1.1, SOOT)
    sketch.disc((0, 0), 0.94, colour)
    sign(sketch)


def chit(sketch: Sketch, colour: str) -> None:
    """Red ones are solid and the rest have a hole, so that they differ without their colour."""
    paints = {"red": (226, 54, 46), "yellow": (250, 214, 60)}
    sketch.box((-1, -1), (1, 1), SOOT)
    sketch.box((-0.76, -0.76), (0.76, 0.76), paints.get(colour, CHALK))
    if colour != "red":
        sketch.disc((0, 0), 0.26, SOOT)


def star(sketch: Sketch) -> None:
    """A leader's mark."""
    for outer, inner, colour in ((1.35, 0.72, SOOT), (0.98, 0.42, theme.ACCENT)):
        points = [(inner if n % 2 else outer, n * math.pi / 5) for n in range(10)]
        sketch.polygon([(r * math.sin(turn), -r * math.cos(turn)) for r, turn in points], colour)


def pips(sketch: Sketch, health: int, full_health: int) -> None:
    """A pip for each point of health, hollow once lost; a bar if there are too many to count."""
    half = min(full_health, _MOST_PIPS) - 1
    sketch.discs([(-half, 0), (half, 0)], 1.22, SOOT)
    sketch.box((-half, -1.22), (half, 1.22), SOOT)
    lost: Colour = (88, 60, 60)
    if full_health > _MOST_PIPS:
        sketch.box((-half, -0.6), (half, 0.6), lost)
        sketch.box((-half, -0.6), (half * (2 * health / full_health - 1), 0.6), CHALK)
        return
    for n in range(full_health):
        sketch.disc((2 * n - half, 0), 0.74, CHALK if n < health else theme.BAD)
        if n >= health:
            sketch.disc((2 * n - half, 0), 0.54, SOOT)
