"""Whoever asks about sight gets the shot's answer, and whoever shows odds shows them truly."""

import random

import numpy as np
import pytest
import shapely

from game.ai import sightlines
from game.cli import main
from game.engine.decisions import Refused
from game.ui.canvas import Canvas
from game.ui.play import areas, ruler
from game.ui.play.outlook import outlook
from tests.rules import tabletop
from tests.rules.bct import field as bct
from tests.rules.code_red import field as code_red
from tests.scenario.samples import alley
from tests.ui.hands import ganger, red_to_play


def gang_war_table():
    walls = [tabletop.box("shed", 13, 13, 16, 17, height=4)]
    walls.append(tabletop.box("wall", 13, 6, 13.4, 11, height=1))
    red = [tabletop.fighter("a", 10, 12, weapons=["cannon"])]
    return tabletop.Tabletop(red, [tabletop.fighter("b", 18, 12)], terrain=walls)


def code_red_table():
    terrain = [code_red.piece("wall", 25, 26, 26, 34, height=8)]
    return code_red.duel(terrain=[*terrain, code_red.piece("woods", 23, 10, 28, 22)])


def bct_table():
    return bct.duel(terrain=[bct.piece("hill", 43, 47, 46, 56), bct.piece("woods", 43, 33, 47, 43)])


def positions(game, count):
    """The game with `b` moved about behind the terrain."""
    battle, luck, (x, y, _) = game.battle, random.Random(1), game["b"].at
    for _ in range(count):
        moved = battle.supposing("b", at=(x + luck.uniform(0, 3), y + luck.uniform(-9, 9), 0.0))
        yield moved, moved.unit("a"), moved.unit("b")


def finished(work):
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value


def can_shoot(battle, a, b):
    try:
        return bool(battle.forecast(a, b))
    except Refused:
        return False


def computer_sees(battle, a, b):
    if hasattr(battle, "glimpses"):
        return battle.glimpses(a.body, np.array([a.at]), [b.body])[0, 0] > 0
    lines = sightlines.sightlines(battle, a.body, np.array([a.at]), [b.body])
    return lines.sees[0, 0] != sightlines.HIDDEN


@pytest.mark.parametrize("table", [gang_war_table, code_red_table, bct_table])
def test_the_ruler_the_overlay_the_side_view_the_computer_and_the_shot_agree(table):
    game, found = table(), []
    *_, (_, lit) = areas.sight(game.battle, game["a"])
    for battle, a, b in positions(game, 40):
        shot = battle.sighting(a, b)
        seen, shown = shot.verdict != "hidden", finished(outlook(battle, a, b))
        words = ruler.reading(battle, a.at[:2], b.at[:2])[0]
        assert f"{shot.verdict} both ways" in words or f"{b.name} {shot.verdict}" in words
        assert shown.focus.sees == shot and can_shoot(battle, a, b) == seen
        assert shown.side_view.face.is_empty == (shot.visible == 0)
        # These two are estimates, and may differ within a base of a shadow's edge.
        if lit.area.boundary.distance(spot := shapely.Point(b.at[:2])) > b.base:
            assert lit.area.contains(spot) == seen == computer_sees(battle, a, b)
            found.append(seen)
    assert len(found) > 15 and set(found) == {True, False}


def test_a_stand_threatens_what_it_sees_only_as_far_as_it_can_spot():
    game = bct.duel()
    battle, (x, y, _) = game.battle, game["b"].at
    *_, (seen, _) = areas.threats(battle, game["a"])
    *_, (_, lit) = areas.sight(battle, game["b"])
    apart = shapely.hausdorff_distance(seen.area, shapely.Point(x, y))
    assert apart == pytest.approx(battle.numbers.spotting.range, abs=2)
    assert shapely.hausdorff_distance(lit.area, shapely.Point(x, y)) > apart + 5


def test_the_preview_marks_a_stand_as_watching_just_where_threats_has_its_dots():
    game, found = bct.duel(), set()
    *_, (dotted, _) = areas.threats(game.battle, game["a"])
    corner = (game.battle.table.width, game.battle.table.depth)
    for x, y in np.linspace((2, 2), np.subtract(corner, 2), 25).tolist():
        moved = game.battle.supposing("a", at=(x, y, 0.0))
        if dotted.area.boundary.distance(spot := shapely.Point(x, y)) > 1:
            marked = bool(finished(outlook(moved, moved.unit("a"))).open_lines())
            assert marked == dotted.area.contains(spot)
            found.add(marked)
    assert found == {True, False}


def test_at_a_shadows_edge_a_fighter_is_seen_just_when_some_of_his_base_is_lit():
    game, found = gang_war_table(), []
    *_, (lit, _) = areas.threats(game.battle, game["b"])
    edge = lit.area.boundary & shapely.box(17, 3, 23, 23)
    for share in np.linspace(0, 1, 7):
        x, y = edge.interpolate(share, normalized=True).coords[0]
        for step in np.linspace(-1, 1, 23):
            battle = game.battle.supposing("b", at=(x, y + step, 0.0))
            a, b = battle.unit("a"), battle.unit("b")
            line = np.subtract(b.at, a.at)[:2]
            across = line[::-1] * (1, -1) / np.hypot(*line) * b.base / 2
            breadth = shapely.LineString([b.at[:2] - across, b.at[:2] + across])
            found.append(battle.sighting(a, b).visible > 0)
            assert lit.area.intersects(breadth) == found[-1]
    assert 10 < found.count(False) < found.count(True)


@pytest.mark.parametrize("table", [code_red_table, bct_table])
def test_in_open_country_sight_is_mutual(table):
    for battle, a, b in positions(table(), 40):
        tall = b.body._replace(height=3 * b.body.height)
        assert battle.sighting(a, b) == battle.sighting(b, a)
        assert battle.sighting_of(a.body, tall) == battle.sighting_of(tall, a.body)


def test_a_near_certainty_is_not_shown_as_one_and_says_what_it_is_the_chance_of(
    tmp_path, capsys, monkeypatch
):
    guns = {"pistol": {"attack": 20}}
    (path := tmp_path / "a.yaml").write_text(
        alley("[30, 20]", "[6, 14]") + f"weapons: {guns}\n", "utf-8"
    )
    assert main(["odds", str(path), "tim", "bo"]) == 0
    printed = capsys.readouterr().out
    assert ">99% to wound" in printed and "<1%" in printed
    assert not {"0%", "100%"} & set(printed.split())

    hands = red_to_play([ganger("a", 5, 5, weapons=["pistol"])], [ganger("b", 9, 5)], weapons=guns)
    drawn, draw = [], Canvas.text

    def noted(canvas, words, *more, **keys):
        drawn.append(words)
        return draw(canvas, words, *more, **keys)

    monkeypatch.setattr(Canvas, "text", noted)
    hands.hover("b")
    assert {">99%", "to wound"} <= set(drawn) and not {"0%", "100%"} & set(drawn)
