"""A tool: it follows the pointer with a ghost, and changes the draft only on release."""

from collections.abc import Iterable

from pygame import FRect

from game.table.shapes import Point, Ring
from game.ui import theme
from game.ui.play.pen import Pen
from game.ui.studio.editor.workbench import Workbench
from game.ui.theme import Colour


class Tool:
    name: str
    key: str
    hint: str
    """How it is used: its tooltip, and the line above the table."""
    shelf = "terrain"
    """What the left panel shows beside it."""

    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.start: Point | None = None
        """Where the button went down, while it is held."""
        self.dragged = False

    @property
    def refusal(self) -> str | None:
        return None

    def press(self, point: Point) -> None:
        """`start` has been set."""

    def drag(self, point: Point) -> None:
        """The pointer has moved with the button down."""

    def release(self, start: Point, point: Point) -> None:
        raise NotImplementedError

    def right_click(self, point: Point) -> bool:
        """Whether it had a use for it."""
        return self.cancel()

    def finish(self) -> None:
        """Enter."""

    def cancel(self) -> bool:
        """Drops what is half done, and says whether anything was."""
        held, self.start, self.dragged = self.start, None, False
        return held is not None

    def draw(self, pen: Pen, pointer: Point | None) -> None:
        """`pointer` is None while it is off the table."""


def trace(pen: Pen, rings: Iterable[Ring], colour: Colour = theme.ACCENT, width: float = 2) -> None:
    for ring in rings:
        pen.line([*ring, ring[0]], colour, width)


def handle(
    pen: Pen, at: Point, size: float = 9, colour: Colour = theme.ACCENT, square: bool = False
) -> None:
    for across, paint in ((size + 3, theme.INK), (size, colour)):
        box = FRect(0, 0, across, across).move_to(center=pen.points(at))
        pen.canvas.fill(box, paint, 1 if square else across / 2)
