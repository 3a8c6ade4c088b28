"""Harm: how much of a fighter an attack can be expected to take away, by the rules' own odds."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, cast

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from game.ai.gang_war.weights import Weights
from game.ai.sightlines import CLEAR, OBSCURED, Verdicts
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.rules.gang_war import melee, shooting
from game.rules.gang_war.attacks import Attack, damage_odds, defence_dice
from game.rules.gang_war.gangs import FighterSpec, muster
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter, Utility
from game.table.measure import Floats
from game.table.shapes import TOUCH


class Match(NamedTuple):
    """The harm that one fighter would do to another, with its best weapon."""

    moving: Floats
    """One plain shot, by stretch of range and by verdict."""
    standing: Floats
    """The better of Aim and Rapid Fire."""
    blow: float
    frenzy: float
    """A blow struck Berserk."""


class Matches(NamedTuple):
    """A `Match` with each of several fighters, as arrays."""

    moving: Floats
    standing: Floats
    blow: Floats
    frenzy: Floats

    @staticmethod
    def of(matches: Sequence[Match]) -> "Matches":
        return Matches(*(np.array([match[n] for match in matches]) for n in range(4)))


class Arms(NamedTuple):
    """How a fighter is armed, against an ordinary one."""

    power: float
    """How hard it hits, over all ranges."""
    reach: float
    """The range that it is happy to fight at: none, if it strikes harder than it shoots."""


class Harm:
    """Works each pairing out once. Nothing that it keeps depends on where anyone stands."""

    def __init__(self, game: Skirmish, weights: Weights) -> None:
        self.game, self.weights = game, weights
        bands = game.numbers.bands
        stealths = (game.profile(fighter).stealth for fighter in game.state.units.values())
        limits = sorted({bands.close, bands.medium, *filter(None, stealths)})
        self._limits = np.array(limits)
        self.ranges = [*limits, limits[-1] + bands.close]
        """The far end of each stretch of range over which no shot's dice change."""
        plain = game.setup.ruleset.plain_profile
        self._yardstick = muster(FighterSpec(id="", profile=plain), "", game.numbers)
        self._matches: dict[Hashable, Match] = {}
        self._arms: dict[Hashable, Arms] = {}

    def of_damage(self, chances: Sequence[float], target: Fighter) -> float:
        """A kill is 1, and wounds are worth less than their share of one."""
        wound = self.weights.wound / target.health
        return sum(p * (1 if n >= target.health else n * wound) for n, p in enumerate(chances))

    def of(self, attack: Attack) -> float:
        return self.of_damage(damage_odds(self.game, attack), attack.target) if attack.pool else 0

    def guard(self, target: Fighter) -> Hashable:
        """All that matters about a fighter who is attacked."""
        return target.profile, target.health, defence_dice(self.game, target)

    def match(self, attacker: Fighter, target: Fighter) -> Match:
        key = armament(attacker), self.guard(target)
        if key not in self._matches:
            self._matches[key] = Match(
                self._shots(attacker, target, None),
                np.maximum(*(self._shots(attacker, target, s) for s in ("aim", "rapid_fire"))),
                self.blow(taking(attacker, None), target),
                self.blow(taking(attacker, "berserk"), target),
            )
        return self._matches[key]

    def blow(self, attacker: Fighter, target: Fighter) -> float:
        weapons = self.game.melee_weapons(attacker)
        return max(self.of(melee.blow_at(self.game, attacker, target, w)) for w in weapons)

    def arms(self, fighter: Fighter) -> Arms:
        key = armament(fighter)
        if key not in self._arms:
            match = self.match(fighter, self._yardstick)
            shots = match.moving[:, CLEAR]
            furthest = int(np.flatnonzero(shots >= shots.max() * self.weights.outrange)[-1])
            self._arms[key] = Arms(
                power=float(match.standing[:, CLEAR].mean() + match.blow / 2),
                reach=0.0 if match.blow >= shots.max() else self.ranges[furthest],
            )
        return self._arms[key]

    def look_up(self, tables: Floats, gaps: Floats, verdicts: Verdicts) -> Floats:
        """The harm at (n, m) ranges and verdicts, from one table for each of the m columns."""
        if not len(tables):
            return np.zeros(gaps.shape)
        found: Floats = tables[np.arange(len(tables)), self.stretch(gaps), verdicts]
        return found

    def stretch(self, gaps: Floats) -> NDArray[np.intp]:
        return self._limits.searchsorted(gaps - TOUCH)

    def _shots(self, attacker: Fighter, target: Fighter, stance: Utility | None) -> Floats:
        game, attacker = self.game, taking(attacker, stance)
        table = np.zeros((len(self.ranges), CLEAR + 1))
        for gun in game.guns(attacker):
            for stretch, distance in enumerate(self.ranges):
                for verdict, cover in ((OBSCURED, "Obscured"), (CLEAR, None)):
                    harm = self.of(shooting.shot_at(game, attacker, target, gun, distance, cover))
                    table[stretch, verdict] = max(table[stretch, verdict], harm)
        return table


@kept(8)
def harm_in(setup: Setup, weights: Weights) -> Harm:
    return Harm(cast(Skirmish, setup.opening()), weights)


def armament(attacker: Fighter) -> Hashable:
    """All that matters about a fighter who attacks."""
    return attacker.profile, attacker.weapons


def taking(fighter: Fighter, utility: Utility | None) -> Fighter:
    """The fighter as it would be after a Utility action."""
    return structs.replace(fighter, utility=utility)
