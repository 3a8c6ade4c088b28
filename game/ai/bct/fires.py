"""Changes to the staff's plans: spending aircraft and rockets, and concentrating direct fire."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from game.ai import ways
from game.ai.bct import harm
from game.ai.bct.situation import Situation, called
from game.engine.decisions import Order
from game.rules.bct import fire_plan, support_plan
from game.rules.bct.forces import Battery
from game.rules.bct.state import Fire, Stand


def sorties(situation: Situation) -> Iterator[Order]:
    """What can be used only once goes where it does most, if that is enough so early."""
    game, side = situation.game, situation.side
    planned = game.staff(side).missions
    least = situation.weights.sortie * min(2 * (situation.turns_left - 1) / game.setup.turns, 1)
    taken = {
        game.unit(m.target).company for m in planned if m.target and m.kind in ("guns", "bombs")
    }
    for asset in support_plan.assets(game, side):
        scarce = not isinstance(asset, Battery) or asset.salvos
        if scarce and all(mission.asset != asset.id for mission in planned):
            strikes = [
                (round(_strike(situation, kind, target), 6), kind, target)
                for kind in support_plan.can_fire(game, side, asset)
                for target in game.targets(side)
                if target.company not in taken
            ]
            for value, kind, target in sorted(strikes, key=lambda strike: -strike[0])[:1]:
                if value > least and kind == "chemical":
                    yield Order(kind, item=asset.id, to=target.at).because(
                        f"Gas on {called(target)}, who are bunched and clear of friends"
                    )
                elif value > least:
                    yield Order(kind, item=asset.id, target=target.id).because(
                        f"Spends {asset.label} on the richest target, {called(target)}"
                    )


def smoke_screen(situation: Situation) -> Iterator[Order]:
    """Of several batteries on one company, the last blinds it while our own close in."""
    game, side = situation.game, situation.side
    shelling = [m for m in game.staff(side).missions if m.kind in ("suppress", "support", "smoke")]
    closing = [unit for unit in game.stands(side) if unit.moved and unit.seen == "spotted"]
    for company in support_plan.companies(game, side):
        names = {each.id for each in company}
        on_it = [mission for mission in shelling if mission.target in names]
        if len(on_it) < 2 or any(mission.kind == "smoke" for mission in on_it):
            continue
        if all(fire_plan.in_reach(game, each, closing) for each in company):
            for mission in reversed(on_it):
                order = Order("smoke", item=mission.asset, target=mission.target)
                yield order.because(f"Blinds {called(company[0])} while the attack goes in")


def _strike(situation: Situation, kind: Fire, target: Stand) -> float:
    game, numbers = situation.game, situation.game.numbers
    company = [each for each in game.company(target) if each.is_stand]

    def harms(stands: list[Stand], points: float) -> float:
        return sum(
            min(points, numbers.damage.dispersed - each.damage) * _prize(situation, each)
            for each in stands
        )

    match kind:
        case "guns":
            return harms(company, numbers.air.guns * fmean(numbers.hits)) * 1.2
        case "bombs":
            return harms([target], numbers.air.bombs * fmean(numbers.hits))
        case "chemical":
            radius, skull = numbers.chemical.radius, 1 / len(numbers.hits)
            if game.near(target.at, game.on_table(situation.side), radius + target.base):
                return 0.0
            under = game.near(target.at, game.targets(situation.side), radius)
            points = (1 - skull) * numbers.chemical.damage + skull * numbers.damage.dispersed
            return harms(under, points) * 0.7
        case _:
            fit = [each for each in company if not game.degraded(each)]
            return harms(fit, fmean(map(bool, numbers.hits)))


def _prize(situation: Situation, stand: Stand) -> float:
    """What a point of damage on an enemy stand is worth."""
    weight = situation.weights.on_objective if _on_objective(situation, stand) else 1
    return harm.point_of_damage(situation.game, stand) * weight


def _on_objective(situation: Situation, stand: Stand) -> bool:
    game = situation.game
    return any(game.touching(stand.body, each) for each in ways.circles(game.setup).values())


def _promise(situation: Situation, shots: fire_plan.Shots) -> float:
    game, damage = situation.game, Counter[str]()
    for unit, target in shots:
        damage[target.id] += harm.expected(game, unit, target)  # type: ignore[assignment]
    whole = game.numbers.damage.dispersed
    return sum(
        min(points, whole - game.unit(name).damage) * _prize(situation, game.unit(name))
        for name, points in damage.items()
    )


def _plan(situation: Situation) -> fire_plan.Shots:
    game = situation.game
    return [(game.unit(a), game.unit(b)) for a, b in game.staff(situation.side).targets]


def _holders(situation: Situation) -> list[Stand]:
    """One stand of each enemy company that is on an objective."""
    targets = situation.game.targets(situation.side)
    return list({e.company: e for e in targets if _on_objective(situation, e)}.values())


def keep_ambush(situation: Situation) -> Iterator[Order]:
    """It is not wasted on a scout, unless he is on an objective."""
    game, plan = situation.game, [] if _holders(situation) else _plan(situation)
    for unit in {unit.company: unit for unit, _ in plan}.values():
        own = [shot for shot in plan if shot[0].company == unit.company]
        if all(firer.seen == "secret" for firer, _ in own):
            victims = list({target.id: target for _, target in own}.values())
            lure = situation.weights.lure * harm.worth(game, game.with_it(unit))
            if harm.worth(game, victims) < lure:
                yield Order("hold_fire", unit.id).because("Keeps its ambush for a better target")


def clear_objectives(situation: Situation) -> Iterator[Order]:
    """Fire is turned on whoever is on an objective."""
    holders = _holders(situation)
    plan = _plan(situation) if holders else []
    to_beat = _promise(situation, plan) + situation.weights.sortie / 10
    for unit in {unit.company: unit for unit, _ in plan}.values():
        rest = [shot for shot in plan if shot[0].company != unit.company]
        for target in holders:
            shots = fire_plan.company_shots(situation.game, unit, target)
            if shots and _promise(situation, rest + shots) > to_beat:
                order = Order("company_fire", unit.id, target=target.id)
                yield order.because(f"Shoots {called(target)} off the objective")
