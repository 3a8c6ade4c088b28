"""Tracers, hits, blasts and smoke, each at some share of the way through it."""

import math

from pygame import Vector2

from game.engine.events import Event
from game.ui import settings, theme
from game.ui.play.pen import Pen, Place
from game.ui.theme import Colour

IMPACT = 0.5
"""How far through an attack it lands."""
_FLASH: Colour = (255, 246, 200)
_FIRE: Colour = (255, 150, 50)
_TRACER: Colour = (226, 84, 24)
_SOOT: Colour = (46, 40, 36)
_SMOKE: Colour = (214, 216, 220)
_ROUNDS = 3
_GOLDEN_ANGLE = 137.5


def attack(pen: Pen, event: Event, progress: float, radius: float, shelling: bool) -> None:
    """`radius` is the target's. Shelling has no line of fire: it bursts where it falls."""
    start, end = Vector2(event.path[0][:2]), Vector2(event.path[-1][:2])
    saved = any(throw.purpose == "defence" for throw in event.throws)
    colour = theme.BAD if event.amount else theme.GOOD if saved else theme.QUIET
    if start != end:
        faint = theme.mix(theme.ACCENT, theme.FAINT, 0.5)
        pen.between(event.path[0], event.path[-1], (radius, radius), faint, 1, 4)
    if settings.current.reduced_motion:
        pen.ring(event.path[-1], radius, colour, 3, clear=4)
        return
    # Blows struck base to base have no tracer.
    if start.distance_to(end) > 3 * radius:
        _tracers(pen, start.move_towards(end, radius), end, progress)
    burst = (progress - IMPACT) / (1 - IMPACT)
    if not 0 <= burst < 1:
        return
    if shelling or event.amount:
        blast(pen, event.path[-1], max(radius * (1.6 if shelling else 1.1), pen.span(13)), burst)
    pen.ring(event.path[-1], radius, colour, 1 + 3 * (1 - burst), clear=2 + 14 * burst)


def _tracers(pen: Pen, start: Vector2, end: Vector2, progress: float) -> None:
    tail = min(pen.span(46) / start.distance_to(end), 0.5)
    for n in range(_ROUNDS):
        head = (progress - IMPACT + 0.26 - n * 0.07) / 0.26
        if 0 < head < 1:
            streak = [tuple(start.lerp(end, max(head - tail, 0))), tuple(start.lerp(end, head))]
            pen.line(streak, _TRACER, 4)
            pen.line(streak, (255, 240, 150), 1.5)
            pen.glow(tuple(start), pen.span(11), _FLASH, 1 - 4 * head)


def blast(pen: Pen, at: Place, radius: float, progress: float) -> None:
    if settings.current.reduced_motion:
        pen.glow(at, radius, _SOOT, 0.4)
        return
    swell, centre = 1 - (1 - progress) ** 3, Vector2(at[0], at[1])
    pen.glow(at, radius * (0.4 + 0.8 * swell), _SOOT, 0.8 * math.sin(progress * math.pi))
    for n in range(4):
        lobe = centre + Vector2(radius * 0.4 * swell, 0).rotate(n * _GOLDEN_ANGLE)
        pen.glow(tuple(lobe), radius * (0.25 + 0.4 * swell), _FIRE, 1 - 1.3 * progress)
    pen.glow(at, radius * 0.7 * swell, _FLASH, 1 - 2 * progress)
    for n in range(9 if progress < 0.7 else 0):
        way = Vector2(radius * (0.9 + n % 3 * 0.2), 0).rotate(n * _GOLDEN_ANGLE)
        spark = [tuple(centre + way * swell * (0.7 + 0.4 * progress)), tuple(centre + way * swell)]
        pen.line(spark, _FIRE, 1.5)


def smoke(pen: Pen, at: Place, radius: float, progress: float, colour: Colour = _SMOKE) -> None:
    swell = 1 if settings.current.reduced_motion else 1 - (1 - progress) ** 2
    for n in range(5):
        puff = Vector2(radius * 0.5 * swell, 0).rotate(n * _GOLDEN_ANGLE + 30 * swell)
        pen.glow((at[0] + puff.x, at[1] + puff.y), radius * 0.65 * swell, colour, 0.6)
