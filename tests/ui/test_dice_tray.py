"""Where the dice tray lies."""

import random

from pygame import FRect, Vector2

from game.ui.play import dice_tray

ROOM = FRect(180, 56, 1076, 756)


def test_the_tray_never_hides_the_units_that_fight():
    rng = random.Random(5)
    for _ in range(500):
        target = Vector2(rng.uniform(ROOM.left, ROOM.right), rng.uniform(ROOM.top, ROOM.bottom))
        firer = target + Vector2(rng.choice([30, 80, 400]), 0).rotate(rng.uniform(0, 360))
        across = rng.uniform(30, 160)
        units = [FRect(0, 0, across, across).move_to(center=at) for at in (target, firer)]
        fight, size = dice_tray.Fight(units, (firer, target)), (rng.uniform(100, 700), 100)
        box = dice_tray.place(size, target, ROOM, fight, [])
        assert ROOM.inflate(1, 1).contains(box)
        assert box.collidelist(units) < 0


def test_the_tray_avoids_onlookers_where_it_can():
    target = FRect(600, 400, 40, 40)
    at, size = Vector2(target.center), (200, 72)
    fight = dice_tray.Fight([target], (at, at))
    onlooker = FRect(0, 0, 30, 30).move_to(center=dice_tray.place(size, at, ROOM, fight, []).center)
    assert not dice_tray.place(size, at, ROOM, fight, [onlooker]).colliderect(onlooker)
