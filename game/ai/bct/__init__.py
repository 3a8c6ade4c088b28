"""How the computer plays BCT."""

from game.ai.bct.veteran import Veteran

TACTICS = {"veteran": Veteran}
