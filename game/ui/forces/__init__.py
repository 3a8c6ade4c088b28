"""The force builder, and the dialog in which a force is chosen. What is for sale is the rules'."""

from game.ui.forces.builder import ForceBuilder
from game.ui.forces.choosing import ForceChooser

__all__ = ["ForceBuilder", "ForceChooser"]
