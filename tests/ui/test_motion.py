"""Dice in the tray, and what the playback of events shows on the table."""

import random
from functools import partial

import pygame
import pytest

from game.engine.dice import Dice, Throw, at_or_under, numbered
from game.engine.events import Event
from game.engine.view import View
from game.rules.common.display import Figure
from game.scenario.library import bundled
from game.table.shapes import Cylinder
from game.ui import settings, theme
from game.ui.art import die_faces
from game.ui.art.die_faces import Face
from game.ui.art.rack import Rack, painted
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.panels import MOST_FRAMES_LATE, Panels
from game.ui.play import dice_tray
from game.ui.play.playback import LANDED, Playback
from game.ui.play.tumble import tumble
from tests.ui.hands import ganger, red_to_play

BCT_DIE = bundled("first-contact").opening().attack_dice("red", "attack", 2)


def roll(attack, defence=(), die=(1, 1, 1, 0, 0, 0)):
    throws = (Throw("red", "attack", attack, die), Throw("blue", "defence", defence, die))
    return Event("shoot", "Shot", throws=throws)


def faces(event, progress, quick=False):
    return sorted(die.face for die in dice_tray.shown(event, 9, progress, quick))


@pytest.mark.parametrize("seed", range(10))
def test_dice_land_on_the_faces_drawn_whatever_the_physics_does(seed, monkeypatch):
    luck = random.Random(seed)
    drawn = tuple(luck.randint(1, 10) for _ in range(luck.randint(1, 8)))
    event = roll(drawn, die=at_or_under(5, 10))
    assert faces(event, LANDED) == faces(event, 0, quick=True) == sorted(drawn)
    monkeypatch.setattr(dice_tray, "tumble", lambda n, w, d, _: tumble(n, w, d, seed))
    assert faces(event, LANDED) == faces(event, 1) == sorted(drawn)


@pytest.mark.parametrize("number", [1, 5, 16])
def test_dice_travel_and_stay_in_the_tray(number):
    width = 3 + number * 1.2
    steps = tumble(number, width, 2.5, number)
    poses = [pose for step in steps for pose in step]
    assert all(0 < pose.x < width and 0 < pose.y < 2.5 for pose in poses)
    assert max(step[0].x for step in steps) > steps[0][0].x + 1


def test_dice_sort_into_hits_saves_and_misses():
    heaps = dice_tray.heaps(roll((1, 6, 2), (5, 3)).throws)
    assert [(heap.name, [face for _, face in heap.dice]) for heap in heaps] == [
        ("2 hits", [1, 2]),
        ("1 save", [3]),
        ("2 misses", [6, 5]),
    ]
    assert dice_tray.heaps([BCT_DIE.showing((4, 6))])[0].name == "3 hits"


def test_each_kind_of_die_has_its_own_faces():
    def all_faces(die, skull=None):
        throw = Dice("red", "attack", 0, die, skull).showing(())
        return [die_faces.face_of(throw, n) for n in numbered(len(die))]

    bursts = [Face("bursts", n) for n in (0, 0, 1, 1, 2)]
    assert all_faces(BCT_DIE.die, BCT_DIE.skull) == [Face("skull"), *bursts]
    assert all_faces((0, 0, 1, 1, 2, 0), skull=6) == [*bursts, Face("skull")]
    assert all_faces(BCT_DIE.die) == [Face("pips", n) for n in numbered(6)]
    assert all_faces(at_or_under(2, 6)) == [Face("pips", n) for n in numbered(6)]
    assert all_faces(numbered(10)) == [Face("d10", n) for n in numbered(10)]


def test_reduced_motion_stills_the_dice(monkeypatch):
    event = roll((1, 6, 2))
    assert dice_tray.shown(event, 9, 0.1, False) != dice_tray.shown(event, 9, 1, False)
    monkeypatch.setattr(settings.current, "reduced_motion", True)
    assert dice_tray.shown(event, 9, 0.1, False) == dice_tray.shown(event, 9, 1, False)


def test_play_starts_at_the_speed_in_the_settings(monkeypatch):
    monkeypatch.setattr(settings.current, "speed", 1.5)
    playback = Playback(View(bundled("dockside").opening(), (), "raiders"))
    assert playback.speed == 1.5
    playback.change_speed()
    assert playback.speed == 2


def test_the_fallen_stay_on_the_table():
    hands = red_to_play([ganger("a", 5, 5)], [ganger("b", 25, 15)])
    hands.wait()
    playback = hands.play.flow.playback
    view, spot = playback.view, pygame.Rect(0, 0, 8, 8).move_to(center=hands.pixel((20, 4)))
    down = Event("down", "Down", side="blue", unit="b", path=((20, 4, 0),))
    before = pygame.transform.average_color(hands.window.surface, spot)
    playback.jump_to(View(view.game, (*view.events, down), view.side))
    hands.frame()
    after = pygame.transform.average_color(hands.window.surface, spot)
    assert after[2] - after[0] > before[2] - before[0] + 20


def test_a_stand_takes_its_contacts_place_when_it_is_spotted_and_not_before():
    game = bundled("first-contact").opening()
    side = game.sides[0]
    enemy = game.on_table(game.opponent(side))[0]
    game.change(enemy.id, seen="contact", contact=1)
    playback = Playback(View(game, (), side))
    assert "contact 1" in playback.figures
    game.change(enemy.id, seen="spotted")
    events = (
        Event("turn", "Turn 1"),
        Event("spotted", "Spotted", side=side, path=(enemy.at,)),
        Event("fire", "Fire", side=side, target=enemy.id, path=((0, 0, 0), enemy.at)),
    )
    playback.play_to(View(game, events, side))
    assert enemy.id not in playback.figures
    playback.advance(playback.seconds_for(events[0]))
    assert playback.event == events[1]
    assert enemy.id in playback.figures and "contact 1" not in playback.figures


def _figure(name="ann", x=5, facing=0, form="fighter", weapon="pistol"):
    return Figure(Cylinder(name, x, 5, 0, 0.5, 1), 0, facing, weapon, 1, 1, False, form=form)


def test_a_figure_in_motion_keeps_its_last_look_until_there_is_time_to_paint_the_new():
    rack, camera = Rack(), Camera(10, 10, pygame.Rect(0, 0, 200, 200))
    [(before, box)] = rack.stamps([_figure()], camera)
    turned, newcomer = _figure(x=6, facing=90), _figure("bob", facing=90)
    rack.new_frame(0, in_motion=True)
    assert rack.stamps([turned], camera) == [(before, box.move(20, 0))]
    assert rack.stamps([newcomer], camera) == painted(newcomer, 20)
    rack.new_frame(0)
    assert rack.stamps([turned], camera) == painted(turned, 20)


def test_cards_take_turns_to_be_redrawn_and_none_waits_for_ever():
    panels, canvas, drawn = Panels(), Canvas(pygame.Surface((1280, 720)), (0, 0)), []

    def frame(redraws, showing):
        drawn.clear()
        panels.new_frame(redraws)
        for name in "ab":
            panels.show(
                canvas, name, pygame.FRect(9, 9, 9, 9), showing, partial(drawn.append, name)
            )
        return "".join(drawn)

    assert [frame(1, "old"), frame(1, "new"), frame(1, "new"), frame(1, "new")] == [
        "ab",
        "a",
        "b",
        "",
    ]
    assert [frame(0, "newer") for _ in range(MOST_FRAMES_LATE + 1)][-2:] == ["", "ab"]


@pytest.mark.parametrize("figure", [_figure(), _figure(form="stand", weapon="armour")])
def test_a_figure_is_stretched_to_a_new_zoom_until_there_is_time_to_paint_it(figure):
    rack, camera = Rack(), Camera(10, 10, pygame.Rect(0, 0, 200, 200))
    [(small, _)] = rack.stamps([figure], camera)
    camera.zoom(2, (100, 100))
    rack.new_frame(0)
    [(stretched, box)] = rack.stamps([figure], camera)
    assert stretched.width == 2 * small.width and box.collidepoint(200, 200) and not rack.settled
    rack.new_frame(1)
    assert rack.stamps([figure], camera) == painted(figure, 40) and rack.settled


def test_a_figure_standing_still_takes_up_a_new_palette():
    rack, camera, figure = Rack(), Camera(10, 10, pygame.Rect(0, 0, 200, 200)), _figure()
    before = rack.stamps([figure], camera)
    theme.use(theme.COLOUR_BLIND)
    rack.new_frame(1)
    assert before != rack.stamps([figure], camera) == painted(figure, 20)
