"""Exact odds, found by playing the rules' own steps with every throw of the dice."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from game.engine.events import Event
from game.engine.steps import Choice, Game, Steps

Outcome = TypeVar("Outcome")


def odds(
    game: Game[Any],
    steps: Steps,
    outcome: Callable[[Sequence[Event]], Outcome],
    settled: Callable[[Sequence[Event]], bool] = lambda events: False,
) -> dict[Outcome, float]:
    """The chance of each outcome of some steps, as `outcome` reads it from their events.

    Once the events so far have `settled` it, the rolls that would follow are not looked at.
    """
    chances: dict[Outcome, float] = defaultdict(float)

    def follow(trial: Game[Any], before: list[Event], chance: float) -> None:
        step = None if settled(before + trial.events) else trial.run_until_asked()
        events = before + trial.events
        if step is None or settled(events):
            chances[outcome(events)] += chance
            return
        if isinstance(step, Choice):
            raise TypeError(f"the odds cannot depend on a player's choice: {step}")
        for throw, onward in step.dice(trial).every_throw():
            branch = trial.fork()
            branch.apply_throw(step, throw)
            follow(branch, events, chance * onward)

    start = game.fork()
    start.update(stack=(), result=None)
    start.push(steps)
    follow(start, [], 1.0)
    return dict(chances)
