"""The layout viewer: how a scenario will play, before it is played."""

from game.ui.studio.viewer.screen import ViewerScreen

__all__ = ["ViewerScreen"]
