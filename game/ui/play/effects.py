"""The event being played, acted out on the table, and what earlier ones have left there."""

import math

from pygame import FRect, Vector2

from game.engine.events import Event
from game.rules.common.display import Figure
from game.table.shapes import Point, Spot
from game.ui import settings, theme
from game.ui.art.remains import Kind, remains
from game.ui.play import air_strike, dice_tray, gunfire
from game.ui.play.pen import Pen
from game.ui.play.playback import ROLL, Playback
from game.ui.scene import Scene

_CAPTION = 28
_LARGEST_SCAR = 240
"""Pixels of radius."""


def draw_remains(pen: Pen, scene: Scene, playback: Playback) -> None:
    """Craters and the fallen, which lie under the figures."""
    game, camera = playback.view.game, pen.camera
    for event in playback.scars:
        kind: Kind = "crater"
        colour, radius = theme.INK, event.radius * 0.45
        if playback.scene(event) == "loss":
            unit = game.state.units.get(event.unit or "")
            if unit is None or event.kind == "wreck":
                continue
            kind = "stand" if scene.is_map else "fallen"
            colour, radius = theme.SIDES[game.sides.index(unit.side)], unit.base / 2
        pixels = min(max(round(radius * camera.scale), 5), _LARGEST_SCAR)
        near = camera.viewport.inflate(2 * pixels, 2 * pixels)
        if near.collidepoint(camera.to_screen(event.path[-1])):
            pen.stamp(remains(kind, colour, pixels), event.path[-1])
    for hulk in playback.hulks:
        scene.draw_figure(pen.canvas.surface, camera, hulk)
        gunfire.smoke(pen, hulk.body.spot, hulk.body.radius, 1, theme.INK)


def draw(pen: Pen, scene: Scene, playback: Playback) -> None:
    event, progress = playback.event, playback.progress
    if event is None:
        return
    sides, act = playback.view.game.sides, playback.scene(event)
    side = sides.index(event.side or sides[0])
    figure = playback.figures.get(event.target or "") or playback.figures.get(event.unit or "")
    if figure is None and not event.path:
        _announce(pen, playback, event)
        return
    place, radius = (figure.body.spot, figure.body.radius) if figure else (event.path[-1], 0.5)
    if act == "move":
        for path in dict(event.moves).values() or [event.path]:
            pen.line(path, theme.SIDES[side], 2, dash=6)
        return
    if act in ("attack", "salvo"):
        shelling = act == "salvo" and len(event.path) == 1
        gunfire.attack(pen, event, progress, radius, shelling)
    elif act == "blast":
        radius = event.radius
        gunfire.blast(pen, place, radius, progress)
        pen.ring(place, radius, theme.BAD, 1.5)
    elif act == "smoke":
        _smoke(pen, event, progress, 2 * event.radius or 3 * radius)
    elif act and act in air_strike.SCENES:
        radius = pen.span(40)
        air_strike.draw(pen, act, side, place, progress)
    elif figure and act in ("exit", "loss"):
        _leave(pen, scene, figure, progress, burning=act == "loss")
    elif act == "reveal":
        spread = 1 if settings.current.reduced_motion else progress
        pen.ring(place, radius, theme.TEXT, 2, clear=8 + 22 * spread)
    elif event.throws:
        pen.ring(place, radius, theme.TEXT, 2, clear=4)
    if not event.throws:
        pen.label(event.text, place, below=-pen.beside(radius))
        return
    _tray_beside(pen, playback, event, place, radius, act not in ("attack", "salvo"))


def _leave(pen: Pen, scene: Scene, figure: Figure, progress: float, burning: bool) -> None:
    scene.draw_figure(pen.canvas.surface, pen.camera, figure, round(255 * (1 - progress)))
    if burning and figure.form in ("vehicle", "stand"):
        gunfire.blast(pen, figure.body.spot, 1.8 * figure.body.radius, progress)


def _smoke(pen: Pen, event: Event, progress: float, radius: float) -> None:
    """A grenade flies for the first half. Shells are not seen coming."""
    if len(event.path) == 1:
        gunfire.smoke(pen, event.path[-1], radius, progress)
    elif progress < 0.5:
        thrown = Vector2(event.path[0][:2]).lerp(event.path[-1][:2], 2 * progress)
        pen.ring(tuple(thrown), 0, theme.TEXT, 4, clear=2 + 4 * math.sin(progress * math.tau))
    else:
        gunfire.smoke(pen, event.path[-1], radius, 2 * progress - 1)


def _tray_beside(
    pen: Pen, playback: Playback, event: Event, place: Spot, radius: float, captioned: bool
) -> None:
    def covered(at: Spot, radius: float) -> FRect:
        across = 2 * pen.beside(radius) - 28
        return FRect(0, 0, across, across).move_to(center=pen.points(at))

    units = {unit: covered(f.body.spot, f.body.radius) for unit, f in playback.figures.items()}
    fighting = [units.pop(unit) for unit in (event.unit, event.target) if unit in units]
    source = event.path[0] if event.path else place
    fight = dice_tray.Fight(
        [covered(place, radius), covered(source, 0), *fighting],
        (pen.points(source), pen.points(place)),
    )
    width, _ = dice_tray.measure(pen.canvas, event, pen.room)
    if captioned:
        width = max(width, pen.canvas.width_of(event.text, 13, "SemiBold") + 18)
    size = (width, dice_tray.HEIGHT + _CAPTION * captioned)
    box = dice_tray.place(size, pen.points(place), pen.room, fight, list(units.values()))
    _tray(pen, playback, event, (box.centerx, box.bottom - dice_tray.HEIGHT / 2))
    if captioned:
        pen.canvas.pill(event.text, (box.centerx, box.top + 12), pen.room)


def _tray(pen: Pen, playback: Playback, event: Event, centre: Point) -> None:
    setup, quick = playback.view.game.setup, playback.seconds_for(event) < ROLL
    dice_tray.draw(pen.canvas, event, setup, centre, pen.room, playback.progress, quick)


def _announce(pen: Pen, playback: Playback, event: Event) -> None:
    """What concerns the whole table: a new turn, a roll-off, a score."""
    sides = playback.view.game.sides
    colour = theme.SIDES[sides.index(event.side)] if event.side else theme.TEXT
    box = pen.canvas.pill(event.text, (pen.room.centerx, pen.room.top + 90), pen.room, colour, 24)
    if event.throws:
        _tray(pen, playback, event, (box.centerx, box.bottom + 8 + dice_tray.HEIGHT / 2))
