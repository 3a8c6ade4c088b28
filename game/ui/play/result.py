"""After the battle: who won and why, where each unit went, the score, the losses and the dice."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.common.display import counted
from game.ui import theme
from game.ui.canvas import Canvas, split
from game.ui.panels import Panels
from game.ui.play.mission import draw_scores, side_colour
from game.ui.play.sitting import Sitting
from game.ui.replay import charts, report
from game.ui.replay.onlooker import Onlooker
from game.ui.replay.reel import Reel
from game.ui.replay.screen import watch
from game.ui.screens.dialog import Dialog, Reply
from game.ui.window import Window

KEY = "Solid: {}. Dashed: {}. A ring is a start, a cross a loss. Point at a unit for its route."
CHART = 190
_BRIGHT = (theme.TEXT, theme.TEXT)


class ResultDialog(Dialog):
    opaque = True

    def __init__(
        self,
        window: Window,
        sitting: Sitting,
        play: Callable[[Sitting], None],
        home: Reply,
    ) -> None:
        super().__init__(window)
        setup, record, players = sitting.setup, sitting.record, sitting.players
        self.reel = Reel(setup, record, players)
        # The game is over, so it has no more secrets.
        whole = Onlooker(self.reel.opening.fork(record.state), record.events, ())
        self.battle = whole.game
        self.map = charts.TrailMap(whole.game, whole.events)
        self.scores: list[tuple[int, ...]] = []
        self.luck = {
            (side, name): report.luck(whole.events, side, purposes)
            for side in whole.game.sides
            for name, purposes in report.ROLLS.items()
        }
        self._counted = False
        self._panels, self._map_box = Panels(), FRect()
        self.replies = [
            Reply("See the table", window.close_dialog, ["escape"]),
            Reply("Replay", partial(watch, window, self.reel, play), ["r"]),
            Reply("Swap sides", lambda: play(Sitting.new(setup, (players[1], players[0]))), ["s"]),
            Reply("Play again", lambda: play(Sitting.new(setup, players)), ["a"]),
            home,
        ]

    @property
    def busy(self) -> bool:
        return not (self._counted and self.map.finished)

    def update(self, seconds: float) -> None:
        if not self._counted:
            self._counted = self.reel.complete
            self.scores += report.scores_by_turn(self.reel, len(self.scores))
            self.reel.wind()

    def put_away(self) -> None:
        self._panels = Panels()

    def draw(self, canvas: Canvas) -> None:
        showing = (len(self.scores), self._counted, self.reel.fault, canvas.scale)
        self._panels.show(canvas, "report", canvas.page, showing, partial(self._draw_sheet, canvas))
        self.map.draw(canvas, self._map_box)

    def _draw_sheet(self, canvas: Canvas) -> None:
        battle, name = self.battle, self.battle.setup.side_name
        result = battle.state.result
        assert result
        title = battle.setup.outcome(result.winner)
        colour = side_colour(battle, result.winner)
        room = self.frame(canvas, title, (1500, 820), self.replies, colour)
        canvas.text(result.reason, (room.left, room.top + 4), 16, theme.QUIET, room=room.width)
        body = FRect(room.left, room.top + 28, room.width, room.height - 30)

        inside = canvas.card(body.move_to(width=800), "Where each unit went")
        self._map_box = FRect(inside.left, inside.top + 6, inside.width, inside.height - 32)
        key = KEY.format(*map(name, battle.sides))
        canvas.text(key, (inside.left, inside.bottom - 8), 12, theme.QUIET, room=inside.width)

        right = body.move_to(width=body.width - 812, right=body.right)
        columns = split(right.move_to(height=right.height - CHART - 12), 2, 12)
        for side, column in zip(battle.sides, columns, strict=True):
            self._draw_side(canvas, column, side)
        self._draw_chart(canvas, right.move_to(height=CHART, bottom=right.bottom))

    def _draw_chart(self, canvas: Canvas, box: FRect) -> None:
        inside, turns = canvas.card(box, "Score after each turn"), self.battle.state.turn
        charts.draw_scores(canvas, inside, self.scores, turns)
        note = "" if self._counted else "Counting…"
        if self.reel.fault:
            note = f"Incomplete: in the replay, {self.reel.fault}"
        elif not turns:
            note = "The game ended before its first turn"
        at = (inside.right, box.top + 17)
        canvas.text(note, at, 12, theme.QUIET, anchor="midright", room=inside.width - 170)

    def _draw_side(self, canvas: Canvas, box: FRect, side: str) -> None:
        canvas.fill(box, theme.CARD, 10)
        inside, force = box.inflate(-28, -24), self.battle.force(side)
        row = FRect(inside.left, inside.bottom - 206, inside.width, 22)
        draw_scores(canvas, inside.move_to(height=row.top - inside.top - 12), self.battle, side)

        lost = [unit.name for unit in force if unit.status == "destroyed"]
        canvas.fill(row.move_to(height=1).move(0, -6), theme.RULE)
        canvas.row("Losses", f"{len(lost)} of {counted(len(force), 'unit')}", row, 14, _BRIGHT)
        canvas.paragraph(", ".join(lost), row.move_to(top=row.bottom + 2, height=72), 12)

        row.move_ip(0, 110)
        canvas.fill(row.move_to(height=1).move(0, -6), theme.RULE)
        for name in report.ROLLS:
            luck = self.luck[side, name]
            canvas.row(f"{name} rolled", str(luck.rolled), row, 14, _BRIGHT)
            expected = f"{luck.expected:.1f} expected of {counted(luck.dice, 'die', 'dice')}"
            words = (expected, luck.verdict) if luck.dice else ("No dice thrown", "")
            canvas.row(*words, row.move(0, 21), 12, (theme.QUIET, theme.QUIET))
            row.move_ip(0, 50)
