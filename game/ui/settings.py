"""The player's settings."""

from msgspec import Struct


class Settings(Struct, kw_only=True):
    full_screen: bool = False
    interface_scale: float | None = None
    """Pixels to a point; by default, as large as fits."""
    speed: float = 1.0
    reduced_motion: bool = False
    colour_blind: bool = False
    volume: float = 0.6
    mute: bool = False


current = Settings()
"""The one in force. It is changed in place, so read it when it is needed."""
