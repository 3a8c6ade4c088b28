"""Why an order was given, in a line for the log."""

from game.ai.bct.ground import Prospect
from game.ai.bct.mission import Errand
from game.ai.bct.situation import called
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Stand


def for_errand(game: Engagement, errand: Errand) -> str:
    if errand.bounds:
        return "Falls back a bound before it is overrun"
    if errand.leaves:
        return "Makes for the edge while there is time"
    return f"Presses on to {game.name_of(errand.aim)}" if errand.aim else "Goes to find the enemy"


def for_ground(game: Engagement, errand: Errand, here: Prospect, there: Prospect) -> str:
    """Whatever the new ground has most over the old."""
    whom = called(there.target.middle) if there.target else "the enemy"
    onward = for_errand(game, errand)
    if there.progress > here.progress and there.dead_ground:
        onward += ", through dead ground"
    gains = {
        onward: there.progress - here.progress,
        "Gets out of the enemy's sight" if there.dead_ground else "Opens the range": (
            (here.danger - there.danger) * (there.progress <= here.progress or not errand.leaves)
        ),
        f"Works round the flank of {whom}" if there.flanks else f"Moves for a shot at {whom}": (
            there.fire - here.fire
        ),
        "Scouts ahead, to get eyes on a contact": there.watching - here.watching,
        "Moves into cover": there.shelter - here.shelter,
    }
    return max(gains, key=lambda reason: gains[reason])


def for_staying(game: Engagement, lead: Stand, errand: Errand, here: Prospect) -> str:
    if errand.covers:
        return "Covers its neighbour's bound"
    if here.target:
        wait = "Stands to fire on" if lead.seen == "spotted" else "Lies in wait for"
        return f"{wait} {called(here.target.middle)}"
    if here.arrived and errand.aim:
        return f"Holds {game.name_of(errand.aim)}"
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
