"""Decisions: what a side may do now, in terms that the window and the computer both read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ParamSpec

from msgspec import Struct, structs
from shapely.geometry.base import BaseGeometry

P = ParamSpec("P")

FAR = 1e6
"""No table is this large, and the geometry overflows on places much further off."""


class Refused(Exception):
    """An order that the rules do not allow. The message is the reason, in the player's words."""


def refusal_of(check: Callable[P, object], *args: P.args, **named: P.kwargs) -> str | None:
    """Why a rule would refuse something; None if it would not."""
    try:
        check(*args, **named)
    except Refused as refused:
        return str(refused)
    return None


class Order(Struct, frozen=True, omit_defaults=True):
    """A player's answer to a decision."""

    action: str
    unit: str | None = None
    item: str | None = None
    """The weapon, device or card."""
    target: str | None = None
    to: tuple[float, float, float] | None = None
    reason: str = ""
    """One line for the log. The rules never see it, and it makes no order a different one."""

    def __post_init__(self) -> None:
        # A save reads 2 back as 2.0, so a place is plain floats from the start.
        if self.to is not None:
            structs.force_setattr(self, "to", tuple(map(float, self.to)))

    def because(self, reason: str) -> "Order":
        return structs.replace(self, reason=reason)

    @property
    def _deed(self) -> tuple[object, ...]:
        return self.action, self.unit, self.item, self.target, self.to

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Order) and self._deed == other._deed

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._deed)


CONCEDE = Order("concede")
"""Open to either side at any time."""


@dataclass(frozen=True)
class PickTarget:
    """The order names a unit or a device."""

    refusals: Mapping[str, str | None]
    """Each thing that a player might try, with the reason against it, if any."""

    @property
    def legal(self) -> list[str]:
        return [target for target, refusal in self.refusals.items() if refusal is None]


@dataclass(frozen=True)
class PickPath:
    """The order names a spot that the unit can reach within the limit."""

    limit: float


@dataclass(frozen=True)
class PickPlace:
    """The order names a spot in a zone: for a unit, one where it can stand."""

    zone: BaseGeometry


@dataclass(frozen=True)
class PickPoint:
    """The order names a spot within range of the unit, as the centre of an effect."""

    range: float
    radius: float


Pick = PickTarget | PickPath | PickPlace | PickPoint


@dataclass(frozen=True)
class Action:
    """An action as the rulebook names and explains it."""

    id: str
    label: str
    key: str
    help: str
    group: str = ""


@dataclass(frozen=True)
class Option:
    """One action that a unit might take, with one item. A refused one stays, to say why."""

    action: Action
    unit: str | None = None
    item: str | None = None
    item_label: str = ""
    pick: Pick | None = None
    note: str = ""
    """What it does, short enough for a button."""
    prompt: str = ""
    """What is asked once it is chosen, if it picks anything."""
    refusal: str | None = None
    by_default: bool = True
    """A click on the table may mean it before its button has been pressed."""

    def order(
        self, target: str | None = None, to: tuple[float, float, float] | None = None
    ) -> Order:
        return Order(self.action.id, self.unit, self.item, target, to)


class Decision:
    """A question to one side: which of these units, and what does it do?

    A unit's options are worked out when first asked for, since they may need sight.
    """

    def __init__(
        self,
        side: str,
        prompt: str,
        *,
        units: Sequence[str] = (),
        unit_options: Callable[[str], Sequence[Option]] = lambda unit: (),
        side_options: Sequence[Option] = (),
        pass_order: Order,
        always_ask: bool = False,
    ) -> None:
        self.side = side
        self.prompt = prompt
        self.units = tuple(units)
        self.pass_order = pass_order
        """The order that does least. It is always legal."""
        self.always_ask = always_ask
        """It is put even if it has one answer, since skipping it would give a secret away."""
        self._unit_options = unit_options
        self._options: dict[str | None, Sequence[Option]] = {None: side_options}

    def options(self, unit: str | None = None) -> Sequence[Option]:
        """One unit's options; with no unit, those of the side as a whole."""
        if unit is not None and unit in self.units and unit not in self._options:
            self._options[unit] = self._unit_options(unit)
        return self._options.get(unit, ())

    def open_options(self) -> Iterator[Option]:
        for unit in (None, *self.units):
            yield from (option for option in self.options(unit) if option.refusal is None)

    @property
    def is_forced(self) -> bool:
        """Whether passing is the only answer."""
        if self.always_ask:
            return False
        return len(self.units) <= 1 and all(
            option.order() == self.pass_order for option in self.open_options()
        )

    def option_for(self, order: Order) -> Option:
        """The option that an order takes up. Refuses an order that fits none."""
        if order.unit is not None and order.unit not in self.units:
            raise Refused(f"{order.unit} cannot act now")
        offered = [o for o in self.options(order.unit) if o.action.id == order.action]
        if not offered:
            raise Refused(f"there is no {order.action} order now")
        option = next((o for o in offered if o.item == order.item), None)
        if option is None:
            whole_action = next((o.refusal for o in offered if o.item is None), None)
            raise Refused(whole_action or f"cannot {order.action} with {order.item or 'nothing'}")
        if option.refusal:
            raise Refused(option.refusal)
        _check_pick(option, order)
        return option


def _check_pick(option: Option, order: Order) -> None:
    label, pick = option.action.label, option.pick
    if isinstance(pick, PickTarget):
        if order.target is None or order.to is not None:
            raise Refused(f"{label} needs a target")
        if refusal := pick.refusals.get(order.target, f"{order.target} is not a target"):
            raise Refused(refusal)
    elif pick is not None:
        if order.target is not None or not _is_place(order.to or ()):
            raise Refused(f"{label} needs a place on the table")
    elif order.target is not None or order.to is not None:
        raise Refused(f"{label} takes no target or place")


def _is_place(numbers: Sequence[float]) -> bool:
    return len(numbers) == 3 and all(abs(number) < FAR for number in numbers)
