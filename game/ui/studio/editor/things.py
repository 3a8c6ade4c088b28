"""What can be selected in a draft, and where each thing lies."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.common.display import Figure, Marker
from game.rules.common.problems import Keys
from game.rules.common.scenario import Scenario, SideSpec
from game.rules.common.setup import Setup
from game.table.shapes import TOUCH, Point, Ring
from game.ui.studio.editor import outlines

ABOVE_ALL = 1e6


@dataclass(frozen=True)
class Thing:
    id: str
    sort: Literal["piece", "zone", "unit", "objective", "device", "mark", "post"]
    """Marks and posts come from a game's own keys: a hidden mine's place, a battalion's HQ."""
    keys: Keys
    rings: tuple[Ring, ...] = ()
    """Of a piece or a zone: its outline, then its holes."""
    at: Point | None = None
    z: float = 0.0
    radius: float = 0.0
    facing: float | None = None
    side: int = 0

    @cached_property
    def shape(self) -> BaseGeometry:
        """Empty for a unit that starts off the table."""
        if self.rings:
            return outlines.area_of(self.rings)
        return shapely.Point(self.at).buffer(self.radius) if self.at else shapely.Polygon()

    @property
    def has_id(self) -> bool:
        """Whether the file knows it by its id."""
        return self.sort not in ("zone", "mark")

    @property
    def corners(self) -> list[Point]:
        return [self.at] if self.at else [corner for ring in self.rings for corner in ring]


def zone_of(side: str) -> str:
    return f"{side}'s deployment zone"


class Layout:
    """One state of a draft. It lists even what is too faulty to be in the set-up."""

    def __init__(self, scenario: Scenario, setup: Setup) -> None:
        self.scenario, self.setup = scenario, setup
        battle = setup.opening()
        self.figures: dict[str, Figure] = {u.id: battle.figure(u) for u in battle.on_table()}
        self.names: dict[str, str] = {unit.id: unit.name for unit in battle.state.units.values()}
        self._carriers = {unit.id for unit in battle.on_table() if battle.seats(unit)}
        self.markers: list[Marker] = list(battle.markers())
        self.things = {thing.id: thing for thing in self._things()}

    def _things(self) -> Iterator[Thing]:
        scenario, numbers = self.scenario, self.setup.numbers
        for n, spec in enumerate(scenario.terrain):
            top = self.setup.pieces[spec.id].top if spec.id in self.setup.pieces else 0
            yield Thing(spec.id, "piece", ("terrain", n), (spec.polygon, *spec.holes), z=top)
        for n, goal in enumerate(scenario.objectives):
            (x, y, z), radius = self.setup.spot(goal.at), goal.radius or numbers.objective_radius
            yield Thing(goal.id, "objective", ("objectives", n), (), (x, y), z, radius)
        for n, device in enumerate(scenario.devices):
            (x, y, z), kind = self.setup.spot(device.at), numbers.devices.get(device.kind)
            radius = kind.radius if kind else self._token
            yield Thing(device.id, "device", ("devices", n), (), (x, y), z, radius)
        for s, side in enumerate(scenario.sides):
            yield from self._of_side(s, side)

    @property
    def _token(self) -> float:
        return self.scenario.table.width / 80

    def _of_side(self, s: int, side: SideSpec) -> Iterator[Thing]:
        if side.deploy:
            yield Thing(zone_of(side.id), "zone", ("sides", s, "deploy"), (side.deploy,), side=s)
        for key in side.__struct_fields__:
            for n, at in enumerate(getattr(getattr(side, key), "at", None) or ()):
                name, keys = f"{side.id}'s {key} {n + 1}", ("sides", s, key, "at", n)
                yield Thing(name, "mark", keys, at=(at[0], at[1]), radius=self._token, side=s)
            listed = getattr(side, key)
            for n, post in enumerate(
                listed if isinstance(listed, tuple) and key != "units" else ()
            ):
                if hasattr(post, "id") and (at := getattr(post, "at", None)):
                    shown = self.figures.get(post.id)
                    size, facing = (
                        (shown.body.radius, shown.facing) if shown else (self._token, None)
                    )
                    yield Thing(post.id, "post", ("sides", s, key, n), (), at, 0, size, facing, s)
        for n, unit in enumerate(side.units):
            where = ("sides", s, "units", n)
            if figure := self.figures.get(unit.id):
                _, x, y, z, radius, _ = figure.body
                yield Thing(unit.id, "unit", where, (), (x, y), z, radius, figure.facing, s)
            elif unit.at:
                x, y, z = self.setup.spot(unit.at)
                yield Thing(unit.id, "unit", where, (), (x, y), z, self._token, unit.facing, s)
            else:
                yield Thing(unit.id, "unit", where, side=s)

    def under(self, point: Point, reach: float) -> list[Thing]:
        """From the top down. A zone is taken by its edge, and an objective's ring comes last."""
        spot, things = shapely.Point(point), list(self.things.values())
        shapes = [each.shape.boundary if each.sort == "zone" else each.shape for each in things]
        near: list[bool] = shapely.dwithin(shapes, spot, reach).tolist() if things else []

        def height(thing: Thing) -> float:
            if thing.sort == "objective":
                on_token = math.dist(thing.corners[0], point) < max(thing.radius / 2, reach)
                return ABOVE_ALL / 2 if on_token else -1
            if thing.sort == "zone":
                return TOUCH
            return thing.z if thing.sort == "piece" else ABOVE_ALL + thing.z

        found = [thing for thing, hit in zip(things, near, strict=True) if hit]
        return sorted(found, key=height)[::-1]

    def name(self, unit: str) -> str:
        """As the game will show it."""
        return self.names.get(unit, unit)

    def carrier(self, unit: Thing, point: Point) -> Thing | None:
        """The vehicle at a point, if a unit that is put down there would board it."""
        if unit.id in self._carriers:
            return None
        friends = (t for t in self.under(point, 0) if t.side == unit.side)
        return next((t for t in friends if t.id in self._carriers), None)

    def within(self, ring: Ring) -> list[Thing]:
        box = shapely.Polygon(ring)
        return [
            thing
            for thing in self.things.values()
            if thing.corners and box.covers(shapely.MultiPoint(thing.corners))
        ]

    def floors(self, point: Point) -> list[float]:
        return self.setup.table((), ()).floors_at(*point) or [0.0]

    def position(self, point: Point, z: float | None = None) -> list[float]:
        """An `at`: on the floor `z` high if there is one, and otherwise on the top one."""
        x, y = map(outlines.figure, point)
        floors = self.floors((x, y))
        floor = next((f for f in floors if z is not None and abs(f - z) <= TOUCH), floors[-1])
        on_the_ground = abs(self.setup.spot((x, y))[2] - floor) <= TOUCH
        return [x, y] if on_the_ground else [x, y, outlines.figure(floor)]

    def support(self, area: BaseGeometry, kind: str, besides: str = "") -> float:
        """The height of the roof that a piece would lie on. Doors and ladders start below."""
        kinds = self.setup.numbers.terrain
        if kind not in kinds or kinds[kind].door or kinds[kind].ladder or area.is_empty:
            return 0.0
        near = self.setup.table((), ()).near(area.centroid.x, area.centroid.y)
        roofs = (p for p in near if p.solid and p.standable and p.id != besides)
        return max((p.top for p in roofs if p.shape.contains_properly(area)), default=0.0)
