"""Snowballs, a whole game from outside `game/`. docs/extending.md goes through it."""

from pathlib import Path

from game.rules.common.scenario import Scenario
from game.rules.common.setup import Ruleset

from .fight import Fight
from .state import FightState, SnowballNumbers, problems

RULESET = Ruleset(
    id="snowballs",
    name="Snowballs",
    data=Path(__file__).parent / "data",
    numbers=SnowballNumbers,
    scenario=Scenario,
    state=FightState,
    catalogues=("profiles",),
    plain_profile="child",
    attacks=("throw",),
    problems=problems,
    opening=Fight.opening,
    scenes={"run": "move", "throw": "attack", "soaked": "exit"},
    theme="snow",
)
