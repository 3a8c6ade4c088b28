"""The shape of the nations' lists in data/recruiting, and what their artillery and dice cost."""

from functools import cache
from pathlib import Path

from game.rules.bct.forces import Asset, Battalion, Battery, Regiment
from game.rules.bct.numbers import BctNumbers
from game.rules.common.recruiting import read_lists
from game.rules.common.scenario import Spec


class Prices(Spec, frozen=True, kw_only=True):
    guns: int
    he_salvo: int
    chemical_salvo: int
    counter_battery: int
    heavy_counter_battery: int
    flight: int
    support: dict[str, int]
    dice: dict[str, int]


class Limits(Spec, frozen=True, kw_only=True):
    company: int
    dice: int
    salvos: int
    assets: dict[str, int]
    fire_support: float


class CompanyPlan(Spec, frozen=True, kw_only=True):
    name: str
    called: str
    lettered: bool = False
    stands: tuple[str, ...]


class BattalionPlan(Spec, frozen=True, kw_only=True):
    name: str
    called: str
    companies: tuple[str, ...]
    mortars: int = 0
    air_defence: int = 0
    cohesion: int = 0
    by_company: bool = False


class Nation(Spec, frozen=True, kw_only=True):
    name: str
    titles: tuple[str, ...]
    regiment: Regiment
    scouts: str
    line: tuple[str, ...]
    chemical: bool = False
    companies: dict[str, CompanyPlan]
    battalions: tuple[BattalionPlan, ...]
    batteries: tuple[Battery, ...]
    flights: tuple[Asset, ...]

    @property
    def stands(self) -> list[str]:
        return list(dict.fromkeys(s for plan in self.companies.values() for s in plan.stands))


class Lists(Spec, frozen=True, kw_only=True):
    budgets: dict[str, int]
    prices: Prices
    limits: Limits
    usual_fire_support: float
    nations: dict[str, Nation]


@cache
def lists() -> Lists:
    return read_lists(Path(__file__).parent / "data" / "recruiting" / "lists.yaml", Lists)


def dice(hq: Battalion | BattalionPlan | Regiment) -> dict[str, int]:
    """The kinds of dice that an HQ may have, and how many it has."""
    return {kind: getattr(hq, kind) for kind in lists().prices.dice if hasattr(hq, kind)}


def price_of_dice(hq: Battalion | BattalionPlan | Regiment) -> int:
    return sum(lists().prices.dice[kind] * count for kind, count in dice(hq).items())


def price_of_asset(asset: Asset, numbers: BctNumbers) -> int:
    prices = lists().prices
    called = prices.support[asset.support]
    if not isinstance(asset, Battery):
        return prices.flight + called
    if asset.counter_battery:
        heavy = asset.calibre >= numbers.calls.heavy_from
        return prices.heavy_counter_battery if heavy else prices.counter_battery
    if salvos := asset.salvos:
        return salvos.he * prices.he_salvo + salvos.chemical * prices.chemical_salvo + called
    return prices.guns + called
