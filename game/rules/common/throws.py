"""What the dice of a throw mean, by its purpose, for whoever shows them."""

from collections.abc import Iterable

from game.engine.dice import Throw

HITTING = ("attack", "gunnery", "air defence", "chemical")
SAVING = "defence"
_BEST_ALONE = ("gunnery", "air defence")


def succeeds(throw: Throw, face: int) -> bool:
    """No die of a reaction test fails by itself: it is set against the other."""
    return throw.die[face - 1] > 0 or throw.purpose == "reaction"


def together(purpose: str, worths: Iterable[int]) -> int:
    """What some dice come to: their sum, unless only the best counts."""
    return max(worths, default=0) if purpose in _BEST_ALONE else sum(worths)
