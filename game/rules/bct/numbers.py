"""The shape of the numbers in data/."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from game.rules.common.numbers import Count, DieSides, Extent, FieldKind, FieldNumbers, Length
from game.rules.common.scenario import Spec

Bonus = Annotated[int, Meta(ge=-10, le=10)]
Pool = Annotated[int, Meta(ge=0, le=10)]
Hits = Annotated[int, Meta(ge=0, le=3)]
"""On one face. The odds list every mix of faces, so there can be few kinds."""
Factor = Annotated[float, Meta(ge=0.1, le=10)]


class Ground(FieldKind, frozen=True, kw_only=True):
    going: Factor | None = None
    in_column: Factor | None = None


class Profile(Spec, frozen=True, kw_only=True):
    name: str
    symbol: str
    points: Count
    speed: Length
    at: Pool
    ap: Pool
    reach: tuple[Length, Length]
    defence: Pool
    init: Count
    base: Extent
    height: Extent
    stabilised: bool = False
    atgm: bool = False
    thermal: bool = False
    recon: bool = False
    large: bool = False
    section: bool = False
    on_foot: bool = False
    dismounts: str | None = None


class Damage(Spec, frozen=True, kw_only=True):
    dispersed: Annotated[int, Meta(ge=1, le=10)]
    degraded: Annotated[int, Meta(ge=1, le=10)]
    per_step: Bonus


class Attack(Spec, frozen=True, kw_only=True):
    moved: Bonus
    long_range: Bonus
    ambush: Bonus
    support: Bonus
    large: Bonus
    fewest: Pool
    long_beyond: Annotated[float, Meta(ge=0, le=1)]


class Defence(Spec, frozen=True, kw_only=True):
    hasty: Bonus
    deliberate: Bonus
    flank: Bonus
    smoke: Bonus
    large: Bonus
    front_arc: Annotated[float, Meta(ge=0, le=360)]


class Spotting(Spec, frozen=True, kw_only=True):
    range: Length
    needs: Count
    visual_range: Length
    not_scout: Bonus
    spotter_moved: Bonus
    target_moved: Bonus
    called: Bonus
    fired: Bonus
    visual: Bonus
    concealed: Bonus
    behind_scout: Bonus
    screen: Length


class Movement(Spec, frozen=True, kw_only=True):
    together: Extent
    spacing: Annotated[float, Meta(ge=1, le=5)]
    wedge_sweep: Annotated[float, Meta(ge=0, le=5)]
    second_rank: Annotated[float, Meta(ge=1, le=5)]
    contact: Length
    cover_within: Length
    hq_wary: Length
    hq_behind: Length


class Supports(Spec, frozen=True, kw_only=True):
    priority: Bonus
    general: Bonus
    unsupported: Bonus


class Calls(Spec, frozen=True, kw_only=True):
    needs: Count
    support: Supports
    consecutive: Bonus
    heavy_from: Count
    counter_battery: Pool
    heavy_counter_battery: Pool


class Suppress(Spec, frozen=True, kw_only=True):
    dice: Pool
    damage: Pool


class Air(Spec, frozen=True, kw_only=True):
    guns: Pool
    bombs: Pool
    driven_off: Count
    destroyed: Count


class Chemical(Spec, frozen=True, kw_only=True):
    radius: Extent
    damage: Hits
    lingers: Count
    protection: Pool


class Foot(Spec, frozen=True, kw_only=True):
    in_cover: Bonus


class BctNumbers(FieldNumbers, frozen=True, kw_only=True):
    terrain: Mapping[str, Ground]
    infantry: bool
    contamination: bool
    single_d10: bool
    large_sections: bool
    hits: Annotated[tuple[Hits, ...], Meta(min_length=2, max_length=20)]
    skull: Count
    damage: Damage
    attack: Attack
    defence: Defence
    spotting: Spotting
    movement: Movement
    calls: Calls
    suppress: Suppress
    air: Air
    chemical: Chemical
    foot: Foot
    fitted_die: DieSides
    profiles: dict[str, Profile]
