"""Exact odds, found by playing the rules' own steps with every throw of the dice."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from game.engine.events import Event
from game.engine.steps import Choice, Game, Steps

Outcome = TypeVar("Outcome")


def odds(
    game: Game[Any], steps: Steps, outcome: Callable[[Sequence[Event]], Outcome]
) -> dict[Outcome, float]:
    """The chance of each outcome of some steps, as `outcome` reads it from their events."""
    trial = game.fork()
    trial.update(stack=(), result=None)
    trial.push(steps)
    chances: dict[Outcome, float] = defaultdict(float)
    for events, chance in _futures(trial):
        chances[outcome(events)] += chance
    return dict(chances)


def _futures(game: Game[Any]) -> Iterator[tuple[list[Event], float]]:
    step = game.run_until_asked()
    if step is None:
        yield game.events, 1.0
        return
    if isinstance(step, Choice):
        raise TypeError(f"the odds cannot depend on a player's choice: {step}")
    for throw, chance in step.dice(game).every_throw():
        branch = game.fork()
        branch.apply_throw(step, throw)
        for events, onward in _futures(branch):
            yield game.events + events, chance * onward
