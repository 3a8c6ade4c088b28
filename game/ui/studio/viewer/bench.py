"""Benchmarks of the viewer, on a table of 300 pieces."""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import pygame
import shapely

from game.lab.bench import Row, milliseconds
from game.lab.bench.crowded import crowded, crowded_text
from game.lab.survey.ground import Ground, spread, typical
from game.lab.survey.probes import Probe, stand
from game.lab.survey.sight import WATCHERS
from game.rules.common.battle import Battle
from game.rules.common.state import Unit
from game.table.prisms import hulls, level_shadow, merge, terrain
from game.table.sight import look
from game.ui import app
from game.ui.bench import FRAME, SIZE
from game.ui.studio.viewer.overlays import EXPOSURE
from game.ui.studio.viewer.screen import ViewerScreen
from game.ui.sweeping import sweep
from game.ui.window import Screen

PROBES = 25
SAMPLED_PAIRS = 200


def rows() -> Iterator[Row]:
    yield from _viewsheds(crowded().opening())
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, SANDTABLE_HOME=home, SDL_VIDEODRIVER="dummy"),
    ):
        path = Path(home, "crowded.yaml")
        path.write_text(crowded_text(), encoding="utf-8")
        yield from _exposure(path)
        pygame.display.quit()


def _viewsheds(battle: Battle[Any]) -> Iterator[Row]:
    """The first probe prepares the table, and is not counted."""
    luck, table, times, plain = random.Random(1), battle.table, [], []
    for _ in range(PROBES + 1):
        probe = Probe((luck.uniform(0, table.width), luck.uniform(0, table.depth)))
        probed, (unit,) = stand(battle, [probe])
        times.append(milliseconds(probed.watched, unit, unit))
        plain.append(milliseconds(_every_shadow, probed, unit))
    for words, pick in (("median", statistics.median), ("worst", max)):
        name, baseline = f"a viewshed on 300 pieces, {words}", "the ground alone, less every shadow"
        yield Row(name, pick(times[1:]), "ms", pick(plain[1:]), baseline)


def _every_shadow(battle: Battle[Any], unit: Unit) -> None:
    table, eye = battle.table, complex(*unit.at[:2])
    prisms = table.prepared(terrain).prisms
    shadows = [level_shadow(prism, eye, unit.body.top, unit.height - 0.01) for prism in prisms]
    shapely.box(0, 0, table.width, table.depth).difference(merge(hulls([*filter(None, shadows)])))


def _exposure(path: Path) -> Iterator[Row]:
    """From the press of its button to its first frame, with the window drawing all the while."""
    window = app.open_window(SIZE)
    window.show(viewer := ViewerScreen(window, path, Screen(window)))
    assert viewer.study
    window.frame([], FRAME)
    while viewer.busy:
        window.frame([], FRAME)
    sweep()
    at_rest = max(milliseconds(window.frame, [], FRAME) for _ in range(60))
    started, frames = time.perf_counter(), []
    viewer.study.choose(EXPOSURE)
    while viewer.study.surveying:
        frames.append(milliseconds(window.frame, [], FRAME))
        time.sleep(max(FRAME - frames[-1] / 1000, 0))
    taken, exact = time.perf_counter() - started, _exact_seconds(viewer.study.battle)
    baseline = f"exact sight for each pair, scaled up from {SAMPLED_PAIRS}"
    yield Row("the exposure overlay on 300 pieces", taken, "s", exact, baseline)
    yield Row("the worst frame meanwhile", max(frames), "ms", at_rest, "the worst frame at rest")


def _exact_seconds(battle: Battle[Any]) -> float:
    unit, luck = typical(battle), random.Random(1)
    spots = Ground(battle, unit).spots
    ends = [
        [unit.body.at((x, y, z)) for x, y, z in each.tolist()]
        for each in (spread(spots, WATCHERS), spots)
    ]
    pairs = ([luck.choice(bodies) for bodies in ends] for _ in range(SAMPLED_PAIRS))
    each = statistics.fmean(milliseconds(look, battle.table, *pair) for pair in pairs)
    return each * len(spots) * WATCHERS / 1000
