"""Two games that differ only in one side's secrets look the same to the other."""

from tests.engine.patrol import (
    FIRE,
    HALT,
    HOLD,
    SEARCH,
    SHIFT_MINE,
    advance,
    play,
    play_card,
    start,
)


def known(controller, side):
    view = controller.view(side)
    asked = view.decision and (view.decision.prompt, list(view.decision.open_options()))
    tries = [*map(advance, range(10)), play_card("jam"), FIRE]
    return view.game.state, view.events, asked, [view.refusal(order) for order in tries]


def test_a_secret_marker_shows_in_no_state_option_or_refusal():
    one, other = start(mine=2), start(mine=4)
    assert known(one, "red") == known(other, "red")
    assert known(one, "blue") != known(other, "blue")


def test_a_secret_hand_shows_only_its_size():
    one, other = (play(start(hand=(card,)), advance(4), FIRE) for card in ("jam", "dud"))
    assert known(one, "blue") == known(other, "blue")
    assert known(one, "red") != known(other, "red")


def test_an_interrupted_move_does_not_show_where_it_was_going():
    one, other = play(start(), advance(3.5)), play(start(), advance(4))
    assert known(one, "blue") == known(other, "blue")
    assert known(one, "red") != known(other, "red")


def test_a_secret_event_is_seen_by_its_own_side_alone():
    one, other = play(start(), HALT, SHIFT_MINE, HOLD), play(start(), HALT, HOLD)
    assert known(one, "red") == known(other, "red")
    assert [event.text for event in one.view("blue").events] == ["Mine moved to 7"]


def test_a_revealed_secret_is_known_from_then_on():
    view = play(start(mine=2), SEARCH).view("red")
    assert view.game.state.mine == 2
    assert view.refusal(advance(2)) == "there is a mine there"


def test_only_the_side_being_asked_sees_the_decision():
    game = start()
    assert game.view("red").decision.side == "red"
    assert game.view("blue").decision is None


def test_what_is_done_to_a_view_is_not_done_to_the_game():
    game = start()
    game.view("red").game.update(wounds=1)
    assert play(game, advance(1)).view("red").game.state.wounds == 0
