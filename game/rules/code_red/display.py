"""Code Red as a player sees it: figures, cards, markers, and the tray beside the table."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.code_red import ambush, casualties, damage, event_cards, morale, routes, standing
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.numbers import CodeRedNumbers
from game.rules.code_red.state import Element
from game.rules.common.display import Card, Figure, HandCard, Marker, Member, Tray, counted
from game.rules.common.keeping import kept
from game.rules.common.markers import common_markers
from game.rules.common.setup import Setup
from game.table.formations import Disc
from game.table.shapes import TOUCH, Cylinder, Point

NEIGHBOURS = 7
"""Units within this many bases may be in the way of a team's figures."""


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
    for soldier, (x, y) in zip(unit.standing, places(game, unit), strict=False):
        role = game.numbers.figures[soldier.role]
        held = game.numbers.weapons[role.weapons[0]].outline if role.weapons else "none"
        yield Member((round(x - unit.at[0], 2), round(y - unit.at[1], 2)), role.skill or held)


def places(game: Firefight, unit: Element) -> tuple[Point, ...]:
    """Where a team's figures stand. Teams settle in the scenario's order, round those before."""
    if len(unit.standing) < 2 or game.is_vehicle(unit):
        return (unit.at[:2],)
    near = NEIGHBOURS * unit.base
    others: list[Disc] = [
        (body.x, body.y, body.radius)
        for body in game.bodies(unit.id)
        if game.within(unit, body.spot, near)
    ]
    for other in game.on_table():
        if other.id == unit.id:
            break
        if game.within(unit, other.at, near):
            others += [(x, y, other.base / 2) for x, y in _places_once(game, other)[1:]]
    walls, apart = _walls(game.setup, unit.at[2]), game.numbers.movement.figures_within
    return game.measure.settle(
        unit.body, len(unit.standing), unit.facing, walls, tuple(others), apart
    )


def _places_once(game: Firefight, unit: Element) -> tuple[Point, ...]:
    """Kept for as long as the state stands, since each team asks after all its neighbours."""
    state, known = game.settled
    if state is not game.state:
        game.settled = state, known = game.state, {}
    if unit.id not in known:
        known[unit.id] = places(game, unit)
    return known[unit.id]


@kept(16)
def _walls(setup: Setup, z: float) -> BaseGeometry:
    """The lines that no figure on a level strays across: walls, drops and the table's edge."""
    kinds, table = cast(CodeRedNumbers, setup.numbers).terrain, setup.scenario.table
    barriers = [
        piece.shape.boundary
        for piece in setup.pieces.values()
        if piece.solid or piece.hollow or kinds[piece.kind].vaulted
        if piece.elevation <= z + TOUCH and z <= piece.top + TOUCH
    ]
    edge = shapely.box(0, 0, table.width, table.depth).boundary
    return shapely.MultiLineString(shapely.get_parts([*barriers, edge]).tolist())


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
