"""Things that go off: blasts, the damage roll against a vehicle, and a vehicle's end."""

import cmath
import math
from typing import ClassVar

from msgspec import structs

from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Step, Steps
from game.rules.code_red import casualties, cover, hits, morale, rolls, transport
from game.rules.code_red.catalogues import Blast, Stat
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.forces import ElementSpec, muster
from game.rules.code_red.state import Element
from game.table.shapes import Spot

RESULTS = {
    "no_damage": "No damage",
    "immobilised": "Immobilised",
    "disabled": "Disabled",
    "exploded": "Exploded",
}


def armour(game: Firefight, vehicle: Element, arc: cover.Arc) -> int:
    rules = game.numbers.vehicles
    share = {"front": 1, "side": rules.side, "rear": rules.rear}[arc]
    return round((game.profile(vehicle).front_armour or 0) * share)


def scattered(game: Firefight, mark: Spot, face: int, distance: float) -> Spot:
    """A die's faces point round the compass, with the highest to the north."""
    step = cmath.rect(distance, math.tau * face / game.numbers.die - math.pi / 2)
    return game.setup.spot((round(mark[0] + step.real, 4), round(mark[1] + step.imag, 4)))


class Burst(Step, frozen=True, tag="code_red.burst"):
    """Everyone within the radius is caught, whichever side he is on."""

    side: str
    blast: Blast
    at: Spot
    also: tuple[str, ...] = ()
    """Those who are caught wherever they are."""

    def run(self, game: Firefight) -> Steps:
        blast = self.blast
        caught = [
            unit
            for unit in game.on_table()
            if (unit.id in self.also or game.within(unit, self.at, blast.radius))
            and (blast.penetration is not None or not game.is_vehicle(unit))
        ]
        detail = f"{len(caught)} caught" if caught else "Nobody there"
        game.emit(
            Event("blast", blast.name, detail, self.side, path=(self.at,), radius=blast.radius)
        )
        return [Caught(unit.id, self) for unit in caught]


class Caught(Step, frozen=True, tag="code_red.caught"):
    unit: str
    burst: Burst

    def run(self, game: Firefight) -> Steps:
        unit, burst = game.unit(self.unit), self.burst
        if not unit.on_table:
            return []
        if not game.is_vehicle(unit):
            return [Fragments(unit.id, burst)]
        return [from_blast(game, unit, burst.side, burst.blast)]


def from_blast(game: Firefight, vehicle: Element, side: str, blast: Blast) -> "DamageRoll":
    return DamageRoll(vehicle.id, side, (blast.penetration or 0) - armour(game, vehicle, "side"))


class Fragments(rolls.UnitRoll, frozen=True, tag="code_red.fragments"):
    burst: Burst
    opens_fight: ClassVar[bool] = True
    called: ClassVar[str] = "hits from the blast"

    def dice(self, game: Firefight) -> Dice:
        die = rolls.test_die(game, game.numbers.test)
        return Dice(self.burst.side, "attack", self.burst.blast.dice, die)

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        unit, burst = game.unit(self.unit), self.burst
        text, shelter = f"{burst.blast.name} catches {unit.name}", cover.from_blasts(game, unit.at)
        incoming = hits.Incoming("caught", text, burst.side, burst.at, shelter, shock=True)
        return hits.take(game, unit.id, incoming, throw)


class DamageRoll(rolls.UnitRoll, frozen=True, tag="code_red.damage_roll"):
    """Two dice, plus penetration, less armour. Doubles are a critical hit."""

    side: str
    modifier: int
    firer: str | None = None
    stats: ClassVar[tuple[Stat, ...]] = ("damage",)
    called: ClassVar[str] = "damage roll"

    def owner(self) -> str:
        return self.firer or ""

    def dice(self, game: Firefight) -> Dice:
        return Dice(self.side, "damage", 2, numbered(game.numbers.die))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        vehicle, rules = game.unit(self.unit), game.numbers.vehicles
        cards = game.effects(game.unit(self.firer), "damage") if self.firer else ()
        modifier = self.modifier + rolls.total(cards)
        score = throw.total + modifier
        if score >= rules.disabled:
            result = "exploded" if score >= rules.explodes else "disabled"
        else:
            critical = throw.faces[0] == throw.faces[1] and modifier >= rules.critical_from
            result = "immobilised" if critical else "no_damage"
        deed = f"is hit: {throw.total} {modifier:+} = {score}"
        game.tell(result, vehicle, deed, RESULTS[result], throws=(throw,))
        if score >= rules.disabled:
            return [Wrecked(vehicle.id, exploded=result == "exploded")]
        game.change(vehicle.id, immobilised=vehicle.immobilised or result == "immobilised")
        return [morale.MoraleTest(vehicle.id, -modifier)]


class Wrecked(Step, frozen=True, tag="code_red.wrecked"):
    """Passengers get out, shaken or into the blast. The crew of an explosion are dead."""

    unit: str
    exploded: bool = False

    def run(self, game: Firefight) -> Steps:
        vehicle = game.unit(self.unit)
        game.tell("wreck", vehicle, "blows up" if self.exploded else "is knocked out")
        casualties.knock_out(game, vehicle)
        out = tuple(unit.id for unit in transport.bail_out(game, vehicle, game.passengers(vehicle)))
        if self.exploded:
            dead = tuple(structs.replace(each, condition="dead") for each in vehicle.soldiers)
            game.change(vehicle.id, soldiers=dead)
            explosion = game.numbers.vehicles.explosion
            return [Burst(game.opponent(vehicle.side), explosion, vehicle.at, out)]
        casualties.inflict(game, game.unit(vehicle.id), len(vehicle.soldiers))
        return [casualties.CasualtyCheck(vehicle.id), BailOut(vehicle.id), *map(morale.Chit, out)]


class BailOut(Step, frozen=True, tag="code_red.bail_out"):
    """The crew who can still walk become a team."""

    unit: str

    def run(self, game: Firefight) -> Steps:
        wreck = game.unit(self.unit)
        if not wreck.standing:
            return []
        spec = ElementSpec(
            id=game.new_id(f"{wreck.id}_crew"),
            profile=game.numbers.vehicles.crew,
            name=f"{wreck.name} crew",
            training=wreck.training,
            morale=wreck.morale,
        )
        crew = muster(spec, wreck.side, game.numbers, joined=game.state.turn)
        crew = structs.replace(crew, soldiers=tuple(wreck.standing), acted=True, at=wreck.at)
        game.add(crew)
        game.change(wreck.id, soldiers=tuple(s for s in wreck.soldiers if s not in wreck.standing))
        transport.bail_out(game, wreck, [crew])
        return []
