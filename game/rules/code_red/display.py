"""Code Red as a player sees it: figures, cards, markers, and the tray beside the table."""

from collections import Counter
from collections.abc import Iterator

from game.rules.code_red import (
    ambush,
    casualties,
    damage,
    event_cards,
    formation,
    morale,
    routes,
    standing,
)
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common.display import Card, Figure, HandCard, Marker, Member, Tray, counted
from game.rules.common.markers import common_markers
from game.table.shapes import Cylinder


def figure(game: Firefight, unit: Element) -> Figure:
    profile, vehicle = game.profile(unit), game.is_vehicle(unit)
    heads = 1 if vehicle else len(unit.standing)
    signs = {
        "overwatch": unit.overwatch,
        "ambush": unit.ambush,
        "packed": game.needs_setting_up(unit) and not unit.set_up,
        "wounded": not vehicle and unit.count("down", "serious", "light", "tended"),
        "immobilised": unit.immobilised,
        "passengers": game.passengers(unit),
    }
    return Figure(
        body=unit.body._replace(radius=game.measure.figure_radius(unit.base / 2, heads)),
        side=game.sides.index(unit.side),
        facing=unit.facing,
        weapon=profile.outline,
        faction=profile.faction or game.bought(unit.side).faction,
        leader=unit.command > 0,
        health=len(unit.standing),
        full_health=len(unit.soldiers),
        spent=unit.acted,
        badges=tuple(name for name, shows in signs.items() if shows),
        form="vehicle" if vehicle else "team",
        members=() if vehicle else tuple(_members(game, unit)),
        chits=("red",) * unit.red + ("yellow",) * unit.yellow,
    )


def _members(game: Firefight, unit: Element) -> Iterator[Member]:
    for soldier, (x, y) in zip(unit.standing, formation.places(game, unit), strict=False):
        role = game.numbers.figures[soldier.role]
        held = game.numbers.weapons[role.weapons[0]].outline if role.weapons else "none"
        yield Member((round(x - unit.at[0], 2), round(y - unit.at[1], 2)), role.skill or held)


def card(game: Firefight, unit: Element) -> Card:
    profile, vehicle = game.profile(unit), game.is_vehicle(unit)
    if vehicle:
        arcs = "/".join(str(damage.armour(game, unit, arc)) for arc in ("front", "side", "rear"))
        body = ("Armour", arcs)
    else:
        body = ("Men", f"{len(unit.standing)}/{len(unit.soldiers)}")
    squad = f" · {unit.squad.replace('_', ' ')}" if unit.squad else ""
    return Card(
        name=unit.name,
        description=f"{profile.name} · {unit.training}{squad}",
        stats=(
            body,
            ("Training", _signed(getattr(game.numbers.training, unit.training))),
            ("Morale", _signed(unit.morale)),
            ("Move", f"{routes.limit(game, unit):.3g}/{routes.limit(game, unit, True):.3g}"),
        ),
        lines=tuple(_lines(game, unit)),
    )


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _lines(game: Firefight, unit: Element) -> Iterator[tuple[str, str]]:
    numbers = game.numbers
    for name, count in Counter(game.weapons(unit)).items():
        weapon = numbers.weapons[name]
        facts = [counted(weapon.dice, "die", "dice")] * bool(weapon.dice)
        facts += [f"penetration {weapon.penetration}"] * (weapon.penetration is not None)
        far = weapon.range > game.table.width
        facts.append("any range" if far else game.setup.length(weapon.range))
        yield f"{count} × {weapon.name}" if count > 1 else weapon.name, ", ".join(facts)
    roles = [numbers.figures[each.role] for each in unit.standing]
    extras = [role.name for role in roles if role.skill]
    extras += [counted(unit.command, "command die", "command dice")] * bool(unit.command)
    extras += [each.name for each in game.passengers(unit)]
    if extras:
        yield "Has", ", ".join(dict.fromkeys(extras))
    hurt = Counter(each.condition for each in unit.soldiers if each.condition != "fit")
    if hurt:
        yield "Casualties", ", ".join(f"{n} {condition}" for condition, n in hurt.items())
    state = [morale.state_of(game, unit)] * bool(unit.chits)
    state += ["overwatch"] * unit.overwatch + ["immobilised"] * unit.immobilised
    state += ["not set up"] * (game.needs_setting_up(unit) and not unit.set_up)
    state += filter(None, [casualties.slowed(game, unit)])
    state += [f"reacted {unit.reactions}×"] * bool(unit.reactions)
    state += [numbers.event_cards[e.card].name for e in game.state.effects if e.unit == unit.id]
    if state:
        yield "Now", ", ".join(state)


def markers(game: Firefight) -> Iterator[Marker]:
    yield from common_markers(game)
    numbers, seat = game.numbers, game.sides.index
    for wreck in game.wrecks():
        outline = game.profile(wreck).outline
        yield Marker(
            wreck.id, "wreck", f"Wreck of {wreck.name}", wreck.body, None, outline, wreck.facing
        )
    for each in game.state.hidden.values():
        body = Cylinder(each.id, *each.at, numbers.markers.radius, 0)
        known = {True: "real", False: "dummy", None: "passed once" * each.passed}[each.real]
        yield Marker(each.id, each.kind, game.name_of(each.id), body, seat(each.side), known)
    for n, strike in enumerate(game.state.strikes):
        blast = numbers.strikes[strike.kind]
        body = Cylinder(f"strike {n}", *strike.at, blast.radius, 0)
        yield Marker(body.id, "strike", blast.name, body, seat(strike.side), f"turn {strike.due}")


def tray(game: Firefight, side: str) -> Tray:
    numbers, own, other = game.numbers, game.staff(side), game.staff(game.opponent(side))
    hand = [
        HandCard(name, card.name, "event", event_cards.text(game, card))
        for name in own.cards
        if (card := numbers.event_cards.get(name))
    ]
    hand += [
        HandCard(name, trap.name, "ambush", ambush.text(trap))
        for name in own.ambushes
        if (trap := numbers.ambush_cards.get(name))
    ]
    counters = (
        ("Command dice", own.dice, other.dice),
        ("Cards", len(own.cards + own.ambushes), len(other.cards + other.ambushes)),
    )
    return Tray(counters, tuple(hand), tuple(standing.switches(game, side)))
