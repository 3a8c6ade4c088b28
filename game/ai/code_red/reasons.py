"""Why an order was given, in a line for the log."""

from game.ai.code_red import storming
from game.ai.code_red.position import Places, Position
from game.rules.code_red.state import Element

MOTIVES = {
    "safety": "Gets out of the worst of the fire",
    "fire": "Moves to a better field of fire",
    "strike": "Gets out from under the marked strike",
    "charge": "Keeps out of reach of a charge",
    "shelter": "Gets into cover",
    "escort": "Screens a leader who could be picked out",
    "wounded": "Brings the medic to the wounded",
}


def for_move(position: Position, unit: Element, places: Places, n: int) -> str:
    """Names whatever gains most by going to a place."""
    game = position.game
    motive = max(places.motives, key=lambda m: places.motives[m][n] - places.motives[m][0])
    if motive == "task" and (task := position.mission.task(unit)):
        if task.kind == "hunt":
            return "Closes with the enemy"
        if task.kind == "leave":
            return f"Makes for the {task.subject} edge"
        return f"Pushes on to the objective: {game.name_of(str(task.subject))}"
    if motive == "numbers":
        return "Adds to the count on the objective"
    if motive == "safety" and game.is_vehicle(unit):
        return "Keeps away from anti-tank weapons"
    if motive == "company" and game.is_leader(unit):
        return "Keeps up with his men, so that his orders reach them"
    return MOTIVES.get(motive, "Keeps its place in the squad")


def for_fire(position: Position, unit: Element, target: Element) -> str:
    game = position.game
    if game.is_vehicle(target):
        return f"Has a shot at knocking out {target.name}"
    if storming.softens(position, unit, target):
        return f"Pins {target.name} before the assault"
    if len(target.standing) == 1:
        return f"Tries to finish off {target.name}"
    if game.pinned(target):
        return f"Keeps {target.name} pinned"
    return f"Its fire does most harm to {target.name}"


def for_assault(position: Position, target: Element) -> str:
    if position.game.pinned(target):
        return f"Goes in while {target.name} is pinned"
    return f"The odds of close combat with {target.name} are worth the charge"
