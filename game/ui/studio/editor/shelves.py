"""The left panel: what the chosen tool has to offer."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.rules.common.scenario import UnitSpec
from game.scenario.errors import BadFile
from game.scenario.forces import Force, fielding
from game.ui import fields, theme
from game.ui.canvas import Canvas, Hotspot, sentence, split
from game.ui.forces import ForceChooser
from game.ui.screens.scrolling import ScrollingList
from game.ui.studio.editor import edits, outlines, palette
from game.ui.studio.editor.tools.kit import Kit
from game.ui.studio.editor.tools.tracing import DISTANCE
from game.ui.studio.editor.workbench import Workbench
from game.ui.studio.forms import UnitPicker

ROW = 34


class Shelves:
    def __init__(self, bench: Workbench, kit: Kit) -> None:
        self.bench, self.kit = bench, kit
        self._pieces, self._units = ScrollingList(75, 6), ScrollingList(38, 4)
        self._swatches: dict[palette.Ready, pygame.Surface] = {}
        self._painted_for: object = None
        self.busy = False
        """A picture is still owed. One is painted in each frame."""

    def draw(self, canvas: Canvas, box: FRect) -> None:
        self.busy = False
        heading, draw = {
            "terrain": ("Terrain", self._draw_terrain),
            "forces": ("Forces", self._draw_forces),
            "markers": ("Objectives and devices", self._draw_markers),
            "picture": ("Picture to trace", self._draw_picture),
        }[self.kit.tool.shelf]
        draw(canvas, canvas.card(box, heading).move(0, 4))

    # Terrain

    def _draw_terrain(self, canvas: Canvas, room: FRect) -> None:
        bench, kit = self.bench, self.kit
        foot = FRect(room.left, room.bottom - ROW - 6, room.width, ROW)
        if kit.tool is kit.line:
            label = f"Line width ({bench.layout.setup.numbers.unit})"
            _figure(canvas, foot, "Line width", label, bench.line_width, self._set_line_width)
        elif kit.tool is kit.paint:
            press = partial(setattr, kit.paint, "erasing", not kit.paint.erasing)
            tip = "Takes the palette's kind of terrain out of the hexes that you drag over."
            spot = Hotspot("Erase", foot, press, ["backspace"], tip)
            canvas.button(spot, "Erase", lit=kit.paint.erasing, size=13)
        footed = kit.tool in (kit.line, kit.paint)
        listing = room.move_to(width=room.width - 4, height=room.height - (ROW + 12) * footed)
        pairs = [bench.palette[n : n + 2] for n in range(0, len(bench.palette), 2)]
        for pair, row in self._pieces.rows(canvas, listing, pairs):
            for ready, box in zip(pair, split(row, 2, 6), strict=False):
                self._draw_ready(canvas, box, ready)

    def _set_line_width(self, width: float | None) -> None:
        if not width or not 0.05 <= width <= 1000:
            raise ValueError("a line is from 0.05 to 1,000 wide")
        self.bench.line_width = width

    def _draw_ready(self, canvas: Canvas, box: FRect, ready: palette.Ready) -> None:
        setup = self.bench.layout.setup
        high = ready.keys.get("height", setup.numbers.terrain[ready.kind].height)
        tip = f"{ready.size[0]:g} × {setup.length(ready.size[1])}"
        tip = f"{ready.name}: {tip}" + f", {setup.length(high)} high" * (high >= 0.1)
        take, lit = partial(self.kit.take_piece, ready), ready is self.bench.brush
        spot = Hotspot(f"piece {ready.name}", box, take, tip=tip, scroll=self._pieces.scroll)
        canvas.button(spot, "", lit=lit)
        frame = canvas.to_pixels(FRect(box.left + 4, box.top + 4, box.width - 8, box.height - 25))
        if self._painted_for != (wanted := (canvas.scale, setup.scenario.theme)):
            self._painted_for, self._swatches = wanted, {}
        if ready not in self._swatches and not self.busy:
            self._swatches[ready], self.busy = palette.swatch(setup, ready, frame.size), True
        if picture := self._swatches.get(ready):
            canvas.surface.blit(picture, picture.get_rect(center=frame.center))
        at, ink = (box.centerx, box.bottom - 11), theme.INK if lit else theme.TEXT
        canvas.text(ready.name, at, 12, ink, "SemiBold", anchor="center", room=box.width - 8)

    # Forces

    def _draw_forces(self, canvas: Canvas, room: FRect) -> None:
        bench, row = self.bench, room.move_to(height=ROW)
        sides = bench.layout.scenario.sides
        for n, (side, box) in enumerate(zip(sides, split(row, 2, 6), strict=True)):
            name, keys = bench.layout.setup.side_name(side.id), [str(n + 1)]
            tip = f"Places the units and the zone of {name}."
            spot = Hotspot(f"side {side.id}", box, partial(setattr, bench, "side", n), keys, tip)
            canvas.button(spot, name, lit=bench.side == n, size=13)
            canvas.fill(FRect(box.left + 6, box.bottom + 3, box.width - 12, 3), theme.SIDES[n])
        row = row.move(0, ROW + 14)
        tip = "Picks from the game's profiles and the bundled forces."
        add, whole = split(row, 2, 6)
        canvas.button(
            Hotspot("Add units", add, self._pick_units, ["a"], tip), "Add units…", size=13
        )
        tip = "Replaces this side's units with a force that you have built."
        no_lists = None if bench.draft.ruleset.recruiter else "this game has no force lists"
        spot = Hotspot("Force", whole, self._pick_force, ["y"], tip, no_lists)
        canvas.button(spot, "Force…", size=13)
        listing = FRect(room.left, row.bottom + 10, room.width - 4, room.bottom - row.bottom - 14)
        for unit, box in self._units.rows(canvas, listing, sides[bench.side].units):
            self._draw_unit(canvas, box, unit)
        if not sides[bench.side].units:
            canvas.paragraph("This side has no units yet.", listing, 13)

    def _pick_units(self) -> None:
        bench, kit = self.bench, self.kit
        kit.take(kit.units)
        side = bench.layout.scenario.sides[bench.side].id
        bench.window.show(UnitPicker(bench.window, bench.draft, side, kit.units.enlist))

    def _pick_force(self) -> None:
        bench, side = self.bench, self.bench.side

        def chosen(force: Force | None) -> None:
            try:
                if force:
                    fielding.field_in(bench.draft, side, force)
            except (ValueError, BadFile) as refusal:
                bench.window.tell(str(refusal))

        game, budget = bench.draft.ruleset.id, fielding.budget(bench.draft.setup, side)
        bench.window.show(ForceChooser(bench.window, game, chosen, budget=budget))

    def _draw_unit(self, canvas: Canvas, box: FRect, unit: UnitSpec) -> None:
        def place() -> None:
            self.kit.take(self.kit.units)
            self.kit.units.waiting = [unit.id]

        def lift() -> None:
            edits.change(bench, "Lift", bench.layout.things[unit.id], {"at": None})

        bench, scroll = self.bench, self._units.scroll
        name, lit = box.move_to(width=box.width - 52), unit.id in bench.ids
        show = partial(bench.show, unit.id)
        canvas.button(Hotspot(f"unit {unit.id}", name, show, scroll=scroll), "", lit=lit)
        profile = getattr(bench.layout.setup.numbers, "profiles", {}).get(unit.profile)
        where = profile.name if profile else unit.profile
        where = where if unit.at else "player deploys it"
        where = f"aboard {bench.layout.name(unit.aboard)}" if unit.aboard else where
        where = f"arrives on turn {unit.arrives.turn}" if unit.arrives else where
        inks = (theme.INK, theme.INK) if lit else (theme.TEXT, theme.QUIET)
        left, width = name.left + 9, name.width - 14
        canvas.text(bench.layout.name(unit.id), (left, name.top + 12), 13, inks[0], room=width)
        canvas.text(where, (left, name.top + 27), 11, inks[1], room=width)
        label, press, tip = (
            ("Lift", lift, "Leaves it for its player to deploy.")
            if unit.at
            else ("Place", place, "The next click on the table stands it there, or puts it aboard.")
        )
        button = FRect(name.right + 4, box.top, 48, box.height)
        spot = Hotspot(f"{label} {unit.id}", button, press, tip=tip, scroll=scroll)
        canvas.button(spot, label, lit=unit.id in self.kit.units.waiting[:1], size=12)

    # Objectives and devices

    def _draw_markers(self, canvas: Canvas, room: FRect) -> None:
        tool, devices = self.kit.markers, self.bench.layout.setup.numbers.devices
        choices: list[tuple[str | None, str, str]] = [(None, "Objective", "ground worth holding")]
        for kind, device in devices.items():
            note = "a device to carry" if device.portable else "a device to use"
            choices.append((kind, sentence(kind.replace("_", " ")), note))
        for n, (choice, name, note) in enumerate(choices):
            box = FRect(room.left, room.top + n * 60, room.width, 54)
            press, keys = partial(setattr, tool, "device", choice), [str(n + 1)]
            spot = Hotspot(f"place {name}", box, press, keys, f"The next click places {note}.")
            canvas.button(spot, name, note, lit=tool.device == choice)
        words = "To make them count, choose a mission or goals under Scenario."
        canvas.paragraph(words, room.move_to(top=room.top + len(choices) * 60 + 6, height=90), 13)

    # The picture

    def _draw_picture(self, canvas: Canvas, room: FRect) -> None:
        tool, layout, row = self.kit.underlay, self.bench.layout, room.move_to(height=ROW)
        tip = "A PNG, JPEG or WebP file. A copy is kept beside the scenario."
        spot = Hotspot("Choose picture", row, tool.choose, ["a"], tip)
        canvas.button(spot, "Choose a picture…", size=13)
        if not (picture := layout.scenario.picture):
            words = "Lay a photo or a map under the table, scale it, and draw over it."
            canvas.paragraph(words, row.move_to(top=row.bottom + 10, height=100), 13)
            return
        canvas.text(picture.file, (row.left, row.bottom + 18), 13, theme.QUIET, room=row.width)
        row, unit = row.move(0, 30), layout.setup.numbers.unit
        for key, label in (
            ("width", f"Width ({unit})"),
            ("turn", "Turn (°)"),
            ("opacity", "Opacity"),
        ):
            row = row.move(0, ROW + 6)
            keep = partial(tool.set, key)
            _figure(canvas, row, f"Picture {key}", label, getattr(picture, key), keep)
        row = row.move(0, ROW + 14)
        spot = Hotspot("Remove picture", row, tool.remove, ["backspace"], "Its file is left alone.")
        canvas.button(spot, "Remove", size=13)
        words = (
            "To scale it, click two points whose distance you know.",
            "Now click the second point.",
            "How far apart are they on the table?",
        )[len(tool.points)]
        below = canvas.paragraph(words, row.move_to(top=row.bottom + 16, height=80), 13, theme.TEXT)
        if len(tool.points) == 2:
            _figure(
                canvas, row.move_to(top=below + 6), DISTANCE, f"Distance ({unit})", None, tool.scale
            )


def _figure(
    canvas: Canvas,
    row: FRect,
    name: str,
    label: str,
    value: float | None,
    keep: Callable[[float | None], object],
) -> None:
    canvas.text(label, row.midleft, 13, theme.QUIET, room=row.width - 84)
    box = FRect(row.right - 78, row.top, 78, row.height)
    fields.entry(canvas, box, fields.figure(name, value and outlines.figure(value), keep))
