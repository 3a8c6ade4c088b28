"""The actions, as the action bar names and explains them."""

from game.engine.decisions import Action

RUN = Action("run", "Run", "r", "Move up to Speed.")
THROW = Action("throw", "Throw", "s", "Throw snowballs at an enemy in sight.")
WAIT = Action("wait", "Wait", "space", "Stay put this turn.", "end")
