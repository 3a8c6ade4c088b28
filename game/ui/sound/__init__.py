"""What the player hears. With no sound device, all of this does nothing."""

import numpy as np
import pygame

from game.engine.events import Event
from game.rules.common.display import Scene
from game.ui import settings
from game.ui.sound import synth

_sounds: dict[str, pygame.mixer.Sound] = {}


def open_device() -> None:
    try:
        pygame.mixer.init(synth.RATE, -16, 1, 1024, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return
    pygame.mixer.set_num_channels(len(synth.NAMES))
    for name in synth.NAMES:
        samples = (synth.wave(name) * np.iinfo(np.int16).max).astype(np.int16)
        _sounds[name] = pygame.mixer.Sound(buffer=samples.tobytes())


def close() -> None:
    if _sounds:
        _sounds.clear()
        pygame.mixer.quit()


def has_device() -> bool:
    return bool(_sounds)


def hear(event: Event, scene: Scene | None) -> None:
    """Called as an event begins to be shown, so the ear learns nothing that the eye does not."""
    for name in sounds_of(event, scene):
        play(name)


def sounds_of(event: Event, scene: Scene | None) -> list[str]:
    if scene == "unseen":
        return []
    names = ["dice"] if event.throws else []
    if scene in ("attack", "salvo"):
        fired = len(set(event.path)) > 1 and event.kind not in _BLOWS
        names += ["shot"] * fired + ["hit"] * (event.amount > 0)
    elif scene in ("move", "arrive"):
        names.append("move")
    elif scene == "blast":
        names.append("blast")
    elif event.kind == "turn":
        names.append("turn")
    return names


_BLOWS = ("melee", "free_attack", "fall", "combat", "gassed")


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
