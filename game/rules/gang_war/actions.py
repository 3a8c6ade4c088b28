"""The actions, as the action bar names and explains them."""

from game.engine.decisions import Action

WALK = Action(
    "walk", "Walk", "w", "Move up to Speed, before or after the Combat action.", "utility"
)
RUN = Action(
    "run",
    "Run",
    "r",
    "Move further, with extra Defence until the turn ends, but take no Combat action.",
    "utility",
)
AIM = Action("aim", "Aim", "a", "Stand still for extra Attack dice on this turn's shot.", "utility")
RAPID_FIRE = Action(
    "rapid_fire",
    "Rapid Fire",
    "f",
    "Stand still, and Shoot becomes separate attacks on one target.",
    "utility",
)
BERSERK = Action(
    "berserk",
    "Berserk",
    "b",
    "In melee: more Attack dice, but fewer Defence dice until the turn ends.",
    "utility",
)
DEFEND = Action(
    "defend",
    "Defend",
    "d",
    "In melee: more Defence dice until the turn ends, but fewer Attack dice.",
    "utility",
)

SHOOT = Action("shoot", "Shoot", "s", "Attack an enemy in sight with a ranged weapon.", "combat")
MELEE = Action("melee", "Melee", "m", "Attack an enemy in base contact.", "combat")
USE = Action(
    "use",
    "Use",
    "u",
    "Work a door or terminal, lift loot, patch a wound or throw smoke.",
    "combat",
)

LEAVE = Action("leave", "Leave", "x", "Leave the table for good, by a mission's edge.", "end")
END = Action("end", "End", "space", "End this fighter's activation.", "end")
