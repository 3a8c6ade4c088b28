"""A small game for a rule's test: place the fighters, force the dice, act, look."""

import json

import pytest

from game.engine.controller import Controller
from game.engine.decisions import Order, Refused
from game.scenario.reader import parse_scenario

RED_FIRST = (6, 1)
BLUE_FIRST = (1, 6)
BASE = 1.2

# The tests' own gear, so that tuning the sponsors' prices and dice moves no rule's test.
WEAPONS = {
    "club": {"name": "Club", "attack": 2},
    "cannon": {"name": "Cannon", "attack": 3, "bands": [0, 0, 0]},
}
ARMOURS = {
    "rags": {"name": "Rags", "defence": 0},
    "plate": {"name": "Plate", "defence": 3, "slows": 1},
}


def fighter(name, *at, **keys):
    return {"id": name, "profile": "ganger", **({"at": at} if at else {}), **keys}


def box(name, left, top, right, bottom, **keys):
    corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return {"id": name, "polygon": corners, **keys}


def device(name, kind, *at, **keys):
    return {"id": name, "kind": kind, "at": at, **keys}


def scenario(red, blue, **keys):
    """Each side is a list of fighters, or a mapping with its `units` and other keys."""
    sides = [
        {"id": name, **(side if isinstance(side, dict) else {"units": side})}
        for name, side in (("red", red), ("blue", blue))
    ]
    plain = {"format": 1, "name": "Test", "ruleset": "gang_war", "sides": sides}
    plain |= {"table": {"width": 36, "depth": 24}, "weapons": WEAPONS, "armours": ARMOURS}
    return parse_scenario(json.dumps(plain | keys))


class Tabletop:
    def __init__(self, red, blue, dice=RED_FIRST, **keys):
        self.setup = scenario(red, blue, **keys)
        self.controller = Controller.start(self.setup.opening(), 1, dice)
        self.happened = self.controller.record.events

    @property
    def battle(self):
        return self.controller.view("red").game

    @property
    def deciding(self):
        return self.controller.deciding

    @property
    def decision(self):
        return self.controller.view(self.deciding).decision

    @property
    def result(self):
        return self.controller.result

    @property
    def turn(self):
        return self.battle.state.turn

    def __getitem__(self, name):
        return self.battle.unit(name)

    def do(self, unit, action, item=None, target=None, to=None, dice=()):
        """Gives an order, and checks that it threw exactly the dice given."""
        before = len(self.controller.record.events)
        self.controller.force(*dice)
        self.controller.order(self.deciding, order(unit, action, item, target, to))
        assert self.controller.record.log[-1].faces == tuple(dice)
        self.happened = self.controller.record.events[before:]
        return self

    def refuses(self, reason, *args, **keys):
        before = self.controller.record
        with pytest.raises(Refused, match=reason):
            self.controller.order(self.deciding, order(*args, **keys))
        assert self.controller.record is before

    def end_turn(self, first=RED_FIRST):
        """Everyone who has yet to act does nothing."""
        turn = self.turn
        while not self.result and self.turn == turn:
            waiting = [f for f in self.battle.on_table() if not f.activated]
            if len(waiting) == 1:
                self.controller.force(*first)
            self.controller.order(self.deciding, self.decision.pass_order)
        return self

    def events(self, kind):
        return [event for event in self.happened if event.kind == kind]

    def pools(self):
        """What each handful of the last order's attacks and falls was for, and its size."""
        throws = [throw for event in self.happened for throw in event.throws]
        return [(t.purpose, len(t.faces)) for t in throws if t.purpose != "roll-off"]

    def forecast(self, attacker, target, *args):
        return self.battle.forecast(self[attacker], self[target], *args)

    def sighting(self, viewer, target):
        return self.battle.sighting(self[viewer], self[target])


def order(unit, action, item=None, target=None, to=None):
    return Order(action, unit, item, target, to and (*to, 0)[:3])


def duel(gap, tim=None, bo=None, **keys):
    """Red's Tim at (5, 12) and blue's Bo `gap` east of him, each with a friend far away."""
    red = [fighter("tim", 5, 12, **tim or {}), fighter("ann", 1, 1)]
    blue = [fighter("bo", 5 + BASE + gap, 12, **bo or {}), fighter("cy", 35, 23)]
    return Tabletop(red, blue, **keys)
