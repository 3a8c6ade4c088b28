"""The hint: the order that the veteran would give in the player's place. It is shown, not given."""

from concurrent.futures import Future
from typing import Any

import pygame
from pygame import FRect

from game.engine.decisions import Option, Order, PickPath, PickPoint
from game.rules.common.battle import Battle
from game.table.shapes import Cylinder, Spot
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.play import pointing
from game.ui.play.flow import Flow
from game.ui.play.pen import Pen
from game.ui.play.sitting import TableView
from game.ui.play.thinker import Lost, thinker
from game.ui.play.thoughts import advice
from game.ui.scene import Scene


class Hint:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.order: Order | None = None
        self.words = ""
        self._about: TableView | None = None
        self._thought: Future[Order] | None = None
        self._option: Option | None = None
        self._route: tuple[Spot, ...] = ()
        self._marked: tuple[Spot, float] | None = None

    @property
    def busy(self) -> bool:
        return self._thought is not None

    def ask(self) -> None:
        """Asking again puts the hint away."""
        if self._about is not None:
            self._clear()
        elif self.flow.asking:
            sitting = self.flow.sitting
            self._about, self.words = self.flow.selection.view, "The veteran is thinking…"
            self._thought = thinker.submit(advice, sitting.setup, sitting.record)

    def update(self) -> None:
        if self._about is not self.flow.selection.view or not self.flow.asking:
            self._clear()
        elif self._thought and self._thought.done():
            thought, self._thought = self._thought, None
            try:
                order = thought.result()
            except ValueError:
                self.words = "This game has no veteran to ask."
            except Lost:
                self.words = "The veteran could not decide."
            else:
                self._show(order)

    def _clear(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._about = self._thought = self._option = self.order = None
        self.words, self._route = "", ()

    def _show(self, order: Order) -> None:
        """Picks up the unit and the action, so that a click on the mark is that order."""
        selection = self.flow.selection
        assert selection.view and selection.decision
        battle, option = selection.view.game, selection.decision.option_for(order)
        self.order, self._option, self.words = order, option, _in_words(battle, option, order)
        if order.unit or len(selection.decision.units) != 1:
            selection.select(order.unit)
        if option.pick:
            selection.arm(option)
        if order.unit and order.to and isinstance(option.pick, PickPath):
            route = battle.toward(battle.unit(order.unit), option.pick.limit, order.to)
            self._route = tuple(route.points)

    def draw_marks(self, pen: Pen, scene: Scene) -> None:
        """On the table, over the figures but under the odds."""
        self._marked = None
        if self._about and self.order and self._option:
            self._mark(pen, scene, self._about.game, self._option, self.order)

    def draw_words(self, pen: Pen) -> None:
        if self._about is None:
            return
        if self._marked and self._option:
            at, radius = self._marked
            pen.label(f"Hint: {self._option.action.label}", at, theme.GOOD, -pen.beside(radius))
        canvas = pen.canvas
        width = min(canvas.width_of(self.words, 15, "SemiBold") + 32, pen.room.width)
        box = FRect(0, 0, width, 34).move_to(midtop=(pen.room.centerx, pen.room.top + 2))
        canvas.fill(box, theme.GOOD, 17)
        canvas.text(
            self.words, box.center, 15, theme.INK, "SemiBold", anchor="center", room=width - 24
        )

    def draw_button(self, canvas: Canvas) -> None:
        """Rings the order's button, once the panels have been drawn."""
        if order := self.order:
            spots = {spot.name: spot for spot in canvas.hotspots}
            discards = self._option and self._option.action.group == "discard"
            card = f"{'discard' if discards else 'card'} {order.item}"
            for name in {order.action, f"{order.action} {order.item}", card} & spots.keys():
                ring = canvas.to_pixels(spots[name].box.inflate(8, 8))
                pygame.draw.rect(canvas.surface, theme.GOOD, ring, canvas.px(3), canvas.px(11))

    def _mark(
        self, pen: Pen, scene: Scene, battle: Battle[Any], option: Option, order: Order
    ) -> None:
        unit = battle.state.units.get(order.unit or "")
        unit = unit if unit in battle.on_table() else None
        if unit:
            _ring(pen, unit.at, unit.base / 2)
        if order.target and (found := _place_of(battle, order.target)):
            at, radius = found
        elif order.to:
            at, radius = order.to, option.pick.radius if isinstance(option.pick, PickPoint) else 0
            if order.unit and not isinstance(option.pick, PickPoint):
                ghost = battle.ghost(order)
                radius = ghost.base / 2
                scene.draw_figure(pen.canvas.surface, pen.camera, battle.figure(ghost), 150)
        else:
            return
        for colour, width in ((theme.INK, 6), (theme.GOOD, 3)):
            if self._route:
                pen.line(self._route, colour, width, dash=9)
            elif unit:
                pen.between(unit.at, at, (unit.base / 2, radius), colour, width, 9)
        _ring(pen, at, radius)
        pen.keep_clear(at, radius)
        self._marked = (at, radius)


def _ring(pen: Pen, at: Spot, radius: float) -> None:
    """Edged in black, so that it shows on a pale map too."""
    pen.ring(at, radius, theme.INK, 7, clear=5)
    pen.ring(at, radius, theme.GOOD, 4, clear=6.5)


def _place_of(battle: Battle[Any], thing: str) -> tuple[Spot, float] | None:
    """The centre and radius of a unit or a marker. A thing that is carried has none."""
    if unit := next((each for each in battle.on_table() if each.id == thing), None):
        return unit.at, unit.base / 2
    shape = next((each.shape for each in pointing.markers(battle) if each.id == thing), None)
    if isinstance(shape, Cylinder):
        return shape.spot, shape.radius
    return ((shape.shape.centroid.x, shape.shape.centroid.y, 0), 0) if shape else None


def _in_words(battle: Battle[Any], option: Option, order: Order) -> str:
    words, item = option.action.label, option.item_label
    words = item if item.startswith(words) else f"{words} ({item})" if item else words
    if order.unit:
        words = f"{battle.name_of(order.unit)}: {words}"
    if order.target:
        marker = next((each for each in pointing.markers(battle) if each.id == order.target), None)
        words += f" → {marker.label if marker else battle.name_of(order.target)}"
    elif order.to:
        words += " → the marked place"
        words += f", {battle.setup.length(order.to[2])} up" * (order.to[2] > 0)
    return " · ".join(filter(None, ("The veteran's order", words, order.reason)))
