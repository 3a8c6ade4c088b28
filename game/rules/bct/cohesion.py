"""Cohesion: each hit mends a point of damage. Nothing recovers by itself."""

from msgspec import structs

from game.engine.decisions import Decision, Option, Order
from game.engine.dice import Dice, Throw
from game.engine.events import Event
from game.engine.steps import Choice, Roll, Step, Steps
from game.rules.bct import actions, damage
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Mend, Stand
from game.rules.common.display import counted


def _serves(mend: Mend, unit: Stand) -> bool:
    return mend.battalion in (None, unit.battalion)


def _left(game: Engagement, unit: Stand) -> int:
    return unit.damage - sum(mend.stand == unit.id for mend in game.staff(unit.side).mends)


class Cohesion(Step, frozen=True, tag="bct.cohesion"):
    side: str

    def run(self, game: Engagement) -> Steps:
        game.update(phase="cohesion")
        force, hurt = game.orbat(self.side), [u for u in game.stands(self.side) if u.damage]
        ratings = [(each.id, each.cohesion) for each in force.battalions]
        rolls = [
            CohesionRoll(self.side, battalion, dice)
            for battalion, dice in (*ratings, (None, force.regiment.cohesion))
            if dice and any(_serves(Mend(battalion), unit) for unit in hurt)
        ]
        return [*rolls, ProposeMends(self.side)]


class CohesionRoll(Roll, frozen=True, tag="bct.cohesion_roll"):
    side: str
    battalion: str | None
    number: int

    def dice(self, game: Engagement) -> Dice:
        return game.attack_dice(self.side, "cohesion", self.number)

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        mends = (*game.staff(self.side).mends, *[Mend(self.battalion)] * throw.total)
        game.change_staff(self.side, mends=mends)
        text = f"{game.name_of(self.battalion) if self.battalion else 'Regiment'}: Cohesion"
        detail = counted(throw.total, "point")
        game.emit(Event("cohesion", text, detail, self.side, throws=(throw,), secret=True))
        return []


def _assign(game: Engagement, side: str, n: int, stand: str | None) -> None:
    mends = list(game.staff(side).mends)
    mends[n] = structs.replace(mends[n], stand=stand)
    game.change_staff(side, mends=tuple(mends))


class ProposeMends(Step, frozen=True, tag="bct.propose_mends"):
    """The Degraded come first, and among equals the more valuable."""

    side: str

    def run(self, game: Engagement) -> Steps:
        for n, mend in enumerate(game.staff(self.side).mends):
            hurt = [u for u in game.stands(self.side) if _serves(mend, u) and _left(game, u)]
            if worst := max(
                hurt, key=lambda u: _left(game, u) * game.profile(u).points, default=None
            ):
                _assign(game, self.side, n, worst.id)
        return [PlanMends(self.side)] if game.staff(self.side).mends else []


class PlanMends(Choice, frozen=True, tag="bct.plan_mends"):
    def _source(self, game: Engagement, unit: Stand) -> int | None:
        """The point that it would get: a spare one, or else the last that went to another."""
        usable = [(n, m) for n, m in enumerate(game.staff(self.side).mends) if _serves(m, unit)]
        spare = [n for n, mend in usable if mend.stand is None]
        others = [n for n, mend in usable if mend.stand != unit.id]
        return next(iter(spare + others[::-1]), None) if _left(game, unit) else None

    def ask(self, game: Engagement) -> Decision:
        mends = game.staff(self.side).mends
        accept = Option(actions.ACCEPT, note=counted(sum(bool(m.stand) for m in mends), "point"))
        # When every point of damage is being mended, there is nothing to choose.
        wanting = [u.id for u in game.stands(self.side) if self._source(game, u) is not None]
        return Decision(
            self.side,
            "accept or change what Cohesion mends",
            units=wanting,
            unit_options=lambda unit: [Option(actions.MEND, unit, note="1 point")],
            side_options=[accept],
            pass_order=accept.order(),
        )

    def obey(self, game: Engagement, order: Order) -> Steps:
        if order.unit:
            source = self._source(game, game.unit(order.unit))
            assert source is not None, "the option was offered"
            _assign(game, self.side, source, order.unit)
            return [self]
        for name in (mend.stand for mend in game.staff(self.side).mends if mend.stand):
            unit = damage.hurt(game, name, -1)
            game.tell("mend", unit, "recovers", damage.condition(game, unit), amount=-1)
        game.change_staff(self.side, mends=())
        return []
