"""A guest game's painters join ours. Where a name is taken, ours stays."""

from typing import Any

from game.rules.registry import guest_module
from game.ui.art import grounds, markers, stands, terrain, vehicles, weapons

_TABLES: dict[str, dict[str, Any]] = {
    "GROUNDS": grounds.THEMES,
    "TERRAIN": terrain.PAINTERS,
    "MARKERS": markers.PAINTERS,
    "WEAPONS": weapons.OUTLINES,
    "VEHICLES": vehicles.OUTLINES,
    "SYMBOLS": stands.SYMBOLS,
}


def admit(ruleset_id: str) -> None:
    art = guest_module(ruleset_id, "art")
    for table, ours in _TABLES.items():
        for name, painter in getattr(art, table, {}).items():
            ours.setdefault(name, painter)
