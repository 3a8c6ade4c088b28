"""A brigade that is being bought: what it costs, whether it is legal, and how to fill it."""

import string
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from msgspec import structs

from game.rules.bct.forces import Asset, Battalion, Batteries, Flights, Regiment, StandSpec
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
    Recruiter,
    Roster,
    ordinal,
    unused,
)

Company = Sequence[StandSpec]


class Brigade(Roster, frozen=True, kw_only=True):
    nation: str
    regiment: Regiment = Regiment()
    battalions: tuple[Battalion, ...] = ()
    batteries: Batteries = ()
    flights: Flights = ()
    units: tuple[StandSpec, ...] = ()


class BrigadeBuyer(Recruiter[Brigade]):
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

    # Buying and dismissing

    def _price(self, stands: Company) -> int:
        return sum(self.numbers.profiles[stand.profile].points for stand in stands)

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

    def _companies(self) -> list[list[StandSpec]]:
        companies: dict[tuple[str | None, str], list[StandSpec]] = {}
        for stand in self.roster.units:
            companies.setdefault((stand.battalion, stand.company or stand.id), []).append(stand)
        return list(companies.values())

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
        for key, allowed in limits.assets.items():
            if len(getattr(roster, key)) > allowed:
                yield Problem((key, allowed), f"a force has up to {allowed} {key}")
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
    def cost(self) -> int:
        """The same as its entries' sum, without making them."""
        hqs = sum(map(price_of_dice, self.roster.battalions)) + price_of_dice(self.roster.regiment)
        return self._price(self.roster.units) + hqs + self._fire_support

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
            while self.afford_any(buys, luck, keeping):
                pass
        usual = [("batteries", nation.batteries[0])] * bool(not self.roster.batteries)
        most = lists().limits.assets
        others = [(key, asset) for key in most for asset in getattr(nation, key)]
        for key, asset in usual + luck.sample(others, len(others)):
            within = self._fire_support + price_of_asset(asset, self.numbers) <= share
            if within and len(getattr(self.roster, key)) < most[key]:
                self.afford(partial(self._buy_asset, key, asset))
        while self.afford_any(companies, luck):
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
