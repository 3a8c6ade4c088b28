"""The bundled scenarios, as they are written and on either kind of table."""

from functools import cache

from game import folders
from game.scenario.reader import load_scenario, on_hexes

NAMES = sorted(path.stem for path in folders.SCENARIOS.glob("*.yaml"))
TABLES = ("free", "hexes")


@cache
def bundled(name, table=None):
    if table is None:
        return load_scenario(folders.SCENARIOS / f"{name}.yaml")
    setup = bundled(name)
    if bool(setup.grid) == (table == "hexes"):
        return setup
    return on_hexes(setup, None if setup.grid else setup.numbers.hex)
