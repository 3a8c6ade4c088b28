"""Code Red put together: how it opens, and what it tells the window and the commands."""

from collections.abc import Iterable, Iterator
from typing import Self, cast

from msgspec import structs

from game.engine.decisions import Order, Refused
from game.engine.dice import Throw
from game.engine.events import Event
from game.engine.steps import Roll, Steps
from game.rules.code_red import (
    assault,
    blows,
    command,
    display,
    event_cards,
    fire,
    forecasts,
    markers,
    movement,
    reactions,
    rolls,
    routes,
)
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.forces import CodeRedScenario, muster
from game.rules.code_red.numbers import CodeRedNumbers
from game.rules.code_red.state import Activation, CodeRedState, Element, Staff
from game.rules.code_red.turn import NewTurn
from game.rules.common.deployment import Deployment, lay_out
from game.rules.common.display import (
    Blow,
    Card,
    Figure,
    Forecast,
    Marker,
    Risk,
    Tray,
    percent,
)
from game.rules.common.moves import bearing, path_of
from game.rules.common.setup import Setup


class CodeRed(Firefight):
    damage_in = "casualties"

    @classmethod
    def opening(cls, setup: Setup) -> "CodeRed":
        forces = cast(CodeRedScenario, setup.scenario).sides
        numbers = cast(CodeRedNumbers, setup.numbers)
        units = {s.id: muster(s, force.id, numbers) for force in forces for s in force.units}
        game = cls(setup, CodeRedState(units=units, staffs={f.id: Staff() for f in forces}))
        lay_out(game)
        for force in forces:
            if force.ieds:
                markers.lay(game, force.id, "ied", force.ieds.real, force.ieds.at)
            if force.planned:
                markers.lay(game, force.id, "planned", force.planned.real, force.planned.at)
        game.push([markers.HiddenMarkers(), Deployment(), NewTurn()])
        return game

    def push(self, steps: Steps) -> None:
        """Event cards may be played before any unit's roll, so each gets a window."""
        super().push([each for step in steps for each in (*event_cards.windows(self, step), step)])

    def apply_throw(self, step: Roll, throw: Throw) -> None:
        super().apply_throw(step, throw)
        if isinstance(step, rolls.UnitRoll) and self.state.effects:
            event_cards.use_up(self, step)

    def blows(self, events: Iterable[Event]) -> Iterator[Blow]:
        return blows.credited(self, events)

    def forecast(
        self, attacker: Element, target: Element, action: str | None = None, item: str | None = None
    ) -> Forecast:
        self.check_enemies(attacker, target)
        game, activation = self.fork(), self.state.activation
        game.add(attacker)
        if action == "assault":
            return assault.forecast(game, attacker, target)
        acting = activation and activation.unit == attacker.id
        if activation and acting and "rapid" in activation.done:
            raise Refused(f"{attacker.name} cannot fire after a rapid move")
        way = game._way(attacker, target, item)
        outdrawn = bool(activation and acting and target.id in activation.outdrawn_by)
        snap = bool(activation and not acting and not attacker.overwatch)
        manner = fire.Manner(snap, outdrawn)
        return forecasts.forecast(game, fire.shot(game, attacker, target, way, None, manner))

    def _way(self, attacker: Element, target: Element, weapon: str | None) -> str:
        """The way of firing that a weapon is part of, or else the best, or the likeliest."""
        ways, possible = fire.ways_to_fire(self, attacker), fire.ranges(self, attacker, target)
        if weapon is None:
            best = forecasts.best_way(self, attacker, target)
            return best or max(possible, key=possible.__getitem__, default=fire.VOLLEY)
        if weapon not in (*ways, *self.weapons(attacker)):
            raise Refused(f"{attacker.name} has no weapon called '{weapon}'")
        in_volley = weapon != fire.VOLLEY and self.numbers.weapons[weapon].dice
        return fire.VOLLEY if in_volley and weapon not in possible else weapon

    def threat(self, enemy: Element, target: Element) -> Forecast | None:
        fresh = self.fork()
        fresh.update(activation=None)
        return super(CodeRed, fresh).threat(enemy, target)

    def once_moved(self, order: Order) -> Self:
        if not order.unit or not order.to or order.action == "call":
            return self.fork()
        unit = self.unit(order.unit)
        facing = bearing(unit.at, order.to)
        if order.action == "face":
            return self.supposing(unit.id, facing=facing)
        if order.action not in ("move", "rapid", "fall_back"):
            return super().once_moved(order)
        moved = self.supposing(unit.id, at=order.to, facing=facing, set_up=False)
        if order.action == "rapid":
            moved.update(activation=Activation(unit.id, done=("rapid",)))
        return moved

    def risks(self, order: Order) -> Iterator[Risk]:
        if order.unit is None or order.action in ("place", "redeploy", "fall_back"):
            return
        unit, activation = self.unit(order.unit), self.state.activation
        if activation is None and command.may_balk(self, unit):
            obeys = rolls.chance(command.Obedience(unit.id, order).dice(self).die)
            yield Risk(f"No leader near: {percent(obeys)} to obey")
        if activation and activation.unit != unit.id:
            return
        spared = activation.offered if activation else ()
        enemies = (each for each in self.enemies(unit) if each.id not in spared)
        if watching := tuple(each.id for each in enemies if reactions.can_fire(self, each, unit)):
            yield self._risk_from(unit, watching)
        if order.action in ("move", "rapid") and order.to:
            way = routes.route(
                self, unit, order.to, routes.limit(self, unit, order.action == "rapid")
            )
            for each in movement.interruptions(self, unit, path_of(way), spared + watching):
                if each.watchers:
                    yield self._risk_from(structs.replace(unit, at=each.stop.at), each.watchers)
                for device in each.devices:
                    yield Risk(f"Within reach of {self.name_of(device).lower()}", each.stop.at)

    def _risk_from(self, unit: Element, watchers: tuple[str, ...]) -> Risk:
        if len(watchers) > 1:
            return Risk(f"{len(watchers)} enemies can react", unit.at, watchers)
        enemy = self.unit(watchers[0])
        first = percent(reactions.first_chance(self, enemy, unit))
        return Risk(f"{enemy.name} can react: {first} to fire first", unit.at, watchers)

    @property
    def has_secrets(self) -> bool:
        hands = (staff.cards + staff.ambushes for staff in self.state.staffs.values())
        return any(hands) or bool(self.state.hidden)

    def figure(self, unit: Element) -> Figure:
        return display.figure(self, unit)

    def card(self, unit: Element) -> Card:
        return display.card(self, unit)

    def markers(self) -> Iterator[Marker]:
        return display.markers(self)

    def tray(self, side: str) -> Tray:
        return display.tray(self, side)
