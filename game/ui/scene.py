"""The table as the player sees it: terrain, markers, figures and rulers."""

from collections.abc import Sequence

import pygame

from game.rules.common.display import Figure, Marker
from game.rules.common.setup import Setup
from game.table.shapes import Cylinder
from game.ui import theme
from game.ui.camera import Camera


class Scene:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @property
    def settled(self) -> bool:
        return True

    def draw_terrain(self, screen: pygame.Surface, camera: Camera) -> None:
        size = (camera.width * camera.scale, camera.depth * camera.scale)
        screen.fill((92, 94, 92), pygame.Rect(camera.origin, size).clip(camera.viewport))
        for piece in sorted(self.setup.pieces.values(), key=lambda piece: piece.top):
            grey = min(70 + round(piece.top * 25), 220)
            pygame.draw.polygon(screen, (grey, grey, grey), camera.all_to_screen(piece.polygon))

    def draw_markers(
        self, screen: pygame.Surface, camera: Camera, markers: Sequence[Marker]
    ) -> None:
        for marker in markers:
            if isinstance(body := marker.shape, Cylinder):
                at = camera.to_screen(body.spot)
                pygame.draw.circle(screen, theme.GOOD, at, body.radius * camera.scale, 2)

    def draw_figures(
        self,
        screen: pygame.Surface,
        camera: Camera,
        figures: Sequence[Figure],
        markers: Sequence[Marker],
    ) -> None:
        for figure in figures:
            self.draw_figure(screen, camera, figure)

    def draw_figure(
        self, screen: pygame.Surface, camera: Camera, figure: Figure, alpha: int = 255
    ) -> None:
        at = camera.to_screen(figure.body.spot)
        pygame.draw.circle(screen, theme.SIDES[figure.side], at, figure.body.radius * camera.scale)

    def draw_rulers(self, screen: pygame.Surface, camera: Camera, ui_scale: float) -> None:
        size = (camera.width * camera.scale, camera.depth * camera.scale)
        pygame.draw.rect(screen, theme.RULE, (camera.origin, size), 1)


def portrait(figure: Figure, pixels: int) -> pygame.Surface:
    picture = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    pygame.draw.circle(picture, theme.SIDES[figure.side], (pixels / 2, pixels / 2), pixels / 2)
    return picture
