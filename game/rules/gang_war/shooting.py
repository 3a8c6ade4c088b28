"""Shooting: the weapon's dice, its range band, cover, Aim and Rapid Fire."""

from game.engine.decisions import Refused
from game.rules.common.display import Modifier
from game.rules.gang_war.attacks import Attack
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter
from game.table.shapes import TOUCH

BANDS = ("Close", "Medium", "Long")


def shot(game: Skirmish, attacker: Fighter, target: Fighter, weapon: str) -> Attack:
    """A shot as things stand on the table. Raises Refused if it cannot be taken."""
    if game.engaged_with(attacker):
        raise Refused(f"{attacker.name} is in melee")
    if game.engaged_with(target):
        raise Refused(f"{target.name} is in melee")
    sighting = game.sighting(attacker, target)
    if sighting.verdict == "hidden":
        raise Refused(f"{target.name} is hidden{game.hidden_by(sighting)}")
    cover = f"Obscured{game.hidden_by(sighting)}" if sighting.verdict == "obscured" else None
    attack = shot_at(
        game, attacker, target, weapon, game.measure.gap(attacker.body, target.body), cover
    )
    if attack.pool == 0:
        sums = ", ".join(f"{name} {value:+}" for name, value, _ in attack.modifiers[1:] if value)
        raise Refused(f"no dice left for the {game.numbers.weapons[weapon].name.lower()}: {sums}")
    return attack


def shot_at(
    game: Skirmish,
    attacker: Fighter,
    target: Fighter,
    weapon: str,
    distance: float,
    cover: str | None,
) -> Attack:
    """The dice for a shot at some range, with the words for the target's cover if it has any."""
    numbers, gun = game.numbers, game.numbers.weapons[weapon]
    assert gun.bands, f"{weapon} is not a ranged weapon"
    band = range_band(game, distance)
    modifiers = [
        Modifier(gun.name, gun.attack),
        Modifier(f"{BANDS[band]} range, {game.setup.length(distance)}", gun.bands[band]),
    ]
    stealth = game.profile(target).stealth
    if cover is None and stealth is not None and distance > stealth + TOUCH:
        cover = "Obscured by stealth"
    if cover:
        modifiers.append(Modifier(cover, numbers.obscured))
    if attacker.utility == "aim":
        modifiers.append(Modifier("Aim", numbers.aim.attack))
    times = numbers.rapid_fire.attacks if attacker.utility == "rapid_fire" else 1
    skill = game.profile(attacker).ranged
    return Attack("shoot", attacker, target, weapon, skill, tuple(modifiers), times)


def range_band(game: Skirmish, distance: float) -> int:
    """0 for close, 1 for medium and 2 for long. A band includes its limit."""
    bands = game.numbers.bands
    return sum(distance > limit + TOUCH for limit in (bands.close, bands.medium))
