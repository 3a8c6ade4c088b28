"""The way by the buttons to each screen, and the files that the monkey finds in its home."""

import importlib
import json
import pkgutil
import shutil
from pathlib import Path
from typing import NamedTuple

from PIL import Image

import game.ui
from game import folders
from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.scenario import library
from game.scenario.reader import load_scenario
from game.scenario.saves import write_save
from game.ui import rescue
from game.ui.window import Screen

STORED = Path(__file__).resolve().parents[2] / "formats"


class Route(NamedTuple):
    steps: str
    """Buttons' names, parted by `>`. SCENARIO is the visit's own, `[close]` closes the window and
    opens another, `[midgame]` does so with a game saved at a random moment,
    `[point]` points at a unit with chits, and any other `[key]` is a key."""
    events: int = 60
    """How long the monkey is let loose there."""


GAME = "New game > SCENARIO > Play"
RESULT = f"{GAME} > Menu > Concede > Concede"
STUDIO = "Studio > SCENARIO"
EDITOR = f"{STUDIO} > Edit"
YARD = "Studio > learn-gang-war > Edit"
ROUTES = {
    "MainMenu": Route("", 200),
    "AfterCrash": Route("", 30),
    "SettingsDialog": Route("Settings"),
    "TutorialDialog": Route("Learn", 200),
    "RulebookDialog": Route("Rules", 150),
    "LoadDialog": Route("Load", 200),
    "Message": Route("Load > damaged.json", 20),
    "ScenarioPicker": Route("New game > SCENARIO"),
    "PlayScreen": Route("[midgame] > Continue", 600),
    "Briefing": Route("[midgame] > Continue > Mission", 300),
    "GameMenu": Route("[midgame] > Continue > Menu", 300),
    "Glossary": Route("Load > save-1-bct-hexes.json > [point] > [f2]", 200),
    "ResultDialog": Route(RESULT),
    "ReplayScreen": Route("Load > replay save-1*", 250),
    "PlayOnDialog": Route("Load > replay save-1* > Play on from here", 200),
    "QuickBattle": Route("Quick battle", 30),
    "ForceChoice": Route("Quick battle > Choose *", 20),
    "ForceBuilder": Route("Force builder", 400),
    "ForceShelf": Route("Force builder > Open", 100),
    "ForceChooser": Route("New game > dockside > Force 1", 100),
    "Studio": Route(STUDIO, 30),
    "FileChooser": Route("Studio > Open a file"),
    "NewDialog": Route("Studio > New scenario", 300),
    "ImportDialog": Route("Studio > Import a map > Choose* > room.dd2vtt > Open", 80),
    "ExportDialog": Route(f"{STUDIO} > Export", 20),
    "PrintDialog": Route(f"{STUDIO} > Print", 30),
    "Writing": Route("Studio > learn-gang-war > Print > [return] > Save", 10),
    "ViewerScreen": Route(f"{STUDIO} > View", 150),
    "LabDialog": Route("Studio > learn-gang-war > View > Balance"),
    "EditorScreen": Route(EDITOR, 300),
    "Trial": Route(f"{EDITOR} > Play now", 200),
    "Question": Route("Force builder > Fill the rest > [close] > Force builder", 100),
    "ScenarioDialog": Route(f"{EDITOR} > Scenario", 200),
    "UnitPicker": Route(f"{EDITOR} > Units > Add units", 100),
    "ChoiceList": Route(f"{YARD} > Scenario > theme"),
    "TickList": Route(f"{YARD} > Units > unit * > sides*weapons"),
}


def all_screens():
    """Found in the code, so that a new screen cannot go unvisited in silence."""
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    found, names = [Screen], set()
    for kind in found:
        found += kind.__subclasses__()
        if kind.draw is not Screen.draw:
            names.add(kind.__name__)
    return names


def save_midgame(scenario, random):
    """Random clicks alone would seldom get far past the deployment."""
    setup = load_scenario(library.find(scenario))
    game = Controller.start(setup.opening(), random.randrange(10**6))
    player, record = make_player("random", setup.ruleset.id), game.record
    for _ in range(random.randrange(120)):
        game.order(game.deciding, answer(player, question(game)).order)
        if game.result:
            break
        record = game.record
    players = random.choice([("human", "human"), ("human", "random"), ("random", "human")])
    write_save(folders.saves() / "midgame.json", setup, record, players)


def furnish(home, crashed):
    for folder, pattern in (
        ("saves", "save-*"),
        ("forces", "force-*"),
        ("scenarios", "scenario-*"),
    ):
        (home / folder).mkdir(parents=True)
        for path in sorted(STORED.glob(pattern)):
            shutil.copyfile(path, home / folder / path.name)
    (folders.saves() / "damaged.json").write_text('{"sandtable_save": true, "for')
    Image.new("RGB", (60, 40), "olive").save(home / "ground.png")
    wall = [{"x": x, "y": y} for x, y in ((4, 4), (12, 4), (12, 9), (4, 9))]
    size = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 20, "y": 16}, "pixels_per_grid": 10}
    room = {"format": 0.3, "resolution": size, "line_of_sight": [wall], "portals": []}
    (home / "room.dd2vtt").write_text(json.dumps(room))
    if crashed:
        rescue.reports().mkdir()
        note = {"report": "crash.txt", "screen": "PlayScreen", "save": "save-1.json"}
        (rescue.reports() / "latest.json").write_text(json.dumps(note))
