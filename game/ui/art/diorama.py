"""A scenario's ground and terrain, painted once and ready to be rendered at any zoom."""

import math
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import shapely

from game.rules.common import goals
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.table.shapes import Piece, Point
from game.ui.art import guests, staff_map, terrain
from game.ui.art.grounds import paint_ground
from game.ui.art.model import LEVEL, Model, Site, in_inches
from game.ui.art.overprints import HexGrid, Overprint
from game.ui.art.palette import SHADOW
from game.ui.art.shadows import shadow_on
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Painting, Stroke
from game.ui.art.underlay import Underlay

_UNITS_TO_THE_INCH = {"in": 1.0, "cm": 2.54}
_LARGEST_TABLE = 96
"""In inches. A larger table is painted as if it were this size, which bounds the detail."""
_SHADE = 0.62


class HeightTag(NamedTuple):
    words: str
    at: Point
    """In the table's unit."""
    room: float
    """How broad its piece is there, in the table's unit."""


def inch_of(setup: Setup) -> float:
    """How many of the table's units the art takes for an inch."""
    table = setup.scenario.table
    longest = max(table.width, table.depth)
    return max(_UNITS_TO_THE_INCH[setup.numbers.unit], longest / _LARGEST_TABLE)


def is_staff_map(setup: Setup) -> bool:
    return (setup.scenario.theme or setup.ruleset.theme) == "staff_map"


class Diorama:
    def __init__(self, setup: Setup) -> None:
        self._setup, self.inch = setup, inch_of(setup)
        table = setup.scenario.table
        self.bounds = (0.0, 0.0, table.width / self.inch, table.depth / self.inch)
        # A door is a marker: all that stays on the table is its sill.
        fixed = (replace(p, height=0) if p.id in setup.doors else p for p in setup.pieces.values())
        pieces = sorted((in_inches(p, self.inch) for p in fixed), key=lambda p: (p.top, p.ladder))
        guests.admit(setup.ruleset.id)
        theme = setup.scenario.theme or setup.ruleset.theme
        self.is_map = is_staff_map(setup)
        site = Site(shapely.box(*self.bounds), pieces, self._taken(), theme)
        self._ground = paint_ground(theme, site.table, jointed=not setup.grid).strokes
        if underlay := Underlay.of(setup, self.inch, self.bounds):
            self._ground = [*self._ground, underlay]
        self._shadows = Sketch()
        self.overprints: list[Overprint] = []
        if setup.grid and not self.is_map:
            self.overprints.append(HexGrid(setup.grid, self.inch, on_paper=False))
        if self.is_map:
            pieces = sorted(pieces, key=staff_map.printing_order)
            staff_map.shade_relief(self._shadows, site)
            self.overprints += staff_map.overprints(setup, self.inch)
        elif shadow := shadow_on(self.bounds, 0, pieces):
            self._shadows.wash(shadow, SHADOW, _SHADE)
        self._models = {piece.id: self._painted(piece, site) for piece in pieces}

    def painting(self, without: Collection[str] = ()) -> Painting:
        """The whole table, less some pieces."""
        flat: list[Stroke] = []
        raised: list[Stroke] = []
        for name, model in self._models.items():
            if name not in without:
                (flat if self._lies_in_shade(model.piece) else raised).extend(model.sketch.strokes)
        return Painting([*self._ground, *flat, *self._shadows.strokes, *raised])

    def _lies_in_shade(self, piece: Piece) -> bool:
        return piece.kind in staff_map.RELIEF if self.is_map else piece.top <= LEVEL

    def painting_of(self, piece: str) -> Painting:
        return Painting(self._models[piece].sketch.strokes)

    @cached_property
    def height_tags(self) -> list[HeightTag]:
        """A tag for each piece that stands up from the table, clear of what is on top of it."""
        tags = []
        for name, model in self._models.items():
            piece = model.piece
            stands_up = piece.solid or (piece.opaque and not piece.hollow)
            if self.is_map and piece.kind in staff_map.RELIEF:
                continue  # The map prints its height.
            if piece.top > 0.2 and stands_up and (spot := self._tag_spot(model)):
                x, y = self._off_rings(model.sketch.on_table(spot), piece)
                breadth = min(model.width, 4 * piece.shape.area / piece.shape.length)
                words = self._setup.length(self._setup.pieces[name].top)
                at = (x * self.inch, y * self.inch)
                tags.append(HeightTag(words, at, breadth * self.inch))
        return tags

    def _off_rings(self, at: Point, piece: Piece) -> Point:
        """A tag that an objective's ring would cross goes inside it, below the token."""
        for objective in self._setup.scenario.objectives:
            ring = goals.ground(self._setup, objective)
            x, y, radius = (length / self.inch for length in (ring.x, ring.y, ring.radius))
            inside = (x, y + 0.22 + radius / 2)
            crossed = abs(math.dist(at, (x, y)) - radius) < 0.7
            if crossed and piece.shape.contains(shapely.Point(inside)):
                return inside
        return at

    @staticmethod
    def _tag_spot(model: Model) -> Point | None:
        # Tags are upright, whichever way the piece lies.
        upright = -model.sketch.angle
        spots = (model.claim(1.4 * share, 0.75 * share, angle=upright) for share in (1, 0.7, 0.2))
        spot = next(filter(None, spots), None)
        if spot is None and model.shape.contains(shapely.Point(0, 0)) and model.width < 2:
            covered = model.beside(lambda other: other.top > model.piece.top)
            return None if covered.intersects(shapely.Point(0, 0)) else (0, 0)
        return spot

    def _painted(self, piece: Piece, site: Site) -> Model:
        spec = self._setup.terrain[piece.id]
        model = Model(piece, site, spec.colour, spec.label)
        if self.is_map:
            staff_map.paint(model)
            return model
        terrain.paint(model)
        is_shaded = piece.top > LEVEL and piece.solid and piece.opaque
        if is_shaded and (shadow := shadow_on(piece.shape.bounds, piece.top, site.pieces)):
            model.sketch.wash(shadow, SHADOW, _SHADE * 0.85, model.shape)
        return model

    def _taken(self) -> list[tuple[shapely.Polygon, float]]:
        scenario = self._setup.scenario
        units = (unit.at for side in scenario.sides for unit in side.units)
        things = [(at, 0.75) for at in (*units, *(d.at for d in scenario.devices)) if at]
        things += [(objective.at, 0.8) for objective in scenario.objectives]
        taken = []
        for at, radius in things:
            x, y, z = (length / self.inch for length in self._setup.spot(at))
            taken.append((shapely.Point(x, y).buffer(radius, quad_segs=2), z))
        return taken


@kept(1)
def diorama_of(setup: Setup) -> Diorama:
    """Kept, since a scenario's thumbnail is usually followed by its game."""
    return Diorama(setup)
