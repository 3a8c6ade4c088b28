"""The shape of the numbers in data/. The entries of its catalogues are in `catalogues`."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from game.rules.code_red.catalogues import (
    AmbushCard,
    Blast,
    Bonus,
    EventCard,
    Faction,
    Pool,
    Prices,
    Profile,
    ReinforcementTable,
    Role,
    Score,
    Support,
    Training,
    Weapon,
)
from game.rules.common.numbers import Count, Extent, FieldKind, FieldNumbers, Length
from game.rules.common.scenario import Spec

Share = Annotated[float, Meta(ge=0, le=1)]
Degrees = Annotated[float, Meta(ge=0, le=180)]
Cover = Literal["open", "light", "hard", "fortified"]


class Ground(FieldKind, frozen=True, kw_only=True):
    cover: Cover = "open"
    vaulted: bool = False
    stops_vehicles: bool = False


class Trainings(Spec, frozen=True, kw_only=True):
    irregular: Bonus
    regular: Bonus
    veteran: Bonus
    elite: Bonus


class Command(Spec, frozen=True, kw_only=True):
    reach: Length
    fewest_dice: Pool
    successor_dice: Pool
    unreliable: tuple[Training, ...]
    screened_within: Length


class Gait(Spec, frozen=True, kw_only=True):
    tactical: Length
    rapid: Length
    climb: Length


class Movement(Spec, frozen=True, kw_only=True):
    infantry: Gait
    vehicle: Gait
    figures_within: Length
    mount_within: Extent


class Reactions(Spec, frozen=True, kw_only=True):
    most: Pool
    most_on_overwatch: Pool
    earlier: Bonus
    overwatch: Bonus
    bad_loss: Score
    inaccurate: Bonus
    fall_back: Length
    spacing: Annotated[float, Meta(ge=0.1, le=10_000, extra={"length": True})]


class Fire(Spec, frozen=True, kw_only=True):
    close_range: Length
    close_dice: Bonus
    fewest_dice: Annotated[int, Meta(ge=1, le=20)]
    long_range: Length
    long: Bonus
    snap: Share
    concealed: Bonus
    walking_wounded: Bonus
    scatter: Length


class Saves(Spec, frozen=True, kw_only=True):
    open: Score
    light: Score
    hard: Score
    fortified: Score


class MostlyHidden(Spec, frozen=True, kw_only=True):
    under: Share
    cover: Cover


class Covers(Spec, frozen=True, kw_only=True):
    saves: Saves
    within: Extent
    from_blasts: Length
    crouched: Share
    behind_vehicle: Cover
    mostly_hidden: MostlyHidden


class Morale(Spec, frozen=True, kw_only=True):
    test: Score
    per_casualty: Bonus
    per_chit: Bonus
    pinned: Annotated[int, Meta(ge=1, le=20)]
    suppressed: Annotated[int, Meta(ge=1, le=20)]
    most_chits: Pool
    rally_with_leader: Bonus


class Assault(Spec, frozen=True, kw_only=True):
    reach: Length
    contact: Extent
    per: Extent
    penalty: Bonus
    fall_back: Length


class Fates(Spec, frozen=True, kw_only=True):
    dead: Score
    serious: Score
    light: Score


class BodyArmours(Spec, frozen=True, kw_only=True):
    none: Bonus
    light: Bonus
    full: Bonus


class Casualties(Spec, frozen=True, kw_only=True):
    regime: Literal["cared_for", "left"]
    fates: Fates
    body_armour: BodyArmours
    dies_on: Score
    medic_within: Length


class Vehicles(Spec, frozen=True, kw_only=True):
    disabled: Score
    explodes: Score
    critical_from: Bonus
    front_arc: Degrees
    rear_arc: Degrees
    side: Share
    rear: Share
    explosion: Blast
    crew: str
    bail_within: Extent


class FireSupport(Spec, frozen=True, kw_only=True):
    delays: Annotated[tuple[Pool, ...], Meta(min_length=1)]
    repeat_air_run: Pool


class Reinforcements(Spec, frozen=True, kw_only=True):
    tiers: Annotated[tuple[Score, ...], Meta(min_length=1)]
    earlier_call: Bonus


class FogOfWar(Spec, frozen=True, kw_only=True):
    hand: Annotated[int, Meta(ge=0, le=6)]
    draws_on: Score
    ends_on: Score
    per_card: Bonus
    early_turns: Count
    move_step: Length


class Ambush(Spec, frozen=True, kw_only=True):
    hand: Annotated[int, Meta(ge=0, le=4)]
    a_turn: Pool
    clear_of_enemy: Length
    beside: Length
    centre: Share
    reaction: Bonus
    fire: Bonus


class Markers(Spec, frozen=True, kw_only=True):
    dummies: Annotated[int, Meta(ge=0, le=5)]
    radius: Extent
    ied: Blast
    clear_within: Extent
    sapper: Bonus


class CodeRedNumbers(FieldNumbers, frozen=True, kw_only=True):
    terrain: Mapping[str, Ground]
    test: Score
    training: Trainings
    command: Command
    movement: Movement
    reactions: Reactions
    fire: Fire
    cover: Covers
    morale: Morale
    assault: Assault
    casualties: Casualties
    vehicles: Vehicles
    fire_support: FireSupport
    reinforcements: Reinforcements
    fog_of_war: FogOfWar
    ambush: Ambush
    markers: Markers
    weapons: dict[str, Weapon]
    figures: dict[str, Role]
    strikes: dict[str, Blast]
    supports: dict[str, Support]
    event_cards: dict[str, EventCard]
    ambush_cards: dict[str, AmbushCard]
    factions: dict[str, Faction]
    prices: Prices
    profiles: dict[str, Profile]
    tables: dict[str, ReinforcementTable]
