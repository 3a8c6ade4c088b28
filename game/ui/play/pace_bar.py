"""What takes the action bar's place while no person is asked anything."""

from collections.abc import Callable

from pygame import FRect

from game.ui.canvas import Canvas, Hotspot, split
from game.ui.play.flow import Flow


def draw(canvas: Canvas, bar: FRect, flow: Flow, show_result: Callable[[], None]) -> None:
    first, second, last = split(bar.move_to(width=384, right=bar.right), 3, 6)
    if flow.over:
        spot = Hotspot("Result", last, show_result, ["space"], "See the result again.")
        canvas.button(spot, "Result", "Space", lit=True)
        return
    speed = Hotspot("Speed", first, flow.playback.change_speed, ["."], "How fast play is shown.")
    canvas.button(speed, f"Speed {flow.playback.speed:g}×", ".")
    pause = Hotspot("Pause", second, flow.pause, ["p"], "Hold the game where it is.")
    canvas.button(pause, "Pause", "P", lit=flow.paused)
    skip = Hotspot("Skip", last, flow.hurry, ["space"], "Skip ahead to a person's decision.")
    canvas.button(skip, "Skip", "Space", lit=flow.hurrying)
