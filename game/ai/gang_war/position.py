"""The position as the veteran sizes it up before each order."""

from collections.abc import Hashable
from functools import cached_property
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from game.ai.gang_war.errands import Bearing, Errands
from game.ai.gang_war.harm import Harm, Matches, armament, taking
from game.ai.gang_war.stakes import Stakes
from game.ai.sightlines import HIDDEN, OBSCURED, Flags, Sightlines, sightlines
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter
from game.table.measure import Floats
from game.table.shapes import TOUCH


class Position:
    def __init__(self, game: Skirmish, side: str, harm: Harm) -> None:
        self.game, self.side, self.harm, self.weights = game, side, harm, harm.weights
        self.enemies = game.on_table(game.opponent(side))
        self.stakes = Stakes(game, side, self.weights, self._strengths())
        self.worth = self.stakes.worth
        self._speeds = np.array([game.speed(enemy) for enemy in self.enemies])
        self._against: dict[Hashable, Matches] = {}
        self._upon: dict[Hashable, Matches] = {}
        self._reliefs: dict[Fighter, float] = {}

    @cached_property
    def bearings(self) -> dict[str, Bearing]:
        return {fighter.id: self._bearing(fighter) for fighter in self.game.on_table()}

    @cached_property
    def errands(self) -> Errands:
        return Errands(self.stakes, self.bearings, {f.id: f for f in self.game.on_table(self.side)})

    @cached_property
    def bounties(self) -> Floats:
        return np.array([self.bounty(enemy) for enemy in self.enemies])

    def bounty(self, enemy: Fighter) -> float:
        """What killing an enemy is worth now."""
        return self.worth[enemy.id] * (1 if enemy.activated else self.weights.forestall)

    def lines(self, fighter: Fighter, spots: Floats) -> Sightlines:
        return sightlines(self.game, fighter.body, spots, [enemy.body for enemy in self.enemies])

    @cached_property
    def gang_lines(self) -> dict[str, Sightlines]:
        """From where each of the gang stands, roughly: one body stands in for them all."""
        gang = self.game.on_table(self.side)
        slimmest = min(gang, key=lambda fighter: fighter.base)
        everyone = self.lines(slimmest, np.array([fighter.at for fighter in gang]))
        bodies = [enemy.body for enemy in self.enemies]
        return {
            fighter.id: everyone.row(n)._replace(
                gap=self.game.measure.gaps(fighter.body, np.array([fighter.at]), bodies)
            )
            for n, fighter in enumerate(gang)
        }

    def lines_here(self, fighter: Fighter) -> Sightlines:
        return self.lines(fighter, np.array([fighter.at]))

    # What a fighter could do from each spot

    def targets(self, fighter: Fighter, lines: Sightlines, *, standing: bool) -> Floats:
        """The worth of a shot at each enemy from each spot."""
        matches = self.upon(fighter)
        tables = matches.standing if standing else matches.moving
        harm = self.harm.look_up(tables, lines.gap, lines.sees) * ~self._in_melee(fighter)
        worth: Floats = harm * self.bounties * ~lines.touching.any(axis=1, keepdims=True)
        return worth

    def shots(self, fighter: Fighter, lines: Sightlines, *, standing: bool) -> Floats:
        """The worth of the best shot from each spot."""
        best: Floats = self.targets(fighter, lines, standing=standing).max(axis=1, initial=0)
        return best

    def blows(self, fighter: Fighter, lines: Sightlines, within: float = 0.0) -> Floats:
        """The worth of the best blow from each spot, after closing by as much as `within`."""
        harm = self.upon(fighter).blow
        near = lines.level & (lines.gap <= within + TOUCH)
        best: Floats = (near * harm * self.bounties).max(axis=1, initial=0)
        return best

    def prospects(self, fighter: Fighter, lines: Sightlines) -> Floats:
        """The best attack that an activation begun on each spot would offer."""
        charge = self.blows(fighter, lines, self.game.speed(fighter))
        return np.maximum(self.shots(fighter, lines, standing=True), charge)

    # What could be done to it there

    def danger(self, fighter: Fighter, lines: Sightlines, *, in_smoke: bool = False) -> Floats:
        """The loss that a fighter should expect on each spot before it next acts."""
        if not self.enemies:
            return np.zeros(len(lines.gap))
        now = self.threats(fighter, lines, in_smoke)
        rested = taking(fighter, None)
        lapses = fighter.utility not in (None, "walk")
        later = self.threats(rested, lines, in_smoke) if lapses else now
        waiting = np.array([enemy.activated for enemy in self.enemies])
        next_turn = self.weights.later * (self.stakes.turns_left > 1)
        drawn = np.where(lines.touching, self.weights.locked, self._drawn(fighter, now))
        total = (np.where(waiting, later * next_turn, now) * drawn).sum(axis=1)
        # Nobody dies twice, however many guns are on him.
        loss: Floats = -np.expm1(-total) * self.worth[fighter.id] * self.stakes.nerve
        return loss

    def _drawn(self, fighter: Fighter, threats: Floats) -> Floats:
        """An enemy attacks only once, so a fighter fears him less if he has better targets."""
        gang, lures = self._lures
        elsewhere = self.weights.distraction * lures[gang != fighter.id].max(axis=0, initial=0)
        lure = threats * self.worth[fighter.id] + TOUCH
        drawn: Floats = self.weights.caution * lure / (lure + elsewhere)
        return drawn

    @cached_property
    def _lures(self) -> tuple[NDArray[np.str_], Floats]:
        """The gang's ids, and what each enemy would gain by attacking each where it stands."""
        gang = self.game.on_table(self.side)
        lures = [self.threats(f, self.gang_lines[f.id])[0] * self.worth[f.id] for f in gang]
        return np.array([f.id for f in gang]), np.array(lures)

    def relief(self, fighter: Fighter, lines: Sightlines) -> Floats:
        """What smoke over each spot would spare a fighter, less the shots that it would cost."""
        spared = self.danger(fighter, lines) - self.danger(fighter, lines, in_smoke=True)
        blinded = self.shots(fighter, lines, standing=True) * (self.stakes.turns_left > 1)
        return spared - self.weights.prospect * blinded

    def relief_at(self, fighter: Fighter) -> float:
        """The same, where the fighter stands."""
        if fighter not in self._reliefs:
            lines = self.lines_here(fighter)
            self._reliefs[fighter] = float(self.relief(fighter, lines)[0])
        return self._reliefs[fighter]

    def threats(self, fighter: Fighter, lines: Sightlines, in_smoke: bool = False) -> Floats:
        """The worst that each enemy could do to a fighter on each spot."""
        weights, harm = self.weights, self.harm
        matches, speeds = self.against(fighter), self._speeds
        hidden, touching = lines.seen == HIDDEN, lines.touching
        standing = harm.look_up(matches.standing, lines.gap, lines.seen)
        closer = np.where(hidden, OBSCURED, lines.seen)
        moving = harm.look_up(matches.moving, lines.gap - speeds, closer)
        shot = np.maximum(standing, moving * np.where(hidden, weights.peek, 1))
        shot *= ~touching.any(axis=1, keepdims=True) & (not in_smoke)
        in_reach = lines.level & (lines.gap <= speeds)
        charge = in_reach * np.where(hidden, weights.round_corner, 1) * matches.blow
        free = np.maximum(shot, charge) * np.where(self._in_melee(fighter), weights.busy, 1)
        return np.where(touching, matches.frenzy, free)

    def against(self, fighter: Fighter) -> Matches:
        """Each enemy's attacks on a fighter."""
        if (key := self.harm.guard(fighter)) not in self._against:
            self._against[key] = Matches.of([self.harm.match(e, fighter) for e in self.enemies])
        return self._against[key]

    def upon(self, fighter: Fighter) -> Matches:
        """A fighter's attacks on each enemy."""
        if (key := armament(fighter)) not in self._upon:
            self._upon[key] = Matches.of([self.harm.match(fighter, e) for e in self.enemies])
        return self._upon[key]

    def _in_melee(self, but: Fighter) -> Flags:
        """Which enemies are engaged with someone other than this fighter."""
        busy = np.zeros(len(self.enemies), bool)
        for n, foes in self._engagements.items():
            busy[n] = foes != {but.id}
        return busy

    @cached_property
    def _engagements(self) -> dict[int, set[str]]:
        """Who is fighting each enemy that anyone is."""
        game, gang = self.game, self.game.on_table(self.side)
        foes = ({f.id for f in game.in_contact(gang, enemy.body)} for enemy in self.enemies)
        return {n: each for n, each in enumerate(foes) if each}

    # The fighters themselves

    def _strengths(self) -> dict[str, float]:
        powers = {f.id: self.harm.arms(f).power for f in self.game.state.units.values()}
        average = fmean(powers.values()) or 1
        return {fighter: (1 + power / average) / 2 for fighter, power in powers.items()}

    def _bearing(self, fighter: Fighter) -> Bearing:
        game = self.game
        return Bearing(
            pace=max(game.run_speed(fighter), game.speed(fighter), TOUCH),
            moves=self.stakes.turns_left - fighter.activated,
            reach=self.harm.arms(fighter).reach,
            free_hands=len(game.carried_by(fighter.id)) < game.numbers.loot.load,
        )
