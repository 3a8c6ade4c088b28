"""The layout as things with height, each with a picture of its top, for the tilted view."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray

from game.rules.common.display import Figure
from game.table.shapes import Piece, Point
from game.ui import theme
from game.ui.art import palette
from game.ui.art.diorama import diorama_of
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.play.pen import Pen
from game.ui.scene import Scene
from game.ui.studio.viewer.study import Study

PIXELS = 1600
"""Along the table's longer side."""


class Top(NamedTuple):
    """A level picture, north up."""

    pixels: NDArray[np.uint32]
    """With alpha in the top byte, and a clear border."""
    corner: Point
    scale: float

    @classmethod
    def of(cls, picture: pygame.Surface, area: pygame.Rect, scale: float) -> "Top":
        pixels = np.pad(pygame.surfarray.array2d(picture).astype(np.uint32), 1)
        return cls(pixels, ((area.left - 1) / scale, (area.top - 1) / scale), scale)


class Solid(NamedTuple):
    piece: Piece
    top: Top
    colour: theme.Colour
    """Of its sides."""


def solids(study: Study) -> Generator[None, None, list[Solid]]:
    """The board, then each piece that stands up from it. Whatever is tinted lies on their tops."""
    setup, table, diorama = study.setup, study.battle.table, diorama_of(study.setup)
    longest = max(table.width, table.depth)
    scale = PIXELS / longest
    whole = pygame.Rect(0, 0, max(table.width * scale, 1), max(table.depth * scale, 1))
    raised = [piece for piece in table.pieces if piece.top > 0.2 * diorama.inch]
    hills = {piece.id for piece in raised if setup.numbers.terrain[piece.kind].ground}
    flat = diorama.painting(without={piece.id for piece in raised} - hills)
    ground = pygame.Surface(whole.size, pygame.SRCALPHA)
    for row in range(0, whole.height, 128):
        ground.blit(
            flat.render(pygame.Rect(0, row, whole.width, 128), scale * diorama.inch, 1), (0, row)
        )
        yield
    tinted = yield from _markings(study, whole)
    edge = ((0.0, 0.0), (table.width, 0.0), (table.width, table.depth), (0.0, table.depth))
    found = []
    for piece in (Piece("", edge, longest / 70, -longest / 70), *raised):
        west, north, east, south = (each * scale for each in piece.shape.bounds)
        area = pygame.Rect(west, north, east - west + 2, south - north + 2).clip(whole)
        picture = pygame.Surface(area.size, pygame.SRCALPHA)
        if piece.id in hills or not piece.id:
            picture.blit(ground, (0, 0), area)
        elif area:
            picture.blit(diorama.painting_of(piece.id).render(area, scale * diorama.inch, 1))
        # Of a sample, since pygame's sums overflow on a large picture.
        sample = pygame.transform.scale(picture, (24, 24)) if area else pygame.Surface((1, 1))
        red, green, blue, _ = pygame.transform.average_color(sample, sample.get_rect(), True)
        colour = (red, green, blue) if red + green + blue else palette.STEEL
        top = _cut_out(piece, area, scale, colour)
        mask = top.copy()
        top.blit(picture)
        top.blit(tinted, (0, 0), area)
        pygame.surfarray.pixels_alpha(top)[:] = pygame.surfarray.pixels_alpha(mask)
        found.append(Solid(piece, Top.of(top, area, scale), colour if piece.id else palette.RUST))
        yield
    return found


def _markings(study: Study, whole: pygame.Rect) -> Generator[None, None, pygame.Surface]:
    sheet, table = pygame.Surface(whole.size, pygame.SRCALPHA), study.battle.table
    canvas, camera = Canvas(sheet, (-1, -1)), Camera(table.width, table.depth, whole)
    canvas.scale = 1.4
    for shading in study.shadings:
        shading.draw(canvas, camera)
        yield
    Scene(study.setup, still=True).draw_markers(sheet, camera, study.markers)
    for lane in study.findings.lanes if study.findings else ():
        Pen(canvas, camera).line([lane.start, lane.end], theme.ACCENT, 4)
    return sheet


def _cut_out(piece: Piece, area: pygame.Rect, scale: float, colour: theme.Colour) -> pygame.Surface:
    sheet = pygame.Surface(area.size, pygame.SRCALPHA)
    for n, ring in enumerate(shapely.get_rings(piece.shape)):
        corners = shapely.get_coordinates(ring) * scale - area.topleft
        pygame.draw.polygon(sheet, (*colour, 0 if n else 255), corners.tolist())
    return sheet


def plan_of(study: Study, figure: Figure) -> Top:
    """A vehicle or a stand from above."""
    body, side = figure.body, 160
    scale, table = side / (4 * body.radius), study.battle.table
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    camera = Camera(table.width, table.depth, picture.get_rect())
    camera.scale, camera.centre = scale, (body.x, body.y)
    study.scene.draw_figure(picture, camera, figure)
    return Top.of(picture, picture.get_rect(center=(body.x * scale, body.y * scale)), scale)


def men_of(figure: Figure) -> Iterator[tuple[float, float]]:
    offsets = [member.offset for member in figure.members] or [(0.0, 0.0)]
    return ((figure.body.x + east, figure.body.y + south) for east, south in offsets)


def pawn(width: int, height: int, colour: theme.Colour, square: bool) -> pygame.Surface:
    """A man from the side. One side's have square heads, for those who see no colour."""
    picture = pygame.Surface((64, 160), pygame.SRCALPHA)
    parts = [
        ((15, 88, 16, 72), -0.45),
        ((33, 88, 16, 72), -0.55),
        ((1, 38, 14, 56), -0.1),
        ((49, 38, 14, 56), -0.35),
        ((12, 32, 40, 66), 0.0),
        ((17, 1, 30, 31), 0.45),
    ]
    for box, light in parts:
        corner = 3 if square else 15
        pygame.draw.rect(picture, palette.tone(colour, light), box, border_radius=corner)
        pygame.draw.rect(picture, palette.tone(colour, -0.75), box, 2, border_radius=corner)
    pygame.draw.rect(picture, palette.tone(colour, 0.3), (17, 42, 7, 44), border_radius=4)
    return pygame.transform.smoothscale(picture, (max(width, 2), max(height, 2)))
