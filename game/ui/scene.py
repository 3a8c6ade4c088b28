"""The table as the player sees it: terrain, markers, figures and rulers."""

import math
import time
from bisect import bisect_right
from collections.abc import Iterable
from operator import attrgetter

import pygame

from game.rules.common.display import Figure, Marker
from game.rules.common.setup import Setup
from game.table.shapes import Cylinder, Piece
from game.ui.art import captions, rulers, stands, tiling
from game.ui.art.diorama import diorama_of
from game.ui.art.fighters import Look, sprite
from game.ui.art.layer import Layer
from game.ui.art.markers import IN_THE_AIR, paint_marker
from game.ui.art.overhangs import Overhangs
from game.ui.art.rack import Rack, painted
from game.ui.camera import Camera

_SHARPENING = 0.003
"""Seconds of a frame after which no further tile is begun."""
_FADED = 84
_TAGGED_FROM = 5
"""A piece shows its height once it is this many times broader than a tag's letters are tall."""


class Scene:
    def __init__(self, setup: Setup, still: bool = False) -> None:
        """A `still` scene is drawn sharp at once, however long that takes, and keeps no tiles."""
        self._unit, self._still = setup.numbers.unit, still
        self._diorama = diorama_of(setup)
        painting, overprints = self._diorama.painting(), self._diorama.overprints
        self._terrain = Layer(painting, self._diorama.bounds, overprints=overprints)
        self._overhangs = Overhangs(setup.pieces.values())
        self._faded: dict[Piece, Layer] = {}
        self._markers: dict[Marker, Layer] = {}
        self._tags: tuple[object, list[tiling.Stamp]] = (None, [])
        self._sheltering: list[Cylinder] = []
        """The bodies that the overhangs were last faded for."""
        self._origin = (0, 0)
        self._rack = Rack()
        self._hurried = False
        self._sharpened = False
        """This frame has spent its time on the ground."""

    @property
    def is_map(self) -> bool:
        return self._diorama.is_map

    @property
    def settled(self) -> bool:
        """False while something sharper is still owed, so that the window keeps drawing."""
        return self._rack.settled and all(layer.settled for layer in self._layers())

    @property
    def laboured(self) -> bool:
        """Whether painting figures has taken all the time that this frame can spare."""
        return self._rack.spent

    def draw_terrain(self, screen: pygame.Surface, camera: Camera, heights: bool = True) -> None:
        started = time.perf_counter()
        self._sharpen(camera)
        self._sharpened = time.perf_counter() - started > _SHARPENING / 3
        self._show(self._terrain, screen, camera)
        if heights:
            self.draw_tags(screen, camera)

    def draw_tags(self, screen: pygame.Surface, camera: Camera) -> None:
        """The heights, in letters that suit the window."""
        pixels = round(min(max(camera.viewport.height / 72, 10), 30))
        self.draw_heights(screen, camera, pixels, _TAGGED_FROM * pixels)

    def draw_heights(
        self, screen: pygame.Surface, camera: Camera, pixels: int, narrowest: float
    ) -> None:
        """Tags each piece that is at least `narrowest` pixels broad with the height of its top."""
        if self._tags[0] != (lettered := (camera.scale, pixels, narrowest)):
            self._tags = (lettered, captions.heights(self._diorama.height_tags, *lettered))
        with tiling.clipped(screen, camera.viewport):
            tiling.show(screen, camera, self._tags[1])

    def draw_markers(
        self, screen: pygame.Surface, camera: Camera, markers: Iterable[Marker]
    ) -> None:
        self._markers = {marker: self._layer_of(marker) for marker in markers}
        for marker, layer in self._markers.items():
            if marker.kind not in IN_THE_AIR:
                self._show(layer, screen, camera)

    def draw_figures(
        self,
        screen: pygame.Surface,
        camera: Camera,
        figures: Iterable[Figure],
        markers: Iterable[Marker],
        in_motion: bool = False,
        hurried: bool = False,
    ) -> None:
        """From the lowest up, with each overhang that covers one, and then the smoke.

        While the table is `in_motion`, a figure may take up a new look a frame or two late.
        A `hurried` frame has had other work, and leaves what painting it can to the next.
        """
        figures, markers = list(figures), list(markers)
        self.fade_over(figures, markers)
        # Never twice running: the ground and the figures take turns.
        hurried = in_motion and (hurried or self._sharpened) and not self._hurried
        self._hurried = hurried
        self._rack.new_frame(math.inf if self._still else 0 if hurried else _SHARPENING, in_motion)
        figures.sort(key=attrgetter("body.z"))
        for piece in sorted(self._faded, key=attrgetter("top")):
            under = bisect_right(figures, piece.top - 0.01, key=attrgetter("body.z"))
            tiling.show(screen, camera, self._rack.stamps(figures[:under], camera))
            self._show(self._faded[piece], screen, camera)
            del figures[:under]
        tiling.show(screen, camera, self._rack.stamps(figures, camera))
        for marker in markers:
            if marker.kind in IN_THE_AIR:
                self._show(self._layer_of(marker), screen, camera)

    def draw_figure(
        self, screen: pygame.Surface, camera: Camera, figure: Figure, alpha: int = 255
    ) -> None:
        """One that is not standing on the table: a ghost, or one that is fading away."""
        margin = 4 * figure.body.radius * camera.scale * max(len(figure.members), 1)
        if camera.viewport.inflate(margin, margin).collidepoint(camera.to_screen(figure.body.spot)):
            for picture, box in painted(figure, camera.scale):
                picture.set_alpha(alpha)
                screen.blit(picture, box.move(camera.origin))
                picture.set_alpha(255)

    def draw_rulers(self, screen: pygame.Surface, camera: Camera, ui_scale: float) -> None:
        rulers.draw(screen, camera, self._unit, ui_scale)

    def fade_over(self, figures: Iterable[Figure], markers: Iterable[Marker]) -> None:
        """Lifts out of the terrain each overhang that has something under it."""
        bodies = [figure.body for figure in figures]
        for marker in markers:
            if isinstance(marker.shape, Cylinder) and marker.kind not in IN_THE_AIR:
                bodies.append(marker.shape._replace(radius=0, height=marker.shape.radius / 4))
        if bodies == self._sheltering:
            return
        self._sheltering, covering = bodies, self._overhangs.above(bodies)
        changed = set(covering) ^ set(self._faded)
        if not changed:
            return
        painting = self._diorama.painting(without={piece.id for piece in covering})
        for piece in changed:
            alone = self._diorama.painting_of(piece.id)
            self._terrain.repaint(painting, alone.bounds)
            if self._faded.pop(piece, None) is None:
                self._faded[piece] = Layer(alone, alone.bounds, _FADED)

    def _layers(self) -> list[Layer]:
        return [*self._markers.values(), self._terrain, *self._faded.values()]

    def _layer_of(self, marker: Marker) -> Layer:
        if marker not in self._markers:
            painting = paint_marker(marker, self._diorama.inch, self._diorama.is_map)
            self._markers[marker] = Layer(painting, painting.bounds, 255)
        return self._markers[marker]

    def _sharpen(self, camera: Camera) -> None:
        # While the table is dragged, a smooth frame matters more than a sharp edge.
        moved, self._origin = camera.origin != self._origin, camera.origin
        deadline = time.perf_counter() + _SHARPENING
        for layer in () if moved or self._hurried else self._layers():
            while layer.sharpen(camera.scale * self._diorama.inch):
                if time.perf_counter() > deadline:
                    return

    def _show(self, layer: Layer, screen: pygame.Surface, camera: Camera) -> None:
        draw = layer.draw_sharp if self._still else layer.draw
        draw(screen, camera.viewport, camera.origin, camera.scale * self._diorama.inch)


def portrait(figure: Figure, pixels: int) -> pygame.Surface:
    """A figure on a clear square, for its card."""
    if figure.form == "stand":
        surface, (left, top) = stands.emblem(figure, pixels * 0.42)
    else:
        look = Look.of(figure).bare()._replace(facing=45, aim=45)
        surface, (left, top) = sprite(look, pixels * 0.44, signs=False)
    picture = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    picture.blit(surface, (pixels // 2 + left, pixels // 2 + top))
    return picture
