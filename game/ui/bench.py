"""Benchmarks of the window: whole frames of a real game, driven by real events."""

import math
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import chain
from typing import Any
from unittest import mock

import pygame
from msgspec import structs

from game.engine.controller import Controller
from game.engine.dice import Throw
from game.engine.events import Event
from game.engine.record import Record
from game.engine.view import View
from game.lab.bench import SCENARIO, Row, milliseconds
from game.rules.common.setup import Setup
from game.scenario.library import bundled
from game.scenario.saves import Save
from game.ui import app
from game.ui.play.playback import SPEEDS
from game.ui.play.screen import PlayScreen
from game.ui.play.sitting import HUMAN, TableView
from game.ui.play.thinker import thinker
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
        thinker.apart(),
    ):
        window = app.open_window(SIZE)
        screen = _in_play(window, bundled(SCENARIO))
        app.spare_the_collector()
        other = window.surface.copy()
        blit = statistics.median(milliseconds(window.surface.blit, other) for _ in range(50))
        yield from _frames("hovering", _sweep(window, _spiral(screen)), blit)
        yield from _frames("panning", _pan(window, screen), blit)
        lag = statistics.median(_preview_frames(window, screen))
        yield Row("frames until sight and odds catch up, median", lag, "", 1, "one frame")
        yield from _brigade(window, blit)
        yield from _thinking(window)
        yield _idle(window)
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
    window.frame([pygame.Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_RIGHT)], 0)
    screen.camera.fit()
    _settle(window)
    playback, times = screen.flow.playback, []
    playback.play_to(View(view.game, (*view.events, *_onslaught(view)), view.side))
    while playback.event:
        times.append(milliseconds(window.frame, [], FRAME))
    name = "1080p frame, busiest animation, 99th percentile"
    yield Row(name, _slowest(times), "ms", blit, "one full blit")


def _onslaught(view: TableView) -> Iterator[Event]:
    """Staged, so that each costly thing is in it: a side marches, fires, shells and bombs."""
    side, hits = view.side, (0, 0, 0, 1, 1, 2)
    ours, theirs = view.game.on_table(side), view.game.on_table(view.game.opponent(side))
    moves = tuple((each.id, (each.at, (each.at[0] + 1, *each.at[1:]))) for each in ours)
    yield Event("move", "All march", side=side, path=moves[0][1], moves=moves)
    throws = tuple(
        Throw(side, purpose, (1, 2, 3, 4, 5, 6), hits) for purpose in ("attack", "defence")
    )
    for firer, target in zip(ours[:3], theirs, strict=False):
        line, mark = (firer.at, target.at), (target.at,)
        yield Event("barrage", "Guns", side=side, path=mark, radius=2 * target.base)
        yield Event("air", "Flight", side=side, path=mark, throws=throws[:1])
        yield Event("fire", "Fire", "Hit", side, firer.id, target.id, 1, line, throws=throws)
        yield Event("down", "Dispersed", "", target.side, target.id, path=mark)


def _thinking(window: Window) -> Iterator[Row]:
    """The computer plays itself at the highest speed, so that it is seldom at rest."""
    for name in (SCENARIO, BRIGADE):
        app.begin(window, bundled(name), ("veteran", "veteran"), seed=1)
        screen = window.screens[0]
        assert isinstance(screen, PlayScreen)
        screen.flow.paused, screen.flow.playback.speed = True, max(SPEEDS)
        _settle(window)
        while screen.flow.sitting.computer_order() is None:
            time.sleep(FRAME)
        paused = _slowest(_paced(window, 1))
        screen.flow.paused = False
        words = f"1080p frame, the computer playing {name}, 99th percentile"
        yield Row(words, _slowest(_paced(window, 4)), "ms", paused, "the game paused")


def _idle(window: Window) -> Row:
    def share(work: Callable[[], object]) -> float:
        started = time.process_time()
        taken = milliseconds(work) / 1000
        return 100 * (time.process_time() - started) / taken

    _in_play(window, bundled(SCENARIO))
    drawing = share(lambda: _paced(window, 1))
    pygame.time.set_timer(pygame.QUIT, 2500, loops=1)
    return Row("CPU of an idle window", share(window.run), "%", drawing, "drawing every frame")


def _paced(window: Window, seconds: float) -> list[float]:
    """Frames as the window paces them, which leaves the gaps to the computer's thinking."""
    clock, times = pygame.Clock(), []
    for _ in range(round(seconds / FRAME)):
        clock.tick(1 / FRAME)
        times.append(milliseconds(window.frame, [], FRAME))
    return times


def _slowest(times: list[float]) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[-1]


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
        key = pygame.K_t if screen.flow.awaited else pygame.K_SPACE
        window.frame([pygame.Event(pygame.KEYDOWN, key=key, mod=0)], FRAME)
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
