"""The markers that any battle may have: objectives, devices and doors."""

from collections.abc import Iterator
from typing import Any

from game.rules.common import goals
from game.rules.common.battle import Battle
from game.rules.common.display import Marker


def common_markers(battle: Battle[Any]) -> Iterator[Marker]:
    setup = battle.setup

    def held_by(subject: str) -> int | None:
        side = goals.holder(battle, subject)
        return None if side is None else battle.sides.index(side)

    for objective in setup.scenario.objectives:
        circle = goals.ground(setup, objective)
        yield Marker(objective.id, "objective", objective.id, circle, held_by(objective.id))
    for device in battle.state.devices.values():
        if device.carrier is None:
            body = battle.device_body(device)
            yield Marker(device.id, device.kind, device.name, body, held_by(device.id))
    for door in setup.doors:
        shut = "locked" if setup.terrain[door].locked else "shut"
        state = "open" if door in battle.state.open_doors else shut
        yield Marker(door, "door", battle.name_of(door), setup.pieces[door], state=state)
