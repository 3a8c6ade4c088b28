import pygame
import pytest
from msgspec import inspect
from pygame import FRect

from game import folders
from game.rules.registry import rulesets
from game.scenario import outline, words
from game.scenario.draft import Draft, data
from game.ui.studio.forms import ScenarioDialog, UnitPicker, inspector, labels, pages, recruits
from game.ui.studio.forms.form import Form
from game.ui.studio.forms.rows import Choice, Entry, Several
from game.ui.window import Screen
from tests.scenario.bundled import NAMES
from tests.ui.hands import Hands

SHED = [[4, 4], [10, 4], [10, 8], [4, 8]]


def bundled(name):
    return Draft.open(folders.SCENARIOS / f"{name}.yaml")


def yard(game="gang_war"):
    draft = Draft.new(game, 36, 24)
    with draft.step("Lay out"):
        hole = [[5, 5], [6, 5], [6, 6]]
        kind = next(iter(draft.setup.numbers.terrain))
        draft.append(("terrain",), {"id": "shed", "kind": kind, "polygon": SHED, "holes": [hole]})
        for n, name in enumerate(("tim", "bo")):
            unit = {"id": name, "profile": draft.ruleset.plain_profile, "at": [2 + 28 * n, 20]}
            draft.append(("sides", n, "units"), unit)
    return draft


def showing(make, *given):
    hands = Hands()
    hands.window.show(make(hands.window, *given))
    hands.frame()
    return hands


def click(hands, *names):
    for name in names:
        hands.click(name)


class Inspecting(Screen):
    def __init__(self, window, draft, *ids):
        super().__init__(window)
        self.draft, self.ids = draft, ids

    def draw(self, canvas):
        inspector.draw(canvas, FRect(0, 0, 312, 800), self.window, self.draft, self.ids)


def values(value, keys=()):
    """Each single value, and each list of them."""
    if isinstance(value, dict) or (value and isinstance(data.at(value, (0,)), dict | list)):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from values(each, (*keys, key))
    elif keys not in (("format",), ("ruleset",)):
        yield keys, value


def can_give(row, value):
    if isinstance(row, Choice):
        return value in row.choices or row.free
    if isinstance(row, Several):
        return set(value) <= set(row.choices) and (row.repeats or len(set(value)) == len(value))
    if isinstance(row, Entry):
        return ", ".join(filter(None, (box.field.text for box in row.boxes))) == labels.shown(value)
    return value == []


@pytest.mark.parametrize("name", NAMES)
def test_every_value_of_a_bundled_scenario_can_be_given_in_a_form(name):
    draft = bundled(name)
    form, whole = Form(draft), draft.get(())
    wanted = dict(values(whole))
    form.folds |= {keys[:n]: True for keys in wanted for n in range(len(keys) + 1)}
    rows = [row for page in pages.pages(draft) for row in page.rows(form)]
    for keys, _ in data.things(whole):
        rows += inspector.rows(form, keys) if keys[0] != "sides" else ()
    by_keys = {row.keys: row for row in rows}
    assert [keys for keys, value in wanted.items() if not can_give(by_keys[keys], value)] == []


def keys_of(kind, keys=()):
    match kind := outline.bare(kind):
        case inspect.StructType():
            for field in kind.fields:
                yield (*keys, field.encode_name)
                yield from keys_of(field.type, (*keys, field.encode_name))
        case inspect.VarTupleType():
            yield from keys_of(kind.item_type, (*keys, 0))


@pytest.mark.parametrize("game", rulesets().values(), ids=rulesets())
def test_every_key_of_a_game_is_explained(game):
    own = [keys for keys in keys_of(outline.of(game)) if not outline.amends(game, keys[:-1])]
    assert len(own) > 80
    assert [keys for keys in own if not words.of(keys).meaning] == []


@pytest.mark.parametrize("game", rulesets())
def test_whatever_a_side_can_add_is_of_the_right_shape(game):
    draft = yard(game)
    form, added = Form(draft), 0
    for row in [*pages.pages(draft)[2].rows(form), *form.rows(("tutorial",))]:
        for action in row.actions:
            if action.label == "Add":
                action.press()
                added += 1
                assert draft.get(row.keys)
    assert added >= 3
    assert len(draft.scenario.sides[0].units) == 2
    assert not [
        flaw for flaw in draft.problems if "missing" in flaw.cause or "expected" in flaw.cause
    ]


def test_exact_figures_move_resize_and_turn_a_piece_with_its_holes():
    hands = showing(Inspecting, draft := yard(), "shed")
    hands.type("5", into="terrain.0.polygon.from edges.0")
    hands.type("12", into="terrain.0.polygon.size.0")
    [shed] = draft.scenario.terrain
    assert shed.polygon == ((5, 4), (17, 4), (17, 8), (5, 8))
    assert shed.holes == (((7, 5), (9, 5), (9, 6)),)
    hands.type("30", into="terrain.0.polygon.angle.0")
    shown = [hands.buttons[f"terrain.0.polygon.{each}"] for each in ("size.0", "size.1", "angle.0")]
    assert [spot.field.text for spot in shown] == ["12", "4", "30"]


def test_a_figure_out_of_range_is_refused_with_its_reason():
    hands = showing(Inspecting, draft := yard(), "shed")
    hands.type("-1", into="terrain.0.height")
    assert (hands.window.notice, draft.get(("terrain", 0, "height"))) == (
        "Must be at least 0, not -1",
        None,
    )


def test_several_units_are_armed_together():
    hands = showing(Inspecting, draft := yard(), "tim", "bo")
    click(hands, "sides.0.units.0.weapons", "Shotgun", "Another Shotgun", "OK")
    for unit in draft.playable().opening().state.units.values():
        assert unit.weapons.count("shotgun") == 2
    draft.undo()
    assert "shotgun" not in draft.text


def test_a_unit_that_arrives_later_gives_up_its_place():
    hands = showing(Inspecting, draft := yard(), "tim")
    hands.click("Add sides.0.units.0.arrives")
    hands.type("3", into="sides.0.units.0.arrives.turn")
    [tim] = draft.playable().scenario.sides[0].units
    assert (tim.at, tim.arrives.turn) == (None, 3)


def test_the_briefing_and_the_victory_are_set_by_mouse():
    hands = showing(ScenarioDialog, draft := yard())
    hands.type("Señor's yard: #1", into="briefing", then=None)
    hands.click("Victory")
    hands.type("4", into="turns")
    click(hands, "stalemate Blue", "Add sides.0.scoring", "sides.0.scoring.1.kind", "Survive")
    click(hands, "sides.0.scoring.1.which", "Tim", "OK")
    scenario = draft.playable().scenario
    assert (scenario.briefing, scenario.turns, scenario.stalemate) == (
        "Señor's yard: #1",
        4,
        "blue",
    )
    goals = [(goal.kind, goal.which) for goal in scenario.sides[0].scoring]
    assert goals == [("destroy", ()), ("survive", ("tim",))]


def test_shrinking_the_table_names_the_stranded_unit_at_once():
    hands = showing(ScenarioDialog, yard())
    assert "Problems" not in hands.buttons
    hands.type("20", into="table.width")
    assert (
        hands.buttons["Problems"].tip
        == "bo: (30, 20) is off the table, which is 20 by 24; move it on"
    )
    hands.press("z", pygame.KMOD_CTRL)
    assert "Problems" not in hands.buttons


def test_an_option_is_found_shows_its_default_and_is_reset_without_trace():
    hands = showing(ScenarioDialog, draft := yard())
    before = draft.text
    hands.click("Options")
    hands.type("run speed", into="Search")
    assert "Default: 1.5" in hands.buttons["options.run.speed"].tip
    assert "options.die" not in hands.buttons
    hands.type("2", into="options.run.speed")
    assert draft.playable().numbers.run.speed == 2
    hands.click("Reset options.run.speed")
    assert draft.text == before


def test_a_new_profile_can_be_made_and_picked():
    hands = showing(ScenarioDialog, draft := yard())
    hands.top.form.scribe.coin(("profiles",), "Big Lad")
    hands.click("Options")
    hands.type("big health", into="Search")
    hands.type("5", into="profiles.big_lad.health")
    picked = []
    hands = showing(UnitPicker, draft, "red", picked.extend)
    hands.hover("list")
    hands.wheel(-50)
    click(hands, "big_lad", "More big_lad", "Add")
    assert [unit["id"] for unit in picked] == ["big_lad", "big_lad_2"]
    draft.append(("sides", 0, "units"), picked[0])
    assert draft.playable().opening().unit("big_lad").health == 5


@pytest.mark.parametrize("game", rulesets())
def test_all_that_the_picker_offers_can_join_a_new_scenario(game):
    for roster in recruits.rosters(Draft.new(game, 48, 48), 0):
        draft = Draft.new(game, 200, 200, "cm")
        draft.set(("sides", 0, "units"), recruits.enlist(draft, roster.recruits))
        assert len(draft.setup.scenario.sides[0].units) == len(roster.recruits) > 0
        assert draft.setup.scenario == draft.scenario, roster.title
