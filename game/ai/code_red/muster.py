"""The infantry's odds as tables, so that thousands of volleys can be looked up at once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import structs

from game.ai.code_red.harm import Odds, successes
from game.rules.code_red import casualties, cover, fire, hits, morale, rolls
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element, Soldier
from game.table.measure import Floats
from game.table.paths.plan import Ints

LOTS = 100
"""One throw of any number of dice is a lot drawn from this many."""


class Arms(NamedTuple):
    """One unit's. A line is a range band and a shelter, and the last line is out of sight."""

    dice: Ints
    """By men standing, and line."""
    needs: Ints
    """To hit along each line, with no chits."""
    fails: Floats
    """The chance to fail a morale test, by chits and casualties."""
    fates: Floats
    """The chances that a fallen man is unhurt, and that he is at least walking."""


@lru_cache(maxsize=256)
def _arms(game: Firefight, odds: Odds, unit: Element, most_men: int) -> Arms:
    game, lines = game.fork(), 8 * (len(odds.bands) + 1)
    dice, needs = np.zeros((most_men + 1, lines + 1), np.intp), np.zeros(lines + 1, np.intp)
    for men in range(1, len(unit.soldiers) + 1):
        game.add(structs.replace(unit, soldiers=unit.soldiers[:men]))
        for band, concealed in np.ndindex(len(odds.bands), 2):
            volley = fire.Volley(unit.id, unit.id, odds.lie((band * 8 + concealed) * 3))
            if volley.weapons(game):
                along = slice(band * 8 + concealed, band * 8 + 8, 2)
                dice[men, along] = volley.dice(game).number
                needs[along] = game.numbers.test - rolls.total(volley.modifiers(game))
    fails = np.zeros((game.numbers.morale.most_chits + 1, most_men + 1))
    for chits, lost in np.ndindex(fails.shape):
        test = morale.after_losses(game, game.change(unit.id, red=chits), lost)
        fails[chits, lost] = 1 - rolls.chance(test.dice(game).die)
    fates = np.array(casualties.CasualtyCheck(unit.id).dice(game).die)
    up = [np.mean(fates >= casualties.FATES.index(fate)) for fate in ("fit", "light")]
    return Arms(dice, needs, fails, np.array(up))


@lru_cache(maxsize=8)
def _volleys(most_dice: int, sides: int) -> Ints:
    """By dice, faces that hit, faces that fail to save, and lot: casualties, or -1 for no hit."""
    table = np.zeros((most_dice + 1, sides + 1, sides + 1, LOTS), np.int8)
    for dice, hit, fall in np.ndindex(table.shape[:3]):
        bounds = [(1 - hit / sides) ** dice, *np.cumsum(successes(dice, hit * fall / sides**2))]
        table[dice, hit, fall] = np.searchsorted(bounds, (np.arange(LOTS) + 0.5) / LOTS) - 1
    return table.astype(np.intp, copy=False)


class Muster:
    """Everyone on the table, by number. Cards in play and anti-tank weapons are left out."""

    def __init__(self, game: Firefight, opening: Firefight, odds: Odds) -> None:
        self.game, self.units, rules = game, game.on_table(), game.numbers
        self.number = {unit.id: n for n, unit in enumerate(self.units)}
        most_men = max(len(unit.soldiers) for unit in self.units)
        arms = [_arms(opening, odds, _at_full(unit), most_men) for unit in self.units]
        self.dice, self.needs, self.fails, self.fates = map(np.array, zip(*arms, strict=True))
        self.hidden = self.needs.shape[1] - 1
        self.volleys = _volleys(max(int(self.dice.max()), most_men), rules.die)
        self._passes = np.array([sum(rolls.test_die(game, n)) for n in range(rules.die + 1)])
        self.training = np.array([getattr(rules.training, u.training) for u in self.units])
        chits = np.arange(rules.morale.most_chits + 1)
        self.shaken = np.minimum(chits, rules.morale.pinned) * rules.morale.per_chit
        """What each number of chits adds to a test."""
        saves = [sum(hits.save_die(opening, self.units[0], each)) for each in cover.COVERS]
        self.unsaved = rules.die - np.array(saves)[np.arange(self.hidden + 1) % 8 // 2]
        self.men = np.array([len(unit.standing) for unit in self.units])
        hitting = self.dice * self.faces(self.needs)[:, None] / rules.die
        self.punch: Floats = hitting * self.unsaved / rules.die
        """The casualties that a volley can expect, by firer, his men and line."""
        steady = 2 * (1 - self.fails[:, 0, :1])
        self.might: Floats = np.sqrt(hitting[..., 0] * np.arange(most_men + 1) * steady)
        """By unit and men: Lanchester's square law, with morale."""
        self.leads = np.array([game.is_leader(unit) for unit in self.units])
        self.sides = {
            side: np.flatnonzero([unit.side == side for unit in self.units]) for side in game.sides
        }

    def faces(self, needs: Ints) -> Ints:
        """How many faces of the die pass."""
        faces: Ints = self._passes.take(needs, mode="clip")
        return faces

    def friends(self, unit: int) -> Ints:
        return self.sides[self.units[unit].side]

    def foes(self, unit: int) -> Ints:
        return self.sides[self.game.opponent(self.units[unit].side)]

    def teams(self, unit: int) -> Ints:
        """On its side."""
        friends = self.friends(unit)
        teams: Ints = friends[~self.leads[friends]]
        return teams

    def chief(self, unit: int) -> int | None:
        """Its squad's leader."""
        squad, friends = self.units[unit].squad, self.friends(unit).tolist()
        leaders = (n for n in friends if self.units[n].command and self.units[n].squad == squad)
        return next(leaders, None) if squad else None

    def squads(self, side: str) -> list[list[int]]:
        """Each has its teams before its leader, and the stronger come first."""
        squads: dict[str, list[int]] = {}
        for n in sorted(self.sides[side].tolist(), key=lambda n: -self.might[n, self.men[n]]):
            squads.setdefault(self.units[n].squad or self.units[n].id, []).append(n)
        return [sorted(squad, key=lambda n: bool(self.leads[n])) for squad in squads.values()]


def _at_full(unit: Element) -> Element:
    """With all who may yet fight on their feet, and nothing that the tables do not depend on."""
    able = (each for each in unit.soldiers if each.condition in ("fit", "light", "down"))
    soldiers = tuple(Soldier(each.role) for each in able)
    rest = {"acted": False, "led": False, "overwatch": False, "reactions": 0, "facing": 0.0}
    return structs.replace(unit, soldiers=soldiers, at=(0.0, 0.0, 0.0), red=0, yellow=0, **rest)
