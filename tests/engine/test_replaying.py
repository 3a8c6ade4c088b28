"""A replay matches after every decision, or says where it does not."""

import pytest
from msgspec import structs

from game.engine.record import digest, step_types
from game.engine.replay import difference, replay
from game.engine.steps import Choice, Roll
from game.rules.common.state import BattleState, Unit
from tests.engine.patrol import FIRE, KEEP, Volley, advance, opening, play, start, through_json


@pytest.fixture
def record():
    game = start()
    game.force(1, 6, 6)
    return play(game, advance(4), FIRE, KEEP, advance(8), advance(9)).record


def with_entry(record, number, **changes):
    log = list(record.log)
    log[number] = structs.replace(log[number], **changes)
    return structs.replace(record, log=tuple(log))


def test_a_replay_passes_through_every_decision(record):
    scouts = [game.record.state.scout for game in replay(opening(), through_json(record))]
    assert scouts == [0, 3, 3, 4, 8, 9]
    assert difference(opening(), record) is None


@pytest.mark.parametrize(
    ("number", "changes", "report"),
    [
        (0, {"digest": "0"}, "the set-up turns out differently"),
        (3, {"faces": (6, 6, 6)}, "decision 3 turns out differently"),
        (3, {"faces": (1, 6, 6, 6)}, "decision 3 turns out differently"),
        (3, {"faces": (9, 6, 6)}, "decision 3 cannot be played again"),
        (4, {"order": advance(9)}, "decision 4 cannot be played again: too far"),
        (4, {"side": "blue"}, "decision 4 cannot be played again"),
        (4, {"order": None}, "decision 4 has no order"),
    ],
)
def test_an_altered_log_is_caught_at_its_entry(record, number, changes, report):
    assert difference(opening(), with_entry(record, number, **changes)).startswith(report)


def test_an_altered_state_or_a_missing_log_is_caught(record):
    healed = structs.replace(record, state=structs.replace(record.state, wounds=0))
    for altered in (healed, structs.replace(record, log=())):
        assert difference(opening(), altered) == "the saved game is not where its log leads"


def test_a_save_can_name_only_steps_with_tags_of_their_own():
    steps = list(step_types())
    assert Volley in steps
    assert not {Roll, Choice} & set(steps)
    assert len({step.__struct_config__.tag for step in steps}) == len(steps)


def test_equal_states_have_one_digest_however_they_were_made():
    def state(**changes):
        unit = Unit(
            id="a", side="red", name="A", profile="p", **{"base": 1.0, "height": 2.0} | changes
        )
        return BattleState(units={"a": unit})

    spelt_out = state(base=1, status="RESERVE".lower(), facing=-0.0)
    assert digest(state()) == digest(spelt_out) != digest(state(facing=1.0))
