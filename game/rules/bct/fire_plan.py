"""The fire plan: proposed by the staff from what the side knows, and changed at will."""

from collections.abc import Iterator, Sequence
from typing import cast

from game.engine.decisions import Decision, Option, Order, PickTarget
from game.engine.steps import Choice, Step, Steps
from game.rules.bct import actions, fire
from game.rules.bct.engagement import Engagement
from game.rules.bct.forces import company_name
from game.rules.bct.state import Stand
from game.rules.common.display import counted, whose
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup

Shots = list[tuple[Stand, Stand]]


def in_reach(game: Engagement, unit: Stand, targets: Sequence[Stand]) -> list[Stand]:
    return list(_in_reach(game.setup, unit, tuple(targets))) if targets else []


@kept(2048)
def _in_reach(setup: Setup, unit: Stand, targets: tuple[Stand, ...]) -> tuple[Stand, ...]:
    """No third stand blocks a shot, so the answer holds while a plan is drafted and redrafted."""
    game = cast(Engagement, setup.opening())
    near = game.near(unit.at, targets, max(game.profile(unit).reach))
    return tuple(target for target in near if not fire.refusal(game, unit, target))


def share_out(game: Engagement, firers: Sequence[Stand], targets: Sequence[Stand]) -> Shots:
    """Each stand takes the target that it can harm most, beyond what others are already doing."""
    left = {each.id: float(game.numbers.damage.dispersed - each.damage) for each in targets}
    shots = []
    for unit in sorted(firers, key=lambda each: fire.turn_to_fire(game, each)):
        harms = []
        for target in in_reach(game, unit, targets):
            odds = enumerate(fire.chances(game, fire.pools(game, unit, target)))
            harm = sum(chance * min(points, left[target.id]) for points, chance in odds)
            harms.append((harm * game.profile(target).points ** 0.5, harm, target))
        if harms:
            _, harm, target = max(harms, key=lambda each: round(each[0], 9))
            left[target.id] = max(left[target.id] - harm, 0.1)
            shots.append((unit, target))
    return shots


def company_shots(game: Engagement, unit: Stand, target: Stand) -> Shots:
    return share_out(game, game.company(unit), [e for e in game.company(target) if e.is_stand])


def proposed(game: Engagement, side: str) -> Shots:
    """A company that lies in ambush waits until most of it has a shot."""
    stands, targets = game.stands(side), game.targets(side)
    able = {unit.id: unit for unit in stands if in_reach(game, unit, targets)}

    def waits(unit: Stand) -> bool:
        company = game.with_it(unit) if unit.seen == "secret" else []
        return sum(each.id in able for each in company) * 2 < len(company)

    return share_out(game, [unit for unit in able.values() if not waits(unit)], targets)


def _plan(game: Engagement, side: str, shots: Shots, instead_of: Sequence[Stand]) -> None:
    dropped = {each.id for each in instead_of}
    kept = (pair for pair in game.staff(side).targets if pair[0] not in dropped)
    game.change_staff(side, targets=(*kept, *((unit.id, target.id) for unit, target in shots)))


class ProposeFire(Step, frozen=True, tag="bct.propose_fire"):
    side: str

    def run(self, game: Engagement) -> Steps:
        """Whether a side is asked depends on what it has spotted, and not on who has a shot."""
        game.update(phase="fire")
        if not game.targets(self.side):
            return []
        _plan(game, self.side, proposed(game.fork(game.state.seen_by(self.side)), self.side), [])
        return [PlanFire(self.side)]


class PlanFire(Choice, frozen=True, tag="bct.plan_fire"):
    def ask(self, game: Engagement) -> Decision:
        planned, targets = game.staff(self.side).targets, game.targets(self.side)
        accept = Option(actions.ACCEPT, note=counted(len(planned), "shot"))
        able = {unit.company for unit in game.stands(self.side) if in_reach(game, unit, targets)}
        return Decision(
            self.side,
            "accept or change the fire plan",
            units=[unit.id for unit in game.stands(self.side) if unit.company in able],
            unit_options=lambda unit: list(self._options(game, game.unit(unit))),
            side_options=[
                Option(actions.CLEAR, refusal=None if planned else "nothing planned"),
                accept,
            ],
            pass_order=accept.order(),
            always_ask=True,
        )

    def _options(self, game: Engagement, unit: Stand) -> Iterator[Option]:
        company, enemies = game.company(unit), game.enemies(unit)
        targets = game.targets(unit.side)
        hittable = {t.company for each in company for t in in_reach(game, each, targets)}
        own = {enemy.id: fire.refusal(game, unit, enemy) for enemy in enemies}
        whole = {e.id: None if e.company in hittable and e.is_stand else own[e.id] for e in enemies}
        for action, refusals, who in (
            (actions.COMPANY_FIRE, whole, company_name(unit)),
            (actions.FIRE, own, unit.name),
        ):
            pick, prompt = PickTarget(refusals), f"choose {whose(who)} target"
            refusal = None if pick.legal else "no target"
            note, usual = counted(len(pick.legal), "target"), action is actions.COMPANY_FIRE
            yield Option(action, unit.id, None, "", pick, note, prompt, refusal, usual)
        firing = {name for name, _ in game.staff(unit.side).targets} & {e.id for e in company}
        yield Option(actions.HOLD_FIRE, unit.id, refusal=None if firing else "it is holding")

    def obey(self, game: Engagement, order: Order) -> Steps:
        if order.action == actions.ACCEPT.id:
            return []
        if order.unit is None:
            game.change_staff(self.side, targets=())
            return [self]
        known, unit = game.fork(game.state.seen_by(self.side)), game.unit(order.unit)
        if order.action == actions.FIRE.id and order.target:
            _plan(game, self.side, [(unit, game.unit(order.target))], [unit])
        else:
            shots = company_shots(known, unit, known.unit(order.target)) if order.target else []
            _plan(game, self.side, shots, game.company(unit))
        return [self]
