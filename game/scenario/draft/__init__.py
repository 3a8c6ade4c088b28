"""A scenario file while it is being edited."""

from game.scenario.draft.draft import Draft
from game.scenario.draft.review import Flaw, Refused
from game.scenario.draft.storage import ChangedOnDisk

__all__ = ["ChangedOnDisk", "Draft", "Flaw", "Refused"]
