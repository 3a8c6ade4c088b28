"""A scenario before it is played: its table, its heading, and who takes each side."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.ai.registry import level_for, players_of
from game.rules.common.battle import Battle
from game.rules.common.display import counted
from game.rules.common.setup import Setup
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.picture import thumbnail
from game.ui.play.sitting import HUMAN

_KEPT = 5
"""How many pictures are remembered."""


class Preview:
    def __init__(self) -> None:
        self.players = [HUMAN, "veteran"]
        self._pictures: dict[tuple[Setup, tuple[int, int], frozenset[str]], pygame.Surface] = {}

    def draw_table(self, canvas: Canvas, box: FRect, setup: Setup) -> None:
        """The picture takes the top 540 points of the box, and the heading goes under it."""
        frame = canvas.to_pixels(FRect(box.left, box.top, box.width, 540))
        secret = self._secrets(setup.opening())
        key = (setup, frame.size, secret)
        if key not in self._pictures:
            # A table's painting is far larger than its picture, so only the latest is kept.
            for other in {each for each, _, _ in self._pictures} - {setup}:
                other.kept.clear()
            self._pictures = dict(list(self._pictures.items())[1 - _KEPT :])
            self._pictures[key] = thumbnail(setup.opening(), frame.size, secret)
        canvas.surface.blit(self._pictures[key], self._pictures[key].get_rect(center=frame.center))

        scenario, top = setup.scenario, box.top + 570
        size = f"{scenario.table.width:g} × {setup.length(scenario.table.depth)}"
        facts = f"{setup.ruleset.name} · {size} · {counted(setup.turns, 'turn')}"
        canvas.text(scenario.name, (box.left, top), 26, weight="Bold", room=500)
        canvas.text(facts, (box.right, top + 3), 14, theme.QUIET, anchor="midright")

    def _secrets(self, battle: Battle[Any]) -> frozenset[str]:
        """The hidden units that a person will have to find."""
        figures = {unit.id: battle.figure(unit) for unit in battle.on_table()}
        return frozenset(
            unit
            for unit, figure in figures.items()
            if "hidden" in figure.badges and self.players[1 - figure.side] == HUMAN
        )

    def draw_players(self, canvas: Canvas, row: FRect, setup: Setup, n: int) -> None:
        self.players[n] = level_for(self.players[n], setup.ruleset.id)
        side, choices = setup.scenario.sides[n], [HUMAN, *players_of(setup.ruleset.id)]
        for player, place in zip(choices, split(row, len(choices), 4), strict=True):
            press = partial(self.players.__setitem__, n, player)
            who = "a person at this screen" if player == HUMAN else f"the computer, as {player}"
            is_next = choices[choices.index(player) - 1] == self.players[n]
            keys = [str(n + 1)] * is_next
            spot = Hotspot(f"{side.id} {player}", place, press, keys, f"Played by {who}.")
            canvas.button(spot, player.capitalize(), lit=self.players[n] == player, size=13)
