"""What has been worked out that holds for a whole game. It saves time, and changes no order."""

from typing import NamedTuple, cast

from game.ai.code_red.harm import Harm, Odds
from game.ai.code_red.survey import Survey
from game.ai.code_red.tasks import Ways
from game.ai.code_red.weights import Weights
from game.rules.code_red.firefight import Firefight
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup


class Memory(NamedTuple):
    weights: Weights
    harm: Harm
    survey: Survey
    ways: Ways


@kept(8)
def memory_of(setup: Setup, weights: Weights) -> Memory:
    odds, ways = _shared(setup, weights.spacing)
    return Memory(weights, Harm(odds, weights), ways.survey, ways)


@kept(4)
def _shared(setup: Setup, spacing: float) -> tuple[Odds, Ways]:
    """Only the terrain and the rules' numbers are read from the opening."""
    game = cast(Firefight, setup.opening())
    return Odds(game), Ways(Survey(game, spacing))
