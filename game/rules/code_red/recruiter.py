"""What the force builder shows of a platoon: squads, fire support and reinforcement tables."""

from collections.abc import Iterator
from functools import partial

from game.rules.code_red.catalogues import Profile
from game.rules.code_red.forces import ElementSpec, MarkerSpec
from game.rules.code_red.platoon import PlatoonBuyer, lists
from game.rules.common.display import called, counted, tallied
from game.rules.common.recruiting import Entry, Offer, toggled


class PlatoonRecruiter(PlatoonBuyer):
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
                call, about = partial(self._set_tier, key, 1), self._pool(key)
                had = _already(key in self.roster.tables)
                yield Offer("Reinforcements", table.name, call, table.points[0], about, refusal=had)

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
            weapons = [key for role in profile.figures for key in numbers.figures[role].weapons]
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
        named = [(squad, f"{squad} squad") for squad in squads]
        for squad, name in [(None, "None"), *named, (self._new_squad(), "A new one")]:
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


_TRICKS = {
    "ambushes": ("Ambush cards", "A hand of cards that move units in secret"),
    "ieds": ("IEDs", "Hidden among dummy markers"),
    "planned": ("Pre-planned strikes", "Of the first fire support, among dummies"),
}


def _name(spec: ElementSpec) -> str:
    return called(spec.name, spec.id)


def _already(has: bool) -> str | None:
    return "the force has this already" if has else None
