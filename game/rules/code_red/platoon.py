"""A platoon that is being bought: whether it is legal, and how to fill it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

from game.rules.code_red.forces import ElementSpec, MarkerSpec
from game.rules.code_red.numbers import CodeRedNumbers
from game.rules.common.numbers import Count
from game.rules.common.problems import Problem
from game.rules.common.recruiting import (
    Recruiter,
    Roster,
    ordinal,
    read_lists,
    toggled,
    unused,
)
from game.rules.common.scenario import Spec


class Platoon(Roster, frozen=True, kw_only=True):
    faction: str
    supports: tuple[str, ...] = ()
    tables: dict[str, Count] = {}
    ambushes: bool = False
    ieds: MarkerSpec | None = None
    planned: MarkerSpec | None = None
    units: tuple[ElementSpec, ...] = ()


class Organisation(Spec, frozen=True, kw_only=True):
    enemies: tuple[str, ...]
    commander: str
    squads: dict[str, tuple[str, ...]]
    heavy: tuple[str, ...]
    teams: tuple[str, ...]
    irregular: bool = False
    titles: tuple[str, ...]


class Lists(Spec, frozen=True, kw_only=True):
    budgets: dict[str, int]
    most_markers: int
    most_attached: int
    in_squads: float
    fewest_units: int
    commander_from: int
    factions: dict[str, Organisation]


@cache
def lists() -> Lists:
    return read_lists(Path(__file__).parent / "data" / "recruiting" / "lists.yaml", Lists)


class PlatoonBuyer(Recruiter[Platoon]):
    form, allegiance_key, budget_key = Platoon, "faction", "points"
    unpriced = (*Recruiter.unpriced, "training", "morale", "command")
    numbers: CodeRedNumbers

    def allegiances(self) -> dict[str, str]:
        return {key: faction.name for key, faction in self.numbers.factions.items()}

    def budgets(self) -> dict[str, int]:
        return lists().budgets

    def title(self, luck: Random) -> str:
        return luck.choice(self._organisation.titles)

    def opponents(self) -> list[str]:
        return list(self._organisation.enemies)

    @property
    def _organisation(self) -> Organisation:
        return lists().factions[self.allegiance]

    # Buying and dismissing

    def _buy(self, profile: str, squad: str | None = None) -> str:
        stem = self.numbers.profiles[profile].name
        name = unused([stem], (unit.name for unit in self.roster.units))
        spec = ElementSpec(id=self.free_id(profile), profile=profile, name=name, squad=squad)
        self.add("units", spec)
        return spec.id

    def _buy_squad(self, members: Sequence[str]) -> None:
        squad = self._new_squad()
        bought = [self._buy(profile, squad) for profile in members]
        *riders, last = self.roster.units[-len(bought) :]
        for rider in riders:
            if self._seats_left(last) >= self._size(rider):
                self.amend("units", rider.id, aboard=last.id)

    def _new_squad(self) -> str:
        taken = [unit.squad for unit in self.roster.units]
        return unused((ordinal(n) for n in range(1, len(taken) + 2)), taken)

    def _drop_support(self, key: str) -> None:
        supports = toggled(self.roster.supports, key)
        self.change(supports=supports, planned=self.roster.planned if supports else None)

    def _set_tier(self, key: str, tier: int) -> None:
        tables = self.roster.tables | {key: tier}
        self.change(tables={name: tier for name, tier in tables.items() if tier})

    def _full(self, spec: ElementSpec) -> str | None:
        """Why nobody else can be attached to a team."""
        if len(spec.attached) >= (most := lists().most_attached):
            return f"a team takes {most} at most"
        carrier = next((unit for unit in self.roster.units if unit.id == spec.aboard), None)
        return "its vehicle is full" if carrier and not self._seats_left(carrier) else None

    def _size(self, spec: ElementSpec) -> int:
        return len(self.numbers.profiles[spec.profile].figures) + len(spec.attached)

    def _seats_left(self, carrier: ElementSpec) -> int:
        taken = sum(self._size(unit) for unit in self.roster.units if unit.aboard == carrier.id)
        return self.numbers.profiles[carrier.profile].seats - taken

    def _dismiss(self, which: str) -> None:
        for unit in self.roster.units:
            if unit.aboard == which:
                self.amend("units", unit.id, aboard=None)
        self.drop("units", which)

    def problems(self) -> Iterator[Problem]:
        roster, most = self.roster, lists().most_markers
        for n, key in enumerate(roster.supports):
            if key in roster.supports[:n]:
                yield Problem(("supports", n), "each support can be bought once")
        for key, markers in (("ieds", roster.ieds), ("planned", roster.planned)):
            if markers and markers.real > most:
                yield Problem((key, "real"), f"a force has up to {most} real ones")
        seats = {unit.id: self.numbers.profiles[unit.profile].seats for unit in roster.units}
        for n, unit in enumerate(roster.units):
            if unit.aboard and not seats[unit.aboard]:
                yield Problem(("units", n, "aboard"), f"'{unit.aboard}' carries no passengers")
            if len(unit.attached) > (room := lists().most_attached):
                yield Problem(("units", n, "attached"), f"a team takes {room} at most")
            for i, role in enumerate(unit.attached):
                if not self.numbers.figures[role].points:
                    yield Problem(("units", n, "attached", i), f"'{role}' is not for sale")
            if not self.numbers.profiles[unit.profile].points:
                yield Problem(("units", n, "profile"), f"'{unit.profile}' is not for sale")

    def advice(self) -> Iterator[str]:
        if self.roster.units and not self._leaders():
            yield "it has no leader, so it will have few orders and can call no reinforcements"
        for key in self._uncalled():
            support = self.numbers.supports[key]
            caller = self.numbers.figures[support.called_by].name
            yield f"nobody can call the {support.name}: choose a team and attach its {caller}"

    def _leaders(self) -> list[ElementSpec]:
        return [unit for unit in self.roster.units if self.numbers.profiles[unit.profile].command]

    def _uncalled(self) -> list[str]:
        numbers = self.numbers
        skills = {
            numbers.figures[role].skill
            for unit in self.roster.units
            for role in (*numbers.profiles[unit.profile].figures, *unit.attached)
        }
        return [k for k in self.roster.supports if numbers.supports[k].called_by not in skills]

    # Fill the rest

    def fill(self, luck: Random) -> None:
        own = self._organisation
        commanded = any(unit.profile == own.commander for unit in self.roster.units)
        if self.budget >= lists().commander_from and not commanded:
            self.afford(partial(self._buy, own.commander))
        squads = [partial(self._buy_squad, members) for members in own.squads.values()]
        if not any(unit.squad for unit in self.roster.units):
            self.afford_any(squads, luck)
        self.afford(self._attach_callers)
        while self.afford_any(squads, luck, self.budget * (1 - lists().in_squads)):
            pass
        if not self._leaders():
            self.afford(partial(self._buy, next(iter(own.squads.values()))[0]))
        teams = [partial(self._reinforce, team) for team in own.teams]
        while len(self.roster.units) < lists().fewest_units and self.afford_any(teams, luck):
            pass
        extras = self._extras(luck)
        for extra in luck.sample(extras, len(extras)):
            self.afford(extra)
        while self.afford_any(squads, luck):
            pass
        while self.afford_any(teams, luck):
            pass
        if not any("medic" in unit.attached for unit in self.roster.units):
            self.afford(partial(self._attach, "medic"))

    def _extras(self, luck: Random) -> list[Callable[[], Any]]:
        """One of each kind of thing that the force lacks."""
        own, roster, numbers = self._organisation, self.roster, self.numbers

        def supported(key: str) -> None:
            self.add("supports", key)
            self._attach_callers()
            if key in self._uncalled():
                self._drop_support(key)

        extras: list[Callable[[], Any]] = [partial(self._buy, luck.choice(own.heavy))]
        if not roster.supports:
            extras += [partial(supported, luck.choice(numbers.factions[roster.faction].supports))]
        if not roster.tables:
            tables = [key for key, t in numbers.tables.items() if t.faction == roster.faction]
            extras += [partial(self._set_tier, luck.choice(tables), 1 + own.irregular)]
        if own.irregular:
            extras += [partial(self.change, ambushes=True)]
            extras += [partial(self.change, ieds=roster.ieds or MarkerSpec(real=1))]
        return extras

    def _reinforce(self, profile: str) -> None:
        """A team joins the smallest squad, so that it has a leader."""
        squads = [unit.squad for unit in self.roster.units if unit.squad]
        self._buy(profile, min(squads, key=squads.count, default=None))

    def _attach_callers(self) -> None:
        for role in dict.fromkeys(self.numbers.supports[k].called_by for k in self._uncalled()):
            self._attach(role)

    def _attach(self, role: str) -> None:
        profiles = self.numbers.profiles
        teams = [unit for unit in self.roster.units if profiles[unit.profile].front_armour is None]
        if team := next((t for t in self._leaders() + teams if not self._full(t)), None):
            self.amend("units", team.id, attached=(*team.attached, role))
