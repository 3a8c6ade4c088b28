"""When, in a run of events, newly seen stands come on to the table and their contacts go off."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from game.engine.events import Event
from game.rules.common.display import Figure, Scene
from game.table.shapes import Spot
from game.ui.play.sitting import TableView


class Entrances:
    """A reveal says only where it happened, so each stand takes the nearest as its cue."""

    def __init__(self) -> None:
        self._cues: dict[int, dict[str, Figure | None]] = defaultdict(dict)

    def plan(
        self,
        figures: dict[str, Figure],
        later: TableView,
        first: int,
        scene: Callable[[Event], Scene | None],
    ) -> None:
        """For the events of the later view from `first` on."""
        game, run = later.game, list(enumerate(later.events[first:], first))
        reveals = [(n, event.path[-1]) for n, event in run if scene(event) == "reveal"]
        parts: dict[str, list[tuple[int, Spot, Spot]]] = defaultdict(list)
        for n, event in run:
            for name, start, end in _cast(event):
                parts[name].append((n, start, end))
        arriving = {event.unit for _, event in run if scene(event) == "arrive"}
        for name, unit in game.state.units.items():
            if name in figures or name in arriving or not (unit.on_table or name in parts):
                continue
            needed, at, _ = parts[name][0] if name in parts else (len(later.events), unit.at, None)
            figure = game.figure(unit)
            to_come = sum(
                event.amount
                for _, event in run
                if scene(event) == "salvo" and (event.target or event.unit) == name
            )
            health = min(figure.health + to_come, figure.full_health)
            cue = _nearest([each for each in reveals if each[0] <= needed], at, needed)
            self._cues[cue][name] = replace(figure, body=figure.body.at(at), health=health)
        for name in figures.keys() - game.state.units.keys():
            done, _, at = parts[name][-1] if name in parts else (-1, None, figures[name].body.spot)
            cue = _nearest([each for each in reveals if each[0] > done], at, len(later.events))
            self._cues[cue][name] = None

    def make(self, number: int, figures: dict[str, Figure]) -> None:
        """Changes the figures as an event begins."""
        for name, figure in self._cues.pop(number, {}).items():
            if figure:
                figures[name] = figure
            else:
                figures.pop(name, None)


def _cast(event: Event) -> list[tuple[str, Spot, Spot]]:
    """Who takes part, with where each is before and after."""
    cast = [(name, path[0], path[-1]) for name, path in event.moves]
    for name, end in ((event.unit, 0), (event.target, -1)):
        if name and event.path:
            cast.append((name, event.path[end], event.path[end]))
    return cast


def _nearest(reveals: list[tuple[int, Spot]], at: Spot, otherwise: int) -> int:
    return min(reveals, key=lambda each: math.dist(each[1], at))[0] if reveals else otherwise
