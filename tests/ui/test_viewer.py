import json
import time

import numpy as np
import pytest
import shapely

from game.cli import main
from game.lab.bench.crowded import crowded
from game.lab.survey import ground, marching, sight
from game.lab.survey.probes import Probe, stand
from game.scenario.reader import load_scenario
from game.table import viewshed
from game.table.shapes import Piece
from game.ui.play.screen import PlayScreen
from game.ui.studio.viewer import ViewerScreen, overlays
from game.ui.studio.viewer.raster import Raster, Slant
from game.ui.studio.viewer.solids import Solid, Top
from tests.ui.hands import Hands, box, ganger, setup

WALL = {"id": "wall", "polygon": box(8, 3, 1, 6), "height": 1}
PEN = {"id": "pen", "polygon": box(5, 2, 8, 7), "holes": [box(6, 3, 6, 5)], "height": 9}


@pytest.fixture(autouse=True)
def coarse(monkeypatch):
    monkeypatch.setattr(ground, "SQUARES", 18)
    monkeypatch.setattr(sight, "LANE_ENDS", 20)
    monkeypatch.setattr(marching, "STARTS", 2)


def write(path, *terrain):
    sides = [
        {"id": "red", "units": [ganger("tim", 2, 6, weapons=["pistol"])]},
        {"id": "blue", "units": [ganger("bo", 15, 6)]},
    ]
    heading = {"format": 1, "name": "Yard", "ruleset": "gang_war", "sides": sides}
    path.write_text(json.dumps(heading | {"table": {"width": 18, "depth": 12}, "terrain": terrain}))
    return path


class Author(Hands):
    def __init__(self, path):
        super().__init__(lambda window, back: window.show(ViewerScreen(window, path, back)))

    def pixel(self, where):
        if isinstance(where, str):
            return super().pixel(where)
        return tuple(round(each) for each in self.top.camera.to_screen(where))

    def survey(self, overlay):
        self.click(overlay.name)
        while self.top.study.surveying:
            time.sleep(0.01)
            self.top.update(0)
        return self.top.study.findings


def test_after_a_terrain_edit_every_overlay_equals_a_fresh_computation(tmp_path):
    author = Author(path := write(tmp_path / "yard.yaml", WALL))
    author.click((3, 10))
    before = [author.survey(overlay) for overlay in overlays.OVERLAYS]
    write(path, PEN)
    author.frame()
    for overlay, old in zip(overlays.OVERLAYS, before, strict=True):
        *_, fresh = overlays.method(overlay, "red")(load_scenario(path).opening())
        assert author.survey(overlay) == fresh != old, overlay.name
    shown = author.top.study.reading.shading.tints
    other = Author(path)
    other.click((3, 10))
    assert shown == other.top.study.reading.shading.tints


def test_probes_give_the_answer_of_a_real_shot_and_take_any_height(tmp_path):
    author = Author(path := write(tmp_path / "yard.yaml", WALL))
    author.drag((2, 6), (15, 6))
    battle = load_scenario(path).opening()
    tim, bo = battle.unit("tim"), battle.unit("bo")
    line = author.top.study.reading.shot.focus
    assert (line.sees, line.range) == (battle.sighting(tim, bo), battle.range_between(tim, bo))
    assert line.sees.verdict == "obscured"
    for height, verdict in (("0.1", "hidden"), ("20", "clear"), ("-1", "clear")):
        author.type(height, into="height A")
        assert author.top.study.reading.shot.focus.sees.verdict == verdict
    assert "more than 0" in author.window.notice


def test_the_way_between_the_probes_goes_round_what_is_too_tall_to_climb(tmp_path, capsys):
    author = Author(path := write(tmp_path / "yard.yaml", PEN))

    def walk(start, end):
        author.drag(start, end)
        while author.top.study.surveying:
            author.top.update(0)
        return author.top.study.walk

    way = walk((2, 6), (15, 8))
    main(["path", str(path), "tim", ",".join(map(str, way.points[-1])), "--json"])
    length = json.loads(capsys.readouterr().out)[0]["length"]
    assert 14 < length < 16  # A ganger walks 4.
    assert way.words == f"{length:.1f} in · 4 moves"
    assert walk((15, 8), (9, 5.5)) == ("no safe way", ())
    assert walk((9, 5.5), (4.8, 5)) == ("no room to stand at B", ())


def test_a_broken_file_keeps_the_last_good_layout_beside_its_error(tmp_path):
    author = Author(path := write(tmp_path / "yard.yaml", WALL))
    write(path, WALL | {"hieght": 2})
    author.frame()
    assert "hieght" in author.buttons["error"].tip
    assert author.buttons["Play"].refusal
    assert list(author.top.study.setup.pieces) == ["wall"]
    assert main(["view", str(path)]) == 2

    author = Author(path)
    assert author.top.study is None
    write(path, PEN)
    author.frame()
    author.click("Play")
    assert isinstance(author.top, PlayScreen)


@pytest.mark.parametrize("hexes", [{}, {"hex": 1.5}])
def test_a_walled_yard_is_hidden_and_out_of_reach(hexes):
    table = {"width": 18, "depth": 12, **hexes}
    red, blue = [ganger("tim", 2, 6)], [ganger("bo", 16, 6)]
    battle = setup(red, blue, terrain=[PEN], table=table).opening()
    yard, near, far = shapely.points([(9, 5.5), (2, 9), (9, 11)])
    *_, lost = marching.unreachable(battle)
    assert lost.bands[0].area.intersects([yard, near, far]).tolist() == [True, False, False]
    *_, seen = sight.zone_sight(battle)
    assert seen.bands[0].area.intersects([yard, near]).tolist() == [False, True]
    assert seen.bands[-1].area.intersects(yard)
    *_, reach = marching.reached_by_turn(battle, "red")
    assert reach.bands[0].area.intersects([near, far]).tolist() == [True, False]
    in_the_end = shapely.union_all([band.area for band in reach.bands])
    assert in_the_end.intersects([yard, far]).tolist() == [False, True]


@pytest.mark.parametrize(("turn", "front"), [(0, "south"), (180, "north")])
@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_piece_hides_the_further_in_any_order(turn, front, order):
    raster = Raster(Slant((80, 80), (5, 5), 6, turn, 20, 1))
    clear = Top(np.zeros((2, 2), np.uint32), (0, 0), 1)
    walls = [("north", 4, (200, 0, 0)), ("south", 5.5, (0, 0, 200))]
    for name, y, colour in walls[::order]:
        list(
            raster.solid(Solid(Piece(name, tuple(map(tuple, box(2, y, 6, 0.5))), 4), clear, colour))
        )
    red, _, blue, _ = raster.picture().get_at((40, 30))
    assert ("north" if red > blue else "south") == front
    assert max(red, blue) > 80


def test_the_tilted_view_turns_and_takes_a_probe_on_a_roof(tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.studio.viewer.solids.PIXELS", 200)
    monkeypatch.setattr("game.ui.studio.viewer.tilted._FINE", 0)
    author = Author(write(tmp_path / "yard.yaml", WALL | {"polygon": box(7, 4, 4, 4), "height": 3}))
    author.click("Tilt")
    viewer, turn = author.top, author.top.tilted.turn
    author.drag_pixels((300, 300), (500, 300))
    assert viewer.tilted.turn != turn % 360
    while viewer.tilted.busy:
        viewer.update(0)
    x, y = viewer.tilted.slant(viewer.study, viewer.camera).pixel(9, 6, 3)
    pixel = (round(x), round(y) + viewer.camera.viewport.top)
    author.drag_pixels(pixel, pixel)
    assert viewer.study.reading.units[0].at == pytest.approx((9, 6, 3), abs=0.1)


def test_each_step_of_a_ramp_is_lighter_in_greyscale():
    bands = [ground.Band("", shapely.box(0, 0, n, n)) for n in range(5, 0, -1)]
    tints = overlays.tints(overlays.EXPOSURE, bands)
    greys = [np.dot(tint.colour, (0.3, 0.59, 0.11)) * tint.fill / 255 for tint in tints]
    assert np.diff(greys).min() > 25


def test_sifting_the_shadows_of_a_crowded_table_changes_no_viewshed(monkeypatch):
    battle = crowded(80).opening()
    for at in ((30, 20), (5, 40), battle.table.pieces[33].shape.centroid.coords[0]):
        probed, (unit,) = stand(battle, [Probe(at)])
        monkeypatch.setattr(viewshed, "_FEW", 4)
        sifted = probed.watched(unit, unit)
        monkeypatch.setattr(viewshed, "_FEW", 1000)
        assert sifted.area > 10
        assert (sifted ^ probed.watched(unit, unit)).area < 1e-3
