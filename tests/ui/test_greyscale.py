"""Both sides and every overlay can be told apart on every terrain, with the colour taken away."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from unittest import mock

import numpy as np
import pygame
import pytest
import shapely
from msgspec import convert, structs

from game.engine.decisions import PickPlace
from game.rules.common import leaving
from game.rules.common.display import Marker
from game.rules.common.scenario import TerrainSpec
from game.rules.common.setup import Setup
from game.scenario import library
from game.scenario.reader import load_scenario
from game.table.shapes import Cylinder
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.play import areas, emblems
from game.ui.play.shading import Shading
from game.ui.scene import Scene
from tests.ui.hands import box, ganger, red_to_play

CELL = 48
"""Pixels across one sample of terrain."""
ACROSS = 6
PLAIN = 24
"""Grey levels, of 255, by which a pixel must differ to count."""
GAMES = {
    "dockside": ("docks", "industrial", "interior", "street", "wasteland"),
    "the-well": ("dust", "farmland"),
    "first-contact": ("staff_map",),
}
PALETTES = pytest.mark.parametrize(
    "palette", [theme.STANDARD, theme.COLOUR_BLIND], ids=["standard", "colour-blind"]
)


class Samples:
    """A table with one square of each of a game's kinds of terrain, and one of bare ground."""

    def __init__(self, scenario, ground, every_kind):
        start = load_scenario(library.find(scenario))
        self.kinds = [ground, *(start.numbers.terrain if every_kind else ())]
        rows = -(-len(self.kinds) // ACROSS)
        self.corners = [(n % ACROSS * 4, n // ACROSS * 4) for n in range(len(self.kinds))]
        pieces = tuple(
            convert({"id": kind, "kind": kind, "polygon": box(*at, 4, 4)}, TerrainSpec)
            for kind, at in zip(self.kinds[1:], self.corners[1:], strict=True)
        )
        table = structs.replace(start.scenario.table, width=ACROSS * 4, depth=rows * 4)
        laid = structs.replace(start.scenario, terrain=pieces, theme=ground, table=table)
        self.scene = Scene(Setup(start.ruleset, laid, start.numbers), still=True)
        self.bare = pygame.Surface((ACROSS * CELL, rows * CELL))
        self.camera = Camera(table.width, table.depth, self.bare.get_rect())
        self.scene.draw_terrain(self.bare, self.camera, heights=False)
        battle = start.opening()
        self.figures = {each.form: each for each in map(battle.figure, battle.on_table())}
        if team := self.figures.get("team"):
            self.figures["vehicle"] = replace(team, form="vehicle", weapon="tank")

    def in_grey(self, surface):
        grey = pygame.surfarray.array_red(pygame.transform.grayscale(surface)).astype(int)
        cells = [(x * CELL // 4, y * CELL // 4) for x, y in self.corners]
        return np.array([grey[x : x + CELL, y : y + CELL] for x, y in cells])

    def under(self, tint):
        surface = self.bare.copy()
        if tint:
            squares = [shapely.box(x + 0.4, y + 0.4, x + 3.6, y + 3.6) for x, y in self.corners]
            tint = tint._replace(area=shapely.MultiPolygon(squares))
            if self.scene.is_map:
                tint = tint._replace(colour=theme.on_paper(tint.colour))
            # As in the smallest window, where lines are thinnest.
            Shading([tint]).draw(smallest(surface), self.camera)
        return self.in_grey(surface)

    def with_figures(self, figure, radius):
        surface = self.bare.copy()
        for x, y in self.corners:
            body = figure.body.at((x + 2, y + 2, 0))._replace(radius=radius / self.camera.scale)
            self.scene.draw_figure(surface, self.camera, replace(figure, body=body, members=()))
        return self.in_grey(surface)

    def with_objectives(self):
        surface = self.bare.copy()
        rings = [Cylinder("", x + 2, y + 2, 0, 1.7, 0) for x, y in self.corners]
        markers = [Marker(str(n), "objective", "A", ring) for n, ring in enumerate(rings)]
        for marker in markers:
            self.scene.draw_markers(surface, self.camera, [marker])
        return self.in_grey(surface)

    def alike(self, a, b, fewest):
        """The kinds of terrain on which two pictures differ plainly in too few pixels."""
        counts = (abs(a - b) >= PLAIN).sum(axis=(1, 2))
        return [kind for kind, count in zip(self.kinds, counts, strict=True) if count < fewest]


def smallest(surface):
    canvas = Canvas(surface, (0, 0))
    canvas.scale = 0.8
    return canvas


@cache
def tables():
    return [
        Samples(scenario, ground, every_kind=n == 0)
        for scenario, grounds in GAMES.items()
        for n, ground in enumerate(grounds)
    ]


def exits():
    """Of a game in which both sides may leave."""
    battle = load_scenario(library.find("go-west")).opening()
    goals = [goal for side in battle.sides for goal in leaving.leaving_goals(battle, side)]
    with mock.patch.object(leaving, "leaving_goals", return_value=goals[:1]):
        return areas.exits(battle)


def overlays():
    """Each overlay's tint, as the play screen asks for it."""
    hands = red_to_play([ganger("tim", 5, 5)], [ganger("bob", 20, 5)], size=(640, 360))
    hands.click("tim")
    battle, tim, held = hands.battle, hands.battle.unit("tim"), hands.selection
    *_, (seen, reached) = areas.threats(battle, tim)
    zone = PickPlace(shapely.box(0, 0, 4, 4))
    red_exit, *_, blue_exit = exits()
    return {
        "nothing": None,
        "reach": areas.moves(battle, "red", held.armed, held.open_options)[0],
        "other pace": list(areas.other_paces(battle, held.armed, held.open_options))[-1][0],
        "red zone": areas.zone(battle, "red", zone),
        "blue zone": areas.zone(battle, "blue", zone),
        "unseen": list(areas.sight(battle, tim))[-1][0],
        "watched": seen,
        "threatened": reached,
        "red exit": red_exit,
        "blue exit": blue_exit,
    }


# Only one of these shows at a time, and the banner says which.
ONE_AT_A_TIME = {"reach", "red zone", "blue zone"}
OUTLINED = {"nothing", "other pace", *ONE_AT_A_TIME}
EDGE = 4 * CELL * 0.8
INSIDE = np.s_[:, 9:-9, 9:-9]


@PALETTES
def test_overlays_differ_from_the_terrain_and_from_each_other(palette):
    theme.use(palette)
    tints, confused = overlays(), {}
    for table in tables():
        grey = {name: table.under(tint) for name, tint in tints.items()}
        for a, b in combinations(tints, 2):
            if {a, b} <= ONE_AT_A_TIME:
                continue
            if {a, b} <= OUTLINED:
                kinds = table.alike(grey[a], grey[b], EDGE / 2)
            else:
                # An area may be larger than the window, so its edge is not enough.
                kinds = table.alike(grey[a][INSIDE], grey[b][INSIDE], 0.04 * 30 * 30)
            if kinds:
                confused.setdefault((a, b), []).extend(kinds)
    assert not confused, str(confused)


@PALETTES
@pytest.mark.parametrize("radius", [7, 16])
@pytest.mark.parametrize("spent", [False, True], ids=["fresh", "spent"])
def test_the_sides_differ_from_the_terrain_and_from_each_other(palette, radius, spent):
    theme.use(palette)
    forms, confused = set(), {}
    for table in tables():
        for form, figure in table.figures.items():
            forms.add(form)
            # The same figure for both, so that nothing but its side can tell them apart.
            pair = (replace(figure, side=side, spent=spent) for side in (0, 1))
            grey = {each.side: table.with_figures(each, radius) for each in pair}
            grey["terrain"] = table.under(None)
            for a, b in combinations(grey, 2):
                if kinds := table.alike(grey[a], grey[b], 0.05 * np.pi * radius**2):
                    confused.setdefault((form, a, b), []).extend(kinds)
    assert forms == {"fighter", "team", "vehicle", "stand"}
    assert not confused, str(confused)


def test_the_edge_of_an_objective_shows_on_every_terrain():
    rim = np.hypot(*(np.indices((CELL, CELL)) - CELL / 2)) > CELL / 3
    around = 2 * np.pi * 1.7 * CELL / 4
    confused = [
        kind
        for table in tables()
        for kind in table.alike(table.with_objectives() * rim, table.under(None) * rim, around / 3)
    ]
    assert not confused, str(confused)


@pytest.mark.parametrize("scenario", GAMES)
def test_the_sides_emblems_differ_in_shape_alone(scenario):
    theme.use(theme.STANDARD._replace(sides=(theme.TEXT, theme.TEXT)))
    setup, inked = load_scenario(library.find(scenario)), []
    for side in setup.sides:
        surface = pygame.Surface((16, 16))
        emblems.draw(smallest(surface), setup, side, (10, 10))
        inked.append(pygame.surfarray.array_red(surface) > 128)
    assert (inked[0] ^ inked[1]).sum() >= 0.25 * (inked[0] | inked[1]).sum() > 0
