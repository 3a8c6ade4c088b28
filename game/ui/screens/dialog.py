"""Dialogs: a titled box over the screen, with a row of buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.theme import Colour
from game.ui.window import Screen, Window


class Reply(NamedTuple):
    label: str
    press: Callable[[], object]
    keys: Sequence[str] = ()


class Dialog(Screen):
    covers = False

    def frame(
        self,
        canvas: Canvas,
        title: str,
        size: tuple[float, float],
        replies: Sequence[Reply],
        colour: Colour = theme.TEXT,
    ) -> FRect:
        """Draws all but the contents, and returns the room for them. The last reply is lit."""
        canvas.dim(255 if self.opaque else 150)
        box = FRect((0, 0), size).move_to(center=canvas.page.center)
        canvas.fill(box.inflate(2, 2), theme.RULE, 15)
        canvas.fill(box, theme.PANEL, 14)
        inside = box.inflate(-56, -48)
        canvas.text(title, (inside.left, inside.top + 16), 26, colour, "Bold", room=inside.width)
        width = min(len(replies) * 170, inside.width)
        row = FRect(inside.right - width, inside.bottom - 44, width, 44)
        for reply, place in zip(replies, split(row, len(replies), 10), strict=True):
            spot = Hotspot(reply.label, place, reply.press, reply.keys)
            canvas.button(spot, reply.label, lit=reply is replies[-1])
        return FRect(inside.left, inside.top + 48, inside.width, inside.height - 108)

    def closing(self, label: str) -> Reply:
        return Reply(label, self.window.close_dialog, ("escape", "return"))


class Message(Dialog):
    """Something that the player must read, and perhaps a step that cannot be taken back."""

    def __init__(self, window: Window, title: str, words: str, step: Reply | None = None) -> None:
        super().__init__(window)
        self.title, self.words, self.step = title, words, step

    def draw(self, canvas: Canvas) -> None:
        lines = min(len(canvas.wrap(self.words, 15, 704)), 24)
        replies = [self.step, self.closing("Cancel")] if self.step else [self.closing("OK")]
        room = self.frame(canvas, self.title, (760, 166 + lines * 22), replies)
        canvas.paragraph(self.words, room, 15)


class Question(Dialog):
    """Any reply closes it. The last is lit, and Enter gives it."""

    def __init__(self, window: Window, title: str, words: str, *replies: Reply) -> None:
        super().__init__(window)
        self.title, self.words = title, words
        self.replies = [r._replace(press=partial(self._give, r.press)) for r in replies]

    def _give(self, press: Callable[[], object]) -> None:
        self.window.close_dialog()
        press()

    def draw(self, canvas: Canvas) -> None:
        cancel = Reply("Cancel", self.window.close_dialog, ["escape"])
        replies = [cancel, *self.replies[:-1], self.replies[-1]._replace(keys=["return"])]
        canvas.paragraph(self.words, self.frame(canvas, self.title, (680, 226), replies), 15)
