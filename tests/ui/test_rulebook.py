"""The rulebooks in the game, and the ways into them from what the window shows."""

import re
import tomllib
from contextlib import suppress

import pygame
import pytest

from game import folders
from game.ai.player import question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.engine.decisions import Refused
from game.rules.registry import rulesets
from game.ui.canvas import Canvas, key_label
from game.ui.play import game_menu, odds_card, unit_card
from game.ui.rulebook import RulebookDialog, index
from game.ui.rulebook.book import Book, book_of, path_of
from game.ui.rulebook.layout import set_page
from tests.scenario.bundled import bundled
from tests.ui.hands import ganger, red_to_play

SHORT_GAMES = {
    "gang_war": ("the-silos", "random", 90),
    "code_red": ("the-well", "veteran", 45),
    "bct": ("first-contact", "veteran", 120),
}
"""A scenario, a player that soon comes to blows in it, and how many orders it gives."""
GAMES = sorted(SHORT_GAMES)


@pytest.fixture
def hands():
    hands = red_to_play([ganger("vex", 5, 10), ganger("rook", 5, 4)], [ganger("foe", 14, 10)])
    hands.click("vex")
    return hands


def marked(hands):
    assert isinstance(hands.top, RulebookDialog)
    assert hands.top.marked in [block.passage for block in hands.top.showing]
    return hands.top.marked.quoted


def test_markdown_becomes_passages():
    book = Book(
        "# Top\n\n## A part\n\n3. **D** Some\n   **bold** <b>x</b>\n   - [up](#top)\n\n"
        "| Gun | Dice | Also |\n|---|---|---|\n| Rifle | 2 | |\n"
    )
    _, _, item, inner, _, row = book.passages
    assert (item.bullet, item.section, item.quoted) == ("3.", "A part", "Some bold <b>x</b>")
    styled = [(span.words, span.style) for span in item.cells[0] if span.style != "plain"]
    assert [each for each in styled if each[0]] == [("D", "mark"), ("bold", "bold")]
    assert inner.level == 2
    assert book.heading(inner.cells[0][0].anchor) is book.passages[0]
    assert book.find("A part > Rifle").quoted == "Rifle. Dice: 2"
    assert book.find("A part > Rifle") is row
    assert book.find("Top > Rifle") is None


@pytest.mark.parametrize("game", GAMES)
def test_every_word_of_a_book_is_set_on_the_page_and_clear_of_the_others(game):
    blocks = set_page(Canvas(pygame.Surface((1280, 720)), (0, 0)), book_of(game), 988)
    source = re.sub(r"\]\(.*?\)|```\w*|^\d+\. ", "", path_of(game).read_text("utf-8"), flags=re.M)
    shown = " ".join(run.span.words for block in blocks for run in block.runs)
    assert re.findall(r"\w+", shown) == re.findall(r"\w+", source)
    for block in blocks:
        boxes = [run.box.inflate(-1, -1) for run in block.runs if run.span.words.strip()]
        assert all(block.box.contains(box) for box in boxes), block.passage.texts
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes), block.passage.texts


def test_a_wheel_carries_the_books():
    root = folders.RULEBOOKS.parent.parent
    build = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]
    place = folders.RULEBOOKS.relative_to(root).as_posix()
    assert build["targets"]["wheel"]["force-include"][place] == f"game/_data/{place}"


@pytest.mark.parametrize("game", sorted(rulesets()))
def test_every_action_and_every_entry_of_the_index_has_its_passage(game):
    listed, actions = index.index_of(game), index.actions_of(game)
    assert {action.id for action in actions} == set(listed.actions)
    topics = [*listed.actions.values(), *listed.modifiers.values()]
    topics += [topic for _, topic in listed.signs.values()]
    assert [topic for topic in topics if not book_of(game).find(topic)] == []


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_game_shows_has_its_rule(game):
    scenario, player, length = SHORT_GAMES[game]
    controller = Controller.start(bundled(scenario).opening(), 1)
    choose = make_player(player, game).choose
    actions, modifiers, signs = set(), set(), set()
    while (side := controller.deciding) and (orders := len(controller.record.log)) < length:
        view, luck = question(controller)
        battle, order = view.game, choose(view, luck)
        actions |= {option.action.id for option in view.decision.options(order.unit)}
        for unit in battle.on_table() if orders % 3 == 0 else ():
            signs.update(unit_card.signs(battle.figure(unit)))
        unit = battle.state.units.get(order.unit)
        for enemy in battle.enemies(unit)[:3] if unit in battle.on_table() else ():
            with suppress(Refused):
                odds = battle.forecast(unit, enemy)
                for n, modifier in enumerate(odds.modifiers):
                    modifiers.add((modifier.name, odds_card.begins_a_pool(odds, n)))
        controller.order(side, order)
    assert len(actions) > 5 and len(signs) > 2
    assert len({name for name, is_pool in modifiers if not is_pool}) > 2
    assert [each for each in actions if not index.of_action(game, each)] == []
    assert [each for each in modifiers if not index.of_modifier(game, *each)] == []
    assert [each for each in signs if not index.of_sign(game, each).passage] == []


def test_a_right_click_on_an_action_opens_its_rule_and_gives_no_order(hands):
    before = hands.play.flow.sitting.record
    hands.click("aim", pygame.BUTTON_RIGHT)
    assert marked(hands).startswith("Aim: Stand still")
    hands.press("escape")
    assert hands.play.flow.sitting.record is before
    assert hands.selection.unit == "vex"


def test_the_pointer_reaches_a_modifier_on_the_odds_card(hands):
    hands.hover("foe")
    term = next(name for name in hands.buttons if "range" in name)
    hands.hover(term)
    assert "gains or loses dice by range" in hands.buttons[term].tip
    hands.press("f1")
    assert "gains or loses dice by range" in marked(hands)


def test_a_key_explains_the_odds_from_where_the_pointer_is(hands):
    hands.hover((8.5, 10))
    hands.press("f2")
    hands.click(next(name for name in hands.buttons if name.startswith("term Close range")))
    assert "gains or loses dice by range" in marked(hands)


def test_a_badge_on_the_unit_card_leads_to_its_rule(hands):
    hands.do("aim")
    hands.click("term Aiming")
    assert marked(hands).startswith("Aim: Stand still")


def test_the_reader_scrolls_turns_to_sections_and_changes_games(hands):
    hands.window.show(reader := RulebookDialog(hands.window, "gang_war", "Melee"))
    hands.frame()
    assert reader.section == "Melee"
    hands.click("BCT")
    assert (reader.section, reader.scrolled) == ("BCT", 0)
    hands.wheel(-2)
    assert reader.scrolled > 0
    hands.click("section The turn")
    hands.click("link cohesion")
    assert marked(hands) == "Cohesion"
    hands.press("end")
    assert reader.showing[-1].passage is reader.book.passages[-1]
    track = hands.window.canvas.to_pixels(hands.buttons["scroll bar"].box)
    hands.drag_pixels(track.midtop, track.midtop)
    assert reader.scrolled == 0


def test_the_menu_lists_every_key_of_the_play_screen(hands):
    hands.hover("foe")
    keys = {key_label(key) for spot in hands.buttons.values() for key in spot.keys}
    hands.click("Menu")
    listed = {
        key for some, _ in (*game_menu.CONTROLS, *hands.top.orders) for key in some.split(", ")
    }
    assert keys - listed == set()
