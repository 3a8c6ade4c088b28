"""Pictures of a whole table: for the scenario picker, and for laying out a real one."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame
import shapely
from PIL import Image

from game.rules.common.battle import Battle
from game.rules.common.setup import Setup
from game.table.shapes import Cylinder
from game.ui import theme
from game.ui.art import captions
from game.ui.art.fighters import side_ring
from game.ui.art.patterns import inset, stripes
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Painting
from game.ui.camera import Camera
from game.ui.printing.edition import Edition
from game.ui.scene import Scene, portrait

_TABLE = (1800, 1400)
"""The most pixels that the table takes up in a saved picture."""
_SMALLEST_MAP = (600, 400)
"""A map's lettering has a least size, and would smother one drawn smaller than this."""
_NARROWEST = 1000
_MARGIN = 56
_HEADING = 84
_NAME_LETTERS = 24


def thumbnail(
    battle: Battle[Any], size: tuple[int, int], without: Collection[str] = ()
) -> pygame.Surface:
    """The whole table, less some units, as large as fits in `size`."""
    picture = pygame.Surface(_fitted(battle.setup, size), depth=32)
    table = battle.setup.scenario.table
    camera = Camera(table.width, table.depth, picture.get_rect())
    _draw_table(picture, camera, battle, None, False, without)
    return picture


def bare_table(setup: Setup, size: tuple[int, int]) -> pygame.Surface:
    """The terrain alone, as large as fits in `size`."""
    scene, table = Scene(setup, still=True), setup.scenario.table
    drawn = max(size, _SMALLEST_MAP) if scene.is_map else size
    picture = pygame.Surface(_fitted(setup, drawn), depth=32)
    scene.draw_terrain(picture, Camera(table.width, table.depth, picture.get_rect()), heights=False)
    return pygame.transform.smoothscale(picture, _fitted(setup, size))


def lab_painter(setup: Setup, size: tuple[int, int]) -> Image.Image:
    """The bare table for the balance lab, which knows nothing of pygame."""
    picture = bare_table(setup, size)
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def save_picture(edition: Edition, path: Path) -> None:
    with path.open("wb") as file:
        pygame.image.save(layout(edition), file, "png")


def layout(edition: Edition) -> pygame.Surface:
    """The table with its rulers, deployment zones and everyone's name."""
    battle = edition.battle
    width, depth = _fitted(battle.setup, _TABLE)
    size = (max(width, _NARROWEST) + 2 * _MARGIN, depth + 2 * _MARGIN)
    picture = pygame.Surface((size[0], size[1] + _HEADING), depth=32)
    picture.fill(theme.BACKDROP)
    table = battle.setup.scenario.table
    camera = Camera(table.width, table.depth, pygame.Rect((0, _HEADING), size), _MARGIN)
    scene = Scene(edition.ground if edition.readers else battle.setup, still=True)
    _draw_table(picture, camera, battle, scene, True)
    scene.draw_rulers(picture, camera, 1.4)
    _draw_names(picture, camera, battle)
    _draw_heading(picture, edition)
    return picture


def _fitted(setup: Setup, size: tuple[int, int]) -> tuple[int, int]:
    table = setup.scenario.table
    scale = min(size[0] / table.width, size[1] / table.depth)
    return (max(round(table.width * scale), 1), max(round(table.depth * scale), 1))


def _draw_table(
    picture: pygame.Surface,
    camera: Camera,
    battle: Battle[Any],
    scene: Scene | None,
    plan: bool,
    without: Collection[str] = (),
) -> None:
    """A `plan` has heights and deployment zones too."""
    scene, markers = scene or Scene(battle.setup, still=True), list(battle.markers())
    figures = [battle.figure(unit) for unit in battle.on_table() if unit.id not in without]
    scene.fade_over(figures, markers)
    scene.draw_terrain(picture, camera, heights=False)
    if plan:
        _draw_zones(picture, camera, battle)
        scene.draw_heights(picture, camera, 13, 18)
    scene.draw_markers(picture, camera, markers)
    scene.draw_figures(picture, camera, figures, markers)


def _draw_zones(picture: pygame.Surface, camera: Camera, battle: Battle[Any]) -> None:
    sketch = Sketch()
    for side, colour in zip(battle.setup.scenario.sides, theme.SIDES, strict=True):
        if side.deploy:
            zone = shapely.Polygon(camera.all_to_screen(side.deploy))
            sketch.fill(zone, colour, 0.05)
            sketch.fill(stripes(zone.difference(inset(zone, 14)), 12, 3, lean=1), colour, 0.6)
            sketch.fill(zone.difference(inset(zone, 2.5)), colour)
    picture.blit(Painting(sketch.strokes).render(picture.get_rect(), 1, 2))


def _draw_names(picture: pygame.Surface, camera: Camera, battle: Battle[Any]) -> None:
    named = [
        (unit.name, unit.body, theme.mix(theme.SIDES[battle.figure(unit).side], theme.TEXT, 0.45))
        for unit in battle.on_table()
        if not battle.figure(unit).label
    ]
    for marker in battle.markers():
        if isinstance(marker.shape, Cylinder) and marker.id in battle.state.devices:
            named.append((marker.label, marker.shape, theme.TEXT))
    bases = [_base(camera, body) for _, body, _ in named]
    taken = bases.copy()
    for (name, _, colour), base in zip(named, bases, strict=True):
        short = name if len(name) <= _NAME_LETTERS else name[: _NAME_LETTERS - 1] + "…"
        pill = captions.tag(short, 14, colour)
        places = [
            pill.get_rect(midtop=(base.centerx, base.bottom + 12)),
            pill.get_rect(midbottom=(base.centerx, base.top - 4)),
            pill.get_rect(midleft=(base.right + 6, base.centery)),
            pill.get_rect(midright=(base.left - 6, base.centery)),
        ]
        place = min(places, key=lambda box: len(box.collidelistall(taken)))
        taken.append(picture.blit(pill, place.clamp(picture.get_rect())))


def _base(camera: Camera, body: Cylinder) -> pygame.Rect:
    corner = camera.to_screen((body.x - body.radius, body.y - body.radius))
    return pygame.Rect(corner, (2 * body.radius * camera.scale,) * 2)


def _key(battle: Battle[Any], side: int) -> pygame.Surface:
    """The shape that tells a side's units from the other's."""
    for figure in map(battle.figure, battle.on_table(battle.sides[side])):
        if figure.form == "stand":
            return portrait(replace(figure, weapon=""), 30)
    ring = Sketch((1, 1))
    side_ring(ring, side, 0.28)
    return Painting(ring.strokes).render(pygame.Rect(0, 0, 28, 28), 14, 4)


def _draw_heading(picture: pygame.Surface, edition: Edition) -> None:
    battle, setup, right = edition.battle, edition.setup, picture.width - _MARGIN
    for n in (1, 0):
        name = setup.side_name(battle.sides[n])[:_NAME_LETTERS]
        text = theme.lettering(name, 20, theme.SIDES[n], "SemiBold")
        box = picture.blit(text, text.get_rect(midright=(right, 58)))
        key = _key(battle, n)
        right = picture.blit(key, key.get_rect(midright=(box.left - 10, 58))).left - 32
    facts = f"{edition.facts} · {edition.title}"
    title = theme.lettering(setup.scenario.name, 34, theme.TEXT, "Bold")
    if title.width > right - _MARGIN:
        pixels = max(34 * (right - _MARGIN) // title.width - 1, 14)
        title = theme.lettering(setup.scenario.name, pixels, theme.TEXT, "Bold")
    picture.blit(title, (_MARGIN, 22), (0, 0, right - _MARGIN, title.height))
    picture.blit(theme.lettering(facts, 18, theme.QUIET), (_MARGIN, 72))
