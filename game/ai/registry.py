"""The computer players by name.

`random` plays any game. The others are a game's own tactics: the `TACTICS` of the package here
that is named after its rule set, or of a guest's `tactics` module. A name
such as `module:Class` is the user's own. It runs his code, so it is never taken from a file.
"""

from collections.abc import Callable, Mapping

from game.ai.player import Player
from game.ai.random_player import RandomPlayer
from game.rules.registry import guest_module, module_if_any, users_module

PLAYERS = ("random", "recruit", "veteran", "elite")

Tactics = Mapping[str, Callable[[], Player]]
"""One game's players, by name."""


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


def level_for(name: str, ruleset_id: str) -> str:
    """A level as one game can offer it: its strongest player, if it has none of that name."""
    offered = players_of(ruleset_id)
    return offered[-1] if name in PLAYERS and name not in offered else name


def _makers(ruleset_id: str) -> Tactics:
    return {"random": RandomPlayer, **_tactics(ruleset_id)}


def _users_own(name: str) -> Player:
    module, _, kind = name.partition(":")
    try:
        player: Player = getattr(users_module(module), kind)()
    except Exception as fault:
        raise ValueError(f"cannot make '{name}': {type(fault).__name__}: {fault}") from fault
    if not callable(getattr(player, "choose", None)):
        raise ValueError(f"'{name}' is not a player: it has no method choose(view, luck)")
    return player


def _tactics(ruleset_id: str) -> Tactics:
    module = guest_module(ruleset_id, "tactics") or module_if_any(f"game.ai.{ruleset_id}")
    return getattr(module, "TACTICS", {})
