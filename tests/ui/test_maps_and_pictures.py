import json

import pytest
from PIL import Image

from game import folders
from game.cli import main
from game.engine.controller import Controller
from game.scenario.errors import BadFile
from game.scenario.reader import load_scenario
from game.scenario.saves import read_save, write_save
from game.ui import picture
from game.ui.studio.export_dialog import ExportDialog
from game.ui.studio.import_dialog import ImportDialog
from tests.ui.hands import Hands


def scenario(folder, **keys):
    """A table 20 square, and a picture twice as wide as deep: red, with a blue east half."""
    folder.mkdir(parents=True, exist_ok=True)
    image = Image.new("RGB", (40, 20), "red")
    image.paste("blue", (20, 0, 40, 20))
    image.save(folder / "map.png")
    data = {
        "format": 1,
        "name": "Traced",
        "ruleset": "gang_war",
        "table": {"width": 20, "depth": 20},
        "picture": {"file": "map.png", "at": [10, 4], "width": 8} | keys,
        "terrain": [{"id": "shed", "polygon": [[16, 6], [19, 6], [19, 9], [16, 9]]}],
        "sides": [{"id": s, "units": [{"id": f"{s}1", "profile": "ganger"}]} for s in "ab"],
    }
    (folder / "traced.yaml").write_text(json.dumps(data))
    return folder / "traced.yaml"


def colours(setup, *places):
    table = picture.bare_table(setup, (200, 200))
    found = (table.get_at((x * 10, y * 10)) for x, y in places)
    return ["red" if c.r - c.g > 150 else "blue" if c.b - c.g > 150 else None for c in found]


def test_a_picture_lies_over_the_ground_and_under_the_terrain(tmp_path):
    setup = load_scenario(scenario(tmp_path))
    assert colours(setup, (11, 5), (15, 5), (17, 7), (11, 9)) == ["red", "blue", None, None]


def test_a_picture_turns_clockwise_about_its_corner(tmp_path):
    setup = load_scenario(scenario(tmp_path, turn=90))
    assert colours(setup, (8, 6), (8, 10), (12, 6)) == ["red", "blue", None]


@pytest.mark.parametrize(("file", "why"), [("gone.png", "is missing"), ("traced.yaml", "is not a")])
def test_a_bad_picture_is_only_a_warning(tmp_path, capsys, file, why):
    path = scenario(tmp_path, file=file)
    assert main(["check", str(path)]) == 0
    assert f"Warning: the picture '{file}' {why}" in capsys.readouterr().err
    assert colours(load_scenario(path), (11, 5)) == [None]


@pytest.mark.parametrize("file", ["../map.png", "/map.png", "C:\\map.png", "a\\..\\..\\map.png"])
def test_a_picture_cannot_leave_its_folder(tmp_path, file):
    with pytest.raises(BadFile, match="cannot leave that folder"):
        load_scenario(scenario(tmp_path, file=file))


def test_a_loaded_game_finds_its_picture_among_the_players_scenarios(tmp_path):
    setup = load_scenario(scenario(folders.own_scenarios() / "traced"))
    write_save(
        tmp_path / "save.json",
        setup,
        Controller.start(setup.opening(), 1).record,
        ("human", "human"),
    )
    assert colours(read_save(tmp_path / "save.json").setup, (11, 5)) == ["red"]


def test_a_table_goes_out_and_comes_back_by_the_dialogs(tmp_path):
    hands, made = Hands(), []
    hands.window.show(ExportDialog(hands.window, load_scenario(scenario(tmp_path))))
    hands.frame()
    hands.type("5", into="Pixels")
    hands.click("Export")
    hands.type(str(tmp_path / "out"), into="File name")
    while hands.top.done < 0.5:
        hands.frame()
    hands.click("Cancel")
    assert not (tmp_path / "out.dd2vtt").exists()
    hands.click("Export")
    hands.type(str(tmp_path / "out"), into="File name")
    while hands.top.busy:
        hands.frame()
    hands.click("Close")
    hands.window.show(ImportDialog(hands.window, made.append))
    hands.frame()
    hands.click("Choose a map")
    hands.type(str(tmp_path / "out.dd2vtt"), into="File name")
    hands.click("Code Red")
    hands.type("16", into="Depth")
    hands.click("Import")
    hands.click("Save")
    setup = load_scenario(made[0])
    assert (setup.ruleset.id, setup.scenario.table.depth) == ("code_red", 16)
    assert len(setup.pieces) == 4
    assert setup.warnings == ()
