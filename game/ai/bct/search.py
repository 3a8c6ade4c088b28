"""Elite's moves: the veteran's ideas are played out on a guess, against the enemy's replies."""

import math
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple, get_args

from game.ai import ways
from game.ai.bct import ground, harm, manoeuvre, reasons
from game.ai.bct.judgement import Judge, Verdict
from game.ai.bct.manoeuvre import Company
from game.ai.bct.race import moves_to
from game.ai.bct.situation import Situation, bodies, middle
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
CLOSE = 2
"""Within this many moves of an objective, stands may go singly."""


class Line(NamedTuple):
    order: Order | None
    """None is to stand fast."""
    after: Engagement
    verdict: Verdict
    errand: float

    @property
    def value(self) -> float:
        return round(self.verdict.value + self.errand, 6)


def _best_first(lines: Iterable[Line | None]) -> list[Line]:
    return sorted((line for line in lines if line), key=lambda line: -line.value)


class Search:
    """For one company's move."""

    def __init__(self, situation: Situation, company: Company, world: Engagement) -> None:
        self.situation, self.company, self.world = situation, company, world
        self.side, self.weights = situation.side, situation.weights
        self.judge = Judge(world, self.side, self.weights)
        self.prospects = ground.survey(situation, *company)
        size = max(sum(len(world.force(side)) for side in world.sides) / SMALL_BATTLE, 1)
        self.width = max(round(self.weights.lines / math.sqrt(size)), 4)
        # In a big battle the first company over a crest seems to draw all the fire, and so none
        # would go. There the errand counts for more.
        self.duty = self.weights.errand * size**self.weights.massed
        self.budget = Budget(self.width + 2 * len(company.body) + 2 * FINALISTS * REPLIERS)
        self.fighters = [unit.id for side in world.sides for unit in self._nearest(side)]

    def _nearest(self, side: str) -> list[Stand]:
        world, lead = self.world, self.company.lead
        stands = sorted(world.stands(side), key=lambda e: round(world.range_between(lead, e), 6))
        return stands[:NEAREST]

    def orders(self) -> Iterator[Order]:
        """Two thirds of its tries go on places, and the rest on formations for the best of them."""
        situation, company, stay = self.situation, self.company, self._line(None, self.world)
        spots = [spot for spot in self._spots() if spot != company.lead.at]
        moves = [manoeuvre.move(situation, company, spot) for spot in spots[: self.width * 2 // 3]]
        lines = _best_first(map(self._try, moves))
        shapes = [order for line in lines for order in self._other_shapes(line)]
        lines += filter(None, map(self._try, shapes[: self.width // 3]))
        lines = _best_first([stay, *lines, *self._stand_by_stand()])
        if self.weights.reply:
            lines = _best_first(map(self._answered, lines[:FINALISTS]))
        for line in lines:
            if line.order is None:
                break
            yield line.order.because(self._reason(line, stay))
        here = self.prospects[company.lead.at]
        reason = reasons.for_staying(situation.game, company.lead, company.errand, here)
        yield from manoeuvre.stand_fast(situation, company, reason)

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
        trial = Trial(self.world, self.budget)
        if trial.view(self.side).refusal(order):
            return None
        trial.give(order)
        return self._line(order, trial.game)

    def _stand_by_stand(self) -> Iterator[Line]:
        """More stands fit on an objective singly than in formation: front first, or rear first."""
        world, (body, lead, errand) = self.world, self.company
        alone = len(world.with_it(lead)) == 1
        if alone or not errand.aim or moves_to(world, lead, errand.goals) > CLOSE:
            return
        file = tuple(sorted(body, key=lambda each: round(moves_to(world, each, errand.goals), 6)))
        for stands in dict.fromkeys((file, file[::-1])):
            trial, steps = Trial(world, self.budget), []
            for unit in stands:
                step = Order("step", unit.id, to=ground.furthest_in(trial.game, unit, errand.aim))
                if step.to and not trial.view(self.side).refusal(step):
                    trial.give(step)
                    steps.append(step)
            if steps:
                yield self._line(steps[0], trial.game)

    def _line(self, order: Order | None, after: Engagement) -> Line:
        """The company turns to the enemy, as it will, and the position is judged."""
        game, (body, lead, errand) = after.fork(), self.company
        turn = next(manoeuvre.facing(self.situation, game.unit(lead.id)), None)
        if turn:
            game.apply_order(movement.Move(self.side), turn)
        for unit in body:
            game.change(unit.id, ordered=True)
        prospect = self._prospect(game.unit(lead.id).at)
        to_go = fmean(moves_to(game, game.unit(each.id), errand.goals) for each in body)
        liking = (prospect.shelter + prospect.watching) / max(harm.worth(game, body), 1)
        share = liking - errand.urge * to_go * (self.judge.turns_after > 0)
        return Line(order, game, self._verdict(game), self.duty * share * self.judge.worth(body))

    def _prospect(self, at: Spot) -> ground.Prospect:
        """Of the nearest spot that was surveyed."""
        return self.prospects[min(self.prospects, key=lambda spot: round(math.dist(spot, at), 6))]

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
            # Not by ending our move, which would leave the rest of a battalion standing.
            asked = game.fork()
            asked.update(stack=(*game.state.stack[:-1], movement.Move(enemy)))
            asked.change_staff(enemy, moving=None)
            for order in self._replies(asked, asked.unit(replier.id), lead):
                trial = Trial(asked, self.budget)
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
        shaped = movement.takes_shape(game, unit)
        if game.range_between(unit, ours) <= max(game.profile(unit).reach) + game.speed(unit):
            for to in dict.fromkeys(game.toward(unit, game.speed(unit), at).end for at in marks):
                yield Order("move", unit.id, "line" if shaped else None, to=to)

    def _reason(self, line: Line, stay: Line) -> str:
        assert line.order and line.order.to
        if line.order.action == "step":
            return reasons.for_filing_on(self.situation.game, self.company.errand)
        new, old, (_, lead, errand) = line.verdict, stay.verdict, self.company
        progress = new.ground - old.ground + line.errand - stay.errand
        gains = reasons.Gains(progress, old.taken - new.taken, new.dealt - old.dealt)
        here, there = self.prospects[lead.at], self.prospects[line.order.to]
        return reasons.for_moving(self.situation.game, errand, here, there, gains)
