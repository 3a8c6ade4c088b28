"""The cup, forced faces, and odds found from the steps themselves."""

from collections import Counter

import icepool
import pytest

from game.engine.dice import Cup, Dice, at_or_under, numbered
from game.engine.odds import odds
from tests.engine.patrol import FIRE, KEEP, Reaction, Volley, advance, opening, play, start


def hits(events):
    return sum(event.amount for event in events)


def test_the_cup_is_fair():
    faces = Counter(Cup(3).shake(Dice("red", "test", 12_000, numbered(6))))
    chi_squared = sum((faces[face] - 2000) ** 2 / 2000 for face in numbered(6))
    assert chi_squared < 20.5  # Five degrees of freedom, one chance in a thousand.


def test_the_faces_depend_on_the_seed_and_not_on_who_throws_or_how_many_at_once():
    five, red, blue = (Dice(s, "test", n, numbered(6)) for s, n in (("x", 5), ("r", 2), ("b", 3)))
    assert Cup(1).shake(five) == Cup(1).shake(red) + Cup(1).after(red).shake(blue)
    assert Cup(1).shake(five) != Cup(2).shake(five)


def test_a_throw_shows_rolled_against_expected():
    throw = Dice("red", "attack", 3, at_or_under(2, 6)).showing([1, 2, 3])
    assert (throw.values, throw.total, throw.expected) == ((1, 1, 0), 2, 1.0)


def test_a_forced_face_that_no_die_has_is_an_error_and_the_game_stands():
    game = play(start(), advance(4), FIRE)
    before = game.record
    game.force(7)
    with pytest.raises(ValueError, match="3d6 cannot show"):
        play(game, KEEP)
    assert game.record is before


@pytest.mark.parametrize("die", [numbered(6), numbered(10), at_or_under(2, 6), (0, 0, 1, 3)])
@pytest.mark.parametrize("number", [0, 1, 2, 4])
def test_every_throw_agrees_with_icepool(die, number):
    totals = Counter()
    for throw, chance in Dice("red", "test", number, die).every_throw():
        totals[throw.total] += chance
    exact = number @ icepool.Die(die)
    assert totals == pytest.approx({n: float(exact.probability(n)) for n in exact.outcomes()})


def test_odds_follow_the_steps_and_stop_where_the_game_would_end():
    game = opening()
    chances = odds(game, [Volley(2), Volley(1)], hits)
    assert chances == pytest.approx({0: 8 / 27, 1: 12 / 27, 2: 7 / 27})
    assert (game.state, game.events) == (opening().state, [])


def test_there_are_no_odds_on_a_players_choice():
    with pytest.raises(TypeError, match="player's choice"):
        odds(opening(), [Reaction("blue")], hits)
