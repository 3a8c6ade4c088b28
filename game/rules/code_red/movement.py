"""A move, which stops wherever it comes into an enemy's sight or near a suspect device."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from game.engine.steps import Step, Steps
from game.rules.code_red import fire, ieds, reactions, routes
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common.moves import Path, path_of
from game.table.measure import Route, Stop
from game.table.shapes import TOUCH

DEEDS = {"move": "moves", "rapid": "dashes", "charge": "charges", "creep": "creeps"}


class Interruption(NamedTuple):
    stop: Stop
    watchers: tuple[str, ...]
    devices: tuple[str, ...]


def interruptions(
    game: Firefight, unit: Element, path: Path, spared: Collection[str]
) -> Iterator[Interruption]:
    """Where each enemy could first fire at the unit, and each device first reach it.

    A move is cut short only where the unit has room to stand.
    """
    stops = game.measure.stops(path, game.numbers.reactions.spacing)
    spots = np.array([stop.at for stop in stops])
    enemies = [e for e in game.enemies(unit) if e.id not in spared and reactions.alert(game, e)]
    reaches = [max(fire.ranges(game, enemy, unit).values(), default=-1) for enemy in enemies]
    places = np.array([enemy.at for enemy in enemies]).reshape(-1, 3)
    # The estimate only says where to look. The exact rule has the last word, and the end is its.
    hopeful = game.measure.distances(spots, places) <= np.array(reaches) + TOUCH
    near = np.flatnonzero(hopeful.any(axis=0))
    hopeful[:-1, near] &= game.glimpses(unit.body, spots[:-1], [enemies[n].body for n in near]) > 0
    devices = [each for each in ieds.suspects(game, unit) if each.id not in spared]
    marks = np.array([device.at for device in devices]).reshape(-1, 3)
    beside = game.measure.distances(spots, marks) <= game.numbers.markers.ied.radius + TOUCH

    for n, stop in enumerate(stops):
        if not (hopeful[n].any() or beside[n].any()) or game.obstruction(unit, stop.at):
            continue
        there = game.supposing(unit.id, at=stop.at)
        seen = there.unit(unit.id)
        watching = [
            e for e in np.flatnonzero(hopeful[n]) if fire.open_ways(there, enemies[e], seen)
        ]
        tripped = np.flatnonzero(beside[n])
        hopeful[:, watching], beside[:, tripped] = False, False
        if watching or len(tripped):
            watchers = tuple(enemies[e].id for e in watching)
            yield Interruption(stop, watchers, tuple(devices[d].id for d in tripped))


def split(path: Path, stop: Stop) -> tuple[Path, Path]:
    """The way up to a stop, and the way on from it."""
    return (*path[: stop.passed], stop.at), (stop.at, *path[stop.passed :])


def advance(unit: Element, pace: str, way: Route) -> "Advance":
    return Advance(unit.id, pace, path_of(way), round(way.length, 3))


class Advance(Step, frozen=True, tag="code_red.advance"):
    unit: str
    pace: str
    path: Path
    length: float | None = None
    """Of the whole move. None for what is left of it after an interruption."""

    def run(self, game: Firefight) -> Steps:
        unit = game.unit(self.unit)
        if not unit.on_table or unit.at != self.path[0] or len(set(self.path)) < 2:
            return []
        if why := routes.stuck(game, unit):
            game.tell("halted", unit, "goes no further", why.capitalize())
            return []
        path = self._still_open(game, unit)
        first = next(interruptions(game, unit, path, game.activation.offered), None)
        done, rest = split(path, first.stop) if first else (path, ())
        how_far = "on" if self.length is None else game.setup.length(self.length)
        deed = DEEDS[self.pace] if self.pace == "charge" else f"{DEEDS[self.pace]} {how_far}"
        routes.follow(game, unit, done, self.pace, deed)
        if first is None:
            return []
        game.change_activation(offered=(*game.activation.offered, *first.devices))
        onward = Advance(unit.id, self.pace, rest)
        return [*map(ieds.Tripwire, first.devices), reactions.Provoke(unit.id), onward]

    def _still_open(self, game: Firefight, unit: Element) -> Path:
        """Someone may have fallen back or bailed out on to its end, since it was ordered."""
        stops = game.measure.stops(self.path, game.numbers.reactions.spacing)
        free = next((s for s in reversed(stops) if not game.obstruction(unit, s.at)), None)
        return split(self.path, free)[0] if free else (unit.at, unit.at)
