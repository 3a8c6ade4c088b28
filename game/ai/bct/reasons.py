"""Why an order was given, in a line for the log."""

from typing import NamedTuple

from game.ai.bct.ground import Prospect
from game.ai.bct.mission import Errand
from game.ai.bct.situation import called
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Stand


class Gains(NamedTuple):
    """What a move has over standing fast."""

    progress: float
    safety: float
    fire: float


def _ground(game: Engagement, objective: str) -> str:
    name = game.name_of(objective)
    return (
        f"the {name}" if name.islower() and len(name) > 1 and not name.startswith("the ") else name
    )


def for_errand(game: Engagement, errand: Errand) -> str:
    if errand.bounds:
        return "Falls back a bound before it is overrun"
    if errand.leaves:
        return "Makes for the edge while there is time"
    if errand.rearward:
        return "Edges back toward its way out"
    return f"Presses on to {_ground(game, errand.aim)}" if errand.aim else "Goes to find the enemy"


def for_moving(
    game: Engagement, errand: Errand, here: Prospect, there: Prospect, gains: Gains | None = None
) -> str:
    """Whatever the move gains most. By default, that is read from the two prospects."""
    whom, onward = called(there.target.middle) if there.target else "", for_errand(game, errand)
    if errand.leaves or errand.bounds:
        return onward if there.progress > here.progress else "Gets out of the line of fire"
    if there.flanks and not here.flanks:
        return f"Works round the flank of {whom}"
    progress, safety, fire = gains or (
        there.progress - here.progress,
        here.danger - there.danger,
        there.fire - here.fire,
    )
    if errand.aim and there.arrived:
        onward = f"{'Closes up on' if here.arrived else 'Takes'} {_ground(game, errand.aim)}"
    elif there.dead_ground:
        onward += ", through dead ground"
    weighed = {
        onward: progress,
        "Slips into dead ground" if there.dead_ground else "Shifts to draw less fire": safety,
        f"Moves for a shot at {whom}" if whom else "Moves for a better field of fire": fire,
    }
    if not gains:
        weighed["Scouts ahead, to get eyes on a contact"] = there.watching - here.watching
        weighed["Moves into cover"] = there.shelter - here.shelter
    return max(weighed, key=lambda reason: weighed[reason])


def for_filing_on(game: Engagement, errand: Errand) -> str:
    return f"Goes stand by stand, to get more onto {_ground(game, errand.aim or '')}"


def for_staying(game: Engagement, lead: Stand, errand: Errand, here: Prospect) -> str:
    if errand.covers:
        return "Covers its neighbour's bound"
    if here.target:
        wait = "Stands to fire on" if lead.seen == "spotted" else "Lies in wait for"
        wait = wait if here.target.spotted else "Watches"
        return f"{wait} {called(here.target.middle)}"
    if here.arrived and errand.aim:
        return f"Holds {_ground(game, errand.aim)}"
    return "Stays in dead ground" if here.dead_ground else "Holds its position"


def for_accepting(game: Engagement, side: str) -> str:
    """Nothing, if the plan does nothing."""
    staff = game.staff(side)
    match game.state.phase:
        case "mortars" if any(each.smoke or each.he for each in game.stands(side)):
            return "Mortars cover the stands in the thick of it"
        case "artillery" if staff.missions:
            return "Calls the guns down where they will do most"
        case "fire" if staff.targets:
            return "Opens fire where the odds are best"
        case "cohesion" if staff.mends:
            return "Rallies the worst hit first"
    return ""
