"""The timeline: a track with a mark for each turn, which is clicked or dragged."""

from collections.abc import Callable

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.replay.projector import Projector

_LABEL = 52
"""Points that a turn's label needs."""


def place_at(x: float, box: FRect, projector: Projector) -> int:
    return round((x - box.left) / box.width * projector.length)


def draw(canvas: Canvas, box: FRect, projector: Projector, grab: Callable[[], None]) -> None:
    def x(place: int) -> float:
        return box.left + box.width * place / max(projector.length, 1)

    canvas.hotspots.append(Hotspot("Timeline", box.inflate(20, 0), grab))
    track = FRect(box.left, box.bottom - 15, box.width, 6)
    canvas.fill(track, theme.CARD, 3)
    canvas.fill(track.move_to(width=x(projector.ready) - box.left), theme.BUTTON_LIT, 3)
    canvas.fill(track.move_to(width=x(projector.place) - box.left), theme.ACCENT, 3)
    free = box.left
    for place, turn in projector.turns:
        canvas.fill(FRect(x(place), track.top - 5, 1.5, 16), theme.QUIET)
        if free <= x(place) <= box.right - _LABEL / 2:
            canvas.text(f"Turn {turn}", (x(place), box.top + 9), 11.5, theme.QUIET)
            free = x(place) + _LABEL
    for size, colour in ((20, theme.PANEL), (16, theme.TEXT)):
        knob = FRect(0, 0, size, size).move_to(center=(x(projector.place), track.centery))
        canvas.fill(knob, colour, size / 2)
