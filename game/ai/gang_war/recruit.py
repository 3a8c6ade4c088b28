"""The recruit goes for the mission and attacks what it can, with no thought of the reply."""

import numpy as np

from game.ai.gang_war.harm import Harm
from game.ai.gang_war.plans import STANCES
from game.ai.gang_war.position import Position
from game.ai.gang_war.veteran import Veteran
from game.ai.gang_war.weights import Weights
from game.ai.sightlines import Sightlines
from game.engine.view import View
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter
from game.table.measure import Floats

GREEN = Weights(prospect=0, height=0, perch=0, exposure=0, forestall=1, wound=1)


class Fearless(Position):
    def danger(self, fighter: Fighter, lines: Sightlines, *, in_smoke: bool = False) -> Floats:
        return np.zeros(len(lines.gap))


class Recruit(Veteran):
    def __init__(self, weights: Weights = GREEN) -> None:
        super().__init__(weights)

    def _position(self, view: View[Skirmish], harm: Harm) -> Position:
        return Fearless(view.game, view.side, harm)

    def _in_turn(self, position: Position, ready: list[Fighter]) -> list[Fighter]:
        return ready

    def _allowed(self, view: View[Skirmish], fighter: Fighter) -> set[str]:
        return super()._allowed(view, fighter).difference(STANCES)
