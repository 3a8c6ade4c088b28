"""How the computer plays Code Red."""

from game.ai.code_red.veteran import Veteran

TACTICS = {"veteran": Veteran}
