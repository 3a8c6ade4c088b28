"""A file of each format opens whole in every later release. The files here are never edited."""

import json
import re
import subprocess
import sys

import msgspec
import pytest
import yaml
from msgspec import inspect

from game.engine.controller import Controller
from game.engine.replay import difference
from game.rules.registry import rulesets
from game.scenario import outline
from game.scenario.reader import load_scenario
from game.scenario.saves import read_save
from tests.scenario.samples import ROOT, STORED_SAVE, play_on

KINDS = ("scenario", "force", "save")


def kept(pattern):
    return sorted(STORED_SAVE.parent.glob(pattern))


def lost(stored, loaded, where=""):
    """Where a stored value did not come through. A later release may add values of its own."""
    if isinstance(stored, dict) and isinstance(loaded, msgspec.Struct):
        loaded = msgspec.structs.asdict(loaded) | {"step": loaded.__struct_config__.tag}
    if isinstance(stored, dict) and isinstance(loaded, dict):
        return [at for k in stored for at in lost(stored[k], loaded.get(k), f"{where}.{k}")]
    if isinstance(stored, list) and isinstance(loaded, list | tuple) and len(stored) == len(loaded):
        return [at for n, each in enumerate(stored) for at in lost(each, loaded[n], f"{where}.{n}")]
    return [] if stored == loaded else [where]


@pytest.mark.parametrize("path", kept("scenario-1*"), ids=lambda path: path.stem)
def test_a_format_1_scenario_loads_whole_and_plays_to_the_end(path):
    setup, written = load_scenario(path), yaml.safe_load(path.read_bytes())
    amended = {key: written[key] for key in setup.ruleset.catalogues if key in written}
    assert lost(written, setup.scenario) == []
    assert lost(written.get("options", {}) | amended, setup.numbers) == []
    assert play_on(Controller.start(setup.opening(), 1)).result


def keys_of(kind):
    kind = outline.bare(kind)
    if isinstance(kind, inspect.StructType):
        return {key for field in kind.fields for key in (field.encode_name, *keys_of(field.type))}
    return keys_of(kind.item_type) if isinstance(kind, inspect.VarTupleType) else set()


@pytest.mark.parametrize("game", ["gang_war", "code_red", "bct"])
def test_every_game_has_each_kind_of_file_and_every_key_is_in_one(game):
    texts = {kind: [p.read_text("utf-8") for p in kept(f"{kind}-*")] for kind in KINDS}
    assert all(any(re.search(rf'ruleset"?: "?{game}', text) for text in texts[k]) for k in KINDS)
    used = set(re.findall(r"(\w+):", "".join(texts["scenario"] + texts["force"])))
    assert keys_of(inspect.type_info(rulesets()[game].scenario)) <= used


@pytest.mark.parametrize("path", kept("save-1*"), ids=lambda p: p.stem)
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
