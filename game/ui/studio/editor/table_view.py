"""The table being edited, with its zones, its selection and whatever is at fault."""

from collections.abc import Collection

import pygame
import shapely
from msgspec.structs import replace

from game.rules.common.setup import Setup
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.play.pen import Pen
from game.ui.scene import Scene
from game.ui.studio.editor.things import Layout, Thing
from game.ui.studio.editor.tools.tool import handle, trace
from game.ui.studio.editor.workbench import Workbench

FAINT_FIGURE = 120
"""A unit that its player will deploy is only shown where it might start."""


def _ground(setup: Setup) -> object:
    """All but the terrain that the ground's painting depends on."""
    scenario = setup.scenario
    return (scenario.table, scenario.theme, scenario.picture, setup.folder, setup.numbers.terrain)


def _viewpoint(camera: Camera) -> object:
    return (camera.origin, camera.scale, tuple(camera.viewport))


class TableView:
    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.tracing = False
        """Terrain is shown as outlines, so that the picture can be seen through it."""
        self._source, self._painted = (bench.layout.setup, False), bench.layout.setup
        self.scene = Scene(self._painted)
        self._stale: tuple[pygame.Surface, object] | None = None
        """The last sharp ground less what has changed, which stands in until the new is sharp."""

    def _follow(self, canvas: Canvas) -> None:
        setup, old = self.bench.layout.setup, self._painted
        if self._source == (setup, self.tracing):
            return
        self._source = (setup, self.tracing)
        if self.tracing:
            bare = replace(setup.scenario, terrain=())
            setup = Setup(setup.ruleset, bare, setup.numbers, setup.folder)
        if _ground(setup) != _ground(old):
            self._stale = None
        elif setup.scenario.terrain == old.scenario.terrain:
            return
        else:
            self._keep_sharp(canvas, old, setup)
        self._painted, self.scene = setup, Scene(setup)

    def _keep_sharp(self, canvas: Canvas, old: Setup, new: Setup) -> None:
        camera, sheet = self.bench.camera, pygame.Surface(canvas.surface.size, depth=32)
        hole = (255, 0, 255)
        sheet.fill(hole)
        self._draw_ground(sheet, camera)
        for setup, other in ((old, new), (new, old)):
            for name, piece in setup.pieces.items():
                if setup.terrain[name] != other.terrain.get(name):
                    shadow = piece.top + 1
                    west, north, east, south = shapely.bounds(piece.shape).tolist()
                    corner = camera.to_screen((west - 1, north - 1))
                    size = (east - west + 1 + shadow, south - north + 1 + shadow)
                    box = pygame.Rect(corner, [each * camera.scale for each in size])
                    sheet.fill(hole, box.clip(sheet.get_rect()))
        sheet.set_colorkey(hole)
        self._stale = (sheet, _viewpoint(camera))

    def _draw_ground(self, surface: pygame.Surface, camera: Camera) -> None:
        self.scene.draw_terrain(surface, camera, heights=False)
        if self._stale and not self.scene.settled and self._stale[1] == _viewpoint(camera):
            surface.blit(self._stale[0], camera.viewport, camera.viewport)
        else:
            self._stale = None

    def draw(self, canvas: Canvas, faulty: Collection[str | None]) -> Pen:
        """Returns the pen for whatever else is to go on the table."""
        self._follow(canvas)
        layout, camera, scene = self.bench.layout, self.bench.camera, self.scene
        surface, pen = canvas.surface, Pen(canvas, camera, scene.is_map)
        loose = {u.id for side in layout.scenario.sides for u in side.units if not u.at}
        figures = [figure for name, figure in layout.figures.items() if name not in loose]
        scene.fade_over(figures, layout.markers)
        self._draw_ground(surface, camera)
        scene.draw_markers(surface, camera, layout.markers)
        scene.draw_heights(surface, camera, canvas.px(11), canvas.px(30))
        for name, figure in layout.figures.items():
            if name in loose:
                scene.draw_figure(surface, camera, figure, FAINT_FIGURE)
        scene.draw_figures(surface, camera, figures, layout.markers)
        for thing in layout.things.values():
            self._mark(pen, layout, thing, thing.id in faulty)
        scene.draw_rulers(surface, camera, canvas.scale)
        return pen

    def _mark(self, pen: Pen, layout: Layout, thing: Thing, faulty: bool) -> None:
        side = theme.SIDES[thing.side]
        if thing.sort == "zone":
            pen.line([*thing.rings[0], thing.rings[0][0]], side, 2.5, dash=10)
            west, north, east, _ = thing.shape.bounds
            name = layout.setup.side_name(layout.scenario.sides[thing.side].id)
            pen.label(name, ((west + east) / 2, north), theme.mix(side, theme.TEXT, 0.3), 20, 11)
        elif thing.sort == "mark" and thing.at:
            handle(pen, thing.at, 9, side)
        elif thing.sort == "piece" and self.tracing:
            trace(pen, thing.rings, theme.INK, 4)
            trace(pen, thing.rings, theme.SIDES[1], 2)
        if not (faulty or thing.id in self.bench.ids) or thing.shape.is_empty:
            return
        colour = theme.ACCENT if thing.id in self.bench.ids else theme.BAD
        if thing.at:
            pen.ring(thing.at, thing.radius, colour, 2, clear=3)
        trace(pen, thing.rings, colour)
        if faulty:
            pen.warning(thing.shape.bounds[:2], theme.BAD)
