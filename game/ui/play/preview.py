"""Drawing the preview: the ghost, its route, and the lines of sight from there."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.engine.decisions import Option, PickPoint, PickTarget
from game.rules.common.battle import Battle
from game.rules.common.display import Risk, percent
from game.rules.common.moves import bearing
from game.rules.common.state import Unit
from game.table.shapes import Cylinder, Spot
from game.ui import theme
from game.ui.canvas import sentence
from game.ui.play.keeping import kept_of_battle
from game.ui.play.outlook import Line, Outlook
from game.ui.play.pen import Pen, square
from game.ui.play.pointing import Intent, markers
from game.ui.play.previewer import Preview
from game.ui.play.selection import Selection
from game.ui.scene import Scene

MOST_LINES = 14


def draw_lines(pen: Pen, shown: Preview) -> None:
    """What goes under the figures."""
    if route := shown.intent.route:
        pen.line(route.points, theme.BAD if shown.risks else theme.TEXT, 2.5, dash=9)
    if (seen := shown.outlook) and shown.unit:
        for line in _nearest(seen):
            _draw_sight_line(pen, shown.unit, line, focus=line is seen.focus)


def _nearest(seen: Outlook) -> list[Line]:
    """A line to each stand of a regiment would hide the map."""
    lines = sorted(seen.open_lines(), key=lambda line: (line is not seen.focus, line.range))
    return lines[:MOST_LINES]


def _draw_sight_line(pen: Pen, unit: Unit, line: Line, focus: bool) -> None:
    """Gold where the unit sees the enemy, broken if in part; red where only the enemy sees."""
    if line.sees.verdict != "hidden":
        colour, dash = theme.ACCENT, 0 if line.sees.verdict == "clear" else 10
    elif line.seen.verdict != "hidden":
        colour, dash = theme.BAD, 4
    else:
        return
    clear = (unit.base / 2, line.enemy.base / 2)
    colour = colour if focus else theme.mix(colour, theme.FAINT, 0.35)
    pen.between(unit.at, line.enemy.at, clear, colour, 2.5 if focus else 1, dash)


def draw_marks(pen: Pen, scene: Scene, selection: Selection, shown: Preview) -> None:
    """What goes over the figures."""
    assert selection.view
    battle, meant = selection.view.game, shown.intent
    _draw_rings(pen, battle, selection, meant)
    if shown.unit and meant.order:
        _mark_risks(pen, battle, shown.unit, shown.risks)
    if shown.ghost:
        _draw_ghost(pen, scene, battle, shown, shown.ghost)
    elif meant.option and meant.order and meant.order.to:
        _draw_mark(pen, battle, meant, meant.option, meant.order.to)
    elif thing := _pointed_at(meant):
        _name(pen, selection, meant, thing)
    if shown.unit and meant.order:
        _name_risks(pen, shown.unit, shown.risks)
    if shown.outlook:
        _draw_sight_marks(pen, shown.outlook, meant)


def _draw_mark(pen: Pen, battle: Battle[Any], meant: Intent, option: Option, at: Spot) -> None:
    """Where something that is not a unit would go."""
    pick, colour = option.pick, theme.BAD if meant.refusal else theme.TEXT
    radius = pick.radius if isinstance(pick, PickPoint) else 0
    if isinstance(pick, PickPoint) and option.unit:
        unit = battle.unit(option.unit)
        if 0 < pick.range < battle.table.width:
            pen.dashed_ring(unit.at, pick.range, theme.ACCENT)
        else:
            pen.between(unit.at, at, (unit.base / 2, radius), colour, 1.5, 6)
    pen.ring(at, radius, colour, clear=0 if radius else 9)
    pen.label(sentence(meant.refusal or option.item_label), at, colour, 0 if radius else 28)


def _mark_risks(pen: Pen, battle: Battle[Any], unit: Unit, risks: Sequence[Risk]) -> None:
    """Where along the way each would happen, and who would be behind it."""
    for risk in risks:
        for enemy in map(battle.unit, risk.enemies) if risk.at else ():
            pen.between(risk.at or unit.at, enemy.at, (0, enemy.base / 2), theme.BAD, 1, 3)
        if risk.at:
            pen.warning(risk.at, theme.BAD)
            pen.keep_clear(risk.at, unit.base / 2)


def _name_risks(pen: Pen, unit: Unit, risks: Sequence[Risk]) -> None:
    if len(reacting := [risk for risk in risks if risk.enemies]) > 1:
        everyone = Risk(f"{sum(len(risk.enemies) for risk in reacting)} enemies can react")
        risks = [everyone, *(risk for risk in risks if not risk.enemies)]
    for risk in risks:
        pen.label(risk.words, unit.at, theme.BAD, pen.beside(unit.base / 2), 12)


def _draw_rings(pen: Pen, battle: Battle[Any], selection: Selection, meant: Intent) -> None:
    armed = selection.armed
    targets = armed.pick.legal if armed and isinstance(armed.pick, PickTarget) else []
    bases, pointed = _bases(battle), meant.unit.id if meant.unit else None
    selectable = selection.decision.units if selection.decision and not selection.unit else ()
    offered = {*targets, *selectable} - {selection.unit, pointed}
    pen.keep_all_clear(bases.values())
    pen.rings((base for unit, base in bases.items() if unit in offered), theme.ACCENT, 1.5, clear=4)
    if pointed in bases and pointed != selection.unit:
        pen.rings([bases[pointed]], theme.TEXT, 2, clear=3)
    if selection.unit in bases:
        pen.rings([bases[selection.unit]], theme.ACCENT, 2.5, clear=3)
    for marker in markers(battle) if targets else ():
        if marker.id in targets and isinstance(marker.shape, Cylinder):
            pen.ring(marker.shape.spot, marker.shape.radius, theme.ACCENT, 1.5, clear=4)


@kept_of_battle(2)
def _bases(battle: Battle[Any]) -> dict[str, FRect]:
    return {unit.id: square(unit.at, unit.base / 2) for unit in battle.on_table()}


def _draw_ghost(pen: Pen, scene: Scene, battle: Battle[Any], shown: Preview, ghost: Unit) -> None:
    meant, length = shown.intent, battle.setup.length
    assert meant.option
    figure = battle.figure(ghost)
    if shown.outlook and shown.outlook.focus.sees.verdict != "hidden" and figure.form == "fighter":
        figure = replace(figure, facing=bearing(ghost.at, shown.outlook.focus.enemy.at))
    for follower in shown.company:
        fresh = replace(battle.figure(follower), spent=False)
        scene.draw_figure(pen.canvas.surface, pen.camera, fresh, 130)
    scene.draw_figure(pen.canvas.surface, pen.camera, figure, 170)
    pen.ring(ghost.at, ghost.base / 2, theme.BAD if meant.refusal else theme.TEXT, 1.5, clear=1)
    pen.keep_clear(ghost.at, ghost.base / 2)

    words = [f"{meant.option.action.label} {length(meant.route.length) if meant.route else 'here'}"]
    if ghost.at[2] or meant.floors > 1:
        words.append(f"{length(ghost.at[2])} up" if ghost.at[2] else "underneath")
    if meant.floors > 1:
        words.append("L for the other level")
    below = pen.beside(ghost.base / 2)
    if meant.refusal:
        pen.label(sentence(meant.refusal), ghost.at, theme.BAD, below)
    else:
        pen.label(" · ".join(words), ghost.at, below=below)


def _pointed_at(meant: Intent) -> Cylinder | None:
    """The body of what the pointer is on; for a door, a small one at its middle."""
    is_device = meant.marker and meant.order and meant.order.target == meant.marker.id
    if meant.unit and not is_device:
        return meant.unit.body
    if meant.marker is None:
        return None
    shape = meant.marker.shape
    if isinstance(shape, Cylinder):
        return shape
    return Cylinder(shape.id, shape.shape.centroid.x, shape.shape.centroid.y, 0, 0.3, 0)


def _name(pen: Pen, selection: Selection, meant: Intent, thing: Cylinder) -> None:
    assert selection.view
    battle = selection.view.game
    if meant.marker and thing.id == meant.marker.id:
        marker = meant.marker
        words = f"Objective {marker.label}" if marker.kind == "objective" else marker.label
        if marker.side is not None and marker.kind in ("objective", "terminal"):
            words += f", held by {battle.setup.side_name(battle.sides[marker.side])}"
        words += f" ({marker.state})" if marker.state else ""
    else:
        words = battle.name_of(thing.id)
    if meant.refusal:
        words = meant.refusal
    elif meant.option and meant.order:
        words = f"{meant.option.action.label}: {words}"
    colour = theme.BAD if meant.refusal else theme.ACCENT if meant.order else theme.TEXT
    pen.label(sentence(words), thing.spot, colour, -pen.beside(thing.radius) + 6)


def _draw_sight_marks(pen: Pen, seen: Outlook, meant: Intent) -> None:
    for line in _nearest(seen):
        if line.seen.verdict != "hidden":
            pen.eye(line.enemy.at, line.enemy.base / 2)
    focus = seen.focus
    pointed = meant.unit is not None and meant.unit.id == focus.enemy.id
    if not (pointed or seen.forecast):
        return
    if pointed and focus.sees.verdict == "hidden":
        clear = (seen.unit.base / 2, focus.enemy.base / 2)
        pen.between(seen.unit.at, focus.enemy.at, clear, theme.QUIET, 1.5, 3)
    words = [seen.battle.setup.length(focus.range) if focus.range >= 0.05 else "in contact"]
    verdict = (focus.seen if seen.incoming else focus.sees).verdict
    # A company may fire at what its selected stand cannot see, and "hidden" would deny the odds.
    words += [verdict] * (verdict != "hidden" or not seen.forecast)
    if seen.forecast:
        odds = f"{percent(seen.forecast.chance)} {seen.forecast.chance_of}"
        words.append(f"{focus.enemy.name}: {odds}" if seen.incoming else odds)
    middle = [(a + b) / 2 for a, b in zip(seen.unit.at, focus.enemy.at, strict=True)]
    colour = theme.BAD if seen.incoming else theme.ACCENT if seen.forecast else theme.QUIET
    pen.label(" · ".join(words), middle, colour, -20)
