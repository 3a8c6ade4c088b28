"""What fire would do, by the rules' own odds: casualties, chits, and vehicles knocked out."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from game.ai.code_red.weights import Weights
from game.rules.code_red import cover, damage, fire, forecasts, hits, morale, rolls
from game.rules.code_red.cover import Lie
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.numbers import Blast, Cover
from game.rules.code_red.state import Element
from game.table.measure import Floats
from game.table.paths.plan import Ints
from game.table.shapes import TOUCH


class Blow(NamedTuple):
    share: float
    """Of the target, that it can expect to lose."""
    way: str | None


class Harm:
    """It remembers by what the odds depend on, so that it serves for a whole game."""

    def __init__(self, game: Firefight, weights: Weights) -> None:
        self.setup, self.weights = game.setup, weights
        rules = game.numbers.fire
        limits = {rules.close_range, rules.long_range}
        self.bands = np.array(sorted(limits | {w.range for w in game.numbers.weapons.values()}))
        self._blows: dict[Hashable, dict[int, Blow]] = {}
        self._lies: dict[Hashable, int] = {}

    def codes(self, ranges: Floats, shelters: Ints, arcs: Ints | int = 0) -> Ints:
        """All that the odds need to know of each line of fire, as one number."""
        bands: Ints = np.searchsorted(self.bands, ranges - TOUCH)
        return np.asarray((bands * 8 + shelters) * 3 + arcs, np.intp)

    def _lie(self, code: int) -> Lie:
        (band, shelter), arc = divmod(code // 3, 8), code % 3
        far = float(self.bands[band]) if band < len(self.bands) else np.inf
        return Lie(far, cover.COVERS[shelter // 2], bool(shelter % 2), cover.ARCS[arc])

    def over(self, game: Firefight, firer: Element, target: Element, codes: Ints) -> Floats:
        """The share of the target lost to the firer's best shot along each of many lines."""
        known = self._table(game, firer, target)
        for code in set(codes.tolist()) - known.keys():
            known[code] = self._best(game, firer, target, self._lie(code))
        return np.array([known[code].share for code in codes.tolist()])

    def now(self, game: Firefight, firer: Element, target: Element) -> Blow:
        """As the two stand."""
        if not fire.open_ways(game, firer, target):
            return Blow(0.0, None)
        if (line := (firer.body, target.body, target.facing, game.screens())) not in self._lies:
            lie = cover.lie(game, firer, target)
            shelter = 2 * cover.COVERS.index(lie.cover) + lie.concealed
            arc = cover.ARCS.index(lie.arc) * game.is_vehicle(target)
            self._lies[line] = int(self.codes(np.array(lie.range), np.array(shelter), arc))
        known, code = self._table(game, firer, target), self._lies[line]
        if code not in known:
            known[code] = self._best(game, firer, target, self._lie(code))
        return known[code]

    def _table(self, game: Firefight, firer: Element, target: Element) -> dict[int, Blow]:
        return self._blows.setdefault((_gist(game, firer), _gist(game, target)), {})

    def _best(self, game: Firefight, firer: Element, target: Element, lie: Lie) -> Blow:
        game = game.fork()
        game.add(firer)
        ways = (way for way, far in fire.ranges(game, firer, target).items() if lie.range <= far)
        blows = (Blow(self._share(game, firer, target, way, lie), way) for way in ways)
        return max(blows, key=lambda blow: blow.share, default=Blow(0.0, None))

    def _share(self, game: Firefight, firer: Element, target: Element, way: str, lie: Lie) -> float:
        shot = fire.shot(game, firer, target, way, lie)
        dice = shot.dice(game)
        any_hit = 1 - (1 - rolls.chance(dice.die)) ** dice.number
        if game.is_vehicle(target):
            return forecasts.harm(forecasts.chances(game, shot))
        if isinstance(shot, fire.Volley):
            lost = forecasts.harm(forecasts.chances(game, shot)) / len(target.standing)
            heavy = any(weapon.heavy for weapon in shot.weapons(game))
            return lost + any_hit * self._chits(game, target, heavy)
        blast = game.numbers.weapons[way].blast
        assert blast, "nothing else is fired alone at infantry"
        return any_hit * self.of_blast(game, blast, target, lie.cover)

    def _chits(self, game: Firefight, target: Element, outright: bool) -> float:
        fails = 1 - rolls.chance(morale.MoraleTest(target.id).dice(game).die)
        return (fails + outright) * self.weights.chit * (0.3 if game.suppressed(target) else 1)

    def of_blast(self, game: Firefight, blast: Blast, target: Element, shelter: Cover) -> float:
        """The share of a unit that is lost if it is caught."""
        if game.is_vehicle(target):
            if blast.penetration is None:
                return 0.0
            return forecasts.harm(
                forecasts.of_damage(game, damage.from_blast(game, target, "", blast))
            )
        hitting = rolls.chance(rolls.test_die(game, game.numbers.test))
        falling = blast.dice * hitting * (1 - rolls.chance(hits.save_die(game, target, shelter)))
        return min(falling / len(target.standing), 1) + self._chits(game, target, True)


def _gist(game: Firefight, unit: Element) -> Hashable:
    effects = tuple(effect.card for effect in game.state.effects if effect.unit == unit.id)
    state = (unit.chits, unit.set_up, unit.ambush == "sprung", effects)
    return (unit.profile, unit.training, unit.morale, tuple(unit.standing), state)
