"""The order of battle: stands in companies and battalions, with their artillery and air."""

from typing import Annotated, Literal

from msgspec import Meta

from game.rules.bct.numbers import BctNumbers, Pool
from game.rules.bct.state import HQ, Formation, Posture, Stand
from game.rules.common.display import called
from game.rules.common.numbers import Count
from game.rules.common.scenario import Scenario, SideSpec, Spec, UnitSpec
from game.table.shapes import Point

_ASSETS = Meta(max_length=20)
"""A file's limit, which keeps a side's orders few. A bought force's is in its lists."""
Support = Literal["priority", "general", "unsupported"]


class StandSpec(UnitSpec, frozen=True, kw_only=True):
    company: str | None = None
    """By default it is a company of its own."""
    battalion: str | None = None
    """With this and no `at`, it starts inside the battalion's marker."""
    posture: Posture | None = None
    """A prepared defender is placed in secret, unless it is a scout."""
    formation: Formation = "line"

    @property
    def is_deployed(self) -> bool:
        return super().is_deployed and self.battalion is None


class Battalion(Spec, frozen=True, kw_only=True):
    id: str
    name: str | None = None
    at: Point | None = None
    """Of its HQ. By default it starts in the side's zone."""
    facing: float | None = None
    """The way that it would deploy. By default, away from its side's edge."""
    mortars: Pool = 0
    air_defence: Pool = 0
    cohesion: Pool = 0
    by_company: bool = False
    """Its companies move one at a time, as a lone squadron's troops do."""


class Regiment(Spec, frozen=True, kw_only=True):
    air_defence: Pool = 0
    cohesion: Pool = 0
    jamming: Pool = 0


class Asset(Spec, frozen=True, kw_only=True):
    id: str
    name: str | None = None
    support: Support = "general"

    @property
    def label(self) -> str:
        return called(self.name, self.id)


class Salvos(Spec, frozen=True, kw_only=True):
    he: Pool = 0
    chemical: Pool = 0


class Battery(Asset, frozen=True, kw_only=True):
    ammunition: tuple[Literal["he", "dpicm", "smoke"], ...] = ("he", "smoke")
    salvos: Salvos | None = None
    """Only rockets have them."""
    counter_battery: bool = False
    calibre: Count = 155


Batteries = Annotated[tuple[Battery, ...], _ASSETS]
Flights = Annotated[tuple[Asset, ...], _ASSETS]


class ForceSpec(SideSpec, frozen=True, kw_only=True):
    units: Annotated[tuple[StandSpec, ...], Meta(min_length=1)]
    battalions: tuple[Battalion, ...] = ()
    regiment: Regiment = Regiment()
    batteries: Batteries = ()
    flights: Flights = ()


class BctScenario(Scenario, frozen=True, kw_only=True):
    sides: Annotated[tuple[ForceSpec, ...], Meta(min_length=2, max_length=2)]


def titled(name: str) -> str:
    words = name.replace("_", " ")
    return words[:1].upper() + words[1:]


def muster(spec: StandSpec, side: str, numbers: BctNumbers) -> Stand:
    profile = numbers.profiles[spec.profile]
    return Stand.mustered(
        spec,
        side,
        profile,
        name=spec.name or titled(spec.id),
        company="\n".join((side, spec.battalion or "", spec.company or spec.id)),
        battalion=spec.battalion,
        posture=spec.posture,
        formation=spec.formation,
    )


def riders_id(carrier: str) -> str:
    """Of the infantry that get out of a stand."""
    return f"{carrier} infantry"


def company_name(stand: Stand) -> str:
    """A company's key has its side and battalion too, since names such as "A" repeat."""
    given = stand.company.rpartition("\n")[2]
    return stand.name if given == stand.id or not stand.is_stand else titled(given)


def headquarters(battalion: Battalion, side: str, numbers: BctNumbers) -> Stand:
    profile = numbers.profiles[HQ]
    return Stand(
        id=battalion.id,
        side=side,
        name=battalion.name or titled(battalion.id),
        profile=HQ,
        base=profile.base,
        height=profile.height,
        company=battalion.id,
        battalion=battalion.id,
        formation="column",
        joined=1,
    )
