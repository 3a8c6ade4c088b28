"""Gang War, Doctor Loxley's street skirmish. The rulebook is docs/rules/gang-war.md."""

from pathlib import Path

from game.rules.common.setup import Ruleset
from game.rules.gang_war import checks, gangs
from game.rules.gang_war.gang_war import GangWar
from game.rules.gang_war.numbers import GangWarNumbers
from game.rules.gang_war.recruiter import GangRecruiter
from game.rules.gang_war.state import GangWarState

RULESET = Ruleset(
    id="gang_war",
    name="Gang War",
    data=Path(__file__).parent / "data",
    numbers=GangWarNumbers,
    scenario=gangs.GangWarScenario,
    state=GangWarState,
    catalogues=("profiles", "weapons", "armours"),
    plain_profile="ganger",
    attacks=("shoot", "aim", "rapid_fire", "melee", "berserk"),
    problems=checks.problems,
    opening=GangWar.opening,
    recruiter=GangRecruiter,
    scenes={
        **dict.fromkeys(("walk", "run"), "move"),
        **dict.fromkeys(("shoot", "melee", "free_attack", "fall"), "attack"),
        "down": "loss",
        "smoke": "smoke",
    },
)
