"""A line of the list or of the roster: a portrait, a name, what it is, and a price."""

from collections.abc import Sequence

import msgspec
import pygame
from pygame import FRect

from game.rules.common.recruiting import Entry, Offer
from game.rules.common.scenario import UnitSpec
from game.rules.common.setup import Setup
from game.rules.registry import rulesets
from game.scenario.numbers import stock
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.pixels import painted_once
from game.ui.scene import portrait
from game.ui.theme import Colour

HEIGHT = 62
_NOT_ITS_LOOK = ("id", "name", "aboard", "battalion", "company", "squad")


def draw(
    canvas: Canvas,
    box: FRect,
    ruleset_id: str,
    line: Entry | Offer,
    inks: tuple[Colour, Colour] = (theme.TEXT, theme.TEXT),
) -> None:
    """`inks` are the name's and the price's."""
    frame = FRect(box.left + 7, box.top + 7, box.height - 14, box.height - 14)
    draw_portrait(canvas, frame, ruleset_id, line.shows, line.name)
    price = canvas.text(
        str(line.price), (box.right - 14, box.centery), 17, inks[1], "Bold", anchor="midright"
    )
    left, notes = frame.right + 10, line.about.splitlines()[:2]
    top, room = box.centery - 8.5 * len(notes), price.left - left - 10
    canvas.text(line.name, (left, top), 14.5, inks[0], "SemiBold", room=room)
    for n, note in enumerate(notes, 1):
        canvas.text(note, (left, top + 1 + n * 16.5), 12, theme.QUIET, room=room)


def draw_portrait(
    canvas: Canvas, frame: FRect, ruleset_id: str, units: Sequence[UnitSpec], name: str
) -> None:
    """What has no model on the table shows its initials."""
    canvas.fill(frame, theme.mix(theme.BUTTON_LIT, theme.QUIET, 0.2) if units else theme.PANEL, 8)
    if not units:
        initials = "".join(word[0] for word in name.split()[:2]).upper()
        canvas.text(initials, frame.center, frame.height / 3, theme.FAINT, "Bold", anchor="center")
        return
    look = {k: v for k, v in msgspec.to_builtins(units[0]).items() if k not in _NOT_ITS_LOOK}
    picture = _portrait(ruleset_id, msgspec.json.encode(look), canvas.px(frame.height * 0.92))
    canvas.surface.blit(picture, picture.get_rect(center=canvas.to_pixels(frame).center))


@painted_once
def _portrait(ruleset_id: str, look: bytes, pixels: int) -> pygame.Surface:
    """The rules say how a unit looks only once it is on a table."""
    ruleset, unit = rulesets()[ruleset_id], msgspec.json.decode(look)
    sides = [
        {"id": side, "units": [unit | {"id": side, "at": [x, 20]}]}
        for side, x in (("first", 10), ("second", 90))
    ]
    keys = {"format": 1, "name": "", "ruleset": ruleset_id, "table": {"width": 100, "depth": 40}}
    scenario = msgspec.convert(keys | {"sides": sides}, ruleset.scenario)
    battle = Setup(ruleset, scenario, stock(ruleset)).opening()
    return portrait(battle.figure(battle.unit("first")), pixels)
