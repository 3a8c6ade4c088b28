"""The four readers of players' files, each with sound files to start from."""

import json

from game.scenario.forces import load_force
from game.scenario.maps.importing import Options, convert, read_map
from game.scenario.reader import load_scenario
from game.scenario.saves import read_save
from tests.scenario.sample_maps import dungeon, village
from tests.scenario.samples import ROOT, STORED_SCENARIO


def import_map(path, game="gang_war"):
    return convert(path, read_map(path), Options(game))


def _texts(*paths):
    return [path.read_text("utf-8") for path in paths]


READERS = {"scenario": load_scenario, "force": load_force, "save": read_save, "map": import_map}
SOUND = {
    "scenario": _texts(STORED_SCENARIO, *sorted(ROOT.glob("scenarios/learn-*.yaml"))),
    "force": _texts(*sorted(ROOT.glob("tests/formats/force-1*.yaml"))),
    "save": _texts(*sorted(ROOT.glob("tests/formats/save-1*.json"), reverse=True)),
    "map": [json.dumps(each, indent=1) for each in (dungeon(), village())],
}
