"""Saving a draft, and the ways out of the editor: play, view, print, export, the lab, leave."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import folders
from game.rules.common.setup import Setup
from game.scenario import library
from game.scenario.draft import ChangedOnDisk, Draft, storage
from game.scenario.errors import BadFile
from game.ui.screens.chooser import FileChooser
from game.ui.screens.dialog import Message, Question, Reply
from game.ui.studio.export_dialog import ExportDialog
from game.ui.studio.trial import try_out
from game.ui.window import Screen

Then = Callable[[], object] | None


class Filing:
    def __init__(self, editor: Screen, draft: Draft, back: Screen) -> None:
        self.editor, self.window, self.draft, self.back = editor, editor.window, draft, back
        self.bare: str | None = None
        """The text of a new table, which is not worth asking about."""

    def save(self, then: Then = None) -> None:
        if self.draft.path:
            self._write(then, None)
        else:
            self.save_as(then)

    def save_as(self, then: Then = None) -> None:
        path = self.draft.path
        if path is None or storage.is_bundled(path):
            path = storage.own_path(path.stem if path else self.draft.scenario.name)
        chosen, folder = partial(self._write, then), path.parent
        self.window.show(
            FileChooser(
                self.window, "Save as", library.SUFFIXES, chosen, folder=folder, name=path.name
            )
        )

    def _write(self, then: Then, path: Path | None, overwrite: bool = False) -> None:
        window = self.window
        try:
            saved = self.draft.save(path, overwrite=overwrite)
        except ChangedOnDisk as fault:
            anyway = Reply("Overwrite", partial(self._write, then, path, True))
            elsewhere = Reply("Save as", partial(self.save_as, then))
            window.show(Question(window, "The file has changed", str(fault), anyway, elsewhere))
        except BadFile as fault:
            window.show(Message(window, "The scenario could not be saved", str(fault)))
        else:
            own = saved.parent == folders.own_scenarios()
            window.tell(f"Saved as {saved.name}" + " among your scenarios" * own)
            if then:
                then()

    def leave(self) -> None:
        def go() -> None:
            self.draft.discard()
            self.window.show(self._way_back())

        if not self.draft.changed or (self.draft.text == self.bare and not self.draft.path):
            go()
            return
        words = f"{self.draft.scenario.name} has changes that are not saved."
        replies = Reply("Discard", go), Reply("Save", partial(self.save, go))
        self.window.show(Question(self.window, "Save before leaving?", words, *replies))

    def _way_back(self) -> Screen:
        """A viewer goes on to the file that the draft was saved as."""
        from game.ui.studio.viewer import ViewerScreen

        back, path = self.back, self.draft.path
        if isinstance(back, ViewerScreen) and path and path != back.file.path:
            return ViewerScreen(self.window, path, back.back)
        return back

    def _playable(self) -> Setup | None:
        try:
            return self.draft.playable()
        except BadFile as fault:
            self.window.show(Message(self.window, "The scenario has problems", str(fault)))
            return None

    def play(self) -> None:
        if setup := self._playable():
            # Ten quick tries would push every real game out of the autosaves.
            try_out(setup, self.editor, "Back to editor", autosaves=False)

    def view(self) -> None:
        # Loaded late, as the viewer leads back here.
        from game.ui.studio.viewer import ViewerScreen

        if self.draft.path and not self.draft.changed:
            self.window.show(ViewerScreen(self.window, self.draft.path, self.editor))
            return
        words, save = "The viewer shows the saved file.", partial(self.save, self.view)
        self.window.show(Question(self.window, "Save it first?", words, Reply("Save", save)))

    def print(self) -> None:
        from game.ui.studio.print_dialog import PrintDialog

        if setup := self._playable():
            self.window.show(PrintDialog(self.window, setup))

    def balance(self) -> None:
        from game.ui.studio.lab_dialog import LabDialog

        if setup := self._playable():
            self.window.show(LabDialog(self.window, setup))

    def export(self) -> None:
        if setup := self._playable():
            self.window.show(ExportDialog(self.window, setup))
