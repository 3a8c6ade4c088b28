"""Playing on from a moment of a replay, as a game of its own."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game import folders
from game.ai.registry import level_for
from game.ui.canvas import Canvas
from game.ui.play.sitting import HUMAN, Sitting
from game.ui.replay.projector import Projector
from game.ui.screens.dialog import Dialog, Reply
from game.ui.window import Window

WORDS = (
    "A new game begins at this moment, with fresh dice and an autosave of its own. "
    "The game that you are watching stays as it is."
)


def _spare_autosave(seed: int) -> None:
    """The new game's autosave pushes out the stalest, which must not be the original's."""
    with suppress(OSError):
        for path in folders.saves().glob(f"autosave.*-{seed % 10**9}.json"):
            path.touch()


class PlayOnDialog(Dialog):
    def __init__(
        self, window: Window, projector: Projector, play: Callable[[Sitting], None]
    ) -> None:
        super().__init__(window)
        reel = projector.reel

        def begin(players: tuple[str, str] | None) -> None:
            _spare_autosave(reel.record.cup.seed)
            play(Sitting.resumed(reel.branch(projector.index), players))

        self.replies = [Reply("Cancel", window.close_dialog, ["escape"])]
        # Taking over the other side of an unfinished game would show its secrets.
        if not projector.bound:
            computer = level_for("veteran", reel.setup.ruleset.id)
            seats = ((HUMAN, computer), (computer, HUMAN))
            for side, players in zip(reel.opening.sides, seats, strict=True):
                name = reel.setup.side_name(side)
                self.replies.append(Reply(f"As {name}", partial(begin, players)))
        self.replies.append(Reply("Same players", partial(begin, None), ["return"]))

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Play on from here", (760, 216), self.replies)
        canvas.paragraph(WORDS, room, 15)
