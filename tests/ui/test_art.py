"""The table as it is painted."""

import math
from dataclasses import replace
from itertools import combinations

import pygame
import pytest
import shapely
from msgspec import convert, structs

from game.rules.common import goals
from game.rules.common.display import Figure, Marker
from game.rules.common.scenario import TerrainSpec
from game.rules.common.setup import Setup
from game.rules.registry import rulesets
from game.scenario import library
from game.scenario.checks import THEMES
from game.scenario.numbers import own_numbers
from game.scenario.reader import load_scenario, on_hexes
from game.table.hexes.grid import Grid
from game.table.shapes import Cylinder
from game.ui.art import fighters, grounds, markers, staff_map, stands, terrain, weapons
from game.ui.art.diorama import diorama_of
from game.ui.art.overprints import NUMBERED_FROM, HexGrid
from game.ui.art.palette import PAPER
from game.ui.art.terrain import mapped
from game.ui.camera import Camera
from game.ui.picture import bare_table, thumbnail
from game.ui.scene import Scene
from tests.ui.hands import box, ganger, setup

KINDS = sorted(setup([ganger("a", 1, 1)], [ganger("b", 5, 5)]).numbers.terrain)


def picture(**scenario):
    start = setup([ganger("ann", 1, 1)], [ganger("bo", 28, 18)], **scenario)
    return thumbnail(start.opening(), (300, 200))


def pixels(surface, area=None):
    return pygame.image.tobytes(surface.subsurface(area or surface.get_rect()), "RGB")


@pytest.mark.parametrize("ruleset", rulesets().values(), ids=lambda each: each.id)
def test_every_kind_of_terrain_has_its_painter(ruleset):
    assert set(own_numbers(ruleset).entries["terrain"].entries) <= set(terrain.PAINTERS)


def test_every_theme_has_a_ground_of_its_own():
    assert set(THEMES) == set(grounds.THEMES)
    assert len({pixels(picture(theme=theme)) for theme in THEMES}) == len(THEMES)


@pytest.mark.parametrize("theme", [None, "staff_map"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_piece_is_painted_where_it_stands_and_nowhere_else(kind, theme):
    bare = picture(theme=theme)
    sliver = {"id": "thin", "kind": kind, "polygon": [[10, 12], [16, 12.02], [10, 12.05]]}
    built = picture(
        theme=theme, terrain=[{"id": "it", "kind": kind, "polygon": box(10, 6, 6, 3)}, sliver]
    )
    assert pixels(built, (100, 60, 60, 30)) != pixels(bare, (100, 60, 60, 30))
    assert pixels(built, (220, 0, 80, 150)) == pixels(bare, (220, 0, 80, 150))


@pytest.mark.filterwarnings("error")
def test_a_map_whose_only_hill_is_tiny_has_no_relief_to_shade():
    speck = {"id": "it", "kind": "hill", "polygon": box(10, 6, 0.04, 0.04)}
    tiny, bare = picture(theme="staff_map", terrain=[speck]), picture(theme="staff_map")
    assert pixels(tiny, (220, 0, 80, 150)) == pixels(bare, (220, 0, 80, 150))


def first_contact():
    return load_scenario(library.find("first-contact"))


def test_bct_is_drawn_on_a_staff_map_that_has_a_sign_for_each_kind():
    start = first_contact()
    assert start.scenario.theme is None
    assert set(start.numbers.terrain) <= set(staff_map.RELIEF | mapped.FEATURES)
    corner = pygame.transform.average_color(thumbnail(start.opening(), (330, 220)), (0, 0, 20, 20))
    assert corner[:3] == pytest.approx(PAPER, abs=25)


@pytest.mark.parametrize("kind", [*staff_map.RELIEF, *mapped.FEATURES])
def test_a_map_prints_a_piece_of_any_shape(kind):
    def printed(*pieces):
        scenario = structs.replace(start.scenario, terrain=pieces)
        return thumbnail(Setup(start.ruleset, scenario, start.numbers).opening(), (330, 220))

    start = first_contact()
    ring = {"polygon": box(20, 0, 20, 16), "holes": [box(28, 6, 4, 4)], "label": "Ring"}
    sliver = {"polygon": [[20, 30], [36, 30.02], [20, 30.05]], "name": "the sliver"}
    pieces = (
        convert({"id": f"p{n}", "kind": kind, **each}, TerrainSpec)
        for n, each in enumerate((ring, sliver))
    )
    assert pixels(printed(*pieces), (100, 0, 100, 80)) != pixels(printed(), (100, 0, 100, 80))


def grey(surface):
    return pygame.surfarray.array_red(pygame.transform.grayscale(surface)).astype(int)


@pytest.mark.parametrize("theme", [None, "farmland"])
@pytest.mark.parametrize("kinds", [("hill", "ridge"), ("river", "water")])
def test_kinds_that_play_alike_differ_without_colour(kinds, theme):
    def painted(kind):
        piece = convert({"id": "it", "kind": kind, "polygon": box(20, 10, 20, 8)}, TerrainSpec)
        scenario = structs.replace(start.scenario, terrain=(piece,), theme=theme)
        table = bare_table(Setup(start.ruleset, scenario, start.numbers), (660, 450))
        return grey(table.subsurface(200, 100, 200, 80))

    start = first_contact()
    one, other = map(painted, kinds)
    assert (abs(one - other) > 20).mean() > 0.08


@pytest.mark.parametrize("side", [0, 1])
def test_small_arms_differ_from_afar_without_colour(side):
    def held(weapon):
        look = fighters.Look(side, 30, weapon, None, False, 0, 0, False, ())
        surface, (left, top) = fighters.sprite(look, 10)
        sheet = pygame.Surface((60, 60))
        sheet.fill((110, 110, 104))
        sheet.blit(surface, (30 + left, 30 + top))
        return grey(sheet)

    for a, b in combinations(weapons.FROM_AFAR, 2):
        assert (abs(held(a) - held(b)) > 50).sum() >= 17, (a, b)


def names_on(start, depth):
    """With the map `depth` pixels deep: each name's box, and the pixels to a table's unit."""
    diorama, scale = diorama_of(start), depth / start.scenario.table.depth
    return [box for _, box in diorama.overprints[-1].set_at(scale * diorama.inch)], scale


@pytest.mark.parametrize("depth", [560, 1700])
def test_an_objectives_ring_is_drawn_through_no_name(depth):
    start = first_contact()
    boxes, scale = names_on(start, depth)
    ring = goals.ground(start, start.scenario.objectives[0])
    line = shapely.Point(ring.x * scale, ring.y * scale).buffer(ring.radius * scale - 3).boundary
    assert len(boxes) == 4
    assert not any(line.intersects(shapely.box(*b.topleft, *b.bottomright)) for b in boxes)


def test_a_maps_names_grow_with_the_window():
    start = first_contact()
    (small, _), (large, _) = names_on(start, 850), names_on(start, 1700)
    assert all(b.width > 1.6 * a.width for a, b in zip(small, large, strict=True))


def test_a_roofs_height_is_clear_of_its_objectives_ring():
    start = load_scenario(library.find("the-silos"))
    for objective in start.scenario.objectives[1:]:
        ring = goals.ground(start, objective)
        nearest = min(math.dist(t.at, (ring.x, ring.y)) for t in diorama_of(start).height_tags)
        assert 0.8 < nearest < ring.radius - 0.4


STAND = Figure(Cylinder("", 0, 0, 0, 1.2, 0.4), 0, 90, "armour", 3, 3, False, red_from=2)
WHOLE_GAP = 7
"""A base's radius in pixels, with all of The Gap in a window of 1280 by 720."""


def in_grey(figure, radius):
    surface, (left, top) = stands.sprite(stands.Counter.of(figure), radius)
    sheet = pygame.Surface((160, 160))
    sheet.fill(PAPER)
    sheet.blit(surface, (80 + left, 80 + top))
    return grey(sheet)


@pytest.mark.parametrize("radius", [WHOLE_GAP, 30])
@pytest.mark.parametrize("side", [0, 1])
def test_each_symbol_and_state_of_a_stand_differs_without_colour(side, radius):
    changes = [{"weapon": symbol} for symbol in stands.SYMBOLS]
    changes += [{"health": 2}, {"health": 1}, {"spent": True}, {"facing": 270}, {"side": 1 - side}]
    signs = ("hidden", "hasty", "deliberate", "smoke", "aim", "passengers")
    changes += [{"badges": (name,)} for name in signs]
    looks = [in_grey(replace(STAND, **{"side": side} | each), radius) for each in changes]
    for (a, one), (b, other) in combinations(zip(changes, looks, strict=True), 2):
        assert (abs(one - other) > 30).sum() >= 4, (a, b)


def test_each_of_bcts_symbols_is_drawn():
    assert {each.symbol for each in first_contact().numbers.profiles.values()} <= set(
        stands.SYMBOLS
    )


def test_a_contact_does_not_show_its_facing():
    contact = replace(STAND, weapon="contact")
    assert (in_grey(contact, 30) == in_grey(replace(contact, facing=200), 30)).all()


@pytest.mark.parametrize("radius", [WHOLE_GAP, 10, 16, 40])
@pytest.mark.parametrize("side", [0, 1])
def test_stands_in_a_line_overlap_by_little_more_than_their_outlines(side, radius):
    assert 2 * max(stands.Frame(side, radius).half) <= 1.15 * 2 * radius + 4


def test_contamination_tints_all_its_ground_and_hides_none():
    cloud = Marker("c", "contamination", "", Cylinder("c", 5, 5, 0, 4, 0))
    surface = markers.paint_marker(cloud, 1).render(pygame.Rect(0, 0, 100, 100), 10, 2)
    assert all(0 < surface.get_at((x, 50)).a < 255 for x in range(15, 85))
    assert surface.get_at((5, 95)).a == 0


@pytest.mark.parametrize("name", ["dockside", "the-well", "first-contact"])
def test_hexes_are_drawn_along_their_sides_and_not_across_their_middles(name):
    def terrain_of(start):
        table, surface = start.scenario.table, pygame.Surface((600, 400), depth=32)
        camera = Camera(table.width, table.depth, surface.get_rect())
        camera.scale = 60 / hexed.grid.size
        Scene(start, still=True).draw_terrain(surface, camera, heights=False)
        return pygame.surfarray.array3d(surface).astype(int), camera

    free = load_scenario(library.find(name))
    hexed = on_hexes(free, free.numbers.hex)
    (before, camera), (after, _) = terrain_of(free), terrain_of(hexed)
    x, y = map(round, camera.to_screen(hexed.grid.centre(hexed.grid.index(camera.centre))))
    changed = abs(before - after).max(2)[x - 10 : x + 10] > 8
    assert changed[:, y + 28 : y + 33].any(1).all()
    assert changed[:, y - 10 : y + 20].mean() < 0.15


@pytest.mark.parametrize(
    ("across", "numbered"), [(NUMBERED_FROM - 1, False), (NUMBERED_FROM, True)]
)
def test_a_hex_is_numbered_once_there_is_room(across, numbered):
    surface = pygame.Surface((100, 100), depth=32)
    surface.fill("white")
    blank = pixels(surface, (12, 3, 16, 8))
    HexGrid(Grid(1, 10, 10), 1, on_paper=True)(surface, surface.get_rect(), across)
    assert (pixels(surface, (12, 3, 16, 8)) != blank) == numbered
