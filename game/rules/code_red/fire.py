"""Fire: a volley of everything that a unit has, or one shot from an anti-tank weapon or a gun."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import Struct, structs

from game.engine.decisions import Refused
from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Steps
from game.rules.code_red import cover, damage, hits, rolls
from game.rules.code_red.catalogues import Stat, Weapon
from game.rules.code_red.cover import Lie
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common.display import Modifier, tallied
from game.rules.common.throws import together
from game.table.shapes import TOUCH

VOLLEY = "volley"
"""The item of a fire order that uses every weapon that has dice."""


def ready_weapons(game: Firefight, unit: Element) -> list[str]:
    ready = unit.set_up or game.is_vehicle(unit)
    return [each for each in game.weapons(unit) if ready or not game.numbers.weapons[each].heavy]


def ways_to_fire(game: Firefight, unit: Element) -> list[str]:
    """The items of its fire orders, whether or not it is set up for them."""
    weapons = {each: game.numbers.weapons[each] for each in game.weapons(unit)}
    alone = [name for name, w in weapons.items() if w.blast or w.penetration is not None]
    return [VOLLEY] * any(weapon.dice for weapon in weapons.values()) + alone


def label(game: Firefight, way: str) -> str:
    return "Volley" if way == VOLLEY else game.numbers.weapons[way].name


def ranges(game: Firefight, unit: Element, target: Element) -> dict[str, float]:
    """Each way in which it could fire at such a target now, with its range."""
    found: dict[str, float] = {}
    armoured = game.is_vehicle(target)
    for name in [] if game.suppressed(unit) else ready_weapons(game, unit):
        weapon = game.numbers.weapons[name]
        if weapon.dice and not armoured:
            found[VOLLEY] = max(found.get(VOLLEY, 0), weapon.range)
        if weapon.penetration is not None if armoured else weapon.blast:
            found[name] = weapon.range
    return found


def screened(game: Firefight, unit: Element) -> bool:
    """Only a lone leader can be picked out."""
    near = game.beside(game.numbers.command.screened_within)
    return game.is_leader(unit) and any(
        game.within(unit, team.at, near)
        for team in game.on_table(unit.side)
        if not game.is_leader(team) and not game.is_vehicle(team)
    )


def refusal(game: Firefight, unit: Element, target: Element, way: str) -> str | None:
    if not target.on_table:
        return f"{target.name} is not on the table"
    if game.suppressed(unit):
        return f"{unit.name} is suppressed"
    reach = ranges(game, unit, target).get(way)
    if reach is None:
        if way != VOLLEY and way not in ready_weapons(game, unit):
            return f"the {label(game, way)} is not set up"
        what = "small arms" if way == VOLLEY else f"the {label(game, way)}"
        return f"{what} cannot harm {target.name}"
    if not game.within(unit, target.at, reach):
        return f"{target.name} is beyond {game.setup.length(reach)}"
    if screened(game, target):
        return f"{target.name} is among his men"
    sighting = game.sighting(unit, target)
    if sighting.verdict == "hidden":
        return f"{target.name} is hidden{game.hidden_by(sighting)}"
    return None


def open_ways(game: Firefight, unit: Element, target: Element) -> list[str]:
    return [way for way in ranges(game, unit, target) if not refusal(game, unit, target, way)]


class Manner(Struct, frozen=True, omit_defaults=True):
    snap: bool = False
    """It is a reaction by a unit that is not on overwatch."""
    inaccurate: bool = False
    """The firer lost the reaction test badly."""


DELIBERATE = Manner()


class Shot(rolls.UnitRoll, frozen=True):
    target: str
    lie: Lie
    manner: Manner = DELIBERATE
    opens_fight: ClassVar[bool] = True
    called: ClassVar[str] = "fire"

    def modifiers(self, game: Firefight) -> list[Modifier]:
        """The dice to begin with, and then all that changes them or what they need."""
        raise NotImplementedError

    def _aim(self, game: Firefight) -> Iterator[Modifier]:
        unit, numbers = game.unit(self.unit), game.numbers
        yield from rolls.form(game, unit)
        if self.lie.concealed:
            yield Modifier("Concealed", numbers.fire.concealed, "roll")
        if self.manner.inaccurate:
            yield Modifier("Lost the test badly", numbers.reactions.inaccurate, "roll")
        if unit.ambush == "sprung":
            yield Modifier("Ambush", numbers.ambush.fire, "roll")
        yield from game.effects(unit, "fire")


def shot(
    game: Firefight,
    unit: Element,
    target: Element,
    way: str,
    lie: Lie | None = None,
    manner: Manner = DELIBERATE,
) -> Shot:
    """By default as things stand on the table, and then it raises Refused if it is not legal."""
    if lie is None:
        if why := refusal(game, unit, target, way):
            raise Refused(why)
        lie = cover.lie(game, unit, target)
    if way == VOLLEY:
        return Volley(unit.id, target.id, lie, manner)
    return Gunnery(unit.id, target.id, lie, manner, way)


def open_fire(game: Firefight, unit: Element, target: Element, way: str, manner: Manner) -> Steps:
    """A vehicle turns its turret, and not its hull."""
    if not game.is_vehicle(unit):
        game.face(unit.id, target.at)
    return [shot(game, unit, target, way, manner=manner)]


class Volley(Shot, frozen=True, tag="code_red.volley"):
    stats: ClassVar[tuple[Stat, ...]] = ("fire", "dice", "jam")

    def weapons(self, game: Firefight) -> list[Weapon]:
        """Those that reach. A man fires only the first of his."""
        unit, known = game.unit(self.unit), game.numbers.weapons
        ready, roles = set(ready_weapons(game, unit)), game.numbers.figures
        hands = [roles[each.role].weapons for each in unit.standing]
        if game.is_vehicle(unit):
            hands = [(name,) for name in game.weapons(unit)]
        usable = (
            [known[w] for w in held if w in ready and known[w].dice and self._reaches(known[w])]
            for held in hands
        )
        return [weapons[0] for weapons in usable if weapons]

    def _reaches(self, weapon: Weapon) -> bool:
        return self.lie.range <= weapon.range + TOUCH

    def modifiers(self, game: Firefight) -> list[Modifier]:
        unit, rules, weapons = game.unit(self.unit), game.numbers.fire, self.weapons(game)
        kit = tallied(weapon.name for weapon in weapons)
        found = [Modifier(kit, sum(weapon.dice for weapon in weapons))]
        if self.lie.range <= rules.close_range + TOUCH:
            found.append(Modifier("Close range", rules.close_dice))
        if unit.count("light") and not game.is_vehicle(unit):
            found.append(Modifier("Walking wounded", rules.walking_wounded))
        for jam in list(game.effects(unit, "jam"))[:1]:
            found.append(Modifier(jam.name, -sum(w.dice for w in weapons if w.machine_gun)))
        if self.manner.snap and (lost := int(rolls.total(found, "dice") * rules.snap)) > 0:
            found.append(Modifier("Snap fire", -lost))
        found += game.effects(unit, "dice")
        if self.lie.range > rules.long_range + TOUCH:
            found.append(Modifier("Long range", rules.long, "roll"))
        return [*found, *self._aim(game)]

    def dice(self, game: Firefight) -> Dice:
        return rolls.attack(game, game.unit(self.unit), self.modifiers(game))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        unit, target = game.unit(self.unit), game.unit(self.target)
        heavy = bool(throw.total) and any(weapon.heavy for weapon in self.weapons(game))
        text = f"{unit.name} fires at {target.name}"
        incoming = hits.Incoming("fire", text, unit.side, unit.at, self.lie.cover, unit.id, heavy)
        return hits.take(game, target.id, incoming, throw)


class Gunnery(Shot, frozen=True, tag="code_red.gunnery"):
    """The roll to hit, which takes no account of the weapon's power."""

    weapon: str = ""
    stats: ClassVar[tuple[Stat, ...]] = ("fire",)

    def modifiers(self, game: Firefight) -> list[Modifier]:
        weapon = game.numbers.weapons[self.weapon]
        return [Modifier(weapon.name, weapon.shots), *self._aim(game)]

    def dice(self, game: Firefight) -> Dice:
        """A face is worth 1 if it hits, and otherwise minus the points by which it misses."""
        modifiers = self.modifiers(game)
        needs = game.numbers.test - rolls.total(modifiers)
        faces = enumerate(rolls.test_die(game, needs), 1)
        die = tuple(hit or -max(needs - face, 1) for face, hit in faces)
        return Dice(game.unit(self.unit).side, "gunnery", rolls.total(modifiers, "dice"), die)

    def damage_modifier(self, game: Firefight) -> int:
        penetration = game.numbers.weapons[self.weapon].penetration or 0
        return penetration - damage.armour(game, game.unit(self.target), self.lie.arc)

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        unit, target = game.unit(self.unit), game.unit(self.target)
        weapon, best = game.numbers.weapons[self.weapon], together(throw.purpose, throw.values)
        game.emit(
            Event(
                "hit" if best > 0 else "miss",
                f"{unit.name} fires its {weapon.name} at {target.name}",
                "Hit" if best > 0 else "Miss",
                side=unit.side,
                unit=unit.id,
                target=target.id,
                path=(unit.at, target.at),
                throws=(throw,),
            )
        )
        if best > 0 and game.is_vehicle(target):
            return [damage.DamageRoll(target.id, unit.side, self.damage_modifier(game), unit.id)]
        if weapon.blast is None:
            return []
        burst = damage.Burst(unit.side, weapon.blast, target.at)
        return [burst if best > 0 else Scatter(unit.id, burst, -best * game.numbers.fire.scatter)]


class Scatter(rolls.UnitRoll, frozen=True, tag="code_red.scatter"):
    """An explosive that misses lands somewhere: the worse the miss, the further off."""

    burst: damage.Burst
    distance: float

    def dice(self, game: Firefight) -> Dice:
        return Dice(self.burst.side, "scatter", 1, numbered(game.numbers.die))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        at = damage.scattered(game, self.burst.at, throw.total, self.distance)
        text, path = f"It lands {game.setup.length(self.distance)} off", (self.burst.at, at)
        game.emit(Event("scatter", text, side=self.burst.side, path=path, throws=(throw,)))
        return [structs.replace(self.burst, at=at)]
