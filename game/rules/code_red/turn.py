"""The turn: initiative, orders, strikes, casualty checks, recovery, and the test for the end."""

from typing import cast

from game.engine.decisions import Decision, Option, Order
from game.engine.dice import Dice, Throw
from game.engine.events import Event
from game.engine.steps import Choice, Roll, Step, Steps
from game.rules.code_red import actions, casualties, command, event_cards, morale, rolls, support
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.forces import CodeRedScenario
from game.rules.common import victory
from game.rules.common.deployment import Arrivals
from game.rules.common.roll_off import RollOff


class NewTurn(Step, frozen=True, tag="code_red.new_turn"):
    def run(self, game: Firefight) -> Steps:
        turn = game.begin_turn(acted=False, led=False, reactions=0, ambush=None)
        event_cards.lapse(game)
        rules = game.numbers.ambush
        draws = [
            event_cards.Draw(side, "ambushes")
            for side in game.sides
            if game.bought(side).ambushes
            for _ in range(rules.hand if turn == 1 else rules.a_turn)
        ]
        medics = casualties.Medics()
        return [
            *(*draws, Arrivals(), CommandDice(), Initiative()),
            *(support.StrikesLand(), medics, casualties.Aftermath(), medics, morale.Recovery()),
            *(victory.ScoreTurn(), EndTest(), NewTurn()),
        ]


class CommandDice(Step, frozen=True, tag="code_red.command_dice"):
    def run(self, game: Firefight) -> Steps:
        for side in game.sides:
            command.renew(game, side)
        return []


class Initiative(RollOff, frozen=True, tag="code_red.initiative"):
    def prize(self) -> str:
        return "Initiative"

    def won_by(self, game: Firefight, winner: str) -> Steps:
        return [command.NextOrder(winner)]


def earliest_end(game: Firefight) -> int:
    given = cast(CodeRedScenario, game.setup.scenario).earliest_end
    return given or max(game.setup.turns - game.numbers.fog_of_war.early_turns, 1)


def end_die(game: Firefight) -> Dice:
    rules, spent = game.numbers.fog_of_war, sum(game.staff(side).spent for side in game.sides)
    die = rolls.test_die(game, rules.ends_on - spent * rules.per_card)
    return Dice(game.sides[0], "end test", 1, die)


class EndTest(Step, frozen=True, tag="code_red.end_test"):
    """From the earliest last turn the game may end, and event cards can be spent to hasten it."""

    def run(self, game: Firefight) -> Steps:
        if game.state.turn < earliest_end(game):
            return []
        return [*(Spend(side) for side in game.sides if game.staff(side).cards), EndRoll()]


class Spend(Choice, frozen=True, tag="code_red.spend"):
    def ask(self, game: Firefight) -> Decision:
        keep = Option(actions.HOLD, note="keep the cards")
        cards = [Option(actions.SPEND, item=card) for card in game.staff(self.side).cards]
        prompt = f"the game ends on {rolls.lowest_pass(end_die(game).die)}. Spend a card?"
        return Decision(self.side, prompt, side_options=[*cards, keep], pass_order=keep.order())

    def obey(self, game: Firefight, order: Order) -> Steps:
        if order.item is None:
            return []
        event_cards.give_up(game, self.side, order.item)
        game.change_staff(self.side, spent=game.staff(self.side).spent + 1)
        text = f"{game.setup.side_name(self.side)}: a card spent on ending the game"
        game.emit(Event("spend", text, side=self.side))
        return [self]


class EndRoll(Roll, frozen=True, tag="code_red.end_roll"):
    def dice(self, game: Firefight) -> Dice:
        return end_die(game)

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        text = f"The game ends on {rolls.lowest_pass(throw.die)}"
        game.emit(Event("end_test", text, "Over" if throw.total else "Play on", throws=(throw,)))
        if throw.total:
            victory.count_up(game, f"Time ran out in turn {game.state.turn}")
        return []
