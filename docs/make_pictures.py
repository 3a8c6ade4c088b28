"""Takes the manual's pictures from the running game: `python -m docs.make_pictures`."""

import importlib
import os
import tempfile
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

import pygame

from game.ai.player import question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.engine.decisions import Order
from game.scenario.library import bundled
from game.scenario.saves import Save
from game.ui import app
from game.ui.play import tutor
from game.ui.play.screen import PlayScreen
from game.ui.window import Window

PICTURES = Path(__file__).parent / "pictures"
SIZE = (1600, 900)
Moment = Callable[[Controller[Any], Order], bool]


def about_to(action: str, turn: int) -> Moment:
    """The first side is about to give an order, in or after a turn."""
    return lambda game, order: (
        game.deciding == game.sides[0] and game.record.state.turn >= turn and order.action == action
    )


def settle(window: Window) -> None:
    window.frame([], 0.1)
    while window.screens[-1].busy:
        window.frame([], 0.1)


def play_until(window: Window, scenario: str, moment: Moment) -> Order | None:
    """Veterans play up to the moment, and then a person takes over the first side."""
    setup = bundled(scenario)
    game, veteran = Controller.start(setup.opening(), 1), make_player("veteran", setup.ruleset.id)
    order = None
    while game.deciding and not moment(game, order := veteran.choose(*question(game))):
        game.order(game.deciding, order)
    app.begin(window, Save(setup, game.record, ("human", "veteran"), datetime.now()), None, None)
    settle(window)
    return order


def consider(window: Window, order: Order | None) -> None:
    """Selects the order's unit, and holds the pointer where the order would go."""
    screen = window.screens[0]
    assert order and isinstance(screen, PlayScreen)
    screen.flow.selection.select(order.unit)
    battle = screen.flow.sitting.view.game
    x, y = screen.camera.to_screen(order.to or battle.unit(order.target or "").at)
    window.frame([pygame.Event(pygame.MOUSEMOTION, pos=(round(x), round(y)), rel=(0, 0))], 0)


def take(window: Window, name: str) -> None:
    settle(window)
    pygame.image.save(window.surface, PICTURES / f"{name}.jpg")


def main() -> None:
    window = app.open_window(SIZE)
    lessons = bundled("learn-gang-war")
    app.begin(window, lessons, tutor.players(lessons.scenario), 1)
    take(window, "tutorial")
    for name, scenario, moment in (
        ("gang-war", "dockside", about_to("walk", 2)),
        ("code-red", "the-compound", about_to("fire", 3)),
        ("bct", "the-gap", about_to("company_fire", 6)),
        ("hexes", "two-bridges", about_to("move", 4)),
    ):
        consider(window, play_until(window, scenario, moment))
        take(window, name)
    play_until(window, "dockside", lambda game, order: False)
    take(window, "result")
    for scenes in sorted((PICTURES.parent / "scenes").glob("*.py")):
        for name, picture in importlib.import_module(f"docs.scenes.{scenes.stem}").pictures():
            pygame.image.save(picture, PICTURES / f"{name}.jpg")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SANDTABLE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main()
