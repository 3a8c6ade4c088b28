"""What changes during a game of Gang War."""

from typing import Literal

from msgspec import Struct

from game.rules.common.state import BattleState, Unit
from game.table.shapes import Spot

UNARMED = "unarmed"

Utility = Literal["walk", "run", "aim", "rapid_fire", "berserk", "defend"]


class Fighter(Unit, frozen=True, kw_only=True):
    health: int
    weapons: tuple[str, ...]
    armour: str
    gear: tuple[str, ...]
    utility: Utility | None = None
    """The Utility action taken this turn. Its effects last until the turn ends."""
    combat_used: bool = False
    activated: bool = False


class Cloud(Struct, frozen=True):
    id: str
    at: Spot
    last_turn: int


class GangWarState(BattleState[Fighter], frozen=True, kw_only=True):
    smoke: tuple[Cloud, ...] = ()
