"""The rows that a form is made of. They say what to show, and know nothing of drawing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.rules.common.problems import Keys
from game.ui.keyboard import Field


class Action(NamedTuple):
    label: str
    tip: str
    press: Callable[[], object]


class Box(NamedTuple):
    field: Field
    blank: str = ""


@dataclass(kw_only=True)
class Row:
    keys: Keys
    label: str
    tip: str = ""
    note: str = ""
    """Shown beside it, where there is room."""
    depth: int = 0
    actions: Sequence[Action] = ()

    @property
    def name(self) -> str:
        return name_of(self.keys)


@dataclass(kw_only=True)
class Heading(Row):
    summary: str = ""
    is_open: bool = True
    fold: Callable[[], object] | None = None


@dataclass(kw_only=True)
class Entry(Row):
    boxes: Sequence[Box]


@dataclass(kw_only=True)
class Choice(Row):
    choices: dict[Any, str]
    value: Any
    pick: Callable[[Any], object]
    blank: str = ""
    free: bool = False
    """A value that is not among the choices may be typed."""


@dataclass(kw_only=True)
class Several(Row):
    choices: dict[str, str]
    values: list[str]
    pick: Callable[[list[str] | None], object]
    blank: str = ""
    repeats: bool = False
    """The same name may be given more than once."""


def name_of(keys: Keys) -> str:
    return ".".join(map(str, keys))
