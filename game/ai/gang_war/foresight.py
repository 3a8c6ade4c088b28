"""The position as the elite sizes it up: by how the whole firefight should turn out."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.ai import ways
from game.ai.gang_war import posts
from game.ai.gang_war.firefight import Attacks, Cases, Fire, majority, survivors
from game.ai.gang_war.harm import Harm, Matches, armament, taking
from game.ai.gang_war.position import Position
from game.ai.gang_war.tastes import Tastes
from game.ai.sightlines import HIDDEN, OBSCURED, Sightlines, Verdicts, touches
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter
from game.table.measure import Floats


class Stand(NamedTuple):
    """How the gangs stand at the end of a turn, in each of several cases."""

    theirs: Attacks
    ours: Attacks
    present: Floats
    """Each of the gang's chance to be on each objective: (objectives, fighters, cases)."""


Stands = Callable[[Cases], Stand]
"""The stand in some of many cases. Between large gangs it is too big to keep for them all."""


class Lives(NamedTuple):
    """Each is (fighters, cases)."""

    ours: Floats
    theirs: Floats


class Foresight(Position):
    def __init__(self, game: Skirmish, side: str, harm: Harm, tastes: Tastes) -> None:
        super().__init__(game, side, harm)
        self.tastes, self.gang = tastes, game.on_table(side)
        self._ours, self._theirs = (
            np.array([self._body_worth(f) for f in gang]) for gang in (self.gang, self.enemies)
        )
        self._upon_rested: dict[Hashable, Matches] = {}
        self._objectives = [each for each in ways.circles(game.setup) if self.stakes.of(each)]

    def bounty(self, enemy: Fighter) -> float:
        return float(self.bounties[self.enemies.index(enemy)])

    @cached_property
    def bounties(self) -> Floats:
        """What the firefight gains by harm to each enemy."""
        count = len(self.enemies)
        lives = Lives(np.ones((len(self.gang), count + 1)), 1 - np.eye(count, count + 1) / 2)
        lives = self.this_turn(self._now, lives, None)
        values = self.points(self._now, lives, 0) + self.next_turn(self._next, lives)[0]
        gains: Floats = np.maximum(2 * (values[:-1] - values[-1]), self._theirs / 2)
        return gains

    # Fighting it out

    def fresh(self, cases: int) -> Lives:
        return Lives(np.ones((len(self.gang), cases)), np.ones((len(self.enemies), cases)))

    def this_turn(self, stand: Stand, lives: Lives, acting: Fighter | None) -> Lives:
        """The enemy acts next, so half his fire comes before ours."""
        tastes, (ours, theirs) = self.tastes, lives
        foes = np.array([not e.activated for e in self.enemies]) * tastes.incoming / 2
        friends = np.array([not (f.activated or f == acting) for f in self.gang]) * tastes.support
        ours = survivors(stand.theirs, foes, theirs, ours, self._ours, tastes)
        theirs = survivors(stand.ours, friends, ours, theirs, self._theirs, tastes)
        return Lives(survivors(stand.theirs, foes, theirs, ours, self._ours, tastes), theirs)

    def next_turn(self, stand: Stand, lives: Lives) -> tuple[Floats, Lives]:
        """What it is all worth after one more turn, if there is one, and who is left."""
        tastes, (ours, theirs), points = self.tastes, lives, np.zeros(1)
        if self.stakes.turns_left > 1:
            foes = np.full(len(theirs), tastes.return_fire)
            friends = np.full(len(ours), tastes.follow_up / 2)
            theirs = survivors(stand.ours, friends, ours, theirs, self._theirs, tastes)
            ours = survivors(stand.theirs, foes, theirs, ours, self._ours, tastes)
            theirs = survivors(stand.ours, friends, ours, theirs, self._theirs, tastes)
            points = tastes.next_turn * self.points(stand, Lives(ours, theirs), 1)
        left = self.stakes.nerve * self._ours @ ours - self._theirs @ theirs
        return points + left, Lives(ours, theirs)

    def points(self, stand: Stand, lives: Lives, after: int) -> Floats:
        """What the objectives should earn, less the enemy's, this turn or the next."""
        stakes, value = self.stakes, np.zeros(lives.ours.shape[1])
        for n, objective in enumerate(self._objectives):
            ours, theirs = (
                stakes.this_turn(objective, side, after)
                for side in (self.side, self.game.opponent(self.side))
            )
            if ours or theirs:
                rivals = self._rivals[after][n] * lives.theirs
                win, lose = majority(stand.present[n] * lives.ours, rivals)
                value += ours * win - theirs * lose
        return value

    # How everyone stands

    def stands(self, fighter: Fighter, spots: Floats, lines: Sightlines, after: int) -> Stands:
        """With one fighter on each of some spots, this turn or the next."""
        n = [f.id for f in self.gang].index(fighter.id)
        rest = self._next if after else self._now
        taken = self._taken(taking(fighter, None) if after else fighter, lines, spots)
        dealt = self._dealt(fighter, lines)
        present = self._presence(fighter, spots, moves=bool(after))

        def stand(cases: Cases) -> Stand:
            everyone = np.repeat(rest.present, len(present[cases]), axis=2)
            everyone[:, n] = present[cases].T
            return Stand(
                rest.theirs.varied(n, Fire(*(part[cases] for part in taken)), attacking=False),
                rest.ours.varied(n, Fire(*(part[cases] for part in dealt)), attacking=True),
                everyone,
            )

        return stand

    @cached_property
    def _now(self) -> Stand:
        return self._as_they_are(self.gang, 0)

    @cached_property
    def _next(self) -> Stand:
        return self._as_they_are([taking(f, None) for f in self.gang], 1)

    def _as_they_are(self, gang: list[Fighter], after: int) -> Stand:
        taken = np.array([self._taken(f, self.gang_lines[f.id]) for f in gang])
        theirs = Attacks.among(Fire(*taken.transpose(1, 3, 0, 2)))
        return Stand(theirs, self._our_fire, self._presences(gang, after))

    @cached_property
    def _our_fire(self) -> Attacks:
        dealt = np.array([self._dealt(f, self.gang_lines[f.id]) for f in self.gang])
        return Attacks.among(Fire(*dealt.transpose(1, 0, 3, 2)))

    def _dealt(self, fighter: Fighter, lines: Sightlines) -> Fire:
        if (key := armament(fighter)) not in self._upon_rested:
            rested = (taking(enemy, None) for enemy in self.enemies)
            self._upon_rested[key] = Matches.of([self.harm.match(fighter, e) for e in rested])
        return self._fire(
            self._upon_rested[key], lines, lines.sees, np.array(self.game.speed(fighter))
        )

    def _taken(self, fighter: Fighter, lines: Sightlines, spots: Floats | None = None) -> Fire:
        """Given the spots, it works out what each enemy could see after a Walk."""
        harm, matches = self.harm, self.against(fighter)
        fire = self._fire(matches, lines, lines.seen, self._speeds)
        if spots is None:
            return fire
        standing = harm.look_up(matches.standing, lines.gap, lines.seen)
        for n, enemy in enumerate(self.enemies):
            if fire.shot[:, n].any():
                gaps, seen = posts.views(self.game, enemy, fighter.body, spots)
                moving = matches.moving[n, harm.stretch(gaps), seen].max(axis=1)
                fire.shot[:, n] = np.maximum(standing[:, n], moving)
                fire.blow[:, n] *= (seen != HIDDEN).any(axis=1) | (lines.seen[:, n] != HIDDEN)
        return fire

    def _fire(self, matches: Matches, lines: Sightlines, sight: Verdicts, speeds: Floats) -> Fire:
        """As (spots, enemies), whichever of the two is attacking."""
        harm, tastes, hidden = self.harm, self.tastes, sight == HIDDEN
        standing = harm.look_up(matches.standing, lines.gap, sight)
        closer = np.maximum(sight, OBSCURED)
        moving = harm.look_up(matches.moving, lines.gap - speeds, closer)
        in_reach = lines.level & (lines.gap <= speeds)
        charge = in_reach * np.where(hidden, tastes.round_corner, 1) * matches.blow
        return Fire(
            np.maximum(standing, moving * np.where(hidden, tastes.peek, 1)),
            np.where(lines.touching, matches.frenzy, charge),
            lines.touching.astype(float),
        )

    @cached_property
    def _rivals(self) -> list[Floats]:
        return [self._presences(self.enemies, after) for after in (0, 1)]

    def _presences(self, gang: list[Fighter], after: int) -> Floats:
        found = np.zeros((len(self._objectives), len(gang), 1))
        for n, fighter in enumerate(gang if self._objectives else ()):
            moves = bool(after) or not fighter.activated
            found[:, n] = self._presence(fighter, np.array([fighter.at]), moves=moves).T
        return found

    def _presence(self, fighter: Fighter, spots: Floats, *, moves: bool) -> Floats:
        """A fighter's chance to be on each objective, from each spot: (spots, objectives)."""
        setup, pace = self.game.setup, self.bearings[fighter.id].pace
        on, near = np.zeros((2, len(spots), len(self._objectives)))
        for n, objective in enumerate(self._objectives):
            circle = ways.circles(setup)[objective]
            apart = np.hypot(spots[:, 0] - circle.x, spots[:, 1] - circle.y).min()
            if apart <= pace + circle.radius + fighter.base:
                on[:, n] = touches(self.game, fighter.body, spots, circle)
                if moves:
                    goals = ways.places_on(setup, ways.shape_of(fighter), objective)
                    near[:, n] = ways.left_from(self.game, fighter, goals, spots) <= pace
        if not moves:
            return on
        coming = self.tastes.arrive * near / np.maximum(near.sum(axis=1, keepdims=True), 1)
        return np.where(on.any(axis=1, keepdims=True), self.tastes.stay * on, coming)

    def _body_worth(self, fighter: Fighter) -> float:
        """Without the ground that it holds, which is counted apart."""
        lost = 1 - fighter.health / self.game.profile(fighter).health
        worth = self.worth[fighter.id] - self.stakes.holding(fighter)
        return worth * (1 - self.tastes.scar * lost)
