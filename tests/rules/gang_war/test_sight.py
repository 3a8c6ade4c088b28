import pytest

from tests.rules.tabletop import Tabletop, box, duel, fighter

POINTS_MEET = {"clear_when": "points_meet"}


def behind_wall(visible, **keys):
    """Bo with a share of him showing over a wall that stands halfway between him and Tim."""
    height = 1.75 * (1 - visible / 2)
    return duel(8.8, terrain=[box("wall", 9.9, 10, 10, 14, height=height)], **keys)


@pytest.mark.parametrize(
    ("visible", "verdict"),
    [
        (1, "clear"),
        (0.95, "clear"),
        (0.949, "obscured"),
        (0.02, "obscured"),
        (0.019, "hidden"),
        (0, "hidden"),
    ],
)
def test_clear_from_95_per_cent_and_hidden_under_2(visible, verdict):
    sighting = behind_wall(visible).sighting("tim", "bo")
    assert sighting.visible == pytest.approx(visible, abs=1e-5)
    assert sighting.verdict == verdict


def test_points_meet_makes_a_shot_clear_whatever_else_is_covered():
    assert behind_wall(0.3).sighting("tim", "bo").verdict == "obscured"
    game = behind_wall(0.3, options=POINTS_MEET)
    assert game.do("tim", "shoot", "pistol", "bo", dice=[6]).pools() == [("attack", 1)]


def test_points_that_do_not_meet_leave_the_verdict_to_the_silhouette():
    beam = box("beam", 9.9, 10, 10, 14, elevation=1.5, height=1)
    game = duel(8.8, terrain=[beam], options=POINTS_MEET)
    assert game.sighting("tim", "bo").verdict == "obscured"


@pytest.mark.parametrize("side", [0, 1])
def test_friends_and_enemies_both_block_sight(side):
    sides = [[fighter("tim", 5, 12)], [fighter("bo", 15, 12)]]
    sides[side].append(fighter("big", 10, 12, height=2))
    assert Tabletop(*sides).sighting("tim", "bo") == ("hidden", 0, ("big",))


def test_a_fighter_who_is_down_blocks_nothing():
    blue = [fighter("bo", 15, 12), fighter("big", 10, 12, height=2, armour="rags")]
    game = Tabletop([fighter("tim", 5, 12, weapons=["cannon"])], blue)
    game.do("tim", "shoot", "cannon", "big", dice=[1, 1, 1])
    assert game.sighting("tim", "bo").verdict == "clear"


def test_height_gives_no_bonus_and_sight_can_be_one_way():
    terrain = [box("roof", 2, 10, 5.2, 14, height=3)]
    game = Tabletop([fighter("tim", 3.5, 12, 3)], [fighter("bo", 12, 12)], terrain=terrain)
    assert game.sighting("tim", "bo").verdict == "clear"
    assert game.sighting("bo", "tim").verdict == "obscured"
    assert game.do("tim", "shoot", "pistol", "bo", dice=[6]).pools() == [("attack", 1)]


def test_a_gantry_hides_a_target_straight_above_or_below():
    terrain = [box("gantry", 2, 10, 8, 14, elevation=2.7, height=0.3)]
    game = Tabletop([fighter("tim", 5, 12, 3)], [fighter("bo", 5, 12)], terrain=terrain)
    assert game.sighting("tim", "bo").verdict == game.sighting("bo", "tim").verdict == "hidden"
    game.refuses("nobody in contact", "tim", "melee", "shiv", "bo")


@pytest.mark.parametrize(("kind", "verdict"), [("fence", "clear"), ("woods", "hidden")])
def test_a_fence_is_seen_through_and_woods_are_not(kind, verdict):
    game = duel(9, terrain=[box("screen", 9, 9, 10, 15, kind=kind)])
    assert game.sighting("tim", "bo").verdict == verdict
