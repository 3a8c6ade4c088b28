"""Gangs: a free boss and a purse of credits, spent with one sponsor and its allies."""

from typing import Annotated, Any

from msgspec import Meta

from game.rules.common.scenario import Scenario, SideSpec, UnitSpec
from game.rules.gang_war.numbers import GangWarNumbers, Hire
from game.rules.gang_war.state import Fighter


class FighterSpec(UnitSpec, frozen=True, kw_only=True):
    weapons: tuple[str, ...] | None = None
    """By default, the profile's; so is the armour."""
    armour: str | None = None
    gear: tuple[str, ...] = ()


class GangSpec(SideSpec, frozen=True, kw_only=True):
    units: Annotated[tuple[FighterSpec, ...], Meta(min_length=1)]
    sponsor: str | None = None
    """A side that names one must be a legal gang. Without one, anything goes."""


class GangWarScenario(Scenario, frozen=True, kw_only=True):
    sides: Annotated[tuple[GangSpec, ...], Meta(min_length=2, max_length=2)]
    weapons: dict[str, Any] = {}
    armours: dict[str, Any] = {}


def muster(spec: FighterSpec, side: str, numbers: GangWarNumbers) -> Fighter:
    profile = numbers.profiles[spec.profile]
    return Fighter.mustered(
        spec,
        side,
        profile,
        health=profile.health,
        weapons=profile.weapons if spec.weapons is None else spec.weapons,
        armour=spec.armour or profile.armour,
        gear=spec.gear,
    )


def hires(fighter: Fighter, numbers: GangWarNumbers) -> list[Hire]:
    """The fighter and everything that it carries."""
    return [
        numbers.profiles[fighter.profile],
        numbers.armours[fighter.armour],
        *(numbers.weapons[weapon] for weapon in fighter.weapons),
        *(numbers.gear[item] for item in fighter.gear),
    ]


def price(fighter: Fighter, sponsor: str, numbers: GangWarNumbers) -> int:
    """A boss costs only its gear. A fighter with anything of an ally's pays one surcharge."""
    profile, everything = numbers.profiles[fighter.profile], hires(fighter, numbers)
    allied = any(hire.sponsor not in (None, sponsor) for hire in everything)
    total = sum(hire.cost for hire in everything) + allied * numbers.gang.ally_surcharge
    return total - profile.cost * profile.boss
