"""Fire support: called on a place, which it hits some turns later, whoever is there by then."""

import math
from collections.abc import Iterator
from typing import ClassVar

from msgspec import structs

from game.engine.decisions import Option, PickPoint, PickTarget, Refused
from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Roll, Step, Steps
from game.rules.code_red import actions, damage, markers, rolls
from game.rules.code_red.catalogues import Stat
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element, Hidden, Strike
from game.rules.common.display import counted
from game.rules.common.places import on_table
from game.table.shapes import Spot


def on_call(game: Firefight, unit: Element) -> dict[str, str]:
    """Each kind of strike that the unit can ask for, with the support that would fire it."""
    supports = {name: game.numbers.supports[name] for name in game.bought(unit.side).supports}
    return {
        kind: name
        for name, support in supports.items()
        if game.has_skill(unit, support.called_by)
        for kind in support.fires
    }


def calls_left(game: Firefight, side: str, support: str) -> int:
    bought = game.bought(side).supports.count(support) * game.numbers.supports[support].calls
    return bought - game.staff(side).missions.count(support)


def call_options(game: Firefight, unit: Element) -> Iterator[Option]:
    anywhere = math.hypot(game.table.width, game.table.depth)
    for kind, support in on_call(game, unit).items():
        strike, left = game.numbers.strikes[kind], calls_left(game, unit.side, support)
        busy = any((s.side, s.support) == (unit.side, support) for s in game.state.strikes)
        refusal = "none left" if not left else "one is on its way" if busy else None
        yield Option(
            actions.CALL,
            unit.id,
            kind,
            strike.name,
            PickPoint(anywhere, strike.radius),
            f"{left} left",
            f"choose where the {strike.name.lower()} should land",
            "pinned" if game.pinned(unit) else refusal,
        )


def check_mark(game: Firefight, unit: Element, at: Spot) -> None:
    """The observer must see where a man standing there would be."""
    if not on_table(game.table, at):
        raise Refused("that is off the table")
    # Standing in for a vehicle that is there, it is not hidden by it.
    under = (s for s in game.screens() if game.measure.distance(s.spot[:2], at[:2]) <= s.radius)
    man = unit.body._replace(id=next((screen.id for screen in under), "")).at(at)
    if game.sighting_of(unit.body, man).verdict == "hidden":
        raise Refused(f"{unit.name} cannot see there")


class CallTest(rolls.Test, frozen=True, tag="code_red.call_test"):
    kind: str
    at: Spot
    stats: ClassVar[tuple[Stat, ...]] = ("call",)
    called: ClassVar[str] = "call for fire"

    def taken(self, game: Firefight, unit: Element, throw: Throw) -> Steps:
        deed = f"calls a {game.numbers.strikes[self.kind].name.lower()}"
        game.tell("call", unit, deed, "Accepted" if throw.total else "Refused", throws=(throw,))
        strike = Strike(unit.side, on_call(game, unit)[self.kind], self.kind, self.at, 0)
        return [Delay(strike)] if throw.total else []


class Delay(Roll, frozen=True, tag="code_red.delay"):
    """Clearance takes time, and an aircraft that has made a pass must come round again."""

    strike: Strike

    def dice(self, game: Firefight) -> Dice:
        return Dice(self.strike.side, "delay", 1, game.numbers.fire_support.delays)

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        side, support = self.strike.side, self.strike.support
        missions = game.staff(side).missions
        repeat = game.numbers.supports[support].air and support in missions
        turns = 1 + throw.total + repeat * game.numbers.fire_support.repeat_air_run
        game.change_staff(side, missions=(*missions, support))
        _mark(game, structs.replace(self.strike, due=game.state.turn + turns), (throw,))
        return []


def _mark(game: Firefight, strike: Strike, throws: tuple[Throw, ...] = ()) -> None:
    game.update(strikes=(*game.state.strikes, strike))
    text, detail = f"{game.numbers.strikes[strike.kind].name} inbound", f"End of turn {strike.due}"
    event = Event("inbound", text, detail, strike.side, path=(strike.at,), throws=throws)
    game.emit(structs.replace(event, reveals=True))


def planned_options(game: Firefight, side: str) -> Iterator[Option]:
    if points := markers.owned(game, side, "planned"):
        pick = PickTarget({each.id: None if each.real else "it is a dummy" for each in points})
        refusal = "no leader" if not game.leaders(side) else None if pick.legal else "only dummies"
        note, prompt = counted(len(pick.legal), "strike"), "choose the target point"
        yield Option(actions.PLANNED, pick=pick, note=note, prompt=prompt, refusal=refusal)


def planned_kind(game: Firefight, side: str) -> str:
    return game.numbers.supports[game.bought(side).supports[0]].fires[0]


def fire_planned(game: Firefight, marker: Hidden) -> None:
    """It needs no observer and no test, and lands at the end of this turn."""
    support, kind = game.bought(marker.side).supports[0], planned_kind(game, marker.side)
    markers.remove(game, marker.id)
    game.emit(Event("planned", "Pre-planned fire", side=marker.side, path=(marker.at,)))
    _mark(game, Strike(marker.side, support, kind, marker.at, game.state.turn))


class StrikesLand(Step, frozen=True, tag="code_red.strikes_land"):
    def run(self, game: Firefight) -> Steps:
        due = next((each for each in game.state.strikes if each.due <= game.state.turn), None)
        return [Landing(due), self] if due else []


class Landing(Roll, frozen=True, tag="code_red.landing"):
    """One die for the direction in which it strays, and one for how far."""

    strike: Strike

    def dice(self, game: Firefight) -> Dice:
        return Dice(self.strike.side, "scatter", 2, numbered(game.numbers.die))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        strike, strikes = self.strike, list(game.state.strikes)
        strikes.remove(strike)
        game.update(strikes=tuple(strikes))
        blast, (direction, far) = game.numbers.strikes[strike.kind], throw.faces
        distance = blast.scatter * (far - 1) / (game.numbers.die - 1)
        at = damage.scattered(game, strike.at, direction, distance)
        text, detail = f"The {blast.name.lower()} lands", f"{game.setup.length(distance)} off"
        kind = "air_strike" if game.numbers.supports[strike.support].air else "strike"
        game.emit(Event(kind, text, detail, strike.side, path=(strike.at, at), throws=(throw,)))
        return [damage.Burst(strike.side, blast, at)]
