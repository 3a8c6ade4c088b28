"""Hiring a gang: who and what a sponsor and its allies offer."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from random import Random

from game.rules.common.recruiting import (
    Entry,
    Offer,
    Recruiter,
    Roster,
    read_lists,
    toggled,
    unused,
)
from game.rules.common.scenario import Spec
from game.rules.gang_war import gangs
from game.rules.gang_war.gangs import FighterSpec
from game.rules.gang_war.numbers import GangWarNumbers, Hire, Profile, Weapon
from game.rules.gang_war.state import UNARMED, Fighter


class Gang(Roster, frozen=True, kw_only=True):
    sponsor: str
    units: tuple[FighterSpec, ...] = ()


class Spare(Spec, frozen=True, kw_only=True):
    weapon: str | None = None
    armour: str | None = None
    gear: str | None = None
    most: int = 1


class Lists(Spec, frozen=True, kw_only=True):
    rank_and_file: int
    spare: tuple[Spare, ...]
    names: tuple[str, ...]
    titles: dict[str, tuple[tuple[str, ...], tuple[str, ...]]]


@cache
def lists() -> Lists:
    return read_lists(Path(__file__).parent / "data" / "recruiting" / "lists.yaml", Lists)


class GangRecruiter(Recruiter[Gang]):
    form, allegiance_key, currency = Gang, "sponsor", "credits"
    numbers: GangWarNumbers

    def allegiances(self) -> dict[str, str]:
        return {key: sponsor.name for key, sponsor in self.numbers.sponsors.items()}

    def budgets(self) -> dict[str, int]:
        return dict.fromkeys(("small", "medium", "large"), self.numbers.gang.credits)

    def title(self, luck: Random) -> str:
        return " ".join(map(luck.choice, lists().titles[self.allegiance]))

    def begin(self) -> None:
        self._hire(self._own(boss=True)[0])

    # What is for sale

    def offers(self) -> Iterator[Offer]:
        profiles = self.numbers.profiles
        for key in self._on_sale(profiles):
            profile, spec = profiles[key], FighterSpec(id=key, profile=key)
            group = "Bosses" if profile.boss else "Allies" if self._allied(profile) else "Fighters"
            about = f"{_skills(profile)}\n{self._kit(spec)}"
            hire = partial(self._hire, key)
            name = profile.name + self._whose(profile)
            yield Offer(group, name, hire, self._price(spec), about, shows=[spec])

    def _on_sale(self, catalogue: Mapping[str, Hire]) -> list[str]:
        """The sponsor's own, then anyone's, then its allies'. Bosses come last."""
        sponsors = self.numbers.sponsors
        faction = sponsors[self.allegiance].faction

        def rank(key: str) -> tuple[bool, ...]:
            hire = catalogue[key]
            return (getattr(hire, "boss", False), self._allied(hire), not hire.sponsor)

        barred = {key for key, sponsor in sponsors.items() if sponsor.faction != faction}
        return sorted((k for k, hire in catalogue.items() if hire.sponsor not in barred), key=rank)

    def _allied(self, hire: Hire) -> bool:
        return hire.sponsor not in (None, self.allegiance)

    def _whose(self, hire: Hire) -> str:
        sponsor = self.numbers.sponsors.get(hire.sponsor or "")
        return f" ({sponsor.name})" if sponsor and self._allied(hire) else ""

    def _hire(self, profile: str, luck: Random | None = None) -> None:
        """A new boss takes the old one's place."""
        units, names = self.roster.units, list(lists().names)
        (luck or Random(f"{profile} {len(units)}")).shuffle(names)
        name = unused(names, (unit.name for unit in units))
        spec = FighterSpec(id=self.free_id(profile), profile=profile, name=name)
        if self._is_boss(spec):
            self.change(units=(spec, *(unit for unit in units if not self._is_boss(unit))))
        else:
            self.add("units", spec)

    # What has been bought

    def entries(self) -> Iterator[Entry]:
        for n, spec in enumerate(self.roster.units):
            fighter, profile = self._fighter(spec), self.numbers.profiles[spec.profile]
            allied = any(map(self._allied, gangs.hires(fighter, self.numbers)))
            notes = [profile.name + ", hired free" * profile.boss, self._kit(spec)]
            notes += [f"+{self.numbers.gang.ally_surcharge} as an ally"] * allied
            yield Entry(
                spec.id,
                fighter.name,
                f"{' · '.join(notes)}\n{_skills(profile)}",
                self._price(spec),
                [("units", n)],
                partial(self.drop, "units", spec.id),
                partial(self.rename, "units", spec.id),
                partial(self._choices, spec),
                [spec],
            )

    def _choices(self, spec: FighterSpec) -> list[Offer]:
        own = ("Guns", "Melee weapons", "Armour", "Gear")
        offers = self._equipment(spec)
        return sorted(offers, key=lambda o: own.index(o.group) if o.group in own else len(own))

    def _equipment(self, spec: FighterSpec) -> Iterator[Offer]:
        fighter, numbers = self._fighter(spec), self.numbers
        amend = partial(self.amend, "units", spec.id)

        def offer(group: str, hire: Hire, has: bool, about: str, **keys: object) -> Offer:
            if self._allied(hire):
                group = f"From allies: +{numbers.gang.ally_surcharge}, once for each fighter"
            take = partial(amend, **keys)
            return Offer(group, hire.name, take, hire.cost, about + self._whose(hire), has)

        for key in dict.fromkeys([*self._on_sale(numbers.weapons), *fighter.weapons]):
            weapon, after = numbers.weapons[key], toggled(fighter.weapons, key)
            if key != UNARMED:
                group = "Guns" if weapon.bands else "Melee weapons"
                yield offer(group, weapon, key in fighter.weapons, _dice(weapon), weapons=after)
        for key in dict.fromkeys([*self._on_sale(numbers.armours), fighter.armour]):
            armour = numbers.armours[key]
            about = f"Defence {armour.defence}" + f", Speed -{armour.slows:g}" * bool(armour.slows)
            yield offer("Armour", armour, key == fighter.armour, about, armour=key)
        for key in self._on_sale(numbers.gear):
            after = toggled(spec.gear, key)
            yield offer("Gear", numbers.gear[key], key in spec.gear, "Used once", gear=after)

    def _fighter(self, spec: FighterSpec) -> Fighter:
        return gangs.muster(spec, "", self.numbers)

    def _is_boss(self, spec: FighterSpec) -> bool:
        return self.numbers.profiles[spec.profile].boss

    def _price(self, spec: FighterSpec) -> int:
        return gangs.price(self._fighter(spec), self.allegiance, self.numbers)

    def _kit(self, spec: FighterSpec) -> str:
        _, armour, *carried = gangs.hires(self._fighter(spec), self.numbers)
        return ", ".join(hire.name for hire in (*carried, armour)).capitalize()

    # Fill the rest

    def fill(self, luck: Random) -> None:
        limits = self.numbers.gang
        veterans = self.roster.units
        if not any(map(self._is_boss, veterans)):
            self._hire(self._own(boss=True)[0], luck)
        own = self._own(boss=False)
        plain = [k for k, p in self.numbers.profiles.items() if not (p.sponsor or p.boss)]
        cheapest = min(self._price(FighterSpec(id=key, profile=key)) for key in own + plain)
        while (size := len(self.roster.units)) < limits.most:
            likely = own[:1] * (lists().rank_and_file - 1) + own
            keeping = max(limits.fewest - size - 1, 0) * cheapest
            hires = (partial(self._hire, k, luck) for k in luck.sample(likely, len(likely)) + plain)
            if not any(self.afford(hire, keeping) for hire in hires):
                break
        for spare in (each for each in lists().spare for _ in range(each.most)):
            new = [unit for unit in self.roster.units if unit not in veterans]
            wanting = (k for unit in reversed(new) if (k := self._improvement(unit, spare)))
            if improvement := next(wanting, None):
                self.afford(improvement)

    def _own(self, boss: bool) -> list[str]:
        profiles = self.numbers.profiles.items()
        return [key for key, p in profiles if p.sponsor == self.allegiance and p.boss == boss]

    def _improvement(self, spec: FighterSpec, spare: Spare) -> partial[None] | None:
        """None if the fighter has as good already."""
        fighter, amend = self._fighter(spec), partial(self.amend, "units", spec.id)
        weapons, armours = self.numbers.weapons, self.numbers.armours
        if spare.gear and not spec.gear:
            return partial(amend, gear=(spare.gear,))
        if spare.armour and armours[spare.armour].defence > armours[fighter.armour].defence:
            return partial(amend, armour=spare.armour)
        if spare.weapon:
            new = weapons[spare.weapon]
            alike = [key for key in fighter.weapons if bool(weapons[key].bands) == bool(new.bands)]
            if all(weapons[key].attack < new.attack for key in alike):
                kept = tuple(key for key in fighter.weapons if key not in alike)
                held = (spare.weapon, *kept) if new.bands else (*kept, spare.weapon)
                return partial(amend, weapons=held)
        return None


def _skills(profile: Profile) -> str:
    skills = ("speed", "ranged", "melee", "toughness", "health")
    said = [f"{skill.capitalize()} {getattr(profile, skill):g}" for skill in skills]
    return " · ".join(said + ["Stealth"] * (profile.stealth is not None))


def _dice(weapon: Weapon) -> str:
    bands = zip(("close", "medium", "long"), weapon.bands or (), strict=False)
    return ", ".join([f"Attack {weapon.attack}", *(f"{by:+} {band}" for band, by in bands if by)])
