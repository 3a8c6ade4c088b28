import json
from typing import NamedTuple

import pytest

from game.cli import main
from tests.scenario.samples import ALLEY


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        assert (self.code, self.out) == (2, "")
        return self.err


@pytest.fixture
def sandtable(capsys, monkeypatch):
    """Runs a command. A fault of the program's own is raised, not mistaken for a refusal."""
    monkeypatch.setenv("SANDTABLE_DEBUG", "1")
    return lambda *words: Ran(main([str(word) for word in words]), *capsys.readouterr())


@pytest.fixture
def write(tmp_path):
    def written(text=ALLEY, name="alley.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return written
