"""The right panel: the selection's figures, what can be done to it, and the problems."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.common.display import counted
from game.scenario.draft import Flaw
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, sentence, split
from game.ui.screens.scrolling import ScrollingList
from game.ui.studio.editor import edits, outlines
from game.ui.studio.editor.things import zone_of
from game.ui.studio.editor.tools.kit import Kit
from game.ui.studio.editor.tools.selecting import Frame
from game.ui.studio.editor.workbench import Workbench
from game.ui.studio.forms import ScenarioDialog, inspector

ARRANGE, PROBLEM_ROW, MOST_ROWS = 136, 50, 3


class Command(NamedTuple):
    name: str
    key: str
    tip: str
    press: Callable[[], object]
    refusal: str | None = None


class SidePanel:
    def __init__(self, bench: Workbench, kit: Kit) -> None:
        self.bench, self.kit = bench, kit
        self._problems = ScrollingList(PROBLEM_ROW - 4, 4)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        bench, draft = self.bench, self.bench.draft
        warnings = [*bench.layout.setup.warnings]
        if draft.unprotected:
            warnings.append(f"unsaved work would not survive a crash: {draft.unprotected}")
        flaws = [*draft.problems, *(Flaw(words, 0, None, "") for words in warnings)]
        rows = min(len(flaws), MOST_ROWS if bench.ids else 2 * MOST_ROWS)
        problems = box.move_to(height=max(rows * PROBLEM_ROW, 26) + 40, bottom=box.bottom)
        arrange = box.move_to(height=ARRANGE, bottom=problems.top - 10)
        figures = box.move_to(height=arrange.top - 10 - box.top)
        if keys := [thing.keys for thing in bench.selection]:
            inspector.draw(canvas, figures, bench.window, draft, keys)
        else:
            self._draw_summary(canvas, figures)
        self._draw_commands(canvas, canvas.card(arrange, "Arrange"))
        self._draw_problems(canvas, problems, flaws)

    def _draw_summary(self, canvas: Canvas, box: FRect) -> None:
        layout, room = self.bench.layout, canvas.card(box, "On the table")
        scenario = layout.scenario
        counts = [("Terrain", counted(len(scenario.terrain), "piece"))]
        counts += [("Objectives", str(len(scenario.objectives)))]
        counts += [("Devices", str(len(scenario.devices)))] * bool(layout.setup.numbers.devices)
        for side in scenario.sides:
            counts.append((layout.setup.side_name(side.id), counted(len(side.units), "unit")))
        for n, (name, count) in enumerate(counts):
            canvas.row(name, count, FRect(room.left, room.top + 4 + n * 24, room.width, 24), 14)
        words = (
            "Select something to type its exact figures. The wheel zooms, and a right drag pans. "
            "Arrows nudge the selection, and Alt holds off snapping."
        )
        top = room.top + 16 + len(counts) * 24
        canvas.paragraph(words, room.move_to(top=top, height=room.bottom - top), 13, theme.FAINT)

    # Arranging

    def _commands(self) -> Iterator[Command]:
        bench, camera = self.bench, self.bench.camera
        things = [thing for thing in bench.selection if thing.corners]
        none = None if things else "select something on the table"
        centre = Frame.of(things).centre if things else (0, 0)
        grid = bench.layout.setup.grid
        aside = (0, grid.size) if grid else (1, 1)
        degrees = 60 if grid else 15
        if grid and things:
            centre = bench.seat(centre)

        def warp(name: str, key: str, tip: str, verb: str, how: outlines.Warp) -> Command:
            return Command(name, key, tip, partial(edits.transform, bench, verb, how), none)

        beside = partial(edits.copy, bench, outlines.shift((0, 0), aside))
        yield Command("Copy", "ctrl+d", "Makes a copy beside it.", beside, none)
        half_turn = outlines.turn((camera.width / 2, camera.depth / 2), 180)
        tip = "Copies it to the same place as the other player sees it, for a fair table."
        yield Command("Opposite", "x", tip, partial(edits.copy, bench, half_turn), none)
        yield warp("Mirror", "m", "Swaps east and west.", "Mirror", outlines.stretch(centre, -1, 1))
        yield warp("Flip", "n", "Swaps north and south.", "Flip", outlines.stretch(centre, 1, -1))
        for name, key, way in (("Turn left", "q", -1), ("Turn right", "e", 1)):
            yield warp(name, key, f"By {degrees}°.", "Turn", outlines.turn(centre, way * degrees))
        no_piece = None if any(t.sort == "piece" for t in things) else "select a piece of terrain"
        for name, key, where in (("To back", "[", "under"), ("To front", "]", "over")):
            press = partial(edits.reorder, bench, where == "over")
            yield Command(name, key, f"Draws it {where} pieces of its own height.", press, no_piece)
        floors = any(t.at and t.has_id and bench.layout.floors(t.at) != [t.z] for t in things)
        one_floor = None if floors else "select something that has another floor above or below"
        tip = "Moves it to the next floor at that spot."
        yield Command("Floor", "l", tip, partial(edits.next_floor, bench), one_floor)
        yield Command("All", "ctrl+a", "Selects everything.", self._select_all)
        nothing = None if bench.ids else "select something"
        yield Command("Delete", "delete", "Removes it.", partial(edits.delete, bench), nothing)

    def _select_all(self) -> None:
        self.kit.take(self.kit.select)
        self.bench.ids = list(self.bench.layout.things)

    def _draw_commands(self, canvas: Canvas, room: FRect) -> None:
        rows = (FRect(room.left, room.top + 3 + n * 33, room.width, 29) for n in range(3))
        boxes = [box for row in rows for box in split(row, 4, 4)]
        boxes[-2:] = [boxes[-2].union(boxes[-1])]
        for (name, key, tip, press, refusal), box in zip(self._commands(), boxes, strict=True):
            canvas.button(Hotspot(name, box, press, [key], tip, refusal), name, size=12)

    # Problems

    def _draw_problems(self, canvas: Canvas, box: FRect, flaws: list[Flaw]) -> None:
        count = len(self.bench.draft.problems)
        room = canvas.card(box, counted(count, "problem") if count else "Problems")
        if not flaws:
            canvas.text("None: it is ready to play.", (room.left, room.centery), 14, theme.GOOD)
        listing = room.move_to(top=room.top + 3, width=room.width - 4)
        for (n, flaw), row in self._problems.rows(canvas, listing, list(enumerate(flaws, 1))):
            about = flaw.thing or (flaw.where if flaw.where.count(".") != 2 else "")
            words = f"{about}: {flaw.cause}" if about else sentence(flaw.cause)
            press, tip = partial(self._go_to, flaw), words + f"\nLine {flaw.line}" * bool(flaw.line)
            canvas.button(
                Hotspot(f"problem {n}", row, press, (), tip, None, self._problems.scroll), ""
            )
            colour = theme.BAD if n <= count else theme.ACCENT
            canvas.fill(FRect(row.left + 6, row.top + 8, 3, row.height - 16), colour)
            one_line = len(canvas.wrap(words, 12.5, row.width - 24)) == 1
            inside = FRect(row.left + 16, row.top + (14 if one_line else 5), row.width - 24, 38)
            canvas.paragraph(words, inside, 12.5, theme.TEXT)

    def _go_to(self, flaw: Flaw) -> None:
        """To the thing, or else to where the fault can be mended."""
        bench, kit = self.bench, self.kit
        for n, side in enumerate(bench.layout.scenario.sides):
            if flaw.where == f"sides.{side.id}.units":
                bench.side = n
                kit.take(kit.units)
                return
            if flaw.where.startswith(f"sides.{side.id}.deploy"):
                flaw = flaw._replace(thing=zone_of(side.id))
        if flaw.thing and flaw.thing in bench.layout.things:
            kit.take(kit.select)
            bench.show(flaw.thing)
        elif flaw.where:
            bench.window.show(ScenarioDialog(bench.window, bench.draft))
        elif bench.layout.setup.warnings:
            kit.take(kit.underlay)
