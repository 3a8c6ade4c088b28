"""A force file of each format opens whole in every later release, whatever the prices become."""

from pathlib import Path

import pytest
import yaml

from game.scenario.forces import load_force
from tests.formats.test_stored_files import lost


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("force-1*.yaml")), ids=lambda p: p.stem
)
def test_a_format_1_force_loads_whole(path):
    force = load_force(path, legal=False)
    loaded = {"format": 1, "force": force.roster, **vars(force)}
    assert lost(yaml.safe_load(path.read_bytes()), loaded) == []
