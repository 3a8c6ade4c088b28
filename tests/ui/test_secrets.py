"""What the window shows, sounds and follows is the same wherever a secret enemy is and goes."""

from game.engine.decisions import Order
from game.scenario.saves import Save
from game.ui import sound
from tests.rules.bct.test_secrets import world
from tests.ui.hands import Hands

WORLDS = [((70, 70), "brdm", "bmp1"), ((100, 12), "m1", "t64")]


def blues_orders(field):
    """The secret company moves, and then a contact, far from where red's camera looks."""
    x, y, _ = field["h2"].at
    yield Order("move", "h2", "line", to=(x - 3, y, 0))
    yield Order("done")
    yield Order("step", "k", to=(63, 30, 0))


def seated(field, players):
    hands = Hands(Save(field.setup, field.controller.record, players, None), size=(640, 360))
    hands.wait()
    return hands


def senses(hands, heard):
    hands.frame(0.1)
    while hands.play.overlays.busy or not hands.play.scene.settled:
        hands.frame()
    return hash(hands.picture()), tuple(hands.play.camera.centre), tuple(heard)


def test_a_secret_move_changes_no_frame_sound_or_camera_move(monkeypatch):
    watched = []
    for each in WORLDS:
        monkeypatch.setattr(sound, "play", (heard := []).append)
        field = world(*each)
        hands = seated(field, ("human", "random"))
        hands.hover("a2")
        hands.wheel(8)
        hands.move_to((0, 0))
        flow, seen = hands.play.flow, [senses(hands, heard)]
        monkeypatch.setattr(flow.sitting, "computer_order", lambda: None)  # The test plays blue.
        flow.give(Order("hold_all"))
        for order in blues_orders(field):
            flow.sitting.order("blue", order)
            flow.playback.play_to(flow.sitting.view)
            seen += [senses(hands, heard) for _ in range(4)]
        watched.append(seen)
    assert watched[0] == watched[1]
    (_, at_first, _), *_, (_, at_last, sounds) = watched[0]
    assert at_first != at_last and sounds.count("move") == 1, "the contact is followed and heard"


def test_a_recap_tells_only_what_the_player_may_know():
    recaps = []
    for each in WORLDS:
        field = world(*each)
        hands = seated(field, ("human", "human"))
        flow = hands.play.flow
        for orders in ([Order("hold_all")], blues_orders(field)):
            hands.click("Show the table")
            for order in orders:
                flow.give(order)
                hands.wait()
            while not flow.awaited:
                flow.give(flow.selection.decision.pass_order)
                hands.wait()
            hands.frame()
        hands.click("Show the table")
        assert flow.sitting.side == "red"
        recaps.append((flow.recap, hands.picture()))
    assert recaps[0] == recaps[1]
    assert [event.text for event in recaps[0][0] if event.moves] == ["Enemy movement"]
