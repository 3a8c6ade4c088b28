"""A sitting at the table: the game, who plays each side, the computer's thinking, and saves."""

import contextlib
import secrets
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import Any

from game import folders
from game.ai.player import question
from game.ai.registry import PLAYERS, level_for, make_player
from game.engine.controller import Controller
from game.engine.decisions import Order
from game.engine.events import Event
from game.engine.record import Record
from game.engine.view import View
from game.rules.common.battle import Battle
from game.rules.common.setup import Setup
from game.scenario import files
from game.scenario.errors import BadFile
from game.scenario.file_names import stem_for
from game.scenario.saves import Save, write_save
from game.scenario.summaries import HUMAN as HUMAN
from game.ui.play import thoughts
from game.ui.play.thinker import Lost, thinker

AUTOSAVES_KEPT = 10
_TURNS_A_STINT = 4
"""After so many, most of what the computer remembers is of positions that are gone."""

# No frame waits for the disk while the computer plays.
_scribe = ThreadPoolExecutor(max_workers=1)

TableView = View[Battle[Any]]


class Sitting:
    def __init__(
        self, setup: Setup, controller: Controller[Battle[Any]], players: tuple[str, str]
    ) -> None:
        self.setup = setup
        first, second = (level_for(name, setup.ruleset.id) for name in players)
        self.players = (first, second)
        self.warning: str | None = None
        """Something that the player should be told once."""
        self.autosaves = True
        self._controller = controller
        self._computers = {
            side: name
            for side, name in zip(controller.sides, self.players, strict=True)
            if name != HUMAN
        }
        for name in self._computers.values():
            make_player(name, setup.ruleset.id)  # Refuses an unknown name before play begins.
        self._thought: Future[Record[Any]] | None = None
        self._stint: tuple[int, bool] | None = None
        self._saving: Future[None] | None = None
        self._autosave_fault: str | None = None
        self._saved_by_hand: Record[Any] | None = None
        self._turn_saved: int | None = None
        self.side = next(filter(self.is_human, controller.sides), controller.sides[0])
        """Whose view the window shows."""
        self._alone = False
        """That player has said that his opponent is not looking."""
        self._last_saw: dict[str, int] = {}
        """How many events each person had been shown when he gave up the screen."""
        self._moved_on()

    @classmethod
    def new(cls, setup: Setup, players: tuple[str, str], seed: int | None = None) -> "Sitting":
        seed = secrets.randbelow(10**9) if seed is None else seed
        return cls(setup, Controller.start(setup.opening(), seed), players)

    @classmethod
    def resumed(cls, save: Save, players: tuple[str, str] | None = None) -> "Sitting":
        first, second = (name if name in (HUMAN, *PLAYERS) else HUMAN for name in save.players)
        return cls(save.setup, save.resume(), players or (first, second))

    @property
    def view(self) -> TableView:
        return self._controller.view(self.side)

    @property
    def record(self) -> Record[Any]:
        """The whole truth, for saving. Nothing is ever drawn from it."""
        return self._controller.record

    @property
    def deciding(self) -> str | None:
        return self._controller.deciding

    @property
    def won(self) -> bool | None:
        """Whether the one person at the table has won; None if there is no such verdict."""
        result = self._controller.result
        decided = result and result.winner and len(self._computers) == 1
        return self.is_human(result.winner) if result and decided else None

    def orders_of(self, side: str) -> list[Order]:
        return [entry.order for entry in self.record.log if entry.order and entry.side == side]

    def is_human(self, side: str | None) -> bool:
        return side is not None and side not in self._computers

    def order(self, side: str, order: Order) -> None:
        self._controller.order(side, order)
        self._moved_on()
        self._autosave()
        self.finish_saving()

    @property
    def can_undo(self) -> bool:
        return self._undoer is not None

    @property
    def _undoer(self) -> str | None:
        humans = filter(self.is_human, [self.side] if self._secretive else self._controller.sides)
        return next(filter(self._controller.can_undo, humans), None)

    def undo(self) -> None:
        if side := self._undoer:
            self._controller.undo(side)
            self._moved_on()
            self._autosave()
            self.finish_saving()

    def computer_order(self) -> Order | None:
        """The order that the computer has settled on; None while it thinks or is not asked."""
        if self._thought is None or not self._thought.done():
            return None
        if isinstance(self._thought.exception(), Lost):
            decision = question(self._controller).view.decision
            return decision.pass_order if decision else None
        return self._thought.result().log[-1].order

    def obey_computer(self) -> None:
        """Takes the game up from where that order has left it."""
        side, order = self.deciding, self.computer_order()
        assert side and order and self._thought
        if self._thought.exception():
            self._controller.order(side, order)
        else:
            old, new = self.record, self._thought.result()
            record = Record(new.state, new.cup, old.log + new.log, old.events + new.events)
            self._controller = Controller(self.setup.opening(), record)
        # The computer would give the same orders again, so a run of them need not each be saved.
        if self.deciding not in self._computers or self.record.state.turn != self._turn_saved:
            self._autosave()
        self._moved_on()

    def _moved_on(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None
        stint = (self.record.state.turn // _TURNS_A_STINT, self.deciding is None)
        if stint != self._stint:
            self._stint = stint
            thinker.renew()
        if (side := self.deciding) in self._computers and side:
            self._thought = thinker.submit(
                thoughts.play, self._computers[side], self.setup, self.record
            )
        elif side and not self._secretive:
            self.side, self._alone = side, False
            self._last_saw = {
                s: len(self._controller.view(s).events) for s in self._controller.sides
            }

    # Changing places

    @property
    def _secretive(self) -> bool:
        """Whether two people share the screen, and one knows something that the other must not."""
        return not self._computers and self.view.game.has_secrets

    @property
    def awaited(self) -> str | None:
        """Who must have the screen to himself before anything more is shown."""
        hand_over = self._secretive and not (self._alone and self.deciding == self.side)
        return self.deciding if hand_over else None

    def hand_over(self) -> Sequence[Event]:
        """Gives him the screen, and returns what he has missed."""
        assert self.deciding
        self._last_saw[self.side] = len(self.view.events) if self._alone else self._seen(self.side)
        self.side, self._alone = self.deciding, True
        return self.view.events[self._seen(self.side) :]

    def _seen(self, side: str) -> int:
        return self._last_saw.get(side, 0)

    # Saves

    def save(self, prefix: str = "") -> Path:
        """Writes a new save, and never over an earlier one. Raises BadFile."""
        name = f"{prefix}{self._slug}-{datetime.now():%Y%m%d-%H%M%S}.json"
        path = files.unused(folders.saves() / name)
        write_save(path, self.setup, self.record, self.players)
        self._saved_by_hand = self.record
        return path

    def why_unsaved(self) -> str | None:
        """What keeps the game from the disk, if its autosave has failed and now fails again."""
        self.finish_saving()
        if self._autosave_fault:
            self._autosave()
            self.finish_saving()
        return None if self._saved_by_hand is self.record else self._autosave_fault

    @property
    def _slug(self) -> str:
        return stem_for(self.setup.scenario.name, "game")

    @property
    def autosave(self) -> Path:
        """Each game has an autosave of its own, so that starting one loses no other."""
        return folders.saves() / f"autosave.{self._slug}-{self.record.cup.seed % 10**9}.json"

    def _autosave(self) -> None:
        record = self.record
        self._turn_saved = record.state.turn
        if self.autosaves:
            self._saving = _scribe.submit(self._write_autosave, self.autosave, record)

    def finish_saving(self) -> None:
        """Returns once the autosave is on the disk, or `warning` says why it is not."""
        if self._saving:
            self._saving.result()

    def _write_autosave(self, path: Path, record: Record[Any]) -> None:
        try:
            is_new = not path.exists()
            write_save(path, self.setup, record, self.players)
        except (BadFile, OSError) as fault:
            if not self._autosave_fault:
                self.warning = f"The game goes on, but without autosave.\n{fault}"
            self._autosave_fault = str(fault)
            return
        self._autosave_fault = None
        if is_new:
            _drop_old_autosaves()
            files.sweep(path.parent)


def is_autosave(path: Path) -> bool:
    return path.name.startswith("autosave.")


def is_rescue(path: Path) -> bool:
    return path.name.startswith("rescue.")


def _drop_old_autosaves() -> None:
    with contextlib.suppress(OSError):
        autosaves = filter(is_autosave, folders.saves().glob("*.json"))
        for old in sorted(autosaves, key=lambda path: -path.stat().st_mtime)[AUTOSAVES_KEPT:]:
            old.unlink()
