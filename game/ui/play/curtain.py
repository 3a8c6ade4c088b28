"""The hot-seat hand-over: a curtain that shows nothing of the game, and then a recap."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.engine.events import Event
from game.rules.common.battle import Battle
from game.rules.common.setup import Setup
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.play import emblems, log_card

LINE = 20


def draw(canvas: Canvas, setup: Setup, side: str, lift: Callable[[], None]) -> None:
    canvas.fill(canvas.page, theme.BACKDROP)
    (x, y), name = canvas.page.center, setup.side_name(side)
    colour = theme.SIDES[list(setup.sides).index(side)]
    canvas.text(setup.scenario.name, (x, y - 130), 16, theme.QUIET, anchor="center", room=900)
    title = f"Over to {name}"
    box = canvas.text(title, (x, y - 80), 44, colour, "Bold", anchor="center", room=1200)
    for edge in (box.left - 34, box.right + 34):
        emblems.draw(canvas, setup, side, (edge, box.centery), 28)
    words = "The table holds secrets. Go on when your opponent cannot see the screen."
    canvas.text(words, (x, y - 24), 16, theme.QUIET, anchor="center")
    # Not Space, which the last player may still be pressing.
    spot = Hotspot("Show the table", FRect(x - 140, y + 20, 280, 58), lift, ["t"])
    canvas.button(spot, "Show the table", "T", lit=True, size=17)


def draw_recap(
    canvas: Canvas,
    box: FRect,
    battle: Battle[Any],
    events: Sequence[Event],
    close: Callable[[], None],
) -> None:
    """If there is too much to show, moves and tests that came to nothing are left to the log."""
    scenes, room = battle.setup.ruleset.scenes, canvas.card(box, "While you were away")
    canvas.hotspots.append(Hotspot("recap", box, close))
    most = int(room.height / LINE) - 1
    told = [event for event in events if scenes.get(event.kind) not in ("test", "unseen")]
    if len(told) > most:
        told = [e for e in told if e.amount or scenes.get(e.kind) not in ("chit", "move")]
    for n, event in enumerate(told[-most:]):
        row = FRect(room.left, room.top + n * LINE, room.width, LINE)
        log_card.draw_line(canvas, row, battle, event)
    more = "The log has the rest. " * (len(told[-most:]) < len(events))
    canvas.text(f"{more}Click to close.", (room.left, room.bottom - 6), 11, theme.ACCENT)
