"""Code Red, BG's game of modern platoons. The rulebook is docs/rules/code-red.md."""

from pathlib import Path

from game.rules.code_red import checks, forces
from game.rules.code_red.code_red import CodeRed
from game.rules.code_red.numbers import CodeRedNumbers
from game.rules.code_red.recruiter import PlatoonRecruiter
from game.rules.code_red.state import CodeRedState
from game.rules.common.setup import Ruleset

RULESET = Ruleset(
    id="code_red",
    name="Code Red",
    data=Path(__file__).parent / "data",
    numbers=CodeRedNumbers,
    scenario=forces.CodeRedScenario,
    state=CodeRedState,
    catalogues=("profiles", "weapons", "figures"),
    plain_profile="rifle_team",
    attacks=("fire", "assault"),
    problems=checks.problems,
    opening=CodeRed.opening,
    recruiter=PlatoonRecruiter,
    scenes={
        **dict.fromkeys(("move", "rapid", "charge", "creep", "fall_back"), "move"),
        **dict.fromkeys(("fire", "hit", "miss", "caught", "combat"), "attack"),
        **dict.fromkeys(("chit", "morale", "rally"), "chit"),
        **dict.fromkeys(("arrive", "dismount", "bail_out", "redeploy"), "arrive"),
        **dict.fromkeys(("down", "wreck"), "loss"),
        **dict.fromkeys(("reaction", "scatter", "untended", "obedience"), "test"),
        **dict.fromkeys(("command", "draw", "markers", "face", "planned", "too_late"), "unseen"),
        "blast": "blast",
        "mount": "exit",
        "air_strike": "gunship",
    },
)
