"""Frames while the table is panned, on a usual table and on a very full one."""

from collections.abc import Iterator

import pygame

from game.lab.bench import SCENARIO, Row, agree
from game.lab.bench.crowded import SIZES, crowded
from game.scenario.library import bundled
from game.ui import pixels
from game.ui.bench.rig import Rig, frame_rows, rigged

TWICE, CLOSE_UP = 4, 10
"""Notches of the wheel."""


def rows() -> Iterator[Row]:
    with rigged() as rig:
        for pieces in SIZES:
            rig.play(crowded(pieces))
            yield from _dragged(rig, f"{pieces} pieces")
            yield from _crossed(rig, f"{pieces} pieces")
        rig.play(bundled(SCENARIO))
        yield from _dragged(rig, SCENARIO)
        rig.press(pygame.K_t)
        rig.press(pygame.K_v)
        yield from _dragged(rig, f"{SCENARIO} with Threats and Sight")


def _dragged(rig: Rig, name: str) -> Iterator[Row]:
    """At twice the whole table's scale. Most of the ground that it comes to is painted ahead."""
    rig.fit()
    rig.zoom(TWICE, rig.screen.camera.viewport.center)
    times = rig.drag()
    _check_afresh(rig, name)
    yield from frame_rows(f"panning {name}", times, rig.blit())


def _crossed(rig: Rig, name: str) -> Iterator[Row]:
    """From close up, by an arrow key, far past what is painted ahead. It sharpens once at rest."""
    camera = rig.screen.camera
    rig.fit()
    rig.zoom(CLOSE_UP, camera.to_screen(rig.selected()))
    key = pygame.K_RIGHT if camera.centre[0] < camera.width / 2 else pygame.K_LEFT
    times = [rig.press(key), *(rig.frame() for _ in range(300))]
    rig.frame(pygame.Event(pygame.KEYUP, key=key, mod=0))
    _check_afresh(rig, name)
    yield from frame_rows(f"panning {name} onto unpainted ground", times, rig.blit())


def _check_afresh(rig: Rig, name: str) -> None:
    """Once sharp, it must be what the same view shows with every kept picture thrown away."""
    rig.settle()
    panned = pygame.surfarray.array2d(rig.window.surface)
    rig.screen.put_away()
    pixels.store.clear()
    rig.window.surface.fill("magenta")
    rig.settle()
    wrong = (panned != pygame.surfarray.array2d(rig.window.surface)).sum()
    agree(f"Pixels of a panned frame of {name}", wrong, 0, within=0)
