"""What the gangs' quarters have in common: roofs and the ways up, traffic and litter."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from shapely import Polygon

from game.scenario.generator.themes import cover
from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import Lot, disc, dot, heading, oblong

STOREY = 3.0
CONTAINER = 2.5
"""Its height, and also its width."""
_DECK, _WALKWAY, _LONGEST_SPAN = 0.3, 2.2, 7.5


class Roof(NamedTuple):
    lot: Lot
    height: float


def building(plan: Plan, lot: Lot, height: float, sign: str) -> Roof:
    colour, label, name = plan.word("walls"), sign.upper(), f"the {sign}"
    plan.build(
        "building", lot.shape, screens=True, height=height, colour=colour, label=label, name=name
    )
    return Roof(lot, height)


def container(plan: Plan, shape: Polygon, level: float = 0, signs: str = "freight") -> None:
    colour, label = plan.word("paints"), plan.word(signs)
    plan.build("container", shape, level, screens=not level, colour=colour, label=label)


def gantry(plan: Plan, shape: Polygon, height: float) -> None:
    plan.draw("gantry", shape, elevation=height - _DECK)
    plan.keep_clear(shape.buffer(0.6, join_style="mitre"), height)


def link(plan: Plan, roofs: Sequence[Roof]) -> None:
    """Throws a gantry between each two roofs of a height that face each other, west and east."""
    for (one, height), (other, other_height) in combinations(sorted(roofs), 2):
        north, south = max(one.north, other.north), min(one.south, other.south)
        facing = south - north >= _WALKWAY and 1 < other.west - one.east < _LONGEST_SPAN
        if height == other_height and facing:
            y = (north + south - _WALKWAY) / 2
            span = Lot(one.east, y, other.west, y + _WALKWAY)
            if plan.is_unbuilt(span.inset(0.1).shape):
                gantry(plan, span.shape, height)


def ladders(plan: Plan, roof: Roof, count: int = 1) -> bool:
    """Stands them against the walls nearest the table's middle that have room at their foot."""
    lot, height = roof
    walls: list[tuple[complex, complex]] = []
    for share in (0.25, 0.75):
        walls += [(lot.at(share, 0), -1j), (lot.at(share, 1), 1j)]
        walls += [(lot.at(0, share), -1), (lot.at(1, share), 1)]
    # Twins are a half turn apart, and must break ties alike.
    south = 1 if plan.mirrored or lot.middle.real < plan.centre.real else -1
    walls.sort(key=lambda wall: (round(abs(wall[0] - plan.centre), 3), south * wall[0].imag))
    central = abs(lot.middle.real - plan.centre.real) < 0.01
    used: list[complex] = []
    for wall in walls:
        if len(used) < count and wall[1] not in used:
            for at, outward in plan.both(*wall) if central else [wall]:
                if _ladder(plan, at, outward, height):
                    used.append(outward)
    return bool(used)


def _ladder(plan: Plan, at: complex, outward: complex, height: float) -> bool:
    foot = oblong(at + outward * 0.9, 1.7, 1.7)
    if not plan.is_unbuilt(foot) or not plan.is_clear(dot(at + outward * 0.2), height):
        return False
    plan.draw("ladder", oblong(at + outward * 0.25, 0.5, 0.8, outward), height=height)
    plan.keep_clear(foot)
    plan.keep_clear(oblong(at - outward, 2, 2), height)
    return True


def furnish(plan: Plan, roof: Roof) -> None:
    """Fans and tanks in the corners, for cover up there."""
    lot, height = roof
    if min(lot.width, lot.depth) < 4.2:
        return
    corners = [lot.inset(1.1).at(x, y) for x in (0, 1) for y in (0, 1)]
    wanted = plan.some(lot.width * lot.depth / 26)
    for at in plan.luck.sample(corners, 4):
        kind, shape, name = plan.luck.choice(
            [
                ("machine", oblong(at, 1.6, 1.1), "the roof fans"),
                ("machine", oblong(at, 1.2, 1.2), "the roof vents"),
                ("tank", disc(at, 0.85, 8), "the water tank"),
            ]
        )
        if wanted and plan.fits(shape, height):
            plan.build(kind, shape, height, height=1.4 if kind == "tank" else 1, name=name)
            wanted -= 1


def car(plan: Plan, shape: Polygon) -> None:
    plan.build("car", shape, colour=plan.word("paints"))


def traffic(plan: Plan, road: Lot, pairs: int) -> None:
    cover.strew(
        plan,
        cover.oblongs(3.3, 1.6),
        partial(car, plan),
        pairs,
        within=road.inset(0.9),
        bearings=(0, 180) if road.width > road.depth else (90, 270),
    )


def hold_up(plan: Plan, street: Lot, side: complex, signs: str) -> None:
    """Trailers on alternate sides, so that nobody sees down a street. The outer two take `side`."""
    length = min(0.115 * plan.width, 5.2)
    skew = heading(plan.luck.choice((-1, 1)) * plan.luck.uniform(4, 9))
    aside = side * (street.depth - CONTAINER - length * abs(skew.imag)) / 2
    outer = plan.both(complex(plan.width / 4, street.middle.imag) + aside, skew)
    for at, along in (*outer, (street.middle - aside, skew)):
        container(plan, oblong(at, length, CONTAINER, along), signs=signs)
        plan.keep_clear(oblong(complex(at.real, street.middle.imag), length + 2, street.depth))


def back_lane(plan: Plan) -> float:
    """The open ground left along each end, where a gang can gather behind the first buildings."""
    return max(plan.strip / 2, plan.lane + 0.6)


def screen(plan: Plan, signs: str) -> None:
    """Containers or vans across the long views, and shorter ones where those do not fit."""
    for size in ((5.2, 2.3), (3.6, 2), (2.4, 2)):
        cover.screen(plan, cover.oblongs(*size), partial(container, plan, signs=signs), 2)


def litter(plan: Plan, *kinds: str) -> None:
    sizes = {"crate": (1.3, 1.3), "barrels": (1.9, 1), "barrier": (2.6, 0.5), "pipe": (4, 0.7)}
    for kind in kinds:
        pairs = plan.some(plan.width * plan.depth / 480)
        cover.strew(plan, cover.oblongs(*sizes[kind]), partial(plan.build, kind), pairs)
