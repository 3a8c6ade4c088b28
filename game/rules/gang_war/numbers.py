"""The shape of the numbers in data/."""

from typing import Annotated, Literal

from msgspec import Meta

from game.rules.common.numbers import Count, Extent, Length, Numbers
from game.rules.common.scenario import Spec

Skill = Annotated[int, Meta(ge=1, le=5)]
Pool = Annotated[int, Meta(ge=0, le=20)]
Bonus = Annotated[int, Meta(ge=-20, le=20)]
Share = Annotated[float, Meta(ge=0, le=100)]


class Hire(Spec, frozen=True, kw_only=True):
    """Anything that a gang pays for."""

    name: str
    cost: Count = 0
    sponsor: str | None = None
    """None if every gang can have it."""


class Weapon(Hire, frozen=True, kw_only=True):
    attack: Pool
    bands: tuple[Bonus, Bonus, Bonus] | None = None
    """Dice gained at close, medium and long range. A melee weapon has none."""
    outline: str | None = None


class Armour(Hire, frozen=True, kw_only=True):
    defence: Pool
    slows: Length = 0.0


class Profile(Hire, frozen=True, kw_only=True):
    speed: Length
    ranged: Skill
    melee: Skill
    toughness: Skill
    health: Annotated[int, Meta(ge=1, le=20)]
    height: Extent
    base: Extent
    weapons: tuple[str, ...]
    armour: str
    boss: bool = False
    stealth: Length | None = None


class Sponsor(Spec, frozen=True, kw_only=True):
    name: str
    faction: str


class Gang(Spec, frozen=True, kw_only=True):
    credits: Count
    ally_surcharge: Count
    fewest: Count
    most: Count


class Bands(Spec, frozen=True, kw_only=True):
    close: Length
    medium: Length


class Run(Spec, frozen=True, kw_only=True):
    speed: Share
    defence: Bonus


class Aim(Spec, frozen=True, kw_only=True):
    attack: Bonus


class RapidFire(Spec, frozen=True, kw_only=True):
    attacks: Annotated[int, Meta(ge=1, le=3)]


class Stance(Spec, frozen=True, kw_only=True):
    attack: Bonus
    defence: Bonus
    minimum: Pool


class Agility(Spec, frozen=True, kw_only=True):
    climb: Share
    drop: Share
    leap: Share


class Fall(Spec, frozen=True, kw_only=True):
    per_die: Annotated[float, Meta(ge=0.5, le=10_000, extra={"length": True})]
    hurts_on: Count


class Loot(Spec, frozen=True, kw_only=True):
    load: Count


class Medkit(Spec, frozen=True, kw_only=True):
    heals: Count


class Smoke(Spec, frozen=True, kw_only=True):
    range: Length
    radius: Extent
    height: Extent
    turns: Annotated[int, Meta(ge=1)]


class GangWarNumbers(Numbers, frozen=True, kw_only=True):
    clear_when: Literal["whole_cylinder", "points_meet"]
    obscured: Bonus
    bands: Bands
    run: Run
    aim: Aim
    rapid_fire: RapidFire
    berserk: Stance
    defend: Stance
    agility: Agility
    fall: Fall
    loot: Loot
    medkit: Medkit
    smoke: Smoke
    gang: Gang
    weapons: dict[str, Weapon]
    armours: dict[str, Armour]
    gear: dict[str, Hire]
    sponsors: dict[str, Sponsor]
    profiles: dict[str, Profile]
