"""The plan for artillery and air: proposed by the staff, and changed at will."""

from collections.abc import Iterator
from itertools import compress
from typing import cast

import numpy as np

from game.engine.decisions import Action, Decision, Option, Order, PickPoint, PickTarget, Refused
from game.engine.steps import Choice, Step, Steps
from game.rules.bct import actions, fire_plan
from game.rules.bct.engagement import Engagement, places
from game.rules.bct.forces import Asset, Battery
from game.rules.bct.state import Fire, Mission, Stand
from game.rules.common.display import counted
from game.table.shapes import TOUCH

ACTIONS: dict[Fire, Action] = {
    "suppress": actions.SUPPRESS,
    "support": actions.SUPPORT,
    "smoke": actions.SMOKE,
    "chemical": actions.CHEMICAL,
    "guns": actions.GUNS,
    "bombs": actions.BOMBS,
}


def assets(game: Engagement, side: str) -> list[Asset]:
    return [*game.orbat(side).batteries, *game.orbat(side).flights]


def salvos_left(game: Engagement, side: str, battery: Battery, kind: str) -> int:
    held: int = getattr(battery.salvos, kind)
    return held - game.staff(side).spent.count((battery.id, kind))


def can_fire(game: Engagement, side: str, asset: Asset) -> list[Fire]:
    if not isinstance(asset, Battery):
        gone = any(name == asset.id for name, _ in game.staff(side).spent)
        return [] if gone else ["guns", "bombs"]
    if asset.counter_battery:
        return []
    kinds: list[Fire] = []
    if asset.salvos:
        kinds += ["suppress"] if salvos_left(game, side, asset, "he") else []
        kinds += ["chemical"] if salvos_left(game, side, asset, "chemical") else []
        return kinds
    kinds += ["suppress", "support"] if {"he", "dpicm"} & set(asset.ammunition) else []
    return kinds + (["smoke"] if "smoke" in asset.ammunition else [])


def _enemy_guns(game: Engagement, side: str) -> list[Battery]:
    return [each for each in game.orbat(game.opponent(side)).batteries if not each.counter_battery]


def companies(game: Engagement, side: str) -> list[list[Stand]]:
    """The enemy's, as far as they are spotted."""
    found: dict[str, list[Stand]] = {}
    for target in game.targets(side):
        found.setdefault(target.company, []).append(target)
    return list(found.values())


def proposed(game: Engagement, side: str) -> Iterator[Mission]:
    """The guns are all used. Rockets and aircraft are few, and are left to the commander."""
    stands, values = game.stands(side), dict[tuple[Fire, str], float]()
    spots, reaches = places(stands), np.array([max(game.profile(each).reach) for each in stands])
    for company in companies(game, side):
        name, worth = company[0].id, game.profile(company[0]).points ** 0.5
        apart = game.measure.distances(spots, places(company)).min(axis=1)
        near = compress(stands, apart <= reaches + TOUCH)
        engaged = [unit for unit in near if fire_plan.in_reach(game, unit, company)]
        fit = sum(not game.degraded(each) for each in company)
        values["suppress", name] = worth * fit * (0.5 if engaged else 0.25)
        values["support", name] = worth * min(len(engaged), 2 * len(company)) * 0.3
        values["smoke", name] = worth * fit * 0.3 * any(each.seen == "spotted" for each in engaged)
    guns = _enemy_guns(game, side)
    for n, battery in enumerate(game.orbat(side).batteries):
        if battery.counter_battery and guns:
            yield Mission(battery.id, "counter", guns[(game.state.turn + n) % len(guns)].id)
        able = [key for key in values if key[0] in can_fire(game, side, battery) and values[key]]
        if able and not battery.salvos:
            kind, target = max(able, key=lambda key: round(values[key], 9))
            values[kind, target] *= 0.6 * (kind == "suppress")
            yield Mission(battery.id, kind, target)


class ProposeSupport(Step, frozen=True, tag="bct.propose_support"):
    side: str

    def run(self, game: Engagement) -> Steps:
        game.update(phase="artillery")
        known = game.fork(game.state.seen_by(self.side))
        game.change_staff(self.side, missions=tuple(proposed(known, self.side)))
        can_call = assets(game, self.side) and game.targets(self.side)
        can_counter = game.staff(self.side).missions and game.targets(game.opponent(self.side))
        return [PlanSupport(self.side)] if can_call or can_counter else []


class PlanSupport(Choice, frozen=True, tag="bct.plan_support"):
    def ask(self, game: Engagement) -> Decision:
        planned = game.staff(self.side).missions
        accept = Option(actions.ACCEPT, note=counted(len(planned), "mission"))
        labels = {each.id: each.label for each in assets(game, self.side)}
        stand_down = [Option(actions.STAND_DOWN, None, m.asset, labels[m.asset]) for m in planned]
        return Decision(
            self.side,
            "accept or change the artillery and air plan",
            side_options=[*self._missions(game), *self._counters(game), *stand_down, accept],
            pass_order=accept.order(),
            always_ask=True,
        )

    def _missions(self, game: Engagement) -> Iterator[Option]:
        side, enemies = self.side, game.on_table(game.opponent(self.side))
        spotted = PickTarget(
            {e.id: None if e.is_stand else "it is not a spotted stand" for e in enemies}
        )
        point = PickPoint(0, game.numbers.chemical.radius)
        refusal = None if spotted.legal else "no target"
        busy = {mission.asset for mission in game.staff(side).missions}
        for kind, action in ACTIONS.items():
            for asset in sorted(assets(game, side), key=lambda each: each.id in busy):
                if kind in can_fire(game, side, asset):
                    pick = point if kind == "chemical" else spotted
                    prompt = f"choose the target for {asset.label}"
                    yield Option(
                        action,
                        None,
                        asset.id,
                        asset.label,
                        pick,
                        asset.label,
                        prompt,
                        refusal,
                        False,
                    )

    def _counters(self, game: Engagement) -> Iterator[Option]:
        for own in (each for each in game.orbat(self.side).batteries if each.counter_battery):
            for enemy in _enemy_guns(game, self.side):
                label = f"{own.label} on {enemy.label}"
                yield Option(actions.COUNTER, None, f"{own.id} on {enemy.id}", label, note=label)

    def check(self, game: Engagement, order: Order) -> None:
        if order.to and not game.near(
            order.to, game.targets(self.side), game.numbers.chemical.radius
        ):
            raise Refused("no spotted stand is near there")

    def obey(self, game: Engagement, order: Order) -> Steps:
        if order.item is None:
            return []
        new = [Mission(order.item, cast(Fire, order.action), order.target, order.to)]
        if order.action == actions.COUNTER.id:
            own = (each.id for each in game.orbat(self.side).batteries)
            pairs = ((a, b.id) for a in own for b in _enemy_guns(game, self.side))
            new = [Mission(a, "counter", b) for a, b in pairs if order.item == f"{a} on {b}"][:1]
        kept = (each for each in game.staff(self.side).missions if each.asset != new[0].asset)
        added = [] if order.action == actions.STAND_DOWN.id else new
        game.change_staff(self.side, missions=(*kept, *added))
        return [self]
