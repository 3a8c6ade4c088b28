"""The play screen: the table in the middle, and the bars and cards around it."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.engine.decisions import Option
from game.engine.events import Event
from game.table.shapes import Point
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.panels import Panels
from game.ui.play import (
    action_bar,
    cards,
    curtain,
    effects,
    pace_bar,
    plan_marks,
    pointing,
    preview,
    tools,
    top_bar,
    tray,
    tutor_card,
    unit_card,
)
from game.ui.play.dialogs import Dialogs, trying
from game.ui.play.flow import Flow
from game.ui.play.follower import Follower
from game.ui.play.hint import Hint
from game.ui.play.log_card import LogCard
from game.ui.play.order_of_battle import Scroll
from game.ui.play.overlays import Overlays
from game.ui.play.pen import Pen
from game.ui.play.previewer import Preview, Previewer
from game.ui.play.sitting import Sitting
from game.ui.play.table_input import TableInput
from game.ui.play.tutor import Tutor
from game.ui.scene import Scene
from game.ui.screens.dialog import Reply
from game.ui.window import Screen, Window, key_name

TOP, BOTTOM, SIDE = 52, 80, action_bar.CARDS
RULER_MARGIN = 30


class PlayScreen(Screen):
    def __init__(
        self,
        window: Window,
        sitting: Sitting,
        home: Callable[[Window], Screen],
        way_home: str = "Main menu",
    ) -> None:
        super().__init__(window)
        self.home, self.way_home = home, way_home
        self.flow = Flow(sitting)
        self.tutor, self.hint = Tutor(self.flow), Hint(self.flow)
        self.scene = Scene(sitting.setup)
        table = sitting.setup.scenario.table
        self._tray_width = tray.WIDTH if sitting.view.game.tray(sitting.side) else 0
        self.camera = Camera(table.width, table.depth, *self._viewport(window.canvas))
        self.input = TableInput(self.flow, self.camera)
        self.overlays = Overlays(sitting.view.game, self.scene.is_map)
        leave = Reply(way_home, self._go_home, ["return"])
        self.dialogs = Dialogs(window, self.flow, self.input, self._play, leave)
        self._follower = Follower(self.camera)
        self.log, self.tree = LogCard(), Scroll()
        self.previewer = Previewer()
        self.panels = Panels()
        self._considering: Option | None = None
        self._pointed_at: Point | None = None
        self._attending: object = None
        self._palette = theme.SIDES
        self._drawn_event: Event | None = None
        self._was_watching = False
        unit_card.prepare(window.canvas, sitting.view.game)

    @property
    def busy(self) -> bool:
        return not self.flow.awaited and (self._stirring or self.overlays.busy)

    @property
    def _stirring(self) -> bool:
        moving = bool(self.input.arrows_down) or not self.scene.settled
        return moving or any(each.busy for each in (self.flow, self.previewer, self.hint))

    @property
    def _watching(self) -> bool:
        """Play is going on by itself, so a smooth frame matters more than a prompt card."""
        return self.flow.busy and self.window.screens[-1] is self

    @property
    def sitting(self) -> Sitting:
        return self.flow.sitting

    @property
    def preview(self) -> Preview:
        return self.previewer.shown

    # Input

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST or self.flow.awaited:
            self.input.let_go()
        elif event.type == pygame.KEYDOWN and key_name(event) == "tab":
            self.flow.selection.select_next()
        elif event.type == pygame.KEYDOWN and key_name(event) == "escape":
            if not self.input.cancel():
                self.dialogs.menu()
        else:
            trying(self.window, self.input.handle, event, self.window.pointer)

    def _choose(self, option: Option) -> None:
        self.input.ruler = None
        trying(self.window, self.flow.choose, option)

    def _raise_curtain(self) -> None:
        self.flow.raise_curtain()
        # Where the last player was looking would say what he was thinking about.
        self.camera.fit()
        self.input.ruler, self.log.skipped, self.tree.first = None, 0, 0

    def leave(self, go: Callable[[], object]) -> None:
        self.dialogs.leave(go)

    def _play(self, sitting: Sitting) -> None:
        self.leave(lambda: self.window.show(self._screen_for(sitting)))

    def _screen_for(self, sitting: Sitting) -> "PlayScreen":
        return PlayScreen(self.window, sitting, self.home)

    def _go_home(self) -> None:
        self.leave(lambda: self.window.show(self.home(self.window)))

    # Each frame

    def update(self, seconds: float) -> None:
        flow, sitting = self.flow, self.flow.sitting
        self.input.update(seconds)
        flow.update(seconds)
        self.hint.update()
        self._follower.listen(flow.playback, muted=flow.hurrying)
        self._follower.look(flow.playback, seconds)
        was, self._attending = self._attending, (self.window.pointer, flow.selection.unit)
        resting = self.overlays.busy and was == self._attending and not self._stirring
        self.overlays.update(flow.playback.view.game, sitting.side, flow.selection, resting)
        self.dialogs.update()

    def _pointer_on_table(self, canvas: Canvas) -> Point | None:
        pixel = (canvas.pointer[0] * canvas.scale, canvas.pointer[1] * canvas.scale)
        on_table = self.camera.viewport.collidepoint(pixel) and not canvas.hotspot_at(pixel)
        return self.camera.to_table(self.window.pointer) if on_table else None

    def _refresh_preview(self, point: Point | None) -> None:
        dragging = self.input.dragging_base
        # Ground that slides by under the pointer is not being pointed at.
        if self.input.dragging_table:
            point = self._pointed_at
        if (
            self.input.ruler
            or self.flow.playback.event
            or (self.input.arrows_down and not dragging)
        ):
            point = None
        self._pointed_at = point
        self.previewer.update(self.flow.selection, point, dragging, self._considering)

    # Drawing

    def _viewport(self, canvas: Canvas) -> tuple[pygame.Rect, int]:
        page, left = canvas.page, self._tray_width
        top = TOP + tutor_card.HEIGHT * bool(self.tutor.lessons)
        table = FRect(left, top, page.width - SIDE - left, page.height - top - BOTTOM)
        return canvas.to_pixels(table), canvas.px(RULER_MARGIN)

    def put_away(self) -> None:
        self._forget_pixels()

    def _forget_pixels(self) -> None:
        self._palette, self.panels = theme.SIDES, Panels()
        self.scene = Scene(self.flow.sitting.setup)
        self.overlays.repaint(self.flow.playback.view.game)

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        if self._palette != theme.SIDES:
            self._forget_pixels()
        if side_awaited := self.flow.awaited:
            self.previewer = Previewer()
            curtain.draw(canvas, self.flow.sitting.setup, side_awaited, self._raise_curtain)
            return
        if (layout := self._viewport(canvas)) != (self.camera.viewport, self.camera.margin):
            self.camera.resize(*layout)
        self._draw_table(canvas)
        redraws = 0 if self.scene.laboured else 1
        # As the watching begins, the buttons of the last decision must go at once.
        self.panels.new_frame(redraws if self._watching and self._was_watching else math.inf)
        self._was_watching = self._watching
        bottom = FRect(0, page.bottom - BOTTOM, page.width - SIDE, BOTTOM)
        side = FRect(page.right - SIDE, 0, SIDE, page.height)
        top, corner = FRect(0, 0, page.width - SIDE, TOP), side.move_to(height=88)
        flow = self.flow
        canvas.fill(side.move_to(top=corner.bottom), theme.PANEL)
        showing = (flow.playback.view, top_bar.banner(flow), flow.asking)
        self.panels.show(canvas, "top", top, showing, partial(top_bar.draw, canvas, top, flow))
        view, held = flow.playback.view, flow.selection
        offered = (view, held.decision, held.unit, held.chosen)
        if self._tray_width:
            box = FRect(0, TOP, self._tray_width, bottom.top - TOP)
            draw_tray = partial(tray.draw, canvas, box, view, held, self._choose, self.tree)
            self.panels.show(canvas, "tray", box, (offered, self.tree.first), draw_tray)
        pace = (flow.paused, flow.hurrying, flow.playback.speed)
        draw_bar = partial(self._draw_bottom_bar, canvas, bottom)
        self.panels.show(canvas, "bar", bottom, (offered, pace), draw_bar)
        action_bar.draw_items(canvas, held, self._choose)
        rows = tools.offered(flow, self.dialogs, self.input, self.overlays, self.hint)
        lit = [(tool.lit, tool.refusal) for row in rows for tool in row]
        self.panels.show(canvas, "tools", corner, lit, partial(tools.draw, canvas, corner, rows))
        column = FRect(side.left + 14, 88, SIDE - 28, page.height - 100)
        cards.draw(canvas, column, self.panels, flow, self.preview, self.log)
        if self.tutor.lessons:
            self._draw_tutor(canvas, FRect(self._tray_width, TOP, top.width - self._tray_width, 0))
        self.hint.draw_button(canvas)

    def _draw_tutor(self, canvas: Canvas, strip: FRect) -> None:
        advice = self.tutor.advice()
        tutor_card.draw(canvas, strip.move_to(height=tutor_card.HEIGHT), self.tutor, advice)
        if advice.click:
            tutor_card.draw_pointer(Pen(canvas, self.camera), advice.click)

    def _draw_table(self, canvas: Canvas) -> None:
        surface, camera, scene, playback = (
            canvas.surface,
            self.camera,
            self.scene,
            self.flow.playback,
        )
        battle, pen = playback.view.game, Pen(canvas, camera, self.scene.is_map)
        markers, pointer = pointing.markers(battle), self._pointer_on_table(canvas)
        self._refresh_preview(pointer)
        surface.set_clip(camera.viewport)
        canvas.blank(camera.margins())
        scene.draw_terrain(surface, camera, heights=False)
        self.overlays.draw(canvas, camera)
        scene.draw_tags(surface, camera)
        scene.draw_markers(surface, camera, markers)
        effects.draw_remains(pen, scene, playback)
        if self.flow.asking:
            plan_marks.draw_lines(pen, battle, playback.view.side)
        preview.draw_lines(pen, self.preview)
        # The frame in which an event begins has its dice and its effects to set up.
        fresh, self._drawn_event = playback.event is not self._drawn_event, playback.event
        scene.draw_figures(surface, camera, playback.standing(), markers, self._watching, fresh)
        scene.draw_rulers(surface, camera, canvas.scale)
        self.hint.draw_marks(pen, scene)
        preview.draw_marks(pen, scene, self.flow.selection, self.preview)
        if self.flow.asking:
            plan_marks.draw_marks(pen, battle, playback.view.side)
        self.hint.draw_words(pen)
        self.overlays.draw_words(pen)
        effects.draw(pen, scene, playback)
        if self.input.ruler:
            self.input.ruler.draw(pen, battle, pointer)
        surface.set_clip(None)

    def _draw_bottom_bar(self, canvas: Canvas, panel: FRect) -> None:
        flow, bar = self.flow, panel.inflate(-48, -24)
        canvas.fill(panel, theme.PANEL)
        self._considering = None
        if flow.asking:
            self._considering = action_bar.draw(canvas, bar, flow.selection, self._choose)
        else:
            pace_bar.draw(canvas, bar, flow, self.dialogs.result)
