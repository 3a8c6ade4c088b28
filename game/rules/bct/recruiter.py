"""Buying a brigade: companies and battalions, with their artillery and air."""

import string
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Annotated, Any

from msgspec import Meta, structs

from game.rules.bct.forces import Asset, Battalion, Battery, Regiment, StandSpec, titled
from game.rules.bct.lists import (
    BattalionPlan,
    CompanyPlan,
    Nation,
    dice,
    lists,
    price_of_asset,
    price_of_dice,
)
from game.rules.bct.numbers import BctNumbers
from game.rules.common.problems import Keys, Problem
from game.rules.common.recruiting import (
    Entry,
    Offer,
    Recruiter,
    Roster,
    ordinal,
    tallied,
    unused,
)

MOST = {"batteries": 12, "flights": 8}
Company = Sequence[StandSpec]


class Brigade(Roster, frozen=True, kw_only=True):
    nation: str
    regiment: Regiment = Regiment()
    battalions: tuple[Battalion, ...] = ()
    batteries: Annotated[tuple[Battery, ...], Meta(max_length=MOST["batteries"])] = ()
    flights: Annotated[tuple[Asset, ...], Meta(max_length=MOST["flights"])] = ()
    units: tuple[StandSpec, ...] = ()


class BrigadeRecruiter(Recruiter[Brigade]):
    form, allegiance_key = Brigade, "nation"
    unpriced = (*Recruiter.unpriced, "posture")
    numbers: BctNumbers

    def allegiances(self) -> dict[str, str]:
        return {key: nation.name for key, nation in lists().nations.items()}

    def budgets(self) -> dict[str, int]:
        return lists().budgets

    def title(self, luck: Random) -> str:
        return luck.choice(self._nation.titles)

    def begin(self) -> None:
        self.change(regiment=self._nation.regiment)

    def side(self) -> dict[str, Any]:
        return {key: value for key, value in super().side().items() if key != "nation"}

    @property
    def _nation(self) -> Nation:
        return lists().nations[self.allegiance]

    # What is for sale

    def offers(self) -> Iterator[Offer]:
        nation = self._nation
        for plan in nation.companies.values():
            shows = [StandSpec(id=key, profile=key) for key in plan.stands]
            about = f"{self._stands(shows)}\n{self._stats(plan.stands[0])}"
            buy = partial(self._buy_company, plan)
            yield Offer("Companies", plan.name, buy, self._price(shows), about, shows=shows)
        for whole in nation.battalions:
            keys = [key for company in whole.companies for key in nation.companies[company].stands]
            shows = [StandSpec(id=key, profile=key) for key in keys]
            price = self._price(shows) + price_of_dice(whole)
            about, buy = f"{self._stands(shows)}\n{_dice(whole)}", partial(self._raise, whole)
            yield Offer("Battalions", whole.name, buy, price, about, shows=shows)
        for key, most in MOST.items():
            full = f"{most} {key} is the most" if len(getattr(self.roster, key)) >= most else None
            for asset in getattr(nation, key):
                buy = partial(self._buy_asset, key, asset)
                price, about = price_of_asset(asset, self.numbers), _role(asset)
                yield Offer("Artillery and air", asset.label, buy, price, about, refusal=full)

    def _price(self, stands: Company) -> int:
        return sum(self.numbers.profiles[stand.profile].points for stand in stands)

    def _stands(self, stands: Company) -> str:
        return tallied(self.numbers.profiles[stand.profile].name for stand in stands)

    def _stats(self, key: str) -> str:
        p = self.numbers.profiles[key]
        said = f"Speed {p.speed:g} · AT {p.at} to {p.reach[0]:g} · AP {p.ap} to {p.reach[1]:g}"
        return f"{p.name}: {said} · Defence {p.defence}"

    def _buy_company(self, plan: CompanyPlan, battalion: str | None = None) -> None:
        """Names are the force's own, so that a company can move to any battalion."""
        letters = string.ascii_uppercase if plan.lettered else ()
        taken = [stand.company or "" for stand in self.roster.units]
        if letters:
            name = f"{unused(letters, (each.rpartition(' ')[0] for each in taken))} {plan.called}"
        else:
            name = unused([plan.called], taken)
        for key in plan.stands:
            self._buy_stand(key, name, battalion)

    def _buy_stand(self, profile: str, company: str, battalion: str | None) -> None:
        stem = company.rpartition(" ")[0] if company[1:2] == " " else company
        taken = [stand.name for stand in self.roster.units]
        name = unused((f"{stem}/{n}" for n in range(1, len(taken) + 2)), taken)
        keys = {"name": name, "company": company, "battalion": battalion}
        self.add(
            "units", structs.replace(StandSpec(id=self.free_id(profile), profile=profile), **keys)
        )

    def _raise(self, plan: BattalionPlan) -> None:
        name = f"{ordinal(len(self.roster.battalions) + 1)} {plan.called}"
        name = unused([name], (each.name for each in self.roster.battalions))
        hq = Battalion(id=self.free_id("hq"), name=name, by_company=plan.by_company)
        self.add("battalions", structs.replace(hq, **dice(plan)))
        for key in plan.companies:
            self._buy_company(self._nation.companies[key], hq.id)

    def _buy_asset(self, key: str, asset: Asset) -> None:
        name = unused([asset.label], (each.name for each in getattr(self.roster, key)))
        self.add(key, structs.replace(asset, id=self.free_id(asset.id), name=name))

    # What has been bought

    def _companies(self) -> list[list[StandSpec]]:
        companies: dict[tuple[str | None, str], list[StandSpec]] = {}
        for stand in self.roster.units:
            companies.setdefault((stand.battalion, stand.company or stand.id), []).append(stand)
        return list(companies.values())

    def entries(self) -> Iterator[Entry]:
        roster, companies = self.roster, self._companies()
        yield Entry(
            "the regiment",
            "Regimental HQ",
            _dice(roster.regiment),
            price_of_dice(roster.regiment),
            [("regiment",)],
            None,
            choices=partial(self._dice_choices, roster.regiment, self._amend_regiment),
        )
        yield from (self._company_entry(each) for each in companies if not each[0].battalion)
        for n, hq in enumerate(roster.battalions):
            yield Entry(
                hq.id,
                hq.name or titled(hq.id),
                _dice(hq),
                price_of_dice(hq),
                [("battalions", n)],
                partial(self._dismiss, [s for s in roster.units if s.battalion == hq.id]),
                partial(self.rename, "battalions", hq.id),
                partial(self._battalion_choices, hq),
            )
            yield from (self._company_entry(c) for c in companies if c[0].battalion == hq.id)
        for key in MOST:
            for n, asset in enumerate(getattr(roster, key)):
                yield Entry(
                    asset.id,
                    asset.label,
                    _role(asset),
                    price_of_asset(asset, self.numbers),
                    [(key, n)],
                    partial(self.drop, key, asset.id),
                    partial(self.rename, key, asset.id),
                    partial(self._asset_choices, key, asset),
                )

    def _company_entry(self, stands: Company) -> Entry:
        first = stands[0]
        return Entry(
            first.id,
            _company_name(stands),
            f"{self._stands(stands)}\n{self._stats(first.profile)}",
            self._price(stands),
            [("units", self.roster.units.index(stand)) for stand in stands],
            partial(self._dismiss, stands),
            lambda name: self._regroup(stands, name, first.battalion),
            partial(self._company_choices, stands),
            stands,
            depth=bool(first.battalion),
        )

    def _company_choices(self, stands: Company) -> Iterator[Offer]:
        name, own, profiles = _company_name(stands), stands[0].battalion, self.numbers.profiles

        def enlarge(profile: str) -> None:
            self._regroup(stands, name, own)
            self._buy_stand(profile, name, own)

        for key in self._nation.stands:
            add, profile = partial(enlarge, key), profiles[key]
            yield Offer("Add a stand", profile.name, add, profile.points, self._stats(key))
        for key, last in {stand.profile: stand for stand in stands}.items():
            drop, profile = partial(self._dismiss, [last]), profiles[key]
            yield Offer("Take one out", f"One {profile.name}", drop, -profile.points)
        hqs = {hq.id: hq.name or titled(hq.id) for hq in self.roster.battalions}
        for hq, label in {None: "The regiment", **hqs}.items():
            move = partial(self._regroup, stands, name, hq)
            yield Offer("Answers to", label, move, chosen=hq == own)
        yield Offer("Answers to", "A new battalion", partial(self._form_battalion, stands))

    def _form_battalion(self, stands: Company) -> None:
        self._raise(BattalionPlan(name="", called="Battalion", companies=()))
        self._regroup(stands, _company_name(stands), self.roster.battalions[-1].id)

    def _regroup(self, stands: Company, name: str, battalion: str | None) -> None:
        """Two companies of one name would become one."""
        others = [s for s in self.roster.units if s.battalion == battalion and s not in stands]
        name = unused([name], (stand.company for stand in others))
        for stand in stands:
            self.amend("units", stand.id, company=name, battalion=battalion)
        self._dismiss([])

    def _dismiss(self, stands: Company) -> None:
        """An HQ goes with its last stand."""
        self.drop("units", *(stand.id for stand in stands))
        manned = {stand.battalion for stand in self.roster.units}
        self.drop("battalions", *(hq.id for hq in self.roster.battalions if hq.id not in manned))

    def _amend_regiment(self, **keys: int) -> None:
        self.change(regiment=structs.replace(self.roster.regiment, **keys))

    def _dice_choices(
        self, hq: Battalion | Regiment, amend: Callable[..., None]
    ) -> Iterator[Offer]:
        for kind, has in dice(hq).items():
            for n in range(lists().limits.dice + 1):
                take, price = partial(amend, **{kind: n}), n * lists().prices.dice[kind]
                yield Offer(f"{titled(kind)} dice", str(n), take, price, chosen=n == has)

    def _battalion_choices(self, hq: Battalion) -> Iterator[Offer]:
        amend = partial(self.amend, "battalions", hq.id)
        yield from self._dice_choices(hq, amend)
        for name, apart in (("All together", False), ("By company", True)):
            take = partial(amend, by_company=apart)
            yield Offer("Moves", name, take, chosen=hq.by_company == apart)

    def _asset_choices(self, key: str, asset: Asset) -> Iterator[Offer]:
        amend, prices = partial(self.amend, key, asset.id), lists().prices
        if isinstance(asset, Battery) and asset.counter_battery:
            return
        for support, price in prices.support.items():
            about = f"{getattr(self.numbers.calls.support, support):+} to a call for fire"
            take = partial(amend, support=support)
            yield Offer("Support", titled(support), take, price, about, asset.support == support)
        if isinstance(asset, Battery) and (salvos := asset.salvos):
            kinds = {"he": ("HE", prices.he_salvo)}
            if self._nation.chemical or salvos.chemical:
                kinds["chemical"] = ("Chemical", prices.chemical_salvo)
            for kind, (name, each) in kinds.items():
                for n in range(lists().limits.salvos + 1):
                    after = structs.replace(salvos, **{kind: n})
                    empty = None if after.he or after.chemical else "it would have nothing to fire"
                    take, has = partial(amend, salvos=after), after == salvos
                    yield Offer(f"{name} salvos", str(n), take, n * each, "", has, empty)

    def problems(self) -> Iterator[Problem]:
        roster, nation, limits = self.roster, self._nation, lists().limits
        for n, stand in enumerate(roster.units):
            if stand.profile not in nation.stands:
                name = self.numbers.profiles[stand.profile].name
                yield Problem(("units", n, "profile"), f"the {nation.name} has no {name}")
        for stands in self._companies():
            if len(stands) > limits.company:
                cause = f"a company has up to {limits.company} stands, and this has {len(stands)}"
                yield Problem(("units", roster.units.index(stands[-1])), cause)
        hqs: list[tuple[Keys, Battalion | Regiment]] = [(("regiment",), roster.regiment)]
        hqs += [(("battalions", n), hq) for n, hq in enumerate(roster.battalions)]
        for keys, hq in hqs:
            for kind, count in dice(hq).items():
                if count > limits.dice:
                    yield Problem((*keys, kind), f"an HQ has up to {limits.dice} dice of a kind")
        for n, battery in enumerate(roster.batteries):
            salvos, keys = battery.salvos, ("batteries", n, "salvos")
            if salvos and salvos.chemical and not nation.chemical:
                yield Problem(keys, f"the {nation.name} has no chemical salvos")
            if salvos and max(salvos.he, salvos.chemical) > limits.salvos:
                yield Problem(keys, f"a battery has up to {limits.salvos} salvos of a kind")
        if (spent := self._fire_support) > (most := int(self.budget * limits.fire_support)):
            cause = f"artillery and air cost {spent} points, over the {most} that they may take"
            yield Problem((), cause)

    @property
    def _fire_support(self) -> int:
        assets = (*self.roster.batteries, *self.roster.flights)
        return sum(price_of_asset(asset, self.numbers) for asset in assets)

    # Fill the rest

    def fill(self, luck: Random) -> None:
        nation, profiles = self._nation, self.numbers.profiles
        share = self.budget * lists().usual_fire_support
        keeping = max(share - self._fire_support, 0)
        if not any(profiles[stand.profile].recon for stand in self.roster.units):
            self.afford(partial(self._buy_company, nation.companies[nation.scouts]))
        wholes = [partial(self._raise, plan) for plan in nation.battalions]
        companies = [partial(self._buy_company, nation.companies[key]) for key in nation.line]
        for buys in (wholes, companies):
            while any(self.afford(buy, keeping) for buy in luck.sample(buys, len(buys))):
                pass
        usual = [("batteries", nation.batteries[0])] * bool(not self.roster.batteries)
        others = [(key, asset) for key in MOST for asset in getattr(nation, key)]
        for key, asset in usual + luck.sample(others, len(others)):
            within = self._fire_support + price_of_asset(asset, self.numbers) <= share
            if within and len(getattr(self.roster, key)) < MOST[key]:
                self.afford(partial(self._buy_asset, key, asset))
        while any(self.afford(buy) for buy in luck.sample(companies, len(companies))):
            pass
        self._top_up()

    def _top_up(self) -> None:
        """Odd points buy a stand more for a company, and then the regiment's dice."""
        limits = lists().limits
        for stands in reversed(self._companies()):
            last = stands[-1]
            if len(stands) < limits.company and last.company:
                self.afford(partial(self._buy_stand, last.profile, last.company, last.battalion))
        for kind in ("cohesion", "air_defence"):
            if (has := getattr(self.roster.regiment, kind)) < limits.dice:
                self.afford(partial(self._amend_regiment, **{kind: has + 1}))


def _company_name(stands: Company) -> str:
    return titled(stands[0].company or stands[0].name or stands[0].id)


def _dice(hq: Battalion | BattalionPlan | Regiment) -> str:
    return " · ".join(f"{titled(kind)} {n}" for kind, n in dice(hq).items() if n) or "No dice"


def _role(asset: Asset) -> str:
    support = {"priority": "Priority of fire", "general": "General support"}.get(
        asset.support, "Unsupported"
    )
    if not isinstance(asset, Battery):
        return f"A flight, for one attack · {support}"
    if asset.counter_battery:
        return f"On counter-battery · {asset.calibre} mm"
    if salvos := asset.salvos:
        loaded = tallied(["HE"] * salvos.he + ["chemical"] * salvos.chemical)
        return f"Salvos: {loaded} · {support}"
    shells = (each if each == "smoke" else each.upper() for each in asset.ammunition)
    return f"A battery: {', '.join(shells)} · {support}"
