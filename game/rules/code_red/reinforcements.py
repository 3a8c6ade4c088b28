"""Reinforcements: a leader calls on a table, and whoever answers comes on by an edge or a card."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.decisions import Decision, Option, Order, PickPlace
from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Choice, Roll, Steps
from game.rules.code_red import actions, ambush, markers, rolls
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.forces import ElementSpec, muster
from game.rules.code_red.state import Element
from game.rules.common import deployment
from game.rules.common.edges import EDGES, strip


def groups_left(game: Firefight, side: str, name: str) -> list[int]:
    table, arrived = game.numbers.tables[name], game.staff(side).arrived
    return [n for n in range(table.ieds or len(table.pool)) if (name, n) not in arrived]


def needs(game: Firefight, side: str, name: str) -> int:
    rules = game.numbers.reinforcements
    tier = game.bought(side).tables[name]
    return rules.tiers[tier - 1] - game.staff(side).calls * rules.earlier_call


def options(game: Firefight, side: str) -> Iterator[Option]:
    for name in game.bought(side).tables:
        score = rolls.lowest_pass(rolls.test_die(game, needs(game, side, name)))
        label = f"{game.numbers.tables[name].name} {score}"
        refusal = None if groups_left(game, side, name) else "none left"
        refusal = refusal if game.leaders(side) else "no leader"
        yield Option(actions.REINFORCE, None, name, label, note=label, refusal=refusal)


def edges(game: Firefight, side: str) -> BaseGeometry:
    table, depth = game.setup.scenario.table, game.numbers.entry_depth
    rim = shapely.union_all([shapely.Polygon(strip(table, edge, depth)) for edge in EDGES])
    return rim & markers.out_of_enemy_ground(game, side)


class Call(rolls.Test, frozen=True, tag="code_red.call"):
    """Each call in a turn makes the next harder, whether or not it was answered."""

    table: str

    def needs(self, game: Firefight, unit: Element) -> int:
        return needs(game, unit.side, self.table)

    def taken(self, game: Firefight, unit: Element, throw: Throw) -> Steps:
        game.change_staff(unit.side, calls=game.staff(unit.side).calls + 1)
        deed = f"calls for {game.numbers.tables[self.table].name}"
        detail = "Answered" if throw.total else "No answer"
        game.tell("reinforce", unit, deed, detail, throws=(throw,))
        return [Answer(unit.side, self.table)] if throw.total else []


class Answer(Roll, frozen=True, tag="code_red.answer"):
    """Lots are drawn for who comes. A group that finds no way on goes back into the pool."""

    side: str
    table: str

    def dice(self, game: Firefight) -> Dice:
        return Dice(self.side, "draw", 1, numbered(len(groups_left(game, self.side, self.table))))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        side, table, before = self.side, game.numbers.tables[self.table], game.state
        group = groups_left(game, side, self.table)[throw.total - 1]
        game.change_staff(side, arrived=(*game.staff(side).arrived, (self.table, group)))
        if table.ieds:
            return markers.shuffled(side, markers.lay(game, side, "ied", 1), 1)
        squad = f"{self.table} {group}"
        units = [self._muster(game, profile, squad) for profile in table.pool[group]]
        x, y, _ = np.mean([game.where(each) for each in game.leaders(side)] or [(0, 0, 0)], axis=0)
        if deployment.stand_in(game, edges(game, side), units, (x, y)) == units:
            return [Enter(side, tuple(units))]
        game.state = before
        game.emit(Event("no_way_on", f"The {table.name} find no way on", side=side))
        return []

    def _muster(self, game: Firefight, profile: str, squad: str) -> str:
        number = 1 + sum(unit.profile == profile for unit in game.force(self.side))
        spec = ElementSpec(
            id=game.new_id(f"{self.side}_{profile}"),
            profile=profile,
            name=f"{game.numbers.profiles[profile].name} {number}",
            squad=squad,
        )
        game.add(muster(spec, self.side, game.numbers, joined=game.state.turn))
        game.change(spec.id, facing=deployment.facing_in(game, self.side))
        return spec.id


class Enter(Choice, frozen=True, tag="code_red.enter"):
    """They stand on an edge until an Ambush card puts them somewhere better."""

    units: tuple[str, ...]
    card: str | None = None

    def zone(self, game: Firefight) -> BaseGeometry:
        return ambush.zone(game, self.side, self.card) if self.card else edges(game, self.side)

    def ask(self, game: Firefight) -> Decision:
        pick, ready = PickPlace(self.zone(game)), Option(deployment.READY)

        def place(unit: str) -> list[Option]:
            prompt = f"choose where {game.name_of(unit)} comes on"
            return [Option(deployment.PLACE, unit, pick=pick, note="in the zone", prompt=prompt)]

        on_foot = not any(game.is_vehicle(game.unit(each)) for each in self.units)
        cards = ambush.options(game, self.side, "reinforce") if on_foot and not self.card else ()
        return Decision(
            self.side,
            "place your reinforcements, then press Ready",
            units=self.units,
            unit_options=place,
            side_options=[ready, *cards],
            pass_order=ready.order(),
        )

    def check(self, game: Firefight, order: Order) -> None:
        if order.unit and order.to:
            markers.check_place(game, self.zone(game), order.to)
            game.check_room(game.unit(order.unit), order.to)

    def obey(self, game: Firefight, order: Order) -> Steps:
        if order.unit and order.to:
            laid = "laid" if self.card else None
            game.change(order.unit, at=order.to, ambush=laid)
            return [self]
        if order.item:
            ambush.show(game, self.side, order.item)
            ground = ambush.zone(game, self.side, order.item)
            for unit in deployment.stand_in(game, ground, self.units):
                game.change(unit, ambush="laid")
            return [Enter(self.side, self.units, order.item)]
        for each in map(game.unit, self.units):
            game.tell("arrive", each, "arrives", "In ambush" if each.ambush else "")
        return []
