"""What must hold in every game: seeded random play over every bundled scenario."""

import math
import os
import random
import subprocess
import sys
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import msgspec
import pytest

from game import folders
from game.ai.player import question
from game.ai.random_player import RandomPlayer
from game.engine.controller import Controller
from game.engine.decisions import Decision, PickTarget, Refused
from game.engine.record import Record
from game.engine.replay import replay
from game.rules.common.setup import Setup
from game.scenario.reader import load_scenario
from game.scenario.saves import read_save, write_save
from game.table.shapes import TOUCH

SCENARIOS = sorted(folders.SCENARIOS.rglob("*.yaml"))
PLAYERS = ("random", "random")
LONGEST = 5000


class Played(NamedTuple):
    setup: Setup
    records: list[Record]
    """At each decision, and at the end."""
    as_they_were: list[bytes]

    def resumed(self, every):
        """The game taken up again at every so many decisions."""
        return [Controller(self.setup.opening(), record) for record in self.records[:-1:every]]


def play_on(controller):
    """Yields the record at each decision. An illegal order raises, so none is passed over."""
    yield controller.record
    while (side := controller.deciding) and len(controller.record.log) < LONGEST:
        controller.order(side, RandomPlayer().choose(*question(controller)))
        yield controller.record


@cache
def random_game(path):
    setup = load_scenario(path)
    played = Played(setup, [], [])
    for record in play_on(Controller.start(setup.opening(), seed=7)):
        played.records.append(record)
        played.as_they_were.append(msgspec.json.encode(record.state))
    return played


@pytest.fixture(params=SCENARIOS, ids=lambda path: path.stem)
def played(request):
    return random_game(request.param)


def test_the_game_ends(played):
    state = played.records[-1].state
    assert state.result and not state.stack
    assert state.turn <= played.setup.turns


def test_earlier_states_never_change(played):
    assert [msgspec.json.encode(record.state) for record in played.records] == played.as_they_were


def offers(decision: Decision, unit):
    """Each order of a unit's that needs no place, with the reason shown against it."""
    for option in decision.options(unit):
        if isinstance(option.pick, PickTarget):
            for target, refusal in option.pick.refusals.items():
                yield option.order(target), option.refusal or refusal
        elif option.pick is None:
            yield option.order(), option.refusal


def test_what_is_offered_is_obeyed_and_the_rest_is_refused_for_the_reason_shown(played):
    luck = random.Random(1)
    for controller in played.resumed(every=6):
        side, record = controller.deciding, controller.record
        decision = controller.view(side).decision
        unit = luck.choice(decision.units or [None])
        for order, reason in [(decision.pass_order, None), *offers(decision, unit)]:
            assert controller.view(side).refusal(order) == reason
            if reason is None:
                Controller(played.setup.opening(), record).order(side, order)


def test_bases_never_overlap_and_every_unit_has_a_place_to_stand(played):
    seen = set()
    for record in played.records:
        battle = played.setup.opening().fork(record.state)
        if (layout := (battle.bodies(), battle.solid_table)) in seen:
            continue
        seen.add(layout)
        for a, b in combinations(battle.bodies(), 2):
            apart = math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius
            assert max(apart, a.z - b.top, b.z - a.top) >= -TOUCH, (a, b)
        assert not any(battle.obstruction(unit, unit.at) for unit in battle.on_table())


def test_the_state_at_every_decision_is_the_same_read_back(played):
    for record, text in zip(played.records, played.as_they_were, strict=True):
        state = record.state
        bare = msgspec.json.decode(text) | {"stack": []}
        assert msgspec.convert(bare, type(state)) == msgspec.structs.replace(state, stack=())
        for step in state.stack:
            assert msgspec.json.decode(msgspec.json.encode(step), type=type(step)) == step


def test_a_save_at_any_kind_of_decision_loads_equal(played, tmp_path):
    kinds = {tuple(map(type, record.state.stack)): record for record in played.records}
    for record in [*kinds.values(), *played.records[::40]]:
        write_save(tmp_path / "game.json", played.setup, record, PLAYERS)
        assert read_save(tmp_path / "game.json").record == record


def test_a_loaded_game_finishes_the_same_way(played, tmp_path):
    middle = len(played.records) * 2 // 3
    write_save(tmp_path / "game.json", played.setup, played.records[middle], PLAYERS)
    assert list(play_on(read_save(tmp_path / "game.json").resume())) == played.records[middle:]


def test_a_replay_matches_after_every_decision(played):
    again = replay(played.setup.opening(), played.records[-1])
    assert [controller.record for controller in again] == played.records


REPLAY = """
import sys
from pathlib import Path
from game.engine.replay import difference
from game.scenario.saves import read_save
save = read_save(Path(sys.argv[1]))
print(difference(save.setup.opening(), save.record) or "matches")
"""


def test_a_replay_matches_in_another_process_with_another_hash_seed(tmp_path):
    one_of_each_game = {random_game(path).setup.ruleset.id: random_game(path) for path in SCENARIOS}
    for played in one_of_each_game.values():
        write_save(tmp_path / "game.json", played.setup, played.records[-1], PLAYERS)
        other = subprocess.run(
            [sys.executable, "-c", REPLAY, tmp_path / "game.json"],
            env=os.environ | {"PYTHONHASHSEED": "4242", "PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
            text=True,
        )
        assert other.stdout == "matches\n", other.stderr


def test_a_side_sees_no_secret_event_or_question_of_the_others(played):
    for controller in played.resumed(every=10):
        events = controller.record.events
        for side in controller.sides:
            view = controller.view(side)
            public = [e for e in events if not e.secret or e.side == side]
            assert view.events == tuple(e for e in public if e.witness in (None, side))
            assert (view.decision is not None) == (side == controller.deciding)


def test_odds_sum_to_one_and_asking_for_them_changes_nothing(played):
    forecasts = 0
    for controller in played.resumed(every=25):
        battle = controller.view(controller.deciding).game
        before, units = battle.state, battle.on_table(controller.deciding)
        for unit, action in product(units, played.setup.ruleset.attacks):
            for enemy in battle.enemies(unit):
                try:
                    chances = battle.forecast(unit, enemy, action).outcomes.values()
                except Refused:
                    continue
                forecasts += 1
                assert sum(chances) == pytest.approx(1, abs=1e-12) and min(chances) >= 0
        assert (battle.state, battle.events) == (before, [])
    assert forecasts
