import gc
import os
import tempfile

import pytest

from game.ui import settings, theme
from tests import pitfalls

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
# For what runs outside any one test: imports, and fixtures that a module shares.
_SHARED_HOME = tempfile.TemporaryDirectory(prefix="sandtable-")
os.environ["SANDTABLE_HOME"] = _SHARED_HOME.name


def pytest_addoption(parser):
    words = "run only the tests of this entry of tests/pitfalls.yaml"
    parser.addoption("--pitfall", type=int, choices=list(pitfalls.PITFALLS), help=words)


def pytest_collection_modifyitems(config, items):
    if number := config.getoption("pitfall"):
        wanted = {(pitfalls.FOLDER / file, name) for file, name in pitfalls.guards(number)}
        items[:] = [item for item in items if (item.path, item.originalname) in wanted]


def pytest_collection_finish():
    """Modules and collected tests last the whole run, so no collection need look at them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def players_folder(tmp_path, monkeypatch):
    """No test touches the real player's saves or settings."""
    monkeypatch.setenv("SANDTABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def default_settings():
    yield
    settings.adopt(settings.Settings())
    theme.use(theme.STANDARD)
