"""The tilted view: drawn roughly while it is turned, and then finely, a little in each frame."""

import math
import time
from collections.abc import Iterator

import pygame

from game.lab.survey.probes import NAMES
from game.rules.common.display import Figure
from game.table.shapes import Cylinder, Point
from game.ui import theme
from game.ui.art import captions
from game.ui.art.diorama import diorama_of
from game.ui.art.palette import tone
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.studio.viewer.raster import Raster, Slant
from game.ui.studio.viewer.solids import Solid, Top, men_of, pawn, plan_of, solids
from game.ui.studio.viewer.study import Study

PITCHES = (15.0, 80.0)
MAP_STRETCH = 2
"""A map's hills would hardly show at their true height."""
_SLICE = 0.02
_ROUGH, _FINE = 700, 2600
"""Pixels across."""


class Tilted:
    def __init__(self) -> None:
        self.turn, self.pitch = -22.0, 38.0
        self._solids: tuple[object, list[Solid]] = (None, [])
        self._wanted: object = None
        self._work: Iterator[bool | None] | None = None
        self._caught_up = True
        """Something has been shown of the work in hand, so it may be dropped for newer."""
        self._picture = pygame.Surface((0, 0))
        self._drawn: Raster | None = None

    @property
    def busy(self) -> bool:
        return self._work is not None

    def swing(self, turn: float, pitch: float = 0) -> None:
        self.turn = (self.turn + turn) % 360
        self.pitch = min(max(self.pitch + pitch, PITCHES[0]), PITCHES[1])

    def slant(self, study: Study, camera: Camera) -> Slant:
        """It keeps the flat view's centre and zoom."""
        view, across = camera.viewport, math.hypot(camera.width, camera.depth)
        tall = across * (math.sin(math.radians(self.pitch)) + 0.08)
        scale = min(view.width / across, view.height / tall) * camera.scale
        stretch = MAP_STRETCH if study.scene.is_map else 1
        scale /= camera.whole_table_scale
        return Slant(view.size, camera.centre, scale, self.turn, self.pitch, stretch)

    def point_at(self, pixel: Point) -> Point | None:
        """The point of the table that shows at a pixel of the view."""
        if not self._drawn:
            return None
        slant = self._drawn.slant
        x, y = (each * slant.size[0] / self._picture.width for each in pixel)
        inside = 0 <= x < slant.size[0] and 0 <= y < slant.size[1]
        z = float(self._drawn.heights[int(x), int(y)]) if inside else -1
        return slant.point((x, y), z) if z >= 0 else None

    def update(self, study: Study, camera: Camera) -> None:
        slant = self.slant(study, camera)
        wanted = (slant, study.shadings, study.reading, study.forces)
        if wanted != self._wanted and self._caught_up:
            self._wanted, self._work, self._caught_up = wanted, self._render(study, slant), False
        deadline = time.perf_counter() + _SLICE
        while self._work and time.perf_counter() < deadline:
            shown = next(self._work, False)
            if shown is not None:
                self._caught_up, self._work = True, self._work if shown else None
                return

    def draw(self, canvas: Canvas, study: Study, view: pygame.Rect) -> None:
        canvas.surface.blit(self._picture, view)
        if not self._drawn:
            return
        slant, taken = self._drawn.slant, list[pygame.Rect]()
        shrink = self._picture.width / slant.size[0]
        _draw_compass(canvas, slant, view)
        for name, unit in zip(NAMES, study.reading.units if study.reading else (), strict=False):
            x, y = slant.pixel(*unit.body.eye)
            pill = captions.tag(name, canvas.px(14), theme.ACCENT)
            over = (view.left + x * shrink, view.top + y * shrink - canvas.px(4))
            taken.append(canvas.surface.blit(pill, pill.get_rect(midbottom=over)))
        for tag in diorama_of(study.setup).height_tags:
            if tag.room * slant.scale * shrink < 40 * canvas.scale:
                continue
            z = max((piece.top for piece in study.battle.table.near(*tag.at)), default=0)
            x, y = slant.pixel(*tag.at, z)
            pill = captions.tag(tag.words, canvas.px(11))
            rect = pill.get_rect(center=(view.left + x * shrink, view.top + y * shrink))
            if not view.contains(rect) or rect.collidelist(taken) >= 0:
                continue
            if self._drawn.heights[int(x), int(y)] <= z + 0.01:
                taken.append(canvas.surface.blit(pill, rect))

    def _render(self, study: Study, slant: Slant) -> Iterator[bool | None]:
        """Yields True once there is a picture to show, with a finer one to come."""
        if self._solids[0] != (of := study.shadings):
            self._solids = (of, (yield from solids(study)))
        for pixels in (_ROUGH, max(_FINE, slant.size[0])):
            raster = Raster(slant.times(pixels / slant.size[0]))
            for solid in self._solids[1]:
                yield from raster.solid(solid)
            for figure in study.figures if study.forces else ():
                yield from _figure(raster, study, figure)
            for unit in study.reading.units if study.reading else ():
                _man(raster, unit.body, theme.ACCENT, square=False)
            self._picture = pygame.transform.smoothscale(raster.picture(), slant.size)
            self._drawn = raster
            yield True


def _draw_compass(canvas: Canvas, slant: Slant, view: pygame.Rect) -> None:
    def at(east: float, south: float) -> Point:
        offset = complex(east, south) * slant.spin * canvas.scale
        x, y = view.left + canvas.px(64), view.bottom - canvas.px(60)
        return (x + offset.real, y + offset.imag * slant.squash)

    for tip, colour in ((-26, theme.ACCENT), (26, theme.FAINT)):
        needle = [at(0, tip), at(8, 0), at(-8, 0)]
        pygame.draw.polygon(canvas.surface, colour, needle)
        pygame.draw.aalines(canvas.surface, colour, True, needle)
    canvas.text("N", canvas.to_points(at(0, -44)), 13, weight="SemiBold", anchor="center")


def _figure(raster: Raster, study: Study, figure: Figure) -> Iterator[None]:
    body, colour = figure.body, theme.SIDES[figure.side]
    if figure.form in ("vehicle", "stand"):
        plan, layers = plan_of(study, figure), math.ceil(body.height * raster.slant.rise / 2)
        tall = body.height * (0.7 if figure.form == "vehicle" else 1)
        yield from raster.level(plan, body.z + tall, ghost=True)
        for n in range(layers := min(layers, 24)):
            yield from raster.level(plan, body.z + tall * (n + 0.1) / layers, shaded=True)
        return
    radius = body.radius / math.sqrt(len(figure.members) or 1) * (0.7 if figure.members else 1)
    disc = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.circle(disc, colour, (32, 32), 32)
    pygame.draw.circle(disc, tone(colour, -0.8), (32, 32), 25)
    for x, y in men_of(figure):
        scale = 32 / radius
        base = Top.of(disc, disc.get_rect(center=(x * scale, y * scale)), scale)
        yield from raster.level(base, body.z + 0.01)
        _man(raster, body._replace(x=x, y=y, radius=radius), colour, square=bool(figure.side))


def _man(raster: Raster, body: Cylinder, colour: theme.Colour, square: bool) -> None:
    slant = raster.slant
    width = min(body.height * 0.42, 1.6 * body.radius) * slant.scale
    height = min(body.height * slant.rise, 4 * slant.size[1])
    raster.upright(pawn(round(width), round(height), colour, square), *body.spot)
