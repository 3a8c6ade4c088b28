"""A walk through every screen by its buttons. Each stop yields its name, with the screen up."""

from game.scenario import library
from game.scenario.reader import load_scenario
from tests.ui.hands import Hands, box, ganger, red_to_play

GAMES = ("dockside", "learn-code-red", "first-contact")


def front_of_house(size):
    hands = Hands(size=size)
    yield "menu", hands
    for button in ("Learn", "Settings", "Rules", "New game", "Studio"):
        hands.click(button)
        yield button, hands
        hands.press("escape")


def the_studio():
    hands = Hands()
    hands.click("Studio")
    hands.click("learn-gang-war")
    for button in ("New scenario", "Import a map", "Print", "Export"):
        hands.click(button)
        yield button, hands
        hands.press("escape")
    hands.click("View")
    yield "viewer", hands
    hands.click("Balance")
    yield "Balance", hands
    hands.press("escape")
    hands.click("Edit")
    yield "editor", hands
    hands.click("Units")
    hands.click(next(name for name in hands.buttons if name.startswith("unit ")))
    yield "a unit's figures", hands
    for button in ("Add units", "Scenario"):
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


def an_attack():
    """The cards that follow the pointer, and what explains them."""
    red = [ganger("tim", 5, 5, weapons=["assault_rifle"])]
    wall = {"id": "wall", "kind": "barrier", "polygon": box(10, 3, 0.5, 4)}
    hands = red_to_play(red, [ganger("bob", 11.5, 5)], terrain=[wall])
    hands.press("f3")
    while hands.play.hint.busy:
        hands.frame()
    yield "hint", hands
    hands.press("f3")
    hands.click("shoot")
    hands.hover("bob")
    assert hands.play.preview.outlook.forecast
    yield "odds", hands
    hands.press("f2")
    assert hands.top.terms
    yield "glossary", hands


def a_hand_over():
    """Two people at a game with secrets."""
    hands = Hands(load_scenario(library.find("first-contact")), ("human", "human"))
    hands.wait()
    hands.frame()
    while "Show the table" not in hands.buttons:
        hands.play.flow.give(hands.selection.decision.pass_order)
        hands.wait()
        hands.frame(10)
    yield "curtain", hands
    hands.click("Show the table")
    yield "after the curtain", hands
