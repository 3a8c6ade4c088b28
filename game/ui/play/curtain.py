"""The hot-seat hand-over: a curtain that shows nothing of the game, and then a recap."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.engine.events import Event
from game.rules.common.battle import Battle
from game.rules.common.setup import Setup
from game.table.shapes import Point
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.play.mission import side_colour

LINE = 20
MOST_LINES = 16


def draw(canvas: Canvas, setup: Setup, side: str, lift: Callable[[], None]) -> None:
    canvas.fill(canvas.page, theme.BACKDROP)
    (x, y), name = canvas.page.center, setup.side_name(side)
    colour = theme.SIDES[list(setup.sides).index(side)]
    canvas.text(setup.scenario.name, (x, y - 130), 16, theme.QUIET, anchor="center", room=900)
    canvas.text(f"Over to {name}", (x, y - 80), 44, colour, "Bold", anchor="center", room=1200)
    words = "The table holds secrets. Go on when your opponent cannot see the screen."
    canvas.text(words, (x, y - 24), 16, theme.QUIET, anchor="center")
    # Not Space, which the last player may still be pressing.
    spot = Hotspot("Show the table", FRect(x - 140, y + 20, 280, 58), lift, ["t"])
    canvas.button(spot, "Show the table", "T", lit=True, size=17)


def draw_recap(
    canvas: Canvas,
    corner: Point,
    battle: Battle[Any],
    events: Sequence[Event],
    close: Callable[[], None],
) -> None:
    """What matters most of it, if there is too much. It stands until it is clicked away."""
    scenes = battle.setup.ruleset.scenes
    told = [event for event in events if scenes.get(event.kind) not in ("test", "unseen")]
    if len(told) > MOST_LINES:
        told = [e for e in told if e.amount or scenes.get(e.kind) not in ("chit", "move")]
    if not told:
        return
    earlier, told = max(len(told) - MOST_LINES, 0), told[-MOST_LINES:]
    box = FRect(corner, (400, 62 + LINE * len(told)))
    canvas.fill(box.inflate(2, 2), theme.RULE, 11)
    room = canvas.card(box, "While you were away")
    canvas.hotspots.append(Hotspot("recap", box, close))
    for n, event in enumerate(told):
        row = FRect(room.left, room.top + n * LINE, room.width, LINE)
        canvas.row(
            event.text, event.detail, row, 13, (side_colour(battle, event.side), theme.QUIET)
        )
    more = f"{earlier} earlier in the log. " if earlier else ""
    canvas.text(f"{more}Click to close.", (room.left, room.bottom - 6), 11, theme.FAINT)
