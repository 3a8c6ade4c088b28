"""Buying a force. Each game's recruiter says what is for sale, and what makes a force legal."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec
import yaml
from msgspec import structs

from game.rules.common.problems import Keys, Problem
from game.rules.common.scenario import Spec, UnitSpec

T = TypeVar("T")


class Roster(Spec, frozen=True, kw_only=True):
    """The `force` of a force file: those keys of a side that it takes from table to table."""

    units: tuple[UnitSpec, ...] = ()


R = TypeVar("R", bound=Roster)


class Offer(NamedTuple):
    """Something to buy, or a choice about what has been bought."""

    group: str
    name: str
    take: Callable[[], object]
    price: int | None = None
    about: str = ""
    chosen: bool = False
    refusal: str | None = None
    shows: Sequence[UnitSpec] = ()


class Entry(NamedTuple):
    """A line of the roster."""

    id: str
    name: str
    about: str
    price: int
    keys: Sequence[Keys]
    """What it stands for in the roster."""
    dismiss: Callable[[], object] | None
    rename: Callable[[str], object] | None = None
    choices: Callable[[], Iterable[Offer]] = tuple
    shows: Sequence[UnitSpec] = ()
    depth: int = 0


class Recruiter(ABC, Generic[R]):
    """One force as it is being bought. Its offers and entries replace `roster` when taken."""

    form: ClassVar[type[Roster]]
    allegiance_key: ClassVar[str]
    budget_key: ClassVar[str | None] = None
    """The side's key that holds it to a total, if the game has one."""
    currency: ClassVar[str] = "points"
    unpriced: ClassVar[tuple[str, ...]] = ("height", "base")
    """A unit's keys that would be an advantage for nothing."""

    def __init__(self, numbers: Any, roster: R, budget: int) -> None:
        self.numbers, self.roster, self.budget = numbers, roster, budget

    @abstractmethod
    def allegiances(self) -> dict[str, str]:
        """The name of each sponsor, faction or nation."""

    @abstractmethod
    def budgets(self) -> dict[str, int]:
        """For a small, a medium and a large game."""

    @abstractmethod
    def offers(self) -> Iterator[Offer]: ...

    @abstractmethod
    def entries(self) -> Iterator[Entry]: ...

    @abstractmethod
    def fill(self, luck: Random) -> None:
        """Spends what is left, and keeps all that has been bought."""

    @abstractmethod
    def title(self, luck: Random) -> str:
        """A name for the force."""

    def opponents(self) -> list[str]:
        """Whom it would plausibly fight."""
        return [key for key in self.allegiances() if key != self.allegiance]

    def begin(self) -> None:
        """Takes whatever every force starts with."""

    def problems(self) -> Iterator[Problem]:
        """What makes it illegal, beyond what a scenario would refuse in its side."""
        yield from ()

    def advice(self) -> Iterator[str]:
        """What is legal, but probably not meant."""
        yield from ()

    def side(self) -> dict[str, Any]:
        """Its keys as a scenario's side has them."""
        keys: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self.roster))
        return ({self.budget_key: self.budget} if self.budget_key else {}) | keys

    @property
    def allegiance(self) -> str:
        return str(getattr(self.roster, self.allegiance_key))

    @property
    def cost(self) -> int:
        return sum(entry.price for entry in self.entries())

    @property
    def left(self) -> int:
        return self.budget - self.cost

    def change(self, **keys: Any) -> None:
        self.roster = structs.replace(self.roster, **keys)

    def add(self, key: str, *things: Any) -> None:
        self.change(**{key: (*getattr(self.roster, key), *things)})

    def amend(self, key: str, which: str, **keys: Any) -> None:
        """Changes the thing with some id in one of the roster's lists."""
        things = getattr(self.roster, key)
        amended = (structs.replace(each, **keys) if each.id == which else each for each in things)
        self.change(**{key: tuple(amended)})

    def rename(self, key: str, which: str, name: str) -> None:
        self.amend(key, which, name=name)

    def drop(self, key: str, *which: str) -> None:
        self.change(**{key: tuple(t for t in getattr(self.roster, key) if t.id not in which)})

    def free_id(self, stem: str) -> str:
        lists = (each for each in structs.astuple(self.roster) if isinstance(each, tuple))
        taken = {getattr(thing, "id", None) for things in lists for thing in things}
        return next(name for n in itertools.count(1) if (name := f"{stem}_{n}") not in taken)

    def afford(self, purchase: Callable[[], object], keeping: float = 0) -> bool:
        """Makes a purchase only if it leaves so much of the budget."""
        before = self.roster
        purchase()
        if self.left < keeping:
            self.roster = before
        return self.roster != before

    def afford_any(
        self, purchases: Sequence[Callable[[], object]], luck: Random, keeping: float = 0
    ) -> bool:
        """Makes one of some purchases, by lot among those that it can afford."""
        return any(self.afford(each, keeping) for each in luck.sample(purchases, len(purchases)))


def read_lists(path: Path, shape: type[T]) -> T:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return msgspec.convert(yaml.load(path.read_text("utf-8"), loader), shape)


def toggled(items: Sequence[str], item: str) -> tuple[str, ...]:
    return tuple(each for each in items if each != item) if item in items else (*items, item)


def unused(names: Iterable[str], taken: Iterable[str | None]) -> str:
    """The first name that is free; once all are in use, the first with a number."""
    names, taken = list(names), set(taken)
    numbered = (f"{name} {n}" for n in itertools.count(2) for name in names)
    return next(name for name in itertools.chain(names, numbered) if name not in taken)


def ordinal(n: int) -> str:
    ending = "th" if n % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
    return f"{n}{ending}"
