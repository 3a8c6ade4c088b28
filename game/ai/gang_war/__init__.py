"""How the computer plays Gang War."""

from game.ai.gang_war.elite import Elite
from game.ai.gang_war.recruit import Recruit
from game.ai.gang_war.veteran import Veteran

TACTICS = {"recruit": Recruit, "veteran": Veteran, "elite": Elite}
