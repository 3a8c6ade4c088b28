"""The scenario picker: a preview, the briefing, hexes or not, and who plays each side."""

from functools import partial

import pygame
from pygame import FRect

from game.rules.common.display import counted
from game.rules.common.setup import Setup
from game.scenario.errors import BadFile
from game.scenario.forces import Force, fielding
from game.scenario.reader import on_hexes
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.play import tutor
from game.ui.play.mission import draw_goals, draw_side_name
from game.ui.play.sitting import Sitting
from game.ui.screens.dialog import Message
from game.ui.screens.load import Play
from game.ui.screens.preview import Preview
from game.ui.screens.shelves import Shelves
from game.ui.window import Screen, Window


class ScenarioPicker(Screen):
    def __init__(self, window: Window, play: Play, back: Screen) -> None:
        super().__init__(window)
        self.play, self.back = play, back
        self.shelves = Shelves()
        self.preview = Preview()
        self.players = self.preview.players
        self.hexes = False
        self._seated: Setup | None = None
        self._on_hexes: dict[Setup, Setup | BadFile] = {}
        self._forces: dict[Setup, tuple[dict[int, Force], Setup]] = {}
        """The player's own forces by side, and what a scenario is with them."""

    def update(self, seconds: float) -> None:
        setup = self.shelves.opened
        if isinstance(setup, Setup) and setup is not self._seated:
            self._seated = setup
            if setup.scenario.tutorial:
                self.players[:] = tutor.players(setup.scenario)

    def switch_hexes(self) -> None:
        self.hexes = not self.hexes

    def _as_switched(self, setup: Setup) -> Setup | BadFile:
        if setup.grid or not self.hexes:
            return setup
        if setup not in self._on_hexes:
            try:
                self._on_hexes[setup] = on_hexes(setup, setup.numbers.hex)
            except BadFile as fault:
                self._on_hexes[setup] = fault
        return self._on_hexes[setup]

    def handle(self, event: pygame.Event) -> None:
        self.shelves.handle(event)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.page, theme.BACKDROP)
        page = FRect(0, 0, 1520, 840).move_to(center=canvas.page.center)
        canvas.text("Choose a scenario", (page.left, page.top + 18), 26, weight="Bold")
        self.shelves.draw(canvas, FRect(page.left, page.top + 44, 300, 700))
        back = FRect(page.left, page.bottom - 52, 140, 52)
        canvas.button(
            Hotspot("Back", back, partial(self.window.show, self.back), ["escape"]), "Back"
        )

        middle = FRect(page.left + 324, page.top + 56, 800, page.height - 56)
        start = FRect(page.right - 372, page.bottom - 52, 372, 52)
        setup = self.shelves.opened
        if isinstance(setup, BadFile):
            canvas.paragraph(str(setup), canvas.card(middle, "This scenario cannot be played"), 15)
            canvas.button(Hotspot("Play", start, refusal="the file has faults"), "Play", size=18)
            return
        own, setup = setup, self._forces.get(setup, ({}, setup))[1]
        self._draw_switch(canvas, FRect(middle.right - 300, page.top, 300, 40), setup)
        switched = self._as_switched(setup)
        shown = setup if isinstance(switched, BadFile) else switched
        self.preview.draw_table(canvas, middle, shown)
        for n in range(2):
            card = FRect(start.left, middle.top + n * 364, 372, 352)
            self._draw_side(canvas, card, setup, n)
            self._draw_force(canvas, FRect(card.right - 134, card.top + 8, 120, 24), own, n)
        words = FRect(middle.left, middle.top + 596, middle.width, middle.height - 596)
        if isinstance(switched, BadFile):
            why = f"This layout cannot work on hexes of {setup.length(setup.numbers.hex)}"
            canvas.paragraph(str(switched), canvas.card(words, why), 14, theme.BAD)
            refused = Hotspot("Play", start, None, ["return"], refusal=f"{why}: switch Hexes off")
            canvas.button(refused, "Play", size=18)
            return
        canvas.paragraph(setup.scenario.briefing, words, 15)

        def begin() -> None:
            self.play(Sitting.new(switched, (self.players[0], self.players[1])))

        canvas.button(Hotspot("Play", start, begin, ["return"]), "Play", lit=True, size=18)

    def _draw_switch(self, canvas: Canvas, box: FRect, setup: Setup) -> None:
        on = self.hexes or bool(setup.grid)
        size = setup.length(setup.grid.size if setup.grid else setup.numbers.hex)
        tip = f"Play on hexes {size} across, and count distances in place of measuring them."
        fixed = "this scenario is designed for hexes" if setup.grid else None
        canvas.button(Hotspot("Hexes", box, self.switch_hexes, ["h"], tip, fixed), "")
        track = FRect(box.left + 12, box.centery - 11, 42, 22)
        colour = theme.mix(theme.ACCENT, theme.PANEL, 0.5 if fixed else 0) if on else theme.BACKDROP
        canvas.fill(track, colour, 11)
        knob = FRect(track.left + (23 if on else 3), track.top + 3, 16, 16)
        canvas.fill(knob, theme.INK if on else theme.QUIET, 8)
        canvas.text("Hexes", (track.right + 10, box.centery), 15, weight="SemiBold")
        note = f"{size}, by design" if fixed else f"{size} across" if on else "off: measure freely"
        canvas.text(note, (box.right - 14, box.centery), 13, theme.QUIET, anchor="midright")

    def _draw_side(self, canvas: Canvas, box: FRect, setup: Setup, n: int) -> None:
        side, battle = setup.scenario.sides[n], setup.opening()
        room = canvas.card(box, counted(len(side.units), "unit"))
        draw_side_name(canvas, (room.left, room.top + 14), battle, side.id, 20, room.width)
        row = FRect(room.left, room.top + 36, room.width, 36)
        self.preview.draw_players(canvas, row, setup, n)
        below = canvas.paragraph(
            side.briefing, FRect(room.left, row.bottom + 10, room.width, 114), 13
        )
        goals = FRect(room.left, below + 8, room.width, room.bottom - below - 8)
        draw_goals(canvas, goals, battle, side.id, scored=False)

    def _draw_force(self, canvas: Canvas, box: FRect, setup: Setup, n: int) -> None:
        fixed = "its lessons need its own units" if setup.scenario.tutorial else None
        fixed = fixed if setup.ruleset.recruiter else "this game has no force lists"
        tip = "Play this side with a force of your own."
        spot = Hotspot(f"Force {n + 1}", box, partial(self._ask, setup, n), ["cv"[n]], tip, fixed)
        canvas.button(spot, "Change force", size=12)

    def _ask(self, setup: Setup, n: int) -> None:
        from game.ui.forces import ForceChooser

        chosen, budget = partial(self._field, setup, n), fielding.budget(setup, n)
        game, default = setup.ruleset.id, "The scenario's own"
        self.window.show(ForceChooser(self.window, game, chosen, self, default, budget))

    def _field(self, setup: Setup, n: int, force: Force | None) -> None:
        wanted = self._forces.get(setup, ({}, setup))[0] | {n: force}
        forces = {side: each for side, each in wanted.items() if each}
        try:
            self._forces[setup] = (forces, fielding.fielded(setup, forces) if forces else setup)
        except BadFile as fault:
            self.window.show(Message(self.window, "That force cannot play here", str(fault)))
