"""Which tinted areas are showing, each kept until what it was worked out from changes."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any

from game.engine.decisions import PickPlace
from game.rules.common.battle import Battle
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.play import areas
from game.ui.play.selection import Selection
from game.ui.play.shading import Shading, Tint


class Overlays:
    def __init__(self, battle: Battle[Any], paper: bool = False) -> None:
        self._paper = paper
        self._exits = [Shading([strip]) for strip in areas.exits(battle)]
        self.threats = False
        self.sight = False
        self.showing: dict[Hashable, Shading] = {}
        self._surveys: dict[Hashable, Iterator[list[Tint] | None]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._surveys)

    def update(self, battle: Battle[Any], side: str, selection: Selection) -> None:
        """Does one slice of any work that is outstanding."""
        wanted = dict(self._wanted(battle, side, selection))
        self._surveys = {
            key: self._surveys.get(key) or survey()
            for key, survey in wanted.items()
            if key not in self.showing
        }
        for key, survey in list(self._surveys.items()):
            if (tints := next(survey)) is not None:
                if self._paper:
                    tints = [each._replace(colour=theme.on_paper(each.colour)) for each in tints]
                self.showing[key] = Shading(tints)
                del self._surveys[key]
        # In the order wanted, whichever was finished first.
        self.showing = {key: self.showing[key] for key in wanted if key in self.showing}

    def repaint(self, battle: Battle[Any]) -> None:
        self._exits = [Shading([strip]) for strip in areas.exits(battle)]
        self.showing, self._surveys = {}, {}

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for shading in (*self._exits, *self.showing.values()):
            shading.draw(canvas, camera)

    def _wanted(
        self, battle: Battle[Any], side: str, selection: Selection
    ) -> Iterator[tuple[Hashable, Callable[[], Iterator[list[Tint] | None]]]]:
        layout = (battle.table, battle.bodies())
        selected = battle.unit(selection.unit) if selection.unit else None
        unit = selected or next(iter(battle.on_table(side)), None)
        if self.threats and unit:
            yield ("threats", unit.id, layout), lambda: areas.threats(battle, unit)
        if self.sight and selected:
            yield ("sight", selected.id, layout), lambda: iter([areas.sight(battle, selected)])

        decision, armed, options = selection.decision, selection.armed, selection.open_options
        if armed:
            key = ("moves", armed.unit, armed.action, armed.item, decision)
            yield key, lambda: iter([areas.moves(battle, side, armed, options)])
            yield ("paces", key), lambda: areas.other_paces(battle, armed, options)
        elif decision and decision.units and not selected:
            pick = decision.options(decision.units[0])[0].pick
            if isinstance(pick, PickPlace):
                yield ("zone", decision), lambda: iter([[areas.zone(battle, side, pick)]])
