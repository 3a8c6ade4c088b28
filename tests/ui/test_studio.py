from game import folders
from game.scenario import library
from tests.ui.hands import Hands


def studio():
    hands = Hands()
    hands.click("Studio")
    hands.click("learn-gang-war")
    return hands


def test_every_part_of_the_studio_is_reached_from_the_menu_and_leads_back():
    hands = studio()
    hub, reached = hands.top, set()
    for button in (
        "View",
        "Edit",
        "Print",
        "Export",
        "New scenario",
        "Import a map",
        "Open a file",
    ):
        hands.click(button)
        reached.add(type(hands.top))
        for _ in range(3):
            if hands.top is not hub:
                hands.press("escape")
        assert hands.top is hub, button
    assert type(hub) not in reached
    assert len(reached) >= 6
    assert hub.shelves.chosen.id == "learn-gang-war"


def test_a_scenario_saved_meanwhile_is_on_the_shelves_and_chosen():
    hands = studio()
    hands.click("View")
    folders.own_scenarios().mkdir(parents=True)
    (folders.own_scenarios() / "mine.yaml").write_bytes(library.find("dockside").read_bytes())
    hands.press("escape")
    assert hands.top.shelves.chosen.id == "mine"


def test_the_viewer_goes_on_to_the_copy_that_the_editor_saved():
    hands = studio()
    for button in ("View", "Edit", "Save", "Export", "Close", "Back"):
        hands.click(button)
    assert hands.top.file.path == folders.own_scenarios() / "my-learn-gang-war.yaml"


def test_hexes_stay_chosen_when_a_new_scenario_changes_game():
    hands = studio()
    for button in ("New scenario", "Hexes", "Code Red", "Create"):
        hands.click(button)
    assert hands.top.draft.setup.grid
