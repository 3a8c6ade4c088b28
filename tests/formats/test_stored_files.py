"""A file of each format opens whole in every later release. The files here are never edited."""

import json
import subprocess
import sys

import msgspec
import pytest
import yaml

from game.engine.controller import Controller
from game.engine.replay import difference
from game.scenario.reader import load_scenario
from game.scenario.saves import read_save
from tests.scenario.samples import ROOT, STORED_SAVE, STORED_SCENARIO, play_on


def lost(stored, loaded, where=""):
    """Where a stored value did not come through. A later release may add values of its own."""
    if isinstance(stored, dict) and isinstance(loaded, msgspec.Struct):
        loaded = msgspec.structs.asdict(loaded) | {"step": loaded.__struct_config__.tag}
    if isinstance(stored, dict) and isinstance(loaded, dict):
        return [at for k in stored for at in lost(stored[k], loaded.get(k), f"{where}.{k}")]
    if isinstance(stored, list) and isinstance(loaded, list | tuple) and len(stored) == len(loaded):
        return [at for n, each in enumerate(stored) for at in lost(each, loaded[n], f"{where}.{n}")]
    return [] if stored == loaded else [where]


def test_a_format_1_scenario_loads_whole_and_plays_to_the_end():
    setup, stored = load_scenario(STORED_SCENARIO), yaml.safe_load(STORED_SCENARIO.read_bytes())
    assert lost(stored, setup.scenario) == []
    assert lost(stored["options"] | {"weapons": stored["weapons"]}, setup.numbers) == []
    assert play_on(Controller.start(setup.opening(), 1)).result


@pytest.mark.parametrize(
    "path", sorted(STORED_SAVE.parent.glob("save-1*.json")), ids=lambda p: p.stem
)
def test_a_format_1_save_loads_whole_and_plays_on(path):
    """Each save holds its whole scenario, so the three games' keys are all here."""
    save, stored = read_save(path), json.loads(path.read_bytes())
    loaded = {
        "players": save.players,
        "scenario": save.setup.scenario,
        "numbers": save.setup.numbers,
        **msgspec.structs.asdict(save.record),
    }
    assert lost(stored, loaded) == [".sandtable_save", ".format", ".saved_at"]
    assert save.resume().result is None
    assert difference(save.setup.opening(), save.record) is None
    assert play_on(save.resume()).result


def test_a_save_opens_in_a_process_that_has_loaded_no_game_yet():
    command = [sys.executable, ROOT / "main.py", "replay", "--verify", STORED_SAVE]
    run = subprocess.run(command, capture_output=True, text=True)
    assert "the replay matches" in run.stdout, run.stderr
