"""Forces: units, fire support and reinforcement tables, bought from a faction's list."""

from typing import Annotated, Any

from msgspec import Meta

from game.rules.code_red.catalogues import Bonus, Pool, Training
from game.rules.code_red.numbers import CodeRedNumbers
from game.rules.code_red.state import Element, Soldier
from game.rules.common.numbers import Count
from game.rules.common.scenario import Scenario, SideSpec, Spec, Turn, UnitSpec
from game.table.shapes import Point

_Attached = Annotated[tuple[str, ...], Meta(max_length=8)]
"""A file's limit, which keeps the odds of a volley quick. A bought force's is in its lists."""


class ElementSpec(UnitSpec, frozen=True, kw_only=True):
    squad: str | None = None
    attached: _Attached = ()
    training: Training | None = None
    """By default, the profile's; so are the next two."""
    morale: Bonus | None = None
    command: Pool | None = None


class MarkerSpec(Spec, frozen=True, kw_only=True):
    real: Annotated[int, Meta(ge=1, le=6)]
    at: tuple[Point, ...] = ()
    """Where the markers lie until their owner moves them, dummies included."""


class ForceSpec(SideSpec, frozen=True, kw_only=True):
    units: Annotated[tuple[ElementSpec, ...], Meta(min_length=1)]
    faction: str | None = None
    """A side that names one buys only from its list. Without one, anything goes."""
    points: Annotated[int, Meta(ge=0)] | None = None
    supports: tuple[str, ...] = ()
    tables: dict[str, Count] = {}
    """Each table's tier, from 1."""
    ambushes: bool = False
    ieds: MarkerSpec | None = None
    planned: MarkerSpec | None = None
    """Strikes of the first of its supports."""


class CodeRedScenario(Scenario, frozen=True, kw_only=True):
    sides: Annotated[tuple[ForceSpec, ...], Meta(min_length=2, max_length=2)]
    earliest_end: Turn | None = None
    weapons: dict[str, Any] = {}
    figures: dict[str, Any] = {}


def muster(spec: ElementSpec, side: str, numbers: CodeRedNumbers, joined: int = 0) -> Element:
    """Attached figures stand second, so that they are among the last to fall."""
    profile = numbers.profiles[spec.profile]
    roles = (profile.figures[0], *spec.attached, *profile.figures[1:])
    return Element.mustered(
        spec,
        side,
        profile,
        soldiers=tuple(map(Soldier, roles)),
        training=spec.training or profile.training,
        morale=profile.morale if spec.morale is None else spec.morale,
        command=profile.command if spec.command is None else spec.command,
        squad=spec.squad,
        set_up=not (joined or spec.aboard or spec.arrives),
        joined=joined,
    )


def cost(force: ForceSpec, numbers: CodeRedNumbers) -> int:
    prices, tables = numbers.prices, numbers.tables
    return (
        sum(numbers.profiles[unit.profile].points for unit in force.units)
        + sum(numbers.figures[role].points for unit in force.units for role in unit.attached)
        + sum(numbers.supports[support].points for support in force.supports)
        + sum(sum(tables[name].points[tier - 1 : tier]) for name, tier in force.tables.items())
        + prices.ambushes * force.ambushes
        + prices.ied * (force.ieds.real if force.ieds else 0)
        + prices.planned * (force.planned.real if force.planned else 0)
    )
