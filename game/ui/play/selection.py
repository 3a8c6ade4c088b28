"""What the player has picked up: a unit, and the action that the next click will carry out."""

from collections.abc import Sequence

from game.engine.decisions import Decision, Option, PickPath, PickPlace, PickTarget
from game.ui.play.sitting import TableView


class Selection:
    def __init__(self) -> None:
        self.view: TableView | None = None
        self.decision: Decision | None = None
        self.unit: str | None = None
        self.chosen: Option | None = None
        """The option picked from the action bar, if any."""
        self.level = 0
        """Where floors stack: how many along from the unit's own."""

    def follow(self, view: TableView, decision: Decision | None) -> None:
        """Starts afresh at each new decision. A lone unit selects itself."""
        if view is not self.view or decision is not self.decision:
            self.view, self.decision = view, decision
            self.select(decision.units[0] if decision and len(decision.units) == 1 else None)

    def select(self, unit: str | None) -> None:
        self.unit, self.chosen, self.level = unit, None, 0

    def arm(self, option: Option) -> None:
        self.chosen = option

    def can_select(self, unit: str | None) -> bool:
        return self.decision is not None and unit in self.decision.units

    def select_next(self) -> None:
        if self.decision and (units := self.decision.units):
            after = units.index(self.unit) + 1 if self.unit in units else 0
            self.select(units[after % len(units)])

    def cancel(self) -> bool:
        """Puts down the action, or else the unit. False if there was nothing to put down."""
        if self.chosen:
            self.chosen = None
        elif self.unit and self.decision and len(self.decision.units) > 1:
            self.select(None)
        else:
            return False
        return True

    @property
    def options(self) -> Sequence[Option]:
        """The selected unit's options, then the side's."""
        if self.decision is None:
            return ()
        return [*(self.decision.options(self.unit) if self.unit else ()), *self.decision.options()]

    @property
    def open_options(self) -> list[Option]:
        return [option for option in self.options if option.refusal is None]

    @property
    def armed(self) -> Option | None:
        """The chosen option; failing that, the first way to move, or to attack."""
        usual = [option for option in self.open_options if option.by_default]
        moves = (option for option in usual if isinstance(option.pick, PickPath | PickPlace))
        return self.chosen or next(moves, None) or next(filter(self.is_attack, usual), None)

    def is_attack(self, option: Option) -> bool:
        assert self.view
        return option.action.id in self.view.game.setup.ruleset.attacks and bool(option.pick)

    def aimed_at(self, thing: str) -> list[Option]:
        """The options that a click on a unit or a device could mean."""
        return [
            option
            for option in ([self.chosen] if self.chosen else self.open_options)
            if option is self.chosen or (option.by_default and (option.unit or not self.unit))
            if isinstance(option.pick, PickTarget) and thing in option.pick.legal
        ]

    def lifting(self, marker: str) -> Option | None:
        """The option that would put a marker somewhere else."""
        return next((o for o in self.open_options if o.item == marker and not o.unit), None)
