"""One visit: a new window in a new home, the way to one screen, and then random events."""

import random
import threading
import time
from collections import Counter, deque
from fnmatch import fnmatchcase
from itertools import chain, takewhile

import pygame

from game.scenario import library
from game.ui import app, settings, theme
from game.ui.play.screen import PlayScreen
from game.ui.screens.shelves import Shelves
from tests.ui.monkey import cage, routes
from tests.ui.monkey.gestures import END_OF_FRAME, REAL_SIZES, SMALL, Gestures, click, press

SLOWEST = 5
"""CPU seconds for one event, past which the window counts as stalled."""
PATIENCE = 150
"""Frames for which a game may neither ask a person, nor show anything, nor move on."""


class Stall(Exception):
    pass


class Tally:
    def __init__(self):
        self.kinds, self.screens, self.seconds = Counter(), Counter(), Counter()
        self.slowest = (0, "")
        self.real = Counter()
        """Events on each screen at 720p or more, with all its art."""


class Visit:
    def __init__(self, screen, seed, tally, scenario=None):
        self.screen, self.seed, self.tally = screen, seed, tally
        self.random = random.Random(seed)
        bundled = sorted(each.id for each in library.scenarios() if each.bundled)
        self.scenario = scenario or self.random.choice(bundled)
        self.trail = deque(maxlen=6)
        self.window, self._waited = None, (None, 0)

    def pay(self, home, events, real, strays=True):
        """A `real` visit has a player's window, with art. If it `strays`, it goes on elsewhere."""
        self.real, self.strays = real, strays
        self.size = self.random.choice(REAL_SIZES) if real else SMALL
        random.seed(self.seed)
        cage.move_into(home)
        cage.show_art(real)
        routes.furnish(home, crashed=self.screen == "AfterCrash")
        threads = set(threading.enumerate())
        try:
            self._open()
            for step in filter(None, routes.ROUTES[self.screen].steps.split(" > ")):
                self._take(step.replace("SCENARIO", self.scenario))
            self._until(lambda: self._top == self.screen, f"come to {self.screen}")
            self._let_loose(events)
        finally:
            self._leave(threads)

    @property
    def _top(self):
        return type(self.window.screens[-1]).__name__

    @property
    def _at_home(self):
        return any(type(each).__name__ == self.screen for each in self.window.screens)

    def _open(self):
        settings.adopt(settings.Settings())
        theme.use(theme.STANDARD)
        self.window = app.open_window(self.size)
        app.begin(self.window, None, None, None)
        app.offer_to_continue(self.window)
        self.window.frame([], 0)

    def _leave(self, threads):
        if self.window:
            self.window.quit()
        for thread in set(threading.enumerate()) - threads:
            if not thread.daemon and "ThreadPool" not in thread.name:
                thread.join()

    # The way there

    def _take(self, step):
        window = self.window
        shelves = getattr(window.screens[-1], "shelves", None)
        listed = shelves.listed if isinstance(shelves, Shelves) else ()
        if step == "[midgame]":
            routes.save_midgame(self.scenario, self.random)
        if step in ("[close]", "[midgame]"):
            window.frame([pygame.Event(pygame.QUIT)], 0)
            self._open()
        elif step == "[point]":
            self._point_at_chits(window.screens[-1])
        elif step.startswith("["):
            window.frame(press(step[1:-1]), 0)
        elif chosen := [each for each in listed if each.id == step]:
            shelves.choose(chosen[0])  # It may be scrolled out of sight.
            window.frame([], 0)
        else:
            spot = self.random.choice(self._until(lambda: self._called(step), f"find '{step}'"))
            window.frame(click(window.canvas.to_pixels(spot.box).center), 0)

    def _point_at_chits(self, play):
        self._until(lambda: self._called("Menu"), "see the table")
        for unit in play.flow.playback.view.game.on_table():
            if not self._called("explain"):
                at = tuple(map(round, play.camera.to_screen(unit.at)))
                self.window.frame(click(at)[:1], 0)

    def _called(self, pattern):
        return [spot for spot in self.window.canvas.hotspots if fnmatchcase(spot.name, pattern)]

    def _until(self, found, aim):
        for _ in range(400):
            if result := found():
                return result
            self.window.frame(press("t") if self._called("Show the table") else [], 10)
            time.sleep(0.01)
        names = [spot.name for spot in self.window.canvas.hotspots]
        raise Stall(f"could not {aim} on {self._top}, which has {names}")

    # Random events

    def _let_loose(self, count):
        """A few gestures share a frame, as those of a quick player on a slow machine do."""
        events = self._events(count)
        for first in events:
            frame = takewhile(lambda event: event is not END_OF_FRAME, chain([first], events))
            self.window.frame(frame, self.random.choice((0.016, 0.1, 1, 3)))
            pygame.event.clear()
            self._check_the_game_moves()

    def _events(self, count):
        """Each gesture is chosen only once the window has taken the last."""
        gestures, tally = Gestures(self.window, self.random, self.screen), self.tally
        for n in range(count):
            if not self.window.screens or not (self.strays or self._at_home):
                return
            top, (kind, events) = self._top, gestures.next()
            self.trail.append(f"{kind} on {top}: {[each.dict for each in events if each]}")
            began = time.thread_time()
            yield from events
            if kind in ("hover", "resize") or n == count - 1 or self.random.random() < 0.25:
                yield END_OF_FRAME
            spent = time.thread_time() - began
            if spent > SLOWEST:
                raise Stall(f"one event took {spent:.1f} s")
            tally.kinds[kind] += 1
            tally.screens[top] += 1
            tally.real[top] += self.real and self.window.surface.size in REAL_SIZES
            tally.seconds[top] += spent
            tally.slowest = max(tally.slowest, (spent, f"{kind} on {top}"))

    def _check_the_game_moves(self):
        top = self.window.screens[-1] if self.window.screens else None
        if isinstance(top, PlayScreen) and top.flow.busy:
            moment = (len(top.flow.sitting.record.log), id(top.flow.playback.event))
            self._waited = (moment, self._waited[1] + 1 if moment == self._waited[0] else 0)
            if self._waited[1] > PATIENCE:
                raise Stall("the game neither asks nor moves on")
