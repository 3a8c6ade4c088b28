"""Close assault: the charge, defensive fire, and one round of combat with no saves."""

import math
from collections.abc import Sequence
from typing import ClassVar

from msgspec import structs

from game.engine.decisions import Refused
from game.engine.dice import Dice, Throw
from game.engine.events import Event
from game.engine.steps import Step, Steps
from game.rules.code_red import (
    casualties,
    fire,
    forecasts,
    morale,
    movement,
    reactions,
    rolls,
    routes,
)
from game.rules.code_red.catalogues import Stat
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element, Reaction
from game.rules.common.display import Forecast, Modifier, counted, percent
from game.rules.common.moves import Path, path_of
from game.table.measure import Route
from game.table.shapes import TOUCH


def reach(game: Firefight, unit: Element) -> float:
    return min(game.numbers.assault.reach, routes.limit(game, unit, rapid=True))


def way_in(game: Firefight, unit: Element, target: Element) -> tuple[Route, float]:
    """The charge, and its distance from centre to centre. Raises Refused if there is none."""
    if game.is_vehicle(unit) or game.is_vehicle(target):
        raise Refused("vehicles take no part in assaults")
    if not target.on_table:
        raise Refused(f"{target.name} is not on the table")
    if why := routes.stuck(game, unit):
        raise Refused(f"{unit.name} is {why}")
    far = reach(game, unit)
    if not game.within(unit, target.at, far):
        raise Refused(f"{target.name} is beyond {game.setup.length(far)}")
    if fire.screened(game, target):
        raise Refused(f"{target.name} is among his men")
    if way := routes.approach(
        game, unit, target.at, game.beside(game.numbers.assault.contact), far
    ):
        # The last stretch is measured as the crow flies, so that a straight charge is its range.
        detour = way.length - game.measure.distance(unit.at[:2], way.end[:2])
        if (distance := round(game.range_between(unit, target) + detour, 3)) <= far + TOUCH:
            return way, distance
    raise Refused(f"no way to {target.name} within {game.setup.length(far)}")


def distance_penalty(game: Firefight, distance: float) -> int:
    rules = game.numbers.assault
    return math.floor((distance + TOUCH) / rules.per) * rules.penalty


def charge(game: Firefight, unit: Element, target: Element) -> Steps:
    """The defender's chance comes where he first sees them."""
    way, distance = way_in(game, unit, target)
    path = path_of(way)
    before, after = path[:1], path
    if not game.sees(unit, target):
        stops = game.measure.stops(path, game.numbers.reactions.spacing)
        seen = (s for s in stops if game.sees(structs.replace(unit, at=s.at), target))
        first = next((s for s in seen if not game.obstruction(unit, s.at)), stops[-1])
        before, after = movement.split(path, first)
    game.tell("assault", unit, f"assaults {target.name}", game.setup.length(distance))
    return [
        movement.Advance(unit.id, "charge", before),
        DefensiveFire(unit.id, target.id, after, distance_penalty(game, distance)),
    ]


def _still_on(game: Firefight, unit: Element, target: Element) -> bool:
    return unit.on_table and target.on_table and not game.pinned(unit)


class DefensiveFire(Step, frozen=True, tag="code_red.defensive_fire"):
    unit: str
    target: str
    path: Path
    penalty: int

    def run(self, game: Firefight) -> Steps:
        unit, target = game.unit(self.unit), game.unit(self.target)
        if not _still_on(game, unit, target):
            return []
        close_in = CloseIn(unit.id, target.id, self.path, unit.red)
        if way := forecasts.best_way(game, target, unit):
            test = reactions.ReactionTest(unit.id, Reaction(target.id, unit.id, way), self.penalty)
            return [test, close_in]
        return [close_in]


class CloseIn(Step, frozen=True, tag="code_red.close_in"):
    """Any chit from defensive fire cancels the assault."""

    unit: str
    target: str
    path: Path
    red: int
    """The attacker's red chits before that fire."""

    def run(self, game: Firefight) -> Steps:
        unit = game.unit(self.unit)
        if unit.on_table and unit.red > self.red:
            game.tell("repulsed", unit, "goes to ground", "Assault off")
            return []
        return [movement.Advance(unit.id, "charge", self.path), Contact(unit.id, self.target)]


class Contact(Step, frozen=True, tag="code_red.contact"):
    unit: str
    target: str

    def run(self, game: Firefight) -> Steps:
        unit, target = game.unit(self.unit), game.unit(self.target)
        there = game.within(unit, target.at, game.beside(game.numbers.assault.contact))
        return [Combat(unit.id, target.id)] if there and _still_on(game, unit, target) else []


def modifiers(game: Firefight, unit: Element) -> list[Modifier]:
    men = len(unit.standing)
    found = [Modifier(counted(men, "man", "men"), men)]
    if unit.count("light"):
        found.append(Modifier("Walking wounded", game.numbers.fire.walking_wounded))
    return [*found, *rolls.form(game, unit), *game.effects(unit, "assault")]


class Combat(rolls.UnitRoll, frozen=True, tag="code_red.combat"):
    """The attacker throws and then the defender, but the losses fall together."""

    enemy: str
    attack: Throw | None = None
    stats: ClassVar[tuple[Stat, ...]] = ("assault",)
    opens_fight: ClassVar[bool] = True
    called: ClassVar[str] = "close combat"

    def dice(self, game: Firefight) -> Dice:
        unit = game.unit(self.unit)
        return rolls.attack(game, unit, modifiers(game, unit))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        if self.attack is None:
            return [Combat(self.enemy, self.unit, throw)]
        attacker, defender = game.unit(self.enemy), game.unit(self.unit)
        lost = {}
        for unit, target, blows in ((attacker, defender, self.attack), (defender, attacker, throw)):
            lost[target.id] = fallen = casualties.inflict(game, target, blows.total)
            text = f"{unit.name} fights {target.name}"
            detail, path = counted(fallen, "casualty", "casualties"), (unit.at, target.at)
            event = Event("combat", text, detail, unit.side, unit.id, target.id, fallen, path)
            game.emit(structs.replace(event, throws=(blows,)))
        tests = [
            morale.after_losses(game, unit, lost[unit.id])
            for unit in (attacker, defender)
            if not casualties.remove_if_wiped_out(game, unit.id) and lost[unit.id]
        ]
        won = lost[defender.id] > lost[attacker.id] or not game.unit(defender.id).on_table
        return [*tests, Outcome(attacker.id, defender.id, won)]


class Outcome(Step, frozen=True, tag="code_red.outcome"):
    """The side that lost more falls back with a chit. A tie repels the attacker."""

    attacker: str
    defender: str
    won: bool

    def run(self, game: Firefight) -> Steps:
        attacker, defender = game.unit(self.attacker), game.unit(self.defender)
        winner, loser = (attacker, defender) if self.won else (defender, attacker)
        if not winner.on_table:
            return []
        far = game.numbers.assault.fall_back
        if loser.on_table and (way := routes.retreat(game, loser, winner.at, far)):
            routes.follow(game, loser, path_of(way), "fall_back", "is driven back")
        if self.won and not game.obstruction(attacker, defender.at):
            path = (attacker.at, defender.at)
            routes.follow(game, attacker, path, "charge", "takes the position")
        return [morale.Chit(loser.id)]


def chances(game: Firefight, unit: Element, target: Element) -> forecasts.Chances:
    """Of close combat, by the defender's losses and the attacker's: "2:1"."""
    step = Combat(unit.id, target.id)
    dice = (step.dice(game)[2:], Combat(target.id, unit.id).dice(game)[2:])
    key = (dice, len(unit.standing), len(target.standing))
    return forecasts.played_out(game, key, (unit, target), step, _losses)


def _losses(events: Sequence[Event]) -> str | None:
    return ":".join(str(event.amount) for event in events if event.kind == "combat") or None


def forecast(game: Firefight, unit: Element, target: Element) -> Forecast:
    """The odds of the combat itself, and a word on the fire that may come first."""
    _, distance = way_in(game, unit, target)
    outcomes: forecasts.Chances = {}
    win = 0.0
    for losses, chance in chances(game, unit, target).items():
        theirs, ours = map(int, losses.split(":"))
        outcomes[str(theirs)] = outcomes.get(str(theirs), 0.0) + chance
        win += chance * (theirs > ours or theirs == len(target.standing))
    outcomes, dice = forecasts.in_order(outcomes), Combat(unit.id, target.id).dice(game)
    against = "no defensive fire"
    if fire.ranges(game, target, unit):
        first = reactions.first_chance(game, target, unit, distance_penalty(game, distance))
        against = f"{percent(first)} to be fired on"
    roll = f"{counted(dice.number, 'die', 'dice')} on {rolls.lowest_pass(dice.die)}"
    labels, found = forecasts.casualty_labels(outcomes), tuple(modifiers(game, unit))
    return Forecast(None, found, roll, against, outcomes, labels, win, "to win the combat")
