"""The computer players by name.

`random` plays any game. The others are a game's own tactics: the `TACTICS` of the package here
that is named after its rule set, or whatever has been registered from outside.
"""

import importlib
import importlib.util
from collections.abc import Callable, Mapping

from game.ai.player import Player
from game.ai.random_player import RandomPlayer

PLAYERS = ("random", "veteran")

Tactics = Mapping[str, Callable[[], Player]]
"""One game's players, by name."""

_registered: dict[str, Tactics] = {}


def register(ruleset_id: str, tactics: Tactics) -> None:
    _registered[ruleset_id] = tactics


def make_player(name: str, ruleset_id: str) -> Player:
    """A new player for one side of one game. Raises ValueError if there is no such player."""
    makers: Tactics = {"random": RandomPlayer, **_tactics(ruleset_id)}
    if name not in makers:
        known = ", ".join(makers)
        raise ValueError(f"there is no player called '{name}' for {ruleset_id}; choose {known}")
    return makers[name]()


def _tactics(ruleset_id: str) -> Tactics:
    if ruleset_id in _registered:
        return _registered[ruleset_id]
    package = f"game.ai.{ruleset_id}"
    if not importlib.util.find_spec(package):
        return {}
    return getattr(importlib.import_module(package), "TACTICS", {})
