"""Events: what happened, for the log to print and the window to animate."""

from msgspec import Struct

from game.engine.dice import Throw

REASON = "reason"
"""The kind of event that says why a computer player gave an order."""


class Event(Struct, frozen=True, omit_defaults=True):
    kind: str
    """The rulebook's word for it: "walk", "shoot", "door"."""
    text: str
    detail: str = ""
    """What came of it, in a few words."""
    side: str | None = None
    unit: str | None = None
    target: str | None = None
    amount: int = 0
    """Damage or casualties dealt, chits gained, points scored, or the turn begun."""
    path: tuple[tuple[float, float, float], ...] = ()
    """Where it happened: a route, or a line of fire."""
    radius: float = 0.0
    """Of a blast, around the end of the path."""
    throws: tuple[Throw, ...] = ()
    secret: bool = False
    """Only `side` learns of it."""
    witness: str | None = None
    """Only this side learns of it: what it makes out of something that the other keeps secret."""
    moves: tuple[tuple[str, tuple[tuple[float, float, float], ...]], ...] = ()
    """Of many units moving together: each one's id and path."""
    reveals: bool = False
    """It shows a player something that was hidden, so it cannot be undone."""

    def is_for(self, side: str) -> bool:
        return self.witness in (None, side) and (not self.secret or self.side == side)
