"""What a spot is worth for who else is there: leaders, squads, wounded, and those on objectives."""

import numpy as np

from game.ai import ways
from game.ai.code_red.mission import Mission
from game.ai.sightlines import touches
from game.rules.code_red import fire, routes
from game.rules.code_red.state import Element
from game.table.measure import Floats
from game.table.paths.plan import Flags
from game.table.shapes import Cylinder

FOLLOWS = 0.3
"""How much less it matters to leave a leader who can still come after."""
ARRIVES = 0.5
"""The chance that a unit which could reach an objective this turn does so."""
UNSURE = 1.5
"""By how many units the count on an objective may change before it is scored."""


class Company:
    def __init__(self, mission: Mission) -> None:
        self.mission, self.game, self.side = mission, mission.game, mission.side
        self.weights, self.enemies = mission.weights, mission.enemies

    def together(self, unit: Element, spots: Floats) -> Floats:
        """Leaders keep with their men, squads keep together, and nobody crowds anybody."""
        game, weights, reach = self.game, self.weights, self.game.numbers.command.reach
        friends = [each for each in game.on_table(unit.side) if each.id != unit.id]
        apart = game.measure.distances(spots, np.array([f.at for f in friends]).reshape(-1, 3))
        elbows = [game.elbow_room(unit) * (0.6 if game.is_leader(f) else 1) for f in friends]
        room = np.minimum(elbows, game.elbow_room(unit) * (0.6 if game.is_leader(unit) else 1))
        value: Floats = -weights.crowding * (apart < room).sum(axis=1)
        men = np.array([not game.is_leader(each) for each in friends], bool)
        mates = men & np.array([bool(unit.squad) and f.squad == unit.squad for f in friends], bool)
        if game.is_leader(unit) and men.any():
            nearest = apart[:, men].min(axis=1)
            strays = np.maximum(apart[:, mates] - reach * 0.8, 0).mean(axis=1) if mates.any() else 0
            value -= weights.follow * (strays + np.maximum(nearest - reach / 2, 0)) / reach
        elif mates.any() and not game.is_vehicle(unit):
            value -= weights.cohesion * np.maximum(apart[:, mates].min(axis=1) - reach, 0) / reach
        return value

    def among_men(self, unit: Element, spots: Floats) -> Flags:
        game = self.game
        teams = [
            u.at for u in game.on_table(unit.side) if not (game.is_leader(u) or game.is_vehicle(u))
        ]
        apart = game.measure.distances(spots, np.array(teams).reshape(-1, 3))
        near: Flags = apart.min(axis=1, initial=np.inf) <= game.beside(
            game.numbers.command.screened_within
        )
        return near

    def at_risk(self, leader: Element) -> float:
        """His worth, if any enemy is within a move of having him in range."""
        game = self.game
        return self.mission.worth[leader.id] * any(
            game.within(leader, enemy.at, far + game.gait(enemy).tactical)
            for enemy in self.enemies
            for far in fire.ranges(game, enemy, leader).values()
        )

    def escort(self, unit: Element, spots: Floats) -> Floats:
        """For screening the leaders whom no other team screens."""
        game, value = self.game, np.zeros(len(spots))
        if not self.weights.escort or game.is_leader(unit) or game.is_vehicle(unit):
            return value
        without = game.supposing(unit.id, status="left")
        for leader in filter(game.is_leader, game.on_table(unit.side)):
            if not fire.screened(without, leader):
                apart = game.measure.distances(spots, np.array([leader.at]))[:, 0]
                near = apart <= game.beside(game.numbers.command.screened_within)
                follows = not leader.acted and not routes.stuck(game, leader)
                value += near * self.at_risk(leader) * (FOLLOWS if follows else 1)
        return value * self.weights.escort

    def rescue(self, unit: Element, spots: Floats) -> Floats:
        """For bringing a medic near the seriously wounded."""
        game, weights, value = self.game, self.weights, np.zeros(len(spots))
        if game.has_skill(unit, "medic") and game.numbers.casualties.regime == "cared_for":
            for hurt in (each for each in game.force(unit.side) if each.count("serious", "down")):
                far = game.measure.distances(spots, np.array([game.where(hurt)]))[:, 0]
                near = game.numbers.casualties.medic_within
                value += weights.rescue * hurt.count("serious") / np.maximum(far / near, 1)
        return value

    def numbers(self, unit: Element, spots: Floats) -> Floats:
        """What the unit would swing by being on an objective when the turn is scored."""
        game, value = self.game, np.zeros(len(spots))
        for name, stake in self.mission.stakes.items() if self.weights.numbers else ():
            circle = ways.circles(game.setup)[name]
            if stake and (on_it := touches(game, unit.body, spots, circle)).any():
                others = (each for each in game.on_table() if each.id != unit.id)
                lead = sum(self._presence(each, circle) for each in others)
                # The count may yet change, so one that tips nothing now is still of some use.
                swing = np.tanh((lead + 1) / UNSURE) - np.tanh(lead / UNSURE)
                value += on_it * self.weights.numbers * stake * swing / 2
        return value

    def _presence(self, unit: Element, circle: Cylinder) -> float:
        """The chance that it will be on an objective, which is negative for an enemy."""
        game, sign = self.game, 1 if unit.side == self.side else -1
        if game.touching(unit.body, circle):
            return sign
        dash = routes.limit(game, unit, rapid=True) + circle.radius
        free = self.may_act(unit) and not routes.stuck(game, unit)
        return sign * ARRIVES * (free and game.within(unit, circle.spot, dash))

    def may_act(self, unit: Element) -> bool:
        """Whether an order could still come its way this turn."""
        return not unit.acted and (unit.side == self.side or self.game.staff(unit.side).dice > 0)
