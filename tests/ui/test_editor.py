"""The scenario editor, worked by mouse."""

import pygame
import pytest
import shapely

from game import folders
from game.rules.registry import rulesets
from game.scenario import library
from game.scenario.draft import Draft
from game.scenario.reader import load_scenario
from game.ui.play.screen import PlayScreen
from game.ui.screens.menu import MainMenu
from game.ui.studio.editor import EditorScreen, edit, palette
from game.ui.studio.editor.table_view import TableView
from tests.ui.author import Author

YARD = """\
format: 1
name: Yard
ruleset: gang_war
table: {width: 24, depth: 16}
terrain:
  # The shed is the thing to fight over.
  - {id: shed, kind: building, polygon: [[4, 4], [10, 4], [10, 8], [4, 8]]}
  - {id: box, kind: crate, polygon: [[14, 4], [16, 4], [16, 5], [14, 5]]}  # Light cover.
objectives:
  - {id: middle, at: [12, 12], radius: 2}
sides:
  - id: red
    units:
      - {id: tim, profile: ganger, at: [2, 13], facing: 90}
  - id: blue
    units:
      - {id: bo, profile: ganger, at: [22, 13]}
"""


@pytest.fixture(autouse=True)
def plain_swatches(monkeypatch):
    monkeypatch.setattr(palette, "swatch", lambda setup, ready, size: pygame.Surface(size))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "yard.yaml").write_text(YARD)
    return tmp_path / "yard.yaml"


@pytest.fixture
def author(path):
    return Author.of(Draft.open(path))


def test_a_tiny_size_does_not_vanish_when_a_new_table_changes_its_unit():
    author = Author(lambda window, back: edit(window, None, back))
    author.clicks("Gang War", "Depth")
    author.press("a", pygame.KMOD_CTRL)
    author.type("0.0001")
    author.clicks("Centimetres", "Create")
    assert author.draft.scenario.table.depth == 0.1


def test_a_scenario_is_built_from_an_empty_table_saved_reopened_and_played():
    author = Author(lambda window, back: edit(window, None, back))
    author.clicks("Gang War", "Create")
    assert author.buttons["Play now"].refusal
    author.clicks("piece Building", (10, 8), "piece Wall", "Line", (18, 4), (18, 12), (18, 12))
    author.clicks("Objective", (20, 16), "Zone")
    author.drag((0, 0), (5, 24))
    for at in ((10, 8), (30, 12)):
        author.clicks("problem 1", "Add units", "ganger", "Add")
        author.drag(at, (at[0], at[1] + 3))
    author.click("Save")
    author.type("first", into="File name")
    assert not author.draft.changed

    saved = folders.own_scenarios() / "first.yaml"
    scenario = load_scenario(saved).scenario
    assert [piece.kind for piece in scenario.terrain] == ["building", "wall"]
    assert scenario.sides[0].deploy == ((0, 0), (5, 0), (5, 24), (0, 24))
    units = [(side.units[0].at, side.units[0].facing) for side in scenario.sides]
    assert units == [((10, 8, 3), 180), ((30, 12), 180)]

    author = Author(lambda window, back: edit(window, saved, back))
    editor = author.editor
    author.click("Play now")
    assert isinstance(author.top, PlayScreen)
    sitting = author.play.flow.sitting
    for _ in range(4):
        author.wait()
        author.press("space")
    assert sitting.view.game.state.turn > 1
    author.clicks("Menu", "Concede")
    author.do("Concede")
    author.frame()
    assert "Main menu" not in author.buttons
    author.clicks("Play again", "Back to editor")
    assert author.top is editor


def test_every_edit_can_be_undone_and_marks_the_scenario_changed(author, monkeypatch):
    """Pitfall 30."""
    monkeypatch.setattr(TableView, "_follow", lambda view, canvas: None)  # Painting is slow.
    shed, tim = (5, 6), (2, 13)
    edits = {
        "stamp": lambda: author.clicks("piece Crate", (20, 8)),
        "rectangle": lambda: (author.click("Rectangle"), author.drag((18, 1), (21, 3))),
        "round": lambda: (author.click("Round"), author.drag((18, 1), (21, 3))),
        "polygon": lambda: author.clicks("Polygon", (18, 1), (21, 1), (21, 3), (18, 1)),
        "line": lambda: author.clicks("Line", (18, 1), (21, 1), (21, 1)),
        "hole": lambda: (author.click("Hole"), author.drag((6, 5), (8, 7))),
        "zone": lambda: (author.click("Zone"), author.drag((0, 10), (4, 16))),
        "objective": lambda: author.clicks("Objective", (18, 9)),
        "device": lambda: author.clicks("Objective", "place Loot", (18, 9)),
        "lift": lambda: author.clicks("Units", "Lift tim"),
        "move": lambda: author.drag(shed, (6, 7)),
        "nudge": lambda: (author.click(shed), author.press("right")),
        "resize": lambda: (author.click(shed), author.pull("size", (11, 9), (1, 1))),
        "turn": lambda: (author.click(shed), author.pull("turn", shed, (2, 0))),
        "reshape": lambda: (author.click(shed), author.pull("corner", (4, 4), (-1, -1))),
        "face": lambda: (author.click(tim), author.pull("turn", tim, (0, -2))),
        "widen": lambda: (author.click((12, 12)), author.pull("size", (14, 12), (1, 0))),
        "mirror": lambda: author.clicks(tim, "Mirror"),
    }
    for button in ("Copy", "Opposite", "Turn left", "To front", "Delete"):
        edits[button] = lambda button=button: author.clicks(shed, button)
    draft = author.draft
    for name, make in edits.items():
        make()
        after = draft.text
        assert draft.changed, name
        author.press("z", pygame.KMOD_CTRL)
        assert (draft.text, draft.changed) == (YARD, False), name
        assert draft.redo()
        assert draft.text == after, name
        draft.undo()
        author.editor.kit.take(author.editor.kit.select)
        author.selected.clear()


def test_a_drag_changes_the_draft_only_on_release_and_only_that_line(author):
    author.post(pygame.MOUSEBUTTONDOWN, pos=author.pixel((15, 4.5)), button=1)
    author.hover((7.1, 6.4))
    author.press("delete")
    assert author.draft.text == YARD
    author.post(pygame.MOUSEBUTTONUP, pos=author.window.pointer, button=1)
    author.frame()
    on_the_roof = "[[6, 6], [8, 6], [8, 7], [6, 7]], elevation: 3"
    assert author.draft.text == YARD.replace("[[14, 4], [16, 4], [16, 5], [14, 5]]", on_the_roof)


def test_a_building_carries_what_is_selected_with_it(author):
    author.drag((2, 13), (7, 6))
    author.drag((3, 3), (11, 9))
    assert set(author.selected) == {"shed", "tim"}
    author.drag((5, 7), (5, 9))
    assert author.draft.scenario.sides[0].units[0].at == (7, 8, 3)
    assert author.shape("shed").bounds == (4, 6, 10, 10)
    with author.holding_shift():
        author.click((15, 4.5))
    assert set(author.selected) == {"shed", "tim", "box"}


def test_a_hole_makes_a_courtyard_or_parts_a_piece(author):
    author.click("Hole")
    author.drag((5, 5), (6, 7))
    assert author.shape("shed").area == 22
    author.drag((8, 3), (9, 9))
    assert (author.shape("shed").area, author.shape("shed_2").area) == (14, 4)


def test_reordering_keeps_a_pieces_comment(author):
    author.clicks((15, 4.5), "To back")
    assert [piece.id for piece in author.draft.scenario.terrain] == ["box", "shed"]
    assert sorted(author.draft.text.splitlines()) == sorted(YARD.splitlines())


def test_painted_hexes_join_and_can_be_erased():
    author = Author.bare("code_red", hex=2)
    grid = author.draft.setup.grid
    author.clicks("Hexes", "piece Wood")
    author.drag(grid.centre(17), grid.centre(19))
    author.click(grid.centre(20))

    def painted():
        pieces = author.draft.setup.pieces.values()
        inside = (shapely.contains_xy(piece.shape, *grid.centres.T) for piece in pieces)
        return sorted(each.nonzero()[0].tolist() for each in inside)

    assert painted() == [[17, 18, 19, 20]]
    author.clicks("Erase", grid.centre(18))
    assert painted() == [[17], [19, 20]]
    assert sorted(len(piece.polygon) for piece in author.draft.scenario.terrain) == [6, 10]


def test_a_problem_leads_to_the_unit_that_a_smaller_table_strands(author):
    author.draft.set(("table", "width"), 20)
    author.frame()
    author.click("problem 1")
    assert author.selected == ["bo"]
    author.clicks("Units", "side blue", "Lift bo")
    assert not author.draft.problems


def test_a_picture_is_copied_beside_the_scenario_and_scaled_from_two_points(author, path):
    source = path.parent / "photos" / "plan.png"
    source.parent.mkdir()
    pygame.image.save(pygame.Surface((60, 40)), source)
    author.clicks("Picture", "Choose picture")
    author.type(str(source), into="File name")
    author.clicks((4, 2), (16, 2))
    author.type("6")
    picture = author.draft.scenario.picture
    assert (path.parent / picture.file).read_bytes() == source.read_bytes()
    assert (picture.width, *picture.at) == pytest.approx((12, 2, 1), abs=0.05)
    author.click("Trace")
    assert author.window.surface.get_at(author.pixel((7, 5)))[:3] < (20, 20, 20)
    author.clicks("Undo", "Undo")
    assert author.draft.text == YARD


def test_unsaved_work_is_asked_about_and_comes_back_after_a_crash(author, path):
    author.clicks((5, 6), "Delete", "Back", "Cancel")
    assert isinstance(author.top, EditorScreen)
    author = Author(lambda window, back: edit(window, path, back))
    author.click("Recover")
    assert "shed" not in author.draft.setup.pieces
    author.clicks("Back", "Discard")
    assert isinstance(author.top, MainMenu)
    assert (path.read_text(), Draft.recovered()) == (YARD, [])


def test_a_bundled_scenario_is_saved_as_the_players_copy():
    bundled = library.find("the-gap")
    before = bundled.read_bytes()
    author = Author.of(Draft.open(bundled))
    battalion = author.draft.scenario.sides[0].battalions[0]
    author.drag(battalion.at, (20, 20))
    author.click("Save")
    assert load_scenario(author.draft.path).scenario.sides[0].battalions[0].at == (20, 20)
    assert author.draft.path.parent == folders.own_scenarios()
    assert bundled.read_bytes() == before


@pytest.mark.parametrize("game", rulesets())
def test_a_palette_has_every_kind_of_terrain_in_either_unit(game, monkeypatch, tmp_path):
    inches, centimetres = (Draft.new(game, 40, 30, unit).setup for unit in ("in", "cm"))
    small, large = palette.of(inches), palette.of(centimetres)
    assert {ready.kind for ready in small} == set(inches.numbers.terrain)
    assert large[0].size[0] == pytest.approx(small[0].size[0] * 2.54, abs=0.02)
    monkeypatch.setattr(palette, "FOLDER", tmp_path)
    assert [ready.kind for ready in palette.of(inches)] == list(inches.numbers.terrain)


def test_a_unit_put_down_on_a_vehicle_starts_aboard_it():
    author = Author.bare("code_red", hex=2)
    author.clicks("Units", "Add units", "humvee", "fireteam", "leader", "Add")
    seat = author.editor.bench.seat((6, 8))
    author.clicks(seat, seat, (12, 8))
    humvee, team, leader = author.draft.scenario.sides[0].units
    assert (team.aboard, team.at) == (humvee.id, None)
    assert leader.at
    assert not leader.aboard
