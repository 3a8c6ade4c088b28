"""What the dice of a throw mean, by its purpose, for whoever shows them."""

from collections.abc import Iterable

from msgspec import structs

from game.engine.dice import Throw

FIRING = ("attack", "gunnery")
HITTING = (*FIRING, "air defence", "chemical")
SAVING = "defence"
_BEST_ALONE = ("gunnery", "air defence")


def succeeds(throw: Throw, face: int) -> bool:
    """No die of a reaction test fails by itself: it is set against the other."""
    return throw.die[face - 1] > 0 or throw.purpose == "reaction"


def as_hits(throw: Throw) -> Throw:
    """A gunnery die that misses is worth less than nothing, to say by how much. Here it is 0."""
    return structs.replace(throw, die=tuple(max(worth, 0) for worth in throw.die))


def together(purpose: str, worths: Iterable[int]) -> int:
    """What some dice come to: their sum, unless only the best counts."""
    return max(worths, default=0) if purpose in _BEST_ALONE else sum(worths)
