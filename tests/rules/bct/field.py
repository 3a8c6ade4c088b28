"""A small game of BCT for a rule's test. Dice are named by purpose, and the rest come up blank."""

import json
from collections import deque

from game.engine.controller import Controller
from game.engine.odds import odds
from game.engine.record import Record
from game.scenario.reader import parse_scenario
from tests.rules.tabletop import Tabletop, box, order

BLANK, HIT, TWO_HITS = 2, 4, 6
EAST, WEST = 90, 270


def stand(name, profile, *at, **keys):
    return {"id": name, "profile": profile, **({"at": at} if at else {}), **keys}


def company(name, profile, x=None, y=45, size=3, **keys):
    """`a1`, `a2` and so on, in a line from north to south; with no `x`, inside their marker."""
    places = [() if x is None else (x, y + 3 * (n - size // 2)) for n in range(size)]
    return [
        stand(f"{name}{n}", profile, *at, company=name, **keys) for n, at in enumerate(places, 1)
    ]


def battalion(name, *at, **keys):
    return {"id": name, "at": at, **keys}


def piece(kind, left, top, right, bottom, **keys):
    return box(f"{kind} {left} {top}", left, top, right, bottom, kind=kind, **keys)


def scenario(red, blue, **keys):
    """Red faces east and blue west. A far objective keeps the game going when a side is gone."""
    sides = []
    for name, side, facing in (("red", red, EAST), ("blue", blue, WEST)):
        side = {"id": name, "sudden_death": []} | (
            side if isinstance(side, dict) else {"units": side}
        )
        sides.append(side | {"units": [{"facing": facing} | each for each in side["units"]]})
    plain = {"format": 1, "name": "Test", "ruleset": "bct", "sides": sides, "mission": "hold"}
    plain |= {"table": {"width": 120, "depth": 90}, "objectives": [{"id": "corner", "at": [60, 2]}]}
    return parse_scenario(json.dumps(plain | keys))


class Loaded(Controller):
    """The real controller, with each handful's faces forced just before it is thrown."""

    def __init__(self, game, record):
        super().__init__(game, record)
        self.faces, self.thrown = {}, []

    def _throw(self, cup, dice):
        waiting = self.faces.get(dice.purpose.replace(" ", "_").replace("-", "_"))
        usual = {"roll-off": 6 if dice.side == "red" else 1, "spotting": 1, "call": 1}
        blank = usual.get(dice.purpose, BLANK)
        self.force(*(waiting.popleft() if waiting else blank for _ in range(dice.number)))
        self.thrown.append(dice)
        return super()._throw(cup, dice)


class Field(Tabletop):
    """It starts at red's first move. Blue holds its fire unless `holding` says otherwise."""

    def __init__(self, red, blue, spotted=True, holding=("blue",), **keys):
        self.setup, self.holding = scenario(red, blue, **keys), holding
        self.opening = self.setup.opening()
        self.controller = Loaded(self.opening, Controller.start(self.opening, 1, (6, 1)).record)
        self._loaded({})
        if spotted:
            self.spot(*(unit.id for unit in self.truth.on_table() if unit.is_stand))

    @property
    def state(self):
        return self.controller.record.state

    @property
    def truth(self):
        return self.opening.fork(self.state)

    @property
    def happened(self):
        return self.controller.record.events[self._heard :]

    def __getitem__(self, name):
        return self.state.units[name]

    def view(self, side):
        return self.controller.view(side)

    def staff(self, side="red"):
        return self.truth.staff(side)

    def rig(self, *names, **changes):
        """Puts stands into a state that would take long to play to."""
        game, record = self.truth, self.controller.record
        for name in names:
            game.change(name, **changes)
        self.controller = Loaded(game, Record(game.state, record.cup, record.log, record.events))
        return self

    def spot(self, *names):
        return self.rig(*names, seen="spotted")

    def _loaded(self, dice):
        self._heard = len(self.controller.record.events)
        self.controller.faces = {purpose: deque(faces) for purpose, faces in dice.items()}
        self.controller.thrown = []

    def _all_thrown(self):
        assert not any(self.controller.faces.values()), f"not thrown: {self.controller.faces}"
        return self

    def do(self, unit, action, item=None, target=None, to=None, **dice):
        self._loaded(dice)
        self.controller.order(self.deciding, order(unit, action, item, target, to))
        return self._all_thrown()

    def side(self, action, item=None, **keys):
        return self.do(None, action, item, **keys)

    def _pass_until(self, there, dice):
        self._loaded(dice)
        turn = self.turn
        while not self.result and not there():
            assert self.turn <= turn + 1, "that decision never came"
            side = self.deciding
            if side in self.holding and self.staff(side).targets:
                self.controller.order(side, order(None, "clear"))
            self.controller.order(side, self.decision.pass_order)
        return self._all_thrown()

    def until(self, phase, side="red", **dice):
        """Everyone stays put and accepts his plans, up to a side's decision in a phase."""
        return self._pass_until(lambda: (self.state.phase, self.deciding) == (phase, side), dice)

    def end_turn(self, **dice):
        turn = self.turn
        return self._pass_until(lambda: self.turn > turn, dice)

    def dice(self, purpose, side=None):
        """The size of each handful that was thrown for something since the last order."""
        thrown = self.controller.thrown
        return [d.number for d in thrown if d.purpose == purpose and side in (None, d.side)]

    def damage(self, *names):
        return [self[name].damage for name in names]

    def modifiers(self, attacker="a", target="b", of="dice"):
        """Those of the attack, or of the defence, without the dice to begin with."""
        found = self.forecast(attacker, target).modifiers
        return {
            m.name: m.value
            for m in [m for m in found if (m.of == "defence") == (of == "defence")][1:]
        }

    def offered(self, name):
        """Each action's refusal, or None."""
        return {option.action.id: option.refusal for option in self.decision.options(name)}

    def odds(self, step, outcome):
        return odds(self.truth, [step], outcome)


def duel(gap=10, red="t64", blue="t64", ours=None, theirs=None, **keys):
    """Red's `a` at (40, 45), and blue's `b` that far east, facing it."""
    a, b = stand("a", red, 40, 45, **ours or {}), stand("b", blue, 40 + gap, 45, **theirs or {})
    return Field([a], [b], **keys)
