"""Which tinted areas are showing, each kept until what it was worked out from changes."""

import time
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from game.engine.decisions import PickPlace
from game.rules.common.battle import Battle
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.play import areas
from game.ui.play.areas import Survey
from game.ui.play.pen import Pen
from game.ui.play.selection import Selection
from game.ui.play.shading import Shading, Tint

_MOVING, _RESTING = 0.008, 0.04
"""Seconds of a frame after which no further slice of a survey is begun: while anything else on
the screen moves, and while nothing does."""
_PATIENCE = 15
"""Frames of surveying after which the player is told that the picture is not yet whole."""


class Overlays:
    def __init__(self, battle: Battle[Any], paper: bool = False) -> None:
        self._paper = paper
        self.threats = False
        self.sight = False
        self.repaint(battle)

    def repaint(self, battle: Battle[Any]) -> None:
        self._exits = [Shading([strip]) for strip in areas.exits(battle)]
        self.showing: dict[Hashable, list[Tint]] = {}
        self._surveys: dict[Hashable, Survey] = {}
        self._shading, self._waited = Shading([]), 0

    @property
    def busy(self) -> bool:
        return bool(self._surveys)

    def update(self, battle: Battle[Any], side: str, selection: Selection, resting: bool) -> None:
        """Does some of any work that is outstanding."""
        wanted, before = dict(self._wanted(battle, side, selection)), self.showing
        self._surveys = {
            key: self._surveys.get(key) or survey()
            for key, survey in wanted.items()
            if key in self._surveys or key not in before
        }
        found, deadline = dict(before), time.perf_counter() + (_RESTING if resting else _MOVING)
        # What is drawn last is what the next click needs, so it is worked out first.
        for key in reversed(list(self._surveys)):
            for tints in self._surveys[key]:
                if tints is not None:
                    found[key] = self._inked(tints)
                if time.perf_counter() > deadline:
                    break
            else:
                del self._surveys[key]
        self.showing = {key: found[key] for key in wanted if key in found}
        self._waited = self._waited + 1 if self._surveys else 0
        if self.showing != before:
            # All on one sheet, since each sheet costs as much to lay on as the table does.
            self._shading = Shading([tint for tints in self.showing.values() for tint in tints])

    def _inked(self, tints: list[Tint]) -> list[Tint]:
        if not self._paper:
            return tints
        return [each._replace(colour=theme.on_paper(each.colour)) for each in tints]

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for shading in (*self._exits, self._shading):
            shading.draw(canvas, camera)

    def draw_words(self, pen: Pen) -> None:
        """Ground that is not marked yet must not be taken for safe."""
        if self._waited > _PATIENCE:
            words = f"Still working out {'Threats' if self.threats else 'Sight'}…"
            pen.canvas.pill(words, pen.room.bottomright, pen.room, theme.ACCENT)

    def _wanted(
        self, battle: Battle[Any], side: str, selection: Selection
    ) -> Iterator[tuple[Hashable, Callable[[], Survey]]]:
        layout = (battle.table, battle.bodies())
        selected = battle.unit(selection.unit) if selection.unit else None
        unit = selected or next(iter(battle.on_table(side)), None)
        if self.threats and unit:
            yield ("threats", unit.id, layout), lambda: areas.threats(battle, unit)
        if self.sight and selected:
            yield ("sight", selected.id, layout), lambda: areas.sight(battle, selected)

        decision, armed, options = selection.decision, selection.armed, selection.open_options
        if armed:
            key = ("moves", armed.unit, armed.action, armed.item, decision)
            yield key, lambda: iter([areas.moves(battle, side, armed, options)])
            yield ("paces", key), lambda: areas.other_paces(battle, armed, options)
        elif decision and decision.units and not selected:
            pick = decision.options(decision.units[0])[0].pick
            if isinstance(pick, PickPlace):
                yield ("zone", decision), lambda: iter([[areas.zone(battle, side, pick)]])
