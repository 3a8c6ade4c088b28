"""The unit card: a portrait, the stats, and what it carries."""

from typing import Any

import pygame
from pygame import FRect

from game.rules.common.battle import Battle
from game.rules.common.display import Figure
from game.rules.common.state import Unit
from game.ui import theme
from game.ui.art import badges
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Painting, pixels_of
from game.ui.canvas import Canvas, split
from game.ui.pixels import painted_once
from game.ui.play.mission import side_colour
from game.ui.rulebook import glossary, index
from game.ui.scene import portrait

HEIGHT = 212
PORTRAIT = 46
SIGN = 21
"""The width of a chit or a badge."""


def prepare(canvas: Canvas, battle: Battle[Any]) -> None:
    """Does before play begins what would hold up a frame the first time that a card is shown."""
    ruleset_id = battle.setup.ruleset.id
    for sign in index.index_of(ruleset_id).signs:
        index.of_sign(ruleset_id, sign)
    for unit in battle.state.units.values():
        portrait(battle.figure(unit), canvas.px(PORTRAIT))


def draw(canvas: Canvas, box: FRect, battle: Battle[Any], unit: Unit | None) -> None:
    canvas.fill(box, theme.CARD, 10)
    room = box.inflate(-28, -22)
    if unit is None:
        hint = "Point at any model to see its card."
        canvas.text(hint, room.center, 13, theme.QUIET, anchor="center")
        return
    card, figure = battle.card(unit), battle.figure(unit)
    picture = portrait(figure, canvas.px(PORTRAIT))
    canvas.surface.blit(picture, picture.get_rect(topright=canvas.to_pixels(room).topright))
    colour, width = side_colour(battle, unit.side), room.width - 52
    beside = FRect(room.left, room.top + 1, width, SIGN)
    taken = _draw_signs(canvas, beside, battle.setup.ruleset.id, figure)
    canvas.text(card.name, (room.left, room.top + 12), 21, colour, "Bold", room=width - taken)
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


def signs(figure: Figure) -> list[str]:
    """What it wears on the table, one of each kind, as the rulebooks' index names them."""
    lost = figure.full_health - figure.health
    chits = [f"{colour} chit" for colour in dict.fromkeys(figure.chits)]
    return [f"damage {lost}"] * (lost > 0) + chits + list(figure.badges)


def _draw_signs(canvas: Canvas, row: FRect, ruleset_id: str, figure: Figure) -> float:
    """At the right of the row. Returns the width that they take."""
    worn = signs(figure)
    if not worn:
        return 0
    glossary.offer(canvas, row.move_to(width=18, right=row.right), "F2")
    width = 20 + len(worn) * (SIGN + 1)
    for n, sign in enumerate(worn):
        box = FRect(row.right - width + n * (SIGN + 1), row.top, SIGN, SIGN)
        name, passage = index.of_sign(ruleset_id, sign)
        canvas.hotspots.append(index.term(ruleset_id, name, passage, box))
        _draw_sign(canvas, box, sign, figure)
    return width + 4


def _draw_sign(canvas: Canvas, box: FRect, sign: str, figure: Figure) -> None:
    lost, chit, number = figure.full_health - figure.health, None, ""
    if sign.startswith("damage ") and figure.form != "stand":
        canvas.fill(box.inflate(0, -4), theme.BAD, 6)
        canvas.text(f"−{lost}", box.center, 11, theme.INK, "Bold", anchor="center")
        return
    if sign.startswith("damage "):
        chit = figure.damage_chit
    elif sign.endswith(" chit"):
        chit = sign.removesuffix(" chit")
        number = str(count) if (count := figure.chits.count(chit)) > 1 else ""
    picture = _picture(chit or sign, chit is not None, canvas.px(SIGN * 0.43))
    canvas.surface.blit(picture, picture.get_rect(center=canvas.to_pixels(box).center))
    if number:
        canvas.fill(box.inflate(-9, -9), theme.INK, 6)
        canvas.text(number, box.center, 10.5, theme.TEXT, "Bold", anchor="center")


@painted_once
def _picture(name: str, is_chit: bool, radius: int) -> pygame.Surface:
    sketch = Sketch(size=max(radius, 1))
    (badges.chit if is_chit else badges.badge)(sketch, name)
    painting = Painting(sketch.strokes)
    return painting.render(pixels_of(painting.bounds, 1), 1, 4)
