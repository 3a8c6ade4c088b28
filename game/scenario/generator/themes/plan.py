"""A table being laid out. It keeps lanes open between obstacles, and gives each half its twin."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from game.scenario.generator.themes.shapes import Lot, dot, parts, points
from game.table.hexes.grid import Grid
from game.table.shapes import Spot

_SPECK = 0.1
"""A part with less area than this is what was left over from a cut."""


@dataclass(frozen=True)
class Site:
    name: str
    at: Spot


@dataclass(frozen=True)
class Place:
    name: str
    terrain: list[dict[str, Any]]
    sites: list[Site]
    """Those on the middle line come first, and then the others, each beside its twin."""


@dataclass
class Plan:
    width: float
    depth: float
    fill: float
    """How much stands on the table, against 1 at the normal density."""
    strip: float
    """The depth of a deployment zone."""
    lane: float
    """The gap that the widest base needs."""
    grid: Grid | None
    words: Mapping[str, Sequence[str]]
    luck: Random

    def __post_init__(self) -> None:
        self.table = Lot(0, 0, self.width, self.depth)
        self.centre = self.table.middle
        self.mirrored = False
        """Whether the east is the west's reflection, or else the west turned half round."""
        self.screens: list[BaseGeometry] = []
        """What cannot be seen through from the ground."""
        self._edge = self.table.shape
        self._terrain: list[dict[str, Any]] = []
        self._sites: list[list[Site]] = []
        self._counts: Counter[str] = Counter()
        self._obstacles: defaultdict[float, list[BaseGeometry]] = defaultdict(list)
        self._clear: defaultdict[float, list[BaseGeometry]] = defaultdict(list)
        self._unused: defaultdict[str, list[str]] = defaultdict(list)

    def word(self, subject: str) -> str:
        """None comes up twice until all have been used."""
        if not self._unused[subject]:
            choice = self.words[subject]
            self._unused[subject] = self.luck.sample(choice, len(choice))
        return self._unused[subject].pop()

    def some(self, usual: float) -> int:
        """A count that is `usual` on average, at the normal density."""
        return int(usual * self.fill + self.luck.random())

    def twin(self, at: complex) -> complex:
        return complex(self.width - at.real, at.imag if self.mirrored else self.depth - at.imag)

    def both(self, at: complex, along: complex = 1) -> list[tuple[complex, complex]]:
        """A place with a heading, and its twin."""
        return [(at, along), (self.twin(at), -along.conjugate() if self.mirrored else -along)]

    def both_lots(self, lot: Lot) -> list[Lot]:
        one, other = self.twin(lot.at(0, 0)), self.twin(lot.at(1, 1))
        north, south = sorted((one.imag, other.imag))
        return [lot, Lot(other.real, north, one.real, south)]

    def seat(self, at: complex) -> complex:
        """The middle of its hex, if there are hexes."""
        return complex(*self.grid.centre(self.grid.index((at.real, at.imag)))) if self.grid else at

    def draw(self, kind: str, shape: BaseGeometry, **keys: str | float | None) -> None:
        """Puts down a piece, cut off at the table's edge. It claims no room."""
        cut = shapely.set_precision(shapely.intersection(shape, self._edge), 0.01)
        for part in parts(cut):
            if part.area < _SPECK:
                continue
            self._counts[kind] += 1
            piece: dict[str, Any] = {"id": f"{kind}_{self._counts[kind]}", "kind": kind}
            piece["polygon"] = _ring(part.exterior)
            if part.interiors:
                piece["holes"] = [_ring(hole) for hole in part.interiors]
            given = {k: round(v, 2) if isinstance(v, float) else v for k, v in keys.items() if v}
            self._terrain.append(piece | given)

    def build(
        self,
        kind: str,
        shape: BaseGeometry,
        level: float = 0,
        *,
        screens: bool = False,
        **keys: str | float | None,
    ) -> None:
        """Puts down a piece that later ones must leave a lane round."""
        self.draw(kind, shape, elevation=level, **keys)
        shapely.prepare(shape)
        self._obstacles[level].append(shape)
        if screens:
            self.screens.append(shape)

    def keep_clear(self, shape: BaseGeometry, level: float = 0) -> None:
        shapely.prepare(shape)
        self._clear[level].append(shape)

    def fits(self, shape: BaseGeometry, level: float = 0, gap: float | None = None) -> bool:
        """Whether it is on the table, off what is kept clear, and a lane from any obstacle."""
        gap = self.lane if gap is None else gap
        return self.is_clear(shape, level) and self.is_unbuilt(shape, level, gap)

    def is_clear(self, shape: BaseGeometry, level: float = 0) -> bool:
        return not shapely.intersects(self._clear[level], shape).any()

    def is_unbuilt(self, shape: BaseGeometry, level: float = 0, gap: float = 0) -> bool:
        near = shapely.dwithin(self._obstacles[level], shape, gap)
        return not near.any() and self._edge.covers(shape)

    def taken(self) -> BaseGeometry:
        """All the ground that is built on or kept clear."""
        return shapely.union_all([*self._obstacles[0], *self._clear[0]])

    def site(self, *named: tuple[str, complex], level: float = 0) -> None:
        """Marks a spot on the middle line, or a pair of twins, and keeps room to stand there."""
        seats = [(name, self.seat(at)) for name, at in named]
        self._sites.append(
            [Site(name, (round(at.real, 2), round(at.imag, 2), level)) for name, at in seats]
        )
        for _, at in seats:
            self.keep_clear(dot(at).buffer(self.lane * 0.55, quad_segs=3), level)

    def twin_sites(self, name: str, spots: Sequence[complex], level: float = 0) -> None:
        """Marks a pair, unless it lies where a side deploys."""
        west, east = sorted(spots, key=lambda at: at.real)
        if west.real > self.strip + self.lane / 2:
            self.site((f"the west {name}", west), (f"the east {name}", east), level=level)

    def place(self, name: str) -> Place:
        def rank(group: list[Site]) -> tuple[int, float]:
            return len(group), abs(complex(*group[0].at[:2]) - self.centre)

        sites: list[Site] = []
        for group in sorted(self._sites, key=rank):
            if all(site.name != group[0].name for site in sites):
                sites += group
        return Place(name, self._terrain, sites)


def _ring(outline: BaseGeometry) -> list[list[float]]:
    return [[round(at.real, 2), round(at.imag, 2)] for at in points(outline)[:-1]]
