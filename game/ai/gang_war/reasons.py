"""One line for the log, saying why a plan was chosen."""

from game.ai import ways
from game.ai.gang_war.deeds import Deed
from game.ai.gang_war.ground import HERE, Ground
from game.ai.gang_war.plans import Plan
from game.ai.gang_war.position import Position
from game.ai.sightlines import HIDDEN
from game.engine.decisions import Order
from game.rules.gang_war import actions
from game.rules.gang_war.state import Fighter

_STANCES = {
    "aim": "One careful shot is the best chance against {}",
    "rapid_fire": "Stands still to pour fire into {}",
    "berserk": "Drops all guard to bring {} down",
    "defend": "Has more to lose than to gain against {}",
}
_USES = {
    "terminal": "The mission needs {}",
    "loot": "Keeps {} from the enemy, and may get it home",
    "medkit": "Keeps {} in the fight",
}


def explained(position: Position, plan: Plan, ground: Ground | None) -> Order:
    order, game = plan.order, position.game
    assert order.unit
    fighter = game.unit(order.unit)
    if order.action == actions.LEAVE.id:
        return order.because("Banks the loot" if game.carried_by(fighter.id) else "Gets clear")
    if order.action == actions.END.id:
        return order if fighter.utility or fighter.combat_used else order.because("Stays put")
    if plan.deed is None:
        assert ground
        return order.because(_move(ground, plan.row, ran=plan.utility == "run"))
    if order.action in _STANCES:
        return order.because(_STANCES[order.action].format(_subject(position, plan.deed)))
    if order == plan.deed.order:
        return order.because(_deed(position, fighter, plan.deed))
    assert ground
    return order.because(_approach(ground, plan.row, plan.deed))


def _subject(position: Position, deed: Deed) -> str:
    return position.game.name_of(deed.order.target) if deed.order.target else ""


def _deed(position: Position, fighter: Fighter, deed: Deed) -> str:
    game, order, name = position.game, deed.order, _subject(position, deed)
    if order.target is None:
        return "Smoke spoils the enemy's shots"
    if order.action == actions.USE.id:
        if order.item in _USES:
            return _USES[order.item].format(name)
        shuts = order.target in game.state.open_doors
        return "A shut door stops bullets" if shuts else "The way lies through this door"
    target = game.unit(order.target)
    if game.carried_by(target.id):
        return f"{name} has the loot"
    if position.stakes.holding(target):
        return f"{name} is on the objective"
    if target.health < game.profile(target).health:
        return f"Tries to finish off {name}"
    return f"{name} is the best target" + ("" if target.activated else ", and has yet to act")


def _approach(ground: Ground, row: int, deed: Deed) -> str:
    """A Walk that makes a deed possible."""
    name, order = _subject(ground.position, deed), deed.order
    if order.action == actions.MELEE.id:
        charges = not ground.lines.touching[HERE].any()
        return f"Charges {name}" if charges else f"Works round to strike {name}"
    if order.action == actions.USE.id:
        return f"Gets within reach of {name}" if name else "Moves up, with smoke ready"
    if held := _objective(ground, row):
        verb = "Stays on" if held == _objective(ground, HERE) else "Takes"
        return f"{verb} {held}, with a shot at {name}"
    if ground.spots[row, 2] > ground.spots[HERE, 2] + ground.fighter.height / 2:
        return f"Climbs for a shot at {name}"
    return f"Moves for a shot at {name}"


def _move(ground: Ground, row: int, *, ran: bool) -> str:
    """Whichever counted for most: the ground won, the way made, or the fire avoided."""
    position, lines = ground.position, ground.lines
    if (held := _objective(ground, row)) and held != _objective(ground, HERE):
        return f"Takes {held}"
    danger, errand = position.danger(ground.fighter, lines), position.errands.of(ground.fighter)
    progress, spared = ground.pull[row] - ground.pull[HERE], danger[HERE] - danger[row]
    if errand and progress > max(spared, position.weights.settled):
        verb = {"hunt": "Closes on", "guard": "Goes to guard"}.get(errand.kind, "Makes for")
        return f"{verb} {errand.place(ground.game)}"
    if lines.touching[row].any():
        return f"Ties up {position.enemies[int(lines.touching[row].argmax())].name} in melee"
    if lines.touching[HERE].any():
        return "Breaks off the melee"
    if spared > 0:
        unseen = (lines.seen[row] == HIDDEN).all() and (lines.seen[HERE] != HIDDEN).any()
        return "Breaks sight" if unseen else "Moves out of the worst of the fire"
    hopes = position.prospects(ground.fighter, lines)
    if position.weights.prospect and hopes[row] > hopes[HERE]:
        return "Lines up next turn's attack"
    return "Runs, to be harder to hit" if ran else "Shifts to a better spot"


def _objective(ground: Ground, row: int) -> str | None:
    game, body = ground.game, ground.fighter.body.at(ground.spot(row))
    for objective, circle in ways.circles(game.setup).items():
        if ground.position.stakes.of(objective) and game.touching(body, circle):
            return f"objective {game.name_of(objective)}"
    return None
