"""Events: what happened, for the log to print and the window to animate."""

from msgspec import Struct

from game.engine.dice import Throw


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
    reveals: bool = False
    """It shows a player something that was hidden, so it cannot be undone."""
