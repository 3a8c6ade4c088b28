"""The ground that one fighter could end its move on, and what each spot is worth to it."""

from collections.abc import Iterator

import numpy as np

from game.ai import ways
from game.ai.gang_war.deeds import Deed
from game.ai.gang_war.harm import taking
from game.ai.gang_war.holding import holding
from game.ai.gang_war.position import Position
from game.ai.sightlines import touches
from game.rules.common.keeping import kept
from game.rules.common.moves import rounded
from game.rules.common.setup import Setup
from game.rules.gang_war import melee, movement
from game.rules.gang_war.state import Fighter, Utility
from game.table.measure import Floats, Reach, Route
from game.table.shapes import TOUCH, Cylinder, Piece, Spot

HERE = 0
"""The first spot is always the one that the fighter is on."""

HEADINGS = np.linspace(0, 2 * np.pi, 16, endpoint=False)
"""A full move is tried along each, since the grid alone would waste the last of it."""
MOST_SPOTS = 70
MOST_JUMPS = 2


class Ground:
    def __init__(self, position: Position, fighter: Fighter, *, may_run: bool) -> None:
        self.position, self.fighter, self.game = position, fighter, position.game
        self.reach = self.game.stride(fighter)
        self.speed = self.game.speed(fighter)
        self.pace = max(self.speed, self.game.run_speed(fighter) * may_run)

        special = [*self._contacts(), *self._jumps()]
        plain, costs = self._plain_spots()
        self.spots = np.vstack([[fighter.at, *(rounded(way.end) for way in special)], plain])
        self.costs = np.concatenate([[0, *(way.length for way in special)], costs])
        self.special = range(1, len(special) + 1)
        """The rows that end in contact with something, or after a fall."""
        self.lines = position.lines(fighter, self.spots)

        self.pull = position.errands.pull(fighter, self.spots)
        self.merit = self._merit() - self._free_attacks()
        """What each spot is worth, danger aside."""
        self._values: dict[Utility | None, Floats] = {}
        self.merit[HERE] += position.weights.settled
        for row, way in zip(self.special, special, strict=True):
            self.merit[row] -= sum(map(self._fall, way.falls))

    def spot(self, row: int) -> Spot:
        x, y, z = self.spots[row].tolist()
        return x, y, z

    def values(self, utility: Utility | None) -> Floats:
        """What it is worth to end an activation on each spot; minus infinity out of reach."""
        if utility not in self._values:
            moves = utility in ("walk", "run")
            limit = movement.limit(self.game, self.fighter, utility or "") if moves else 0
            values = self.merit + self._safety(utility)
            if utility == "run":
                values -= self.position.weights.jog * (self.costs < self.speed)
            self._values[utility] = np.where(self.costs <= limit + TOUCH, values, -np.inf)
        return self._values[utility]

    def with_deed(self, deed: Deed, utility: Utility, row: int) -> float:
        """What it is worth to do something as well."""
        return float(deed.value + self.values(utility)[row])

    def _safety(self, utility: Utility | None) -> Floats:
        return -self.position.danger(taking(self.fighter, utility), self.lines)

    def _merit(self) -> Floats:
        position, fighter = self.position, self.fighter
        merit = holding(position.stakes, fighter, self.spots) + self.pull
        if position.stakes.turns_left > 1 and position.enemies:
            merit += position.weights.prospect * position.prospects(fighter, self.lines)
        return merit + self._height()

    def _height(self) -> Floats:
        position, fighter = self.position, self.fighter
        of_use = position.stakes.turns_left > 1 and position.enemies and self.game.guns(fighter)
        return np.where(
            self.spots[:, 2] >= fighter.height, position.weights.height * bool(of_use), 0
        )

    def _free_attacks(self) -> Floats:
        position, fighter = self.position, self.fighter
        loss = np.zeros(len(self.spots))
        for enemy in self.game.engaged_with(fighter):
            harm = position.harm.of(melee.free_attack(self.game, enemy, fighter))
            loss += harm * ~touches(self.game, fighter.body, self.spots, enemy.body)
        return loss * position.worth[fighter.id]

    def _fall(self, drop: float) -> float:
        odds = movement.fall_odds(self.game, self.fighter, drop)
        chances = [odds.get(damage, 0.0) for damage in range(max(odds) + 1)]
        harm = self.position.harm.of_damage(chances, self.fighter)
        return harm * self.position.worth[self.fighter.id]

    def _nearby(self) -> Floats:
        room = ways.standing_room(self.game, self.fighter)
        x, y, _ = self.fighter.at
        near: Floats = room[np.hypot(room[:, 0] - x, room[:, 1] - y) <= self.pace]
        return near

    def _plain_spots(self) -> tuple[Floats, Floats]:
        """Spots on a grid and at the limit of a move, with the cost of getting to each."""
        compass = np.column_stack([np.cos(HEADINGS), np.sin(HEADINGS), np.zeros_like(HEADINGS)])
        fulls = sorted({self.speed, self.pace})
        limits = [self.fighter.at + compass * (far - TOUCH) for far in fulls]
        spots = np.vstack([self._nearby(), *limits]).round(4)
        costs = _costs(self.game.setup, self.reach, spots.tobytes())
        near = np.flatnonzero((costs > TOUCH) & (costs <= self.pace))
        # Cover matters most within a Walk; beyond it, only the spots that lead somewhere are kept.
        walked, run = near[costs[near] <= self.speed], near[costs[near] > self.speed]
        if len(run) > (most := max(MOST_SPOTS - len(walked), len(HEADINGS))):
            pull = self.position.errands.pull(self.fighter, spots[run])
            run = run[np.argsort(-pull, kind="stable")[:most]]
        chosen = np.concatenate([walked, run])
        return spots[chosen], costs[chosen]

    def _contacts(self) -> Iterator[Route]:
        game, body = self.game, self.fighter.body
        for thing in self._things():
            apart = not game.measure.touching(body, thing)
            near = apart and game.measure.gap(body, thing) <= self.speed + game.measure.step
            if near and (way := _contact(game.setup, self.reach, thing, self.speed)):
                yield way

    def _things(self) -> Iterator[Cylinder | Piece]:
        """Whatever the fighter might want its base to touch."""
        game, fighter, stakes = self.game, self.fighter, self.position.stakes
        yield from (enemy.body for enemy in self.position.enemies)
        if fighter.combat_used:
            return
        for device in game.state.devices.values():
            if device.carrier is None and device.owner != stakes.side:
                yield game.device_body(device)
        yield from self._doors()
        if "medkit" in fighter.gear:
            yield from (
                f.body for f in game.on_table(fighter.side) if f.health < game.profile(f).health
            )

    def _doors(self) -> Iterator[Piece]:
        """The shut doors within a Walk that stand in the way of the fighter's errand."""
        game, fighter, errand = self.game, self.fighter, self.position.errands.of(self.fighter)
        for door in ways.unlocked(game):
            piece, shut = game.setup.pieces[door], door not in game.state.open_doors
            near = shut and game.measure.gap(fighter.body, piece) <= self.speed
            if near and errand and ways.door_leads_on(game, fighter, door, errand.goals):
                yield piece

    def _jumps(self) -> Iterator[Route]:
        """Falls to the few spots below that would most shorten the fighter's errand."""
        fighter, spots = self.fighter, self._nearby()
        below = spots[spots[:, 2] < fighter.at[2] - self.game.mover(fighter).safe_drop]
        if len(below):
            pull = self.position.errands.pull(fighter, below)
            best = np.argsort(-pull, kind="stable")[: MOST_JUMPS**2 : MOST_JUMPS]
            best = best[pull[best] > self.position.errands.pull(fighter, np.array([fighter.at]))]
            routes = (self.reach.route(to, self.pace) for to in ways.as_goals(below[best]))
            yield from (way for way in routes if way and way.falls)


# A fighter may be thought about several times before anything near him moves.
@kept(32)
def _costs(setup: Setup, reach: Reach, packed: bytes) -> Floats:
    return reach.costs(np.frombuffer(packed).reshape(-1, 3))


@kept(64)
def _contact(setup: Setup, reach: Reach, thing: Cylinder | Piece, within: float) -> Route | None:
    return reach.contact(thing, within)
