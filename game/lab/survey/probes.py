"""Probes: stand-in units, so that the rules answer for them just as they would for a shot."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import structs

from game.lab.survey.ground import typical
from game.rules.common.battle import Battle
from game.rules.common.state import Unit
from game.table.shapes import TOUCH, Point

NAMES = ("A", "B")


class Probe(NamedTuple):
    at: Point
    height: float | None = None
    """By default, that of the unit that it stands for."""
    level: int = 0
    """How many floors down from the top, going round."""


def stand(
    battle: Battle[Any], probes: Sequence[Probe], forces: bool = True
) -> tuple[Battle[Any], list[Unit]]:
    """A copy of the battle with the probes in it. One that is dropped on a unit is that unit."""
    probed, units = battle.fork(), list[Unit]()
    there = battle.on_table() if forces else []
    if not forces:
        probed.update(units={})
    for probe, name, side in zip(probes, NAMES, battle.sides, strict=False):
        near = (u for u in there if battle.measure.distance(u.at[:2], probe.at) < u.base / 2)
        if unit := next(near, None):
            there.remove(unit)
        else:
            x, y = battle.measure.snap(probe.at)
            floors = battle.solid_table.floors_at(x, y) or [0.0]
            at = (x, y, floors[(-1 - probe.level) % len(floors)])
            unit = structs.replace(
                typical(battle), id=f" probe {name}", name=name, side=side, at=at, status="on_table"
            )
        height = max(probe.height or unit.height, TOUCH)
        units.append(probed.add(structs.replace(unit, height=height)))
    return probed, units
