"""BCT put together: how it opens, and what it tells the window and the commands."""

import math
from collections.abc import Iterator
from typing import Self, cast

import shapely
from msgspec import structs

from game.engine.decisions import Order
from game.rules.bct import display, forecasts, markers, movement
from game.rules.bct.engagement import Engagement
from game.rules.bct.forces import BctScenario, ForceSpec, headquarters, muster
from game.rules.bct.numbers import BctNumbers
from game.rules.bct.state import CONTACT, BctState, Stand
from game.rules.bct.turn import NewTurn
from game.rules.common.deployment import INWARD, Deployment, facing_in, lay_out
from game.rules.common.display import Arrow, Card, Figure, Forecast, Marker, Risk, Tray
from game.rules.common.edges import EDGES, nearest_on, own_edge, strip
from game.rules.common.moves import bearing
from game.rules.common.setup import Setup
from game.table.shapes import Point


class Bct(Engagement):
    @classmethod
    def opening(cls, setup: Setup) -> "Bct":
        forces, numbers = cast(BctScenario, setup.scenario).sides, cast(BctNumbers, setup.numbers)
        units = {s.id: muster(s, force.id, numbers) for force in forces for s in force.units}
        contact = numbers.profiles[CONTACT]
        size = (setup.measure.fitted(contact.base), contact.height)
        game = cls(setup, BctState(units=units, contact_size=size))
        lay_out(game)
        for force in forces:
            for battalion, at in zip(force.battalions, _hq_places(game, force), strict=True):
                hq = game.add(headquarters(battalion, force.id, numbers))
                facing = _inward(game, force) if battalion.facing is None else battalion.facing
                markers.stand_near(game, hq, complex(*at), facing=facing)
            for spec in force.units:
                if spec.battalion and not (spec.at or spec.arrives):
                    game.change(spec.id, status="aboard", carrier=spec.battalion)
        game.push([Deployment(), NewTurn()])
        return game

    def forecast(
        self, attacker: Stand, target: Stand, action: str | None = None, item: str | None = None
    ) -> Forecast:
        self.check_enemies(attacker, target)
        return forecasts.forecast(self, attacker, target, action, item)

    def ghost(self, order: Order) -> Stand:
        assert order.unit and order.to
        unit = self.unit(order.unit)
        facing = unit.facing if order.action in ("reverse", "place") else bearing(unit.at, order.to)
        return structs.replace(unit, at=order.to, facing=self.measure.facing(facing))

    def once_moved(self, order: Order) -> Self:
        if order.action not in movement.MOVES:
            return super().once_moved(order) if order.action == "place" else self.fork()
        moved = self.fork()
        movement.march(moved, order)
        return moved

    def risks(self, order: Order) -> Iterator[Risk]:
        if (
            order.unit
            and order.action in movement.MOVES
            and (posture := self.unit(order.unit).posture)
        ):
            yield Risk(f"Moving loses its {posture} defence")

    @property
    def has_secrets(self) -> bool:
        return not self.state.result

    def figure(self, unit: Stand) -> Figure:
        return display.figure(self, unit)

    def card(self, unit: Stand) -> Card:
        return display.card(self, unit)

    def markers(self) -> Iterator[Marker]:
        return display.markers(self)

    def arrows(self, side: str) -> Iterator[Arrow]:
        return display.arrows(self, side)

    def tray(self, side: str) -> Tray:
        return display.tray(self, side)


def _hq_places(game: Engagement, force: ForceSpec) -> Iterator[Point]:
    """Those that the scenario does not place stand abreast across the side's zone."""
    setup, unplaced = game.setup, [each for each in force.battalions if not each.at]
    edge, depth = own_edge(setup, force.id), game.numbers.deployment_depth
    area = shapely.Polygon(force.deploy or strip(setup.scenario.table, edge, depth))
    left, top, right, bottom = area.bounds
    for battalion in force.battalions:
        if battalion.at:
            yield battalion.at
            continue
        share = (unplaced.index(battalion) + 0.5) / len(unplaced)
        across, down = (0.5, share) if edge in ("east", "west") else (share, 0.5)
        wanted = shapely.Point(left + (right - left) * across, top + (bottom - top) * down)
        x, y = shapely.shortest_line(area, wanted).coords[0]
        yield (x, y)


def _inward(game: Engagement, force: ForceSpec) -> float:
    """A side that is all markers has only them to show which edge is its own."""
    table, spots = game.setup.scenario.table, [each.at for each in force.battalions if each.at]
    if force.deploy or not spots or any(spec.at for spec in force.units):
        return facing_in(game, force.id)
    edge = min(EDGES, key=lambda e: sum(math.dist(at, nearest_on(table, e, at)) for at in spots))
    return INWARD[edge]
