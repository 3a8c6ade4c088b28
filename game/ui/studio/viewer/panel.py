"""The viewer's side panel: errors, the overlay's key, the probes, and three pages of facts."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame
import shapely
from pygame import FRect

from game.lab.survey.probes import NAMES
from game.rules.common import victory
from game.rules.common.display import counted
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.ui import fields, theme
from game.ui.art.diorama import diorama_of
from game.ui.art.palette import PAPER
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Hotspot, sentence, split
from game.ui.play import side_view_card
from game.ui.play.shading import Shading, Tint
from game.ui.screens.scrolling import ScrollingList
from game.ui.studio.viewer.overlays import TURNS
from game.ui.studio.viewer.study import Study

PAGES = {"Briefing": "b", "Forces": "o", "Legend": "g"}
TALLEST = 10_000
ROW = 21


class Entry(NamedTuple):
    words: str
    value: str = ""
    colour: theme.Colour = theme.QUIET
    heading: bool = False
    piece: str = ""
    """The piece of terrain that is pictured beside it."""


class Panel:
    def __init__(self) -> None:
        self.page = "Briefing"
        self._list = ScrollingList(ROW, 0)
        self._entries: tuple[object, list[Entry]] = (None, [])

    def draw(self, canvas: Canvas, box: FRect, study: Study, error: str) -> None:
        top = box.top

        def place(height: float) -> FRect:
            nonlocal top
            top += height + 8
            return FRect(box.left, top - height - 8, box.width, height)

        if error:
            lines = min(len(canvas.wrap(error, 13, box.width - 28)), 6)
            card = place(40 + lines * 19)
            canvas.fill(card.inflate(3, 3), theme.BAD, 11)
            room = canvas.card(card, "File error · showing the last good layout")
            canvas.paragraph(error, room.move(0, 2), 13, theme.BAD)
            canvas.hotspots.append(Hotspot("error", card, tip=error[:1200]))
        if study.overlay:
            note = study.findings.note if study.findings else "Working it out…"
            lines = len(canvas.wrap(note, 13, box.width - 28))
            height = 42 + lines * 19 + len(study.tints) * ROW + 36 * (study.overlay is TURNS)
            _draw_key(canvas, canvas.card(place(height), study.overlay.name), study, note)
        if reading := study.reading:
            height = 40 + 34 * len(reading.units) + ROW * bool(reading.shot)
            _draw_probes(canvas, canvas.card(place(height), "Probes"), study)
            if reading.shot:
                side_view_card.draw(canvas, place(side_view_card.HEIGHT), reading.shot)
        self._draw_pages(canvas, place(box.bottom - top), study)

    def _turn_to(self, page: str) -> None:
        self.page, self._list.first = page, 0

    def _draw_pages(self, canvas: Canvas, box: FRect, study: Study) -> None:
        canvas.fill(box, theme.CARD, 10)
        tabs = split(FRect(box.left + 8, box.top + 8, box.width - 16, 30), len(PAGES), 6)
        for (page, key), tab in zip(PAGES.items(), tabs, strict=True):
            spot = Hotspot(page, tab, partial(self._turn_to, page), [key], f"The {page.lower()}.")
            canvas.button(spot, page, lit=page == self.page, size=13)
        room = FRect(box.left + 14, box.top + 48, box.width - 34, box.height - 56)
        if self._entries[0] != (of := (study.setup, self.page, canvas.scale)):
            pages = (_briefing(canvas, room.width, study), _forces(study), _legend(study))
            self._entries = (of, list(dict(zip(PAGES, pages, strict=True))[self.page]))
        for entry, row in self._list.rows(canvas, room, self._entries[1]):
            if entry.piece:
                swatch = _swatch(study.setup, entry.piece, canvas.px(30), canvas.px(ROW - 4))
                canvas.surface.blit(swatch, swatch.get_rect(midleft=canvas.to_pixels(row).midleft))
                row.left, row.width = row.left + 38, row.width - 38
            if entry.heading:
                canvas.text(entry.words, row.midleft, 14, entry.colour, "Bold", room=row.width)
            elif entry.value:
                canvas.row(entry.words, entry.value, row, 13, (theme.TEXT, theme.QUIET))
            else:
                canvas.text(entry.words, row.midleft, 13, entry.colour, room=row.width)


def _draw_key(canvas: Canvas, room: FRect, study: Study, note: str) -> None:
    top = canvas.paragraph(note, room, 13) + 4
    for band, tint in zip(study.findings.bands if study.findings else (), study.tints, strict=True):
        _draw_tint(canvas, FRect(room.left, top + 2, 34, ROW - 4), tint)
        canvas.text(band.name, (room.left + 44, top + ROW / 2), 13, room=room.width - 44)
        top += ROW
    if study.overlay is TURNS:
        row = FRect(room.left, room.bottom - 28, room.width, 28)
        for n, (side, box) in enumerate(zip(study.battle.sides, split(row, 2, 6), strict=True)):
            name, mine = study.setup.side_name(side), n == study.side
            press, tip = partial(setattr, study, "side", n), f"The reach of {name}."
            spot = Hotspot(f"reach {side}", box, press, [] if mine else ["s"], tip)
            canvas.button(spot, name, lit=mine, size=13)


def _draw_tint(canvas: Canvas, box: FRect, tint: Tint) -> None:
    rect = canvas.to_pixels(box)
    canvas.fill(box, theme.FAINT)
    sample = tint._replace(area=shapely.box(0, 0, rect.width, rect.height))
    Shading([sample]).draw(canvas, Camera(rect.width, rect.height, rect))


def _draw_probes(canvas: Canvas, room: FRect, study: Study) -> None:
    def set_height(n: int, height: float | None) -> None:
        if height is not None and not 0 < height <= TALLEST:
            raise ValueError(f"a probe's height is more than 0, and at most {TALLEST}")
        study.probes[n] = study.probes[n]._replace(height=height)

    def step_down(n: int) -> None:
        study.probes[n] = study.probes[n]._replace(level=study.probes[n].level + 1)

    assert study.reading
    for n, unit in enumerate(study.reading.units):
        row, name = FRect(room.left, room.top + 4 + 34 * n, room.width, 28), NAMES[n]
        canvas.text(name, row.midleft, 15, theme.ACCENT, "Bold")
        field = fields.figure(f"height {name}", unit.height, partial(set_height, n))
        tip = "Its height, which is that of its eye. Type any."
        fields.entry(canvas, row.move_to(left=row.left + 24, width=66), field, tip=tip)
        canvas.text(f"{study.setup.numbers.unit} tall", (row.left + 98, row.centery), 13)
        stacked = unit.name == name and len(study.battle.table.floors_at(*unit.at[:2])) > 1
        box, refusal = FRect(row.right - 130, row.top, 130, 28), "there is one floor here"
        spot = Hotspot(
            f"floor {name}",
            box,
            partial(step_down, n),
            ["lk"[n]],
            "Stands it on the next floor down.",
            None if stacked else refusal,
        )
        floor = f"Floor at {study.setup.length(unit.at[2])}" if unit.at[2] else "On the ground"
        canvas.button(spot, floor, size=12)
    if study.reading.shot:
        row = FRect(room.left, room.top + 4 + 34 * len(NAMES), room.width, ROW)
        walk = study.walk.words if study.walk else "working it out…"
        canvas.row("A's way to B", walk, row, 13, (theme.QUIET, theme.TEXT))


def _briefing(canvas: Canvas, width: float, study: Study) -> Iterator[Entry]:
    def wrapped(words: str, colour: theme.Colour = theme.QUIET) -> Iterator[Entry]:
        return (Entry(line, colour=colour) for line in canvas.wrap(words, 13, width))

    setup = study.setup
    for warning in setup.warnings:
        yield from wrapped(sentence(warning), theme.ACCENT)
    yield from wrapped(setup.scenario.briefing, theme.TEXT)
    yield from wrapped(victory.ending(setup))
    for side, colour in zip(setup.scenario.sides, theme.SIDES, strict=True):
        yield Entry("")
        yield Entry(setup.side_name(side.id), colour=colour, heading=True)
        yield from wrapped(side.briefing)
        for line in victory.score_sheet(study.battle, side.id):
            yield from wrapped(f"{line.goal}: {line.worth}", theme.TEXT)


def _forces(study: Study) -> Iterator[Entry]:
    battle = study.battle
    for side, colour in zip(study.setup.scenario.sides, theme.SIDES, strict=True):
        name = f"{study.setup.side_name(side.id)} · {counted(len(side.units), 'unit')}"
        yield Entry(name, colour=colour, heading=True)
        for spec in side.units:
            unit = battle.unit(spec.id)
            when = f", turn {spec.arrives.turn}" if spec.arrives else ", aboard" * bool(spec.aboard)
            yield Entry(unit.name, battle.name_of(unit.profile) + when)
        yield Entry("")


def _legend(study: Study) -> Iterator[Entry]:
    setup = study.setup
    yield Entry("Terrain, with the height of its top", colour=theme.TEXT, heading=True)
    for kind, count in Counter(piece.kind for piece in setup.pieces.values()).most_common():
        pieces = [piece for piece in setup.pieces.values() if piece.kind == kind]
        low, high = min(p.top for p in pieces), max(p.top for p in pieces)
        tall = f"{round(low, 1):g} to " * (low < high) + setup.length(high) if high else "flat"
        yield Entry(f"{sentence(kind.replace('_', ' '))} × {count}", tall, piece=pieces[0].id)
    yield Entry("")
    yield Entry("Markings", colour=theme.TEXT, heading=True)
    for side in study.zones:
        border = ("upright bars", "level bars")[study.battle.sides.index(side)]
        yield Entry(f"Zone of {setup.side_name(side)}", border)
    for kind, count in Counter(marker.kind for marker in study.markers).items():
        yield Entry(sentence(kind.replace("_", " ")), f"× {count}")


@kept(64)
def _swatch(setup: Setup, piece: str, width: int, height: int) -> pygame.Surface:
    diorama = diorama_of(setup)
    scale, middle = height / 2, setup.pieces[piece].shape.representative_point()
    centre = (middle.x / diorama.inch * scale, middle.y / diorama.inch * scale)
    area = pygame.Rect(0, 0, width, height).move_to(center=centre)
    swatch = pygame.Surface(area.size)
    swatch.fill(PAPER if diorama.is_map else theme.RULE)
    swatch.blit(diorama.painting_of(piece).render(area, scale, 2))
    return swatch
