"""How the computer plays Gang War.

At every level, `stakes` turns both sides' goals into what each fighter, objective and crate is
worth, and `errands` pairs fighters with what the mission wants done, the best-paying pair first.
A fighter with no errand hunts, or takes a roof.

The recruit activates its fighters in the roster's order. Each goes about its errand and makes its
best attack. It never Aims, Rapid Fires, goes Berserk, Defends or throws smoke.

The veteran activates the fighter with most to gain or lose by not waiting. For each spot in reach
it estimates the best attack from there, the harm that enemies could do there, and the progress on
the errand (`weights`). It then checks the best few plans with the exact rules.

The elite judges the veteran's plans differently. Its tastes and its bounds are in `tastes`.
1. For each spot it fights out this turn and the next at average harm (`foresight`), assuming that
   nobody else moves further than a Walk. An objective goes to whoever should still be on it.
2. It plans for several fighters, each as if he acted now and as if he waited. The one who would
   lose most by waiting goes first.
3. Plans that are nearly level are played through the real controller, and the most dangerous
   enemies look for one reply (`replies`).
"""

from game.ai.gang_war.elite import Elite
from game.ai.gang_war.recruit import Recruit
from game.ai.gang_war.veteran import Veteran

TACTICS = {"recruit": Recruit, "veteran": Veteran, "elite": Elite}
