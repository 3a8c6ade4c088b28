"""What must hold in every game: seeded random play of each bundled scenario, free and on hexes."""

import math
import os
import random
import subprocess
import sys
from functools import cache
from itertools import product
from typing import NamedTuple

import msgspec
import pytest

from game.ai.player import question
from game.ai.random_player import RandomPlayer
from game.engine.controller import Controller
from game.engine.decisions import Decision, PickPath, PickTarget, Refused
from game.engine.record import Record
from game.engine.replay import replay
from game.rules.common.setup import Setup
from game.rules.registry import rulesets
from game.scenario.saves import read_save, write_save
from game.table.shapes import TOUCH
from tests.scenario.bundled import NAMES, TABLES, bundled

PLAYERS = ("random", "random")
LONGEST = 5000
SMALLEST = ("the-silos", "the-well", "first-contact")


class Played(NamedTuple):
    setup: Setup
    records: list[Record]
    """At each decision, and at the end."""
    as_they_were: list[bytes]
    converted: bool
    """It is not on the kind of table that it was written for, so it is sampled more thinly."""

    def resumed(self, every):
        """The game taken up again at every so many decisions."""
        records = self.records[: -1 : every * 3 if self.converted else every]
        return [Controller(self.setup.opening(), record) for record in records]


def hurried(view, luck):
    """Left to chance, a brigade redrafts its plans for ever and never gets within range."""
    decision, game = view.decision, view.game
    if decision.units and luck.random() < 0.85:
        unit = game.state.units.get(luck.choice(decision.units))
        moves = [
            o for o in (unit and decision.options(unit.id)) or () if isinstance(o.pick, PickPath)
        ]
        if moves and not (move := luck.choice(moves[:-2] or moves)).refusal:
            goal = game.setup.seat(luck.choice(game.setup.scenario.objectives).at)
            order = move.order(to=game.toward(unit, move.pick.limit, goal).end)
            if view.refusal(order) is None:
                return order
    return decision.pass_order if luck.random() < 0.6 else RandomPlayer().choose(view, luck)


def play_on(controller):
    """Yields the record at each decision. An illegal order raises, so none is passed over."""
    yield controller.record
    brigades = controller.view(controller.sides[0]).game.setup.ruleset.id == "bct"
    choose = hurried if brigades else RandomPlayer().choose
    while (side := controller.deciding) and len(controller.record.log) < LONGEST:
        controller.order(side, choose(*question(controller)))
        yield controller.record


@cache
def random_game(name, table):
    setup = bundled(name, table)
    played = Played(setup, [], [], setup is not bundled(name))
    for record in play_on(Controller.start(setup.opening(), seed=7)):
        played.records.append(record)
        played.as_they_were.append(msgspec.json.encode(record.state))
    return played


# A module's scope keeps one game's tests together, so that one worker plays it.
@pytest.fixture(scope="module", params=list(product(NAMES, TABLES)), ids="-".join)
def played(request):
    return random_game(*request.param)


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
    seen, clear = set(), ()
    for record in played.records:
        battle = played.setup.opening().fork(record.state)
        if (layout := (battle.bodies(), battle.solid_table)) in seen:
            continue
        seen.add(layout)
        # Two that have not moved since the last layout were measured there.
        for a, b in product(set(battle.bodies()).difference(clear), battle.bodies()):
            apart = math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius
            assert a is b or max(apart, a.z - b.top, b.z - a.top) >= -TOUCH, (a, b)
        clear = battle.bodies()
        assert not any(battle.obstruction(unit, unit.at) for unit in battle.on_table())


def test_every_unit_stands_and_faces_as_its_table_allows(played):
    measure = played.setup.measure
    for unit in {u for record in played.records for u in record.state.units.values() if u.on_table}:
        assert measure.snap(unit.at[:2]) == unit.at[:2], unit
        assert not played.setup.grid or unit.facing in range(0, 360, 60), unit


def test_the_state_at_every_decision_is_the_same_read_back(played):
    for record, text in zip(played.records, played.as_they_were, strict=True):
        state = record.state
        bare = msgspec.json.decode(text) | {"stack": []}
        assert msgspec.convert(bare, type(state)) == msgspec.structs.replace(state, stack=())
        for step in state.stack:
            assert msgspec.json.decode(msgspec.json.encode(step), type=type(step)) == step


def test_a_save_at_any_kind_of_decision_loads_equal(played, tmp_path):
    kinds = {tuple(map(type, record.state.stack)): record for record in played.records}
    chosen = [*kinds.values(), *played.records[::40]]
    for record in [played.records[-2]] if played.converted else chosen:
        write_save(tmp_path / "game.json", played.setup, record, PLAYERS)
        assert read_save(tmp_path / "game.json").record == record


def growth(records):
    """All that the records hold, without what each repeats of the one before."""
    log = events = ()
    for record in records:
        if (record.log[: len(log)], record.events[: len(events)]) != (log, events):
            log = events = ()
        new = {"log": record.log[len(log) :], "events": record.events[len(events) :]}
        yield len(log), len(events), msgspec.structs.replace(record, **new)
        log, events = record.log, record.events


def test_a_loaded_game_finishes_the_same_way(played, tmp_path):
    middle = len(played.records) * 2 // 3
    write_save(tmp_path / "game.json", played.setup, played.records[middle], PLAYERS)
    again = play_on(read_save(tmp_path / "game.json").resume())
    assert list(growth(again)) == list(growth(played.records[middle:]))


def test_a_replay_matches_after_every_decision(played):
    again = replay(played.setup.opening(), played.records[-1])
    assert list(growth(each.record for each in again)) == list(growth(played.records))


REPLAY = """
import sys
from pathlib import Path
from game.engine.replay import difference
from game.scenario.saves import read_save
for save in map(read_save, map(Path, sys.argv[1:])):
    print(difference(save.setup.opening(), save.record) or "matches")
"""


def test_a_replay_matches_in_another_process_with_another_hash_seed(tmp_path):
    assert {bundled(name).ruleset.id for name in SMALLEST} == set(rulesets())
    saves = {tmp_path / f"{n}-{t}.json": random_game(n, t) for n, t in product(SMALLEST, TABLES)}
    for path, played in saves.items():
        write_save(path, played.setup, played.records[-1], PLAYERS)
    other = subprocess.run(
        [sys.executable, "-c", REPLAY, *saves],
        env=os.environ | {"PYTHONHASHSEED": "4242", "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
    )
    assert other.stdout == "matches\n" * len(saves), other.stderr


def test_a_side_sees_no_secret_event_or_question_of_the_others(played):
    for controller in played.resumed(every=10):
        events = controller.record.events
        for side in controller.sides:
            view = controller.view(side)
            public = [e for e in events if not e.secret or e.side == side]
            assert view.events == tuple(e for e in public if e.witness in (None, side))
            assert (view.decision is not None) == (side == controller.deciding)


def face_to_face(setup):
    """The set-up with one enemy brought close, since random players may never meet."""
    battle = setup.opening()
    unit, enemy = (next(u for u in battle.force(side) if u.on_table) for side in battle.sides)
    room = battle.standing_room(enemy, enemy.base).tolist()
    room.sort(key=lambda spot: math.dist(spot, unit.at))
    free = (spot for spot in map(tuple, room) if not battle.obstruction(enemy, spot))
    return battle.supposing(enemy.id, at=next(free)), unit.side


def test_odds_sum_to_one_and_asking_for_them_changes_nothing(played):
    forecasts = 0
    views = [(each.view(each.deciding).game, each.deciding) for each in played.resumed(every=25)]
    for battle, side in [*views, face_to_face(played.setup)]:
        before, units = battle.state, battle.on_table(side)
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
