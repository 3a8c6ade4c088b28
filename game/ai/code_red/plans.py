"""Everything that one unit might be ordered to do, each with what it would gain."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.code_red import calling, reasons, storming, watch
from game.ai.code_red.position import Places, Position
from game.engine.decisions import Option, Order, PickTarget
from game.rules.code_red import cover, fire, ieds, morale, rolls, routes
from game.rules.code_red.state import Element
from game.rules.common.display import whose
from game.rules.common.moves import off_front
from game.table.measure import Floats
from game.table.shapes import TOUCH, Spot

MOST_TRIED = 3
"""How many of the best spots for each pace are offered, in case the rules refuse one."""


class Plan(NamedTuple):
    gain: float
    """Over doing nothing."""
    order: Order
    at_once: float = 0.0
    """The part of the gain that is fire or combat in this activation, dealt or drawn."""


class Planner:
    def __init__(self, position: Position, unit: Element, options: Sequence[Option]) -> None:
        self.position, self.game, self.unit = position, position.game, unit
        self.weights, self.worth = position.weights, position.worth[unit.id]
        self.open = [option for option in options if option.refusal is None]
        self.may = {option.action.id for option in self.open}
        self.shot = position.best_shot(unit)
        self.places, self.costs, self.gains = self._ground()

    def _ground(self) -> tuple[Places, Floats, Floats]:
        """Where it can go, how far each place is, and what going there would gain."""
        game, unit, position = self.game, self.unit, self.position
        far = routes.limit(game, unit, "rapid" in self.may) if "move" in self.may else -1
        which, costs = position.within(unit, far), np.zeros(0)
        if len(which):
            spots = position.survey.room(unit).spots[which]
            costs = routes.stride(game, unit).costs(spots)
            free = game.measure.gaps(unit.body, spots, game.bodies(unit.id)).min(1, initial=1) > 0
            free &= costs > TOUCH
            which, costs = which[free & (costs <= far)], costs[free & (costs <= far)]
        places = position.places(unit, which)
        halfway = game.measure.distances((places.spots + unit.at) / 2, places.spots).argmin(axis=1)
        exposed = np.maximum(places.danger[halfway] - places.danger[0], 0)
        gains = places.value - places.value[0] - self.weights.on_the_way * exposed
        gains -= position.mined(unit, places.spots) + self.weights.settled
        gains -= places.drawn - places.drawn[0] + self._dug_in()
        if self._dug_in():
            # The enemy must come to it, so a field of fire is not worth going out for.
            gains -= np.maximum(places.motives["fire"] - places.motives["fire"][0], 0)
        if game.needs_setting_up(unit):
            gains -= self.weights.prospect * places.fire * unit.set_up
        gains[0] = 0
        return places, np.append(0, costs), gains

    def _dug_in(self) -> float:
        """What it costs to give up the best cover that there is."""
        game, mission = self.game, self.position.mission
        task = mission.task(self.unit)
        holding_out = mission.winning and (task is None or task.kind == "hunt")
        fortified = holding_out and cover.from_blasts(game, self.unit.at) == cover.COVERS[-1]
        return self.weights.dug_in * self.worth * fortified

    def plans(self) -> list[Plan]:
        """The best first."""
        deeds = (
            self._moves,
            self._fire,
            self._assaults,
            self._clearing,
            self._vehicles,
            self._rest,
        )
        drawn, forfeit = float(self.places.drawn[0]), watch.forfeit(self.position, self.unit)
        plans = (
            Plan(gain - drawn - forfeit, order, at_once - drawn)
            for deed in deeds
            for gain, order, at_once in deed()
        )
        return sorted(plans, key=lambda plan: -plan.gain)

    def _order(self, action: str, reason: str, target: str | None = None) -> Order:
        return Order(action, self.unit.id, target=target, reason=reason)

    def _legal(self, action: str) -> list[str]:
        picks = (option.pick for option in self.open if option.action.id == action)
        return [each for pick in picks if isinstance(pick, PickTarget) for each in pick.legal]

    def _gain_at(self, at: Spot) -> float:
        nearest = self.game.measure.distances(self.places.spots, np.array([at])).argmin()
        return float(self.places.value[nearest] - self.places.value[0])

    @property
    def _tactical(self) -> Floats:
        return np.where(self.costs <= routes.limit(self.game, self.unit), self.gains, -np.inf)

    def _moves(self) -> Iterator[Plan]:
        game, unit = self.game, self.unit
        shoots = not game.state.activation and not game.needs_setting_up(unit)
        places, fire_on_arrival = self.places, shoots * self.places.fire
        paces = {"move": self._tactical + fire_on_arrival, "rapid": self.gains - 1e-6}
        for pace, gains in paces.items():
            for n in np.argsort(-gains[1:], kind="stable")[:MOST_TRIED] + 1:
                if pace in self.may and np.isfinite(gains[n]):
                    x, y, z = places.spots[n].tolist()
                    why = reasons.for_move(self.position, unit, places, int(n))
                    at_once = (
                        (pace == "move") * fire_on_arrival[n] - places.drawn[n] + places.drawn[0]
                    )
                    order = Order(pace, unit.id, to=(x, y, z), reason=why)
                    yield Plan(float(gains[n]), order, float(at_once))

    def _fire(self) -> Iterator[Plan]:
        value, way, target = self.shot
        if way and target and "fire" in self.may:
            afterwards = float(self._tactical.max())
            why = reasons.for_fire(self.position, self.unit, self.game.unit(target))
            order = Order("fire", self.unit.id, way, target, reason=why)
            yield Plan(value + afterwards + 1e-3, order, value)

    def _assaults(self) -> Iterator[Plan]:
        game, unit, position = self.game, self.unit, self.position
        for target in map(game.unit, self._legal("assault") if self.weights.zeal else ()):
            dealt, taken = storming.combat(position, unit, target)
            fired_on, stopped = storming.defensive_fire(position, unit, target)
            combat = self.weights.zeal * dealt - taken * (0.5 + position.mission.nerve(unit))
            at_once = (1 - stopped) * combat - fired_on * position.shot_at(target, unit).value / 2
            ground = (1 - stopped) * self._gain_at(target.at) - self._dug_in()
            ground -= float(position.mined(unit, np.array([target.at]))[0])
            order = self._order("assault", reasons.for_assault(position, target), target.id)
            yield Plan(at_once + ground, order, at_once)

    def _clearing(self) -> Iterator[Plan]:
        game, unit, position = self.game, self.unit, self.position
        for marker in (game.state.hidden[each] for each in self._legal("clear")):
            fumbles = 1 - rolls.chance(ieds.ClearTest(unit.id, marker.id).dice(game).die)
            threat, onward = position.suspicion(unit, marker), self._gain_at(marker.at)
            # A device is worth clearing only where somebody would like to go.
            gain = onward + threat * (self.weights.blocked * (onward > -threat / 4) - fumbles)
            yield Plan(
                gain, self._order("clear", "Clears a suspect device from the way", marker.id)
            )

    def _vehicles(self) -> Iterator[Plan]:
        game, unit = self.game, self.unit
        if "dismount" in self.may and time_to_dismount(self.position, unit):
            riders = sum(self.position.worth[each.id] for each in game.passengers(unit))
            order = self._order("dismount", "The infantry are better off on foot from here")
            yield Plan(self.shot.value + riders / 2, order)
        for vehicle in map(game.unit, self._legal("mount")):
            far = self.position.mission.to_go(unit) > 2 * routes.limit(game, unit, rapid=True)
            if far and not self.shot.value and _safe_ride(self.position, vehicle):
                order = self._order("mount", "It is a long way, and the road is safe", vehicle.id)
                yield Plan(float(self.gains.max()) + 0.5, order)
        if "face" in self.may:
            threats = [(self.position.shot_at(e, unit).value, e.at) for e in self.position.enemies]
            threat, at = max(threats, default=(0.0, unit.at))
            off = off_front(unit.at, unit.facing, at)
            if threat and off > game.numbers.vehicles.front_arc / 3:
                first = game.state.activation is None
                order = Order("face", unit.id, to=at, reason="Turns its front armour to the threat")
                yield Plan(threat / 4 + first * self.shot.value, order, first * self.shot.value)

    def _rest(self) -> Iterator[Plan]:
        unit, position, weights = self.unit, self.position, self.weights
        if "leave" in self.may:
            yield Plan(weights.win, self._order("leave", "Gets away, as the mission asks"))
        if "rally" in self.may:
            order = self._order("rally", "Sheds its chits, to get back into the fight")
            yield Plan(rally_value(position, unit), order)
        if "set_up" in self.may:
            order = self._order("set_up", "Readies the heavy weapon where it stands")
            yield Plan(float(self.places.fire[0]) + 0.1, order)
        if "overwatch" in self.may and not unit.overwatch:
            covered = watch.to_cover(position, unit)
            why = (
                f"Covers {whose(covered[0].name)} move"
                if covered
                else "Waits for the enemy to stir"
            )
            yield Plan(
                weights.overwatch + watch.value(position, unit), self._order("overwatch", why)
            )
        for option in (each for each in self.open if each.action.id == "call"):
            for value, mark in calling.marks(position, unit, option.item or ""):
                stuck = routes.stuck(self.game, mark)
                why = (
                    f"{mark.name} cannot walk away"
                    if stuck
                    else f"Shells {mark.name} out of position"
                )
                yield Plan(value, option.order(to=mark.at).because(why))


def rally_value(position: Position, unit: Element) -> float:
    """Yellow chits go by themselves, so it is the red ones that are worth an order."""
    game = position.game
    passes = rolls.chance(morale.Rally(unit.id).dice(game).die)
    share = (
        position.weights.chit
        * position.weights.rallying
        * passes
        * (1.5 * unit.red + 0.4 * unit.yellow)
    )
    hurry = 1 + 3 * game.pinned(unit) * position.mission.urgency(unit)
    return share * hurry * position.worth[unit.id]


def _safe_ride(position: Position, vehicle: Element) -> bool:
    """Whether it can drive on, with no anti-tank weapon within a move of reaching it."""
    game, ahead = position.game, position.game.gait(vehicle).tactical
    return not routes.stuck(game, vehicle) and not any(
        game.range_between(vehicle, enemy) <= min(far, game.table.depth / 2) + ahead
        and game.numbers.weapons[way].shots == 1
        for enemy in position.enemies
        for way, far in fire.ranges(game, enemy, vehicle).items()
    )


def time_to_dismount(position: Position, vehicle: Element) -> bool:
    game, mission = position.game, position.mission
    riders = [each for each in game.passengers(vehicle) if not game.is_leader(each)]
    task = mission.task(vehicle)
    if not riders or task is None or routes.stuck(game, vehicle):
        return True
    on_foot = routes.limit(game, riders[0])
    if task.kind == "leave":
        # They stay aboard for a last dash, once it is too late to walk.
        turns = mission.to_go(vehicle) / max(routes.limit(game, riders[0], rapid=True), 1)
        in_time = turns * position.weights.slack < mission.turns_left
        nearly_out = mission.to_go(vehicle) <= routes.limit(game, vehicle, rapid=True)
        return in_time and not nearly_out and not _safe_ride(position, vehicle)
    near = mission.to_go(vehicle) <= position.weights.dismount * on_foot
    return near or (not _safe_ride(position, vehicle) and position.best_shot(vehicle).value > 0)
