"""Hidden markers: IEDs and pre-planned strikes among their dummies, and how they are laid."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import shapely
from msgspec import structs
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from game.engine.decisions import Decision, Option, Order, PickPlace, Refused
from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Choice, Roll, Step, Steps
from game.rules.code_red import actions
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Hidden
from game.rules.common import deployment
from game.rules.common.places import on_a_floor
from game.table.shapes import TOUCH, Point, Spot

Kind = Literal["ied", "planned"]


def owned(game: Firefight, side: str, kind: Kind | None = None) -> list[Hidden]:
    return [m for m in game.state.hidden.values() if m.side == side and kind in (None, m.kind)]


def change(game: Firefight, marker_id: str, **changes: object) -> None:
    marker = structs.replace(game.state.hidden[marker_id], **changes)
    game.update(hidden={**game.state.hidden, marker_id: marker})


def remove(game: Firefight, marker_id: str) -> None:
    game.update(hidden={name: m for name, m in game.state.hidden.items() if name != marker_id})


def out_of_enemy_ground(game: Firefight, side: str) -> BaseGeometry:
    """Clear of the enemy's troops, and outside his deployment zone."""
    ring, clear = deployment.zone(game, game.opponent(side)), game.clear_of_enemy(side)
    return clear - shapely.Polygon(ring).buffer(5 * TOUCH) if ring else clear


def lay(game: Firefight, side: str, kind: Kind, real: int, at: Sequence[Point] = ()) -> list[str]:
    """Lays markers face down. With no places given, they go across the middle of the table."""
    count = real * (1 + game.numbers.markers.dummies)
    laid = []
    for point in at or _across_the_middle(game, side, count):
        number = game.state.markers_laid + 1
        name = f"{kind} marker {number}"
        spot = game.setup.seat(point)
        marker = Hidden(id=name, side=side, kind=kind, number=number, at=spot)
        game.update(hidden={**game.state.hidden, name: marker}, markers_laid=number)
        laid.append(name)
    return laid


def _across_the_middle(game: Firefight, side: str, count: int) -> Iterator[Point]:
    table, zone = game.table, out_of_enemy_ground(game, side)
    down = deployment.facing_in(game, side) in (90, 270)
    # Each batch is set a little aside, so that it does not cover the last.
    middle = 0.5 + 0.03 * ((game.state.markers_laid // count + 2) % 5 - 2)
    for n in range(count):
        across, along = (middle, (n + 0.5) / count) if down else ((n + 0.5) / count, middle)
        point = shapely.Point(across * table.width, along * table.depth)
        point = point if zone.is_empty else nearest_points(zone, point)[0]
        yield (round(point.x, 3), round(point.y, 3))


def shuffled(side: str, markers: Sequence[str], real: int) -> Steps:
    """Lots are drawn for which are real, and then their owner may move them."""
    return [*[Lot(side, tuple(markers))] * real, Arrange(side, tuple(markers))]


class HiddenMarkers(Step, frozen=True, tag="code_red.hidden_markers"):
    def run(self, game: Firefight) -> Steps:
        steps: list[Step] = []
        for side in game.sides:
            force = game.bought(side)
            for kind, spec in (("ied", force.ieds), ("planned", force.planned)):
                if spec:
                    ids = [each.id for each in owned(game, side) if each.kind == kind]
                    steps += shuffled(side, ids, spec.real)
        return steps


class Lot(Roll, frozen=True, tag="code_red.lot"):
    side: str
    markers: tuple[str, ...]

    def _dummies(self, game: Firefight) -> list[str]:
        return [each for each in self.markers if not game.state.hidden[each].real]

    def dice(self, game: Firefight) -> Dice:
        return Dice(self.side, "draw", 1, numbered(len(self._dummies(game))))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        for n, marker in enumerate(self._dummies(game), 1):
            change(game, marker, real=n == throw.total)
        return []


def shift_options(
    game: Firefight, markers: Iterable[Hidden], zone: BaseGeometry
) -> Iterator[Option]:
    for marker in markers:
        label = f"{marker.number}: {'real' if marker.real else 'dummy'}"
        prompt = f"choose where {game.name_of(marker.id).lower()} lies"
        refusal = "nowhere to put it" if zone.is_empty else None
        pick = PickPlace(zone)
        yield Option(actions.SHIFT, None, marker.id, label, pick, label, prompt, refusal, False)


def check_place(game: Firefight, zone: BaseGeometry, to: Spot) -> None:
    if not deployment.inside(zone, to):
        raise Refused("that is outside the zone")
    if not on_a_floor(game.table, to):
        raise Refused("there is no ground there")


class Arrange(Choice, frozen=True, tag="code_red.arrange"):
    markers: tuple[str, ...]

    def _zone(self, game: Firefight) -> BaseGeometry:
        if game.state.hidden[self.markers[0]].kind == "ied":
            return out_of_enemy_ground(game, self.side)
        return shapely.box(0, 0, game.table.width, game.table.depth)

    def ask(self, game: Firefight) -> Decision:
        markers, ready = (
            [game.state.hidden[each] for each in self.markers],
            Option(deployment.READY),
        )
        what = "IEDs" if markers[0].kind == "ied" else "target points"
        return Decision(
            self.side,
            f"move your {what} and dummies, then press Ready",
            side_options=[*shift_options(game, markers, self._zone(game)), ready],
            pass_order=ready.order(),
        )

    def check(self, game: Firefight, order: Order) -> None:
        if order.to:
            check_place(game, self._zone(game), order.to)

    def obey(self, game: Firefight, order: Order) -> Steps:
        if order.item and order.to:
            change(game, order.item, at=order.to)
            return [self]
        text = f"{game.setup.side_name(self.side)}: {len(self.markers)} markers laid"
        game.emit(Event("markers", text, side=self.side))
        return []
