"""No file can run code, or make the program read or write outside its own folder."""

import json
import os

import pytest

from game.cli import main
from game.scenario.reader import load_scenario
from game.scenario.saves import read_save
from game.ui.play.sitting import Sitting
from tests.scenario.sample_maps import (
    png,
)
from tests.scenario.samples import ALLEY, alley, complaint
from tests.scenario.slips import (
    FORCE,
    SAVE,
    refusal,
)


def test_no_file_runs_code(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tripwire.py").write_text("open('tripped', 'w').close()")
    for reader, text in (("scenario", ALLEY), ("force", FORCE)):
        assert "is not allowed" in refusal(reader, text + "a: !!python/module:tripwire", tmp_path)
        assert "unknown ruleset" in refusal(reader, text.replace("gang_war", "tripwire"), tmp_path)
    data = json.loads(SAVE) | {"players": ["tripwire:Player", "human"]}
    (tmp_path / "game.json").write_text(json.dumps(data))
    assert Sitting.resumed(read_save(tmp_path / "game.json")).players == ("human", "human")
    assert not (tmp_path / "tripped").exists()


@pytest.mark.parametrize("file", ["../a.png", "..\\a.png", "/a.png", "C:a.png", "in/../../a.png"])
def test_a_scenario_cannot_name_a_picture_outside_its_folder(file):
    assert "cannot leave that folder" in complaint(f"{ALLEY}picture: {{file: '{file}', width: 9}}")


@pytest.mark.skipif(os.name == "nt", reason="links need privileges there")
def test_neither_a_link_nor_a_save_reaches_a_picture_outside(tmp_path):
    (outside := tmp_path / "private.png").write_bytes(png())
    (folder := tmp_path / "shared").mkdir()
    (folder / "a.png").symlink_to(outside)
    (folder / "a.yaml").write_text(ALLEY + "picture: {file: A.PNG, width: 9}")
    data = json.loads(SAVE)
    data["scenario"]["picture"] = {"file": str(outside), "width": 9}
    (folder / "a.json").write_text(json.dumps(data))
    for setup in (load_scenario(folder / "a.yaml"), read_save(folder / "a.json").setup):
        assert "outside the scenario's folder" in setup.warnings[0]


def test_a_name_cannot_steer_where_a_file_is_written(tmp_path, players_folder):
    (path := tmp_path / "a.yaml").write_text(alley("Back Alley", "../../up"))
    assert (
        Sitting.new(load_scenario(path), ("human", "human"), 1).save().parent.parent
        == players_folder
    )
    folder = tmp_path / "one" / "two" / "games"
    options = [
        "--players",
        "random,random",
        "--games",
        "1",
        "--jobs",
        "1",
        "--save-dir",
        str(folder),
    ]
    assert main(["simulate", str(path), *options]) == 0
    assert [each.parent for each in (tmp_path / "one").rglob("*.json")] == [folder]
