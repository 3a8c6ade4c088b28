"""Benchmarks of the window: whole frames of a real game, driven by real events."""

import math
import os
import statistics
import tempfile
from collections.abc import Iterator
from datetime import datetime
from itertools import chain
from typing import Any
from unittest import mock

import pygame
from msgspec import structs

from game.engine.controller import Controller
from game.engine.record import Record
from game.lab.bench import SCENARIO, Row, bundled, milliseconds
from game.rules.common.setup import Setup
from game.scenario.saves import Save
from game.ui import app
from game.ui.play.screen import PlayScreen
from game.ui.play.sitting import HUMAN
from game.ui.window import Window

BRIGADE = "the-gap"
SIZE = (1920, 1080)
FRAMES = 240
FRAME = 1 / 60


def rows() -> Iterator[Row]:
    """Drawn off screen, with the game's autosaves kept out of the player's folder."""
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, SANDTABLE_HOME=home, SDL_VIDEODRIVER="dummy"),
    ):
        window = app.open_window(SIZE)
        screen = _in_play(window, bundled(SCENARIO))
        other = window.surface.copy()
        blit = statistics.median(milliseconds(window.surface.blit, other) for _ in range(50))
        yield from _frames("hovering", _sweep(window, _spiral(screen)), blit)
        yield from _frames("panning", _pan(window, screen), blit)
        lag = statistics.median(_preview_frames(window, screen))
        yield Row("frames until sight and odds catch up, median", lag, "", 1, "one frame")
        yield from _brigade(window, blit)
        pygame.display.quit()


def _brigade(window: Window, blit: float) -> Iterator[Row]:
    """The Gap with every battalion deployed and every stand spotted, and a company selected."""
    setup = bundled(BRIGADE)
    screen = _in_play(window, Save(setup, _all_in_view(setup), (HUMAN, HUMAN), datetime.now()))
    view = screen.flow.sitting.view
    stands = [each for each in view.game.on_table() if each.is_stand]
    screen.flow.selection.select([each.id for each in stands if each.side == view.side][-1])
    _settle(window)
    yield from _frames(f"{len(stands)} stands, hovering", _sweep(window, _spiral(screen)), blit)
    yield from _frames(f"{len(stands)} stands, panning", _pan(window, screen), blit)


def _all_in_view(setup: Setup) -> Record[Any]:
    controller = Controller.start(setup.opening(), 1)
    while any(unit.status == "aboard" for unit in controller.record.state.units.values()):
        assert controller.deciding
        decision = controller.view(controller.deciding).decision
        assert decision
        deploys = (each.order() for each in decision.open_options() if each.action.id == "deploy")
        done = [each.order() for each in decision.options() if each.action.id == "done"]
        controller.order(controller.deciding, next(chain(done, deploys), decision.pass_order))
    game = setup.opening().fork(controller.record.state)
    for unit in game.on_table():
        game.change(unit.id, seen="spotted")
    return structs.replace(controller.record, state=game.state)


def _frames(name: str, times: list[float], blit: float) -> Iterator[Row]:
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    for which, value in (("median", median), ("95th percentile", slow)):
        yield Row(f"1080p frame, {name}, {which}", value, "ms", blit, "one full blit")


def _in_play(window: Window, start: Setup | Save) -> PlayScreen:
    """The first turn, with a unit selected."""
    app.begin(window, start, (HUMAN, HUMAN), seed=1)
    screen = window.screens[0]
    assert isinstance(screen, PlayScreen)
    _settle(window)
    while screen.flow.awaited or not screen.flow.sitting.view.game.state.turn:
        window.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)], FRAME)
        _settle(window)
    window.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)], FRAME)
    _settle(window)
    return screen


def _settle(window: Window) -> None:
    window.frame([], 1)
    while window.screens[-1].busy:
        window.frame([], 1)


def _spiral(screen: PlayScreen) -> list[tuple[float, float]]:
    """The pointer spirals out from the unit, so that each frame has a new route."""
    selection = screen.flow.selection
    assert selection.view and selection.unit
    x, y, _ = selection.view.game.unit(selection.unit).at
    turns = ((1 + 7 * n / FRAMES, n * 0.1) for n in range(FRAMES))
    places = [(x + far * math.cos(angle), y + far * math.sin(angle)) for far, angle in turns]
    return screen.camera.all_to_screen(places)


def _pan(window: Window, screen: PlayScreen) -> list[float]:
    """Zoomed in to twice the scale, the table is dragged round in circles."""
    x, y = screen.camera.viewport.center
    screen.camera.zoom(2, (x, y))
    _settle(window)
    window.frame([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_RIGHT)], 0)
    angles = (n * 0.05 for n in range(FRAMES))
    return _sweep(window, [(x + 600 * math.sin(a), y + 300 * math.sin(2 * a)) for a in angles])


def _preview_frames(window: Window, screen: PlayScreen) -> Iterator[int]:
    window.frame([pygame.Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_RIGHT)], 0)
    screen.camera.fit()
    _settle(window)
    for pixel in _spiral(screen)[::10]:
        frames = len(_sweep(window, [pixel]))
        while screen.previewer.busy:
            window.frame([], FRAME)
            frames += 1
        yield frames


def _sweep(window: Window, pixels: list[tuple[float, float]]) -> list[float]:
    times = []
    for x, y in pixels:
        pos = (round(x), round(y))
        rel = (pos[0] - window.pointer[0], pos[1] - window.pointer[1])
        motion = pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=rel)
        times.append(milliseconds(window.frame, [motion], FRAME))
    return times
