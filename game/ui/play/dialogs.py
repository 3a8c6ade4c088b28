"""What opens over a game: its menu, the rules, the briefing, warnings and the result."""

from collections.abc import Callable
from functools import partial

from game.engine.decisions import Refused
from game.scenario.errors import BadFile
from game.ui import sound
from game.ui.play import mission
from game.ui.play.flow import Flow
from game.ui.play.game_menu import GameMenu
from game.ui.play.result import ResultDialog
from game.ui.play.sitting import HUMAN, Sitting
from game.ui.play.table_input import TableInput
from game.ui.rulebook import RulebookDialog
from game.ui.screens.dialog import Message, Reply
from game.ui.screens.load import LoadDialog
from game.ui.screens.settings import SettingsDialog
from game.ui.window import Screen, Window


def trying(window: Window, act: Callable[..., None], *args: object) -> None:
    """If the rules refuse, the player is told why."""
    try:
        act(*args)
    except Refused as refused:
        window.tell(str(refused))


class Dialogs:
    def __init__(
        self,
        window: Window,
        flow: Flow,
        hands: TableInput,
        play: Callable[[Sitting], None],
        home: Reply,
    ) -> None:
        """`play` goes on to another game, and `home` leaves this one."""
        self.window, self.flow = window, flow
        self._hands, self._play, self._home = hands, play, home
        self._result_shown = False
        self._warning: Message | None = None

    def update(self) -> None:
        """Opens those that nobody asks for."""
        flow, sitting = self.flow, self.flow.sitting
        if sitting.warning:
            self._open(Message(self.window, "The game could not be saved", sitting.warning))
            sitting.warning = None
        elif flow.over and not self._result_shown:
            sound.fanfare(sitting.won)
            self.result()
        self._result_shown = flow.over and (self._result_shown or not sitting.warning)

    def _open(self, dialog: Screen) -> None:
        self._hands.let_go()
        self.flow.sitting.finish_saving()
        self.window.show(dialog)

    def save(self) -> None:
        try:
            self.window.tell(f"Saved as {self.flow.sitting.save().name}")
        except BadFile as fault:
            self._open(Message(self.window, "The game could not be saved", str(fault)))

    def leave(self, go: Callable[[], object]) -> None:
        """Whoever closes the window on the warning has answered it."""
        sitting = self.flow.sitting
        if self.window.screens[-1] is self._warning or not (fault := sitting.why_unsaved()):
            go()
            return
        words = f"If you leave now, the orders since the last good save are lost.\n{fault}"
        step, sitting.warning = Reply("Leave anyway", go), None
        self._warning = Message(self.window, "This game is not saved", words, step)
        self._open(self._warning)

    def menu(self) -> None:
        window, sitting = self.window, self.flow.sitting
        entries = [
            Reply("Save", self.save),
            Reply("Load a game", lambda: self._open(LoadDialog(window, self._play))),
            Reply("Rules", self.rules),
            Reply("Settings", lambda: self._open(SettingsDialog(window))),
            self._home._replace(keys=()),
            Reply("Quit", partial(self.leave, window.quit)),
        ]
        if HUMAN in sitting.players and sitting.deciding:
            entries.insert(4, Reply("Concede", self._ask_to_concede))
        self._open(GameMenu(window, entries, sitting.setup.ruleset.id))

    def _ask_to_concede(self) -> None:
        def concede() -> None:
            self.window.close_dialog()
            trying(self.window, self.flow.concede)

        name = self.flow.sitting.setup.side_name(self.flow.sitting.side)
        words = f"The game ends now, as a defeat for {name}."
        self._open(Message(self.window, "Concede?", words, Reply("Concede", concede)))

    def result(self) -> None:
        self._open(ResultDialog(self.window, self.flow.sitting, self._play, self._home))

    def rules(self) -> None:
        self._open(RulebookDialog(self.window, self.flow.sitting.setup.ruleset.id))

    def briefing(self) -> None:
        self._open(mission.Briefing(self.window, self.flow.playback.view.game))
