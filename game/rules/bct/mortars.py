"""Mortars: one marker for each mortar die, with no roll. A marker serves one stand."""

from collections.abc import Iterator

from game.engine.decisions import Decision, Option, Order
from game.engine.steps import Choice, Step, Steps
from game.rules.bct import actions, fire_plan
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Stand

KINDS = {actions.MORTAR_SMOKE.id: "smoke", actions.MORTAR_HE.id: "he"}


def served(game: Engagement, side: str) -> list[Stand]:
    return [u for u in game.stands(side) if (battalion := game.battalion(u)) and battalion.mortars]


def _placed(game: Engagement, unit: Stand) -> list[tuple[Stand, str]]:
    mates = (each for each in game.stands(unit.side) if each.battalion == unit.battalion)
    return [(each, kind) for each in mates for kind in KINDS.values() if getattr(each, kind)]


def _spare(game: Engagement, unit: Stand) -> int:
    battalion = game.battalion(unit)
    return (battalion.mortars if battalion else 0) - len(_placed(game, unit))


def _wants(game: Engagement, side: str) -> Iterator[tuple[float, Stand, str]]:
    """Smoke for those whom most guns bear on, and HE for those with infantry to shoot at."""
    targets = game.targets(side)
    for unit in served(game, side):
        near = fire_plan.in_reach(game, unit, targets)
        if any(game.profile(each).on_foot for each in near):
            yield 100 + game.profile(unit).ap, unit, "he"
        if near and unit.seen == "spotted":
            yield len(near) * (1 + unit.damage) * game.profile(unit).points / 100, unit, "smoke"


class ProposeMortars(Step, frozen=True, tag="bct.propose_mortars"):
    side: str

    def run(self, game: Engagement) -> Steps:
        game.update(phase="mortars")
        has_mortars = any(each.mortars for each in game.orbat(self.side).battalions)
        if not (has_mortars and any(map(game.targets, game.sides))):
            return []
        wants = _wants(game.fork(game.state.seen_by(self.side)), self.side)
        for _, unit, kind in sorted(wants, key=lambda want: -want[0]):
            if _spare(game, unit) > 0:
                game.change(unit.id, **{kind: True})
        return [PlaceMortars(self.side)]


class PlaceMortars(Choice, frozen=True, tag="bct.place_mortars"):
    def ask(self, game: Engagement) -> Decision:
        def options(name: str) -> list[Option]:
            unit = game.unit(name)
            spare = f"{_spare(game, unit)} spare"
            return [
                Option(action, name, note="take off" if getattr(unit, KINDS[action.id]) else spare)
                for action in (actions.MORTAR_SMOKE, actions.MORTAR_HE)
            ]

        stands = served(game, self.side)
        accept = Option(actions.ACCEPT, note=f"{sum(u.smoke + u.he for u in stands)} placed")
        return Decision(
            self.side,
            "accept or move the mortar markers",
            units=[unit.id for unit in stands],
            unit_options=options,
            side_options=[accept],
            pass_order=accept.order(),
            always_ask=True,
        )

    def obey(self, game: Engagement, order: Order) -> Steps:
        if order.unit is None:
            for unit in served(game, self.side):
                if has := ["smoke"] * unit.smoke + ["support"] * unit.he:
                    game.tell("mortar", unit, f"has mortar {' and '.join(has)}")
            return []
        unit, kind = game.unit(order.unit), KINDS[order.action]
        if not getattr(unit, kind) and _spare(game, unit) <= 0:
            other, had = _placed(game, unit)[-1]
            game.change(other.id, **{had: False})
        game.change(unit.id, **{kind: not getattr(unit, kind)})
        return [self]
