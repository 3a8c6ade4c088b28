"""What can be wrong with a scenario's gangs, and with its changes to the catalogues."""

from collections.abc import Iterator

from game.rules.common.problems import Keys, Problem, known
from game.rules.gang_war.gangs import GangSpec, GangWarScenario, hires, muster, price
from game.rules.gang_war.numbers import GangWarNumbers
from game.rules.gang_war.state import UNARMED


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
