"""The turn: initiative, movement, mortars, spotting, artillery and air, direct fire, Cohesion."""

from msgspec import structs

from game.engine.events import Event
from game.engine.steps import Step, Steps
from game.rules.bct import artillery, chemical, cohesion, fire, fire_plan, markers, mortars
from game.rules.bct.engagement import Engagement
from game.rules.bct.movement import NextMove
from game.rules.bct.spotting import Spotting
from game.rules.bct.state import Stand
from game.rules.bct.support_plan import ProposeSupport
from game.rules.common.deployment import Arrivals
from game.rules.common.roll_off import RollOff
from game.rules.common.victory import ScoreTurn, SuddenDeathTest


def _rested(unit: Stand, turn: int) -> Stand:
    """A turn without moving makes a hasty defence."""
    still = turn > 1 and unit.on_table and unit.is_stand and not unit.moved
    posture = unit.posture or ("hasty" if still else None)
    return structs.replace(unit, posture=posture, ordered=False, moved=False, smoke=False, he=False)


class NewTurn(Step, frozen=True, tag="bct.new_turn"):
    def run(self, game: Engagement) -> Steps:
        turn = game.state.turn + 1
        units = {name: _rested(unit, turn) for name, unit in game.state.units.items()}
        game.update(turn=turn, phase="initiative", units=units, smoked=(), marked=())
        game.update(contaminated=tuple(c for c in game.state.contaminated if c.last_turn >= turn))
        game.emit(Event("turn", f"Turn {turn}", amount=turn))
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
