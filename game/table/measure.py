"""The tape measure. Every distance and every move in every game goes through a Measure."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table import formations
from game.table.shapes import TOUCH, Cylinder, Piece, Point, Ring, Spot
from game.table.table import Table

Floats = NDArray[np.float64]
Naming = Callable[[str], str]
"""From an id to what a player calls the thing."""
Going = tuple[tuple[str, float], ...]
"""What a step costs in each kind of terrain, against 1 in the open."""


@dataclass(frozen=True)
class Mover:
    """A model about to move, and what the rules let it do."""

    body: Cylinder
    climb: float = 0.0
    """The tallest thing it climbs without a ladder. Climbing costs its height."""
    safe_drop: float = 0.0
    """The furthest it drops unhurt. A longer drop is a fall. Neither costs distance."""
    leap: float = 0.0
    """The widest gap it crosses."""
    going: Going = ()
    """Given this, it goes across country: over slopes at no cost, and up nothing else."""


@dataclass(frozen=True)
class Route:
    points: tuple[Spot, ...]
    """From start to end; a climb or a drop is two points, one above the other."""
    length: float
    """What it costs: the way across the table, plus what is climbed."""
    falls: tuple[float, ...] = ()
    """The height of each drop that is not safe."""

    @property
    def end(self) -> Spot:
        return self.points[-1]


class Stop(NamedTuple):
    """A place along a route."""

    passed: int
    """How many of the route's points come before it."""
    at: Spot


class Reach(ABC):
    """Everywhere one model can get to from where it stands, up to a limit.

    `within` lowers the limit for one question, so one Reach serves a Walk and a Run.
    """

    @abstractmethod
    def route(self, to: Spot, within: float | None = None, *, safe: bool = True) -> Route | None:
        """The cheapest route, or None if there is none or the model cannot stand there.

        With `safe`, it falls only where no route within the limit avoids it.
        """

    @abstractmethod
    def toward(self, to: Spot, within: float | None = None) -> Route:
        """As far toward a spot as the limit and the table allow. `route` accepts its end."""

    @abstractmethod
    def contact(self, other: Cylinder | Piece, within: float | None = None) -> Route | None:
        """The cheapest route that ends with the base touching a model, token or piece."""

    @abstractmethod
    def costs(self, spots: Floats) -> Floats:
        """For (n, 3) spots, the cost of getting there with no fall; infinite where it cannot."""

    @abstractmethod
    def area(self, within: float | None = None) -> dict[float, BaseGeometry]:
        """Where the base's centre can end with no fall, by the height of the floor."""


class Measure(ABC):
    """How distance is counted on this table."""

    step = 0.0
    """The least distance between two places to stand."""

    def snap(self, point: Point) -> Point:
        """The place to stand that a point is in."""
        return point

    def facing(self, degrees: float) -> float:
        """The nearest way that a model can face."""
        return degrees

    def fitted(self, base: float) -> float:
        """The base that a model has on this table."""
        return base

    def figure_radius(self, radius: float, count: int) -> float:
        """How large each of a team's figures is shown."""
        return radius

    def settle(
        self,
        lead: Cylinder,
        count: int,
        facing: float,
        walls: BaseGeometry,
        others: tuple[formations.Disc, ...],
        apart: float,
    ) -> tuple[Point, ...]:
        """Where a team's figures are shown."""
        return formations.settle(lead, count, facing, walls, others, apart)

    def footprint(self, body: Cylinder) -> float:
        """How far from its centre a model must be clear of terrain."""
        return body.radius - TOUCH

    def outline(self, rings: Sequence[Ring]) -> Sequence[Ring]:
        """The polygon and the holes that a piece of terrain has on this table."""
        return rings

    def seats(self, table: Table, body: Cylinder) -> Iterator[Spot]:
        """Where something that a scenario puts on a spot might stand, the best place first."""
        yield body.spot

    @abstractmethod
    def distance(self, a: Point, b: Point) -> float:
        """Between two points, seen from above."""

    @abstractmethod
    def distances(self, spots: Floats, others: Floats) -> Floats:
        """`distance` from each of n spots to each of m others, as (n, m)."""

    @abstractmethod
    def disc(self, centre: Point, distance: float) -> BaseGeometry:
        """An area that takes in every point within a distance, and very little else."""

    @abstractmethod
    def stops(self, points: Sequence[Spot], spacing: float) -> list[Stop]:
        """The places after its start at which a route might be cut short, its end among them."""

    @abstractmethod
    def gap(self, body: Cylinder, other: Cylinder | Piece) -> float:
        """The shortest distance between two things, height included; 0 if they meet."""

    @abstractmethod
    def gaps(self, body: Cylinder, spots: Floats, others: Sequence[Cylinder]) -> Floats:
        """`gap` from `body` on each of (n, 3) spots to each of m others, as (n, m)."""

    def touching(self, body: Cylinder, other: Cylinder | Piece) -> bool:
        return self.gap(body, other) <= TOUCH

    def touches(
        self, body: Cylinder, spots: Floats, others: Sequence[Cylinder]
    ) -> NDArray[np.bool_]:
        """`touching`, in the shape of `gaps`."""
        return self.gaps(body, spots, others) <= TOUCH

    @abstractmethod
    def obstruction(
        self, table: Table, body: Cylinder, others: Sequence[Cylinder], name: Naming = str
    ) -> str | None:
        """Why a model cannot stand there, such as "it overlaps shed"; None if it can."""

    @abstractmethod
    def standing_room(self, table: Table, body: Cylinder, spacing: float) -> Floats:
        """(n, 3) spots about `spacing` apart, on every floor, where such a model fits."""

    @abstractmethod
    def slide(self, table: Table, body: Cylinder, others: Sequence[Cylinder], to: Point) -> Spot:
        """Where a base dragged toward `to` stops, sliding along what it meets on its floor."""

    @abstractmethod
    def reach(self, table: Table, mover: Mover, others: Sequence[Cylinder], limit: float) -> Reach:
        """Where a model can move among the others. The limit may be infinite."""

    def journey(self, table: Table, mover: Mover, to: Spot) -> Route | None:
        """The cheapest route with no fall, however far, models aside. Made to be asked often."""
        route = self.reach(table, mover, (), math.inf).route(to)
        return None if route is None or route.falls else route

    @abstractmethod
    def way_to(
        self, table: Table, mover: Mover, goals: Sequence[Spot]
    ) -> Callable[[Floats], Floats]:
        """A quick estimate of the walk from (n, 3) spots to the nearest goal, models aside."""
