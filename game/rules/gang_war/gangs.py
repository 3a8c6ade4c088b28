"""Gangs: a free boss and a purse of credits, spent with one sponsor and its allies."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta

from game.rules.common.problems import Keys, Problem, known
from game.rules.common.scenario import Scenario, SideSpec, UnitSpec
from game.rules.gang_war.numbers import GangWarNumbers, Hire
from game.rules.gang_war.state import UNARMED, Fighter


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


def problems(scenario: GangWarScenario, numbers: GangWarNumbers) -> Iterator[Problem]:
    if faults := list(_catalogue_problems(numbers)):
        yield from faults
        return
    for n, gang in enumerate(scenario.sides):
        faults = list(_unknown_names(("sides", n), gang, numbers))
        yield from faults
        if gang.sponsor and not faults:
            yield from _illegal_gang(("sides", n), gang, gang.sponsor, numbers)


def _catalogue_problems(numbers: GangWarNumbers) -> Iterator[Problem]:
    for key, profile in numbers.profiles.items():
        yield from known(("profiles", key, "armour"), "armour", profile.armour, numbers.armours)
        for n, weapon in enumerate(profile.weapons):
            yield from known(("profiles", key, "weapons", n), "weapon", weapon, numbers.weapons)
    for name in ("profiles", "weapons", "armours", "gear"):
        for key, hire in getattr(numbers, name).items():
            yield from known((name, key, "sponsor"), "sponsor", hire.sponsor, numbers.sponsors)
    if numbers.weapons[UNARMED].bands:
        yield Problem(("weapons", UNARMED, "bands"), "bare hands cannot be a ranged weapon")


def _unknown_names(keys: Keys, gang: GangSpec, numbers: GangWarNumbers) -> Iterator[Problem]:
    yield from known((*keys, "sponsor"), "sponsor", gang.sponsor, numbers.sponsors)
    for n, spec in enumerate(gang.units):
        unit = (*keys, "units", n)
        yield from known((*unit, "profile"), "profile", spec.profile, numbers.profiles)
        yield from known((*unit, "armour"), "armour", spec.armour, numbers.armours)
        for i, weapon in enumerate(spec.weapons or ()):
            yield from known((*unit, "weapons", i), "weapon", weapon, numbers.weapons)
        for i, item in enumerate(spec.gear):
            yield from known((*unit, "gear", i), "gear", item, numbers.gear)


def _illegal_gang(
    keys: Keys, gang: GangSpec, sponsor: str, numbers: GangWarNumbers
) -> Iterator[Problem]:
    fighters = [muster(spec, gang.id, numbers) for spec in gang.units]
    own, limits, where = numbers.sponsors[sponsor], numbers.gang, (*keys, "sponsor")
    for n, fighter in enumerate(fighters):
        for hire in hires(fighter, numbers):
            if hire.sponsor and numbers.sponsors[hire.sponsor].faction != own.faction:
                cause = f"{own.name} cannot hire from the other faction: {hire.name}"
                yield Problem((*keys, "units", n), cause)
    bosses = sum(numbers.profiles[fighter.profile].boss for fighter in fighters)
    if bosses != 1:
        yield Problem(where, f"a sponsored gang has one boss, and '{gang.id}' has {bosses}")
    if not limits.fewest <= len(fighters) <= limits.most:
        sizes = f"{limits.fewest} to {limits.most} fighters"
        yield Problem(where, f"a sponsored gang has {sizes}, and '{gang.id}' has {len(fighters)}")
    cost = sum(price(fighter, sponsor, numbers) for fighter in fighters)
    if cost > limits.credits:
        yield Problem(where, f"'{gang.id}' costs {cost} credits, over the {limits.credits} allowed")
