"""The orders, as the action bar names and explains them."""

from game.engine.decisions import Action

MOVE = Action("move", "Move", "w", "Move at tactical speed, and fire before or after.", "move")
RAPID = Action("rapid", "Rapid", "r", "Move much further, but do not fire.", "move")
FACE = Action("face", "Face", "g", "Turn the hull, so that its front armour faces a place.", "move")
FIRE = Action("fire", "Fire", "f", "Fire at an enemy in sight, and move before or after.", "fight")
ASSAULT = Action(
    "assault", "Assault", "a", "Charge enemy infantry. Pin them first: they may fire.", "fight"
)
OVERWATCH = Action(
    "overwatch",
    "Overwatch",
    "q",
    "Until its next order, react better and more often, and fire on those who react to friends.",
    "fight",
)
RALLY = Action("rally", "Rally", "y", "Test morale for each chit. Each pass removes one.", "other")
SET_UP = Action("set_up", "Set up", "u", "Ready a heavy weapon, which moving packs away.", "other")
MOUNT = Action("mount", "Mount", "m", "Get into a vehicle nearby.", "other")
DISMOUNT = Action(
    "dismount", "Dismount", "d", "Let the passengers out, instead of firing.", "other"
)
CLEAR = Action(
    "clear", "Clear", "c", "Creep up to a suspect device, and test to make it safe.", "other"
)
CALL = Action(
    "call", "Call fire", "s", "Ask for a strike on a place in sight. It comes later.", "other"
)
LEAVE = Action("leave", "Leave", "x", "Leave the table for good, by a mission's edge.", "end")
END = Action("end", "End", "space", "End this unit's activation.", "end")

REINFORCE = Action(
    "reinforce", "Reinforce", "i", "Spend a command die to roll on a reinforcement table.", "side"
)
PLANNED = Action(
    "planned", "Planned fire", "n", "Spend a command die: a real target point is hit.", "side"
)
DETONATE = Action("detonate", "Detonate", "k", "Set off a real IED. It costs no die.", "side")
END_TURN = Action("end_turn", "End turn", "return", "Give up your remaining command dice.", "end")
END_ORDER = Action("end_order", "Done", "space", "The rest of the squad stay as they are.", "end")

FALL_BACK = Action(
    "fall_back",
    "Fall back",
    "b",
    "React by moving away. It is the last reaction this turn.",
    "fight",
)
ALL_FIRE = Action(
    "all_fire", "All fire", "a", "Everyone who can react fires, nearest first.", "end"
)
HOLD = Action("hold", "Hold", "space", "Do nothing, and let the game go on.", "end")

PLAY = Action("play", "Play", "", "Play this card.", "hand")
SPEND = Action("spend", "Spend", "", "Spend this card to make the game likelier to end.", "hand")
DISCARD = Action("discard", "Discard", "", "Throw it away, to make room for another.", "discard")
REDEPLOY = Action("redeploy", "Redeploy", "p", "Put the unit where the Ambush card allows.")
SHIFT = Action("shift", "Move marker", "m", "Put a marker somewhere else. Click one to pick it up.")
CANCEL = Action("cancel", "Keep card", "space", "Put the card back in your hand, unseen.", "end")

REACTIONS = Action(
    "reactions",
    "Reactions",
    "1",
    "Always: your units fire whenever they may. Ask: you choose each time, and may fall back. "
    "Never: they hold their fire.",
    "standing",
)
PROMPTS = Action(
    "prompts",
    "Offer cards",
    "2",
    "When to be asked for an event card, besides on your own orders: never, before fire and "
    "close combat, or before every roll.",
    "standing",
)
DETONATION = Action(
    "detonation",
    "IEDs",
    "3",
    "Ask: you choose when an enemy comes near a marker. Always: a real one goes off by itself.",
    "standing",
)
