"""The flow of play: orders go in, events are played back, and the computer takes its turn."""

import sys
from collections.abc import Sequence

from game.engine.decisions import CONCEDE, Option, Order, PickTarget, Refused
from game.engine.events import Event
from game.ui.play.playback import Playback
from game.ui.play.selection import Selection
from game.ui.play.sitting import Sitting

GRACE = 1.2
"""Seconds for which the computer holds back, while its order would cost the player an undo."""

_SWITCH = 0.0002
"""Seconds for which another thread may keep the window waiting. A frame gives way at many a blit,
and Python's usual 5 ms each time would add up to a stutter."""


class Flow:
    def __init__(self, sitting: Sitting) -> None:
        sys.setswitchinterval(_SWITCH)
        self.sitting = sitting
        self.playback = Playback(sitting.view)
        self.selection = Selection()
        self.paused = False
        self.hurrying = False
        """Skipping everything until a person is next asked."""
        self.recap: Sequence[Event] = ()
        """What the player missed while his opponent had the screen."""
        self._grace = 0.0
        self._follow()

    @property
    def awaited(self) -> str | None:
        """Who the curtain is down for."""
        return None if self.playback.event else self.sitting.awaited

    def raise_curtain(self) -> None:
        self.recap = self.sitting.hand_over()
        self.playback.jump_to(self.sitting.view)
        self._follow()

    @property
    def asking(self) -> bool:
        """Whether a person is being asked, and has been shown all that led up to it."""
        return self.selection.decision is not None

    @property
    def over(self) -> bool:
        return self.playback.view.game.state.result is not None

    @property
    def busy(self) -> bool:
        return not (self.asking or self.over or self.paused or self.awaited)

    def update(self, seconds: float) -> None:
        sitting, playback = self.sitting, self.playback
        if self.paused:
            return
        playback.advance(seconds)
        if self.hurrying:
            playback.skip()
        if playback.event is None:
            self._grace -= seconds
            if sitting.computer_order() and (self.hurrying or self._grace <= 0):
                sitting.obey_computer()
                self._play_back()
        self._follow()

    def give(self, order: Order) -> None:
        """Carries out the player's order, or raises Refused."""
        self.sitting.order(self.sitting.side, order)
        self._play_back()
        self._follow()

    def choose(self, option: Option) -> None:
        """An action from the bar: done at once if there is nothing to pick or to weigh up."""
        pick = option.pick
        if pick is None:
            self.give(option.order())
        elif isinstance(pick, PickTarget) and len(pick.legal) == 1 and self._is_plain(option):
            self.give(option.order(target=pick.legal[0]))
        else:
            self.selection.arm(option)

    def _is_plain(self, option: Option) -> bool:
        """An attack waits for a second press, so that its odds are seen before it is rolled."""
        return not self.selection.is_attack(option) or option is self.selection.chosen

    def concede(self) -> None:
        if not self.sitting.is_human(self.sitting.side):
            raise Refused("only a person can concede")
        self.paused = False
        self.give(CONCEDE)

    def undo(self) -> None:
        was_acting = self.sitting.view.events[-1].unit if self.sitting.view.events else None
        self.sitting.undo()
        self.playback.jump_to(self.sitting.view)
        self._follow()
        if self.selection.can_select(was_acting):
            self.selection.select(was_acting)

    def hurry(self) -> None:
        self.paused = False
        self.playback.skip()
        self.hurrying = not self.hurrying
        self._follow()

    def pause(self) -> None:
        self.paused, self.hurrying = not self.paused, False

    def _play_back(self) -> None:
        self.recap = ()
        self.playback.play_to(self.sitting.view)
        self._grace = GRACE if self.sitting.can_undo else 0.0

    def _follow(self) -> None:
        view, human = self.playback.view, self.sitting.is_human(self.sitting.deciding)
        asked = human and not self.playback.event and not self.awaited
        self.selection.follow(view, view.decision if asked else None)
        if self.asking or self.over or self.awaited:
            self.hurrying = self.paused = False
