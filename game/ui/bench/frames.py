"""Frames while hovering, while play is shown, while the computer thinks, and at rest."""

import statistics
import time
from collections.abc import Callable, Iterator

import pygame

from game.engine.dice import Throw
from game.engine.events import Event
from game.engine.view import View
from game.lab.bench import SCENARIO, Row, milliseconds
from game.scenario.library import bundled
from game.ui import app
from game.ui.bench import FRAME
from game.ui.bench.rig import Rig, all_in_view, frame_rows, rigged, slow
from game.ui.play.playback import SPEEDS
from game.ui.play.sitting import TableView

BRIGADE = "the-gap"


def rows() -> Iterator[Row]:
    with rigged() as rig:
        rig.play(bundled(SCENARIO))
        yield from frame_rows("hovering", rig.hover(), rig.blit())
        lag = statistics.median(_preview_frames(rig))
        yield Row("frames until sight and odds catch up, median", lag, "", 1, "one frame")
        yield from _brigade(rig)
        yield from _thinking(rig)
        yield _idle(rig)


def _preview_frames(rig: Rig) -> Iterator[int]:
    for pixel in rig.spiral()[::10]:
        times = [rig.point_at(pixel)]
        while rig.screen.previewer.busy:
            times.append(rig.frame())
        yield len(times)


def _brigade(rig: Rig) -> Iterator[Row]:
    """The Gap with all its stands in view, and a company selected."""
    rig.play(all_in_view(bundled(BRIGADE)))
    flow, blit = rig.screen.flow, rig.blit()
    view = flow.sitting.view
    stands = [each for each in view.game.on_table() if each.is_stand]
    flow.selection.select([each.id for each in stands if each.side == view.side][-1])
    rig.settle()
    yield from frame_rows(f"{len(stands)} stands, hovering", rig.hover(), blit)
    rig.zoom(4, rig.screen.camera.viewport.center)
    yield from frame_rows(f"{len(stands)} stands, panning", rig.drag(), blit)
    rig.fit()
    times = []
    flow.playback.play_to(View(view.game, (*view.events, *_onslaught(view)), view.side))
    while flow.playback.event:
        times.append(rig.frame())
    name = "1080p frame, busiest animation, 99th percentile"
    yield Row(name, slow(times, 99), "ms", blit, "one full blit")


def _onslaught(view: TableView) -> Iterator[Event]:
    """Staged, so that each costly thing is in it: a side marches, fires, shells and bombs."""
    side, hits = view.side, (0, 0, 0, 1, 1, 2)
    ours, theirs = view.game.on_table(side), view.game.on_table(view.game.opponent(side))
    moves = tuple((each.id, (each.at, (each.at[0] + 1, *each.at[1:]))) for each in ours)
    yield Event("move", "All march", side=side, path=moves[0][1], moves=moves)
    throws = tuple(
        Throw(side, purpose, (1, 2, 3, 4, 5, 6), hits, 1) for purpose in ("attack", "defence")
    )
    for firer, target in zip(ours[:3], theirs, strict=False):
        line, mark = (firer.at, target.at), (target.at,)
        yield Event("barrage", "Guns", side=side, path=mark, radius=2 * target.base)
        yield Event("air", "Flight", side=side, path=mark, throws=throws[:1])
        yield Event("fire", "Fire", "Hit", side, firer.id, target.id, 1, line, throws=throws)
        yield Event("down", "Dispersed", "", target.side, target.id, path=mark)


def _thinking(rig: Rig) -> Iterator[Row]:
    """The computer plays itself at the highest speed, so that it is seldom at rest."""
    for name in (SCENARIO, BRIGADE):
        app.begin(rig.window, bundled(name), ("veteran", "veteran"), seed=1)
        flow = rig.screen.flow
        flow.paused, flow.playback.speed = True, max(SPEEDS)
        rig.settle()
        while flow.sitting.computer_order() is None:
            time.sleep(FRAME)
        paused = slow(_paced(rig, 1), 99)
        flow.paused = False
        words = f"1080p frame, the computer playing {name}, 99th percentile"
        yield Row(words, slow(_paced(rig, 4), 99), "ms", paused, "the game paused")


def _idle(rig: Rig) -> Row:
    def share(work: Callable[[], object]) -> float:
        started = time.process_time()
        taken = milliseconds(work) / 1000
        return 100 * (time.process_time() - started) / taken

    rig.play(bundled(SCENARIO))
    drawing = share(lambda: _paced(rig, 1))
    pygame.time.set_timer(pygame.QUIT, 2500, loops=1)
    return Row("CPU of an idle window", share(rig.window.run), "%", drawing, "drawing every frame")


def _paced(rig: Rig, seconds: float) -> list[float]:
    """Frames as the window paces them, which leaves the gaps to the computer's thinking."""
    clock, times = pygame.Clock(), []
    for _ in range(round(seconds / FRAME)):
        clock.tick(1 / FRAME)
        times.append(rig.frame())
    return times
