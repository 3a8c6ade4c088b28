"""From 1280 x 720 to 4K, at any interface scale, nothing is clipped and clicks land."""

from functools import partial
from itertools import combinations
from typing import NamedTuple

import pygame
import pytest
from pygame import FRect

from game.ui import fitting, picture, settings
from game.ui.art.layer import Layer
from game.ui.canvas import Canvas, Hotspot
from game.ui.panels import Panels
from game.ui.window import Screen
from tests.ui import tour
from tests.ui.hands import Hands, ganger, red_to_play

SIZES = [(1280, 720), (1280, 1024), (1920, 1080), (2560, 1080), (3840, 2160)]
SCALES = [1, 1.25, 1.5, 1.75, 2]
EXTREMES = [((1280, 720), 2), ((3840, 2160), 2), ((3840, 2160), 1)]
"""The fewest pixels, the largest letters, and the largest page."""


class Words(NamedTuple):
    words: str
    box: FRect


class Inspector:
    """Notes where a frame's words and buttons fall, and says what is wrong with them."""

    def __init__(self, monkeypatch):
        self.words, self.buttons, self.faults = [], [], []
        for name in ("text", "dim", "button"):
            watcher = partial(getattr(self, f"_{name}"), getattr(Canvas, name))
            monkeypatch.setattr(Canvas, name, lambda *of, _w=watcher, **more: _w(*of, **more))
        # A panel that is only copied would hide its words.
        monkeypatch.setattr(Panels, "show", lambda *of: of[-1]())

    def _text(self, text, canvas, words, *of, **more):
        box = text(canvas, words, *of, **more)
        # The table and scrolling pages are meant to run under their edges.
        if words.strip() and canvas.surface.get_clip() == canvas.surface.get_rect():
            self.words.append(Words(words, box.inflate(-2, -0.4 * box.height)))
        return box

    def _dim(self, dim, canvas, darkness):
        self.words, self.buttons = [], []

    def _button(self, button, canvas, spot, label, *of, **more):
        first = len(self.words)
        button(canvas, spot, label, *of, **more)
        self.buttons.append(spot)
        for words, box in self.words[first:]:
            if not spot.box.contains(box):
                self.faults.append(f"'{words}' spills out of its button")
        room, size = canvas.px(spot.box.width - 10), canvas.px(more.get("size", 15))
        if fitting.fitted(label, size, "SemiBold", room)[0] != label:
            self.faults.append(f"'{label}' is cut short")

    def look(self, hands):
        self.words, self.buttons, self.faults = [], [], []
        hands.window.pointer, hands.window._notice_left = (-1, -1), 0
        hands.window.frame([], 0)
        canvas, faults = hands.window.canvas, self.faults
        page = canvas.page.inflate(1, 1)
        for name, box in (*self.words, *((spot.name, spot.box) for spot in canvas.hotspots)):
            if not page.contains(box):
                faults.append(f"'{name}' is off the page")
        for a, b in combinations(self.words, 2):
            if a.box.colliderect(b.box):
                faults.append(f"'{a.words}' runs into '{b.words}'")
        for a, b in combinations(self.buttons, 2):
            if a.box.inflate(-1, -1).colliderect(b.box):
                faults.append(f"button '{a.name}' overlaps '{b.name}'")
        for spot in self.buttons:
            found = canvas.hotspot_at(canvas.to_pixels(spot.box).center)
            if found is None or (found.name != spot.name and found.press is not spot.press):
                faults.append(f"a click on '{spot.name}' misses it")
        assert self.words
        assert self.buttons
        return faults


@pytest.fixture(autouse=True)
def unpainted_tables(monkeypatch):
    """Painting terrain is most of a frame at 4K, and it moves no word and no button."""
    monkeypatch.setattr(Layer, "draw", lambda *of: None)
    monkeypatch.setattr(picture, "_draw_table", lambda *of: None)


@pytest.fixture
def inspector(monkeypatch):
    return Inspector(monkeypatch)


def set_window(size, scale):
    settings.current.interface_scale = scale
    if pygame.display.get_surface().size != size:
        pygame.display.set_mode(size, pygame.RESIZABLE)


@pytest.mark.parametrize(("size", "scale"), EXTREMES[:2], ids=str)
def test_the_menus_are_whole(size, scale, inspector):
    settings.current.interface_scale = scale
    faults = {screen: inspector.look(hands) for screen, hands in tour.front_of_house(size)}
    assert not any(faults.values()), str(faults)


WALKS = {
    **{scenario: partial(tour.a_game, scenario) for scenario in tour.GAMES},
    "attack": tour.an_attack,
    "hand-over": tour.a_hand_over,
    "studio": tour.the_studio,
}


@pytest.mark.parametrize("walk", WALKS)
def test_every_screen_of_a_game_is_whole(walk, inspector):
    faults = {}
    for screen, hands in WALKS[walk]():
        # It ends at the smallest, where the walk goes on soonest.
        for size, scale in reversed(EXTREMES):
            set_window(size, scale)
            for fault in inspector.look(hands):
                faults.setdefault(f"{screen}: {fault}", []).append((size[1], scale))
    assert not faults, "\n".join(f"{fault} {where}" for fault, where in faults.items())


def test_the_inspector_finds_a_bad_layout(inspector):
    class Careless(Screen):
        def draw(self, canvas):
            canvas.text("Astray", (canvas.page.right - 10, 50))
            canvas.text("Over", (100, 50))
            canvas.text("Under", (110, 52))
            canvas.button(Hotspot("a", FRect(0, 200, 60, 40), print), "Far too long a name")
            canvas.button(Hotspot("b", FRect(20, 200, 200, 40), input), "b")

    hands = Hands()
    hands.window.show(Careless(hands.window))
    assert set(inspector.look(hands)) == {
        "'Astray' is off the page",
        "'Over' runs into 'Under'",
        "'Far too long a name' is cut short",
        "button 'a' overlaps 'b'",
        "a click on 'a' misses it",
    }


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_clicks_land_at_every_scale(size):
    hands = red_to_play([ganger("tim", 5, 5), ganger("ann", 27, 18)], [ganger("bob", 20, 5)])
    pages = set()
    for scale in SCALES:
        set_window(size, scale)
        page = Canvas(pygame.display.get_surface(), (0, 0)).page
        assert page.width >= 1599.9
        assert page.height >= 899.9
        if page.size in pages:
            continue
        pages.add(page.size)
        hands.frame()
        unit = "ann" if hands.selection.unit == "tim" else "tim"
        hands.click(unit)
        assert hands.selection.unit == unit

        ruler = hands.window.canvas.to_pixels(hands.buttons["Ruler"].box)
        was = bool(hands.play.input.ruler)
        for pixel, lands in (
            ((ruler.right + 1, ruler.centery), False),
            (ruler.move(-2, -2).bottomright, True),
        ):
            hands.drag_pixels(pixel, pixel)
            assert (bool(hands.play.input.ruler) != was) == lands
        hands.press("e")
