"""Eyes and ears on what is being played back: its sounds, and a camera that keeps it in sight."""

import pygame

from game.engine.events import Event
from game.ui import sound
from game.ui.camera import Camera
from game.ui.play.playback import Playback


class Follower:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._heard: Event | None = None
        self._heard_until = -1.0

    def listen(self, playback: Playback, muted: bool = False) -> None:
        if (event := playback.event) and not muted:
            since = self._heard_until if event is self._heard else -1
            sound.hear(event, playback.scene(event), since, playback.progress)
        self._heard, self._heard_until = event, playback.progress

    def look(self, playback: Playback, seconds: float) -> None:
        """The camera drifts after whatever happens out of its sight."""
        event, camera = playback.event, self._camera
        if event is None or not event.path or camera.scale <= camera.whole_table_scale:
            return
        if not camera.viewport.scale_by(0.8).collidepoint(camera.to_screen(event.path[-1])):
            share = min(seconds * 8 * playback.speed, 1)
            camera.look_at(tuple(pygame.Vector2(camera.centre).lerp(event.path[-1][:2], share)))
