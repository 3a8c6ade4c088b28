"""The result: who won and why, the score, the losses and the dice."""

from collections.abc import Callable

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, split
from game.ui.play.mission import draw_scores, side_colour
from game.ui.play.sitting import TableView
from game.ui.screens.dialog import Dialog, Reply
from game.ui.window import Window


class ResultDialog(Dialog):
    def __init__(
        self, window: Window, view: TableView, rematch: Callable[[], None], menu: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self.view = view
        self.replies = [
            Reply("See the table", window.close_dialog, ["escape"]),
            Reply("Play again", rematch),
            Reply("Main menu", menu, ["return"]),
        ]

    def draw(self, canvas: Canvas) -> None:
        battle = self.view.game
        result = battle.state.result
        assert result
        title = f"Victory to {battle.setup.side_name(result.winner)}" if result.winner else "A draw"
        colour = side_colour(battle, result.winner)
        room = self.frame(canvas, title, (860, 500), self.replies, colour)
        canvas.text(result.reason, (room.left, room.top + 4), 16, theme.QUIET, room=room.width)
        columns = split(FRect(room.left, room.top + 32, room.width, room.height - 36), 2, 16)
        for side, column in zip(battle.sides, columns, strict=True):
            canvas.fill(column, theme.CARD, 10)
            inside = column.inflate(-28, -24)
            facts = self._facts(side)
            top = inside.bottom - len(facts) * 22
            draw_scores(canvas, inside.move_to(height=top - inside.top - 12), battle, side)
            canvas.fill(FRect(inside.left, top - 6, inside.width, 1), theme.RULE)
            for n, fact in enumerate(facts):
                canvas.row(*fact, FRect(inside.left, top + n * 22, inside.width, 22))

    def _facts(self, side: str) -> list[tuple[str, str]]:
        force = self.view.game.force(side)
        lost = sum(unit.status == "destroyed" for unit in force)
        facts = [("Losses", f"{lost} of {len(force)}")]
        throws = [t for event in self.view.events for t in event.throws if t.side == side]
        for purpose, name in (("attack", "Hits rolled"), ("defence", "Saves rolled")):
            rolled = sum(throw.total for throw in throws if throw.purpose == purpose)
            expected = sum(throw.expected for throw in throws if throw.purpose == purpose)
            facts.append((name, f"{rolled}, against {expected:.1f} expected"))
        return facts
