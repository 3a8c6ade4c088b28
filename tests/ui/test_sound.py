"""Sounds are short and clean, follow what is shown, and are not needed."""

import numpy as np
import pygame
import pytest

from game.ui import settings, sound
from game.ui.sound import synth
from tests.ui.hands import ganger, red_to_play


@pytest.fixture
def device():
    sound.open_device()
    yield
    sound.close()


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(sound, "play", names.append)
    return names


@pytest.mark.parametrize("name", synth.NAMES)
def test_a_sound_is_short_and_quiet_and_begins_and_ends_in_silence(name):
    wave = synth.wave(name)
    assert 0.1 < len(wave) / synth.RATE < 1
    assert 0.1 < abs(wave).max() < 0.5
    assert abs(np.concatenate([wave[:3], wave[-30:]])).max() < 0.005
    assert abs(wave.mean()) < 0.002
    # A click has energy at every pitch, and these have next to none at the highest.
    energy = abs(np.fft.rfft(wave)) ** 2
    assert energy[len(energy) // 2 :].sum() < 1e-4 * energy.sum()


@pytest.mark.usefixtures("device")
def test_volume_and_mute_reach_the_mixer():
    settings.current.mute = True
    sound.play("blast")
    assert not pygame.mixer.get_busy()
    settings.current.mute, settings.current.volume = False, 0.25
    sound.play("blast")
    playing = pygame.mixer.Channel(synth.NAMES.index("blast")).get_sound()
    assert playing.get_volume() == 0.25
    assert playing.get_length() == pytest.approx(0.8)


def duel(**more):
    red, blue = [ganger("tim", 5, 5, weapons=["pistol"])], [ganger("bob", 10, 5)]
    return red_to_play(red, blue, size=(640, 360), **more)


def watch(hands):
    for _ in range(200):
        if not hands.play.flow.playback.event:
            return
        hands.frame(0.1)


def test_a_move_and_a_shot_are_each_heard_once(heard):
    hands = duel()
    heard.clear()
    hands.drag("tim", (5, 7))
    watch(hands)
    assert heard == ["move"]
    hands.click("bob")
    watch(hands)
    assert (heard.count("shot"), heard.count("move")) == (1, 1)
    assert "dice" in heard


def test_nothing_sounds_while_skipping(heard):
    hands = duel(players=("random", "random"))
    hands.click("Skip")
    heard.clear()
    before = len(hands.happened())
    while len(hands.happened()) < before + 8:
        hands.frame(0.05)
    assert {"walk", "run", "shoot"} & set(hands.happened()[before:])
    assert set(heard) <= {"victory", "defeat", "draw"}


def test_the_game_plays_with_no_sound_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    sound.open_device()
    assert not sound.has_device()
    hands = duel()
    hands.drag("tim", (5, 7))
    watch(hands)
    assert hands.battle.unit("tim").at[1] == pytest.approx(7, abs=0.2)
