"""Settings are chosen with the mouse, last from one run to the next, and are never lost."""

import ast
from pathlib import Path

import numpy as np
import pygame
import pytest

import game.ui
from game.scenario import library
from game.scenario.reader import load_scenario
from game.ui import app, display, settings, sound, theme
from game.ui.screens.settings import SettingsDialog
from game.ui.settings import Settings
from tests.ui.hands import Hands, ganger, red_to_play, setup


@pytest.fixture(autouse=True)
def windowed_and_silent_afterwards():
    yield
    sound.close()
    if pygame.display.get_surface() and pygame.display.is_fullscreen():
        pygame.display.quit()


def launched():
    """A new run of the program, at a small game."""
    settings.adopt(Settings())
    hands = Hands.__new__(Hands)
    start = setup([ganger("tim", 5, 5)], [ganger("bob", 20, 5)])
    hands.window = app.launch(start, ("human", "human"), 1)
    hands.frame()
    return hands


def choose(hands, *buttons):
    hands.window.show(SettingsDialog(hands.window))
    hands.frame()
    for button in buttons:
        hands.click(button)


def stored(data):
    settings.path().parent.mkdir(parents=True, exist_ok=True)
    settings.path().write_bytes(data)


def test_every_choice_lasts_to_the_next_run():
    switches = ["Reduced motion On", "Colour-blind palette On", "Mute On", "Full screen On"]
    choose(launched(), "Interface scale 150%", "Animation speed 2×", "Volume 80%", *switches)
    pygame.display.quit()
    theme.use(theme.STANDARD)

    hands = launched()
    assert settings.current == settings.read(Path(__file__).parents[1] / "formats/settings-1.yaml")
    assert pygame.display.is_fullscreen()
    assert theme.COLOUR_BLIND.sides == theme.SIDES

    choose(hands, "Defaults")
    assert settings.read(settings.path()) == Settings()
    assert not pygame.display.is_fullscreen()


def test_a_scale_that_does_not_fit_is_capped_and_the_dialog_says_so(monkeypatch):
    hands = red_to_play([ganger("tim", 5, 5)], [ganger("bob", 20, 5)], size=(1920, 1080))
    said, lettering = [], theme.lettering
    monkeypatch.setattr(theme, "lettering", lambda *of: said.append(of[0]) or lettering(*of))
    choose(hands, "Interface scale 100%")
    assert hands.window.canvas.page.size == (1920, 1080)
    assert not any("Capped" in words for words in said)
    hands.click("Interface scale 200%")
    assert hands.window.canvas.page.size == pytest.approx((1600, 900))
    assert any(words.startswith("Capped at 120%") for words in said)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "settings.yaml"),
        (b"format: 1\nvolume: [", "settings.yaml:2"),
        (b"format: 1\nmute: true\nvolume: 11", "volume"),
        (b"format: 1\nspeed: 0", "speed"),
        (b"format: 1\nspeed: .nan", "speed"),
        (b"format: 1\nvolum: 1", "'volume'"),
        (b"format: 0", "no format 0"),
        (b"mute: true", "'format' is missing"),
        (b"\x80\x81\x00\xff", "UTF-8"),
    ],
)
def test_a_damaged_file_gives_the_defaults_and_is_kept(data, cause):
    for n in (1, 2):
        stored(data)
        notice = settings.load()
        assert cause in notice
        assert f"settings-damaged-{n}.yaml" in notice
        assert settings.current == Settings()
        settings.save()
    assert [kept.read_bytes() for kept in settings.path().parent.glob("*damaged*")] == [data] * 2


def test_a_newer_file_is_refused_with_both_versions_and_never_touched():
    newer = b"format: 7\nmute: true\nvolume: {music: 3}\n"
    stored(newer)
    hands = launched()
    assert "format 7" in hands.top.words
    assert "format 1" in hands.top.words
    assert settings.current == Settings()
    hands.click("OK")
    choose(hands, "Volume 20%")
    assert settings.current.volume == 0.2
    assert "only until you quit" in hands.top.trouble
    assert settings.path().read_bytes() == newer


def test_a_failed_write_is_told_and_keeps_the_last_good_file(monkeypatch):
    hands = launched()
    choose(hands, "Mute On")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    hands.click("Volume 20%")
    assert "no space left" in hands.top.trouble
    assert settings.read(settings.path()) == Settings(mute=True)


def test_a_change_made_outside_the_dialog_is_stored_on_quitting(monkeypatch):
    monkeypatch.setattr(app.Window, "run", lambda _: setattr(settings.current, "speed", 4.0))
    app.run(setup([ganger("tim", 5, 5)], [ganger("bob", 20, 5)]), ("human", "human"), 1)
    assert settings.read(settings.path()).speed == 4


@pytest.mark.parametrize("full_screen", [False, True])
@pytest.mark.parametrize("remaining", [(800, 600), (1366, 768)])
def test_the_window_fits_when_the_large_monitor_has_gone(monkeypatch, full_screen, remaining):
    asked, set_mode = [], pygame.display.set_mode

    def noted(size, *flags, display=0):
        asked.append((size, display))
        return set_mode((640, 360))

    monkeypatch.setattr(pygame.display, "set_mode", noted)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(3840, 2160), remaining])
    settings.adopt(Settings(full_screen=full_screen, interface_scale=2))
    app.open_window()
    settings.save()

    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [remaining])
    settings.load()
    app.open_window()
    (before, _), (after, monitor) = asked
    desktop = pygame.Rect((0, 0), remaining)
    assert not desktop.contains((0, 0), before)
    assert desktop.contains((0, 0), after)
    assert monitor == 0


@pytest.mark.parametrize("scenario", ["learn-gang-war", "learn-code-red", "learn-bct"])
def test_a_palette_chosen_in_mid_game_leaves_nothing_in_the_old_colours(scenario):
    def settled(hands):
        hands.move_to((0, 0))
        while not hands.play.scene.settled or hands.play.overlays.busy:
            hands.frame()
        return hands.picture()

    start = load_scenario(library.find(scenario))
    hands = Hands(start, ("human", "random"), size=(640, 360))
    hands.play.flow.update = lambda seconds: None
    standard = settled(hands)
    choose(hands, "Colour-blind palette On", "Done")
    switched = settled(hands)

    theme.use(theme.STANDARD)
    display.use_palette()
    hands = Hands(start, ("human", "random"), size=(640, 360))
    hands.play.flow.update = lambda seconds: None
    assert (switched == standard, switched == settled(hands)) == (False, True)


# Viénot, Brettel and Mollon (1999), on linear red, green and blue.
EYES = {
    "protanope": [[0.1124, 0.8876, 0], [0.1124, 0.8876, 0], [0.004, -0.004, 1]],
    "deuteranope": [[0.2928, 0.7072, 0], [0.2928, 0.7072, 0], [-0.0223, 0.0223, 1]],
}


@pytest.mark.parametrize("eye", EYES)
def test_the_colour_blind_palette_sets_meanings_further_apart(eye):
    def gaps(palette):
        good, bad, accent, first, second = (
            (np.array(EYES[eye]) @ (np.array(colour) / 255) ** 2.2).clip(0) ** (1 / 2.2) * 255
            for colour in (palette.good, palette.bad, theme.ACCENT, *palette.sides)
        )
        # An objective is `good` until a side holds it.
        pairs = [(good, bad), (bad, accent), (first, second), (good, first), (good, second)]
        return np.array([np.linalg.norm(a - b) for a, b in pairs])

    assert (gaps(theme.COLOUR_BLIND) > gaps(theme.STANDARD)).all()
    assert gaps(theme.COLOUR_BLIND).min() > 90


def run_on_import(node):
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        node = node.args
    yield node
    for child in ast.iter_child_nodes(node):
        yield from run_on_import(child)


def test_no_module_keeps_a_copy_of_a_colour_that_the_palette_changes():
    copies = [
        f"{source.name}:{node.lineno}"
        for source in Path(game.ui.__file__).parent.rglob("*.py")
        for node in run_on_import(ast.parse(source.read_bytes()))
        if (isinstance(node, ast.Attribute) and node.attr in ("GOOD", "BAD", "SIDES"))
        or (isinstance(node, ast.alias) and node.name in ("GOOD", "BAD", "SIDES"))
    ]
    assert copies == []
