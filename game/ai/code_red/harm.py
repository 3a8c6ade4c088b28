"""What fire would do, by the rules' own odds: casualties, chits, and vehicles knocked out."""

import math
from collections.abc import Hashable
from typing import NamedTuple, TypeVar

import numpy as np

from game.ai.code_red.weights import Weights
from game.rules.code_red import cover, damage, fire, forecasts, hits, morale, rolls
from game.rules.code_red.catalogues import Blast
from game.rules.code_red.cover import Lie
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.numbers import Cover
from game.rules.code_red.state import Element
from game.table.measure import Floats
from game.table.paths.plan import Ints
from game.table.shapes import TOUCH

T = TypeVar("T")

MOST_KEPT = 20_000
"""How many pairs of units, or lines of fire, are remembered."""


class Outlook(NamedTuple):
    """What a target can expect of one attack."""

    lost: float
    """The share of its men that go down."""
    wiped_out: float
    chits: float


class Blow(NamedTuple):
    share: float
    """Of the target, that it can expect to lose."""
    way: str | None


class Odds:
    """It remembers by what the odds depend on, and has no tastes, so every player shares it."""

    def __init__(self, game: Firefight) -> None:
        rules = game.numbers.fire
        limits = {rules.close_range, rules.long_range}
        self.bands = np.array(sorted(limits | {w.range for w in game.numbers.weapons.values()}))
        self._outlooks: dict[Hashable, dict[str, Outlook]] = {}
        self._lines: dict[Hashable, int] = {}

    def codes(self, ranges: Floats, shelters: Ints | int, arcs: Ints | int = 0) -> Ints:
        """All that the odds need to know of each line of fire, as one number."""
        bands: Ints = np.searchsorted(self.bands, ranges - TOUCH)
        return np.asarray((bands * 8 + shelters) * 3 + arcs, np.intp)

    def code(self, game: Firefight, firer: Element, target: Element) -> int:
        """Of the line between two units as they stand."""
        line = (firer.body, target.body, target.facing, game.screens())
        if (code := self._lines.get(line)) is None:
            lie = cover.lie(game, firer, target)
            shelter = 2 * cover.COVERS.index(lie.cover) + lie.concealed
            arc = cover.ARCS.index(lie.arc) * game.is_vehicle(target)
            code = int(self.codes(np.array(lie.range), shelter, arc))
            _with_room(self._lines)[line] = code
        return code

    def along(
        self, game: Firefight, firer: Element, target: Element, code: int
    ) -> dict[str, Outlook]:
        """For each way of firing that reaches."""
        key = (_pair(game, firer, target), code)
        if (found := self._outlooks.get(key)) is None:
            game, lie = game.fork(), self.lie(code)
            game.add(firer)
            found = _with_room(self._outlooks)[key] = {
                way: outlook(game, fire.shot(game, firer, target, way, lie))
                for way, far in fire.ranges(game, firer, target).items()
                if lie.range <= far
            }
        return found

    def lie(self, code: int) -> Lie:
        (band, shelter), arc = divmod(code // 3, 8), code % 3
        far = float(self.bands[band]) if band < len(self.bands) else np.inf
        return Lie(far, cover.COVERS[shelter // 2], bool(shelter % 2), cover.ARCS[arc])


def outlook(game: Firefight, shot: fire.Shot) -> Outlook:
    target, dice = game.unit(shot.target), shot.dice(game)
    if game.is_vehicle(target):
        knocked_out = forecasts.harm(forecasts.chances(game, shot))
        return Outlook(knocked_out, knocked_out, 0.0)
    any_hit, men = 1 - (1 - rolls.chance(dice.die)) ** dice.number, len(target.standing)
    if isinstance(shot, fire.Volley):
        falls = rolls.chance(dice.die) * _unsaved(game, target, shot.lie.cover)
        chances = successes(dice.number, falls)
        lost = sum(min(n, men) * chance for n, chance in enumerate(chances)) / men
        chits = shaken(game, target) + any(weapon.heavy for weapon in shot.weapons(game))
        return Outlook(lost, sum(chances[men:]), any_hit * chits)
    assert isinstance(shot, fire.Gunnery)
    blast = game.numbers.weapons[shot.weapon].blast
    assert blast, "nothing else is fired alone at infantry"
    return Outlook(*(any_hit * each for each in _caught(game, blast, target, shot.lie.cover)))


def shaken(game: Firefight, unit: Element) -> float:
    """The chance that it fails a morale test."""
    return 1 - rolls.chance(morale.MoraleTest(unit.id).dice(game).die)


def _unsaved(game: Firefight, target: Element, shelter: Cover) -> float:
    return 1 - rolls.chance(hits.save_die(game, target, shelter))


def successes(dice: int, each: float) -> list[float]:
    """The chance of each number. It is what `forecasts` finds by playing the rolls, but sooner."""
    return [math.comb(dice, n) * each**n * (1 - each) ** (dice - n) for n in range(dice + 1)]


def _caught(game: Firefight, blast: Blast, target: Element, shelter: Cover) -> Outlook:
    hitting = rolls.chance(rolls.test_die(game, game.numbers.test))
    falling = blast.dice * hitting * _unsaved(game, target, shelter)
    lost = min(falling / len(target.standing), 1)
    return Outlook(lost, lost ** len(target.standing), shaken(game, target) + 1)


class Harm:
    """The odds as one player values them: as the share of a target that is put out of the fight."""

    def __init__(self, odds: Odds, weights: Weights) -> None:
        self.odds, self.weights = odds, weights
        self._blows: dict[Hashable, dict[int, Blow]] = {}

    def share(self, game: Firefight, target: Element, outlook: Outlook) -> float:
        weights = self.weights
        chit = weights.chit * (0.3 if game.suppressed(target) else 1)
        fallen = (1 - weights.finishing) * outlook.lost + weights.finishing * outlook.wiped_out
        return fallen + chit * outlook.chits

    def over(self, game: Firefight, firer: Element, target: Element, codes: Ints) -> Floats:
        """The share of the target lost to the firer's best shot along each of many lines."""
        known, counts = self._table(game, firer, target), np.bincount(codes)
        shares = np.zeros(len(counts))
        for code in np.flatnonzero(counts).tolist():
            if code not in known:
                known[code] = self._best(game, firer, target, code)
            shares[code] = known[code].share
        return shares[codes]

    def now(self, game: Firefight, firer: Element, target: Element) -> Blow:
        """As the two stand."""
        if not fire.open_ways(game, firer, target):
            return Blow(0.0, None)
        known, code = self._table(game, firer, target), self.odds.code(game, firer, target)
        if code not in known:
            known[code] = self._best(game, firer, target, code)
        return known[code]

    def _table(self, game: Firefight, firer: Element, target: Element) -> dict[int, Blow]:
        return _with_room(self._blows).setdefault(_pair(game, firer, target), {})

    def _best(self, game: Firefight, firer: Element, target: Element, code: int) -> Blow:
        ways = self.odds.along(game, firer, target, code)
        blows = (Blow(self.share(game, target, each), way) for way, each in ways.items())
        return max(blows, key=lambda blow: blow.share, default=Blow(0.0, None))

    def of_blast(self, game: Firefight, blast: Blast, target: Element, shelter: Cover) -> float:
        """The share of a unit that is lost if it is caught."""
        if not game.is_vehicle(target):
            return self.share(game, target, _caught(game, blast, target, shelter))
        if blast.penetration is None:
            return 0.0
        return forecasts.harm(forecasts.of_damage(game, damage.from_blast(game, target, "", blast)))


def _pair(game: Firefight, firer: Element, target: Element) -> Hashable:
    """All that the odds need to know of the two."""
    cards = tuple(
        (effect.card, effect.unit == firer.id)
        for effect in game.state.effects
        if effect.unit in (firer.id, target.id)
    )
    ready = (firer.chits, firer.set_up, firer.ambush == "sprung")
    shooting = (firer.profile, firer.training, tuple(firer.standing), ready)
    return shooting, target.profile, target.morale, len(target.standing), target.chits, cards


def _with_room(known: dict[Hashable, T]) -> dict[Hashable, T]:
    if len(known) > MOST_KEPT:
        known.clear()
    return known
