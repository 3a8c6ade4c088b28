"""The free ruler. From one model to another it gives the range and sight that a shot would."""

from typing import Any

from game.rules.common.battle import Battle
from game.table.shapes import Point
from game.ui import theme
from game.ui.play.pen import Pen
from game.ui.play.pointing import unit_at


class Ruler:
    """Drag it out, or click its two ends."""

    def __init__(self) -> None:
        self.start: Point | None = None
        self.end: Point | None = None

    def press(self, point: Point) -> None:
        if self.start and self.end is None:
            self.end = point
        else:
            self.start, self.end = point, None

    def release(self, point: Point) -> None:
        """After a drag."""
        self.end = self.end or point

    def draw(self, pen: Pen, battle: Battle[Any], pointer: Point | None) -> None:
        start, end = self.start, self.end or pointer
        if start is None or end is None:
            return
        words, start, end = reading(battle, start, end)
        pen.line([start, end], theme.INK, 5)
        pen.line([start, end], theme.TEXT, 2)
        for place in (start, end):
            pen.ring(place, 0, theme.TEXT, 2, clear=4)
        pen.label(words, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), below=-20, size=14)


def reading(battle: Battle[Any], start: Point, end: Point) -> tuple[str, Point, Point]:
    """What the ruler says, and where its ends come to rest."""
    a, b = unit_at(battle, start), unit_at(battle, end)
    if a is None or b is None or a.id == b.id:
        return battle.setup.length(battle.measure.distance(start, end)), start, end
    there, back = battle.sighting(a, b).verdict, battle.sighting(b, a).verdict
    sight = f"{there} both ways" if there == back else f"{b.name} {there}, {a.name} {back}"
    return (
        f"Range {battle.setup.length(battle.range_between(a, b))} · {sight}",
        a.at[:2],
        b.at[:2],
    )
