"""The window: a stack of screens, the events that reach them, and notices."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, Rule, sentence
from game.ui.keyboard import Field, Typing

if TYPE_CHECKING:
    from game.ui.play.sitting import Sitting

FRAME_RATE = 60
TIP_DELAY = 0.45
NOTICE_SECONDS = 3.0
LEAST_DRAWN = (320, 180)
"""A smaller window shows a corner of this much, so that no screen is laid out in no room."""


class Screen:
    """Something that fills the window, or a dialog over it."""

    covers = True
    """False for a dialog: what is beneath it still shows."""
    opaque = False
    """True for a dialog that hides all beneath it, which then is not drawn."""

    def __init__(self, window: "Window") -> None:
        self.window = window

    @property
    def busy(self) -> bool:
        """Whether it needs frames even while the player does nothing."""
        return False

    @property
    def sitting(self) -> "Sitting | None":
        """The game being played on it, which an unexpected error must not lose."""
        return None

    def handle(self, event: pygame.Event) -> None:
        """An event that no button took."""

    def update(self, seconds: float) -> None:
        """Only the top screen is updated, so a dialog pauses the game."""

    def leave(self, go: Callable[[], object]) -> None:
        """Calls `go`, but asks first if that would lose something."""
        go()

    def put_away(self) -> None:
        """Another screen has taken its place. It may come back, but needs no pixels until then."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Window:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.screens: list[Screen] = []
        self.pointer = (-1, -1)
        self.canvas = Canvas(_room_on(surface), self.pointer)
        """The last frame drawn: its hotspots are what a click can press."""
        self.typing: Typing | None = None
        self.notice = ""
        self.last_presses: deque[pygame.Event] = deque(maxlen=20)
        """For the report of an unexpected error."""
        self.after_leaving: Callable[[], object] = lambda: None
        """Called once the screen that has replaced another is showing."""
        self.chores = deque[Callable[[], object]]()
        """What the first frame did not wait for. One is done after each frame."""
        self._has_left = False
        self._notice_left = 0.0
        self._pointer_still = 0.0
        self._outdated = False
        """Something may have changed the buttons since they were drawn."""

    def show(self, screen: Screen) -> None:
        self.focus(None)
        if screen.covers and self.screens:
            self._has_left = True
            for each in self.screens:
                each.put_away()
        self.screens = [screen] if screen.covers else [*self.screens, screen]

    def close_dialog(self) -> None:
        self.focus(None)
        self.screens.pop()

    def quit(self) -> None:
        self.screens = []

    def tell(self, notice: str) -> None:
        self.notice, self._notice_left = sentence(notice), NOTICE_SECONDS

    def run(self) -> None:
        self.frame([], 0)  # The first does not wait for the clock.
        clock = pygame.Clock()
        while self.screens:
            self.frame(pygame.event.get(), min(clock.tick(FRAME_RATE) / 1000, 0.1))
            if self.screens and not self._busy and not pygame.event.peek():
                # Nothing moves, so sleep until the player does something.
                woken_by = pygame.event.wait(500)
                clock.tick()
                self.frame([woken_by], 0)

    @property
    def _busy(self) -> bool:
        waiting = self._notice_left > 0 or self._pointer_still < TIP_DELAY
        return waiting or bool(self.chores) or self.screens[-1].busy

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        for event in events:
            if self.screens:
                self._handle(event)
        if not self.screens:
            return
        self._notice_left -= seconds
        self._pointer_still += seconds
        self.screens[-1].update(seconds)
        self._draw()
        pygame.display.flip()
        if self.chores:
            self.chores.popleft()()
        if self._has_left:
            self._has_left = False
            self.after_leaving()

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.screens[0].leave(self.quit)
            return
        if hasattr(event, "pos"):
            self.pointer, self._pointer_still = event.pos, 0.0
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = (-1, -1)

        pressed = event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)
        if pressed and self._outdated:
            self._catch_up()
        if pressed and not self.typing:
            self.last_presses.append(event)
        if not (self.typing and self._type(self.typing, event)):
            self._pass_on(event)
        if self.screens and pressed:
            self._catch_up()
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.DROPFILE):
            self._outdated = True

    def _catch_up(self) -> None:
        """The next event may already be waiting, and must meet the buttons as they now are."""
        self.screens[-1].update(0)
        self._draw()

    def _pass_on(self, event: pygame.Event) -> None:
        spot = self._hotspot_for(event)
        if rule := self._rule_asked_for(event):
            self._look_up(rule)
        elif spot is None:
            self.screens[-1].handle(event)
        elif event.type == pygame.MOUSEWHEEL:
            if spot.scroll:
                spot.scroll(event.y)
        elif spot.refusal:
            self.tell(spot.refusal)
        elif spot.field and not self.typing:
            self.focus(spot.field)
        elif spot.press:
            spot.press()
        elif spot.rule:
            self._look_up(spot.rule)

    def focus(self, field: Field | None) -> None:
        """Gives a field the keyboard, or takes it back."""
        self.typing = Typing(field) if field else None
        pygame.key.set_repeat(*((400, 35) if field else ()))

    def _type(self, typing: Typing, event: pygame.Event) -> bool:
        """Whether the field took the event. A click elsewhere keeps its text, and then goes on."""
        if event.type == pygame.TEXTINPUT:
            typing.insert(event.text)
        elif event.type == pygame.KEYDOWN:
            self._type_key(typing, key_name(event), bool(event.mod & pygame.KMOD_SHIFT))
        elif event.type == pygame.MOUSEBUTTONDOWN:
            spot = self.canvas.hotspot_at(self.pointer)
            if spot and spot.field and spot.name == typing.field.name:
                return False
            kept = self._keep(typing)
            self.focus(None)
            self._draw()
            return not kept
        else:
            return False
        return True

    def _type_key(self, typing: Typing, key: str, shift: bool) -> None:
        field, enter = typing.field, key in ("return", "enter")
        if key == "escape":
            self.focus(None)
        elif enter and field.many_lines:
            typing.insert("\n")
        elif not enter and key != "tab":
            typing.press(key, shift)
        elif self._keep(typing):
            self.focus(None)
            if not enter:
                self._tab_from(field, -1 if shift else 1)
            elif field.entered:
                field.entered()

    def _keep(self, typing: Typing) -> bool:
        if refusal := typing.finish():
            self.tell(refusal)
        return refusal is None

    def _tab_from(self, field: Field, step: int) -> None:
        self._draw()
        fields = [spot.field for spot in self.canvas.hotspots if spot.field]
        if field.name in (names := [each.name for each in fields]):
            self.focus(fields[(names.index(field.name) + step) % len(fields)])

    def _rule_asked_for(self, event: pygame.Event) -> Rule | None:
        by_key = event.type == pygame.KEYDOWN and event.key == pygame.K_F1
        by_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        spot = self.canvas.hotspot_at(self.pointer) if by_key or by_click else None
        return spot.rule if spot else None

    def _look_up(self, rule: Rule) -> None:
        # Whatever is held down will be let go over the book, where the screen cannot hear it.
        self.screens[-1].handle(pygame.Event(pygame.WINDOWFOCUSLOST))
        self.show(rule.opens(self))

    def _hotspot_for(self, event: pygame.Event) -> Hotspot | None:
        if event.type == pygame.KEYDOWN:
            key = key_name(event)
            return next((spot for spot in self.canvas.hotspots if key in spot.keys), None)
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked or event.type == pygame.MOUSEWHEEL:
            return self.canvas.hotspot_at(self.pointer)
        return None

    def _draw(self) -> None:
        self._outdated = False
        self.surface = pygame.display.get_surface() or self.surface
        canvas = self.canvas = Canvas(_room_on(self.surface), self.pointer)
        pointer, canvas.typing = canvas.pointer, self.typing
        lowest = max((n for n, each in enumerate(self.screens) if each.opaque), default=0)
        for screen in self.screens[lowest:]:
            canvas.pointer = pointer if screen is self.screens[-1] else (-1, -1)
            canvas.hotspots.clear()
            screen.draw(canvas)
        spot = canvas.hotspot_at(self.pointer)
        if spot and spot.tip and self._pointer_still >= TIP_DELAY:
            canvas.tooltip(spot)
        if self._notice_left > 0:
            self._draw_notice(canvas)
        if canvas.surface is not self.surface:
            self.surface.blit(canvas.surface)

    def _draw_notice(self, canvas: Canvas) -> None:
        lines = canvas.wrap(self.notice, 15, 800)[:6]
        width = max((canvas.width_of(line, 15) for line in lines), default=0)
        box = FRect(0, 0, width + 36, len(lines) * 22 + 18).move_to(
            midtop=(canvas.page.centerx, 66)
        )
        canvas.fill(box.inflate(3, 3), theme.ACCENT, 11)
        canvas.fill(box, theme.BACKDROP, 10)
        for n, line in enumerate(lines):
            canvas.text(line, (box.centerx, box.top + 20 + n * 22), 15, anchor="center")


def _room_on(surface: pygame.Surface) -> pygame.Surface:
    size = (max(surface.width, LEAST_DRAWN[0]), max(surface.height, LEAST_DRAWN[1]))
    return surface if size == surface.size else pygame.Surface(size)


def key_name(event: pygame.Event) -> str:
    """Such as "w", "space" or "ctrl+z". The Mac's Command key counts as Ctrl."""
    control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
    return ("ctrl+" if control else "") + pygame.key.name(event.key)
