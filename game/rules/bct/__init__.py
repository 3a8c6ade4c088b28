"""BCT, a Cold War brigade battle. The rulebook is docs/rules/bct.md."""

from pathlib import Path

from game.rules.bct import checks, forces
from game.rules.bct.bct import Bct
from game.rules.bct.numbers import BctNumbers
from game.rules.bct.recruiter import BrigadeRecruiter
from game.rules.bct.state import BctState
from game.rules.common.setup import Ruleset

RULESET = Ruleset(
    id="bct",
    name="BCT",
    data=Path(__file__).parent / "data",
    numbers=BctNumbers,
    scenario=forces.BctScenario,
    state=BctState,
    catalogues=("profiles",),
    plain_profile="platoon",
    attacks=("fire", "company_fire"),
    problems=checks.problems,
    opening=Bct.opening,
    recruiter=BrigadeRecruiter,
    scenes={
        **dict.fromkeys(("move", "enemy_move"), "move"),
        **dict.fromkeys(("fire", "incoming", "suppress", "air_attack", "gassed"), "salvo"),
        **dict.fromkeys(("barrage", "chemical"), "blast"),
        **dict.fromkeys(("call", "cohesion", "protection"), "test"),
        **dict.fromkeys(("look", "mortar", "mend", "dig_in"), "unseen"),
        **dict.fromkeys(("spotted", "deploys"), "reveal"),
        "smoke": "smoke",
        "air": "flight",
        "driven_off": "turn_back",
        "shot_down": "crash",
        "down": "loss",
        "remount": "exit",
        "dismount": "arrive",
    },
    theme="staff_map",
)
