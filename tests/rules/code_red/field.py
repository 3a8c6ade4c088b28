"""A small game of Code Red for a rule's test. Nobody reacts unless the test says so."""

import json

from game.engine.controller import Controller
from game.rules.code_red.activation import Continue
from game.scenario.reader import parse_scenario
from tests.rules.tabletop import Tabletop, box

RED_FIRST = (10, 1)
HIT, MISS = 10, 1
SAVED, FAILED = 10, 1
HOLDS, BREAKS = 10, 1

PROFILES = {
    "pair": {"figures": ["rifleman", "rifleman"]},
    "six": {"figures": ["rifleman"] * 6},
    "lmg_team": {"figures": ["lmg_gunner", "rifleman", "rifleman"]},
    "hmg_team": {"figures": ["hmg_gunner", "rifleman"]},
    "rocketeers": {"figures": ["rpg7_gunner", "rifleman"]},
    "captain": {"figures": ["leader"], "command": 2},
}


def unit(name, profile, *at, **keys):
    return {"id": name, "profile": profile, **({"at": at} if at else {}), **keys}


def team(name, *at, **keys):
    return unit(name, "rifle_team", *at, **keys)


def piece(kind, left, top, right, bottom, **keys):
    return box(f"{kind} {left} {top}", left, top, right, bottom, kind=kind, **keys)


def scenario(red, blue, reacting=False, spares=True, options=None, profiles=None, **keys):
    """Each side has a spare team in a far corner, so that the turn outlasts the test's orders."""
    sides = []
    for name, side, corner in (("red", red, (1, 1)), ("blue", blue, (71, 47))):
        side = {"id": name, **(side if isinstance(side, dict) else {"units": side})}
        sides.append(side | {"units": side["units"] + [team(f"{name}_spare", *corner)] * spares})
    usual = {"command": {"fewest_dice": 6}, "reactions": {} if reacting else {"most": 0}}
    for key, value in (options or {}).items():
        usual[key] = usual[key] | value if key in usual else value
    plain = {"format": 1, "name": "Test", "ruleset": "code_red", "sides": sides, "options": usual}
    plain |= {"table": {"width": 72, "depth": 48}, "profiles": PROFILES | (profiles or {})}
    return parse_scenario(json.dumps(plain | keys))


class Field(Tabletop):
    def __init__(self, red, blue, dice=RED_FIRST, **keys):
        self.setup = scenario(red, blue, **keys)
        self.controller = Controller.start(self.setup.opening(), 1, dice)
        self.happened = self.controller.record.events

    @property
    def state(self):
        return self.controller.record.state

    def staff(self, side):
        return self.state.staffs[side]

    def rig(self, name=None, **changes):
        """Puts a unit, or a side's staff, into a state that would take long to play to."""
        game = self.setup.opening().fork(self.state)
        (game.change_staff if name in game.sides else game.change)(name, **changes)
        record = self.controller.record
        self.controller = Controller(game, type(record)(game.state, record.cup, record.log))
        return self

    def act(self, *args, late=(), **keys):
        """An order that is the whole of an activation. `late` is the dice thrown as it ends."""
        self.do(*args, **keys)
        if self.state.stack and isinstance(self.state.stack[-1], Continue):
            before = self.happened
            self.do(self.state.activation.unit, "end", dice=late)
            self.happened = before + self.happened
        return self

    def fire(self, firer, target, *dice, weapon="volley", late=()):
        return self.act(firer, "fire", weapon, target, dice=dice, late=late)

    def side(self, action, item=None, **keys):
        return self.do(None, action, item, **keys)

    def pass_up(self):
        return self.side("end_turn")

    def end_turn(self, *dice, first=RED_FIRST):
        """Both sides give up their dice. `dice` are those of the turn's end."""
        turn, before = self.turn, len(self.controller.record.events)
        self.controller.force(*dice, *first)
        while not self.result and self.turn == turn:
            self.controller.order(self.deciding, self.decision.pass_order)
        self.happened = self.controller.record.events[before:]
        return self

    def kinds(self, *of):
        return [event.kind for event in self.happened if event.kind in of]

    def needs(self, kind, which=0):
        """The lowest face that passed in a throw of the last order's."""
        die = self.events(kind)[0].throws[which].die
        return next(face for face, value in enumerate(die, 1) if value > 0)

    def conditions(self, name):
        return [soldier.condition for soldier in self[name].soldiers]

    def modifiers(self, attacker, target, *args):
        return {each.name: each.value for each in self.forecast(attacker, target, *args).modifiers}

    def refusal(self, name, action):
        return next(o.refusal for o in self.decision.options(name) if o.action.id == action)


def duel(gap=12, red="rifle_team", blue="rifle_team", ours=None, theirs=None, **keys):
    """Red's `a` at (20, 24), and blue's `b` that far east, facing it."""
    a, b = unit("a", red, 20, 24, **ours or {}), unit("b", blue, 20 + gap, 24, **theirs or {})
    return Field([a], [b], **keys)
