"""The tutor: which of a scenario's lessons to teach now, and the next click that it needs.

Progress is read from the orders given, so it follows a save or an undo. A lesson waits until the
rules allow it, and one that the player has found for himself is not taught.
"""

from collections import Counter
from typing import NamedTuple

from game.engine.decisions import Decision, Option, PickTarget
from game.rules.common.battle import Battle
from game.rules.common.scenario import Lesson, Scenario
from game.rules.common.state import Unit
from game.table.shapes import Spot
from game.ui.play.flow import Flow
from game.ui.play.selection import Selection
from game.ui.play.sitting import HUMAN

Click = str | Spot
"""A button by its name, or a place on the table."""


class Advice(NamedTuple):
    title: str
    words: str
    click: Click | None = None
    lesson: Lesson | None = None


def pupil(scenario: Scenario) -> str:
    """The side whose units the lessons name; failing that, the first."""
    named = {lesson.unit for lesson in scenario.tutorial}
    return max(scenario.sides, key=lambda side: any(u.id in named for u in side.units)).id


def players(scenario: Scenario) -> tuple[str, str]:
    """A person against the veteran."""
    first = scenario.sides[0].id == pupil(scenario)
    return (HUMAN, "veteran") if first else ("veteran", HUMAN)


class Tutor:
    def __init__(self, flow: Flow) -> None:
        self.flow, scenario = flow, flow.sitting.setup.scenario
        self.pupil = pupil(scenario)
        self.lessons = scenario.tutorial if flow.sitting.is_human(self.pupil) else ()
        self._skipped: set[Lesson] = set()

    def skip(self, lesson: Lesson) -> None:
        self._skipped.add(lesson)

    def dismiss(self) -> None:
        self.lessons = ()

    @property
    def to_learn(self) -> list[Lesson]:
        given = Counter(order.action for order in self.flow.sitting.orders_of(self.pupil))
        left = []
        for lesson in self.lessons:
            given[lesson.do] -= 1
            if given[lesson.do] < 0 and lesson not in self._skipped:
                left.append(lesson)
        return left

    def advice(self) -> Advice:
        selection, left = self.flow.selection, self.to_learn
        decision = selection.decision
        if self.flow.over:
            return Advice("That is the game", "Try a bigger scenario from New game.")
        if decision is None or decision.side != self.pupil:
            return Advice("Watch", "The log on the right says what happens. A click skips ahead.")
        for lesson in left:
            if option := _open_option(selection, decision, lesson):
                return Advice(
                    lesson.title, lesson.say, _next_click(selection, option, lesson), lesson
                )
        if not left:
            words = (
                "Play on for the objective. Hint shows what the computer would do in your place."
            )
            return Advice("You have the basics", words)
        passing = decision.option_for(decision.pass_order)
        words = f"You cannot do that just now. Play as you like, or press {passing.action.label}."
        click = _next_click(selection, passing, left[0])
        return Advice(f"Still to come: {left[0].title}", words, click, left[0])


def _open_option(selection: Selection, decision: Decision, lesson: Lesson) -> Option | None:
    """For the unit in hand if it can; failing that the lesson's own, and then anyone."""
    if selection.view and selection.view.game.state.turn < lesson.from_turn:
        return None
    units = dict.fromkeys((selection.unit, lesson.unit, None, *decision.units))
    if selection.unit is None and lesson.unit:
        units = dict.fromkeys((lesson.unit, *units))
    options = (option for unit in units for option in decision.options(unit))
    return next((o for o in options if o.action.id == lesson.do and not o.refusal), None)


def _next_click(selection: Selection, option: Option, lesson: Lesson) -> Click:
    assert selection.view
    battle: Battle[Unit] = selection.view.game
    armed = selection.armed
    if option.unit and option.unit != selection.unit:
        return battle.unit(option.unit).at
    if armed is None or armed.action != option.action:
        return option.action.id
    if isinstance(armed.pick, PickTarget):
        units = [each for each in armed.pick.legal if each in battle.state.units]
        wanted = lesson.target if lesson.target in units else next(iter(units), None)
        return battle.unit(wanted).at if wanted else option.action.id
    if armed.pick is None:
        return f"{armed.action.id} {armed.item}"
    table = battle.table
    return battle.setup.spot(lesson.to or (table.width / 2, table.depth / 2))
