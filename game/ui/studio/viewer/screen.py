"""The viewer's screen: its bars and buttons, and the mouse on the table."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.lab.survey.probes import Probe
from game.rules.common.display import counted
from game.table.shapes import Point
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.panels import Panels
from game.ui.play.table_input import ARROWS, DRAG, PAN_SPEED, ZOOM_KEYS, ZOOM_STEP
from game.ui.studio.viewer import onward, plan
from game.ui.studio.viewer.layout import WatchedFile
from game.ui.studio.viewer.overlays import OVERLAYS
from game.ui.studio.viewer.panel import Panel
from game.ui.studio.viewer.study import Study
from game.ui.studio.viewer.tilted import MAP_STRETCH, Tilted
from game.ui.window import Screen, Window

TOP, BOTTOM, SIDE, RULERS = 52, 82, 340, 34
TURN_STEP = 30


class ViewerScreen(Screen):
    def __init__(self, window: Window, path: Path, back: Screen) -> None:
        super().__init__(window)
        self.file, self.back, self.panel = WatchedFile(Path(path)), back, Panel()
        self.study: Study | None = None
        self.tilted: Tilted | None = None
        self.camera = Camera(1, 1, window.surface.get_rect())
        self._pressed: dict[int, tuple[int, int]] = {}
        self._dragged = False
        self._held: int | None = None
        """The probe that follows the pointer."""
        self._arrows: set[int] = set()
        self._still = Panels()
        self._take_layout()

    @property
    def busy(self) -> bool:
        if not self.study:
            return False
        drawing = self.tilted.busy if self.tilted else not self.study.scene.settled
        return drawing or self.study.surveying or bool(self._arrows)

    def _take_layout(self) -> None:
        if not (setup := self.file.setup):
            return
        if self.study:
            self.study.lay_out(setup)
        else:
            self.study = Study(setup)
        if self.tilted:
            turn, pitch, self.tilted = self.tilted.turn, self.tilted.pitch, Tilted()
            self.tilted.turn, self.tilted.pitch = turn, pitch
        table = setup.scenario.table
        if (table.width, table.depth) != (self.camera.width, self.camera.depth):
            self.camera = Camera(table.width, table.depth, self.camera.viewport, self.camera.margin)

    def update(self, seconds: float) -> None:
        if self.file.refresh():
            self._take_layout()
        for key in self._arrows:
            self._pan(*(each * PAN_SPEED * seconds for each in ARROWS[key]))
        if self.study:
            self.study.update()
            if self.tilted:
                self.tilted.update(self.study, self.camera)

    # The mouse and keys on the table

    def handle(self, event: pygame.Event) -> None:
        camera, pointer, study = self.camera, self.window.pointer, self.study
        over = camera.viewport.collidepoint(pointer)
        if not study:
            return
        if event.type == pygame.MOUSEWHEEL and over:
            camera.zoom(ZOOM_STEP**event.y, camera.viewport.center if self.tilted else pointer)
        elif event.type == pygame.MOUSEBUTTONDOWN and over and event.button <= 3:
            self._pressed[event.button], self._dragged = pointer, False
            self._held = None if self.tilted else self._probe_at(study, pointer)
        elif event.type == pygame.MOUSEMOTION and self._pressed:
            self._drag(study, pointer, event.rel)
        elif event.type == pygame.MOUSEBUTTONUP and event.button in self._pressed:
            del self._pressed[event.button]
            if not self._dragged and event.button == pygame.BUTTON_RIGHT:
                del study.probes[-1:]
            elif not self._dragged and event.button == pygame.BUTTON_LEFT and self._held is None:
                self._drop(study, 0, pointer)
        elif event.type == pygame.KEYDOWN and event.key in ZOOM_KEYS:
            camera.zoom(ZOOM_STEP ** ZOOM_KEYS[event.key], camera.viewport.center)
        elif event.type == pygame.KEYDOWN and event.key in ARROWS:
            self._arrows.add(event.key)
        elif event.type == pygame.KEYUP:
            self._arrows.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._let_go()

    def _let_go(self) -> None:
        self._arrows.clear()
        self._pressed.clear()

    def _probe_at(self, study: Study, pixel: Point) -> int | None:
        for n, unit in enumerate(study.reading.units if study.reading else ()):
            within = max(unit.base / 2 * self.camera.scale, self.window.canvas.px(14))
            if math.dist(self.camera.to_screen(unit.at), pixel) <= within:
                return n
        return None

    def _drag(self, study: Study, pointer: Point, by: Point) -> None:
        button, start = next(iter(self._pressed.items()))
        self._dragged |= math.dist(start, pointer) > DRAG
        if not self._dragged:
            return
        if button != pygame.BUTTON_LEFT:
            self._pan(*by)
        elif self.tilted:
            degrees = 0.3 / self.window.canvas.scale
            self.tilted.swing(-by[0] * degrees, by[1] * degrees / 2)
        else:
            if self._held is None:
                self._drop(study, 0, start)
            # A drag from a lone probe draws the second one out of it.
            if self._held is None or len(study.probes) == 1:
                self._held = 1
            self._drop(study, min(self._held, len(study.probes)), pointer)

    def _pan(self, dx: float, dy: float) -> None:
        if self.tilted and self.study:
            slant = self.tilted.slant(self.study, self.camera)
            self.camera.look_at(slant.point((slant.size[0] / 2 - dx, slant.size[1] / 2 - dy)))
        else:
            self.camera.pan(dx, dy)

    def _drop(self, study: Study, n: int, pixel: Point) -> None:
        view, point = self.camera.viewport, None
        if self.tilted:
            point = self.tilted.point_at((pixel[0] - view.left, pixel[1] - view.top))
        else:
            point = self.camera.to_table(pixel)
        if point:
            height = study.probes[n].height if n < len(study.probes) else None
            study.probes[n : n + 1] = [Probe(study.on_table(point), height)]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        page, study, camera = canvas.page, self.study, self.camera
        canvas.fill(page, theme.PANEL)
        view = FRect(0, TOP, page.width - SIDE, page.height - TOP - BOTTOM)
        self.camera.resize(canvas.to_pixels(view), canvas.px(RULERS))
        if study:
            canvas.surface.set_clip(camera.viewport)
            if self.tilted:
                canvas.fill(view, theme.BACKDROP)
                self.tilted.draw(canvas, study, camera.viewport)
            else:
                # Copied while nothing changes, which leaves the processor to a survey.
                showing = (study.shadings, study.reading, study.walk, study.forces)
                draw = partial(plan.draw, canvas, camera, study)
                sharp = study.scene.settled or object()
                self._still.show(
                    canvas, "table", view, (showing, camera.origin, camera.scale, sharp), draw
                )
            canvas.surface.set_clip(None)
            side = FRect(view.right + 14, TOP + 12, SIDE - 28, page.height - TOP - 26)
            self.panel.draw(canvas, side, study, self.file.error)
            self._draw_tools(canvas, FRect(20, view.bottom + 13, view.width - 20, 56), study)
        else:
            card = FRect(0, 0, 900, 460).move_to(center=page.center)
            room = canvas.card(card, "This scenario cannot be shown until its file is mended")
            canvas.paragraph(self.file.error, room.move(0, 8), 15, theme.BAD)
        self._draw_top_bar(canvas)

    def _draw_top_bar(self, canvas: Canvas) -> None:
        setup, bar = self.file.setup, FRect(canvas.page.right - 524, 10, 510, 32)
        name = setup.scenario.name if setup else self.file.path.name
        title = canvas.text(name, (22, TOP / 2), 18, weight="Bold", room=300)
        if setup and self.study:
            table = setup.scenario.table
            size = f"{table.width:g} × {setup.length(table.depth)}"
            facts = f"{setup.ruleset.name} · {size} · {counted(setup.turns, 'turn')}"
            left = canvas.text(facts, (title.right + 14, TOP / 2), 13, theme.QUIET).right + 20
            at, hint = (bar.left - 20, TOP / 2), self._hint(self.study)
            canvas.text(hint, at, 13, theme.ACCENT, anchor="midright", room=at[0] - left)
        for step, box in zip(onward.STEPS, split(bar, len(onward.STEPS), 6), strict=True):
            refusal = "the file has an error" if self.file.error and step.needs_layout else None
            spot = Hotspot(step.name, box, partial(self._go, step), step.keys, step.tip, refusal)
            canvas.button(spot, step.name, lit=step.name == "Play", size=13)

    def _go(self, step: onward.Step) -> None:
        self._let_go()
        if self.study:
            self.study.surveys.findings(None)
        step.take(self, self.file, self.back)

    def _hint(self, study: Study) -> str:
        if self.tilted:
            stretched = f" · heights are drawn × {MAP_STRETCH}" * study.scene.is_map
            return f"Drag to turn and tilt{stretched}"
        return (
            "Click the table to drop a probe",
            "Drag from the probe for range, the walk and the side view",
            "Drag either probe · right click takes one away",
        )[len(study.probes)]

    def _draw_tools(self, canvas: Canvas, bar: FRect, study: Study) -> None:
        boxes = iter(split(bar.move_to(width=bar.width - 28), len(OVERLAYS) + 6, 6))

        def tool(
            name: str,
            key: str,
            tip: str,
            press: Callable[[], object],
            lit: bool = False,
            refusal: str | None = None,
        ) -> None:
            spot = Hotspot(name, next(boxes).move(shift, 0), press, [key], tip, refusal)
            canvas.button(spot, name, key.upper(), lit=lit, size=14)

        def turn(degrees: float) -> None:
            self.tilted = self.tilted or Tilted()
            self.tilted.swing(degrees)

        def tilt() -> None:
            self.tilted = None if self.tilted else Tilted()

        shift = 0
        for each in OVERLAYS:
            tool(*each, partial(study.choose, each), lit=each is study.overlay)
        shift = 14
        tip = "Shows the forces. While they show, they are in a probe's way as in a shot's."
        tool(
            "Figures",
            "f",
            tip,
            partial(setattr, study, "forces", not study.forces),
            lit=study.forces,
        )
        none = None if study.probes else "click the table to drop a probe"
        tool("Clear", "c", "Takes the probes away.", study.probes.clear, refusal=none)
        tool("Fit", "z", "Shows the whole table.", self.camera.fit)
        shift = 28
        tool("Tilt", "t", "Shows the heights from a slant.", tilt, lit=bool(self.tilted))
        tool("Turn left", "q", "Turns the tilted table.", partial(turn, -TURN_STEP))
        tool("Turn right", "w", "Turns the tilted table.", partial(turn, TURN_STEP))
