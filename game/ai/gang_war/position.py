"""The position as the veteran sizes it up before each order."""

from functools import cached_property
from statistics import fmean

import numpy as np

from game.ai.gang_war.errands import Bearing, Errands
from game.ai.gang_war.harm import Harm, Match, taking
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
        self._against: dict[Fighter, list[Match]] = {}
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
        matches = [self.harm.match(fighter, enemy) for enemy in self.enemies]
        tables = [match.standing if standing else match.moving for match in matches]
        harm = self.harm.look_up(tables, lines.gap, lines.sees) * ~self._in_melee(fighter)
        worth: Floats = harm * self.bounties * ~lines.touching.any(axis=1, keepdims=True)
        return worth

    def shots(self, fighter: Fighter, lines: Sightlines, *, standing: bool) -> Floats:
        """The worth of the best shot from each spot."""
        best: Floats = self.targets(fighter, lines, standing=standing).max(axis=1, initial=0)
        return best

    def blows(self, fighter: Fighter, lines: Sightlines, within: float = 0.0) -> Floats:
        """The worth of the best blow from each spot, after closing by as much as `within`."""
        harm = np.array([self.harm.match(fighter, enemy).blow for enemy in self.enemies])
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
        others = [lure for friend, lure in self._lures.items() if friend != fighter.id]
        elsewhere = self.weights.distraction * np.max(others, axis=0, initial=0)
        lure = threats * self.worth[fighter.id] + TOUCH
        drawn: Floats = self.weights.caution * lure / (lure + elsewhere)
        return drawn

    @cached_property
    def _lures(self) -> dict[str, Floats]:
        """What each enemy would gain by attacking each of the gang where it stands."""
        return {
            f.id: self.threats(f, self.gang_lines[f.id])[0] * self.worth[f.id]
            for f in self.game.on_table(self.side)
        }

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
        standing = harm.look_up([m.standing for m in matches], lines.gap, lines.seen)
        closer = np.where(hidden, OBSCURED, lines.seen)
        moving = harm.look_up([m.moving for m in matches], lines.gap - speeds, closer)
        shot = np.maximum(standing, moving * np.where(hidden, weights.peek, 1))
        shot *= ~touching.any(axis=1, keepdims=True) & (not in_smoke)
        in_reach = lines.level & (lines.gap <= speeds)
        charge = in_reach * np.where(hidden, weights.round_corner, 1) * [m.blow for m in matches]
        free = np.maximum(shot, charge) * np.where(self._in_melee(fighter), weights.busy, 1)
        return np.where(touching, [m.frenzy for m in matches], free)

    def against(self, fighter: Fighter) -> list[Match]:
        if fighter not in self._against:
            self._against[fighter] = [self.harm.match(enemy, fighter) for enemy in self.enemies]
        return self._against[fighter]

    def _in_melee(self, but: Fighter) -> Flags:
        """Which enemies are engaged with someone other than this fighter."""
        return np.array([bool(foes - {but.id}) for foes in self._engagements], dtype=bool)

    @cached_property
    def _engagements(self) -> list[set[str]]:
        gang = [fighter.body for fighter in self.game.on_table(self.side)]
        bodies = (enemy.body for enemy in self.enemies)
        return [{f.id for f in gang if self.game.touching(f, enemy)} for enemy in bodies]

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
