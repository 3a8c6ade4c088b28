"""An activation: the order is declared, enemies react, and it is carried out if it still can be."""

from game.engine.decisions import Decision, Option, Order, Refused
from game.engine.steps import Choice, Step, Steps
from game.rules.code_red import (
    actions,
    assault,
    event_cards,
    fire,
    ieds,
    morale,
    movement,
    options,
    reactions,
    routes,
    support,
    transport,
)
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Activation, Element
from game.rules.common import leaving
from game.rules.common.display import whose
from game.rules.common.victory import SuddenDeathTest


class Activate(Step, frozen=True, tag="code_red.activate"):
    """An order given in the turn that a card placed the unit springs its ambush."""

    order: Order

    def run(self, game: Firefight) -> Steps:
        assert self.order.unit
        unit = game.change(self.order.unit, acted=True, overwatch=False)
        game.update(activation=Activation(unit.id))
        if unit.ambush == "laid":
            game.tell("ambush", game.change(unit.id, ambush="sprung"), "springs an ambush")
        return [*declare(game, self.order), LateReactions(), Finish(), SuddenDeathTest()]


def declare(game: Firefight, order: Order) -> Steps:
    assert order.unit
    if order.action == actions.ASSAULT.id and order.target:
        # The defender's answer is his defensive fire.
        game.change_activation(offered=(*game.activation.offered, order.target))
    target = order.target if order.action == actions.FIRE.id else None
    onward = [CarryOn()] if order.action in options.AFTER else []
    return [reactions.Provoke(order.unit, target), Perform(order), *onward]


class Perform(Step, frozen=True, tag="code_red.perform"):
    order: Order

    def run(self, game: Firefight) -> Steps:
        order, unit = self.order, game.unit(game.activation.unit)
        if not unit.on_table:
            return []
        offered = options.options(game, unit, only=order.action)
        now = Decision(
            unit.side, "", units=[unit.id], unit_options=lambda _: offered, pass_order=order
        )
        try:
            if not offered:
                raise Refused("suppressed")
            now.option_for(order)
            options.check(game, order)
        except Refused as refused:
            game.tell("thwarted", unit, "cannot carry out its order", str(refused))
            return []
        game.change_activation(done=(*game.activation.done, order.action))
        return _carry_out(game, unit, order)


def _carry_out(game: Firefight, unit: Element, order: Order) -> Steps:
    match order:
        case Order(action="move" | "rapid", to=tuple(to)):
            way = routes.route(game, unit, to, routes.limit(game, unit, order.action == "rapid"))
            return [movement.advance(unit, order.action, way)]
        case Order(action="fire", item=str(weapon), target=str(target)):
            manner = fire.Manner(inaccurate=target in game.activation.outdrawn_by)
            return fire.open_fire(game, unit, game.unit(target), weapon, manner)
        case Order(action="assault", target=str(target)):
            return assault.charge(game, unit, game.unit(target))
        case Order(action="clear", target=str(marker)):
            approach = ieds.way_to(game, unit, game.state.hidden[marker])
            assert approach, "the option was offered"
            game.change_activation(offered=(*game.activation.offered, marker))
            return [movement.advance(unit, "creep", approach), ieds.Clearing(unit.id, marker)]
        case Order(action="call", item=str(kind), to=tuple(at)):
            return [support.CallTest(unit.id, kind, at)]
        case Order(action="rally"):
            return [morale.Rally(unit.id)]
        case Order(action="dismount"):
            return transport.dismount(game, unit)
        case Order(action="mount", target=str(vehicle)):
            transport.mount(game, unit, game.unit(vehicle))
        case Order(action="face", to=tuple(toward)):
            game.face(unit.id, toward)
            game.tell("face", unit, "turns")
        case Order(action="overwatch"):
            game.tell("overwatch", game.change(unit.id, overwatch=True), "goes on overwatch")
        case Order(action="set_up"):
            game.tell("set_up", game.change(unit.id, set_up=True), "sets up its heavy weapon")
        case Order(action="leave"):
            leaving.leave(game, unit)
    return []


class CarryOn(Step, frozen=True, tag="code_red.carry_on"):
    """The activation goes on while the unit has anything left to do."""

    def run(self, game: Firefight) -> Steps:
        unit, activation = game.unit(game.activation.unit), game.activation
        if not activation.done:
            # The first order came to nothing. A pinned unit may yet fire, and another may move.
            game.change_activation(done=("move",) if routes.stuck(game, unit) else ("fire",))
        able = unit.on_table and any(not each.refusal for each in options.options(game, unit))
        return [Continue(unit.side)] if able else []


class Continue(Choice, frozen=True, tag="code_red.continue"):
    def ask(self, game: Firefight) -> Decision:
        unit = game.unit(game.activation.unit)
        end = Option(actions.END, unit.id)
        return Decision(
            self.side,
            f"finish {whose(unit.name)} activation",
            units=[unit.id],
            unit_options=lambda _: [*options.options(game, unit), end],
            side_options=list(event_cards.options(game, self.side)),
            pass_order=end.order(),
        )

    def check(self, game: Firefight, order: Order) -> None:
        options.check(game, order)

    def obey(self, game: Firefight, order: Order) -> Steps:
        if event_cards.obeyed(game, self.side, order):
            return [self]
        return [] if order.action == actions.END.id else declare(game, order)


class LateReactions(Step, frozen=True, tag="code_red.late_reactions"):
    """Those who lost their tests act now, in the order in which they lost them."""

    def run(self, game: Firefight) -> Steps:
        return [reactions.Act(reaction) for reaction in game.activation.late]


class Finish(Step, frozen=True, tag="code_red.finish"):
    def run(self, game: Firefight) -> Steps:
        game.update(activation=None)
        return []
