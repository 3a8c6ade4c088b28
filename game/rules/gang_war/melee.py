"""Melee: blows in base contact, Berserk and Defend, and free attacks on those who walk out."""

from game.engine.decisions import Refused
from game.engine.steps import Step, Steps
from game.rules.common.display import Modifier
from game.rules.gang_war.attacks import Attack, with_minimum
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter


def blow(game: Skirmish, attacker: Fighter, target: Fighter, weapon: str) -> Attack:
    """A blow as things stand on the table. Raises Refused if it cannot be struck."""
    if not game.touching(attacker.body, target.body):
        raise Refused(f"{target.name} is not in base contact")
    return blow_at(game, attacker, target, weapon)


def blow_at(
    game: Skirmish, attacker: Fighter, target: Fighter, weapon: str, kind: str = "melee"
) -> Attack:
    """The dice for a blow, wherever the two are."""
    numbers = game.numbers
    dice = numbers.weapons[weapon].attack
    modifiers = [Modifier(numbers.weapons[weapon].name, dice)]
    if attacker.utility in ("berserk", "defend"):
        stance = numbers.berserk if attacker.utility == "berserk" else numbers.defend
        change = with_minimum(dice, stance.attack, stance.minimum) - dice
        modifiers.append(Modifier(attacker.utility.capitalize(), change))
    return Attack(kind, attacker, target, weapon, game.profile(attacker).melee, tuple(modifiers))


def free_attack(game: Skirmish, attacker: Fighter, leaver: Fighter) -> Attack:
    """It is made with the best weapon to hand."""
    weapons = game.melee_weapons(attacker)
    attacks = [blow_at(game, attacker, leaver, weapon, "free_attack") for weapon in weapons]
    return max(attacks, key=lambda attack: attack.pool)


class FreeAttack(Step, frozen=True, tag="gang_war.free_attack"):
    attacker: str
    leaver: str

    def run(self, game: Skirmish) -> Steps:
        leaver = game.unit(self.leaver)
        if not leaver.on_table:
            return []
        game.face(self.attacker, leaver.at)
        return free_attack(game, game.unit(self.attacker), leaver).steps()
