"""A fighter as a player sees it: its figure on the table, and its card."""

from collections.abc import Iterator

from game.rules.common.display import Card, Figure, counted
from game.rules.gang_war.attacks import defence_dice
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter


def figure(game: Skirmish, fighter: Fighter) -> Figure:
    profile, weapons = game.profile(fighter), game.numbers.weapons
    carried = [*game.guns(fighter), *game.melee_weapons(fighter)]
    held = weapons[max(carried, key=lambda weapon: weapons[weapon].cost)]
    posture = [fighter.utility] if fighter.utility not in (None, "walk") else []
    return Figure(
        body=fighter.body,
        side=game.sides.index(fighter.side),
        facing=fighter.facing,
        weapon=held.outline or ("rifle" if held.bands else "blade"),
        faction=profile.sponsor,
        leader=profile.boss,
        health=fighter.health,
        full_health=profile.health,
        spent=fighter.activated,
        badges=(*posture, *(["loot"] if game.carried_by(fighter.id) else [])),
    )


def card(game: Skirmish, fighter: Fighter) -> Card:
    profile = game.profile(fighter)
    gang = game.setup.side_name(fighter.side)
    return Card(
        name=fighter.name,
        description=f"{gang} · {profile.name} · {fighter.height:g} {game.numbers.unit} tall",
        stats=(
            ("Speed", f"{round(game.speed(fighter), 1):g}"),
            ("Ranged", str(profile.ranged)),
            ("Melee", str(profile.melee)),
            ("Tough", str(profile.toughness)),
            ("Health", f"{fighter.health}/{profile.health}"),
        ),
        lines=tuple(_lines(game, fighter)),
    )


def _lines(game: Skirmish, fighter: Fighter) -> Iterator[tuple[str, str]]:
    numbers, length = game.numbers, game.setup.length
    for weapon_id in [*game.guns(fighter), *game.melee_weapons(fighter)]:
        weapon = numbers.weapons[weapon_id]
        if weapon.bands:
            pools = " / ".join(str(max(weapon.attack + bonus, 0)) for bonus in weapon.bands)
            limits = f"{round(numbers.bands.close, 1):g} / {length(numbers.bands.medium)} / far"
            yield weapon.name, f"{pools} dice at {limits}"
        else:
            yield weapon.name, f"{counted(weapon.attack, 'die', 'dice')} in melee"
    armour = numbers.armours[fighter.armour]
    yield armour.name, counted(defence_dice(game, fighter), "Defence die", "Defence dice")
    if (stealth := game.profile(fighter).stealth) is not None:
        yield "Stealth", f"obscured beyond {length(stealth)}"
    carried = [numbers.gear[item].name for item in fighter.gear]
    carried += [device.name for device in game.carried_by(fighter.id)]
    if carried:
        yield "Carries", ", ".join(carried)
