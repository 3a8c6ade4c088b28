"""The bare table, painted by the scenario's theme."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from game.ui.art.fields import clouds
from game.ui.art.palette import PAPER, RUST, SHADOW, SOOT, tone
from game.ui.art.patterns import cracks, scatter
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Points
from game.ui.theme import Colour, mix


class Ground(NamedTuple):
    sketch: Sketch
    shape: Shape
    dice: np.random.Generator
    jointed: bool

    def pave(self, colour: Colour, size: tuple[float, float], joint: float, bond: bool) -> Points:
        """Lays slabs, no two alike, and gives the corner of each. A bond staggers the rows."""
        _, _, width, depth = self.shape.bounds
        x, y = np.meshgrid(np.arange(-1, width / size[0]), np.arange(depth / size[1]))
        corners = np.stack([(x + bond * (y % 2) / 2).ravel(), y.ravel()], 1) * size
        slab = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * (np.array(size) - joint)
        if not self.jointed:
            self.sketch.fill(self.shape, colour)
            return np.zeros((0, 2))
        self.sketch.fill(self.shape, tone(colour, -0.24 if bond else -0.36))
        self.sketch.polygons(corners[:, None] + slab, tone(colour, 0.09))
        slab = np.maximum(slab, joint / 2)
        batch = self.dice.integers(4, size=len(corners))
        for n, shade in enumerate((-0.05, -0.02, 0.0, 0.025)):
            self.sketch.polygons(corners[batch == n, None] + slab, tone(colour, shade))
        return np.asarray(corners, float)

    def crack(self, colour: Colour, to_the_inch: float) -> None:
        starts = scatter(self.shape, to_the_inch, self.dice)
        self.sketch.bars(*cracks(starts, self.dice), 0.012, tone(colour, -0.3))

    def stones(self, colour: Colour, to_the_inch: float, largest: float) -> None:
        at = scatter(self.shape, to_the_inch, self.dice)
        strew(self.sketch, at, colour, largest, self.dice)

    def spills(self, to_the_inch: float) -> None:
        for x, y in scatter(self.shape, to_the_inch, self.dice):
            for _ in range(3):
                dx, dy = self.dice.normal(0, 0.3, 2)
                self.sketch.glow((x + dx, y + dy), self.dice.uniform(0.3, 0.8), SHADOW, 0.24)

    def drains(self, colour: Colour, to_the_inch: float) -> None:
        for x, y in scatter(self.shape, to_the_inch, self.dice):
            drain = self.sketch.turned((x, y))
            drain.disc((0, 0), 0.4, tone(colour, -0.36))
            drain.disc((0, 0), 0.35, tone(colour, -0.12))
            slots = [(n * 0.11, 0.27 - n * n * 0.03) for n in range(-2, 3)]
            drain.bars(slots, [(a, -b) for a, b in slots], 0.04, tone(colour, -0.5))


def strew(
    sketch: Sketch, at: Points, colour: Colour, largest: float, dice: np.random.Generator
) -> None:
    """Loose stones, each with its shadow."""
    turns = np.arange(6) * np.pi / 3 + dice.uniform(0, 1, (len(at), 6))
    sizes = largest * dice.uniform(0.5, 1, (len(at), 1, 1)) ** 2
    stones = np.stack([np.cos(turns), np.sin(turns)], 2) * sizes
    sun = np.array(sketch.sun) * sizes
    sketch.polygons(at[:, None] + stones + sun * 0.45, tone(colour, -0.36))
    sketch.polygons(at[:, None] + stones, tone(colour, 0.02))
    sketch.polygons(at[:, None] + stones * 0.6 - sun * 0.25, tone(colour, 0.18))


def _concrete(ground: Ground, colour: Colour = (126, 127, 124), slab: float = 3.25) -> None:
    ground.pave(colour, (slab, slab), 0.04, bond=False)
    ground.crack(colour, 0.04)
    ground.drains(colour, 0.007)
    ground.stones(colour, 0.25, 0.05)
    ground.sketch.wash(clouds(6, 4.5, 0.35), SOOT, 0.34)
    ground.spills(0.012)


def _docks(ground: Ground) -> None:
    _concrete(ground, (130, 135, 135))


def _industrial(ground: Ground) -> None:
    _concrete(ground, (130, 126, 119), 4)
    ground.sketch.wash(clouds(7, 6, 0.08), RUST, 0.36)


def _interior(ground: Ground) -> None:
    colour = (108, 116, 126)
    corners = ground.pave(colour, (1.5, 1.5), 0.04, bond=False)
    rivets = corners[:, None] + [(0.14, 0.14), (1.32, 0.14), (0.14, 1.32), (1.32, 1.32)]
    ground.sketch.discs(rivets, 0.028, tone(colour, -0.3))
    ground.sketch.wash(clouds(6, 5, 0.3), SOOT, 0.32)
    ground.spills(0.008)


def _street(ground: Ground) -> None:
    colour = (134, 129, 122)
    ground.pave(colour, (1.2, 0.8), 0.03, bond=True)
    ground.crack(colour, 0.02)
    ground.drains(colour, 0.008)
    ground.sketch.wash(clouds(6, 4.5, 0.35), SOOT, 0.32)
    ground.spills(0.008)


def _wasteland(ground: Ground) -> None:
    sketch, dice, colour = ground.sketch, ground.dice, (160, 135, 100)
    sketch.fill(ground.shape, colour)
    ground.crack(colour, 0.12)
    sketch.wash(clouds(7, 7, 0.3, 1.25), (204, 180, 136), 0.6)
    ground.stones(colour, 1.1, 0.07)
    ground.stones((150, 138, 120), 0.08, 0.16)
    roots = np.repeat(scatter(ground.shape, 0.16, dice), 9, 0)
    for green in ((98, 98, 56), (150, 146, 84)):
        sketch.bars(roots, roots + dice.normal(0, 0.09, roots.shape), 0.016, green)
    sketch.wash(clouds(6, 4.5, 0.32, 1.35), (78, 56, 38), 0.48)


def _dust(ground: Ground) -> None:
    sketch, dice, colour = ground.sketch, ground.dice, (178, 152, 112)
    sketch.fill(ground.shape, colour)
    sketch.wash(clouds(7, 4, 0.35, 1.4), (208, 186, 144), 0.6)
    sketch.wash(clouds(6, 2.6, 0.25, 1.35), (118, 94, 64), 0.42)
    sketch.wash(clouds(5, 3.3, 0.02, 1.3), (122, 124, 72), 0.5)
    ground.crack(colour, 0.03)
    ground.stones(colour, 0.7, 0.09)
    ground.stones((160, 148, 130), 0.05, 0.22)
    roots = np.repeat(scatter(ground.shape, 0.1, dice), 9, 0)
    for green in ((104, 102, 60), (150, 146, 84)):
        sketch.bars(roots, roots + dice.normal(0, 0.12, roots.shape), 0.025, green)


def _farmland(ground: Ground) -> None:
    sketch, dice, colour = ground.sketch, ground.dice, (108, 132, 76)
    sketch.fill(ground.shape, colour)
    sketch.wash(clouds(7, 3.6, 0.35, 1.45), (146, 156, 88), 0.6)
    sketch.wash(clouds(6, 2.6, 0.25, 1.3), (62, 92, 56), 0.5)
    for shade in (-0.2, 0.14):
        roots = np.repeat(scatter(ground.shape, 0.5, dice), 4, 0)
        blades = dice.normal(0, 0.06, roots.shape) - (0, 0.12)
        sketch.bars(roots, roots + blades, 0.028, tone(colour, shade))
    sketch.discs(scatter(ground.shape, 0.12, dice), 0.035, (226, 222, 170))


def _staff_map(ground: Ground) -> None:
    """Paper, with farmland so faint that it is not taken for terrain."""
    sketch, dice = ground.sketch, ground.dice
    sketch.fill(ground.shape, PAPER)
    farms = shapely.multipoints(scatter(ground.shape.buffer(3), 0.13, dice))
    parcels = shapely.get_parts(shapely.voronoi_polygons(farms))
    crop = dice.integers(4, size=len(parcels))
    for n, tint in enumerate(((214, 226, 180), (240, 226, 176))):
        sown = shapely.GeometryCollection(parcels[crop == n].tolist())
        sketch.fill(sown, mix(PAPER, tint, 0.22))
    sketch.trace(shapely.MultiPolygon(parcels.tolist()).boundary, 0.012, tone(PAPER, -0.055))


THEMES: dict[str, Callable[[Ground], None]] = {
    "docks": _docks,
    "dust": _dust,
    "farmland": _farmland,
    "industrial": _industrial,
    "interior": _interior,
    "staff_map": _staff_map,
    "street": _street,
    "wasteland": _wasteland,
}


def paint_ground(theme: str | None, table: Shape, jointed: bool = True) -> Sketch:
    """Under hexes it has no joints, which would read as a second grid."""
    ground = Ground(Sketch(), table, np.random.default_rng(9), jointed)
    THEMES.get(theme or "", _concrete)(ground)
    return ground.sketch
