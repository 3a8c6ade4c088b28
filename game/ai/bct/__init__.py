"""How the computer plays BCT."""

from game.ai.bct.elite import Elite
from game.ai.bct.recruit import Recruit
from game.ai.bct.veteran import Veteran

TACTICS = {"recruit": Recruit, "veteran": Veteran, "elite": Elite}
