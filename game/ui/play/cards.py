"""The column of cards beside the table: which of them are shown, and where."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.panels import Panels
from game.ui.play import curtain, mission, odds_card, side_view_card, unit_card
from game.ui.play.flow import Flow
from game.ui.play.log_card import LogCard
from game.ui.play.previewer import Preview

BOTH_CARDS = odds_card.HEIGHT + side_view_card.HEIGHT + 8


def draw(
    canvas: Canvas, column: FRect, panels: Panels, flow: Flow, shown: Preview, log: LogCard
) -> None:
    playback = flow.playback
    battle, y = playback.view.game, column.top

    def place(height: float) -> FRect:
        nonlocal y
        y += height + 8
        return FRect(column.left, y - height - 8, column.width, height)

    acting = flow.selection.unit or playback.acting
    unit = shown.intent.unit or battle.state.units.get(acting)

    def card(name: str, height: float, draw: Callable[..., None], *of: object) -> None:
        box = place(height)
        panels.show(canvas, name, box, of, partial(draw, canvas, box, *of))

    card("unit", unit_card.HEIGHT, unit_card.draw, battle, unit)
    if shown.outlook:
        card("odds", odds_card.HEIGHT, odds_card.draw, shown.outlook, shown.moves)
        card("side view", side_view_card.HEIGHT, side_view_card.draw, shown.outlook)
    elif recap := flow.recap:
        box, read = place(BOTH_CARDS), partial(setattr, flow, "recap", ())
        draw_recap = partial(curtain.draw_recap, canvas, box, battle, recap, read)
        panels.show(canvas, "recap", box, (battle, recap), draw_recap)
    else:
        card("mission", BOTH_CARDS, mission.draw_card, battle)
    box = place(column.bottom - y)
    draw_log = partial(log.draw, canvas, box, battle, playback.log)
    panels.show(canvas, "log", box, (battle, len(playback.log), log.showing), draw_log)
