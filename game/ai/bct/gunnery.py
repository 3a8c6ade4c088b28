"""Elite's plans for artillery and direct fire: each change is judged with the enemy firing back."""

from collections.abc import Iterator
from statistics import fmean

from game.ai.bct.firefight import Firefight
from game.ai.bct.judgement import Judge
from game.ai.bct.situation import Situation, called
from game.engine.decisions import Order
from game.rules.bct import artillery, fire_plan, support_plan
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Mission

EFFORT = 1200
"""For one plan: the changes tried, times the stands in the fight."""
WORTH_A_CHANGE = 0.01

WHY = {
    "suppress": "Shells {}, to wear them down",
    "support": "Backs the direct fire on {}",
    "smoke": "Blinds {}, whose fire would hurt most",
}


class Gunnery:
    """Its plans do not depend on the changes made so far, so it never undoes one."""

    def __init__(self, situation: Situation, world: Engagement) -> None:
        self.world, self.side = world, situation.side
        self.judge = Judge(world, self.side, situation.weights)
        everyone = [unit.id for side in world.sides for unit in world.stands(side)]
        self.fight = self.judge.firefight(world, everyone)
        self.tries = max(EFFORT // len(everyone), 12)

    def missions(self) -> Iterator[Order]:
        """Battery by battery, whatever adds most to those before it."""
        world, side, chosen = self.world, self.side, list[Mission]()
        guns = [each for each in world.orbat(side).batteries if not each.salvos]
        guns = [each for each in guns if not each.counter_battery]
        companies = support_plan.companies(world, side)
        companies.sort(
            key=lambda c: -self.judge.worth(c) * (1 + any(self.fight.lanes[e.id] for e in c))
        )
        for battery in guns:
            before = self._after(chosen)
            options = [
                Mission(battery.id, kind, company[0].id)
                for company in companies
                for kind in support_plan.can_fire(world, side, battery)
                if kind == "suppress" or any(self.fight.lanes[each.id] for each in company)
            ][: max(self.tries // len(guns), 6)]
            gains = {m: (self._after([*chosen, m]) - before) * self._answers(m) for m in options}
            if best := max(gains, key=lambda each: round(gains[each], 9), default=None):
                chosen.append(best)
                reason = WHY[best.kind].format(called(world.unit(best.target or "")))
                yield Order(best.kind, item=best.asset, target=best.target).because(reason)

    def _answers(self, mission: Mission) -> float:
        """The chance that a call is answered, if nobody interferes."""
        faces = artillery.Call(self.side, mission).dice(self.world).die
        return fmean(faces)

    def _after(self, missions: list[Mission]) -> float:
        game = self.world.fork()

        def under(kind: str) -> tuple[str, ...]:
            return tuple(
                game.unit(m.target).company for m in missions if m.target and m.kind == kind
            )

        game.update(smoked=under("smoke"), marked=under("support"))
        fight = self._afresh(game)
        for company in under("suppress"):
            fight.suppress([each for each in game.targets(self.side) if each.company == company])
        return self.judge.verdict(fight).value

    def _afresh(self, game: Engagement) -> Firefight:
        return Firefight(game, self.fight.lanes, self.fight.cost, self.fight.weights)

    def targets(self) -> Iterator[Order]:
        """From the staff's plan, each stand in turn takes whichever target does most good."""
        world, side = self.world, self.side
        firing = {name for name, _ in world.staff(side).targets}
        staffs = {unit.id: target.id for unit, target in fire_plan.proposed(world, side)}
        plan = {
            unit.id: staffs.get(unit.id, "") * (unit.id in firing) for unit in world.stands(side)
        }

        def value(plan: dict[str, str]) -> float:
            return self.judge.verdict(self._afresh(world), plan).value

        best, greedy = value(plan), self._afresh(world)
        greedy.volley(plan={name: "" for name, target in plan.items() if not target})
        changes = [{name: greedy.shots[name] for name in plan if name in greedy.shots}]
        changes += [
            {name: lane.target.id} for name in plan if plan[name] for lane in self.fight.lanes[name]
        ]
        for change in changes[: self.tries]:
            seen = {name: to for name, to in change.items() if world.unit(to).seen == "spotted"}
            if plan | seen != plan and (worth := value(plan | seen)) > best + WORTH_A_CHANGE:
                plan, best = plan | seen, worth
        for name, target in plan.items():
            if target:
                victim = world.unit(target)
                aim = "Piles its fire on the damaged" if victim.damage else "Shifts its fire to"
                yield Order("fire", name, target=target).because(f"{aim} {victim.name}")
