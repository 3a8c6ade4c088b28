"""Snowballs is a fourth game that `game/` has never heard of. All of the program must take it."""

import json
import logging
import re
import shutil
import sys
from contextlib import ExitStack

import pygame
import pytest

from game import folders
from game.ai.player import question
from game.cli import main
from game.engine.controller import Controller
from game.rules import registry
from game.scenario import library
from game.scenario.reader import load_scenario
from game.scenario.saves import read_save
from game.ui import app
from game.ui.picture import thumbnail
from game.ui.play.result import ResultDialog
from game.ui.rulebook import index
from tests import manual
from tests.guests import invited
from tests.scenario.samples import ROOT
from tests.snowballs import art
from tests.snowballs.tactics import Bully
from tests.ui.hands import Hands


@pytest.fixture(autouse=True)
def invite():
    with ExitStack() as stack:
        stack.enter_context(invited("tests.snowballs"))
        yield lambda names: stack.enter_context(invited(names))


def green():
    return load_scenario(library.find("the-green"))


def play(hands, orders):
    """The person gives, with the mouse, the orders that the computer would."""
    for _ in range(orders):
        hands.wait()
        sitting = hands.play.flow.sitting
        if not sitting.deciding:
            return
        order = Bully().choose(*question(Controller(sitting.setup.opening(), sitting.record)))
        assert hands.give(order), order


def test_nothing_in_the_program_names_it():
    sources = [p for p in (ROOT / "game").rglob("*") if p.suffix in (".py", ".yaml")]
    assert len(sources) > 100
    assert [p for p in sources if "snowball" in p.read_text("utf-8").lower()] == []


def test_it_is_played_with_the_mouse_saved_loaded_and_finished(capsys):
    hands = Hands(green(), ("human", "veteran"), seed=3)
    play(hands, 3)
    hands.wait()
    hands.press("s", pygame.KMOD_CTRL)
    [saved] = folders.saves().glob("the-green-*.json")
    assert read_save(saved).record == hands.play.flow.sitting.record
    play(hands, 20)
    ended = hands.play.flow.sitting.record
    assert isinstance(hands.top, ResultDialog)
    assert {"run", "throw", "soaked", "end"} <= set(hands.happened())

    hands = Hands(read_save(saved))
    play(hands, 20)
    assert hands.play.flow.sitting.record.state == ended.state
    [autosave] = folders.saves().glob("autosave.*")
    assert main(["replay", str(autosave), "--verify", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["matches"]


def test_the_picker_offers_it_with_only_the_players_and_forces_that_it_has():
    hands = Hands()
    hands.click("New game")
    hands.click(f"{hands.top.shelves.opened.scenario.sides[1].id} elite")
    hands.hover("dockside")
    hands.wheel(-30)
    hands.click("the-green")
    assert hands.buttons["Force 1"].refusal and "church_row elite" not in hands.buttons
    hands.click("Play")
    assert hands.play.flow.sitting.players == ("human", "veteran")


def test_its_own_art_is_on_the_table():
    picture = thumbnail(green().opening(), (480, 320))
    snow = pygame.transform.average_color(picture)[:3]
    assert all(low <= n <= high for low, n, high in zip(art.ICE, snow, art.SNOW, strict=True))
    assert snow[2] > snow[0] + 15


def test_its_rulebook_explains_its_actions():
    hands = Hands(green(), ("human", "human"))
    hands.wait()
    hands.click("Rules")
    assert [each.section for each in hands.top.book.headings] == ["Snowballs", "The turn", "Hits"]
    assert [action.id for action in index.actions_of("snowballs")][:3] == ["run", "throw", "wait"]
    assert "3 dice" in index.of_action("snowballs", "throw").quoted


def test_worker_processes_play_it(capsys):
    command = "simulate the-green --players veteran,random --games 4 --swap --jobs 2 --json"
    assert main(command.split()) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["games"], result["unfinished"], result["fallbacks"]) == (4, 0, 0)


def test_the_editor_takes_it_but_offers_no_force_lists(monkeypatch):
    opened = []
    monkeypatch.setattr(app, "run", lambda *given: opened.append(Hands(*given)))
    assert main(["edit", "the-green"]) == 0
    [hands] = opened
    assert "piece Drift" in hands.buttons
    hands.click("Units")
    assert hands.buttons["Force"].refusal


def test_the_manuals_command_opens_it(invite, monkeypatch):
    page, opened = manual.page("extending.md"), []
    [(names, command)] = re.findall(r"(?m)^SANDTABLE_GAMES=(\S+) python main.py (.*)", page)
    invite(names)
    monkeypatch.setattr(app, "run", lambda *given: opened.append(Hands(*given, size=(640, 360))))
    assert main(command.split()) == 0
    assert opened[0].play.flow.sitting.players == ("human", "veteran")
    assert opened[0].battle.setup.ruleset.name == "Snowballs"


def test_a_renamed_copy_in_the_current_folder_is_a_fifth_game(invite, tmp_path, monkeypatch):
    copy = tmp_path / "my_game"
    shutil.copytree(ROOT / "tests/snowballs", copy, ignore=shutil.ignore_patterns("__pycache__"))
    for path in copy.rglob("*.*"):
        path.write_text(path.read_text("utf-8").replace("snowballs", "my_game"), "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    invite("my_game")
    assert green().ruleset.id == "my_game"
    assert (
        main(
            ["simulate", "the-green", "--players", "veteran,random", "--games", "1", "--jobs", "1"]
        )
        == 0
    )


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("snowbals", "No module named 'snowbals'"),
        ("tests.snowballs.turn", "not a package with a RULESET"),
        ("game.rules.bct", "already a game with the id 'bct'"),
    ],
)
def test_a_guest_that_cannot_be_loaded_is_named_and_spoils_no_other(invite, caplog, name, cause):
    invite(f"{name}, tests.snowballs")
    with caplog.at_level(logging.WARNING):
        assert list(registry.rulesets()) == ["bct", "code_red", "gang_war", "snowballs"]
    assert name in caplog.text and cause in caplog.text
