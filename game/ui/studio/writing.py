"""The dialog that is up while a file is written."""

from collections.abc import Generator
from pathlib import Path

from pygame import FRect

from game.scenario.errors import BadFile
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.screens.dialog import Dialog, Message, Reply
from game.ui.window import Window


class Writing(Dialog):
    """The work yields its share done between frames, and may return words to say at the end."""

    def __init__(
        self, window: Window, path: Path, work: Generator[float, None, str | None]
    ) -> None:
        super().__init__(window)
        self.path, self._work, self.done, self._shown = path, work, 0.0, False

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        if not self._shown:
            return
        try:
            self.done = next(self._work)
        except StopIteration as end:
            self.window.close_dialog()
            self.window.tell(end.value or f"wrote {self.path}")
        except BadFile as fault:
            self.window.close_dialog()
            self.window.show(Message(self.window, "Nothing was written", str(fault)))

    def _cancel(self) -> None:
        self._work.close()
        self.window.close_dialog()

    def draw(self, canvas: Canvas) -> None:
        cancel = Reply("Cancel", self._cancel, ["escape"])
        room = self.frame(canvas, f"Writing {self.path.name}", (620, 200), [cancel])
        bar = FRect(room.left, room.top + 12, room.width, 12)
        canvas.fill(bar, theme.CARD, 6)
        canvas.fill(bar.move_to(width=max(bar.width * self.done, 12)), theme.ACCENT, 6)
        self._shown = True
