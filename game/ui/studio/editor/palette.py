"""The ready pieces of each game, and their pictures."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec
import pygame
import yaml
from msgspec.structs import replace

from game.rules.common.scenario import Spec, TableSpec, TerrainSpec
from game.rules.common.setup import Setup
from game.scenario.numbers import CENTIMETRES
from game.table.shapes import Point, Ring
from game.ui.picture import bare_table, thumbnail
from game.ui.studio.editor import outlines

FOLDER = Path(__file__).parent / "palettes"
_PATCH = (1, 0.93, 0.98, 0.86, 0.9, 1, 0.95, 0.84, 0.97, 1, 0.88, 0.94, 1, 0.9, 0.82, 0.92)
"""How far out each corner of a natural patch lies."""


class _Entry(Spec, frozen=True, kw_only=True):
    name: str
    kind: str
    size: Point = (4, 3)
    shape: Literal["box", "round", "patch", "corner", "yard"] = "box"
    line: float | None = None
    """Its width when drawn as a line, and a yard's wall. By default, the lesser of its size."""
    height: float | None = None
    elevation: float | None = None
    colour: str | None = None


class _File(Spec, frozen=True, kw_only=True):
    unit: Literal["in", "cm"]
    table: Point
    """What a new scenario is offered."""
    theme: str | None = None
    pieces: tuple[_Entry, ...] = ()


@dataclass(frozen=True, eq=False)
class Ready:
    name: str
    kind: str
    rings: tuple[Ring, ...]
    """About the origin, in the table's unit."""
    size: Point
    line_width: float
    keys: dict[str, Any]
    """What else is written with a piece made from it."""


def _file(ruleset_id: str) -> _File:
    path = FOLDER / f"{ruleset_id}.yaml"
    if not path.is_file():
        return _File(unit="in", table=(48, 36))
    return msgspec.convert(yaml.safe_load(path.read_text(encoding="utf-8")), _File)


def usual_table(ruleset_id: str) -> tuple[Point, str]:
    file = _file(ruleset_id)
    return file.table, file.unit


def usual_theme(ruleset_id: str) -> str | None:
    return _file(ruleset_id).theme


def converted(length: float, unit: str, into: str) -> float:
    return round(length * CENTIMETRES[unit] / CENTIMETRES[into], 2)


def of(setup: Setup) -> list[Ready]:
    """The game's own, and a plain piece of every kind that those leave out."""
    file, kinds = _file(setup.ruleset.id), setup.numbers.terrain
    entries = [entry for entry in file.pieces if entry.kind in kinds]
    missing = [kind for kind in kinds if all(entry.kind != kind for entry in entries)]
    entries += [_Entry(name=kind.replace("_", " ").capitalize(), kind=kind) for kind in missing]
    return [_ready(entry, file.unit, setup.numbers.unit) for entry in entries]


def _ready(entry: _Entry, unit: str, into: str) -> Ready:
    wide, deep = (converted(each, unit, into) for each in entry.size)
    line = converted(entry.line or min(entry.size), unit, into)
    lengths = {"elevation": entry.elevation, "height": entry.height}
    keys: dict[str, Any] = {
        key: outlines.figure(converted(value, unit, into))
        for key, value in lengths.items()
        if value is not None
    }
    keys |= {"colour": entry.colour} if entry.colour else {}
    rings = _rings(entry.shape, wide / 2, deep / 2, line)
    return Ready(entry.name, entry.kind, rings, (wide, deep), line, keys)


def _rings(shape: str, x: float, y: float, wall: float) -> tuple[Ring, ...]:
    box, oval = outlines.rectangle((-x, -y), (x, y)), outlines.oval((-x, -y), (x, y))
    patch = tuple(
        (east * out, south * out) for (east, south), out in zip(oval, _PATCH, strict=True)
    )
    return {
        "box": (box,),
        "round": (oval,),
        "patch": (patch,),
        "corner": (((-x, -y), (x, -y), (x, 0), (0, 0), (0, y), (-x, y)),),
        "yard": (box, outlines.rectangle((wall - x, wall - y), (x - wall, y - wall))),
    }[shape]


def swatch(setup: Setup, ready: Ready, size: tuple[int, int]) -> pygame.Surface:
    """The piece alone on a scrap of the scenario's ground."""
    aspect = size[0] / size[1]
    width = max(ready.size[0], ready.size[1] * aspect) * 1.3
    table = TableSpec(width=width, depth=width / aspect, unit=setup.numbers.unit)
    middle = outlines.shift((0, 0), (table.width / 2, table.depth / 2))
    polygon, *holes = outlines.warped(ready.rings, middle)
    piece = TerrainSpec(id="swatch", kind=ready.kind, polygon=polygon, holes=tuple(holes))
    scrap = replace(
        setup.scenario,
        table=table,
        picture=None,
        terrain=(replace(piece, **ready.keys),),
        objectives=(),
        devices=(),
        sides=tuple(replace(side, units=(), deploy=None) for side in setup.scenario.sides),
    )
    alone = Setup(setup.ruleset, scrap, setup.numbers)
    return thumbnail(alone.opening(), size) if alone.doors else bare_table(alone, size)
