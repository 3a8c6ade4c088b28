import json
import re
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.scenario.saves import read_save
from game.ui.play.sitting import Sitting

PAGE = Path(__file__).parents[2] / "docs" / "opponents.md"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    [bot] = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "charger.py").write_text(bot, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path
    sys.modules.pop("charger", None)


def simulate(scenario, players, *more):
    return main(["simulate", scenario, "--players", players, "--games", "1", "--json", *more])


@pytest.mark.parametrize("scenario", ["learn-gang-war", "learn-code-red", "learn-bct"])
def test_the_manuals_bot_plays_every_game(folder, capsys, scenario):
    assert simulate(scenario, "charger:Charger,charger:Charger") == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["fallbacks"], figures["unfinished"]) == (0, 0)
    assert figures["attacks"]["all"] > 0


def test_a_save_keeps_the_reasons_and_never_runs_the_code_that_it_names(folder):
    assert simulate("learn-gang-war", "charger:Charger,random", "--save-dir", "saves") == 0
    [path] = (folder / "saves").iterdir()
    assert ":" not in path.name
    assert main(["replay", str(path), "--verify"]) == 0
    del sys.modules["charger"]
    sitting = Sitting.resumed(read_save(path))
    assert "It can attack" in {event.text for event in sitting.view.events}
    assert "charger" not in sys.modules


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("charger:Ace", "no attribute 'Ace'"),
        ("builtins:dict", "no method choose"),
        (":", "cannot make ':'"),
    ],
)
def test_a_wrong_name_says_why(folder, capsys, name, cause):
    assert simulate("learn-gang-war", f"{name},random") == 2
    assert cause in capsys.readouterr().err
