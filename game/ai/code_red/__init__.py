"""How the computer plays Code Red."""

from game.ai.code_red.elite import Elite
from game.ai.code_red.recruit import Recruit
from game.ai.code_red.veteran import Veteran

TACTICS = {"recruit": Recruit, "veteran": Veteran, "elite": Elite}
