"""Walking and running, and what they can cost: free attacks and falls."""

import math
from itertools import pairwise

from game.engine.decisions import Refused
from game.engine.dice import Dice, Throw, at_or_under
from game.engine.events import Event
from game.engine.odds import odds
from game.engine.steps import Roll, Step, Steps
from game.rules.common.display import percent
from game.rules.common.keeping import kept
from game.rules.common.moves import Path, last_bearing, path_of
from game.rules.common.setup import Setup
from game.rules.gang_war.attacks import Casualty, damage_dealt, damage_odds
from game.rules.gang_war.melee import FreeAttack, free_attack
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter
from game.table.measure import Reach, Route
from game.table.shapes import TOUCH, Spot


def limit(game: Skirmish, fighter: Fighter, pace: str) -> float:
    return game.run_speed(fighter) if pace == "run" else game.speed(fighter)


def route(game: Skirmish, fighter: Fighter, pace: str, to: Spot) -> Route:
    """The way that a fighter would take: with no fall if it can. Raises Refused if none."""
    allowed, (x, y, z) = limit(game, fighter, pace), to
    if found := _route(game.setup, game.stride(fighter), (x, y, z), allowed):
        return found
    game.check_room(fighter, to)
    raise Refused(f"no way there within {game.setup.length(allowed)}")


@kept(8)
def _route(setup: Setup, reach: Reach, to: Spot, allowed: float) -> Route | None:
    """One move is asked about when it is previewed, checked and obeyed."""
    return reach.route(to, allowed)


def left_behind(game: Skirmish, fighter: Fighter, to: Spot) -> list[Fighter]:
    """The enemies whose melee a fighter would walk out of."""
    there = fighter.body.at(to)
    return [e for e in game.engaged_with(fighter) if not game.touching(there, e.body)]


def move(game: Skirmish, fighter: Fighter, pace: str, to: Spot) -> Steps:
    way = route(game, fighter, pace, to)
    game.change(fighter.id, utility=pace)
    falls = tuple(round(drop, 4) for drop in way.falls)
    return [
        *(FreeAttack(enemy.id, fighter.id) for enemy in left_behind(game, fighter, to)),
        Move(fighter.id, pace, path_of(way), falls, round(way.length, 3)),
    ]


class Move(Step, frozen=True, tag="gang_war.move"):
    """A fall interrupts a move, so that a fighter who does not survive it goes no further."""

    fighter: str
    pace: str
    points: Path
    falls: tuple[float, ...]
    length: float | None = None
    """Of the whole move. None for what is left of it after a fall."""

    def run(self, game: Skirmish) -> Steps:
        fighter = game.unit(self.fighter)
        if not fighter.on_table:
            return []
        if not self.falls:
            self._follow(game, fighter, self.points)
            return []
        drops = [a[2] - b[2] for a, b in pairwise(self.points)]
        landing = 1 + min(range(len(drops)), key=lambda n: abs(drops[n] - self.falls[0]))
        self._follow(game, fighter, self.points[: landing + 1])
        rest = self.points[landing:]
        onward = [Move(fighter.id, self.pace, rest, self.falls[1:])] if len(set(rest)) > 1 else []
        return [Fall(fighter.id, self.falls[0]), Casualty(fighter.id), *onward]

    def _follow(self, game: Skirmish, fighter: Fighter, path: Path) -> None:
        facing = last_bearing(path)
        game.change(fighter.id, at=path[-1], facing=fighter.facing if facing is None else facing)
        how_far = "on" if self.length is None else game.setup.length(self.length)
        text = f"{fighter.name} {self.pace}s {how_far}"
        detail = f"{game.numbers.run.defence:+} Defence" if self.pace == "run" else ""
        game.emit(Event(self.pace, text, detail, fighter.side, fighter.id, path=path))


class Fall(Roll, frozen=True, tag="gang_war.fall"):
    """The further beyond a safe drop, the more dice. Armour is no help."""

    fighter: str
    drop: float

    def dice(self, game: Skirmish) -> Dice:
        fighter, fall = game.unit(self.fighter), game.numbers.fall
        beyond = self.drop - game.mover(fighter).safe_drop
        number = max(math.ceil((beyond - TOUCH) / fall.per_die), 1)
        return Dice(fighter.side, "fall", number, at_or_under(fall.hurts_on, game.numbers.die))

    def rolled(self, game: Skirmish, throw: Throw) -> Steps:
        fighter = game.unit(self.fighter)
        game.change(fighter.id, health=max(fighter.health - throw.total, 0))
        game.emit(
            Event(
                "fall",
                f"{fighter.name} drops {game.setup.length(self.drop)}",
                f"{throw.total} damage" if throw.total else "Unhurt",
                side=fighter.side,
                unit=fighter.id,
                amount=throw.total,
                path=(fighter.at,),
                throws=(throw,),
            )
        )
        return []


def fall_odds(game: Skirmish, fighter: Fighter, drop: float) -> dict[int, float]:
    return odds(game, [Fall(fighter.id, drop)], damage_dealt)


def risks(game: Skirmish, fighter: Fighter, pace: str, to: Spot) -> list[str]:
    warnings = []
    for enemy in left_behind(game, fighter, to):
        hurt = 1 - damage_odds(game, free_attack(game, enemy, fighter))[0]
        warnings.append(f"Free attack by {enemy.name}: {percent(hurt)} to be wounded")
    for drop in route(game, fighter, pace, to).falls:
        hurt = 1 - fall_odds(game, fighter, drop).get(0, 0.0)
        warnings.append(f"Drop of {game.setup.length(drop)}: {percent(hurt)} to be wounded")
    return warnings
