"""A player's hands: real mouse and key events, posted to the window's own queue."""

import json
import time

import pygame

from game.engine.controller import Controller
from game.scenario.reader import parse_scenario
from game.ui import app
from game.ui.play.screen import PlayScreen


class Hands:
    def __init__(self, start=None, players=None, seed=1, size=(1280, 720)):
        self.window = app.open_window(size)
        pygame.event.clear()
        app.begin(self.window, start, players, seed)
        self.frame()

    # What is on screen

    @property
    def top(self):
        return self.window.screens[-1]

    @property
    def play(self):
        screen = self.window.screens[0]
        assert isinstance(screen, PlayScreen)
        return screen

    @property
    def battle(self):
        return self.play.flow.sitting.view.game

    @property
    def selection(self):
        return self.play.flow.selection

    @property
    def buttons(self):
        return {spot.name: spot for spot in self.window.canvas.hotspots}

    def happened(self):
        return [event.kind for event in self.play.flow.sitting.view.events]

    def picture(self, area=None):
        surface = self.window.surface
        return pygame.image.tobytes(surface.subsurface(area or surface.get_rect()), "RGB")

    # Events

    def frame(self, seconds=0.0):
        """One frame, and as many more as the preview needs to catch up."""
        self.window.frame(pygame.event.get(), seconds)
        while self.window.screens and isinstance(self.top, PlayScreen) and self.top.previewer.busy:
            self.window.frame([], 0)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def pixel(self, where):
        """Of a button by its name, a unit by its id, or a point on the table."""
        if isinstance(where, str):
            if isinstance(self.top, PlayScreen) and where in self.battle.state.units:
                return self.pixel(self.battle.unit(where).at)
            return self.window.canvas.to_pixels(self.buttons[where].box).center
        return tuple(round(each) for each in self.play.camera.to_screen(where))

    def move_to(self, pixel):
        rel = (pixel[0] - self.window.pointer[0], pixel[1] - self.window.pointer[1])
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=rel, buttons=(0, 0, 0))
        self.frame()

    def hover(self, where):
        self.move_to(self.pixel(where))

    def click(self, where, button=pygame.BUTTON_LEFT):
        self.drag_pixels(self.pixel(where), self.pixel(where), button)

    def drag(self, start, end):
        self.drag_pixels(self.pixel(start), self.pixel(end))

    def drag_pixels(self, start, end, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEMOTION, pos=start, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        rel = (end[0] - start[0], end[1] - start[1])
        self.post(pygame.MOUSEMOTION, pos=end, rel=rel, buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        self.frame()

    def wheel(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.frame()

    def press(self, name, mod=0):
        key = pygame.key.key_code(name)
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.frame()

    def type(self, words, into=None, then="return"):
        if into:
            self.click(into)
        self.post(pygame.TEXTINPUT, text=words)
        self.press(then) if then else self.frame()

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.frame()

    def wait(self):
        """Until the window wants something of a person."""
        for _ in range(20_000):
            if self.top is not self.play or not (self.play.flow.busy or self.play.overlays.busy):
                self.play.flow.sitting.finish_saving()
                return
            self.frame(10)
            time.sleep(0.001)
        raise AssertionError("the game has stalled")

    def do(self, *steps):
        """Clicks each in turn, and watches what comes of it."""
        for where in steps:
            self.click(where)
            self.wait()

    def give(self, order):
        """Gives an order as a player would: the unit, the action, the item, and the place."""
        before = self.play.flow.sitting.record
        if "recap" in self.buttons:
            self.click("recap")
        while order.unit and self.selection.unit != order.unit:
            self.press("tab")
        chip = f"{order.action} {order.item}"
        card = f"card {order.item}" if order.action in ("play", "spend") else None
        for button in (card, order.action, chip):
            if button in self.buttons and self.play.flow.sitting.record is before:
                self.click(button)
        if self.play.flow.sitting.record is before and (order.to or order.target):
            self.click(self._where(order))
        if self.play.flow.sitting.record is before and order.to and order.unit:
            # A click on the unit's own base only selects it.
            self.drag(order.unit, order.to)
        return self.play.flow.sitting.record is not before

    def _where(self, order):
        if order.to:
            for _ in self.battle.solid_table.floors_at(*order.to[:2])[1:]:
                self.hover(order.to)
                meant = self.play.preview.intent.order
                if meant and meant.to and meant.to[2] != order.to[2]:
                    self.press("l")
            return order.to
        if order.target in self.battle.state.units:
            return order.target
        shape = next(m.shape for m in self.battle.markers() if m.id == order.target)
        return getattr(shape, "spot", None) or shape.shape.centroid.coords[0]


def box(x, y, width, depth):
    return [[x, y], [x + width, y], [x + width, y + depth], [x, y + depth]]


def ganger(unit, *at, **more):
    return {"id": unit, "profile": "ganger", "at": list(at), **more}


def setup(red, blue, red_side=None, **scenario):
    sides = [{"id": "red", "units": red, **(red_side or {})}, {"id": "blue", "units": blue}]
    table = {"width": 30, "depth": 20, "unit": "in"}
    base = {"format": 1, "name": "Yard", "ruleset": "gang_war", "table": table, "sides": sides}
    return parse_scenario(json.dumps(base | scenario))


def red_to_play(red, blue, players=("human", "human"), size=(1280, 720), **scenario):
    """A game in which red has won the first roll-off."""
    start = setup(red, blue, **scenario)
    for seed in range(50):
        if Controller.start(start.opening(), seed).deciding == "red":
            return Hands(start, players, seed, size)
    raise AssertionError("red never goes first")
