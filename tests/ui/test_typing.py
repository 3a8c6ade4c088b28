import pygame
from pygame import FRect

from game.ui import fields
from game.ui.canvas import Hotspot
from game.ui.keyboard import Field
from game.ui.screens.chooser import FileChooser
from game.ui.window import Screen
from tests.ui.hands import Hands


class Form(Screen):
    name, size, story, pressed = "Yard", 3.0, "", 0

    def draw(self, canvas):
        def keeper(key):
            return lambda value: setattr(self, key, value)

        fields.entry(canvas, FRect(10, 10, 300, 30), Field("name", self.name, keeper("name")))
        fields.entry(
            canvas, FRect(10, 50, 99, 30), fields.figure("size", self.size, keeper("size"))
        )
        story = Field("story", self.story, keeper("story"), many_lines=True)
        fields.entry(canvas, FRect(10, 90, 200, 70), story)
        canvas.button(
            Hotspot("go", FRect(400, 10, 80, 30), lambda: keeper("pressed")(1), "g"), "Go"
        )


def form():
    hands = Hands()
    hands.window.show(Form(hands.window))
    hands.frame()
    return hands


def test_typing_replaces_a_field_and_tab_moves_on():
    hands = form()
    hands.type("Café “Süd”", into="name", then="tab")
    hands.type("4.5")
    assert (hands.top.name, hands.top.size) == ("Café “Süd”", 4.5)


def test_a_field_keeps_keys_from_the_buttons_and_escape_changes_nothing():
    hands = form()
    hands.type("g", into="name", then="g")
    hands.press("escape")
    assert (hands.top.name, hands.top.pressed) == ("Yard", 0)


def test_a_click_elsewhere_keeps_the_text_and_presses_the_button():
    hands = form()
    hands.click("name")
    for key in ("end", "backspace", "home", "delete"):
        hands.press(key)
    hands.type("B", then=None)
    hands.click("go")
    assert (hands.top.name, hands.top.pressed) == ("Bar", 1)


def test_a_wrong_figure_is_refused_with_the_cause():
    hands = form()
    hands.type("4,5", into="size")
    assert hands.top.size == 3
    assert "decimal point" in hands.window.notice


def test_a_long_text_has_lines():
    hands = form()
    hands.type("one two", into="story")
    hands.type("three", then="up")
    hands.press("home", pygame.KMOD_SHIFT)
    hands.type("T", then="tab")
    assert hands.top.story == "Two\nthree"


def test_the_chooser_walks_folders_and_asks_before_it_replaces(tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "old.pdf").touch()
    (tmp_path / "maps" / "notes.txt").touch()
    hands, chosen = Hands(), []
    chooser = FileChooser(hands.window, "Save", [".pdf"], chosen.append, folder=tmp_path, name="a")
    hands.window.show(chooser)
    hands.frame()
    hands.click("maps")
    assert "old.pdf" in hands.buttons
    assert "notes.txt" not in hands.buttons
    hands.type("old", into="File name")
    assert chosen == []
    hands.click("Replace")
    assert chosen == [tmp_path / "maps" / "old.pdf"]
    assert len(hands.window.screens) == 1
