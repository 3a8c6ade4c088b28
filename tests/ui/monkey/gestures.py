"""One random thing that a player might do, as the events that it sends."""

from pathlib import Path

import pygame
from pygame import Event

from game.ui.play.screen import PlayScreen

END_OF_FRAME = None
SMALL = (400, 225)
"""Small, since filling pixels is most of a frame's cost."""
REAL_SIZES = [(1280, 720), (1280, 720), (1366, 768), (1920, 1080)]
SIZES = [(1, 1), (40, 900), (900, 30), (320, 200), (801, 601), (1280, 720), (1366, 768)]
KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789.,-=[]/", *(f"f{n}" for n in range(1, 13))]
KEYS += ["tab", "return", "space", "delete", "backspace", "up", "down", "left", "right"] * 3
KEYS += ["escape", "home", "end", "page up", "page down", "left shift", "left alt"]
MODIFIERS = [0] * 7 + [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT]
WORDS = ["0", "1", "2", "3", "7", "12", "45", "-1", "0.5", "1,5", "0.0001", "999", "1e9", "1e999"]
WORDS += [
    "nan",
    "",
    " ",
    "No",
    "007",
    "Zoë",
    "日本",
    "🎲",
    "a: [b",
    "'\"",
    "{0}%s",
    "<b>",
    "#",
    "*x",
]
WORDS += ["..", ".", "a/b", "a\\b", "~", "1, 2", "w" * 300, "two\nlines", "#", "*x", "\ufe0f"]
WAYS_OUT = {"Quit", "Back", "Main menu", "Close", "Cancel", "Done", "Resume"}


class Gestures:
    def __init__(self, window, random, screen):
        self.window, self.random, self.screen = window, random, screen
        self.usual_size = window.surface.size

    def next(self):
        """Its kind, and its events."""
        top = self.window.screens[-1]
        if not top.covers and type(top).__name__ != self.screen and self.random.random() < 0.12:
            return "key", press("escape")  # Or it would spend its life in the rulebook.
        odds = {"click": 44, "key": 28, "drag": 13, "wheel": 5, "hover": 4, "stray": 2, "drop": 0.4}
        odds["resize"] = 0.8 if self.window.surface.size == self.usual_size else 40
        odds["text"] = 120 if self.window.typing else 20 if self._fields() else 0.5
        [kind] = self.random.choices(list(odds), list(odds.values()))
        return kind, getattr(self, f"_{kind}")()

    def _spots(self):
        """A way out is seldom taken, or the monkey would spend its life at the menu."""
        leaving = self.random.random() < 0.25
        return [s for s in self.window.canvas.hotspots if leaving or s.name not in WAYS_OUT]

    def _fields(self):
        return [spot for spot in self.window.canvas.hotspots if spot.field]

    def _place(self, on_buttons):
        random, window, top = self.random, self.window, self.window.screens[-1]
        if (spots := self._spots()) and random.random() < on_buttons:
            return window.canvas.to_pixels(random.choice(spots).box).center
        if isinstance(top, PlayScreen) and random.random() < 0.6:
            units = list(top.flow.playback.view.game.on_table())
            if units:
                x, y = top.camera.to_screen(random.choice(units).at)
                off = random.choice((0, 0, 8, 25))
                return round(random.gauss(x, off)), round(random.gauss(y, off))
        return tuple(random.randint(-4, side + 4) for side in window.surface.size)

    def _motion(self, to, start=None, button=0):
        x, y = start or self.window.pointer
        held = tuple(button == n for n in (1, 2, 3))
        return Event(pygame.MOUSEMOTION, pos=to, rel=(to[0] - x, to[1] - y), buttons=held)

    def _button(self):
        return self.random.choices((1, 2, 3, 6), (86, 3, 10, 1))[0]

    def _click(self):
        return click(self._place(0.55), self._button(), self.window.pointer)

    def _drag(self):
        start, end, button = self._place(0.15), self._place(0.05), self._button()
        *taking, _ = click(start, button, self.window.pointer)
        taking.append(self._motion(end, start, button))
        meanwhile = self._key() if self.random.random() < 0.15 else []
        return [
            *taking,
            END_OF_FRAME,
            *meanwhile,
            Event(pygame.MOUSEBUTTONUP, pos=end, button=button),
        ]

    def _hover(self):
        return [self._motion(self._place(0.4))]

    def _wheel(self):
        notches = self.random.choice((-12, -3, -1, 0, 1, 3, 12))
        return [self._motion(self._place(0.4)), Event(pygame.MOUSEWHEEL, x=0, y=notches)]

    def _key(self):
        offered = [key for spot in self._spots() for key in spot.keys]
        if offered and self.random.random() < 0.45:
            return press(self.random.choice(offered))
        return press(self.random.choice(KEYS), self.random.choice(MODIFIERS))

    def _text(self):
        ending = self.random.choice((press("return"), press("tab"), []))
        into = []
        if not self.window.typing and (fields := self._fields()):
            into = click(self.window.canvas.to_pixels(self.random.choice(fields).box).center)
        return [*into, Event(pygame.TEXTINPUT, text=self.random.choice(WORDS)), *ending]

    def _stray(self):
        """Half of a gesture, as when the rest went to another window."""
        at = self._place(0.3)
        halves = [*click(at, self._button(), at)[1:], *press(self.random.choice(KEYS))]
        halves += [Event(pygame.WINDOWFOCUSLOST), Event(pygame.WINDOWLEAVE)]
        return [self.random.choice(halves)]

    def _drop(self):
        found = [*sorted(Path.home().rglob("*")), Path.home() / "gone.yaml"]
        return [Event(pygame.DROPFILE, file=str(self.random.choice(found)))]

    def _resize(self):
        usual = self.usual_size
        size = self.random.choice(SIZES) if self.window.surface.size == usual else usual
        pygame.display.set_mode(size, pygame.RESIZABLE)
        return [Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])]


def click(at, button=1, start=(0, 0)):
    rel = (at[0] - start[0], at[1] - start[1])
    return [
        Event(pygame.MOUSEMOTION, pos=at, rel=rel, buttons=(0, 0, 0)),
        Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button),
        Event(pygame.MOUSEBUTTONUP, pos=at, button=button),
    ]


def press(name, mod=0):
    if name.startswith("ctrl+"):
        name, mod = name.removeprefix("ctrl+"), pygame.KMOD_LCTRL
    key = pygame.key.key_code(name)
    return [Event(kind, key=key, mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
