"""The window at ten times the usual size. Each row's baseline is the same at the usual size."""

import statistics
import time
from collections.abc import Callable, Iterator
from datetime import datetime

import pygame

from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.lab.bench import Row, Unmeasured, milliseconds, tenfold
from game.lab.survey.probes import Probe, stand
from game.lab.survey.walker import Walker
from game.rules.common.setup import Setup
from game.scenario.saves import Save
from game.ui import app
from game.ui.bench import FRAME
from game.ui.bench.rig import Rig, all_in_view, rigged, slow
from game.ui.play import thoughts
from game.ui.play.sitting import HUMAN
from game.ui.play.thinker import thinker

FRAMES, ORDERS = 90, 5
Timings = dict[str, float]


def rows() -> Iterator[Row]:
    games: dict[str, Callable[[Rig, int], Timings]] = {
        "600 pieces and 150 models": lambda rig, times: _table(rig, tenfold.skirmish(times)),
        "740 stands": lambda rig, times: _table(rig, all_in_view(tenfold.brigades(times))),
        "turn 60": lambda rig, times: _long_game(rig, _last_turn(tenfold.campaign(times))),
    }
    with rigged() as rig:
        for name, timed in games.items():
            usual, large = timed(rig, 1), timed(rig, 10)
            for work, taken in large.items():
                yield Row(f"The window, {name}: {work}", taken, "ms", usual[work], "the usual size")
    usual_way, large_way = (_first_way(tenfold.skirmish(times)) for times in (1, 10))
    yield Row("The viewer, 600 pieces: a first way", large_way, "ms", usual_way, "the usual size")


def _first_way(setup: Setup) -> float:
    """Between two probes at opposite ends of Dockside."""
    _, (a, b) = stand(setup.opening(), [Probe((3, 14)), Probe((34, 15))])
    walker, started = Walker(setup), time.perf_counter()
    while not (walk := walker.walk(a, b.at)):
        time.sleep(FRAME)
    if not walk.points:
        raise Unmeasured(f"The viewer found no way: {walk.words}")
    return 1000 * (time.perf_counter() - started)


def _table(rig: Rig, start: Setup | Save) -> Timings:
    timings = {"opening": _opening(rig, start)}
    rig.play(start)
    selecting = [rig.press(pygame.K_TAB) + rig.frame() for _ in range(ORDERS)]
    timings["selecting"] = statistics.median(selecting)
    rig.settle()
    timings |= _frames("hovering", rig.hover(FRAMES))
    rig.point_at(rig.screen.camera.to_screen(rig.selected()))
    turns = [rig.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=1)) for _ in range(4)]
    timings["zooming"] = statistics.median(turns)
    rig.settle()
    timings |= _frames("panning", rig.drag(FRAMES))
    rig.fit()
    return timings | _ordering(rig) | _threats(rig)


def _threats(rig: Rig) -> Timings:
    """From the press of its key, with frames as long as the window paces them."""
    if not rig.screen.flow.selection.unit:
        rig.press(pygame.K_TAB)
        rig.settle()
    overlays, before = rig.screen.overlays, len(rig.screen.overlays.showing)
    frames, first = [rig.press(pygame.K_t)], 1
    while overlays.busy:
        first += len(overlays.showing) == before
        frames.append(rig.frame())
    rig.press(pygame.K_t)
    rig.press(pygame.K_t)
    hovering = rig.hover(FRAMES // 6)
    rig.press(pygame.K_t)
    paced = [max(each, 1000 * FRAME) for each in frames]
    return {
        "Threats, the nearest enemies'": sum(paced[:first]),
        "Threats, all": sum(paced),
        "hovering as Threats fills in, median": statistics.median(hovering),
        "the slowest frame as it fills in": max(frames),
    }


def _long_game(rig: Rig, save: Save) -> Timings:
    timings = {"opening": _opening(rig, save)}
    rig.play(save)
    timings |= _frames("hovering", rig.hover(FRAMES)) | _ordering(rig)
    sitting = rig.screen.flow.sitting

    def think() -> None:
        thinker.submit(thoughts.play, "random", sitting.setup, sitting.record).result()

    timings["asking the computer"] = statistics.median(milliseconds(think) for _ in range(ORDERS))
    return timings


def _opening(rig: Rig, start: Setup | Save) -> float:
    return milliseconds(app.begin, rig.window, start, (HUMAN, HUMAN), 1) + rig.frame()


def _frames(name: str, times: list[float]) -> Timings:
    return {f"{name}, median": statistics.median(times), f"{name}, 95th percentile": slow(times)}


def _ordering(rig: Rig) -> Timings:
    """A move by the mouse, which saves the game, and its showing up to the next decision."""
    flow, ordering, showing = rig.screen.flow, [], []
    for _ in range(ORDERS):
        logged = len(flow.sitting.record.log)
        _point_at_a_move(rig)
        rig.button(pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT)
        ordering.append(rig.button(pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT))
        if len(flow.sitting.record.log) == logged:
            raise Unmeasured("A click gave no order, though its preview had shown one")
        frames = [rig.frame()]
        while flow.playback.event:
            frames.append(rig.frame())
        showing.append(frames)
        rig.press(pygame.K_z)
        rig.settle()
    return {
        "ordering a move": statistics.median(ordering),
        "a frame of that move": statistics.median(each for frames in showing for each in frames),
        "its slowest frame": statistics.median(map(max, showing)),
    }


def _point_at_a_move(rig: Rig) -> None:
    for _ in range(FRAMES):
        if rig.screen.flow.selection.unit:
            for pixel in rig.spiral(12):
                rig.point_at(pixel)
                if rig.screen.preview.ghost and not rig.screen.preview.intent.refusal:
                    return
        rig.press(pygame.K_SPACE if rig.screen.flow.selection.unit else pygame.K_TAB)
        rig.settle()
    raise Unmeasured("No unit could be moved")


def _last_turn(setup: Setup) -> Save:
    controller, player = Controller.start(setup.opening(), 1), make_player("random", "gang_war")
    while controller.record.state.turn < setup.turns:
        asked = question(controller)
        controller.order(asked.view.side, answer(player, asked).order)
    return Save(setup, controller.record, (HUMAN, HUMAN), datetime.now())
