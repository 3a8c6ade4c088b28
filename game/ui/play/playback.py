"""Playback: the controller has already moved on, and this shows the player how it got there."""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from game.engine.events import REASON, Event
from game.rules.common.display import Figure, Scene
from game.rules.common.moves import bearing
from game.rules.common.state import Unit
from game.table.shapes import Spot
from game.ui import settings
from game.ui.play.entrances import Entrances
from game.ui.play.sitting import TableView

SPEEDS = (1.0, 2.0, 4.0, 0.5)

COMMON_SCENES: dict[str, Scene] = {
    "arrive": "arrive",
    "leave": "exit",
    "deploy": "unseen",
    REASON: "unseen",
}
SECONDS: dict[Scene, float] = {
    "move": 0.35,
    "salvo": 0.4,
    "unseen": 0,
    "test": 0.6,
    "chit": 0.6,
    "blast": 0.7,
    "smoke": 0.8,
    "flight": 1.1,
    "turn_back": 1.1,
    "crash": 1.1,
    "gunship": 1.1,
}
ROLL = 1.1
"""Seconds for any other event with dice."""
LANDED = 0.4
"""How far through an event its dice are at rest, and the log may tell of it."""
_POSING = 0.001
"""Seconds of a frame after which no further figure of the next view is worked out."""


class Playback:
    def __init__(self, view: TableView) -> None:
        self.speed = self._set_speed = settings.current.speed
        self.jump_to(view)

    def jump_to(self, view: TableView) -> None:
        self.view = view
        """The game as the table shows it: as it stood before what is being played."""
        self.figures = {unit.id: view.game.figure(unit) for unit in view.game.on_table()}
        self._next = view
        self._unposed: list[Unit] = []
        self._played = len(view.events)
        self._clock = 0.0
        self._entrances = Entrances()
        self.scars = [event for event in view.events if self.scene(event) in ("loss", "blast")]
        """The events shown so far that have left their mark on the ground."""
        self.hulks: list[Figure] = []
        """Vehicles lost since `view`, whose wrecks it does not have yet."""

    def play_to(self, view: TableView) -> None:
        self.skip()
        self._next, self._unposed = view, view.game.on_table()
        if "reveal" in view.game.setup.ruleset.scenes.values():
            self._entrances.plan(self.figures, view, self._played, self.scene)
            self._entrances.make(self._played, self.figures)
        self.advance(0)

    def skip(self) -> None:
        self.jump_to(self._next)

    def scene(self, event: Event) -> Scene | None:
        return self.view.game.setup.ruleset.scenes.get(event.kind, COMMON_SCENES.get(event.kind))

    def seconds_for(self, event: Event) -> float:
        if (scene := self.scene(event)) in SECONDS and scene:
            return SECONDS[scene]
        return ROLL if event.throws else {"turn": 0.9, "score": 0.8}.get(event.kind, 0.5)

    def change_speed(self) -> None:
        self.speed = min((each for each in SPEEDS if each > self.speed), default=min(SPEEDS))

    @property
    def event(self) -> Event | None:
        """What is being shown now."""
        events = self._next.events
        return events[self._played] if self._played < len(events) else None

    @property
    def progress(self) -> float:
        """How far through that event, from 0 to 1."""
        return min(self._clock / self.seconds_for(self.event), 1) if self.event else 1

    @property
    def log(self) -> Sequence[Event]:
        """The events that the player has been shown."""
        return self._next.events[: self._played + (self.progress > LANDED)]

    @property
    def acting(self) -> str:
        """The id of the unit that is doing something, or just was; empty if there is none."""
        return next((e.unit for e in (self.event, *self.log[:-4:-1]) if e and e.unit), "")

    def advance(self, seconds: float) -> None:
        if self._set_speed != settings.current.speed:
            self.speed = self._set_speed = settings.current.speed
        self._clock += seconds * self.speed
        while (event := self.event) and self._clock >= self.seconds_for(event):
            self._clock -= self.seconds_for(event)
            self._played += 1
            self._apply(event)
            self._entrances.make(self._played, self.figures)
        if self.event is None:
            self._clock = 0.0
            if self.view is not self._next:
                self.skip()
        elif self._clock > seconds * self.speed:
            self._pose_ahead()

    def _pose_ahead(self) -> None:
        """Placing a team's men is slow but remembered, so it is done before the last frame."""
        deadline = time.perf_counter() + _POSING
        while self._unposed and time.perf_counter() < deadline:
            self._next.game.figure(self._unposed.pop())

    def standing(self) -> Iterator[Figure]:
        """Each figure where it is at this instant, but for one that is fading out."""
        event = self.event
        moves = dict(event.moves) if event else {}
        for unit, figure in self.figures.items():
            if unit in moves:
                yield _walked(figure, moves[unit], _eased(self.progress))
            elif event is None or unit != event.unit or not event.path:
                yield figure
            elif self.scene(event) == "move":
                yield _walked(figure, event.path, _eased(self.progress))
            elif self.scene(event) not in ("exit", "loss"):
                yield figure if figure.form == "stand" else _facing(figure, event.path)

    def _apply(self, event: Event) -> None:
        figures, scene, unit = self.figures, self.scene(event), event.unit or ""
        later = self._next.game
        if scene in ("loss", "blast"):
            self.scars.append(event)
        for mover, path in event.moves:
            if mover in figures:
                figures[mover] = _walked(figures[mover], path, 1)
        if scene == "arrive" and unit in later.state.units:
            figure = later.figure(later.unit(unit))
            figures[unit] = replace(figure, body=figure.body.at(event.path[-1]))
        elif scene in ("attack", "salvo") and (hurt := event.target or unit) in figures:
            health = max(figures[hurt].health - event.amount, 0)
            figures[hurt] = replace(figures[hurt], health=health)
        if unit not in figures:
            return
        figure = figures[unit]
        if scene in ("exit", "loss"):
            del figures[unit]
            if scene == "loss" and figure.form == "vehicle":
                self.hulks.append(replace(figure, spent=True, badges=(), chits=()))
        elif scene == "move":
            figures[unit] = _walked(figure, event.path, 1)
        elif scene == "attack":
            figures[unit] = _facing(figure, event.path)
        elif scene == "chit":
            chits = ("red",) * event.amount + figure.chits[max(-event.amount, 0) :]
            figures[unit] = replace(figure, chits=chits)


def _eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def _facing(figure: Figure, line: Sequence[Spot]) -> Figure:
    if len(line) < 2:
        return figure
    toward = bearing(line[0], line[-1])
    return (
        replace(figure, aim=toward) if figure.form == "vehicle" else replace(figure, facing=toward)
    )


def _walked(figure: Figure, path: Sequence[Spot], share: float) -> Figure:
    """The figure some share of the way along a path."""
    left = share * sum(math.dist(a, b) for a, b in pairwise(path))
    for a, b in pairwise(path):
        if a[:2] != b[:2]:
            figure = replace(figure, facing=bearing(a, b), aim=None)
        if left < (leg := math.dist(a, b)):
            x, y, z = (start + (end - start) * left / leg for start, end in zip(a, b, strict=True))
            return replace(figure, body=figure.body.at((x, y, z)))
        left -= leg
    return replace(figure, body=figure.body.at(path[-1]))
