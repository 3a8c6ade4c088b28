"""How the computer plays Gang War."""

from game.ai.gang_war.veteran import Veteran

TACTICS = {"veteran": Veteran}
