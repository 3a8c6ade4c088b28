"""Who is on the table. Every rule asks, so it is worked out once for each state of the units."""

from collections.abc import Mapping
from functools import cached_property
from typing import Generic

from game.rules.common.state import U
from game.table.shapes import Cylinder


class RollCall(Generic[U]):
    def __init__(self, units: Mapping[str, U]) -> None:
        self.units = units
        self._on_table: dict[str | None, list[U]] = {}
        self._grouped: dict[str, dict[object, list[U]]] = {}

    def on_table(self, side: str | None) -> list[U]:
        if side not in self._on_table:
            self._on_table[side] = [
                unit
                for unit in self.units.values()
                if unit.status == "on_table" and (side is None or unit.side == side)
            ]
        return self._on_table[side].copy()

    def whose(self, field: str, value: object) -> list[U]:
        """Those with this company, say, or this carrier, wherever they are."""
        if field not in self._grouped:
            groups: dict[object, list[U]] = {}
            for unit in self.units.values():
                groups.setdefault(getattr(unit, field), []).append(unit)
            self._grouped[field] = groups
        return self._grouped[field].get(value, []).copy()

    @cached_property
    def bodies(self) -> tuple[Cylinder, ...]:
        return tuple([unit.body for unit in self.on_table(None)])
