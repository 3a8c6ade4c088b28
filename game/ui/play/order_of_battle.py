"""The phase track, and the order of battle: a tree that shows strength and selects units."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.rules.common.display import Branch, Tray
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.play.selection import Selection
from game.ui.screens.scrolling import ScrollingList

PHASE, ROW, INDENT = 17, 24, 9
PIP = 7
LOWEST_ROW = 17
"""A tree that would need lower rows than this scrolls."""


def draw_phases(canvas: Canvas, room: FRect, tray: Tray) -> float:
    """Returns the y below the track."""
    now = tray.phases.index(tray.phase) if tray.phase else -1
    for n, name in enumerate(tray.phases):
        row = FRect(room.left, room.top + n * PHASE, room.width, PHASE)
        colour = theme.INK if n == now else theme.FAINT if n < now else theme.QUIET
        if n == now:
            canvas.fill(row, theme.ACCENT, PHASE / 2)
        canvas.text(str(n + 1), (row.left + 11, row.centery), 11, colour, "Bold", anchor="center")
        weight: theme.Weight = "Bold" if n == now else "Regular"
        canvas.text(name, (row.left + 23, row.centery), 12, colour, weight, room=row.width - 27)
    below = room.top + len(tray.phases) * PHASE + 7
    canvas.fill(FRect(room.left, below, room.width, 1), theme.RULE)
    return below + 5


class Scroll(ScrollingList):
    """How far a tree is scrolled. It goes to each unit that is selected."""

    def __init__(self) -> None:
        super().__init__(LOWEST_ROW, gap=0)
        self._selected: str | None = None

    def branches(
        self, canvas: Canvas, room: FRect, tree: Sequence[Branch], selected: str | None
    ) -> Iterator[tuple[Branch, FRect]]:
        pitch = min(room.height / len(tree), ROW)
        if pitch >= LOWEST_ROW:
            for n, branch in enumerate(tree):
                yield branch, room.move_to(top=room.top + n * pitch, height=pitch)
            return
        holding = [n for n, branch in enumerate(tree) if selected in branch.units]
        if holding and selected != self._selected:
            self.bring_into_view(holding[0], holding[-1])
        self._selected = selected
        yield from self.rows(canvas, room.move_to(width=room.width - 12), tree)


def draw_tree(
    canvas: Canvas,
    room: FRect,
    tree: Sequence[Branch],
    selection: Selection,
    side: theme.Colour,
    scroll: Scroll,
) -> None:
    for branch, row in scroll.branches(canvas, room.inflate(8, 0), tree, selection.unit):
        unit = next(filter(selection.can_select, branch.units), None)
        if unit:
            name, press = f"orbat {branch.units[0]}", partial(selection.select, unit)
            canvas.hotspots.append(Hotspot(name, row, press, scroll=scroll.scroll))
        if selection.unit in branch.units:
            canvas.fill(row, theme.mix(theme.PANEL, theme.ACCENT, 0.3), 5)
        elif unit and canvas.hovering(row):
            canvas.fill(row, theme.BUTTON_LIT, 5)
        _draw_branch(canvas, row.inflate(-8, 0), branch, bool(unit), side)


def _draw_branch(
    canvas: Canvas, row: FRect, branch: Branch, ready: bool, side: theme.Colour
) -> None:
    size, left = min(row.height * 0.68, 12.5), row.left + branch.depth * INDENT
    pitch = min(PIP + 2, row.width / 2 / max(len(branch.healths), 1))
    taken = len(branch.healths) * pitch or canvas.width_of(branch.note, size - 1.5)
    colour = theme.TEXT if ready else theme.QUIET
    weight: theme.Weight = "Regular" if branch.depth else "SemiBold"
    room = row.right - left - taken - 4
    canvas.text(branch.label, (left, row.centery), size, colour, weight, room=room)
    if branch.note:
        at = (row.right, row.centery)
        canvas.text(branch.note, at, size - 1.5, theme.QUIET, anchor="midright")
    for n, health in enumerate(branch.healths):
        # The height of each pip is its strength, so that colour is not the only sign.
        pip = FRect(row.right - taken + n * pitch + 2, row.centery - size / 2, pitch - 2, size)
        paint = side if health == 1 else theme.TEXT if health > 0.5 else theme.BAD
        canvas.fill(pip, theme.BUTTON)
        canvas.fill(pip.move_to(height=size * health, bottom=pip.bottom), paint)
