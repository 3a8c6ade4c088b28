"""The turn: roll off, then take turns to activate one fighter until all have activated."""

from game.engine.decisions import Decision, Order
from game.engine.events import Event
from game.engine.steps import Choice, Step, Steps
from game.rules.common import leaving
from game.rules.common.deployment import Arrivals
from game.rules.common.display import whose
from game.rules.common.roll_off import RollOff
from game.rules.common.victory import ScoreTurn, SuddenDeathTest
from game.rules.gang_war import actions, devices, melee, movement, shooting
from game.rules.gang_war.options import options
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter

STANCES = {
    "aim": "takes aim",
    "rapid_fire": "opens rapid fire",
    "berserk": "goes berserk",
    "defend": "defends",
}


class NewTurn(Step, frozen=True, tag="gang_war.new_turn"):
    """What lasted until the end of the turn has lapsed, and everyone is ready again."""

    def run(self, game: Skirmish) -> Steps:
        turn = game.begin_turn(utility=None, combat_used=False, activated=False)
        game.update(smoke=tuple(cloud for cloud in game.state.smoke if cloud.last_turn >= turn))
        return [Arrivals(), FirstActivation(), ScoreTurn(), NewTurn()]


class FirstActivation(RollOff, frozen=True, tag="gang_war.first_activation"):
    def prize(self) -> str:
        return "Roll-off to go first"

    def won_by(self, game: Skirmish, winner: str) -> Steps:
        return [NextActivation(winner)]


class NextActivation(Step, frozen=True, tag="gang_war.next_activation"):
    """A side with nobody left to activate lets the other finish."""

    side: str

    def run(self, game: Skirmish) -> Steps:
        for side in (self.side, game.opponent(self.side)):
            if game.ready(side):
                return [Activation(side), NextActivation(game.opponent(side))]
        return []


class Activation(Choice, frozen=True, tag="gang_war.activation"):
    """One action. The first one settles which fighter is activating."""

    fighter: str | None = None

    def ask(self, game: Skirmish) -> Decision:
        if self.fighter:
            fighters, prompt = (
                [self.fighter],
                f"finish {whose(game.name_of(self.fighter))} activation",
            )
        else:
            fighters, prompt = [f.id for f in game.ready(self.side)], "choose a fighter to activate"
        return Decision(
            self.side,
            prompt,
            units=fighters,
            unit_options=lambda fighter: options(game, game.unit(fighter)),
            pass_order=Order(actions.END.id, fighters[0]),
        )

    def check(self, game: Skirmish, order: Order) -> None:
        if order.unit and order.to:
            fighter = game.unit(order.unit)
            if order.action == actions.USE.id:
                devices.check_throw(game, fighter, order.to)
            else:
                movement.route(game, fighter, order.action, order.to)

    def obey(self, game: Skirmish, order: Order) -> Steps:
        assert order.unit, "every option belongs to a fighter"
        fighter = game.unit(order.unit)
        if order.action != actions.END.id:
            return [*_act(game, fighter, order), SuddenDeathTest(), CarryOn(fighter.id)]
        game.change(fighter.id, activated=True)
        if self.fighter is None:
            game.emit(Event("pass", f"{fighter.name} waits", "", fighter.side, fighter.id))
        return []


class CarryOn(Step, frozen=True, tag="gang_war.carry_on"):
    """The activation goes on, if the fighter is still there."""

    fighter: str

    def run(self, game: Skirmish) -> Steps:
        fighter = game.unit(self.fighter)
        return [Activation(fighter.side, fighter.id)] if fighter.on_table else []


def _act(game: Skirmish, fighter: Fighter, order: Order) -> Steps:
    match order:
        case Order(action="walk" | "run", to=tuple(to)):
            return movement.move(game, fighter, order.action, to)
        case Order(action="shoot" | "melee", item=str(weapon), target=str(target_id)):
            target = game.unit(target_id)
            game.change(fighter.id, combat_used=True)
            game.face(fighter.id, target.at)
            size_up = shooting.shot if order.action == "shoot" else melee.blow
            return size_up(game, fighter, target, weapon).steps()
        case Order(action="use"):
            devices.use(game, game.change(fighter.id, combat_used=True), order)
        case Order(action="leave"):
            leaving.leave(game, fighter)
        case Order(action=stance):
            game.change(fighter.id, utility=stance)
            text = f"{fighter.name} {STANCES[stance]}"
            game.emit(Event(stance, text, "", fighter.side, fighter.id))
    return []
