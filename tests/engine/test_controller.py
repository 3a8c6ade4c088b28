"""Orders, interruptions, forced choices and undo."""

import math

import msgspec
import numpy as np
import pytest

from game.engine.controller import Controller
from game.engine.decisions import CONCEDE, Order, Refused
from game.engine.steps import Result
from tests.engine.patrol import (
    FIRE,
    HALT,
    HOLD,
    KEEP,
    SEARCH,
    SHIFT_MINE,
    advance,
    opening,
    play,
    play_card,
    start,
    through_json,
)


def pending(controller):
    return [type(step).__name__ for step in controller.record.state.stack]


def test_a_move_is_interrupted_by_a_reaction_which_is_interrupted_by_a_card():
    game = play(start(), advance(4))
    assert (game.deciding, game.record.state.scout) == ("blue", 3)
    play(game, FIRE)
    assert (game.deciding, pending(game)) == ("red", ["RedOrders", "Advance", "CardWindow"])
    game.force(1)
    play(game, play_card("jam"))
    state = game.record.state
    assert (state.scout, state.wounds, state.hand) == (4, 1, ())
    assert [event.kind for event in game.record.events] == ["fire", "advance"]


def test_the_end_of_the_game_cancels_the_interrupted_move():
    game = play(start(), advance(4), FIRE)
    game.force(1, 2, 6)
    play(game, KEEP)
    assert (game.result, game.deciding) == (Result("blue", "shot"), None)
    assert game.record.state.scout == 3
    with pytest.raises(Refused, match="the game is over"):
        game.order("red", CONCEDE)


@pytest.mark.parametrize("seed", range(5))
def test_a_game_saved_inside_two_interruptions_finishes_the_same_way(seed):
    game = play(start(seed), advance(4), FIRE)
    loaded = Controller(opening(), through_json(game.record))
    assert loaded.record == game.record
    assert play(loaded, KEEP).record == play(game, KEEP).record


def test_a_choice_with_one_answer_is_not_asked_or_logged():
    game = play(start(hand=()), advance(4))
    game.force(6, 6, 6)
    play(game, FIRE)
    assert pending(game) == ["RedOrders"]
    assert game.record.decisions == 2
    assert game.record.log[-1].faces == (6, 6, 6)


@pytest.mark.parametrize(
    ("side", "order", "reason"),
    [
        ("green", HALT, "no side called green"),
        ("blue", HOLD, "the other side's decision"),
        ("red", FIRE, "no fire order now"),
        ("red", Order("halt", unit="ghost"), "ghost cannot act now"),
        ("red", Order("halt", item="flag"), "cannot halt with flag"),
        ("red", Order("halt", target="blue"), "takes no target or place"),
        ("red", Order("halt", to=(1, 0, 0)), "takes no target or place"),
        ("red", Order("advance"), "needs a place"),
        ("red", Order("advance", target="blue", to=(1, 0, 0)), "needs a place"),
        ("red", Order("advance", to=(1, 0)), "needs a place"),
        ("red", Order("advance", to=()), "needs a place"),
        ("red", advance(math.nan), "needs a place"),
        ("red", advance(math.inf), "needs a place"),
        ("red", advance(1e308), "needs a place"),
        ("red", advance(5), "too far"),
    ],
)
def test_a_refused_order_gives_its_reason_and_changes_nothing(side, order, reason):
    game = start()
    before = game.record
    with pytest.raises(Refused, match=reason):
        game.order(side, order)
    assert game.record is before


@pytest.mark.parametrize("to", [(2, 0, 0), [2.0, 0.0, 0.0], tuple(np.array([2.0, 0.0, 0.0]))])
def test_a_place_means_the_same_whatever_kind_of_number_it_is_given_in(to):
    odd, plain = play(start(), Order("advance", to=to)), play(start(), advance(2.0))
    assert msgspec.json.encode(odd.record) == msgspec.json.encode(plain.record)


@pytest.mark.parametrize(("side", "winner"), [("red", "blue"), ("blue", "red")])
def test_either_side_may_concede_whoever_is_being_asked(side, winner):
    game = play(start(), advance(4))
    game.order(side, CONCEDE)
    assert game.result.winner == winner


def test_undo_restores_the_whole_record_one_order_at_a_time():
    game = start()
    records = [game.record, play(game, advance(1)).record]
    play(game, advance(2))
    for record in reversed(records):
        game.undo("red")
        assert game.record == record
        assert game.view("red").game.state.scout == record.state.scout
    with pytest.raises(Refused, match="nothing to undo"):
        game.undo("red")


def test_nobody_undoes_the_other_sides_order():
    game = play(start(), advance(1))
    assert game.can_undo("red")
    with pytest.raises(Refused):
        game.undo("blue")


def test_undo_is_locked_by_a_roll():
    game = play(start(), advance(4), FIRE)
    game.force(6, 6, 6)
    play(game, KEEP)
    assert not game.can_undo("red")
    assert not game.can_undo("blue")


def test_undo_is_locked_by_a_reveal():
    game = play(start(), advance(1), SEARCH, advance(2))
    game.undo("red")
    assert game.record.state.mine_found
    assert not game.can_undo("red")


def test_undo_is_locked_by_the_opponents_decision():
    game = play(start(), advance(1), HALT, SHIFT_MINE)
    assert not game.can_undo("red")
    game.undo("blue")
    assert not game.can_undo("red")
    assert not game.can_undo("blue")


def test_undoing_and_trying_again_does_not_change_the_dice():
    dithering = play(start(7), advance(1))
    dithering.undo("red")
    orders = advance(4), FIRE, KEEP
    assert play(dithering, *orders).record == play(start(7), *orders).record
