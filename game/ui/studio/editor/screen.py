"""The editor's screen: its bars, and where its panels go."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.scenario.draft import Draft
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, key_label, split
from game.ui.studio.editor.filing import Filing
from game.ui.studio.editor.shelves import Shelves
from game.ui.studio.editor.side_panel import Command, SidePanel
from game.ui.studio.editor.table_input import TableInput
from game.ui.studio.editor.table_view import TableView
from game.ui.studio.editor.tools.kit import Kit
from game.ui.studio.editor.workbench import Workbench
from game.ui.studio.forms import ScenarioDialog
from game.ui.window import Screen, Window

TOP, BOTTOM, LEFT, RIGHT, RULERS, HINT = 52, 76, 244, 340, 34, 30


class EditorScreen(Screen):
    def __init__(self, window: Window, draft: Draft, back: Screen) -> None:
        super().__init__(window)
        self.draft, self.filing = draft, Filing(self, draft, back)
        self.bench = bench = Workbench(window, draft)
        self.kit = kit = Kit(bench)
        self.input, self.table = TableInput(bench, kit), TableView(bench)
        self.shelves, self.panel = Shelves(bench, kit), SidePanel(bench, kit)

    @property
    def busy(self) -> bool:
        return self.shelves.busy or not self.table.scene.settled

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._back_off()
        elif event.type == pygame.DROPFILE:
            self.kit.take(self.kit.underlay)
            self.kit.underlay.lay(Path(event.file))
        else:
            self.input.handle(event)

    def _back_off(self) -> None:
        """Esc drops what is half done, then the tool, then the selection, and then leaves."""
        kit = self.kit
        if kit.tool.cancel():
            return
        if kit.tool is not kit.select:
            kit.take(kit.select)
        elif self.bench.ids:
            self.bench.ids = []
        else:
            self.filing.leave()

    def update(self, seconds: float) -> None:
        if self.kit.tool.refusal:
            self.kit.take(self.kit.select)
        self.table.tracing &= self.draft.scenario.picture is not None

    def draw(self, canvas: Canvas) -> None:
        page, layout, tool = canvas.page, self.bench.layout, self.kit.tool
        view = FRect(LEFT, TOP, page.width - LEFT - RIGHT, page.height - TOP - BOTTOM)
        canvas.fill(page, theme.PANEL)
        canvas.fill(view, theme.BACKDROP)
        camera = self.bench.camera
        camera.resize(canvas.to_pixels(view.move_to(height=view.height - HINT)), canvas.px(RULERS))
        canvas.surface.set_clip(camera.viewport)
        pen = self.table.draw(canvas, {flaw.thing for flaw in self.draft.problems})
        pointer = self.input.pointer if self.window.screens[-1] is self else None
        tool.draw(pen, pointer)
        canvas.surface.set_clip(None)
        y = view.bottom - HINT / 2 - 2
        canvas.text(tool.hint, (view.left + 16, y), 13, theme.ACCENT, room=view.width - 170)
        if pointer:
            x, south = self.bench.snapped(pointer)
            place = f"{round(x, 1):g}, {layout.setup.length(south)}"
            canvas.text(place, (view.right - 16, y), 13, theme.QUIET, anchor="midright")

        self.shelves.draw(canvas, FRect(12, TOP, LEFT - 24, view.height))
        self.panel.draw(canvas, FRect(view.right + 14, TOP, RIGHT - 28, page.height - TOP - 12))
        self._draw_tools(canvas, FRect(12, view.bottom + 12, view.right - 12, BOTTOM - 24))
        self._draw_top_bar(canvas)
        if tool.start:
            # No key may change the draft under a drag.
            canvas.hotspots.clear()

    def _draw_tools(self, canvas: Canvas, bar: FRect) -> None:
        bench, kit, table = self.bench, self.kit, self.table
        boxes = split(bar.move_to(width=bar.width - 14), len(kit.tools) + 3, 5)
        for tool, box in zip(kit.tools, boxes, strict=False):
            take = partial(kit.take, tool)
            spot = Hotspot(tool.name, box, take, [tool.key], tool.hint, tool.refusal)
            canvas.button(spot, tool.name, key_label(tool.key), lit=tool is kit.tool, size=13)
        setup = bench.layout.setup
        step = (
            "off"
            if not bench.snap_step
            else "hexes"
            if setup.grid
            else setup.length(bench.snap_step)
        )
        snap = "Changes the step that things snap to. They snap to corners too. Alt holds it off."
        trace = "Shows terrain as outlines, so that the picture can be seen through it."
        switch = partial(setattr, table, "tracing", not table.tracing)
        no_picture = None if setup.scenario.picture else "there is no picture to trace"
        switches = (
            (Command("Snap", "s", snap, bench.next_snap), f"S · {step}"),
            (Command("Trace", "t", trace, switch, no_picture), "T"),
            (Command("Fit", "home", "Shows the whole table.", bench.camera.fit), "Home"),
        )
        for ((name, key, tip, press, refusal), note), box in zip(switches, boxes[-3:], strict=True):
            spot = Hotspot(name, box.move(14, 0), press, [key], tip, refusal)
            canvas.button(spot, name, note, lit=name == "Trace" and table.tracing, size=13)

    def _cross(self, cross: Callable[[], str | None], words: str) -> None:
        self.kit.tool.cancel()
        self.window.tell(f"{words}: {cross()}")

    def _commands(self) -> list[Command]:
        draft, filing = self.draft, self.filing
        faulty = "mend the problems first" if draft.problems else None
        undo, redo = (
            partial(self._cross, draft.undo, "Undone"),
            partial(self._cross, draft.redo, "Redone"),
        )
        no_undo = None if draft.can_undo else "there is nothing to undo"
        no_redo = None if draft.can_redo else "there is nothing to redo"
        about = "The name, briefings, table, turns, victory, sides and options."
        fair = "Has the computer play it many times, saved or not, to see if it is fair."

        def settings() -> None:
            self.window.show(ScenarioDialog(self.window, draft))

        return [
            Command("Undo", "ctrl+z", "Takes back the last change.", undo, no_undo),
            Command("Redo", "ctrl+y", "Makes it again.", redo, no_redo),
            Command("Scenario", "f2", about, settings),
            Command("Save", "ctrl+s", "A bundled scenario is saved as your own copy.", filing.save),
            Command("Save as", "f12", "Saves it under another name.", filing.save_as),
            Command("View", "f3", "Shows its sight lines and reach.", filing.view, faulty),
            Command("Print", "ctrl+p", "Makes a picture, a sheet or a map.", filing.print, faulty),
            Command("Export", "ctrl+e", "Writes a Universal VTT map.", filing.export, faulty),
            Command("Balance", "f4", fair, filing.balance, faulty),
            Command("Play now", "f5", "Plays it as it stands, saved or not.", filing.play, faulty),
            Command("Back", "ctrl+w", "Leaves the editor.", filing.leave),
        ]

    def _draw_top_bar(self, canvas: Canvas) -> None:
        draft, setup, commands = self.draft, self.bench.layout.setup, self._commands()
        bar, table = FRect(canvas.page.right - 934, 10, 920, 32), setup.scenario.table
        title = canvas.text(draft.scenario.name, (22, TOP / 2), 18, weight="Bold", room=280)
        facts = f"{setup.ruleset.name} · {table.width:g} × {setup.length(table.depth)}"
        facts += f" · {draft.path.name}" if draft.path else ""
        room = bar.left - title.right - 120
        end = canvas.text(facts, (title.right + 14, TOP / 2), 13, theme.QUIET, room=room).right
        if draft.changed:
            canvas.text("Unsaved", (end + 14, TOP / 2), 13, theme.ACCENT, "SemiBold")
        for command, box in zip(commands, split(bar, len(commands), 6), strict=True):
            name, key, tip, press, refusal = command
            spot = Hotspot(name, box, press, [key], tip, refusal)
            canvas.button(spot, name, lit=name == "Play now", size=13)
