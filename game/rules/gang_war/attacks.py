"""An attack: each Attack die at or under the skill hits, each Defence die at or under
Toughness cancels a hit, and each hit left is a point of damage.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.dice import Dice, Throw, at_or_under
from game.engine.events import Event
from game.engine.odds import odds
from game.engine.steps import Roll, Step, Steps
from game.rules.common.display import Forecast, Modifier, counted
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter

VERBS = {"shoot": "shoots", "melee": "strikes", "free_attack": "lashes out at"}


@dataclass(frozen=True)
class Attack:
    """An attack sized up, with its dice counted but not thrown."""

    kind: str
    attacker: Fighter
    target: Fighter
    weapon: str
    skill: int
    modifiers: tuple[Modifier, ...]
    times: int = 1

    @property
    def pool(self) -> int:
        """All the modifiers are added first, and the total is clamped once."""
        return max(sum(modifier.value for modifier in self.modifiers), 0)

    def steps(self) -> Steps:
        roll = AttackRoll(self.kind, self.attacker.id, self.target.id, self.pool, self.skill)
        return [*[roll] * self.times, Casualty(self.target.id)]


def with_minimum(dice: int, change: int, minimum: int) -> int:
    """A change cannot take dice below the minimum, but nor does the minimum add any."""
    return max(dice + change, min(dice, minimum))


def defence_dice(game: Skirmish, fighter: Fighter) -> int:
    numbers = game.numbers
    dice = numbers.armours[fighter.armour].defence
    match fighter.utility:
        case "run":
            return max(dice + numbers.run.defence, 0)
        case "berserk":
            return with_minimum(dice, numbers.berserk.defence, numbers.berserk.minimum)
        case "defend":
            return with_minimum(dice, numbers.defend.defence, numbers.defend.minimum)
    return dice


class AttackRoll(Roll, frozen=True, tag="gang_war.attack_roll"):
    kind: str
    attacker: str
    target: str
    pool: int
    skill: int

    def dice(self, game: Skirmish) -> Dice:
        side = game.unit(self.attacker).side
        return Dice(side, "attack", self.pool, at_or_under(self.skill, game.numbers.die))

    def rolled(self, game: Skirmish, throw: Throw) -> Steps:
        if throw.total and defence_dice(game, game.unit(self.target)):
            return [DefenceRoll(self, throw)]
        self.land(game, throw.total, (throw,))
        return []

    def land(self, game: Skirmish, damage: int, throws: tuple[Throw, ...]) -> None:
        attacker, target = game.unit(self.attacker), game.unit(self.target)
        game.change(target.id, health=max(target.health - damage, 0))
        game.emit(
            Event(
                self.kind,
                f"{attacker.name} {VERBS[self.kind]} {target.name}",
                f"{damage} damage" if damage else "Saved" if throws[0].total else "Miss",
                side=attacker.side,
                unit=attacker.id,
                target=target.id,
                amount=damage,
                path=(attacker.at, target.at),
                throws=throws,
            )
        )


class DefenceRoll(Roll, frozen=True, tag="gang_war.defence_roll"):
    attack: AttackRoll
    hits: Throw

    def dice(self, game: Skirmish) -> Dice:
        target = game.unit(self.attack.target)
        die = at_or_under(game.profile(target).toughness, game.numbers.die)
        return Dice(target.side, "defence", defence_dice(game, target), die)

    def rolled(self, game: Skirmish, throw: Throw) -> Steps:
        self.attack.land(game, max(self.hits.total - throw.total, 0), (self.hits, throw))
        return []


class Casualty(Step, frozen=True, tag="gang_war.casualty"):
    """A fighter with no Health left is removed, and drops what it carried."""

    fighter: str

    def run(self, game: Skirmish) -> Steps:
        fighter = game.unit(self.fighter)
        if fighter.on_table and fighter.health == 0:
            game.change(fighter.id, status="destroyed")
            load = game.carried_by(fighter.id)
            for device in load:
                game.change_device(device.id, carrier=None, at=fighter.at)
            text, detail = f"{fighter.name} is down", "Loot dropped" if load else ""
            game.emit(Event("down", text, detail, fighter.side, fighter.id, path=(fighter.at,)))
        return []


def damage_dealt(events: Sequence[Event]) -> int:
    return sum(event.amount for event in events)


_known_odds: dict[tuple[int, ...], tuple[float, ...]] = {}


def damage_odds(game: Skirmish, attack: Attack) -> tuple[float, ...]:
    """The chance of 0, 1, 2... damage, from the very steps that would roll it."""
    defence = defence_dice(game, attack.target), game.profile(attack.target).toughness
    # Attacks with the same dice have the same odds, and the computer asks thousands of times.
    dice = (attack.pool, attack.skill, attack.times, *defence, game.numbers.die)
    if dice not in _known_odds:
        trial = game.fork()
        trial.update(units={each.id: each for each in (attack.attacker, attack.target)})
        chances = odds(trial, attack.steps(), damage_dealt)
        _known_odds[dice] = tuple(chances.get(n, 0.0) for n in range(max(chances) + 1))
    return _known_odds[dice]


def forecast(game: Skirmish, attack: Attack) -> Forecast:
    chances = damage_odds(game, attack)
    scores = f"1–{attack.skill}" if attack.skill > 1 else "1"
    times = f"{attack.times} × " if attack.times > 1 else ""
    defence = counted(defence_dice(game, attack.target), "Defence die", "Defence dice")
    return Forecast(
        item=attack.weapon,
        modifiers=attack.modifiers,
        roll=f"{times}{counted(attack.pool, 'die', 'dice')}, hitting on {scores}",
        against=f"against {defence}",
        outcomes={str(damage): chance for damage, chance in enumerate(chances)},
        labels={str(n): f"{n or 'No'} damage" for n in range(len(chances))},
        chance=1 - chances[0],
        chance_of="to wound",
    )
