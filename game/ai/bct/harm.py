"""What one body of stands can expect to do to another, by the rules' own odds."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, cast

from game.rules.bct import fire
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Posture, Stand
from game.rules.common.keeping import kept
from game.rules.common.moves import off_front
from game.rules.common.setup import Setup
from game.table.shapes import Spot

NOWHERE = (-1.0, -1.0, 0.0)
MARKED = "marked"
"""The company, on the firing range, against which fire has support."""


class Sketch(NamedTuple):
    """All that the dice ask of a stand, so that like stands share what is worked out."""

    profile: str
    damage: int = 0
    moved: bool = False
    posture: Posture | None = None
    ambush: bool = False
    smoke: bool = False
    marked: bool = False


Body = tuple[tuple[Sketch, int], ...]
"""Each kind of stand in a company, and how many there are."""


def sketch(game: Engagement, stands: Sequence[Stand], *, moving: bool = False) -> Body:
    sketches = (
        Sketch(each.profile, each.damage, moved=True)
        if moving
        else Sketch(each.profile, each.damage, each.moved, each.posture, fire.in_ambush(game, each))
        for each in stands
    )
    return tuple(Counter(sketches).items())


def worth(game: Engagement, stands: Sequence[Stand]) -> float:
    whole = game.numbers.damage.dispersed
    return sum(game.profile(each).points * (1 - each.damage / whole / 2) for each in stands)


def point_of_damage(game: Engagement, stand: Stand) -> float:
    return game.profile(stand).points / game.numbers.damage.dispersed


@kept(1)
def _firing_range(setup: Setup) -> Engagement:
    trial = cast(Engagement, setup.opening())
    trial.update(turn=1, marked=(MARKED,))
    return trial


def _stand(kind: Sketch, at: tuple[float, float, float], facing: float) -> Stand:
    return Stand(
        **dict.fromkeys(("id", "side", "name"), ""),  # type: ignore[arg-type]
        profile=kind.profile,
        base=1,
        height=1,
        at=at,
        facing=facing,
        damage=kind.damage,
        moved=kind.moved,
        posture=kind.posture,
        smoke=kind.smoke,
        company=MARKED * kind.marked,
        seen="secret" if kind.ambush else "spotted",
    )


def aspect(target: Stand, origin: Spot) -> int:
    """How far a stand faces away from a spot. Rounded up, so that few angles are worked out."""
    return 45 * math.ceil(off_front(target.at, target.facing, origin) / 45)


@kept(65536)
def odds(setup: Setup, firer: Sketch, victim: Sketch, distance: int, off: int) -> tuple[float, ...]:
    """The chance of each amount of damage from one shot."""
    game, target = _firing_range(setup), _stand(victim, NOWHERE, off)
    unit = _stand(firer, (NOWHERE[0], NOWHERE[1] - distance, 0.0), 0)
    if distance > fire.reach(game, unit, target):
        return (1.0,)
    return fire.chances(game, fire.pools(game, unit, target, distance))


@kept(16384)
def _shot(setup: Setup, firer: Sketch, victim: Sketch, distance: int, off: int) -> float:
    numbers = _firing_range(setup).numbers
    whole, chances = numbers.damage.dispersed, odds(setup, firer, victim, distance, off)
    damage = sum(each * min(points, whole - victim.damage) for points, each in enumerate(chances))
    return damage * numbers.profiles[victim.profile].points / whole


def expected(game: Engagement, unit: Stand, target: Stand) -> float:
    """The damage from one shot, as far as the target can take it."""
    left = game.numbers.damage.dispersed - target.damage
    chances = fire.chances(game, fire.pools(game, unit, target))
    return sum(chance * min(points, left) for points, chance in enumerate(chances))


@kept(16384)
def volley(setup: Setup, firers: Body, victims: Body, distance: int, off: int = 0) -> float:
    """`off` is how far the victims face away from the fire, in degrees."""
    profiles = _firing_range(setup).numbers.profiles
    harm = sum(
        count * max(_shot(setup, firer, victim, distance, off) for victim, _ in victims)
        for firer, count in firers
    )
    return min(harm, sum(profiles[victim.profile].points * count for victim, count in victims))
