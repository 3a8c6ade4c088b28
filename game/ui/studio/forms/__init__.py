"""Forms for a draft's keys. They are made from the format's types, so none is out of reach."""

from game.ui.studio.forms import inspector
from game.ui.studio.forms.scenario_dialog import ScenarioDialog
from game.ui.studio.forms.unit_picker import UnitPicker

__all__ = ["ScenarioDialog", "UnitPicker", "inspector"]
