"""How the computer plays Code Red.

The three levels are built from the same parts, and differ in `weights`. Each keeps a set-up that
the scenario gives it.

The recruit makes for its task and fires, with no thought for cover or the reply. It never assaults,
plays no event cards, and leaves its reactions to the standing orders.

The veteran:
1. Gives each unit a worth and a task (`mission`): to leave by an edge, to hold an objective or to
   hunt. The less time there is to spare, the more risk it takes.
2. Spends each die on what a quick guess ranks first (`orders`). A team that can pin an enemy or
   cover a move goes before the one that will charge or cross.
3. Weighs each spot in reach by the fire that it offers and faces, coming strikes, suspect devices
   and who else is there (`position`), and sets the best move against every other order (`plans`).
4. Plays a card on the first roll that suits it, but hoards cards near the end of a game that it is
   winning. It lays dummies exactly as it lays real devices.

The elite:
1. Considers spots about half an inch apart, where the veteran's are 1.5 to 2.5, and so finds the
   corner from which it sees one enemy and not three. This is its greatest edge.
2. Plans for up to six units before it chooses who acts.
3. Fears the reactions that an order would draw, and enemies who could move into sight or charge
   (`threats`). It keeps leaders screened, and is loath to give up overwatch or fieldworks.
4. Wins the firefight first, and lets ground that scores every turn wait until the result needs it.
5. When the enemy is near, rehearses up to five plans with the answers of the two nearest enemy
   teams (`elite`). Attacks count at their odds and reaction tests are tried both ways, so no lucky
   throw sways it. It does not look ahead over its own reactions or cards.
"""

from game.ai.code_red.elite import Elite
from game.ai.code_red.recruit import Recruit
from game.ai.code_red.veteran import Veteran

TACTICS = {"recruit": Recruit, "veteran": Veteran, "elite": Elite}
