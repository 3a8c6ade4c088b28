"""What the player hears. With no sound device, all of this does nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pygame

from game.engine.events import Event
from game.rules.common.display import Scene
from game.ui import settings
from game.ui.play.gunfire import IMPACT
from game.ui.sound import synth

_BLOWS = ("melee", "free_attack", "fall", "combat", "gassed")
"""Attacks in which nothing is fired."""

_sounds: dict[str, pygame.mixer.Sound] = {}


def open_device() -> None:
    try:
        with _hushed():
            pygame.mixer.init(synth.RATE, -16, 1, 1024, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return
    pygame.mixer.set_num_channels(len(synth.NAMES))
    for name in synth.NAMES:
        samples = (synth.wave(name) * np.iinfo(np.int16).max).astype(np.int16)
        _sounds[name] = pygame.mixer.Sound(buffer=samples.tobytes())


@contextmanager
def _hushed() -> Iterator[None]:
    """With no device, Linux's sound library fills the terminal with what look like errors."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    terminal = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)


def close() -> None:
    if _sounds:
        _sounds.clear()
        pygame.mixer.quit()


def has_device() -> bool:
    return bool(_sounds)


def hear(event: Event, scene: Scene | None, since: float = -1, until: float = 1) -> None:
    """The sounds of a stretch of the event being shown: the ear learns no more than the eye."""
    for name, moment in _cues(event, scene).items():
        if since < moment <= until:
            play(name)


def _cues(event: Event, scene: Scene | None) -> dict[str, float]:
    """Each sound, and how far through the event it comes."""
    if scene == "unseen":
        return {}
    cues = {"dice": 0.0} if event.throws else {}
    if scene in ("attack", "salvo"):
        if len(set(event.path)) > 1 and event.kind not in _BLOWS:
            cues["shot"] = IMPACT / 2
        if event.amount > 0:
            cues["hit"] = IMPACT
    elif scene in ("move", "arrive"):
        cues["move"] = 0.4
    elif scene == "blast" or event.kind == "wreck":
        cues["blast"] = 0.0
    elif scene in ("crash", "gunship"):
        cues["blast"] = IMPACT
    elif event.kind == "turn":
        cues["turn"] = 0.0
    return cues


def fanfare(won: bool | None) -> None:
    """The result. None is a draw, or a game with no one player to be glad or sorry for."""
    play({True: "victory", False: "defeat", None: "draw"}[won])


def play(name: str) -> None:
    if name not in _sounds or settings.current.mute or not settings.current.volume:
        return
    # Each sound has one channel, so a flurry of events can never pile up into a din.
    channel = pygame.mixer.Channel(synth.NAMES.index(name))
    if not channel.get_busy():
        _sounds[name].set_volume(settings.current.volume)
        channel.play(_sounds[name])
