"""The odds that a player is shown, for one stand's fire or a whole company's."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from msgspec import structs

from game.engine.decisions import Refused
from game.rules.bct import fire, fire_plan
from game.rules.bct.engagement import Engagement
from game.rules.bct.fire_plan import Shots
from game.rules.bct.forces import company_name
from game.rules.bct.state import Stand
from game.rules.common.display import Forecast, Modifier, counted


def forecast(
    game: Engagement, attacker: Stand, target: Stand, action: str | None, item: str | None
) -> Forecast:
    own = "ap" if game.profile(target).on_foot else "at"
    if item not in (None, own):
        raise Refused(f"the only weapon for that target is '{own}'")
    if action == "company_fire" and (shots := fire_plan.company_shots(game, attacker, target)):
        return _of_company(game, shots)
    if why := fire.refusal(game, attacker, target):
        raise Refused(why)
    dice, ambush = fire.pools(game, attacker, target), fire.in_ambush(game, attacker)
    modifiers = fire.attack_modifiers(game, attacker, target, ambush)
    modifiers += fire.defence_modifiers(game, attacker, target)
    roll = counted(dice.attack, "die", "dice") + " as one D10" * game.numbers.single_d10
    against = f"against {counted(dice.defence, 'Defence die', 'Defence dice')}"
    return _forecast(modifiers, roll, against, fire.chances(game, dice))


def _of_company(game: Engagement, shots: Shots) -> Forecast:
    lines = [
        Modifier(f"{unit.name} at {target.name}", fire.pools(game, unit, target).attack, "shot")
        for unit, target in shots
    ]
    roll, against = counted(len(shots), "stand"), f"on {company_name(shots[0][1])}"
    return _forecast(lines, roll, against, _total_chances(game, shots))


def _forecast(
    modifiers: list[Modifier], roll: str, against: str, chances: Sequence[float]
) -> Forecast:
    outcomes = {str(points): chance for points, chance in enumerate(chances)}
    labels = {str(points): f"{points or 'No'} damage" for points in range(len(chances))}
    return Forecast(
        None, tuple(modifiers), roll, against, outcomes, labels, 1 - chances[0], "to damage"
    )


def _total_chances(game: Engagement, shots: Shots) -> list[float]:
    """Of each total of damage from several shots, if nobody fires back in between."""
    most, total = game.numbers.damage.dispersed, [1.0]
    for target in dict.fromkeys(target for _, target in shots):
        firers = sorted(
            (u for u, t in shots if t is target), key=lambda u: fire.turn_to_fire(game, u)
        )
        states = {target.damage: 1.0}
        for _, together in groupby(firers, lambda each: fire.turn_to_fire(game, each)):
            states = _after(game, list(together), target, states)
        sums = [0.0] * (len(total) + most - target.damage)
        for before, chance in enumerate(total):
            for damage_now, onward in states.items():
                sums[before + damage_now - target.damage] += chance * onward
        total = sums
    return total


def _after(
    game: Engagement, firers: list[Stand], target: Stand, states: dict[int, float]
) -> dict[int, float]:
    most, after = game.numbers.damage.dispersed, defaultdict[int, float](float)
    for start, chance in states.items():
        now, worn = {start: chance}, structs.replace(target, damage=start)
        for unit in firers:
            onward = defaultdict[int, float](float)
            for points, each in enumerate(fire.chances(game, fire.pools(game, unit, worn))):
                for so_far, likely in now.items():
                    onward[min(so_far + points, most)] += likely * each
            now = onward
        for so_far, likely in now.items():
            after[so_far] += likely
    return after
