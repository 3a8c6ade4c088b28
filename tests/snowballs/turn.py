"""The turn: the sides alternate, and each child runs, throws or waits."""

from game.engine.decisions import Decision, Option, Order, PickPath, PickTarget, Refused
from game.engine.dice import Dice, at_or_under
from game.engine.events import Event
from game.engine.steps import Choice, Roll, Step
from game.rules.common.deployment import Arrivals
from game.rules.common.victory import ScoreTurn, SuddenDeathTest

from .actions import RUN, THROW, WAIT


class NewTurn(Step, frozen=True, tag="snowballs.new_turn"):
    def run(self, game):
        turn = game.begin_turn(acted=False)
        return [Arrivals(), NextGo(game.sides[(turn - 1) % 2]), ScoreTurn(), NewTurn()]


class NextGo(Step, frozen=True, tag="snowballs.next_go"):
    side: str

    def run(self, game):
        for side in (self.side, game.opponent(self.side)):
            if game.ready(side):
                return [Go(side), SuddenDeathTest(), NextGo(game.opponent(side))]
        return []


class Go(Choice, frozen=True, tag="snowballs.go"):
    def ask(self, game):
        def options(child_id):
            child = game.unit(child_id)
            speed = game.threat_range(child)
            targets = PickTarget({e.id: game.out_of_reach(child, e) for e in game.enemies(child)})
            refusal = None if targets.legal else "no target"
            return [
                Option(RUN, child_id, pick=PickPath(speed), note=game.setup.length(speed)),
                Option(THROW, child_id, pick=targets, refusal=refusal),
                Option(WAIT, child_id),
            ]

        ready = game.ready(self.side)
        waiting = Order(WAIT.id, ready[0])
        return Decision(
            self.side, "choose a child", units=ready, unit_options=options, pass_order=waiting
        )

    def check(self, game, order):
        if order.to and not game.route(game.unit(order.unit), order.to):
            raise Refused("there is no way there in one run")

    def obey(self, game, order):
        child = game.change(order.unit, acted=True)
        if order.to:
            path = tuple(tuple(round(n, 4) for n in p) for p in game.route(child, order.to).points)
            game.face(child.id, order.to)
            game.change(child.id, at=path[-1])
            game.emit(Event("run", f"{child.name} runs", "", child.side, child.id, path=path))
        elif order.target:
            target = game.unit(order.target)
            game.face(child.id, target.at)
            return [Volley.of(game, child, target)]
        return []


class Volley(Roll, frozen=True, tag="snowballs.volley"):
    """Each hit costs a point of Warmth, and a child with none left goes home."""

    child: str
    target: str
    snowballs: int

    @classmethod
    def of(cls, game, child, target):
        return cls(child.id, target.id, max(sum(m.value for m in game.modifiers(child, target)), 0))

    def dice(self, game):
        die = at_or_under(game.numbers.throw.hits_on, game.numbers.die)
        return Dice(game.unit(self.child).side, "attack", self.snowballs, die)

    def rolled(self, game, throw):
        child, target, hits = game.unit(self.child), game.unit(self.target), throw.total
        words = (f"{child.name} throws at {target.name}", f"{hits} hit" if hits else "Miss")
        who, line = (child.side, child.id, target.id), (child.at, target.at)
        game.emit(Event("throw", *words, *who, amount=hits, path=line, throws=(throw,)))
        if not game.change(target.id, warmth=max(target.warmth - hits, 0)).warmth:
            game.change(target.id, status="destroyed")
            words = (f"{target.name} goes home", "Soaked")
            game.emit(Event("soaked", *words, target.side, target.id, path=(target.at,)))
        return []
