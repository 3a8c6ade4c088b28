"""How the computer plays BCT.

Every level commands by companies, starts from its staff's plans, and keeps the scenario's set-up.
`mission` gives each objective to the nearest company to keep, and sends the others to one that is
not yet safe. A force that has only to delay stays put until it is outrun. If it scores by leaving,
it gives ground while it is pressed, and sets off when it is worn out or the turns run short.

The recruit advances in line by the shortest way, and halts as soon as it has a shot. It ignores
cover, spends aircraft and rockets on the first targets, and changes no other plan.

The veteran:
1. Weighs about twenty spots for each company by the fire that each offers and draws, and by
   progress. A contact counts as part of one of the enemy's commonest stands. A side that is
   outnumbered by three to two is three times as wary.
2. Marches in column, closes in wedge, fights in line, and reverses away from what it faces. A
   rearguard's companies cover each other's bounds.
3. Keeps aircraft, rockets and ambushes for a target that is worth them. Smoke covers an attack, and
   fire is turned on whoever is on an objective.

The elite:
1. Guesses what each cluster of contacts is (`guess`).
2. Tries up to fourteen places and formations for a company through the real controller, and against
   the best three, the replies of the two nearest enemy companies (`search`).
3. Judges each position in victory points (`judgement`): two volleys at their odds, and each side's
   chance of holding each objective in every turn that is left. It aims by the same (`gunnery`).

The bigger the battle, the fewer moves the elite tries and the more it trusts the mission. Markers,
companies that are leaving, aircraft and rockets are handled as by the veteran.
"""

from game.ai.bct.elite import Elite
from game.ai.bct.recruit import Recruit
from game.ai.bct.veteran import Veteran

TACTICS = {"recruit": Recruit, "veteran": Veteran, "elite": Elite}
