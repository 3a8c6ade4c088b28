"""The computer players by name.

`random` plays any game. The others are a game's own tactics: the `TACTICS` of the package here
that is named after its rule set, or whatever has been registered from outside. A name
such as `module:Class` is the user's own. It runs his code, so it is never taken from a file.
"""

import importlib
import importlib.util
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from game.ai.player import Player
from game.ai.random_player import RandomPlayer

PLAYERS = ("random", "recruit", "veteran", "elite")

Tactics = Mapping[str, Callable[[], Player]]
"""One game's players, by name."""

_registered: dict[str, Tactics] = {}


def register(ruleset_id: str, tactics: Tactics) -> None:
    _registered[ruleset_id] = tactics


def make_player(name: str, ruleset_id: str) -> Player:
    """A new player for one side of one game. Raises ValueError if there is no such player."""
    if ":" in name:
        return _users_own(name)
    makers = _makers(ruleset_id)
    if name not in makers:
        known = ", ".join([*makers, "or module:Class"])
        raise ValueError(f"there is no player called '{name}' for {ruleset_id}; choose {known}")
    return makers[name]()


def players_of(ruleset_id: str) -> list[str]:
    """The names of those who can play a game, weakest first."""
    return list(_makers(ruleset_id))


def _makers(ruleset_id: str) -> Tactics:
    return {"random": RandomPlayer, **_tactics(ruleset_id)}


def _users_own(name: str) -> Player:
    module, _, kind = name.partition(":")
    # An installed command does not look in the current folder by itself.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        player: Player = getattr(importlib.import_module(module), kind)()
    except Exception as fault:
        raise ValueError(f"cannot make '{name}': {type(fault).__name__}: {fault}") from fault
    if not callable(getattr(player, "choose", None)):
        raise ValueError(f"'{name}' is not a player: it has no method choose(view, luck)")
    return player


def _tactics(ruleset_id: str) -> Tactics:
    if ruleset_id in _registered:
        return _registered[ruleset_id]
    package = f"game.ai.{ruleset_id}"
    if not importlib.util.find_spec(package):
        return {}
    return getattr(importlib.import_module(package), "TACTICS", {})
