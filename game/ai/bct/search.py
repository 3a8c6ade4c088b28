"""Elite's moves: the veteran's best ideas are played out on a guess, against the enemy's replies."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple, get_args

from game.ai import ways
from game.ai.bct import ground, harm, manoeuvre, reasons
from game.ai.bct.judgement import Judge, Verdict, moves_to
from game.ai.bct.manoeuvre import Company
from game.ai.bct.situation import Situation, bodies, called, middle
from game.ai.lookahead import Budget, Trial
from game.engine.decisions import Order
from game.rules.bct import movement
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Formation, Stand
from game.table.shapes import Spot

SMALL_BATTLE = 20
"""With more stands than this in the game, each company gets less thought."""
NEAREST = 10
"""How many stands of each side count as being in a company's fight."""
FINALISTS, REPLIERS = 3, 2


class Line(NamedTuple):
    order: Order | None
    """None is to stand fast."""
    after: Engagement
    verdict: Verdict
    errand: float

    @property
    def value(self) -> float:
        return round(self.verdict.value + self.errand, 6)


class Search:
    """For one company's move."""

    def __init__(self, situation: Situation, company: Company, world: Engagement) -> None:
        self.situation, self.company, self.world = situation, company, world
        self.side, self.weights = situation.side, situation.weights
        self.judge = Judge(world, self.side, self.weights)
        self.prospects = ground.survey(situation, *company)
        stands = sum(len(world.orbat(side).units) for side in world.sides)
        self.width = max(round(self.weights.lines * min(SMALL_BATTLE / stands, 1)), 4)
        self.budget = Budget(4 * self.width + FINALISTS * 12)
        self.fighters = [unit.id for side in world.sides for unit in self._nearest(side)]

    def _nearest(self, side: str) -> list[Stand]:
        world, lead = self.world, self.company.lead
        stands = sorted(world.stands(side), key=lambda e: round(world.range_between(lead, e), 6))
        return stands[:NEAREST]

    def orders(self) -> Iterator[Order]:
        lines = [self._line(None)]
        stay = lines[0]
        spots = [spot for spot in self._spots() if spot != self.company.lead.at]
        first = [manoeuvre.move(self.situation, self.company, spot) for spot in spots]
        lines += filter(None, map(self._try, first[: self.width * 2 // 3]))
        best = sorted(lines[1:], key=lambda line: -line.value)
        others = [order for line in best for order in self._other_shapes(line)]
        lines += filter(None, map(self._try, others[: self.width // 3]))
        lines.sort(key=lambda line: -line.value)
        if self.weights.reply:
            lines = sorted(map(self._answered, lines[:FINALISTS]), key=lambda line: -line.value)
        for line in lines:
            if line.order is None:
                break
            yield line.order.because(self._reason(line, stay))
        game, (_, lead, errand) = self.situation.game, self.company
        reason = reasons.for_staying(game, lead, errand, self.prospects[lead.at])
        yield from manoeuvre.stand_fast(self.situation, self.company, reason)

    def _spots(self) -> list[Spot]:
        """The best in all, the furthest on, the best for fire and the safest, by turns."""
        every, apart = self.prospects, self.company.lead.base * 0.6
        rankings = (
            list(every),
            sorted(every, key=lambda spot: -every[spot].progress),
            sorted(every, key=lambda spot: -every[spot].fire),
            sorted(every, key=lambda spot: every[spot].danger),
        )
        found: list[Spot] = []
        for spot in (spot for rank in zip(*rankings, strict=True) for spot in rank):
            if all(self.world.measure.distance(spot[:2], each[:2]) > apart for each in found):
                found.append(spot)
        return found

    def _other_shapes(self, line: Line) -> Iterator[Order]:
        assert line.order and line.order.to
        to, company = line.order.to, self.company
        shapes = (manoeuvre.move(self.situation, company, to, each) for each in get_args(Formation))
        ways_there = [*shapes, Order("reverse", company.lead.id, to=to)]
        yield from (order for order in ways_there if order != line.order and len(company.body) > 1)

    def _try(self, order: Order) -> Line | None:
        trial = Trial(self.world, 0, self.budget)
        if trial.view(self.side).refusal(order):
            return None
        trial.give(order)
        return self._line(order, trial.game)

    def _line(self, order: Order | None, after: Engagement | None = None) -> Line:
        game, (body, lead, errand) = (after or self.world).fork(), self.company
        turn = next(manoeuvre.facing(self.situation, game.unit(lead.id)), None)
        for unit in body:
            game.change(unit.id, ordered=True)
            if turn and turn.to:
                game.face(lead.id, turn.to)
                game.change(unit.id, facing=game.unit(lead.id).facing)
        game.change_staff(self.side, moving=game.group(lead))
        prospect = self.prospects[order.to if order and order.to else lead.at]
        to_go = fmean(moves_to(game, game.unit(each.id), errand.goals) for each in body)
        liking = (prospect.shelter + prospect.watching) / max(harm.worth(game, body), 1)
        share = liking - errand.urge * to_go * (self.judge.turns_after > 0)
        return Line(
            order, game, self._verdict(game), self.weights.errand * share * self.judge.worth(body)
        )

    def _verdict(self, game: Engagement) -> Verdict:
        return self.judge.verdict(self.judge.firefight(game, self.fighters))

    def _answered(self, line: Line) -> Line:
        """The nearest enemy companies that have yet to move do so, each as hurts us most."""
        game, enemy = line.after, self.situation.enemy
        lead = game.unit(self.company.lead.id)
        free = [u for u in self._nearest(enemy) if not (u.ordered or game.degraded(u))]
        repliers = [middle(body) for body in bodies(self.world, free)][:REPLIERS]
        worst = line.verdict
        for replier in repliers:
            asked = game.fork()
            asked.update(stack=(*game.state.stack[:-1], movement.Move(enemy)))
            asked.change_staff(enemy, moving=None)
            for order in self._replies(asked, asked.unit(replier.id), lead):
                trial = Trial(asked, 0, self.budget)
                if self.budget.left > 0 and not trial.view(enemy).refusal(order):
                    trial.give(order)
                    if (verdict := self._verdict(trial.game)).value < worst.value:
                        game, worst = trial.game, verdict
        chance = self.weights.reply
        mixed = (chance * a + (1 - chance) * b for a, b in zip(worst, line.verdict, strict=True))
        return line._replace(verdict=Verdict(*mixed))

    def _replies(self, game: Engagement, unit: Stand, ours: Stand) -> Iterator[Order]:
        """At our company, or at the objective that it is after."""
        aim = self.company.errand.aim
        marks = [ours.at, *([ways.circles(game.setup)[aim].spot] if aim else [])]
        shaped = len(movement.body(game, unit)) > 1 or unit.formation != "column"
        if game.range_between(unit, ours) <= max(game.profile(unit).reach) + game.speed(unit):
            for to in dict.fromkeys(game.toward(unit, game.speed(unit), at).end for at in marks):
                yield Order("move", unit.id, "line" if shaped else None, to=to)

    def _reason(self, line: Line, stay: Line) -> str:
        """Whatever the move has most over standing fast."""
        assert line.order and line.order.to
        game, errand, there = (
            self.situation.game,
            self.company.errand,
            self.prospects[line.order.to],
        )
        whom = called(there.target.middle) if there.target else "the enemy"
        place = game.name_of(errand.aim) if errand.aim else "the objective"
        onward = reasons.for_errand(game, errand) + ", through dead ground" * there.dead_ground
        new, old = line.verdict, stay.verdict
        gains = {
            f"Works round the flank of {whom}"
            if there.flanks
            else f"Brings its guns to bear on {whom}": new.dealt - old.dealt,
            "Slips into dead ground"
            if there.dead_ground
            else "Shifts to where it draws less fire": old.taken - new.taken,
            f"Gets its stands onto {place}" if there.arrived else onward: new.ground
            - old.ground
            + line.errand
            - stay.errand,
        }
        return max(gains, key=lambda reason: gains[reason])
