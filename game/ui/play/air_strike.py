"""An aircraft's pass over its mark. Being high above the table, it is one size at any zoom."""

import pygame
from pygame import Vector2

from game.rules.common.display import Scene
from game.ui import settings, theme
from game.ui.art.aircraft import aircraft
from game.ui.play import gunfire
from game.ui.play.pen import Pen, Place

SCENES: tuple[Scene, ...] = ("flight", "turn_back", "crash", "gunship")
_RUN = 320
"""Points from where it appears to its mark."""
_TURN = 0.4
"""How far through the pass the air defence tells."""


def draw(pen: Pen, scene: Scene, side: int, mark: Place, progress: float) -> None:
    still = settings.current.reduced_motion
    progress = _TURN if still else progress
    ahead, target = Vector2(1, 0).rotate(-12 + 180 * side), Vector2(mark[0], mark[1])
    run, heading = pen.span(_RUN), ahead
    after = max(progress - _TURN, 0) / (1 - _TURN)
    flown = {"gunship": 0.9 * progress, "flight": 2 * progress}.get(
        scene, 1.7 * min(progress, _TURN)
    )
    at, height = target + ahead * run * (flown - 1), 1.0
    if scene == "turn_back":
        heading, inward = ahead.rotate(170 * after), ahead.rotate(90) * run * 0.3
        at += inward - inward.rotate(170 * after)
    elif scene == "crash":
        at += ahead * run * 0.3 * min(after * 2, 1)
        height = max(1 - 2 * after, 0)
        if not height:
            gunfire.blast(pen, tuple(at), pen.span(44), 2 * after - 1)
            return
        for n in range(round(10 * after)):
            pen.glow(
                tuple(at - ahead * pen.span(20 + 16 * n)), pen.span(10 + 2 * n), theme.INK, 0.5
            )
    elif not still and 0.35 < flown < 0.85:
        head = flown * 6 % 1
        pen.line(
            [tuple(at.lerp(target, 0.8 * head)), tuple(at.lerp(target, head))], theme.ACCENT, 3
        )
    image = aircraft(scene == "gunship", theme.SIDES[side], pen.canvas.px(48))
    image = pygame.transform.rotozoom(image, heading.angle_to((1, 0)), 0.6 + 0.4 * height)
    shadow = image.copy()
    shadow.fill((0, 0, 0, 70), special_flags=pygame.BLEND_RGBA_MULT)
    pen.stamp(shadow, tuple(at + Vector2(20, 24) * pen.span(height)))
    pen.stamp(image, tuple(at))
