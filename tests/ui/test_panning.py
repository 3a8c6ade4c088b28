"""What is kept from frame to frame never shows stale, and a great table stays playable."""

import pygame
import pytest
import shapely

from game.ui import pixels
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.play import order_of_battle, previewer
from game.ui.play.pen import Pen, _strokes
from game.ui.play.shading import Shading, Tint
from tests.rules.bct.field import Field, company
from tests.ui.hands import box, ganger, red_to_play
from tests.ui.test_code_red import sit_down

TERRAIN = [
    {"id": "shed", "kind": "building", "polygon": box(12, 4, 5, 5), "height": 3},
    {"id": "roof", "polygon": box(7, 11, 3, 3), "elevation": 3, "height": 0.2},
]


def yard():
    red, blue = [ganger("ann", 8, 9), ganger("al", 3, 16)], [ganger("bo", 24, 12)]
    hands = red_to_play(red, blue, size=(800, 450), terrain=TERRAIN)
    hands.click("ann")
    return hands


def at_rest(hands):
    hands.frame(1)
    while hands.play.busy:
        hands.frame(1)
    return hands.picture()


def afresh(hands):
    hands.play.put_away()
    pixels.store.clear()
    hands.window.surface.fill("magenta")
    return at_rest(hands)


def pan(hands, east, south):
    x, y = hands.play.camera.viewport.center
    hands.drag_pixels((x, y), (x + east, y + south), pygame.BUTTON_RIGHT)


def test_after_each_change_the_table_is_as_it_would_be_drawn_afresh():
    hands = yard()
    changes = [
        lambda: (hands.press("t"), hands.press("v"), at_rest(hands), hands.wheel(3)),
        lambda: (pan(hands, -200, 90), pan(hands, 310, -120)),
        lambda: hands.do((8.5, 12.5)),
        lambda: hands.press("z"),
        lambda: hands.resize((700, 500)),
    ]
    pictures = []
    for change in changes:
        change()
        pictures.append(at_rest(hands))
        assert pictures[-1] == afresh(hands)
    assert len(set(pictures)) == len(changes)


def test_a_tint_has_no_seams():
    surface = pygame.Surface((900, 900))
    disc = shapely.Point(5, 5).buffer(4.5)
    Shading([Tint(disc, (255, 0, 0), 100, 2)]).draw(
        Canvas(surface, (0, 0)), Camera(10, 10, surface.get_rect())
    )
    red = pygame.surfarray.array_red(surface)
    assert len(set(red[200:700, 200:700].flat)) == 1 and red[450, 450] > 0
    outline = shapely.Point(450, 450).buffer(405, quad_segs=400).exterior.coords
    assert all(
        red[int(x) - 2 : int(x) + 3, int(y) - 2 : int(y) + 3].max() > 1.2 * red[450, 450]
        for x, y in outline
    )


def test_dashes_keep_their_places_when_their_line_begins_out_of_sight():
    def dashes(left):
        surface = pygame.Surface((1600, 900))
        camera = Camera(16, 9, surface.get_rect())
        camera.viewport = camera.viewport.inflate(-2 * left, 0)
        Pen(Canvas(surface, (0, 0)), camera).line([(0, 1), (3, 1), (15, 1)], (255, 0, 0), 3, 9)
        return [red > 128 for red in pygame.surfarray.array_red(surface)[500:1100, 100]]

    assert dashes(437) == dashes(0) and 0.4 < sum(dashes(0)) / 600 < 0.8


def test_ground_that_slides_under_the_pointer_shows_no_move_until_it_stops():
    hands = yard()
    hands.hover((9, 7))
    hands.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
    hands.frame(0.05)
    assert hands.play.preview.ghost is None
    hands.post(pygame.KEYUP, key=pygame.K_RIGHT, mod=0)
    hands.frame()
    pointed = hands.play.camera.to_table(hands.window.pointer)
    assert pointed[0] > 10 and hands.play.preview.intent.order.to[0] > 10


def test_a_study_too_long_for_one_frame_shows_nothing_of_the_last_unit(monkeypatch):
    hands = yard()
    assert hands.play.preview.outlook.unit.id == "ann"
    monkeypatch.setattr(previewer, "NEW_SUBJECT", 0)
    monkeypatch.setattr(previewer, "RESTING", 0)
    hands.window.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)], 0)
    assert hands.play.preview.outlook is None
    monkeypatch.setattr(previewer, "RESTING", 1)
    hands.frame()
    assert hands.play.preview.outlook.unit.id == "al"


def test_a_long_order_of_battle_scrolls_and_goes_to_the_selected_unit():
    ours = [company(f"c{n}x", "m1", 4 + n % 10 * 4, 6 + n // 10 * 9, size=2) for n in range(50)]
    hands = sit_down(Field([each for pair in ours for each in pair], company("b", "bmp2", 110)))

    def rows():
        return {name[6:]: spot for name, spot in hands.buttons.items() if name.startswith("orbat")}

    assert "c0x1" in rows() and "c49x1" not in rows()
    assert min(spot.box.height for spot in rows().values()) >= order_of_battle.LOWEST_ROW
    hands.click("c49x1")
    assert "c49x1" in rows() and "c0x1" not in rows()
    hands.hover("orbat c49x1")
    hands.wheel(50)
    hands.click("orbat c0x1")
    assert hands.selection.unit == "c0x1"


@pytest.mark.parametrize("depth", [90, 900])
def test_the_camera_comes_as_near_to_a_great_table_as_to_a_usual_one(depth):
    camera = Camera(120, depth, pygame.Rect(0, 0, 1200, 900))
    camera.zoom(1000, (600, 450))
    assert camera.scale == pytest.approx(80, rel=0.1)


@pytest.mark.parametrize("dash", [0, 9])
@pytest.mark.parametrize("far", [1e3, 1e9, 1e12])
def test_a_line_to_a_very_distant_place_is_drawn_as_far_as_it_shows(far, dash):
    view = pygame.Rect(0, 0, 400, 300)
    corners = [(200, 100), (200, far), (150, far), (100, 100)]
    strokes = _strokes(corners, dash, view)
    assert all(view.inflate(40, 40).collidepoint(end) for stroke in strokes for end in stroke)
    drawn = sum(start.distance_to(end) for start, end in strokes)
    # Each of the two legs may run a dash past the edge.
    assert drawn == pytest.approx(400 / (1.7 if dash else 1), abs=1 + 2 * dash)
