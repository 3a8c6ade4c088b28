"""Thumbnails of saved games. Files are read beside the window, so a list of them opens at once."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import msgspec
import pygame
from pygame import FRect

from game.rules.common.display import Figure
from game.rules.common.setup import Setup
from game.scenario.errors import BadFile
from game.scenario.saves import read_save
from game.ui import theme
from game.ui.art.diorama import diorama_of
from game.ui.canvas import Canvas
from game.ui.picture import bare_table
from game.ui.replay.onlooker import Onlooker, people

_reader = ThreadPoolExecutor(max_workers=1)


class Glimpse(NamedTuple):
    setup: Setup
    figures: list[Figure]
    """Those that every person at the table may know of."""


class Thumbnails:
    def __init__(self) -> None:
        self._glimpses: dict[Path, Glimpse | None] = {}
        """None for a save that cannot be read."""
        self._setups: dict[bytes, Setup] = {}
        """Saves of one scenario share a setup, and so one painting of its table."""
        self._tables: dict[tuple[Setup, tuple[int, int]], pygame.Surface] = {}
        self._reading: tuple[Path, Future[Glimpse | None]] | None = None
        self._owed: list[tuple[Path, tuple[int, int]]] = []

    @property
    def busy(self) -> bool:
        return bool(self._owed)

    def update(self) -> None:
        """Works on the first thumbnail that the last frame lacked."""
        if self._reading and self._reading[1].done():
            self._glimpses[self._reading[0]] = self._reading[1].result()
            self._reading = None
        owed, self._owed = self._owed, []
        for path, size in owed[:1]:
            if glimpse := self._glimpses.get(path):
                self._tables[glimpse.setup, size] = bare_table(glimpse.setup, size)
                glimpse.setup.kept.clear()  # Its painting is far larger than its picture.
            elif path not in self._glimpses and not self._reading:
                self._reading = (path, _reader.submit(self._read, path))

    def _read(self, path: Path) -> Glimpse | None:
        try:
            save = read_save(path)
        except BadFile:
            return None
        key = msgspec.json.encode(save.setup.scenario)
        if key not in self._setups:
            self._setups[key] = save.setup
            diorama_of(save.setup).painting()
        battle = save.setup.opening().fork(save.record.state)
        known = Onlooker(battle, (), people(battle.sides, save.players, save.record)).game
        return Glimpse(self._setups[key], [known.figure(unit) for unit in known.on_table()])

    def draw(self, canvas: Canvas, box: FRect, path: Path) -> None:
        canvas.fill(box, theme.BACKDROP, 5)
        area, glimpse = canvas.to_pixels(box), self._glimpses.get(path)
        if path in self._glimpses and glimpse is None:
            canvas.text("?", box.center, 26, theme.BAD, "Bold", anchor="center")
        elif glimpse and (table := self._tables.get((glimpse.setup, area.size))):
            place = table.get_rect(center=area.center)
            canvas.surface.blit(table, place)
            scale = place.width / glimpse.setup.scenario.table.width
            for figure in glimpse.figures:
                pixel = (place.x + figure.body.x * scale, place.y + figure.body.y * scale)
                _pip(canvas, canvas.to_points(pixel), figure.side)
        else:
            self._owed.append((path, area.size))


def _pip(canvas: Canvas, at: tuple[float, float], side: int) -> None:
    """Round for the first side and square for the second: a figure would be a speck."""
    for size, colour in ((7.5, theme.INK), (5, theme.SIDES[side])):
        canvas.fill(FRect(0, 0, size, size).move_to(center=at), colour, 0 if side else size / 2)
