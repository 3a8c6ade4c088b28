"""A window with a game in it, and hands that time each frame."""

import math
import os
import statistics
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import chain
from unittest import mock

import pygame
from msgspec import structs

from game.engine.controller import Controller
from game.lab.bench import Row, milliseconds
from game.rules.common.setup import Setup
from game.scenario.saves import Save
from game.table.shapes import Point
from game.ui import app
from game.ui.bench import FRAME, SIZE
from game.ui.play.screen import PlayScreen
from game.ui.play.sitting import HUMAN
from game.ui.play.thinker import thinker
from game.ui.sweeping import sweep

FRAMES = 240


@contextmanager
def rigged() -> Iterator["Rig"]:
    """Drawn off screen, with the game's autosaves kept out of the player's folder."""
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, SANDTABLE_HOME=home, SDL_VIDEODRIVER="dummy"),
        thinker.apart(),
    ):
        yield Rig()
        pygame.display.quit()


class Rig:
    def __init__(self) -> None:
        self.window = app.open_window(SIZE)

    @property
    def screen(self) -> PlayScreen:
        screen = self.window.screens[0]
        assert isinstance(screen, PlayScreen)
        return screen

    def play(self, start: Setup | Save) -> None:
        """As far as the first turn, with a unit selected."""
        app.begin(self.window, start, (HUMAN, HUMAN), seed=1)
        self.settle()
        flow = self.screen.flow
        while flow.awaited or not flow.sitting.view.game.state.turn:
            self.press(pygame.K_t if flow.awaited else pygame.K_SPACE)
            self.settle()
        self.press(pygame.K_TAB)
        self.settle()
        sweep()

    def settle(self) -> None:
        self.window.frame([], 1)
        while self.window.screens[-1].busy:
            self.window.frame([], 1)

    # Each of these returns the milliseconds of its frame.

    def frame(self, *events: pygame.Event) -> float:
        return milliseconds(self.window.frame, events, FRAME)

    def press(self, key: int) -> float:
        return self.frame(pygame.Event(pygame.KEYDOWN, key=key, mod=0))

    def button(self, kind: int, button: int) -> float:
        return self.frame(pygame.Event(kind, pos=self.window.pointer, button=button))

    def point_at(self, pixel: Point) -> float:
        (x, y), was = map(round, pixel), self.window.pointer
        return self.frame(
            pygame.Event(pygame.MOUSEMOTION, pos=(x, y), rel=(x - was[0], y - was[1]))
        )

    # Many frames

    def zoom(self, notches: int, pixel: Point) -> None:
        self.point_at(pixel)
        self.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))
        self.settle()

    def fit(self) -> None:
        self.press(pygame.K_HOME)
        self.settle()

    def selected(self) -> Point:
        selection = self.screen.flow.selection
        assert selection.view and selection.unit
        x, y, _ = selection.view.game.unit(selection.unit).at
        return (x, y)

    def spiral(self, frames: int = FRAMES) -> list[Point]:
        """Pixels that spiral out from the selected unit, so that each has a new route."""
        x, y = self.selected()
        turns = ((1 + 7 * n / frames, 24 * n / frames) for n in range(frames))
        places = [(x + far * math.cos(angle), y + far * math.sin(angle)) for far, angle in turns]
        return self.screen.camera.all_to_screen(places)

    def hover(self, frames: int = FRAMES) -> list[float]:
        return [self.point_at(pixel) for pixel in self.spiral(frames)]

    def drag(self, frames: int = FRAMES) -> list[float]:
        """The table is dragged in a figure of eight, nearly as wide as the view, and let go."""
        x, y = self.screen.camera.viewport.center
        self.point_at((x, y))
        self.settle()
        self.button(pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT)
        angles = (n * 0.05 for n in range(1, frames + 1))
        times = [self.point_at((x + 600 * math.sin(a), y + 300 * math.sin(2 * a))) for a in angles]
        self.button(pygame.MOUSEBUTTONUP, pygame.BUTTON_RIGHT)
        return times

    def blit(self) -> float:
        """The baseline at its quickest: over and over, with nothing else in the cache."""
        picture, other = self.window.surface.copy(), self.window.surface.copy()
        return statistics.median(milliseconds(picture.blit, other) for _ in range(50))


def frame_rows(name: str, times: list[float], blit: float) -> Iterator[Row]:
    for which, value in (("median", statistics.median(times)), ("95th percentile", slow(times))):
        yield Row(f"1080p frame, {name}, {which}", value, "ms", blit, "one full blit")


def slow(times: Iterable[float], percentile: int = 95) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[percentile - 1]


def all_in_view(setup: Setup) -> Save:
    """A game of BCT with every battalion deployed and every stand spotted."""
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
    record = structs.replace(controller.record, state=game.state)
    return Save(setup, record, (HUMAN, HUMAN), datetime.now())
