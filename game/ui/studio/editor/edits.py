"""Changes to a draft. Each public function is one step to undo."""

from collections.abc import Mapping, Sequence
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.common.display import counted
from game.table.shapes import TOUCH, Point, Ring
from game.ui.studio.editor import outlines
from game.ui.studio.editor.outlines import Warp, figure, written
from game.ui.studio.editor.things import Layout, Thing, zone_of
from game.ui.studio.editor.workbench import Workbench

Changes = dict[str, Any]


def _named(verb: str, things: Sequence[Thing]) -> str:
    return f"{verb} {things[0].id if len(things) == 1 else counted(len(things), 'thing')}"


def _outline(rings: Sequence[Ring]) -> Changes:
    return {"polygon": written(rings[0]), "holes": [written(hole) for hole in rings[1:]] or None}


def _given(keys: Changes) -> Changes:
    return {key: value for key, value in keys.items() if value is not None}


def _write(bench: Workbench, thing: Thing, changes: Changes) -> None:
    if not thing.has_id:
        bench.draft.set(thing.keys, changes.get("polygon") or changes["at"][:2])
        return
    if thing.sort == "post" and "at" in changes:
        changes = changes | {"at": changes["at"][:2]}
    for key, value in changes.items():
        if bench.draft.get((*thing.keys, key)) != value:
            bench.draft.set((*thing.keys, key), value)


def _add(bench: Workbench, keys: tuple[str | int, ...], stem: str, entry: Changes) -> str:
    new = bench.draft.free_id(stem)
    bench.draft.append(keys, {"id": new} | _given(entry | {"id": None}))
    return new


# Making


def add_terrain(bench: Workbench, area: BaseGeometry, verb: str = "Draw") -> None:
    """Pieces of the brush's kind, less what lies off the table. On a roof, they rest on it."""
    brush, layout = bench.brush, bench.layout
    table = shapely.box(0, 0, bench.camera.width, bench.camera.depth)
    found = outlines.parts(area if table.covers(area) else area.intersection(table))
    if not found:
        bench.window.tell("that has no area: draw it larger")
        return
    with bench.step(f"{verb} {brush.name.lower()}"):
        new = []
        for rings in found:
            roof = figure(layout.support(outlines.area_of(rings), brush.kind)) or None
            entry = {"kind": brush.kind, **_outline(rings), "elevation": roof, **brush.keys}
            new.append(_add(bench, ("terrain",), brush.kind, entry))
        bench.ids = new


def add_marker(bench: Workbench, device: str | None, point: Point) -> None:
    """A device of some kind, or else an objective."""
    entry = {"kind": device, "at": bench.layout.position(point)}
    with bench.step(f"Place {device or 'objective'}"):
        keys = ("devices" if device else "objectives",)
        bench.ids = [_add(bench, keys, device or "objective", entry)]


def add_units(bench: Workbench, units: Sequence[Changes]) -> list[str]:
    ids: list[str] = []
    with bench.step(f"Add {counted(len(units), 'unit')}"):
        for unit in units:
            stem = unit.get("id") or unit["profile"]
            ids.append(_add(bench, ("sides", bench.side, "units"), stem, unit))
    return ids


def put(bench: Workbench, unit: Thing, point: Point, facing: float | None) -> None:
    """Stands a unit on the table, wherever it started before."""
    changes: Changes = {"at": bench.layout.position(point), "arrives": None, "aboard": None}
    with bench.step(f"Place {unit.id}"):
        _write(bench, unit, changes | _given({"facing": facing}))


def board(bench: Workbench, unit: Thing, vehicle: Thing) -> None:
    change(
        bench, "Board", unit, {"at": None, "facing": None, "arrives": None, "aboard": vehicle.id}
    )


def set_zone(bench: Workbench, area: BaseGeometry) -> None:
    side = bench.layout.scenario.sides[bench.side].id
    for rings in outlines.parts(area)[:1]:
        with bench.step(f"Draw {zone_of(side)}") as draft:
            draft.set(("sides", bench.side, "deploy"), written(rings[0]))
            bench.ids = [zone_of(side)]


# Changing


def change(bench: Workbench, verb: str, thing: Thing, changes: Changes) -> None:
    with bench.step(_named(verb, [thing])):
        _write(bench, thing, changes)


def reshape(bench: Workbench, thing: Thing, rings: Sequence[Ring]) -> None:
    change(bench, "Reshape", thing, _outline(rings))


def _warped(layout: Layout, thing: Thing, warp: Warp, with_terrain: bool) -> Changes:
    """What moves `with_terrain` keeps its height, as its roof may be going with it."""
    if thing.rings:
        rings = outlines.warped(thing.rings, warp)
        changes = _outline(rings)
        if thing.sort == "piece" and not with_terrain:
            spec = layout.scenario.terrain[int(thing.keys[1])]
            old, new = (
                layout.support(area, spec.kind, thing.id)
                for area in (thing.shape, outlines.area_of(rings))
            )
            if abs(spec.elevation - old) <= TOUCH and new != old:
                changes["elevation"] = figure(new) or None
        return changes
    assert thing.at
    at = warp(thing.at)
    raised = thing.z > layout.setup.spot(thing.at)[2] + TOUCH
    kept = written([(*at, thing.z) if raised else at])[0]
    changes = {"at": kept if with_terrain else layout.position(at, thing.z)}
    if thing.facing is not None:
        facing = round(outlines.bearing(at, warp(outlines.ahead(thing.at, thing.facing, 1)))) % 360
        if facing != round(thing.facing) % 360:
            changes["facing"] = facing
    return changes


def _all_warped(bench: Workbench, warp: Warp) -> list[tuple[Thing, Changes]]:
    things = [thing for thing in bench.selection if thing.corners]
    if len(things) > 1:
        # A unit that its player deploys has no place of its own to move from.
        things = [t for t in things if t.sort != "unit" or bench.draft.get((*t.keys, "at"))]
    with_terrain = len(things) > 1 and any(thing.sort == "piece" for thing in things)
    return [(thing, _warped(bench.layout, thing, warp, with_terrain)) for thing in things]


def transform(bench: Workbench, verb: str, warp: Warp) -> None:
    if changed := _all_warped(bench, warp):
        with bench.step(_named(verb, bench.selection)):
            for thing, changes in changed:
                _write(bench, thing, changes)


def copy(bench: Workbench, warp: Warp) -> None:
    changed = [(thing, changes) for thing, changes in _all_warped(bench, warp) if thing.has_id]
    if not changed:
        bench.window.tell("only pieces, objectives, devices and units on the table can be copied")
        return
    with bench.step(_named("Copy", bench.selection)) as draft:
        bench.ids = [
            _add(bench, thing.keys[:-1], thing.id, draft.get(thing.keys) | changes)
            for thing, changes in changed
        ]


def delete(bench: Workbench) -> None:
    things = bench.selection
    with bench.step(_named("Delete", things)) as draft:
        # Marks are known by their place in a list, so the last goes first.
        for thing in sorted(
            things, key=lambda t: (t.has_id, -(t.sort == "mark" and int(t.keys[-1])))
        ):
            if not thing.has_id:
                draft.remove(thing.keys)
            elif thing.id in draft.ids():
                draft.delete(thing.id)
        bench.ids = []


def reorder(bench: Workbench, to_front: bool) -> None:
    """Of pieces that are level with each other, the later in the file is drawn on top."""
    with bench.step(_named("Reorder", bench.selection)) as draft:
        terrain = bench.layout.scenario.terrain
        chosen = [piece.id for piece in terrain if piece.id in bench.ids]
        for piece in chosen if to_front else reversed(chosen):
            draft.move(draft.keys_of(piece), len(terrain) - 1 if to_front else 0)


def next_floor(bench: Workbench) -> None:
    layout, things = bench.layout, bench.selection
    with bench.step(_named("Lift", things)):
        for thing in things:
            if thing.at and thing.has_id:
                floors = layout.floors(thing.at)
                floor = next((z for z in floors if z > thing.z + TOUCH), floors[0])
                _write(bench, thing, {"at": layout.position(thing.at, floor)})


# Cutting and painting


def _remake(bench: Workbench, areas: Mapping[Thing, BaseGeometry]) -> None:
    """Gives pieces new areas. One that falls apart becomes several, and an empty one goes."""
    gone = []
    for piece, area in areas.items():
        if not (found := outlines.parts(area)):
            gone.append(piece.id)
            continue
        _write(bench, piece, _outline(found[0]))
        for rings in found[1:]:
            _add(bench, ("terrain",), piece.id, bench.draft.get(piece.keys) | _outline(rings))
    for each in gone:
        bench.draft.delete(each)


def cut(bench: Workbench, area: BaseGeometry) -> None:
    """A courtyard or a doorway, in the selected pieces or else in the top one."""
    pieces = [t for t in bench.layout.things.values() if t.sort == "piece"]
    crossed = [piece for piece in pieces if piece.shape.intersection(area).area > TOUCH]
    chosen = [piece for piece in crossed if piece.id in bench.ids]
    if not (chosen := chosen or sorted(crossed, key=lambda piece: piece.z)[-1:]):
        bench.window.tell("draw the hole over a piece of terrain")
        return
    with bench.step(_named("Cut", chosen)):
        _remake(bench, {piece: piece.shape.difference(area) for piece in chosen})


def paint(bench: Workbench, hexes: Sequence[Ring], erasing: bool) -> None:
    """Painted hexes join the pieces like them that they touch."""
    layout, brush = bench.layout, bench.brush
    grid = layout.setup.grid
    assert grid
    area = shapely.union_all(
        [shapely.Polygon(ring).buffer(TOUCH, join_style="mitre") for ring in hexes]
    )
    touched = [
        layout.things[spec.id]
        for spec in layout.scenario.terrain
        if spec.kind == brush.kind
        and (erasing or spec.height == brush.keys.get("height"))
        and (erasing or spec.elevation == brush.keys.get("elevation", 0))
        and layout.things[spec.id].shape.intersection(area).area > erasing * outlines.SLIVER * 10
    ]
    table = shapely.box(0, 0, grid.width, grid.depth)
    with bench.step(f"{'Erase' if erasing else 'Paint'} {brush.name.lower()}"):
        if erasing:
            left = {piece: piece.shape.difference(area) for piece in touched}
            _remake(bench, {p: outlines.on_hex_corners(grid, a) & table for p, a in left.items()})
            return
        joined = shapely.union_all([area, *(piece.shape for piece in touched)])
        whole = outlines.on_hex_corners(grid, joined) & table
        if touched:
            _remake(bench, dict.fromkeys(touched, shapely.Polygon()) | {touched[0]: whole})
        for rings in () if touched else outlines.parts(whole):
            _add(
                bench,
                ("terrain",),
                brush.kind,
                {"kind": brush.kind, **_outline(rings), **brush.keys},
            )
