"""Where the bundled files are, and where the player's own go."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it beside it.
_BUNDLED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _BUNDLED / "assets"
SCENARIOS = _BUNDLED / "scenarios"
RULEBOOKS = _BUNDLED / "docs" / "rules"


def home() -> Path:
    """The player's folder. `SANDTABLE_HOME` moves it."""
    return Path(os.environ.get("SANDTABLE_HOME") or platformdirs.user_data_dir("sandtable", False))


def saves() -> Path:
    return home() / "saves"


def own_scenarios() -> Path:
    return home() / "scenarios"


def own_forces() -> Path:
    return home() / "forces"
