"""Where the viewer leads. Each screen is loaded only when it is wanted, as some lead back here."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.studio.trial import try_out
from game.ui.studio.viewer.layout import WatchedFile
from game.ui.window import Screen


class Step(NamedTuple):
    name: str
    keys: list[str]
    tip: str
    take: Callable[[Screen, WatchedFile, Screen], object]
    """Given the viewer, its file, and the screen that it was opened from."""
    needs_layout: bool = True


def _edit(viewer: Screen, file: WatchedFile, back: Screen) -> None:
    from game.ui.studio.editor import edit

    edit(viewer.window, file.path, viewer)


def _print(viewer: Screen, file: WatchedFile, back: Screen) -> None:
    from game.ui.studio.print_dialog import PrintDialog

    assert file.setup
    viewer.window.show(PrintDialog(viewer.window, file.setup))


def _export(viewer: Screen, file: WatchedFile, back: Screen) -> None:
    from game.ui.studio.export_dialog import ExportDialog

    assert file.setup
    viewer.window.show(ExportDialog(viewer.window, file.setup))


def _balance(viewer: Screen, file: WatchedFile, back: Screen) -> None:
    from game.ui.studio.lab_dialog import LabDialog

    assert file.setup
    viewer.window.show(LabDialog(viewer.window, file.setup))


def _play(viewer: Screen, file: WatchedFile, back: Screen) -> None:
    assert file.setup
    try_out(file.setup, viewer, "Back to viewer")


def _leave(viewer: Screen, file: WatchedFile, back: Screen) -> None:
    viewer.window.show(back)


STEPS = (
    Step("Edit", ["e"], "Opens this scenario in the editor.", _edit, needs_layout=False),
    Step("Print", ["p"], "Makes a picture, a sheet or a true-scale map.", _print),
    Step("Export", ["x"], "Writes a map for a virtual tabletop.", _export),
    Step("Balance", ["f4"], "Has the computer play it many times, to see if it is fair.", _balance),
    Step("Play", ["return"], "Plays this scenario against the computer.", _play),
    Step("Back", ["escape"], "Leaves the viewer.", _leave, needs_layout=False),
)
