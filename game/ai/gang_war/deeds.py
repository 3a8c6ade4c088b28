"""What each Combat action is worth to a fighter where it stands. Sight here is exact."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from game.ai import ways
from game.ai.gang_war.position import Position
from game.ai.sightlines import Sightlines, sightlines
from game.engine.decisions import Action, Option, Order, PickPoint, PickTarget, Refused
from game.rules.gang_war import actions, devices, melee, shooting
from game.rules.gang_war.attacks import Attack
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter
from game.table.shapes import TOUCH


class Deed(NamedTuple):
    value: float
    order: Order
    harm: float = 0.0
    """What an attack should do to its target."""


def attacks(position: Position, fighter: Fighter, lines: Sightlines) -> Iterator[Deed]:
    """The shots or blows worth thinking of, for a fighter as it is or as it is supposed to be.

    `lines` is from the one spot that it stands on.
    """
    game = _with(position, fighter)
    if lines.touching.any() and (engaged := game.engaged_with(fighter)):
        for target in engaged:
            for weapon in game.melee_weapons(fighter):
                yield _attack(position, actions.MELEE, melee.blow(game, fighter, target, weapon))
        return
    # Exact sight is dear, so the likeliest targets come first and the hopeless not at all.
    standing = fighter.utility in ("aim", "rapid_fire")
    hopes, best = position.targets(fighter, lines, standing=standing)[0], 0.0
    for n in np.argsort(-hopes, kind="stable"):
        if hopes[n] <= best + TOUCH**2:
            break
        for gun in game.guns(fighter):
            with suppress(Refused):
                shot = shooting.shot(game, fighter, position.enemies[n], gun)
                yield (deed := _attack(position, actions.SHOOT, shot))
                best = max(best, deed.value)


def _attack(position: Position, action: Action, attack: Attack) -> Deed:
    order = Order(action.id, attack.attacker.id, attack.weapon, attack.target.id)
    harm = position.harm.of(attack)
    return Deed(harm * position.bounty(attack.target), order, harm)


def uses(position: Position, fighter: Fighter) -> Iterator[Deed]:
    """Everything that a fighter could Use."""
    game = _with(position, fighter)
    for option in devices.options(game, fighter):
        if isinstance(option.pick, PickTarget):
            for target in option.pick.legal:
                value = _WORTH[option.item or ""](position, game, fighter, target)
                yield Deed(value, option.order(target))
        elif isinstance(option.pick, PickPoint):
            yield from _screens(position, game, fighter, option)


def _with(position: Position, fighter: Fighter) -> Skirmish:
    return position.game.supposing(fighter.id, at=fighter.at, utility=fighter.utility)


def _terminal(position: Position, game: Skirmish, fighter: Fighter, terminal: str) -> float:
    stakes, device = position.stakes, game.state.devices[terminal]
    prizes = [p for p in stakes.of(terminal) if p.side in (fighter.side, device.owner)]
    return sum(map(stakes.total, prizes)) + stakes.key(device)


def _loot(position: Position, game: Skirmish, fighter: Fighter, crate: str) -> float:
    return position.weights.promise * position.errands.lifting(fighter, game.state.devices[crate])


def _medkit(position: Position, game: Skirmish, fighter: Fighter, patient_id: str) -> float:
    patient, weights = game.unit(patient_id), position.weights
    healed = min(patient.health + game.numbers.medkit.heals, game.profile(patient).health)
    saved = (healed - patient.health) / healed * weights.mend * position.worth[patient_id]
    return saved - weights.keep * position.stakes.time_left


def _door(position: Position, game: Skirmish, fighter: Fighter, door: str) -> float:
    """A door is opened because it is in the way, and shut because it stops bullets."""
    errand = position.errands.of(fighter)
    in_the_way = bool(errand and ways.door_leads_on(game, fighter, door, errand.goals))
    if door not in game.state.open_doors:
        return position.weights.door * position.errands.rate(fighter) if in_the_way else 0.0
    if in_the_way or not (before := _danger(position, game, fighter)):
        return 0.0
    if _friends_need(position, game, fighter, door):
        return 0.0
    shut = game.fork()
    devices.use(shut, fighter, Order(actions.USE.id, fighter.id, "door", door))
    return before - _danger(position, shut, fighter) - position.weights.effort


def _friends_need(position: Position, game: Skirmish, fighter: Fighter, door: str) -> bool:
    errands = ((f, position.errands.of(f)) for f in game.on_table(fighter.side) if f != fighter)
    return any(
        errand and errand.kind != "hunt" and ways.door_leads_on(game, friend, door, errand.goals)
        for friend, errand in errands
    )


def _danger(position: Position, game: Skirmish, fighter: Fighter) -> float:
    enemies = [enemy.body for enemy in position.enemies]
    lines = sightlines(game, fighter.body, np.array([fighter.at]), enemies)
    return float(position.danger(fighter, lines)[0])


def _screens(
    position: Position, game: Skirmish, fighter: Fighter, option: Option
) -> Iterator[Deed]:
    """Smoke is thrown over a friend who must stay where he is, and has more to fear than do."""
    smoke = game.numbers.smoke
    friends = [f for f in game.on_table(fighter.side) if f.id == fighter.id or f.activated]
    relief = {f.id: position.relief_at(f) * _staying(position, f) for f in friends}
    for centre in friends:
        under = (
            f for f in friends if game.measure.distance(f.at[:2], centre.at[:2]) < smoke.radius
        )
        value = sum(relief[f.id] for f in under if f.at[2] == centre.at[2])
        value -= position.weights.keep * position.stakes.time_left + position.weights.settled
        if value > 0:
            with suppress(Refused):
                devices.check_throw(game, fighter, centre.at)
                yield Deed(value, option.order(to=centre.at))


def _staying(position: Position, fighter: Fighter) -> float:
    """A cloud lasts, so it is worth more to a fighter who is there to hold the ground."""
    circles = ways.circles(position.game.setup).values()
    holds = any(position.game.touching(fighter.body, circle) for circle in circles)
    return position.weights.smoke if holds else 1.0


_WORTH = {"door": _door, "terminal": _terminal, "loot": _loot, "medkit": _medkit}
