"""The odds of fire and of close combat, found by playing the very steps that would roll them."""

from collections.abc import Callable, Hashable, Sequence

from msgspec import structs

from game.engine.events import Event
from game.engine.odds import odds
from game.engine.steps import Step
from game.rules.code_red import cover, damage, fire, hits, rolls
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.numbers import Cover
from game.rules.code_red.state import Element
from game.rules.common.display import Forecast, counted
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup

VEHICLE_OUTCOMES = {"miss": "Miss", **damage.RESULTS}

Chances = dict[str, float]


@kept(1)
def _remembered(setup: Setup) -> dict[Hashable, Chances]:
    """Attacks with the same dice have the same odds, and the computer asks thousands of times."""
    return {}


def played_out(
    game: Firefight,
    dice: Hashable,
    units: Sequence[Element],
    step: Step,
    outcome: Callable[[Sequence[Event]], str | None],
    otherwise: str = "0",
) -> Chances:
    """`dice` is all that the odds depend on. `outcome` gives None until the events settle it."""
    known = _remembered(game.setup)
    if dice not in known:
        trial = game.fork()
        # With no staff, nobody is asked for a card.
        trial.update(units={unit.id: unit for unit in units}, staffs={})
        known[dice] = odds(
            trial,
            [step],
            lambda events: outcome(events) or otherwise,
            lambda events: outcome(events) is not None,
        )
    return known[dice]


def chances(game: Firefight, shot: fire.Shot) -> Chances:
    """By the number of casualties, or against a vehicle by what becomes of it."""
    firer, target = game.unit(shot.unit), game.unit(shot.target)
    # The firer is left out of his own blast, which could not change what it does to the target.
    units, thrown = (structs.replace(firer, status="left"), target), shot.dice(game)[2:]
    if isinstance(shot, fire.Gunnery) and game.is_vehicle(target):
        modifier = shot.damage_modifier(game) + rolls.total(game.effects(firer, "damage"))
        found = played_out(game, (thrown, modifier), units, shot, _vehicle_outcome)
        return {name: found.get(name, 0.0) for name in VEHICLE_OUTCOMES}
    weapon = shot.weapon if isinstance(shot, fire.Gunnery) else None
    save = hits.save_die(game, target, _cover(game, shot))
    found = played_out(game, (thrown, weapon, save, len(target.standing)), units, shot, _casualties)
    return in_order(found)


def of_damage(game: Firefight, roll: damage.DamageRoll) -> Chances:
    """Of a hit that nobody aimed."""
    found = played_out(game, roll.modifier, [game.unit(roll.unit)], roll, _vehicle_outcome)
    return {name: found.get(name, 0.0) for name in VEHICLE_OUTCOMES}


def in_order(casualties: Chances) -> Chances:
    return {str(n): casualties.get(str(n), 0.0) for n in range(max(map(int, casualties)) + 1)}


def _cover(game: Firefight, shot: fire.Shot) -> Cover:
    if isinstance(shot, fire.Volley):
        return shot.lie.cover
    return cover.from_blasts(game, game.unit(shot.target).at)


def _vehicle_outcome(events: Sequence[Event]) -> str | None:
    return next((event.kind for event in events if event.kind in VEHICLE_OUTCOMES), None)


def _casualties(events: Sequence[Event]) -> str | None:
    return next((str(event.amount) for event in events if event.kind in ("fire", "caught")), None)


def harm(outcomes: Chances) -> float:
    """The casualties to expect, or the chance of knocking a vehicle out: for comparing weapons."""
    if "miss" in outcomes:
        return outcomes["disabled"] + outcomes["exploded"] + outcomes["immobilised"] / 4
    return sum(int(number) * chance for number, chance in outcomes.items())


def best_way(game: Firefight, unit: Element, target: Element) -> str | None:
    ways = fire.open_ways(game, unit, target)
    if len(ways) < 2:
        return next(iter(ways), None)
    lie = cover.lie(game, unit, target)
    return max(ways, key=lambda way: harm(chances(game, fire.shot(game, unit, target, way, lie))))


def casualty_labels(outcomes: Chances) -> dict[str, str]:
    return {number: "None down" if number == "0" else f"{number} down" for number in outcomes}


def forecast(game: Firefight, shot: fire.Shot) -> Forecast:
    target, outcomes, dice = game.unit(shot.target), chances(game, shot), shot.dice(game)
    item = shot.weapon if isinstance(shot, fire.Gunnery) else fire.VOLLEY
    roll = f"{counted(dice.number, 'die', 'dice')}, hitting on {rolls.lowest_pass(dice.die)}"
    if isinstance(shot, fire.Gunnery) and game.is_vehicle(target):
        modifier = shot.damage_modifier(game)
        modifier += rolls.total(game.effects(game.unit(shot.unit), "damage"))
        against, labels = f"{shot.lie.arc} armour, damage {modifier:+}", VEHICLE_OUTCOMES
        chance, chance_of = outcomes["disabled"] + outcomes["exploded"], "to knock out"
    else:
        shelter = _cover(game, shot)
        save = rolls.lowest_pass(hits.save_die(game, target, shelter))
        against, labels = f"{shelter}, saves on {save}", casualty_labels(outcomes)
        chance, chance_of = 1 - outcomes["0"], "of a casualty"
    modifiers = tuple(shot.modifiers(game))
    return Forecast(item, modifiers, roll, against, outcomes, labels, chance, chance_of)
