"""The score in each playout, and who is likely to win from where it stops."""

import numpy as np

from game.ai.code_red.playouts import Playouts
from game.ai.code_red.position import Position
from game.rules.code_red.firefight import Firefight
from game.rules.common import goals, victory
from game.table.measure import Floats

COMMAND = 0.9
"""A command die, in might."""
CHIT = 0.06
"""The share of a unit's might for a chit that it carries into a turn."""
SWAY = 4.0
"""How sharply a lead in might turns into ground held."""
POSSESSION = 0.4
"""What it adds to hold the ground already."""
DOUBT = 0.3
"""The share of the points still to be won by which a forecast may be out."""
PRIDE = 0.05
"""What a lead in might is worth for itself, so that a decided game is still played well."""


def can_judge(game: Firefight) -> bool:
    """Whether the game is one of holding ground and destroying units, and nothing else."""
    terms = [term for side in game.sides for term in goals.terms(game.setup, side)]
    deaths = [goal for side in game.sides for goal in goals.sudden_deaths(game.setup, side)]
    return (
        any(term.kind == "hold" for term in terms)
        and not game.state.devices
        and all(g.kind in ("hold", "destroy") and g.counting == "units" for g in terms)
        and all(g.kind == "destroy" and not g.which and not g.count for g in deaths)
    )


class Verdict:
    def __init__(self, position: Position, fight: Playouts) -> None:
        game, other = position.game, position.game.opponent(position.side)
        self.game, self.fight, self.turn = game, fight, game.state.turn - 1
        self.sign = {position.side: 1, other: -1}
        self._lead = np.zeros(len(fight.all))
        self._lead += sum(sign * victory.score(game, side) for side, sign in self.sign.items())
        self._terms = [
            (side, term) for side in game.sides for term in goals.terms(game.setup, side)
        ]
        self._signs = np.array([self.sign[unit.side] for unit in fight.muster.units])

    def _holder(self, objective: str) -> Floats:
        fight = self.fight
        present = fight.stations.on[objective][fight.at] & (fight.men > 0)
        holder: Floats = np.sign(self._signs @ present)
        return holder

    def score_turn(self) -> None:
        self.turn += 1
        for side, term in self._terms:
            due = victory.each_turn(term) or self.turn == self.game.setup.turns
            if term.kind == "hold" and due and self.turn >= term.from_turn:
                for name in goals.subjects(self.game, side, term):
                    held = self._holder(name) == self.sign[side]
                    self._lead += self.sign[side] * term.points * held

    def chances(self) -> Floats:
        game, fight, muster = self.game, self.fight, self.fight.muster
        alive, left = fight.men > 0, game.setup.turns - self.turn
        command = np.array([[unit.command] for unit in muster.units])
        might = np.take_along_axis(muster.might, fight.men, 1) + COMMAND * command * alive
        might *= 1 - CHIT * fight.chits
        balance = self._signs @ might / np.maximum(might.sum(axis=0), 1e-9)
        lead, open_points = self._lead.copy(), 0.0
        for side, term in self._terms:
            sign = self.sign[side]
            for name in goals.subjects(game, side, term):
                if term.kind == "hold":
                    points = term.points * (left if victory.each_turn(term) else min(left, 1))
                    grip = np.tanh(SWAY * balance + POSSESSION * self._holder(name))
                    lead += sign * points * (1 + sign * grip) / 2
                    open_points += points / 2
                elif (unit := muster.number.get(name)) is not None:
                    doomed = np.clip(sign * balance, 0, 1) * left / (left + 1)
                    lead += sign * term.points * np.where(alive[unit], doomed, 1)
        chances = 0.5 + np.tanh(lead / (1 + 2 * DOUBT * open_points)) / 2
        for side, sign in self.sign.items():
            if goals.sudden_deaths(game.setup, game.opponent(side)):
                chances[~alive[muster.sides[side]].any(axis=0)] = sign < 0
        found: Floats = chances + PRIDE * balance
        return found
