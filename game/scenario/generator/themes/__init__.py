"""Tables that look like places. Each theme is a module here, and an entry in themes.yaml.

The sides face each other west and east. Whatever stands in one half has a twin in the other: of
the same kind and about the same size, but dressed differently.
"""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

import msgspec

from game.rules.registry import rulesets
from game.scenario.generator.themes.plan import Place, Plan, Site
from game.scenario.numbers import stock
from game.table.hexes.grid import Grid

__all__ = ["DENSITIES", "Place", "Site", "Theme", "themes"]


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    summary: str
    ground: str


class _Game(msgspec.Struct, forbid_unknown_fields=True):
    lane: float
    themes: dict[str, _Entry]


class _Book(msgspec.Struct, forbid_unknown_fields=True):
    densities: dict[str, float]
    games: dict[str, _Game]
    words: dict[str, list[str]]


_BOOK = msgspec.yaml.decode(Path(__file__).with_name("themes.yaml").read_bytes(), type=_Book)
DENSITIES = tuple(_BOOK.densities)
_STRIP = 1 / 6
"""A deployment zone's share of the table's width."""


@dataclass(frozen=True)
class Theme:
    id: str
    name: str
    summary: str
    ground: str
    ruleset_id: str

    def lay_out(self, width: float, depth: float, density: str, hexed: bool, luck: Random) -> Place:
        """Lengths are in the game's own unit, and hexes are of its own size."""
        numbers = stock(rulesets()[self.ruleset_id])
        plan = Plan(
            width,
            depth,
            fill=_BOOK.densities[density],
            strip=_STRIP * width,
            lane=_BOOK.games[self.ruleset_id].lane,
            grid=Grid(numbers.hex, width, depth) if hexed else None,
            words=_BOOK.words,
            luck=luck,
        )
        return plan.place(import_module(f"{__name__}.{self.id}").lay_out(plan))


@cache
def themes(ruleset_id: str) -> dict[str, Theme]:
    entries = _BOOK.games[ruleset_id].themes if ruleset_id in _BOOK.games else {}
    return {
        key: Theme(key, each.name, each.summary, each.ground, ruleset_id)
        for key, each in entries.items()
    }
