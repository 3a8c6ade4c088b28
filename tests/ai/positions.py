"""Small positions, and the computer playing them through the real controller."""

import json

import pytest

from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.scenario.reader import parse_scenario

RIFLE = ["assault_rifle", "shiv"]
skilled = pytest.mark.parametrize("level", ["veteran", "elite"])
every_level = pytest.mark.parametrize("level", ["recruit", "veteran", "elite"])


def box(name, left, top, right, bottom, kind="block", **more):
    polygon = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return {"id": name, "kind": kind, "polygon": polygon, **more}


def fighter(name, *at, profile="ganger", **more):
    return {"id": name, "profile": profile, "at": list(at), **more}


def scenario(red, blue, *terrain, red_side=None, blue_side=None, **more):
    file = {
        "format": 1,
        "name": "A position",
        "ruleset": "gang_war",
        "table": {"width": 30, "depth": 16},
        "terrain": terrain,
        "sides": [
            {"id": "red", "units": red, **(red_side or {})},
            {"id": "blue", "units": blue, **(blue_side or {})},
        ],
        **more,
    }
    return parse_scenario(json.dumps(file))


class Drill:
    """Red is the computer. Blue waits, and red wins the first roll-off."""

    def __init__(self, setup, level="veteran", seed=1, **changes):
        battle = setup.opening()
        for unit, change in changes.items():
            battle.change(unit, **change)
        self.controller = Controller.start(battle, seed, forced=[6, 1])
        self.player = make_player(level, "gang_war")
        self.orders = []

    @property
    def game(self):
        return self.controller.view("red").game

    @property
    def actions(self):
        return [order.action for order in self.orders]

    def events(self, *kinds):
        return [e for e in self.controller.record.events if e.kind in kinds and e.side == "red"]

    def missing(self):
        """The first turn's attacks all miss, so that a lucky roll does not cut it short."""
        self.controller.force(*[6] * 20)
        return self

    def play(self, turns=1000):
        controller = self.controller
        while (side := controller.deciding) and controller.record.state.turn <= turns:
            if side == "red":
                order, fallback = answer(self.player, question(controller))
                assert not fallback
                assert order.reason or order.action == "end"
                self.orders.append(order)
            else:
                order = controller.view(side).decision.pass_order
            controller.order(side, order)
        return self

    def sight(self, viewer, target):
        return self.game.sighting(self.game.unit(viewer), self.game.unit(target)).verdict

    def gap(self, one, other):
        return self.game.measure.gap(self.game.unit(one).body, self.game.unit(other).body)
