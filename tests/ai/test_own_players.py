import json
import sys
from operator import attrgetter
from types import MappingProxyType

import pytest

from game.ai.random_player import RandomPlayer
from game.cli import main
from game.engine.decisions import PickPath, PickPlace, PickPoint, PickTarget, Refused
from game.lab.match import play_game
from game.scenario.library import bundled
from game.scenario.saves import read_save
from game.ui.play.sitting import Sitting
from tests.ai.positions import RIFLE, fighter
from tests.ai.positions import scenario as laid_out
from tests.manual import BOT


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "charger.py").write_text(BOT, encoding="utf-8")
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


def has(thing, names):
    for name in names.split():
        attrgetter(name)(thing)


class Inspector(RandomPlayer):
    """It uses every name that the manual promises, and notes the kinds of thing that it met."""

    picks = MappingProxyType(
        {PickTarget: "legal", PickPath: "limit", PickPlace: "zone.area", PickPoint: "range radius"}
    )

    def __init__(self):
        self.met = set()

    def choose(self, view, luck):
        game, decision = view.game, view.decision
        has(view, "decision.units decision.options game.setup.ruleset.attacks")
        has(decision.pass_order.because("Why not"), "action unit item target to")
        for event in view.events[-1:]:
            has(event, "kind side unit target amount")
        for option in decision.open_options():
            has(option, "action.id unit item refusal order")
            has(option.pick, self.picks.get(type(option.pick), ""))
            self.met.add(type(option.pick))
        foes = game.on_table(game.opponent(view.side))
        for unit, foe in zip(game.on_table(view.side), foes, strict=False):
            has(game.unit(unit.id), "id name side profile at")
            has(game.toward(unit, 1, foe.at), "end length")
            has(game.sighting(unit, foe), "verdict visible")
            try:
                assert sum(game.forecast(unit, foe).outcomes.values()) == pytest.approx(1)
                self.met.add("forecast")
            except Refused:
                self.met.add(Refused)
        return super().choose(view, luck)


def test_a_player_is_given_all_that_the_manual_promises():
    inspector, gear = Inspector(), ["smoke_grenade"]
    red, blue = [fighter("a", 10, 8, weapons=RIFLE, gear=gear)], [fighter("b", 15, 8)]
    setup = laid_out([*red, {"id": "c", "profile": "ganger"}], blue)
    assert play_game(setup, [inspector, "recruit"], 1).fallbacks == 0
    assert inspector.met >= {*Inspector.picks, "forecast", Refused}


def test_a_reason_keeps_only_what_can_be_printed():
    class Mumbler:
        def choose(self, view, luck):
            return view.decision.pass_order.because("Waits\x00 and\nwatches")

    played = play_game(bundled("learn-gang-war"), (Mumbler(), Mumbler()), 1)
    assert {entry.order.reason for entry in played.controller.record.log[1:]} == {
        "Waits and watches"
    }
