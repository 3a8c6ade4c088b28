"""The two probes on the table: the first one's viewshed, and the shot between them."""

from collections.abc import Sequence
from typing import Any

import shapely

from game.lab.survey.probes import NAMES, Probe, stand
from game.rules.common.battle import Battle
from game.ui import theme
from game.ui.play.outlook import Line, Outlook
from game.ui.play.pen import Pen
from game.ui.play.shading import Shading, Tint

SHADOW = (4, 6, 14)


class Reading:
    """All that is worked out for the probes where they now are."""

    def __init__(
        self, battle: Battle[Any], probes: Sequence[Probe], forces: bool, last: "Reading | None"
    ) -> None:
        self.of = (battle, tuple(probes), forces)
        self.battle, self.units = stand(battle, probes, forces)
        self.shot = self._shot() if len(self.units) == len(NAMES) else None
        viewer, target = self.units[0], self.units[-1]
        self._watch: object = (battle, forces, viewer, target.id, target.height)
        self.shading: Shading
        if last and last._watch == self._watch:
            self.shading = last.shading
            return
        seen = self.battle.watched(viewer, target)
        table = shapely.box(0, 0, battle.table.width, battle.table.depth)
        self.shading = Shading([Tint(table - seen, SHADOW, 165, 0), Tint(seen, theme.TEXT, 0)])

    def _shot(self) -> Outlook:
        battle, (a, b) = self.battle, self.units
        line = Line(b, battle.range_between(a, b), battle.sighting(a, b), battle.sighting(b, a))
        return Outlook(battle, a, [line], line, None, False, None, battle.side_view(a, b))

    def draw(self, pen: Pen) -> None:
        for unit, name in zip(self.units, NAMES, strict=False):
            radius = max(unit.base / 2, pen.span(12))
            pen.ring(unit.at, radius, theme.INK, 5, clear=-1)
            pen.ring(unit.at, radius, theme.ACCENT, 3)
            pen.keep_clear(unit.at, radius)
            pen.canvas.pill(name, (pen.points(unit.at).x, pen.points(unit.at).y), pen.room, size=11)
        if self.shot:
            (a, b), line = self.units, self.shot.focus
            clear = (max(a.base / 2, pen.span(14)), max(b.base / 2, pen.span(14)))
            hidden = line.sees.verdict == "hidden"
            pen.between(a.at, b.at, clear, theme.INK, 5, 0)
            pen.between(a.at, b.at, clear, theme.BAD if hidden else theme.ACCENT, 2, 7 * hidden)
            words = f"{self.battle.setup.length(line.range)} · {line.sees.verdict}"
            middle = ((a.at[0] + b.at[0]) / 2, (a.at[1] + b.at[1]) / 2)
            pen.label(words, middle, theme.ACCENT, below=-20)
