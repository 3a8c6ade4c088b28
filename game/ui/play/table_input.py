"""The mouse and keys on the table itself: panning, zooming, selecting, dragging and ordering."""

import math

import pygame

from game.engine.decisions import Refused
from game.table.shapes import Point
from game.ui.camera import Camera
from game.ui.play.flow import Flow
from game.ui.play.pointing import intent
from game.ui.play.ruler import Ruler

DRAG = 6
"""Pixels that the pointer must travel for a press to become a drag."""
ZOOM_STEP = 1.2
PAN_SPEED = 900
ARROWS = {
    pygame.K_LEFT: (1, 0),
    pygame.K_RIGHT: (-1, 0),
    pygame.K_UP: (0, 1),
    pygame.K_DOWN: (0, -1),
}
ZOOM_KEYS = {
    pygame.K_PLUS: 1,
    pygame.K_EQUALS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}


class TableInput:
    def __init__(self, flow: Flow, camera: Camera) -> None:
        self.flow, self.camera = flow, camera
        self.ruler: Ruler | None = None
        self.arrows_down: set[int] = set()
        self._pressed: dict[int, tuple[int, int]] = {}
        """Where each mouse button that is down went down."""
        self._dragged: set[int] = set()
        self._holding_base = False

    @property
    def dragging_base(self) -> bool:
        return self._holding_base and pygame.BUTTON_LEFT in self._dragged

    @property
    def dragging_table(self) -> bool:
        return bool(self._dragged & self._pressed.keys() - {pygame.BUTTON_LEFT})

    def toggle_ruler(self) -> None:
        self.ruler = None if self.ruler else Ruler()

    def cancel(self) -> bool:
        """Puts down whatever was last picked up. False if the hands were empty."""
        if self.ruler:
            self.ruler = None
        elif self.dragging_base:
            self._pressed.pop(pygame.BUTTON_LEFT, None)
            self._holding_base = False
        else:
            return self.flow.selection.cancel()
        return True

    def update(self, seconds: float) -> None:
        for key in self.arrows_down:
            dx, dy = ARROWS[key]
            self.camera.pan(dx * PAN_SPEED * seconds, dy * PAN_SPEED * seconds)

    def handle(self, event: pygame.Event, pointer: tuple[int, int]) -> None:
        """Raises Refused, with the reason, for an order that cannot be obeyed."""
        camera = self.camera
        on_table = camera.viewport.collidepoint(pointer)
        if event.type == pygame.MOUSEWHEEL and on_table:
            camera.zoom(ZOOM_STEP**event.y, pointer)
        elif event.type == pygame.MOUSEBUTTONDOWN and on_table and event.button <= 3:
            self._pressed[event.button] = pointer
            self._dragged.discard(event.button)
            if event.button == pygame.BUTTON_LEFT:
                self._press(camera.to_table(pointer))
        elif event.type == pygame.MOUSEMOTION:
            self._dragged |= {b for b, at in self._pressed.items() if math.dist(at, pointer) > DRAG}
            if self.dragging_table:
                camera.pan(*event.rel)
        elif event.type == pygame.MOUSEBUTTONUP and event.button in self._pressed:
            del self._pressed[event.button]
            if event.button == pygame.BUTTON_LEFT:
                self._release(camera.to_table(pointer) if on_table else None)
            elif event.button == pygame.BUTTON_RIGHT and event.button not in self._dragged:
                self.cancel()
        elif event.type == pygame.KEYDOWN and event.key in ZOOM_KEYS:
            camera.zoom(ZOOM_STEP ** ZOOM_KEYS[event.key], camera.viewport.center)
        elif event.type == pygame.KEYDOWN and event.key in ARROWS:
            self.arrows_down.add(event.key)
        elif event.type == pygame.KEYUP:
            self.arrows_down.discard(event.key)

    def let_go(self) -> None:
        """Forgets what is held down, when its release will go elsewhere."""
        self.arrows_down.clear()
        self._pressed.clear()
        self._holding_base = False

    def _press(self, point: Point) -> None:
        selection = self.flow.selection
        self._holding_base = False
        if self.ruler:
            self.ruler.press(point)
        elif not self.flow.asking:
            # This click only hurries things along: it must not become an order on release.
            del self._pressed[pygame.BUTTON_LEFT]
            self.flow.playback.skip()
        else:
            meant = intent(selection, point)
            if meant.lifts:
                selection.arm(meant.lifts)
                self._holding_base = True
            elif meant.unit and not meant.order and selection.can_select(meant.unit.id):
                if meant.unit.id != selection.unit:
                    selection.select(meant.unit.id)
                self._holding_base = True

    def _release(self, point: Point | None) -> None:
        holding, dragging = self._holding_base, self.dragging_base
        self._holding_base = False
        if point is None:
            return
        if self.ruler:
            if pygame.BUTTON_LEFT in self._dragged:
                self.ruler.release(point)
        elif self.flow.asking and (dragging or not holding):
            meant = intent(self.flow.selection, point, dragging=dragging)
            if meant.refusal:
                raise Refused(meant.refusal)
            if meant.order:
                self.flow.give(meant.order)
