"""What the force builder shows of a brigade: companies and battalions, artillery and air."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import structs

from game.rules.bct.brigade import BrigadeBuyer, Company
from game.rules.bct.forces import Asset, Battalion, Battery, Regiment, StandSpec, titled
from game.rules.bct.lists import (
    BattalionPlan,
    dice,
    lists,
    price_of_asset,
    price_of_dice,
)
from game.rules.bct.numbers import Profile
from game.rules.common.display import tallied
from game.rules.common.recruiting import Entry, Offer


class BrigadeRecruiter(BrigadeBuyer):
    # What is for sale

    def offers(self) -> Iterator[Offer]:
        nation = self._nation
        for plan in nation.companies.values():
            shows = [StandSpec(id=key, profile=key) for key in plan.stands]
            about = self._about(shows)
            buy = partial(self._buy_company, plan)
            yield Offer("Companies", plan.name, buy, self._price(shows), about, shows=shows)
        for whole in nation.battalions:
            keys = [key for company in whole.companies for key in nation.companies[company].stands]
            shows = [StandSpec(id=key, profile=key) for key in keys]
            price = self._price(shows) + price_of_dice(whole)
            about, buy = f"{self._stands(shows)}\n{_dice(whole)}", partial(self._raise, whole)
            yield Offer("Battalions", whole.name, buy, price, about, shows=shows)
        for key, most in lists().limits.assets.items():
            full = f"{most} {key} is the most" if len(getattr(self.roster, key)) >= most else None
            for asset in getattr(nation, key):
                buy = partial(self._buy_asset, key, asset)
                price, about = price_of_asset(asset, self.numbers), _role(asset)
                yield Offer("Artillery and air", asset.label, buy, price, about, refusal=full)

    def _stands(self, stands: Company) -> str:
        return tallied(self.numbers.profiles[stand.profile].name for stand in stands)

    def _about(self, stands: Company) -> str:
        """The figures of a mixed company are those of its first stand."""
        first = self.numbers.profiles[stands[0].profile]
        if any(stand.profile != stands[0].profile for stand in stands):
            return f"{self._stands(stands)}\n{first.name}: {_stats(first)}"
        traits = [said for key, said in _TRAITS.items() if getattr(first, key)]
        return f"{' · '.join([self._stands(stands), *traits])}\n{_stats(first)}"

    # What has been bought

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
        for key in lists().limits.assets:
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
            self._about(stands),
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
            yield Offer("Add a stand", profile.name, add, profile.points, _stats(profile))
        for key, last in {stand.profile: stand for stand in stands}.items():
            drop, profile = partial(self._dismiss, [last]), profiles[key]
            yield Offer("Take one out", f"One {profile.name}", drop, -profile.points)
        hqs = {hq.id: hq.name or titled(hq.id) for hq in self.roster.battalions}
        for hq, label in [(None, "The regiment"), *hqs.items()]:
            move = partial(self._regroup, stands, name, hq)
            yield Offer("Answers to", label, move, chosen=hq == own)
        yield Offer("Answers to", "A new battalion", partial(self._form_battalion, stands))

    def _form_battalion(self, stands: Company) -> None:
        self._raise(BattalionPlan(name="", called="Battalion", companies=()))
        self._regroup(stands, _company_name(stands), self.roster.battalions[-1].id)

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


_TRAITS = {
    "recon": "Recon",
    "atgm": "ATGM",
    "stabilised": "Stab",
    "thermal": "TI",
    "large": "Large",
}


def _stats(stand: Profile) -> str:
    fire = f"AT {stand.at} to {stand.reach[0]:g} cm · AP {stand.ap} to {stand.reach[1]:g} cm"
    return f"Speed {stand.speed:g} · {fire} · Defence {stand.defence}"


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
