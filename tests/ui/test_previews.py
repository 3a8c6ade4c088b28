"""What the table shows before anything is ordered."""

import random

import pygame
import pytest
import shapely

from game.ui.canvas import Canvas
from game.ui.play import overlays, ruler
from tests.ui.hands import Hands, box, ganger, red_to_play

TERRAIN = [
    {"id": "north", "kind": "wall", "polygon": box(10, 0, 0.4, 8)},
    {"id": "door", "kind": "door", "polygon": box(10, 8, 0.4, 3)},
    {"id": "south", "kind": "barrier", "polygon": box(10, 11, 0.4, 9)},
]


def yard():
    red = [
        ganger("ann", 9.4, 9.5, weapons=["assault_rifle"]),
        ganger("al", 3, 16, weapons=["assault_rifle"]),
    ]
    return red_to_play(red, [ganger("bo", 18, 9.5), ganger("bea", 11.2, 16)], terrain=TERRAIN)


def table_picture(hands):
    hands.move_to((0, 0))
    hands.wait()
    while not hands.play.scene.settled:
        hands.frame(1)
    hands.frame(10)
    return hands.picture(hands.play.camera.viewport)


def show_everything(hands):
    hands.press("t")
    hands.press("v")


def test_hovering_and_overlays_change_neither_the_state_nor_the_dice():
    hands = yard()
    before = hands.play.flow.sitting.record
    hands.click("ann")
    show_everything(hands)
    luck = random.Random(1)
    for _ in range(40):
        hands.hover((luck.uniform(0, 30), luck.uniform(0, 20)))
    for button in hands.buttons.values():
        hands.move_to(hands.window.canvas.to_pixels(button.box).center)
    assert hands.play.flow.sitting.record is before


def test_the_preview_looks_from_the_destination():
    hands = yard()
    hands.click("ann")
    assert hands.play.preview.outlook.lines[0].sees.verdict == "hidden"
    hands.hover((9.3, 13))
    shown = hands.play.preview
    assert shown.intent.route.length == pytest.approx(3.5, abs=0.05)
    hands.do((9.3, 13))
    ann, bo = hands.battle.unit("ann"), hands.battle.unit("bo")
    assert shown.outlook.lines[0].sees == hands.battle.sighting(ann, bo)
    assert shown.outlook.lines[0].sees.verdict != "hidden"
    assert shown.outlook.lines[0].seen == hands.battle.sighting(bo, ann)


def test_many_enemies_threats_show_nearest_first_and_say_that_more_is_to_come(monkeypatch):
    monkeypatch.setattr(overlays, "_MOVING", 0)
    monkeypatch.setattr(overlays, "_RESTING", 0)
    blue = [ganger(f"b{n}", 22 - 1.5 * (n // 4), 2 + 5 * (n % 4)) for n in range(11)]
    hands = red_to_play([ganger("ann", 2, 2)], blue, size=(640, 360))
    shown, said, reached = hands.play.overlays, [], []
    monkeypatch.setattr(Canvas, "pill", lambda _, words, *rest, **named: said.append(words))
    shown.threats = True
    while shown.busy or not reached:
        hands.frame()
        reached += [tints[1].area for key, tints in shown.showing.items() if key[0] == "threats"]
    nearest, furthest = shapely.Point(19, 2), shapely.Point(22, 18)
    assert reached[0].contains(nearest) and not reached[0].contains(furthest)
    assert reached[-1].contains(nearest) and reached[-1].contains(furthest)
    assert "Still working out Threats…" in said
    said.clear()
    hands.frame()
    assert "Still working out Threats…" not in said


def test_overlays_after_an_undo_are_as_they_were():
    hands = yard()
    hands.click("ann")
    show_everything(hands)
    shut = table_picture(hands)
    hands.do("use")
    assert table_picture(hands) != shut
    hands.press("z")
    assert table_picture(hands) == shut


def test_overlays_after_a_door_opens_equal_those_of_a_fresh_load():
    hands = yard()
    hands.click("ann")
    show_everything(hands)
    table_picture(hands)
    hands.do("use")
    played = table_picture(hands)
    loaded = Hands()
    loaded.click("Continue")
    show_everything(loaded)
    assert loaded.battle.state.open_doors == ("door",)
    assert table_picture(loaded) == played


def test_the_ruler_and_the_odds_give_one_range_and_one_verdict():
    hands = yard()
    hands.click("al")
    hands.hover("bea")
    modifiers = [name for name, *_ in hands.play.preview.outlook.forecast.modifiers]
    hands.press("e")
    hands.drag("al", "bea")
    tape = hands.play.input.ruler
    words, _, _ = ruler.reading(hands.battle, tape.start, tape.end)
    assert words.startswith("Range 7 in · Bea obscured")
    assert modifiers[1:] == ["Medium range, 7 in", "Obscured by the barrier"]


def test_the_wheel_zooms_at_the_pointer_and_a_right_drag_pans():
    hands = yard()
    camera, pixel = hands.play.camera, hands.pixel((20, 6))
    whole = camera.scale
    hands.move_to(pixel)
    hands.wheel(4)
    assert camera.scale > 2 * whole
    assert camera.to_table(pixel) == pytest.approx((20, 6), abs=0.05)
    moved = (pixel[0] - 90, pixel[1] + 40)
    hands.drag_pixels(pixel, moved, pygame.BUTTON_RIGHT)
    assert camera.to_table(moved) == pytest.approx((20, 6), abs=0.05)
    hands.press("home")
    assert camera.scale == whole


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1100, 1000), (3840, 2160)])
def test_at_any_size_buttons_fit_and_clicks_land(size):
    hands = yard()
    hands.resize(size)
    hands.click("al")
    boxes = [spot.box for spot in hands.window.canvas.hotspots]
    assert all(hands.window.canvas.page.contains(each) for each in boxes)
    assert all(len(each.collidelistall(boxes)) == 1 for each in boxes)
    hands.click((5, 15))
    assert hands.battle.unit("al").at == pytest.approx((5, 15, 0), abs=0.05)
