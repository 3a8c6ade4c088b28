"""A stand-in for a player: it looks about the table, and gives the orders that the hint shows."""

import random
import time
from collections.abc import Callable, Iterator

import pygame
from pygame import Event

from game.ui.bench import SIZE
from game.ui.play.screen import PlayScreen
from game.ui.replay.screen import ReplayScreen
from game.ui.window import Window

_FRAME = 0.05
Table = PlayScreen | ReplayScreen


class Visitor:
    def __init__(self, window: Window, each_frame: Callable[[], object] = lambda: None) -> None:
        self.window, self._each_frame = window, each_frame
        self.hurried = True
        """It waits for the computer and for sharp pictures, and for nothing else."""
        self._luck = random.Random(1)
        pygame.display.set_mode(SIZE, pygame.RESIZABLE)
        pygame.display.set_window_position((0, 0))
        while window.chores:
            window.frame([], 0)

    # Hands

    def frame(self, *events: Event) -> None:
        self.window.frame([*pygame.event.get(), *events], 10 if self.hurried else _FRAME)
        self._each_frame()
        if not self.hurried:
            time.sleep(_FRAME / 2)

    def rest(self, seconds: float) -> None:
        """Like the window's own loop, it draws only while something moves."""
        until = time.monotonic() + (0 if self.hurried else seconds)
        while time.monotonic() < until:
            self.frame() if self.window.screens[-1].busy else time.sleep(_FRAME)

    def point_at(self, pixel: tuple[int, int]) -> None:
        rel = (pixel[0] - self.window.pointer[0], pixel[1] - self.window.pointer[1])
        self.frame(Event(pygame.MOUSEMOTION, pos=pixel, rel=rel))

    def press(self, name: str) -> None:
        key = pygame.key.key_code(name)
        self.frame(*(Event(kind, key=key, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)))

    def click(self, name: str) -> None:
        # It keeps no button, since a button would keep its screen alive.
        [box] = (spot.box for spot in self.window.canvas.hotspots if spot.name == name)
        pixel = self.window.canvas.to_pixels(box).center
        self.point_at(pixel)
        self.frame(*(_button(kind, pixel, pygame.BUTTON_LEFT) for kind in _DOWN_AND_UP))

    # Looking

    def look_about(self, table: Table, every: int = 1) -> None:
        """Zooms right in on a unit and out again, and pans at `every` so many levels."""
        camera = table.camera
        self.press("home")
        for level, _ in enumerate(self._zooming_in(table)):
            if level % every == 0 or camera.scale >= camera.closest_scale:
                self._pan(table)
        while camera.scale > camera.whole_table_scale:
            self.frame(Event(pygame.MOUSEWHEEL, x=0, y=-1))

    def weigh_up(self, play: PlayScreen, every: int) -> None:
        """Looks about with a unit selected, and with its sight and the enemy's threats showing."""
        self.wait_while(lambda: play.flow.busy)
        if play.flow.asking:
            for key in ("tab", "t", "v"):
                self.press(key)
            self.look_about(play, every)
            for key in ("t", "v"):
                self.press(key)

    def _zooming_in(self, table: Table) -> Iterator[None]:
        camera = table.camera
        playback = (
            table.flow.playback if isinstance(table, PlayScreen) else table.projector.playback
        )
        places = [unit.at[:2] for unit in playback.view.game.on_table()] or [camera.centre]
        place = self._luck.choice(places)
        while camera.scale < camera.closest_scale:
            camera.look_at(place)
            self.point_at(camera.viewport.center)
            self.frame(Event(pygame.MOUSEWHEEL, x=0, y=1))
            yield

    def _pan(self, table: Table) -> None:
        start, end = self._somewhere(table), self._somewhere(table)
        self.point_at(start)
        self.frame(_button(pygame.MOUSEBUTTONDOWN, start, pygame.BUTTON_MIDDLE))
        for share in (0.25, 0.5, 0.75, 1):
            x, y = pygame.Vector2(start).lerp(end, share)
            self.point_at((round(x), round(y)))
        self.frame(_button(pygame.MOUSEBUTTONUP, end, pygame.BUTTON_MIDDLE))
        self.rest(1)
        while self.hurried and not table.scene.settled:
            self.frame()

    def _somewhere(self, table: Table) -> tuple[int, int]:
        view, between = table.camera.viewport.inflate(-80, -240), self._luck.randrange
        return between(view.left, view.right), between(view.top, view.bottom)

    # Playing

    def take_a_decision(self, play: PlayScreen) -> bool:
        """Watches the computer, and then gives one order. False once the game is over."""
        flow = play.flow
        self.wait_while(lambda: flow.busy)
        if flow.over:
            return False
        self.press("f3")
        self.wait_while(lambda: play.hint.busy)
        for _ in range(1 if self.hurried else 3):
            self.point_at(self._somewhere(play))
            self.rest(0.4)
        assert play.hint.order
        flow.give(play.hint.order)
        self.frame()
        return True

    def wait_while(self, busy: Callable[[], bool]) -> None:
        while busy():
            time.sleep(_FRAME)
            self.frame()


_DOWN_AND_UP = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def _button(kind: int, pixel: tuple[int, int], button: int) -> Event:
    return Event(kind, pos=pixel, button=button)
