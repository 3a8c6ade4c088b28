"""Counters to cut out, each as large as its base."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.rules.common.display import Marker
from game.rules.common.state import Unit
from game.table.shapes import Cylinder, Point
from game.ui.printing import art, signs, typeface
from game.ui.printing.edition import Edition
from game.ui.printing.flow import MARGIN, Flow
from game.ui.printing.marks import (
    GREY,
    INK,
    POINTS,
    SIDE_INKS,
    WHITE,
    Mark,
    Page,
    Photo,
    Shape,
    around,
    circle,
    words,
)
from game.ui.printing.plan import marker_name, marker_sign
from game.ui.printing.tiles import TooLarge, ruler
from game.ui.theme import mix

_GAP, _CAPTION, _NARROWEST = 8, 22, 56
_OBJECTIVE = 72
"""An objective's counter marks only its centre."""


class Counter(NamedTuple):
    name: str
    across: float
    face: Callable[[Point, float], Iterator[Mark]]


def counters(edition: Edition, paper: Point) -> list[Page]:
    battle, scale = edition.battle, POINTS[edition.setup.numbers.unit]
    flow = Flow(paper, "Counters")
    flow.bottom -= 28
    flow.paragraph("Counters", 23, weight="Bold")
    flow.paragraph("Each is the size of its base. The notch at the top is its front.", 9, GREY)
    for seat, side in enumerate(battle.sides):
        units = [unit for unit in edition.units(side) if unit.status not in ("destroyed", "left")]
        if force := [Counter(u.name, u.base * scale, partial(_unit, edition, u)) for u in units]:
            flow.heading(
                edition.setup.side_name(side), SIDE_INKS[seat], force[0].across + _CAPTION + 8
            )
            _lay(flow, force)
    tokens = [
        Counter(
            marker_name(each),
            _OBJECTIVE if each.kind == "objective" else 2 * each.shape.radius * scale,
            partial(_marker, each),
        )
        for each in battle.markers()
        if isinstance(each.shape, Cylinder) and each.kind not in signs.CLOUDS
    ]
    if tokens:
        flow.heading("Markers", keep=_OBJECTIVE + _CAPTION + 8)
        _lay(flow, tokens)
    for page in flow.pages:
        page.marks += ruler(paper)
    return flow.pages


def _lay(flow: Flow, counters: list[Counter]) -> None:
    """In rows, the largest first, so that little card is wasted."""
    x, tallest = flow.left + flow.width, 0.0
    for name, across, face in sorted(counters, key=lambda counter: -counter.across):
        if across > min(flow.width, flow.bottom - MARGIN - _CAPTION):
            raise TooLarge(f"the base of {typeface.clean(name)} is too large for a page")
        width = max(across, _NARROWEST)
        if x + width > flow.left + flow.width:
            x, flow.y, tallest = flow.left, flow.y + tallest, across + _CAPTION + 4
            flow.need(tallest)
        middle, top = x + width / 2, flow.y + 4
        flow.add(face((middle, top + across / 2), across / 2))
        first, *rest = typeface.wrap(typeface.clean(name), 6, width) or [""]
        for n, text in enumerate((first, typeface.shortened(" ".join(rest), 6, width + 6))):
            flow.add([words(text, (middle, top + across + 6 + 7 * n), 6, GREY, anchor="centre")])
        x += width + _GAP
    flow.y += tallest


def _unit(edition: Edition, unit: Unit, at: Point, radius: float) -> Iterator[Mark]:
    (x, y), figure = at, edition.battle.figure(unit)
    colour = SIDE_INKS[figure.side]
    face, ink = ((colour, WHITE), (mix(colour, WHITE, 0.82), INK))[figure.side]
    yield Shape([circle(at, radius)], face, INK, 0.3)
    notch = radius * 0.13
    yield Shape(
        [[(x, y - radius), (x + notch, y - radius * 0.84), (x - notch, y - radius * 0.84)]], ink
    )
    size = radius * 1.12
    yield Photo(around((x, y - radius * 0.24), size, size), art.likeness(figure, size), 300)
    size = min(radius * 0.21, 10)
    name = typeface.shortened(figure.label or unit.name, size, radius * 1.7, "SemiBold")
    yield words(name, (x, y + radius * 0.46), size, ink, "SemiBold", "centre")
    yield words(edition.codes[unit.id], (x, y + radius * 0.74), size * 1.1, ink, "Bold", "centre")


def _marker(marker: Marker, at: Point, radius: float) -> Iterator[Mark]:
    """A counter lies where the enemy sees it, so it never tells whether it is real."""
    yield Shape([circle(at, radius)], WHITE, INK, 0.3)
    yield from marker_sign(replace(marker, state=""), at, radius * 0.85)
