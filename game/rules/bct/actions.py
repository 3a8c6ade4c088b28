"""The orders, as the action bar names and explains them."""

from game.engine.decisions import Action

MOVE = Action(
    "move", "Company", "w", "Move the company, in a formation that faces the way it goes.", "move"
)
ADVANCE = Action("advance", "Battalion", "b", "Move the whole battalion the same way.", "move")
STEP = Action("step", "Stand", "s", "Move this stand alone. It must keep with its company.", "move")
REVERSE = Action(
    "reverse", "Reverse", "r", "Move the company as it stands, still facing the same way.", "move"
)
FACE = Action(
    "face", "Face", "g", "Turn the company. That is not a move, and may follow one.", "move"
)
FALL_BACK = Action(
    "fall_back", "Fall back", "f", "A Degraded stand makes for the nearest cover.", "other"
)
DEPLOY = Action(
    "deploy", "Deploy", "d", "Put the battalion on the table, though it is not spotted.", "other"
)
DISMOUNT = Action(
    "dismount", "Dismount", "d", "The company's infantry get out, instead of moving.", "other"
)
REMOUNT = Action(
    "remount", "Remount", "m", "The infantry get back into vehicles beside them.", "other"
)
DIG_IN = Action(
    "dig_in", "Dig in", "i", "Infantry prepare a deliberate defence, instead of moving.", "other"
)
LEAVE = Action(
    "leave", "Leave", "x", "The company leaves the table for good, by a mission's edge.", "end"
)
DONE = Action("done", "Done", "space", "The rest of this battalion or company stay put.", "end")
HOLD_ALL = Action(
    "hold_all", "All halt", "return", "Everyone who has yet to move stays put.", "end"
)

ACCEPT = Action("accept", "Accept plan", "space", "Carry out the plan as it is shown.", "end")
CLEAR = Action("clear", "Clear plan", "c", "Start again with nothing planned.", "end")

MORTAR_SMOKE = Action("mortar_smoke", "Smoke", "s", "Give or take a marker: extra dice in defence.")
MORTAR_HE = Action("mortar_he", "HE", "h", "Give or take a marker: extra dice against infantry.")

SUPPRESS = Action("suppress", "Suppress", "s", "Shell each stand of a company. It never destroys.")
SUPPORT = Action("support", "Support", "u", "Direct fire at a company has extra dice this turn.")
SMOKE = Action(
    "smoke", "Smoke", "m", "Everyone has extra dice in defence against a company's fire."
)
CHEMICAL = Action(
    "chemical", "Chemical", "h", "Damages every stand near a point. A skull destroys."
)
GUNS = Action("guns", "Strafe", "g", "Attack each stand of a company, with no defence roll.")
BOMBS = Action("bombs", "Bomb", "b", "Attack one stand heavily, with no defence roll.")
COUNTER = Action("counter", "Counter-battery", "k", "Hinder one enemy battery's call for fire.")
STAND_DOWN = Action("stand_down", "Stand down", "d", "Take a battery or a flight out of the plan.")

COMPANY_FIRE = Action(
    "company_fire", "Company fire", "f", "Share an enemy company out among this one."
)
FIRE = Action("fire", "Stand fire", "s", "Give this stand alone a target.")
HOLD_FIRE = Action(
    "hold_fire", "Hold fire", "h", "The company does not fire, and keeps its ambush."
)

MEND = Action(
    "mend", "Mend", "m", "Put a point of Cohesion on this stand, taken from another if need be."
)
