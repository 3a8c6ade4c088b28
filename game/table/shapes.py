"""The two kinds of thing on a table: terrain prisms and models' cylinders.

x runs east and y south from the north-west corner; z is height above the table top.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import shapely
from shapely import Polygon
from shapely.errors import GEOSException

Point = tuple[float, float]
Spot = tuple[float, float, float]
Ring = tuple[Point, ...]

TOUCH = 0.001
"""Things this close are touching: neither apart nor overlapping."""


class Cylinder(NamedTuple):
    """A model's magic cylinder: its base, as tall as its Height, standing at `z`."""

    id: str
    x: float
    y: float
    z: float
    radius: float
    height: float

    @property
    def spot(self) -> Spot:
        return (self.x, self.y, self.z)

    @property
    def top(self) -> float:
        return self.z + self.height

    @property
    def eye(self) -> Spot:
        """The Phantom Point: the centre of the top."""
        return (self.x, self.y, self.z + self.height)

    def at(self, spot: Spot) -> "Cylinder":
        return Cylinder(self.id, *spot, self.radius, self.height)


@dataclass(frozen=True)
class Piece:
    """A piece of terrain: a prism from `elevation` up to `top`.

    The geometry reads the flags alone; `kind` is for the rules and the art.
    """

    id: str
    polygon: Ring
    height: float
    elevation: float = 0.0
    holes: tuple[Ring, ...] = ()
    kind: str = "block"
    solid: bool = True
    """Nothing moves through it."""
    opaque: bool = True
    """Nothing sees through it."""
    standable: bool = True
    """If it is solid, its top bears a model."""
    ladder: bool = False
    """A base that touches its footprint climbs between any floors from `elevation` to `top`."""
    sloped: bool = False
    """It is ground that is driven over, so a base may lie across its edge."""
    hollow: bool = False
    """It has windows: it hides nothing from a model inside it, nor that model from anyone."""

    @cached_property
    def top(self) -> float:
        # Rounded, so that 2.7 + 0.3 is level with 3.
        return round(self.elevation + self.height, 6)

    @cached_property
    def shape(self) -> Polygon:
        return Polygon(self.polygon, self.holes)


def cropped(shapes: Any, west: float, north: float, east: float, south: float) -> Any:
    """What lies in a box, of one shape or of each in an array."""
    try:
        return shapely.clip_by_rect(shapes, west, north, east, south)
    except GEOSException:
        # The quick way fails where the box cuts a spike of no width.
        parts = shapely.make_valid(shapes, method="structure")
        return shapely.intersection(parts, shapely.box(west, north, east, south))
