"""A walk through every screen by its buttons. Each stop yields its name, with the screen up."""

from game.scenario import library
from game.scenario.reader import load_scenario
from tests.ui.hands import Hands

GAMES = ("dockside", "learn-code-red", "first-contact")


def front_of_house(size):
    hands = Hands(size=size)
    yield "menu", hands
    for button in ("Learn", "Settings", "Rules", "New game"):
        hands.click(button)
        yield button, hands
        hands.press("escape")


def a_game(scenario):
    hands = Hands(load_scenario(library.find(scenario)), ("human", "random"))
    hands.wait()
    yield "play", hands
    for button in ("Mission", "Rules", "Menu"):
        hands.click(button)
        yield button, hands
        hands.press("escape")
    hands.click("Save")
    hands.click("Menu")
    hands.click("Load a game")
    yield "load", hands
    hands.press("escape")
    hands.click("Menu")
    hands.click("Concede")
    hands.do("Concede")
    hands.frame()
    yield "result", hands
    hands.click("Replay")
    yield "replay", hands
    hands.click("Play on from here")
    yield "play on", hands
