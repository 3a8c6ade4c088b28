"""A wrong save gets the problems of all its parts at once, each with its line."""

import json
import re

from tests.scenario.readers import SOUND
from tests.scenario.slips import (
    SAVE,
    assert_all_are_told,
    refusal,
)


def test_a_save_gets_the_problems_of_all_its_parts_at_once(tmp_path):
    slips = [
        ('"players": [', '"players": 1, "players": [', "this key is repeated"),
        ('"width": 20.0', '"width": "NaN"', "not a number"),
        ('"id":"tim","side":"red"', '"id":"tim","facng":1,"side":"red"', "did you mean 'facing'?"),
        ('"step":"score_turn"', '"step":"score_turns"', "did you mean 'score_turn'?"),
        ('"digest":', '"digest":[],"was":', "expected a single value"),
    ]
    assert_all_are_told("save", SAVE, slips, tmp_path)


def moved(unit, at):
    """A slip that puts one of the save's units somewhere else."""
    old = re.search(rf'"id":"{unit}","side".*?"at":\[.*?\]', SAVE)[0]
    return old, f"{old.rpartition('[')[0]}{at}"


def test_a_save_is_told_of_strange_keys_anywhere_and_of_units_that_cannot_be_there(tmp_path):
    slips = [
        ('"players":', '"plyers": 1, "players":', "did you mean 'players'?"),
        ('"street"', '"stret"', "did you mean 'street'?"),
        ('"opens":["gate"]', '"opens":["gat"]', "did you mean 'gate'?"),
        ('{"seed":', '{"sead":1,"seed":', "did you mean 'seed'?"),
        ('{"digest":', '{"face":[],"digest":', "did you mean 'faces'?"),
        ('"order":{"action":', '"order":{"action":"x","action":', "this key is repeated"),
        ('"throws":[{', '"throws":[{"purpos":"",', "did you mean 'purpose'?"),
        ('{"kind":"turn",', '{"kind":"turn","kind":"turn",', "this key is repeated"),
        (*moved("tim", "[3, 3, 0]"), "it cannot stand there: it overlaps"),
        (*moved("bo", "[50, 5, 0]"), "(50, 5) is off the table"),
    ]
    assert_all_are_told("save", SAVE, slips, tmp_path)
    for slip in slips:
        assert_all_are_told("save", SAVE, [slip], tmp_path)


def test_a_save_without_a_profile_that_only_the_rules_name_is_refused(tmp_path):
    data = json.loads(SOUND["save"][-1])
    del data["numbers"]["profiles"]["contact"]
    assert refusal("save", json.dumps(data), tmp_path) == ":1: numbers: 'contact' is missing"


def test_a_step_deep_in_a_save_cannot_name_a_stranger(tmp_path):
    data = json.loads(SAVE)
    data["state"]["stack"].insert(0, {"step": "gang_war.casualty", "fighter": "tom"})
    told = refusal("save", json.dumps(data), tmp_path)
    assert told == ":1: state.stack[0].fighter: unknown unit 'tom'; did you mean 'tim'?"
