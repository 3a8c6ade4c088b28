"""Buying a platoon from a faction's list: squads, teams, fire support and reinforcement tables."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from game.rules.code_red.forces import ElementSpec, MarkerSpec
from game.rules.code_red.numbers import CodeRedNumbers, Profile
from game.rules.common.display import counted
from game.rules.common.numbers import Count
from game.rules.common.problems import Problem
from game.rules.common.recruiting import (
    Entry,
    Offer,
    Recruiter,
    Roster,
    ordinal,
    read_lists,
    tallied,
    toggled,
    unused,
)
from game.rules.common.scenario import Spec

MOST_ATTACHED = 4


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
    in_squads: float
    fewest_units: int
    commander_from: int
    factions: dict[str, Organisation]


def lists() -> Lists:
    return read_lists(Path(__file__).parent / "data" / "recruiting" / "lists.yaml", Lists)


class PlatoonRecruiter(Recruiter[Platoon]):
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

    # What is for sale

    def offers(self) -> Iterator[Offer]:
        profiles = self.numbers.profiles
        for name, members in self._organisation.squads.items():
            price = sum(profiles[key].points for key in members)
            about = tallied(profiles[key].name for key in members)
            shows = [ElementSpec(id=members[-1], profile=members[-1])]
            yield Offer("Units", name, partial(self._buy_squad, members), price, about, shows=shows)
        for key, profile in profiles.items():
            if profile.faction == self.allegiance:
                buy, shows = partial(self._buy, key), [ElementSpec(id=key, profile=key)]
                about = self._about(profile)
                yield Offer("Units", profile.name, buy, profile.points, about, shows=shows)
        yield from self._support_offers()
        for key, table in self.numbers.tables.items():
            if table.faction in (None, self.allegiance):
                buy, about = partial(self._set_tier, key, 1), self._pool(key)
                had = _already(key in self.roster.tables)
                yield Offer("Reinforcements", table.name, buy, table.points[0], about, refusal=had)

    def _support_offers(self) -> Iterator[Offer]:
        roster, prices = self.roster, self.numbers.prices
        for key in self.numbers.factions[self.allegiance].supports:
            support, had = self.numbers.supports[key], _already(key in roster.supports)
            buy, about = partial(self.add, "supports", key), self._calls(key)
            yield Offer("Support", support.name, buy, support.points, about, refusal=had)
        unfired = None if roster.supports else "buy some fire support first"
        one = MarkerSpec(real=1)
        for key, value, price, refusal in (
            ("ambushes", True, prices.ambushes, None),
            ("ieds", one, prices.ied, None),
            ("planned", one, prices.planned, unfired),
        ):
            name, about = _TRICKS[key]
            refusal = refusal or _already(bool(getattr(roster, key)))
            buy = partial(self.change, **{key: value})
            yield Offer("Support", name, buy, price, about, refusal=refusal)

    def _about(self, profile: Profile) -> str:
        numbers = self.numbers
        if profile.front_armour is None:
            weapons = [numbers.figures[role].weapons[0] for role in profile.figures]
            said = [counted(len(profile.figures), "figure")]
        else:
            weapons, said = list(profile.weapons), [f"Armour {profile.front_armour}"]
        said += [profile.training.capitalize()]
        said += [f"Morale {profile.morale:+}"] * bool(profile.morale)
        said += [counted(profile.command, "command die", "command dice")] * bool(profile.command)
        said += [counted(profile.seats, "seat")] * bool(profile.seats)
        return f"{' · '.join(said)}\n{tallied(numbers.weapons[key].name for key in weapons)}"

    def _calls(self, key: str) -> str:
        support = self.numbers.supports[key]
        caller = self.numbers.figures[support.called_by].name
        return f"{counted(support.calls, 'call')} · Called by: {caller}"

    def _pool(self, key: str) -> str:
        table, profiles = self.numbers.tables[key], self.numbers.profiles
        names = [profiles[member].name for group in table.pool for member in group]
        return tallied(names + ["IED"] * table.ieds)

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

    # What has been bought

    def entries(self) -> Iterator[Entry]:
        roster, numbers = self.roster, self.numbers
        names = {unit.id: _name(unit) for unit in roster.units}
        for n, spec in sorted(enumerate(roster.units), key=lambda each: each[1].squad or ""):
            profile = numbers.profiles[spec.profile]
            attached = [numbers.figures[role] for role in spec.attached]
            notes = [f"{spec.squad} squad"] * bool(spec.squad) + [f"+ {r.name}" for r in attached]
            notes += [f"In {names[spec.aboard]}"] if spec.aboard else []
            yield Entry(
                spec.id,
                names[spec.id],
                " · ".join([*notes, self._about(profile)]),
                profile.points + sum(role.points for role in attached),
                [("units", n)],
                partial(self._dismiss, spec.id),
                partial(self.rename, "units", spec.id),
                partial(self._choices, spec),
                [spec],
            )
        for n, key in enumerate(roster.supports):
            support, drop = numbers.supports[key], partial(self._drop_support, key)
            keys = [("supports", n)]
            yield Entry(f"support {n}", support.name, self._calls(key), support.points, keys, drop)
        for key, tier in roster.tables.items():
            table, needs = numbers.tables[key], numbers.reinforcements.tiers[tier - 1]
            yield Entry(
                f"table {key}",
                table.name,
                f"Reinforcements, tier {tier}: called on {needs}+\n{self._pool(key)}",
                table.points[tier - 1],
                [("tables", key)],
                partial(self._set_tier, key, 0),
                choices=partial(self._tiers, key),
            )
        yield from self._tricks()

    def _tricks(self) -> Iterator[Entry]:
        roster, prices = self.roster, self.numbers.prices
        if roster.ambushes:
            drop = partial(self.change, ambushes=False)
            yield Entry("ambushes", *_TRICKS["ambushes"], prices.ambushes, [("ambushes",)], drop)
        for key, each in (("ieds", prices.ied), ("planned", prices.planned)):
            if markers := getattr(roster, key):
                name, about = _TRICKS[key]
                drop = partial(self.change, **{key: None})
                about, counts = f"{markers.real} real · {about}", partial(self._counts, key, each)
                yield Entry(key, name, about, each * markers.real, [(key,)], drop, choices=counts)

    def _counts(self, key: str, each: int) -> Iterator[Offer]:
        for real in range(1, lists().most_markers + 1):
            take = partial(self.change, **{key: MarkerSpec(real=real)})
            chosen = getattr(self.roster, key).real == real
            yield Offer("Real markers", str(real), take, each * real, chosen=chosen)

    def _tiers(self, key: str) -> Iterator[Offer]:
        tiers = zip(self.numbers.reinforcements.tiers, self.numbers.tables[key].points, strict=True)
        for tier, (needs, price) in enumerate(tiers, 1):
            take, chosen = partial(self._set_tier, key, tier), self.roster.tables[key] == tier
            yield Offer("Tier", f"Tier {tier}: {needs}+", take, price, chosen=chosen)

    def _choices(self, spec: ElementSpec) -> Iterator[Offer]:
        units, amend = self.roster.units, partial(self.amend, "units", spec.id)
        squads = sorted({unit.squad for unit in units if unit.squad})
        named = {None: "None", **{s: f"{s} squad" for s in squads}, self._new_squad(): "A new one"}
        for squad, name in named.items():
            yield Offer("Squad", name, partial(amend, squad=squad), chosen=squad == spec.squad)
        if self.numbers.profiles[spec.profile].front_armour is not None:
            return
        for key, role in self.numbers.figures.items():
            if role.points or key in spec.attached:
                has, take = key in spec.attached, toggled(spec.attached, key)
                attach, full = partial(amend, attached=take), None if has else self._full(spec)
                yield Offer("Attached", role.name, attach, role.points, chosen=has, refusal=full)
        if carriers := [unit for unit in units if self.numbers.profiles[unit.profile].seats]:
            yield Offer("Starts", "On foot", partial(amend, aboard=None), chosen=not spec.aboard)
        for carrier in carriers:
            inside, room = spec.aboard == carrier.id, self._seats_left(carrier)
            full = None if inside or room >= self._size(spec) else f"{counted(room, 'seat')} left"
            board = partial(amend, aboard=carrier.id)
            yield Offer("Starts", f"In {_name(carrier)}", board, chosen=inside, refusal=full)

    def _full(self, spec: ElementSpec) -> str | None:
        """Why nobody else can be attached to a team."""
        if len(spec.attached) >= MOST_ATTACHED:
            return f"a team takes {MOST_ATTACHED} at most"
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
            self._any_of(squads, luck)
        self.afford(self._attach_callers)
        while self._any_of(squads, luck, self.budget * (1 - lists().in_squads)):
            pass
        if not self._leaders():
            self.afford(partial(self._buy, next(iter(own.squads.values()))[0]))
        teams = [partial(self._reinforce, team) for team in own.teams]
        while len(self.roster.units) < lists().fewest_units and self._any_of(teams, luck):
            pass
        extras = self._extras(luck)
        for extra in luck.sample(extras, len(extras)):
            self.afford(extra)
        while self._any_of(squads, luck):
            pass
        while self._any_of(teams, luck):
            pass
        if not any("medic" in unit.attached for unit in self.roster.units):
            self.afford(partial(self._attach, "medic"))

    def _any_of(self, buys: Sequence[Callable[[], Any]], luck: Random, keeping: float = 0) -> bool:
        return any(self.afford(buy, keeping) for buy in luck.sample(buys, len(buys)))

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


_TRICKS = {
    "ambushes": ("Ambush cards", "A hand of cards that move units in secret"),
    "ieds": ("IEDs", "Hidden among dummy markers"),
    "planned": ("Pre-planned strikes", "Of the first fire support, among dummies"),
}


def _name(spec: ElementSpec) -> str:
    return spec.name or spec.id.replace("_", " ").capitalize()


def _already(has: bool) -> str | None:
    return "the force has this already" if has else None
