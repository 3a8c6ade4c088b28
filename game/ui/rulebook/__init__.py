"""The rulebooks in the game, read from docs/rules, and the index that leads into them."""

from game.ui.rulebook.reader import RulebookDialog

__all__ = ["RulebookDialog"]
