"""The preview under the pointer. The ghost keeps up with it, and sight and odds follow.

Those take longer than a frame can spare, so they are worked out a slice at a time.
"""

import time
from collections.abc import Generator
from dataclasses import dataclass, replace

from game.engine.decisions import Option, PickPoint
from game.rules.common.display import Risk
from game.rules.common.state import Unit
from game.table.shapes import Point
from game.ui.play.outlook import Outlook, outlook
from game.ui.play.pointing import Intent, intent
from game.ui.play.selection import Selection

MOVING, RESTING, NEW_SUBJECT = 0.0017, 0.004, 0.03
"""Seconds of a frame after which no further piece of a study is begun: while the pointer moves,
while it rests, and for a new unit or state, whose cards would otherwise blink."""

Study = tuple[Outlook | None, tuple[Risk, ...], tuple[Unit, ...]]


@dataclass(frozen=True)
class Preview:
    intent: Intent
    unit: Unit | None = None
    """The selected unit, where the click would leave it."""
    moves: bool = False
    outlook: Outlook | None = None
    risks: tuple[Risk, ...] = ()
    company: tuple[Unit, ...] = ()
    """The others that the order would move, where they would end."""

    @property
    def ghost(self) -> Unit | None:
        return self.unit if self.moves else None


class Previewer:
    def __init__(self) -> None:
        self.shown = Preview(Intent())
        self._subject: object = None
        self._question: object = None
        self._study: Generator[None, None, Study] | None = None
        self._outdated = False

    @property
    def busy(self) -> bool:
        return self._outdated or self._study is not None

    def update(
        self, selection: Selection, point: Point | None, dragging: bool, considering: Option | None
    ) -> None:
        """`considering` is an option whose button the pointer is on."""
        subject = (selection.view, selection.unit)
        question = (subject, point, dragging, considering, selection.chosen, selection.level)
        resting = question == self._question
        deadline = time.perf_counter() + (RESTING if resting else MOVING)
        is_new = subject != self._subject
        if is_new:
            # What was said of another unit or an earlier state must not show for even a frame.
            self._subject, self._study, self.shown = subject, None, Preview(Intent())
        if not resting:
            self._question, self._outdated = question, True
            glance = _glance(selection, point, dragging, considering)
            self.shown = replace(
                self.shown, intent=glance.intent, unit=glance.unit, moves=glance.moves
            )
        if is_new:
            deadline = time.perf_counter() + NEW_SUBJECT
        if self._outdated and (resting or self._study is None):
            self._study, self._outdated = _study(selection, self.shown, considering), False
        while self._study and time.perf_counter() < deadline:
            try:
                next(self._study)
            except StopIteration as done:
                seen, risks, company = done.value
                self.shown = replace(self.shown, outlook=seen, risks=risks, company=company)
                self._study = None


def _glance(
    selection: Selection, point: Point | None, dragging: bool, considering: Option | None
) -> Preview:
    assert selection.view
    battle = selection.view.game
    meant = intent(selection, point, dragging=dragging) if point else Intent()
    order, option = meant.order, considering or meant.option
    if selection.unit is None or (option and option.unit is None):
        return Preview(meant)
    if order and order.to and option and not isinstance(option.pick, PickPoint):
        return Preview(meant, battle.ghost(order), moves=True)
    return Preview(meant, battle.unit(selection.unit))


def _study(
    selection: Selection, glance: Preview, considering: Option | None
) -> Generator[None, None, Study]:
    assert selection.view
    battle, meant = selection.view.game, glance.intent
    order, option = meant.order, considering or meant.option
    if glance.unit is None or (glance.moves and meant.refusal):
        return None, (), ()
    attacks = battle.setup.ruleset.attacks
    action = option.action.id if option and option.action.id in attacks else None
    item = option.item if option and action and (order or selection.chosen) else None
    risks = []
    for risk in battle.risks(order) if order else ():
        risks.append(risk)
        yield
    unit, company = glance.unit, []
    if order and glance.moves:
        before, battle = battle, battle.once_moved(order)
        unit = battle.unit(unit.id)
        others = (each for each in battle.on_table(unit.side) if each.id != unit.id)
        company = [each for each in others if each.at != before.unit(each.id).at]
        yield
    seen = yield from outlook(battle, unit, meant.unit, action, item)
    return seen, tuple(risks), tuple(company)
