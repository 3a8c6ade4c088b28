"""Errands: the things that the mission wants done, and who is best placed to do each."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import numpy as np

from game.ai import ways
from game.ai.gang_war import vantage
from game.ai.gang_war.stakes import Prize, Stakes
from game.rules.common import leaving
from game.rules.common.battle import Battle
from game.rules.common.edges import EDGES
from game.rules.common.scenario import Edge
from game.rules.common.state import Device, Unit
from game.table.measure import Floats
from game.table.shapes import Cylinder, Spot


@dataclass(frozen=True)
class Bearing:
    """What a game's tactics must say of a unit for it to be sent anywhere."""

    pace: float
    """How far it can go in a turn."""
    moves: int
    """How many more times it can move in the game."""
    reach: float
    """The range that it likes to fight at."""
    free_hands: bool


@dataclass(frozen=True)
class Errand:
    """Somewhere for one unit to go."""

    kind: Literal["hold", "use", "leave", "guard", "perch", "hunt"]
    subject: str
    goals: ways.Goals
    worth: Callable[[int], float]
    """What it earns if it is done so many turns from now."""
    near: float = 0.0
    """The unit has arrived when it is this close."""
    onward: float = 0.0
    """How far there is to go afterwards, to bring loot home."""
    rivals: int = 0
    """Enemies who are there, or could soon be."""

    def place(self, battle: Battle[Any]) -> str:
        """Where it leads, in a player's words."""
        match self.kind:
            case "leave":
                return "the way out"
            case "perch":
                return "high ground"
            case "hold" if len(self.subject) == 1:
                return f"objective {self.subject}"
        return battle.name_of(self.subject.removeprefix("guard "))


class Errands:
    """Shares the errands out: the unit and errand that earn most are paired off first."""

    def __init__(
        self, stakes: Stakes, bearings: Mapping[str, Bearing], starts: Mapping[str, Unit]
    ) -> None:
        """`starts` is the side's units, standing where they would set out from."""
        self.stakes, self.battle, self.weights = stakes, stakes.battle, stakes.weights
        self.bearings, self.units = bearings, starts
        self.enemies = self.battle.on_table(self.battle.opponent(stakes.side))
        self._given: dict[str, Errand] = {}
        self._needed: dict[str, float] = {}
        """How much each unit adds to its errand, after those who were sent before it."""
        self._contested: dict[Spot, int] = {}
        self._holds: dict[Cylinder, list[Errand]] = {}
        self._share_out()

    def of(self, unit: Unit) -> Errand | None:
        """A unit with nothing better to do goes hunting, unless it is too precious to risk."""
        if unit.id in self._given or not self.enemies or self.stakes.precious(unit):
            return self._given.get(unit.id)
        start, pace = self.units[unit.id], self.bearings[unit.id].pace
        spots = np.array([enemy.at for enemy in self.enemies])
        paces = self.battle.measure.gaps(start.body, spots, [start.body])[:, 0] / pace
        worth = np.array([self.stakes.worth[enemy.id] for enemy in self.enemies])
        quarry = self.enemies[int(np.argmax(worth / (1 + paces)))]
        near = self.bearings[unit.id].reach + (unit.base + quarry.base) / 2
        return Errand("hunt", quarry.id, (quarry.at,), lambda turns: 0.0, near)

    def to_go(self, unit: Unit) -> float:
        """How far a unit still is from where it is sent."""
        errand = self.of(unit)
        return self._distance(unit, errand) if errand else 0.0

    def lifting(self, unit: Unit, crate: Device) -> float:
        """What a crate is worth to a unit: little, if there is no time to bring it home."""
        errands = self._loot(self.units[unit.id], crate)
        return max(e.worth(self._turns(unit, e, 0.0) if e.onward else 0) for e in errands)

    def pull(self, unit: Unit, spots: Floats) -> Floats:
        """How much nearer to doing its errand each spot would leave a unit, as a value."""
        errand, weights, bearing = self.of(unit), self.weights, self.bearings[unit.id]
        if errand is None:
            return np.zeros(len(spots))
        left = ways.left_from(self.battle, self.units[unit.id], errand.goals, spots)
        far = self.battle.table.width + self.battle.table.depth
        paces = np.minimum(np.maximum(left - errand.near, 0), 2 * far) / bearing.pace
        if errand.kind == "hunt":
            inside = np.minimum(left, errand.near) / bearing.pace
            return -self.rate(unit) * (paces + weights.in_range * inside)
        too_late = paces + errand.onward / bearing.pace > bearing.moves - 1
        pull: Floats = -self.rate(unit) * (paces + weights.deadline * too_late)
        return pull

    def rate(self, unit: Unit) -> float:
        """What a pace along its way is worth to a unit: more, the fewer turns it has to spare."""
        errand = self.of(unit)
        if errand is None or errand.kind == "hunt":
            return self.stakes.aggression
        turns = self._turns(unit, errand, self._distance(unit, errand))
        spare = max(self.stakes.turns_left - 1 - turns, 0)
        haste = self.weights.hurry / (1 + spare)
        if errand.kind == "leave":
            haste = max(haste, self.weights.flight)
        haste *= self._needed[unit.id] ** self.weights.straggle
        return max(haste * errand.worth(turns), self.weights.march)

    def _turns(self, unit: Unit, errand: Errand, distance: float) -> int:
        """How many turns after this one the unit could have an errand done."""
        bearing = self.bearings[unit.id]
        moves = math.ceil((distance + errand.onward) / bearing.pace) + (errand.onward > 0)
        return max(moves - 1 + self.stakes.turns_left - bearing.moves, 0) if moves else 0

    def _distance(self, unit: Unit, errand: Errand) -> float:
        return max(ways.to_go(self.battle, self.units[unit.id], errand.goals) - errand.near, 0)

    def _share_out(self) -> None:
        """Finding a way is dear, so an offer stands at its best hope until it seems to win."""
        offers = [(unit, errand) for unit in self.units.values() for errand in self._open_to(unit)]
        gains = np.array([self._hope(*offer) for offer in offers])
        sure, shares = np.zeros(len(offers), bool), np.ones(len(offers))
        of_unit, of_subject = defaultdict(list), defaultdict(list)
        for n, (unit, errand) in enumerate(offers):
            of_unit[unit.id].append(n)
            of_subject[errand.subject].append(n)
        untaken, sent = np.ones(len(offers), bool), Counter[str]()
        least = self.weights.errand * self.stakes.turns_left
        while untaken.any():
            best = int(np.where(untaken, gains * shares, -np.inf).argmax())
            if gains[best] * shares[best] < least:
                break
            unit, errand = offers[best]
            if not sure[best]:
                gains[best] = self._gain(unit, errand, self._distance(unit, errand))
                sure[best] = True
                continue
            self._given[unit.id], self._needed[unit.id] = errand, float(shares[best])
            untaken[of_unit[unit.id]] = False
            sent[errand.subject] += 1
            for n in of_subject[errand.subject]:
                shares[n] = self._share(offers[n][1], sent[errand.subject])

    def _hope(self, unit: Unit, errand: Errand) -> float:
        """The most that `_gain` could be. Where something costs points, later may be better."""
        if self.stakes.has_penalties:
            return self._gain(unit, errand, self._distance(unit, errand))
        distance = ways.at_least(self.battle, unit, errand.goals) - errand.near
        return self._gain(unit, errand, max(distance, 0))

    def _gain(self, unit: Unit, errand: Errand, distance: float) -> float:
        """Of two errands that earn alike, the nearer is the better."""
        detour = self.weights.detour * distance / self.bearings[unit.id].pace
        return errand.worth(self._turns(unit, errand, distance)) / (1 + detour)

    def _share(self, errand: Errand, sent: int) -> float:
        """How much one more unit adds to an errand that already has some."""
        if errand.kind == "perch":
            return float(sent == 0)
        matched = min(sent, errand.rivals)
        return self.weights.contested**matched * self.weights.crowded ** (sent - matched)

    def _open_to(self, unit: Unit) -> Iterator[Errand]:
        if edges := leaving.ways_out(self.battle, unit):
            yield from self._leave(unit, edges)
            if self.battle.carried_by(unit.id):
                return
        if self.stakes.precious(unit):
            return
        if (shape := ways.shape_of(unit)) not in self._holds:
            self._holds[shape] = list(self._objectives(shape))
        yield from self._holds[shape]
        for device in self.battle.state.devices.values():
            if not self.battle.setup.numbers.devices[device.kind].portable:
                yield from self._terminal(unit, device)
            elif device.carrier is None and self.bearings[unit.id].free_hands:
                yield from self._loot(unit, device)
        yield from self._escorts(unit)
        yield from self._perches(unit)

    def _rivals(self, goal: Spot) -> int:
        """The enemies who could be there in a move, with no wall in between to go round."""
        if goal not in self._contested:
            self._contested[goal] = sum(
                self.battle.measure.distance(enemy.at[:2], goal[:2]) <= near
                and ways.to_go(self.battle, enemy, (goal,)) <= near
                for enemy in self.enemies
                for near in [self.bearings[enemy.id].pace + enemy.base]
            )
        return self._contested[goal]

    def _earnings(self, prizes: list[Prize]) -> Callable[[int], float]:
        return cache(lambda turns: sum(self.stakes.total(prize, turns) for prize in prizes))

    def _objectives(self, shape: Cylinder) -> Iterator[Errand]:
        setup = self.battle.setup
        for objective, circle in ways.circles(setup).items():
            if prizes := self.stakes.of(objective):
                ends = ways.places_on(setup, shape, objective)
                rivals = self._rivals(circle.spot)
                yield Errand("hold", objective, ends, self._earnings(prizes), rivals=rivals)

    def _terminal(self, unit: Unit, device: Device) -> Iterator[Errand]:
        earnings, rivals = self._earnings(self.stakes.of(device.id)), self._rivals(device.at)
        near = self.battle.device_body(device).radius + unit.base / 2
        if device.owner != self.stakes.side:
            key = self.stakes.key(device)

            def worth(turns: int) -> float:
                return earnings(turns) + key * (turns + 1 < self.stakes.turns_left)

            yield Errand("use", device.id, (device.at,), worth, near, rivals=rivals)
        elif rivals:
            share = self.weights.guard
            yield Errand("guard", device.id, (device.at,), lambda t: share * earnings(t), near * 2)

    def _loot(self, unit: Unit, crate: Device) -> Iterator[Errand]:
        stakes = self.stakes
        ours, everyone = stakes.of(crate.id, stakes.side), self._earnings(stakes.of(crate.id))
        near = self.battle.device_body(crate).radius + unit.base / 2
        rivals = self._rivals(crate.at)
        laden = ways.standing_at(unit, crate.at)
        homes = [self._exits(unit, [p.goal.edge]) for p in ours if p.goal.edge]
        onward = min((ways.to_go(self.battle, laden, home) for home in homes if home), default=0)
        if ours:
            yield Errand("use", crate.id, (crate.at,), everyone, near, onward, rivals)
        share = self.weights.spoiling * stakes.time_left
        yield Errand("use", crate.id, (crate.at,), lambda t: share * everyone(t), near, 0, rivals)

    def _leave(self, unit: Unit, edges: list[Edge]) -> Iterator[Errand]:
        own = (unit.id, *(device.id for device in self.battle.carried_by(unit.id)))
        prizes = [p for each in own for p in self.stakes.of(each, unit.side)]
        for edge in (each for each in EDGES if each in edges):
            served = [p for p in prizes if p.goal.kind in ("exit", "carry")]
            served = [p for p in served if p.goal.edge in (None, edge)]
            if ends := self._exits(unit, [edge]):
                yield Errand("leave", unit.id, ends, self._earnings(served))

    def _exits(self, unit: Unit, edges: list[Edge]) -> ways.Goals:
        return tuple(s for e in edges for s in ways.exits(self.battle, unit, e))

    def _escorts(self, unit: Unit) -> Iterator[Errand]:
        for ward in self.units.values():
            if self.enemies and self.stakes.precious(ward):
                value = self.weights.guard * self.stakes.at_stake(ward)
                near = self.bearings[unit.id].pace / 2
                yield Errand("guard", f"guard {ward.id}", (ward.at,), _flat(value), near)

    def _perches(self, unit: Unit) -> Iterator[Errand]:
        """A unit that shoots further than it moves may do most good from a roof."""
        bearing = self.bearings[unit.id]
        if self.enemies and bearing.reach > bearing.pace:
            for spot, view in vantage.perches(self.battle, unit, bearing.reach):
                rate, left = self.weights.perch * view, self.stakes.turns_left
                yield Errand("perch", str(spot), (spot,), _dwindling(rate, left), unit.base)


def _flat(value: float) -> Callable[[int], float]:
    return lambda turns: value


def _dwindling(rate: float, turns_left: int) -> Callable[[int], float]:
    return lambda turns: rate * max(turns_left - turns, 0)
