"""The scenario editor: docs/studio.md."""

from game.ui.studio.editor.opening import edit
from game.ui.studio.editor.screen import EditorScreen

__all__ = ["EditorScreen", "edit"]
