"""A side's force on the scenario sheet: its units' cards, where they start, and its support."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec

from game.rules.common.display import Card
from game.rules.common.scenario import SideSpec
from game.rules.common.state import Unit
from game.ui.canvas import sentence
from game.ui.printing import signs
from game.ui.printing.edition import Edition
from game.ui.printing.flow import Cell, Flow, Row, Run
from game.ui.printing.marks import GREY, SIDE_INKS


def set_force(flow: Flow, edition: Edition, side: SideSpec) -> None:
    battle, seat = edition.battle, edition.battle.sides.index(side.id)
    flow.heading(f"Forces: {edition.setup.side_name(side.id)}", SIDE_INKS[seat], 70)
    if not edition.confides(side.id):
        known = "Only what its enemy knows of it." if edition.units(side.id) else "Not yet seen."
        flow.paragraph(known, 8, GREY)
    elif support := list(_support(edition, side)):
        flow.table([("", 1), ("", 6)], support)
    rows = []
    for unit in edition.units(side.id):
        card = battle.card(unit)
        sign = partial(signs.unit, edition.codes[unit.id], radius=6.2, side=seat)
        rows.append(Row(["", *_cells(card), _whereabouts(edition, unit)], sign))
    place = "Where" if edition.in_play else "Starts"
    columns = [("", 22), ("Unit", 128), ("Stats", 112), ("Weapons and gear", 190), (place, 78)]
    flow.table(columns, rows)


def _cells(card: Card) -> list[Cell]:
    stats = [f"{name} {value}" for name, value in card.stats]
    pairs = [" · ".join(stats[n : n + 2]) for n in range(0, len(stats), 2)]
    return [
        [Run(card.name, "Bold"), Run(card.description, colour=GREY)],
        [Run(pair, "SemiBold") for pair in pairs],
        [Run(f"{name}: {does}") for name, does in card.lines],
    ]


def _whereabouts(edition: Edition, unit: Unit) -> str:
    spec = edition.specs.get(unit.id)
    if edition.is_placed(unit):
        return place(edition, *unit.at)
    if unit.on_table:
        return "In its zone"
    if unit.carrier in edition.battle.state.units:
        return f"In {edition.codes[unit.carrier]}"
    if unit.status == "reserve" and spec and spec.arrives and edition.confides(unit.side):
        return f"Turn {spec.arrives.turn}, {spec.arrives.edge} edge"
    return {"reserve": "In reserve", "left": "Left the table"}.get(unit.status, unit.status.title())


def place(edition: Edition, x: float, y: float, z: float) -> str:
    """From the nearer edges, as a tape would be laid."""
    table, grid = edition.setup.scenario.table, edition.setup.grid
    across = f"{figure(x)} W" if x <= table.width / 2 else f"{figure(table.width - x)} E"
    down = f"{figure(y)} N" if y <= table.depth / 2 else f"{figure(table.depth - y)} S"
    where = f"Hex {grid.number(grid.index((x, y)))}" if grid else f"{across}, {down}"
    return f"{where}, {figure(z)} up" if z else where


def figure(length: float) -> str:
    return f"{round(length, 2) + 0:g}"


def _support(edition: Edition, side: SideSpec) -> Iterator[Row]:
    """The keys that its game adds to a side, such as batteries or reinforcement tables."""
    for key, value in msgspec.to_builtins(side).items():
        if key not in SideSpec.__struct_fields__:
            items = value if isinstance(value, list | tuple) else [value]
            told = [Run(sentence(_told(edition, each))) for each in items]
            yield Row([[Run(sentence(_told(edition, key)), "SemiBold")], told])


def _told(edition: Edition, value: Any) -> str:
    if isinstance(value, dict):
        # Where things lie is on the map.
        facts = [
            _told(edition, key) + ("" if each is True else f" {_told(edition, each)}")
            for key, each in value.items()
            if key not in ("id", "name", "at", "facing")
        ]
        name = value.get("name") or _told(edition, value.get("id", ""))
        return ": ".join(filter(None, [name, ", ".join(facts)]))
    if isinstance(value, list | tuple):
        return " / ".join(_told(edition, each) for each in value)
    if isinstance(value, str):
        return _catalogued(edition, value) or value.replace("_", " ")
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def _catalogued(edition: Edition, key: str) -> str | None:
    """The name that the game's numbers give an id."""
    for catalogue in msgspec.structs.astuple(edition.setup.numbers):
        if isinstance(catalogue, dict) and (name := getattr(catalogue.get(key), "name", None)):
            return str(name)
    return None
