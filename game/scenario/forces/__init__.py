"""Forces apart from any table: bought, checked, kept in files and taken into scenarios."""

from game.scenario.forces.force import Force, allegiances, filled, opponents, usual_budget
from game.scenario.forces.reading import is_force, load_force, parse_force
from game.scenario.forces.storage import save_force, saved_forces

__all__ = [
    "Force",
    "allegiances",
    "filled",
    "is_force",
    "load_force",
    "opponents",
    "parse_force",
    "save_force",
    "saved_forces",
    "usual_budget",
]
