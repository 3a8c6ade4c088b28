"""The turn: initiative, movement, mortars, spotting, artillery and air, direct fire, Cohesion."""

from game.engine.steps import Step, Steps
from game.rules.bct import artillery, chemical, cohesion, fire, fire_plan, markers, mortars
from game.rules.bct.engagement import Engagement
from game.rules.bct.movement import NextMove
from game.rules.bct.spotting import Spotting
from game.rules.bct.support_plan import ProposeSupport
from game.rules.common.deployment import Arrivals
from game.rules.common.roll_off import RollOff
from game.rules.common.victory import ScoreTurn, SuddenDeathTest


def _rest(game: Engagement) -> None:
    """A turn without moving makes a hasty defence."""
    for unit in game.on_table():
        if unit.is_stand and not (unit.moved or unit.posture):
            game.change(unit.id, posture="hasty")


class NewTurn(Step, frozen=True, tag="bct.new_turn"):
    def run(self, game: Engagement) -> Steps:
        if game.state.turn:
            _rest(game)
        turn = game.begin_turn(ordered=False, moved=False, smoke=False, he=False)
        game.update(phase="initiative", smoked=(), marked=())
        game.update(contaminated=tuple(c for c in game.state.contaminated if c.last_turn >= turn))
        return [Arrivals(), markers.ShowContacts(), Initiative(), ScoreTurn(), NewTurn()]


class Initiative(RollOff, frozen=True, tag="bct.initiative"):
    def prize(self) -> str:
        return "Initiative"

    def won_by(self, game: Engagement, winner: str) -> Steps:
        sides = (winner, game.opponent(winner))
        return [
            *(NextMove(winner), chemical.Lingering()),
            *map(mortars.ProposeMortars, sides),
            Spotting(),
            *(*map(ProposeSupport, sides), artillery.Bombardment(winner)),
            *(*map(fire_plan.ProposeFire, sides), fire.OpenFire(), SuddenDeathTest()),
            *map(cohesion.Cohesion, sides),
        ]
