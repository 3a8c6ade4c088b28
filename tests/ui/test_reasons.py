from game.engine.controller import Controller
from game.engine.events import REASON
from game.scenario.library import bundled
from game.ui.replay.onlooker import Onlooker
from tests.ui.hands import ganger, red_to_play


def reasons(view):
    return [event.text for event in view.events if event.kind == REASON]


def test_the_log_shows_a_reason_only_when_asked_why():
    hands = red_to_play([ganger("a", 4, 4)], [ganger("b", 20, 4)])
    area = hands.window.canvas.to_pixels(hands.buttons["log"].box.inflate(0, -60))
    flow = hands.play.flow

    def shown_with_and_without():
        pictures = []
        for _ in range(2):
            hands.click("reasons")
            pictures.append(hands.picture(area))
        return pictures

    before, after = shown_with_and_without()
    assert before == after
    flow.give(flow.selection.decision.pass_order.because("It likes the view"))
    hands.wait()
    before, after = shown_with_and_without()
    assert before != after


def test_in_a_game_with_secrets_a_reason_waits_for_the_replay():
    setup = bundled("learn-bct")
    controller = Controller.start(setup.opening(), seed=1)
    side = controller.deciding
    controller.order(side, controller.view(side).decision.pass_order.because("They lie in wait"))
    assert reasons(controller.view(side)) == ["They lie in wait"]
    assert reasons(controller.view(setup.opponent(side).id)) == []
    everything = Onlooker(setup.opening(), controller.record.events, eyes=())
    assert reasons(everything) == ["They lie in wait"]
