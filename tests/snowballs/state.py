"""The numbers that data/rules.yaml must hold, and what changes during a fight."""

from collections.abc import Iterator

from game.rules.common.numbers import Count, Extent, Length, Numbers
from game.rules.common.problems import Problem, known
from game.rules.common.scenario import Scenario, Spec
from game.rules.common.state import BattleState, Unit


class Profile(Spec, frozen=True, kw_only=True):
    name: str
    base: Extent
    height: Extent
    speed: Length
    warmth: Count


class Throwing(Spec, frozen=True, kw_only=True):
    range: Length
    dice: Count
    obscured: int
    hits_on: Count


class SnowballNumbers(Numbers, frozen=True, kw_only=True):
    profiles: dict[str, Profile]
    throw: Throwing


class Child(Unit, frozen=True, kw_only=True):
    warmth: int
    acted: bool = False


class FightState(BattleState[Child], frozen=True, kw_only=True):
    pass


def problems(scenario: Scenario, numbers: SnowballNumbers) -> Iterator[Problem]:
    for s, side in enumerate(scenario.sides):
        for n, unit in enumerate(side.units):
            keys = ("sides", s, "units", n, "profile")
            yield from known(keys, "profile", unit.profile, numbers.profiles)
