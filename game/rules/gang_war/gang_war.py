"""Gang War put together: how it opens, and what it tells the window and the commands."""

from collections.abc import Iterator
from typing import Self, cast

from msgspec import structs

from game.engine.decisions import Order, Refused
from game.rules.common.deployment import Deployment, lay_out
from game.rules.common.display import Card, Figure, Forecast, Marker, Risk
from game.rules.common.markers import common_markers
from game.rules.common.setup import Setup
from game.rules.gang_war import actions, attacks, cards, melee, movement, shooting
from game.rules.gang_war.gangs import GangWarScenario, muster
from game.rules.gang_war.numbers import GangWarNumbers
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter, GangWarState
from game.rules.gang_war.turn import STANCES, NewTurn
from game.table.shapes import Cylinder


class GangWar(Skirmish):
    @classmethod
    def opening(cls, setup: Setup) -> "GangWar":
        gangs = cast(GangWarScenario, setup.scenario).sides
        numbers = cast(GangWarNumbers, setup.numbers)
        fighters = {s.id: muster(s, gang.id, numbers) for gang in gangs for s in gang.units}
        game = cls(setup, GangWarState(units=fighters))
        lay_out(game)
        game.push([Deployment(), NewTurn()])
        return game

    def forecast(
        self, attacker: Fighter, target: Fighter, action: str | None = None, item: str | None = None
    ) -> Forecast:
        self.check_enemies(attacker, target)
        if attacker.utility == "run":
            raise Refused(f"{attacker.name} cannot attack after a Run")
        if attacker.combat_used:
            raise Refused(f"{attacker.name} has spent its Combat action")
        if action in STANCES:
            if attacker.utility not in (None, action):
                raise Refused(f"{attacker.name} has spent its Utility action")
            attacker = structs.replace(attacker, utility=action)
        in_contact = self.touching(attacker.body, target.body)
        if action in ("melee", "berserk", "defend") or (action is None and in_contact):
            kind, weapons, size_up = "melee", self.melee_weapons(attacker), melee.blow
        else:
            kind, weapons, size_up = "ranged", self.guns(attacker), shooting.shot

        legal, refusals = [], []
        for weapon in (each for each in weapons if item in (None, each)):
            try:
                legal.append(size_up(self, attacker, target, weapon))
            except Refused as refused:
                refusals.append(refused)
        if legal:
            return attacks.forecast(self, max(legal, key=lambda attack: attack.pool))
        called = f" called '{item}'" if item else ""
        raise refusals[0] if refusals else Refused(f"{attacker.name} has no {kind} weapon{called}")

    def threat(self, enemy: Fighter, target: Fighter) -> Forecast | None:
        return super().threat(structs.replace(enemy, utility=None, combat_used=False), target)

    def once_moved(self, order: Order) -> Self:
        if order.action == actions.USE.id:
            return self.fork()  # The grenade goes there, not the thrower.
        moved = super().once_moved(order)
        if order.unit and order.action in ("walk", "run"):
            moved.change(order.unit, utility=order.action)
        return moved

    def risks(self, order: Order) -> list[Risk]:
        if order.action in ("walk", "run") and order.unit and order.to:
            warnings = movement.risks(self, self.unit(order.unit), order.action, order.to)
            return [Risk(words) for words in warnings]
        return []

    def figure(self, unit: Fighter) -> Figure:
        return cards.figure(self, unit)

    def card(self, unit: Fighter) -> Card:
        return cards.card(self, unit)

    def markers(self) -> Iterator[Marker]:
        yield from common_markers(self)
        smoke = self.numbers.smoke
        for cloud in self.state.smoke:
            body = Cylinder(cloud.id, *cloud.at, smoke.radius, smoke.height)
            yield Marker(cloud.id, "smoke", f"Smoke, to the end of turn {cloud.last_turn}", body)
