"""Dice. A rule declares them; the controller throws them, and the odds enumerate them."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from math import factorial
from typing import NamedTuple

from msgspec import Struct

Die = tuple[int, ...]
"""What each face is worth, from face 1 up. Rules read the worth; the faces are for show."""


def numbered(sides: int) -> Die:
    """A die whose faces are worth their numbers."""
    return tuple(range(1, sides + 1))


def at_or_under(score: int, sides: int) -> Die:
    """A die worth one success on `score` or less."""
    return tuple(int(face <= score) for face in numbered(sides))


class Throw(Struct, frozen=True, omit_defaults=True):
    """Dice as they landed."""

    side: str
    purpose: str
    faces: tuple[int, ...]
    die: Die
    skull: int | None = None

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(self.die[face - 1] for face in self.faces)

    @property
    def total(self) -> int:
        return sum(self.values)

    @property
    def expected(self) -> float:
        return len(self.faces) * sum(self.die) / len(self.die)


class Dice(NamedTuple):
    """A handful of like dice that a side is about to throw."""

    side: str
    purpose: str
    number: int
    die: Die
    skull: int | None = None
    """The face that bears a skull, if the others show their worth and not their number."""

    def showing(self, faces: Sequence[int]) -> Throw:
        if len(faces) != self.number or not all(1 <= face <= len(self.die) for face in faces):
            raise ValueError(f"{self.number}d{len(self.die)} cannot show {list(faces)}")
        return Throw(self.side, self.purpose, tuple(faces), self.die, self.skull)

    def every_throw(self) -> Iterator[tuple[Throw, float]]:
        """One throw for each mix of values that the dice can show, with its chance."""
        ways = Counter(self.die)
        for values in combinations_with_replacement(ways, self.number):
            count = factorial(self.number)
            for value, times in Counter(values).items():
                count = count // factorial(times) * ways[value] ** times
            faces = [self.die.index(value) + 1 for value in values]
            yield self.showing(faces), count / len(self.die) ** self.number


class Cup(Struct, frozen=True):
    """The source of luck. It is two numbers, so it saves, and it is alike on every machine."""

    seed: int
    thrown: int = 0

    def shake(self, dice: Dice) -> tuple[int, ...]:
        """The faces that come next."""
        return tuple(
            scramble(self.seed, "die", self.thrown + n) % len(dice.die) + 1
            for n in range(dice.number)
        )

    def after(self, dice: Dice) -> "Cup":
        return Cup(self.seed, self.thrown + dice.number)


def scramble(*parts: object) -> int:
    """A 64-bit number that depends on the parts alone, and gives none of them away."""
    text = ":".join(map(str, parts))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest())
