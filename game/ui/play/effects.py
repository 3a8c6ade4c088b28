"""The event being played, drawn on the table: tracers, blows, dice and captions."""

import math

from pygame import FRect, Vector2

from game.engine.events import Event
from game.ui import theme
from game.ui.play import dice
from game.ui.play.pen import Pen
from game.ui.play.playback import Playback
from game.ui.scene import Scene

IMPACT = 0.3
"""How far through an attack it lands."""


def draw(pen: Pen, scene: Scene, playback: Playback) -> None:
    event, progress = playback.event, playback.progress
    if event is None:
        return
    sides = playback.view.game.sides
    act = playback.scene(event)
    figure = playback.figures.get(event.target or "") or playback.figures.get(event.unit or "")
    if figure is None and not event.path:
        _announce(pen, event, sides)
        return
    place, radius = (figure.body.spot, figure.body.radius) if figure else (event.path[-1], 0.5)
    above = pen.points(place) - Vector2(0, pen.beside(radius) + 12)
    if act == "move":
        for path in dict(event.moves).values() or [event.path]:
            pen.line(path, theme.SIDES[sides.index(event.side or sides[0])], 2, dash=6)
    elif act == "blast":
        _blast(pen, event, progress)
    elif act in ("attack", "salvo"):
        _attack(pen, event, progress, radius)
        if progress > IMPACT:
            _dice_box(pen, event, above, sides)
    elif event.throws:
        pen.ring(place, radius, theme.TEXT, 2, clear=4)
        _dice_box(pen, event, above, sides)
        pen.canvas.pill(event.text, (above.x, above.y - 34), pen.room)
    else:
        if figure and act == "exit":
            scene.draw_figure(pen.canvas.surface, pen.camera, figure, round(255 * (1 - progress)))
        elif len(event.path) > 1:
            thrown = Vector2(event.path[0][:2]).lerp(event.path[-1][:2], progress)
            pen.ring(tuple(thrown), 0, theme.TEXT, 4, clear=2 + 4 * math.sin(progress * math.pi))
        pen.label(event.text, place, below=-pen.beside(radius))


def _blast(pen: Pen, event: Event, progress: float) -> None:
    at, swell = event.path[-1], 1 - (1 - progress) ** 3
    pen.glow(
        at, event.radius * (0.4 + 0.9 * swell), (46, 40, 36), 0.8 * math.sin(progress * math.pi)
    )
    pen.glow(at, event.radius * (0.3 + 0.8 * swell), (255, 150, 50), 1 - progress)
    pen.glow(at, event.radius * 0.5 * swell, (255, 246, 200), max(1 - 2 * progress, 0))
    pen.ring(at, event.radius * swell, theme.mix(theme.TEXT, theme.BAD, progress), 2)
    pen.label(event.text, at, below=-pen.beside(event.radius))


def _attack(pen: Pen, event: Event, progress: float, radius: float) -> None:
    start, end = Vector2(event.path[0][:2]), Vector2(event.path[-1][:2])
    if start != end:
        colour = theme.mix(theme.ACCENT, theme.FAINT, 0.5)
        pen.between(event.path[0], event.path[-1], (radius, radius), colour, 1, 4)
    if progress < IMPACT:
        head = progress / IMPACT
        tracer = [tuple(start.lerp(end, max(head - 0.25, 0))), tuple(start.lerp(end, head))]
        pen.line(tracer, (255, 240, 190), 3)
    elif (burst := (progress - IMPACT) / 0.35) < 1:
        colour = theme.BAD if event.amount else theme.GOOD if len(event.throws) > 1 else theme.QUIET
        pen.ring(event.path[-1], radius, colour, 1 + 4 * (1 - burst), clear=2 + 14 * burst)


def _dice_box(pen: Pen, event: Event, centre: Vector2, sides: tuple[str, ...]) -> None:
    canvas, size = pen.canvas, 24
    row = dice.width_of(event.throws, size)
    width = row + canvas.width_of(event.detail, 15, "SemiBold") + 36
    box = FRect(0, 0, width, size + 16).move_to(center=centre).clamp(pen.room)
    canvas.fill(box, theme.BACKDROP, 10)
    dice.draw(canvas, event.throws, (box.left + 10, box.centery), size, sides)
    colour = theme.BAD if event.amount else theme.TEXT
    canvas.text(event.detail, (box.left + row + 22, box.centery), 15, colour, "SemiBold")


def _announce(pen: Pen, event: Event, sides: tuple[str, ...]) -> None:
    """What concerns the whole table: a new turn, a roll-off, a score."""
    colour = theme.SIDES[sides.index(event.side)] if event.side else theme.TEXT
    box = pen.canvas.pill(event.text, (pen.room.centerx, pen.room.top + 90), pen.room, colour, 24)
    if event.throws:
        _dice_box(pen, event, Vector2(box.centerx, box.bottom + 28), sides)
