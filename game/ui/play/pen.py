"""Marks on the table: lines, rings and labels, placed in the table's own units."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.table.shapes import Point
from game.ui import theme
from game.ui.art import tiling
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.pixels import painted_once
from game.ui.theme import Colour

Place = Sequence[float]


class Pen:
    """Widths and dashes are in points, so that they look the same at every zoom."""

    def __init__(self, canvas: Canvas, camera: Camera, paper: bool = False) -> None:
        self.canvas, self.camera, self._paper = canvas, camera, paper
        view = camera.viewport
        self.room = FRect(canvas.to_points(view.topleft), canvas.to_points(view.size)).inflate(
            -8, -8
        )
        self._taken: list[FRect] = []
        """What labels keep off, in the table's units."""

    def points(self, place: Place) -> Vector2:
        """A place on the table, in the panels' points."""
        return Vector2(self.canvas.to_points(self.camera.to_screen(place)))

    def _ink(self, colour: Colour) -> Colour:
        return theme.on_paper(colour) if self._paper else colour

    def line(
        self, places: Sequence[Place], colour: Colour, width: float = 2, dash: float = 0
    ) -> None:
        thickness, colour = max(self.canvas.px(width), 1), self._ink(colour)
        surface, draw = self.canvas.surface, pygame.draw.aaline
        pixels, view = self.camera.all_to_screen(places), self.camera.viewport.inflate(8, 8)
        for start, end in _strokes(pixels, dash * self.canvas.scale, view):
            draw(surface, colour, start, end, thickness)

    def between(
        self,
        a: Place,
        b: Place,
        clear: tuple[float, float],
        colour: Colour,
        width: float,
        dash: float,
    ) -> None:
        """A line that starts and stops some way short of its two ends."""
        start, end = Vector2(a[0], a[1]), Vector2(b[0], b[1])
        if start.distance_to(end) > sum(clear):
            ends = start.move_towards(end, clear[0]), end.move_towards(start, clear[1])
            self.line([tuple(each) for each in ends], colour, width, dash)

    def ring(
        self, centre: Place, radius: float, colour: Colour, width: float = 2, clear: float = 0
    ) -> None:
        """A circle, `clear` points outside its radius."""
        pixels = radius * self.camera.scale + (clear + width / 2) * self.canvas.scale
        thickness, colour = max(self.canvas.px(width), 1), self._ink(colour)
        at = self.camera.to_screen(centre)
        pygame.draw.aacircle(self.canvas.surface, colour, at, pixels, thickness)

    def rings(
        self, bases: Iterable[FRect], colour: Colour, width: float = 2, clear: float = 0
    ) -> None:
        """The same round each of many bases, which come in few sizes."""
        thickness, colour = max(self.canvas.px(width), 1), self._ink(colour)
        scale, beyond = self.camera.scale, (clear + width / 2) * self.canvas.scale
        bases = list(bases)
        images = {
            across: _ring(across / 2 * scale + beyond, thickness, colour)
            for across in {base.width for base in bases}
        }
        centres = [(round(base.centerx * scale), round(base.centery * scale)) for base in bases]
        rings = [images[base.width] for base in bases]
        stamps = [(ring, ring.get_rect(center=at)) for ring, at in zip(rings, centres, strict=True)]
        tiling.show(self.canvas.surface, self.camera, stamps)

    def glow(self, centre: Place, radius: float, colour: Colour, strength: float) -> None:
        across = min(round(2 * radius * self.camera.scale), self.camera.viewport.width)
        if across > 0 and strength > 0:
            # Smooth scaling costs more than a frame can spare once a blast is large.
            scale = pygame.transform.smoothscale if across < 96 else pygame.transform.scale
            image = scale(_glow(colour), (across, across))
            image.set_alpha(round(255 * strength))
            self.canvas.surface.blit(image, image.get_rect(center=self.camera.to_screen(centre)))

    def span(self, points: float) -> float:
        """A length on the screen, in the table's units."""
        return points * self.canvas.scale / self.camera.scale

    def stamp(self, image: pygame.Surface, centre: Place) -> None:
        self.canvas.surface.blit(image, image.get_rect(center=self.camera.to_screen(centre)))

    def warning(self, centre: Place, colour: Colour) -> None:
        """An exclamation mark, the same size at every zoom."""
        at = self.points(centre)
        for size, paint in ((17, theme.INK), (14, colour)):
            self.canvas.fill(FRect(0, 0, size, size).move_to(center=at), paint, size / 2)
        self.canvas.text("!", (at.x, at.y), 11, theme.INK, "Bold", anchor="center")

    def dashed_ring(self, centre: Place, radius: float, colour: Colour) -> None:
        turns = (n * math.tau / 72 for n in range(73))
        ring = [(centre[0] + radius * math.cos(t), centre[1] + radius * math.sin(t)) for t in turns]
        self.line(ring, colour, 1.5, dash=8)

    def eye(self, centre: Place, radius: float) -> None:
        """A small red eye at the shoulder of a base: this one sees you."""
        at = self.points(centre) + Vector2(1, -1) * (self.beside(radius) - 20) * 0.8
        if not self.room.inflate(40, 40).collidepoint(at):
            return
        for size, colour in (((19, 13), theme.INK), ((16, 10), theme.BAD), ((6, 6), theme.INK)):
            self.canvas.fill(FRect((0, 0), size).move_to(center=at), colour, size[1])

    def keep_clear(self, centre: Place, radius: float) -> None:
        """Keeps labels off something."""
        self._taken.append(square(centre, radius))

    def keep_all_clear(self, squares: Iterable[FRect]) -> None:
        self._taken += squares

    def label(
        self,
        words: str,
        place: Place,
        colour: Colour = theme.TEXT,
        below: float = 0,
        size: float = 13,
    ) -> None:
        """A label `below` points under a place, or as near as it can be and cover nothing."""
        box = FRect(0, 0, self.canvas.width_of(words, size, "SemiBold") + 18, size + 13)
        wanted = self.points(place) + Vector2(0, below)
        step = math.copysign(box.height, below)
        aside = box.width / 2 + abs(below) - 8
        shifts = [(0.0, n * step) for n in (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5)]
        shifts[3:3] = [(-aside, -below), (aside, -below)]
        tries = (box.move_to(center=wanted + shift).clamp(self.room) for shift in shifts)
        free = (each for each in tries if self._on_table(each).collidelist(self._taken) < 0)
        box = next(free, box.move_to(center=wanted).clamp(self.room))
        self._taken.append(self._on_table(box))
        self.canvas.pill(words, box.center, self.room, colour, size)

    def _on_table(self, box: FRect) -> FRect:
        corner = self.camera.to_table((box.x * self.canvas.scale, box.y * self.canvas.scale))
        # A hair short, so that rounding cannot make two labels that only touch overlap.
        return FRect(corner, (self.span(box.width), self.span(box.height - 0.1)))

    def beside(self, radius: float) -> float:
        """How many points below a centre a label clears a base."""
        return radius * self.camera.scale / self.canvas.scale + 26


def square(centre: Place, radius: float) -> FRect:
    """The one that a round thing on the table just fits in."""
    return FRect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)


@painted_once
def _glow(colour: Colour) -> pygame.Surface:
    image = pygame.Surface((192, 192), pygame.SRCALPHA)
    image.fill((*colour, 0))
    for radius in range(96, 0, -1):
        pygame.draw.circle(image, (*colour, min((96 - radius) * 5, 255)), (96, 96), radius)
    return image


@painted_once
def _ring(radius: float, thickness: int, colour: Colour) -> pygame.Surface:
    middle = math.ceil(radius) + 2
    image = pygame.Surface((2 * middle, 2 * middle), pygame.SRCALPHA)
    image.fill((*colour, 0))
    pygame.draw.aacircle(image, colour, (middle, middle), radius, thickness)
    return image


def _strokes(
    pixels: Sequence[Point], dash: float, view: pygame.Rect
) -> list[tuple[Vector2, Vector2]]:
    """The legs of a line that are in view, or only their dashes."""
    strokes, period, gone = [], dash * 1.7, 0.0
    for a, b in pairwise(map(Vector2, pixels)):
        leg = a.distance_to(b)
        if leg and (seen := _in_view(a, b, view)):
            first, last, step = seen[0] * leg, seen[1] * leg, (b - a) / leg
            if dash:
                at = first - (gone + first) % period
                for n in range(math.ceil(min(last - at, 2 * (view.w + view.h)) / period)):
                    start, end = max(at + n * period, 0), min(at + n * period + dash, leg)
                    if end > start:
                        strokes.append((a + step * start, a + step * end))
            else:
                strokes.append((a.lerp(b, seen[0]), a.lerp(b, seen[1])))
        gone += leg
    return strokes


def _in_view(a: Vector2, b: Vector2, view: pygame.Rect) -> tuple[float, float] | None:
    """The part of a leg that shows, from 0 to 1. `Rect.clipline` can hang on a very distant end."""
    first, last = 0.0, 1.0
    for start, end, low, high in (
        (a.x, b.x, view.left, view.right),
        (a.y, b.y, view.top, view.bottom),
    ):
        if (start < low and end < low) or (start > high and end > high):
            return None
        if not (low <= start <= high and low <= end <= high):
            enters, leaves = sorted((edge - start) / (end - start) for edge in (low, high))
            first, last = max(first, enters), min(last, leaves)
    return (first, last) if first <= last else None
