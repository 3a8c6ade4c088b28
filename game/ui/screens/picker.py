"""The scenario picker: a preview, the briefing, and who plays each side."""

from functools import partial

import pygame
from pygame import FRect

from game import folders
from game.ai.registry import PLAYERS
from game.rules.common.display import counted
from game.rules.common.setup import Setup
from game.scenario import library
from game.scenario.errors import BadFile
from game.scenario.reader import load_scenario
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.picture import thumbnail
from game.ui.play.mission import draw_goals, draw_side_name
from game.ui.play.sitting import HUMAN, Sitting
from game.ui.screens.load import Play
from game.ui.screens.scrolling import ScrollingList
from game.ui.window import Screen, Window


class ScenarioPicker(Screen):
    def __init__(self, window: Window, play: Play, back: Screen) -> None:
        super().__init__(window)
        self.play, self.back = play, back
        self.listed = library.scenarios()
        self.opened = [_open(listed) for listed in self.listed]
        self.chosen = next((n for n, each in enumerate(self.listed) if each.id == "dockside"), 0)
        self.players = [HUMAN, "veteran"]
        self.list = ScrollingList(row_height=62)
        self._previews: dict[tuple[int, tuple[int, int]], pygame.Surface] = {}

    def choose(self, index: int) -> None:
        self.chosen = index % len(self.listed)
        self.list.bring_into_view(self.chosen)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            self.choose(self.chosen + (1 if event.key == pygame.K_DOWN else -1))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.page, theme.BACKDROP)
        page = FRect(0, 0, 1520, 840).move_to(center=canvas.page.center)
        canvas.text("Choose a scenario", (page.left, page.top + 18), 26, weight="Bold")
        self._draw_list(canvas, FRect(page.left, page.top + 56, 300, 700))
        back = FRect(page.left, page.bottom - 52, 140, 52)
        canvas.button(
            Hotspot("Back", back, partial(self.window.show, self.back), ["escape"]), "Back"
        )

        middle = FRect(page.left + 324, page.top + 56, 800, page.height - 56)
        start = FRect(page.right - 372, page.bottom - 52, 372, 52)
        setup = self.opened[self.chosen]
        if isinstance(setup, BadFile):
            canvas.paragraph(str(setup), canvas.card(middle, "This scenario cannot be played"), 15)
            canvas.button(Hotspot("Play", start, refusal="the file has faults"), "Play", size=18)
            return
        self._draw_scenario(canvas, middle, setup)
        for n in range(2):
            self._draw_side(canvas, FRect(start.left, middle.top + n * 364, 372, 352), setup, n)

        def begin() -> None:
            self.play(Sitting.new(setup, (self.players[0], self.players[1])))

        canvas.button(Hotspot("Play", start, begin, ["return"]), "Play", lit=True, size=18)

    def _draw_list(self, canvas: Canvas, box: FRect) -> None:
        tip = f"Your own scenarios go in {folders.own_scenarios()}"
        for n, row in self.list.rows(canvas, box, range(len(self.listed))):
            listed, setup = self.listed[n], self.opened[n]
            if isinstance(setup, BadFile):
                name, note = listed.path.name, "has faults"
            else:
                models = " v ".join(str(len(side.units)) for side in setup.scenario.sides)
                name, note = setup.scenario.name, f"{setup.ruleset.name} · {models}"
                note += "" if listed.bundled else " · yours"
            spot = Hotspot(listed.id, row, partial(self.choose, n), scroll=self.list.scroll)
            canvas.button(spot, name, note, lit=n == self.chosen, size=17)
        canvas.paragraph(tip, FRect(box.left, box.bottom - 14, box.width, 36), 11, theme.FAINT)

    def _draw_scenario(self, canvas: Canvas, box: FRect, setup: Setup) -> None:
        frame = canvas.to_pixels(FRect(box.left, box.top, box.width, 540))
        key = (self.chosen, frame.size)
        if key not in self._previews:
            self._previews = {k: v for k, v in self._previews.items() if k[1] == frame.size}
            self._previews[key] = thumbnail(setup.opening(), frame.size)
        canvas.surface.blit(self._previews[key], self._previews[key].get_rect(center=frame.center))

        scenario, top = setup.scenario, box.top + 570
        size = f"{scenario.table.width:g} × {setup.length(scenario.table.depth)}"
        facts = f"{setup.ruleset.name} · {size} · {counted(setup.turns, 'turn')}"
        canvas.text(scenario.name, (box.left, top), 26, weight="Bold", room=500)
        canvas.text(facts, (box.right, top + 3), 14, theme.QUIET, anchor="midright")
        briefing = FRect(box.left, top + 26, box.width, box.bottom - top - 26)
        canvas.paragraph(scenario.briefing, briefing, 15)

    def _draw_side(self, canvas: Canvas, box: FRect, setup: Setup, n: int) -> None:
        side, battle = setup.scenario.sides[n], setup.opening()
        room = canvas.card(box, counted(len(side.units), "unit"))
        draw_side_name(canvas, (room.left, room.top + 14), battle, side.id, 20, room.width)
        choices = [HUMAN, *PLAYERS]
        row = FRect(room.left, room.top + 36, room.width, 36)
        for player, place in zip(choices, split(row, len(choices), 6), strict=True):
            press = partial(self.players.__setitem__, n, player)
            who = "a person at this screen" if player == HUMAN else f"the computer, as {player}"
            spot = Hotspot(f"{side.id} {player}", place, press, tip=f"Played by {who}.")
            canvas.button(spot, player.capitalize(), lit=self.players[n] == player, size=14)
        below = canvas.paragraph(
            side.briefing, FRect(room.left, row.bottom + 10, room.width, 114), 13
        )
        goals = FRect(room.left, below + 8, room.width, room.bottom - below - 8)
        draw_goals(canvas, goals, battle, side.id, scored=False)


def _open(listed: library.Listed) -> Setup | BadFile:
    try:
        return load_scenario(listed.path)
    except BadFile as fault:
        return fault
