"""The unit card: a portrait, the stats, and what it carries."""

from typing import Any

from pygame import FRect

from game.rules.common.battle import Battle
from game.rules.common.state import Unit
from game.ui import theme
from game.ui.canvas import Canvas, split
from game.ui.play.mission import side_colour
from game.ui.scene import portrait

HEIGHT = 212


def draw(canvas: Canvas, box: FRect, battle: Battle[Any], unit: Unit | None) -> None:
    canvas.fill(box, theme.CARD, 10)
    room = box.inflate(-28, -22)
    if unit is None:
        hint = "Point at any model to see its card."
        canvas.text(hint, room.center, 13, theme.QUIET, anchor="center")
        return
    card = battle.card(unit)
    picture = portrait(battle.figure(unit), canvas.px(46))
    canvas.surface.blit(picture, picture.get_rect(topright=canvas.to_pixels(room).topright))
    colour, width = side_colour(battle, unit.side), room.width - 52
    canvas.text(card.name, (room.left, room.top + 12), 21, colour, "Bold", room=width)
    canvas.text(card.description, (room.left, room.top + 36), 12, theme.QUIET, room=width)

    stats = FRect(room.left, room.top + 52, room.width, 48 if card.stats else 0)
    cells = split(stats, len(card.stats), 5) if card.stats else []
    for (name, value), cell in zip(card.stats, cells, strict=True):
        canvas.fill(cell, theme.PANEL, 7)
        canvas.text(value, (cell.centerx, cell.top + 17), 17, weight="Bold", anchor="center")
        canvas.text(name, (cell.centerx, cell.top + 36), 10.5, theme.QUIET, anchor="center")
    pitch = min((room.bottom - stats.bottom - 4) / max(len(card.lines), 1), 20)
    for n, line in enumerate(card.lines):
        row = FRect(room.left, stats.bottom + 6 + n * pitch, room.width, pitch)
        canvas.row(*line, row, min(pitch * 0.72, 12), (theme.TEXT, theme.QUIET))
