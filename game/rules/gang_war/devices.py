"""The Use action: doors, terminals and loot that the base touches, and gear that is carried."""

from collections.abc import Iterator, Mapping

from game.engine.decisions import Option, Order, PickPoint, PickTarget, Refused
from game.engine.events import Event
from game.rules.common.places import on_a_floor, on_table
from game.rules.gang_war.actions import USE
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Cloud, Fighter
from game.table.shapes import TOUCH, Cylinder, Spot
from game.table.sight import look


def options(game: Skirmish, fighter: Fighter) -> Iterator[Option]:
    """One option for each kind of device at hand."""

    def offer(item: str, label: str, note: str, refusals: Mapping[str, str | None]) -> Option:
        pick = PickTarget(refusals)
        refusal = None if pick.legal else next(iter(refusals.values()))
        prompt = f"choose where {fighter.name} uses the {label.lower()}"
        return Option(USE, fighter.id, item, label, pick, note, prompt, refusal)

    body = fighter.body
    if doors := [d for d in game.setup.doors if game.touching(body, game.setup.pieces[d])]:
        note = "shut door" if doors[0] in game.state.open_doors else "open door"
        yield offer("door", "Door", note, {door: _door_refusal(game, door) for door in doors})

    at_hand = [device for device in game.state.devices.values() if game.at_hand(fighter, device)]
    kinds = game.numbers.devices
    if terminals := [d for d in at_hand if not kinds[d.kind].portable]:
        ours = {d.id: "already yours" if d.owner == fighter.side else None for d in terminals}
        yield offer("terminal", "Terminal", "take terminal", ours)
    if crates := [d for d in at_hand if kinds[d.kind].portable]:
        laden = len(game.carried_by(fighter.id)) >= game.numbers.loot.load
        full = {d.id: "hands are full" if laden else None for d in crates}
        yield offer("loot", "Loot", "lift loot", full)

    if "medkit" in fighter.gear:
        yield offer("medkit", game.numbers.gear["medkit"].name, "medkit", _patients(game, fighter))
    if "smoke_grenade" in fighter.gear:
        smoke, label = game.numbers.smoke, game.numbers.gear["smoke_grenade"].name
        pick, prompt = PickPoint(smoke.range, smoke.radius), "choose where the smoke lands"
        yield Option(USE, fighter.id, "smoke_grenade", label, pick, "smoke", prompt)


def _door_refusal(game: Skirmish, door: str) -> str | None:
    if game.setup.terrain[door].locked:
        return "a terminal works this door"
    if door in game.state.open_doors:
        shut = game.setup.table(_toggled(game, door), ())
        for unit in game.on_table():
            near = game.measure.touching(unit.body, game.setup.pieces[door])
            if near and game.measure.obstruction(shut, unit.body, ()):
                return f"{unit.name} is in the doorway"
        for device in game.state.devices.values():
            if device.carrier is None and not on_a_floor(shut, device.at):
                return f"{device.name} is in the doorway"
    return None


def _toggled(game: Skirmish, door: str) -> tuple[str, ...]:
    now_open = set(game.state.open_doors) ^ {door}
    return tuple(each for each in game.setup.doors if each in now_open)


def _patients(game: Skirmish, medic: Fighter) -> dict[str, str | None]:
    """A medkit treats its bearer, or a friend in base contact."""
    near = [f for f in game.on_table(medic.side) if game.touching(medic.body, f.body)]
    return {f.id: None if f.health < game.profile(f).health else "nobody hurt here" for f in near}


def check_throw(game: Skirmish, fighter: Fighter, to: Spot) -> None:
    """Smoke lands on a surface in range that the thrower sees. It is lobbed over models."""
    table, smoke = game.solid_table, game.numbers.smoke
    if game.measure.distance(fighter.at[:2], to[:2]) > smoke.range + TOUCH:
        raise Refused(f"a grenade carries only {game.setup.length(smoke.range)}")
    if not on_table(table, to):
        raise Refused("that is off the table")
    if not on_a_floor(table, to):
        raise Refused("there is nothing there for it to land on")
    # A pole as tall as the thrower: anything wider would stick out through a thin wall.
    pole = Cylinder("", *to, TOUCH, fighter.height)
    underfoot = game.touching(fighter.body, pole) and not table.walled_off(fighter.body, to[:2])
    if not underfoot and game.verdict(look(game.table, fighter.body, pole).visible) == "hidden":
        raise Refused(f"{fighter.name} cannot see there")


def use(game: Skirmish, fighter: Fighter, order: Order) -> None:
    if order.to:
        _throw_smoke(game, fighter, order.to)
    elif order.item and order.target:
        work = {"door": _work_door, "terminal": _take_terminal, "loot": _lift, "medkit": _treat}
        work[order.item](game, fighter, order.target)


def _work_door(game: Skirmish, fighter: Fighter, door: str) -> None:
    verb = "shuts" if door in game.state.open_doors else "opens"
    game.update(open_doors=_toggled(game, door))
    text = f"{fighter.name} {verb} {game.name_of(door)}"
    game.emit(Event("door", text, "", fighter.side, fighter.id, door))


def _take_terminal(game: Skirmish, fighter: Fighter, terminal: str) -> None:
    """It is the side's until the enemy uses it, and its doors open for good."""
    game.change_device(terminal, owner=fighter.side)
    spec = next(each for each in game.setup.scenario.devices if each.id == terminal)
    doors = [door for door in dict.fromkeys(spec.opens) if door not in game.state.open_doors]
    for door in doors:
        game.update(open_doors=_toggled(game, door))
    text, detail = f"{fighter.name} takes {game.name_of(terminal)}", "Doors open" if doors else ""
    game.emit(Event("terminal", text, detail, fighter.side, fighter.id, terminal))


def _lift(game: Skirmish, fighter: Fighter, crate: str) -> None:
    game.change_device(crate, carrier=fighter.id)
    text = f"{fighter.name} lifts {game.name_of(crate)}"
    game.emit(Event("loot", text, "", fighter.side, fighter.id, crate))


def _treat(game: Skirmish, medic: Fighter, patient_id: str) -> None:
    patient = game.unit(patient_id)
    healed = min(game.numbers.medkit.heals, game.profile(patient).health - patient.health)
    game.change(patient.id, health=patient.health + healed)
    _spend(game, medic, "medkit")
    text = f"{medic.name} {'uses a medkit' if patient is medic else f'treats {patient.name}'}"
    game.emit(Event("medkit", text, f"+{healed} Health", medic.side, medic.id, patient.id))


def _throw_smoke(game: Skirmish, fighter: Fighter, to: Spot) -> None:
    last_turn = game.state.turn + game.numbers.smoke.turns - 1
    cloud = Cloud(f"smoke {game.state.turn} {fighter.id}", to, last_turn)
    game.update(smoke=(*game.state.smoke, cloud))
    _spend(game, fighter, "smoke_grenade")
    text, detail = f"{fighter.name} throws smoke", f"Until turn {last_turn} ends"
    game.emit(Event("smoke", text, detail, fighter.side, fighter.id, path=(fighter.at, to)))


def _spend(game: Skirmish, fighter: Fighter, item: str) -> None:
    gear = list(fighter.gear)
    gear.remove(item)
    game.change(fighter.id, gear=tuple(gear))
