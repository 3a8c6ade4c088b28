"""How a target lies: its range, its cover, its concealment, and which of its armour shows."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, cast, get_args

import numpy as np
from msgspec import Struct

from game.rules.code_red.firefight import Firefight
from game.rules.code_red.numbers import CodeRedNumbers, Cover
from game.rules.code_red.state import Element
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.table.measure import Floats
from game.table.paths.plan import Flags, Ints
from game.table.shapes import TOUCH, Cylinder, Spot
from game.table.stretches import Stretches

Arc = Literal["front", "side", "rear"]

COVERS: tuple[Cover, ...] = get_args(Cover)
"""From the worst to the best."""
ARCS: tuple[Arc, ...] = get_args(Arc)


class Lie(Struct, frozen=True, omit_defaults=True):
    range: float
    cover: Cover = "open"
    concealed: bool = False
    arc: Arc = "front"


class Shelters(NamedTuple):
    """For each of many lines of fire."""

    cover: Ints
    """An index into COVERS."""
    concealed: Flags


def lie(game: Firefight, firer: Element, target: Element) -> Lie:
    eye, feet = np.array([firer.body.eye]), np.array([target.at])
    share = np.array([game.sighting(firer, target).visible])
    screens = [each for each in game.screens() if each.id not in (firer.id, target.id)]
    cover, concealed = shelters(game, eye, feet, target.height, share, screens)
    arc = arcs(game, eye, feet, np.array([target.facing]))[0]
    distance = round(game.range_between(firer, target), 4)
    return Lie(distance, COVERS[cover[0]], bool(concealed[0]), ARCS[arc])


def shelters(
    game: Firefight,
    eyes: Floats,
    feet: Floats,
    height: Floats | float,
    shares: Floats,
    screens: Sequence[Cylinder],
) -> Shelters:
    """What protects a target at each of `feet` from the eye opposite, which sees a share of it.

    Terrain counts if the target is in it or close behind it.
    """
    rules, (stretches, ranks, conceals) = game.numbers.cover, _sheltering(game.setup)
    low = feet + np.outer(height, (0, 0, rules.crouched))
    across = np.maximum(np.hypot(*(eyes - low)[:, :2].T), TOUCH)
    # The line is kept level, or a low wall would be no use against a man who is standing up.
    level = np.column_stack([eyes[:, :2], low[:, 2]])
    line, piece, enter, _ = stretches.crossings(low, level)
    cover, concealed = np.zeros(len(feet), np.intp), np.zeros(len(feet), bool)
    close = enter <= rules.within + TOUCH
    # What lies between two units that are close together serves the one that is nearer to it.
    close &= enter <= across[line] / 2
    np.maximum.at(cover, line[close], ranks[piece[close]])
    concealed[line[conceals[piece] & close]] = True

    floors = [(shares < rules.mostly_hidden.under, rules.mostly_hidden.cover)]
    ahead = (eyes - low)[:, :2] / across[:, None]
    for screen in screens:
        x, y = screen.x - feet[:, 0], screen.y - feet[:, 1]
        along, aside = x * ahead[:, 0] + y * ahead[:, 1], x * ahead[:, 1] - y * ahead[:, 0]
        behind = (along > 0) & (along <= rules.within + screen.radius) & (along < across)
        floors.append((behind & (np.abs(aside) <= screen.radius), rules.behind_vehicle))
    for applies, least in floors:
        cover = np.maximum(cover, applies * COVERS.index(least))
    return Shelters(cover, concealed)


def arcs(game: Firefight, firers: Floats, targets: Floats, facings: Floats) -> Ints:
    """Which arc of its target each firer is in, as an index into ARCS; on a line, the stronger."""
    rules, (east, south) = game.numbers.vehicles, (firers - targets)[:, :2].T
    off = np.abs((np.degrees(np.arctan2(east, -south)) - facings + 180) % 360 - 180).round(6)
    which: Ints = (off > rules.front_arc / 2).astype(np.intp) + (off > 180 - rules.rear_arc / 2)
    return which


def from_blasts(game: Firefight, at: Spot) -> Cover:
    """The best cover that troops on a spot can throw themselves behind."""
    near = game.table.near(at[0], at[1], game.numbers.cover.from_blasts)
    covers = (game.numbers.terrain[piece.kind].cover for piece in near if piece.top > at[2])
    return max(covers, key=COVERS.index, default="open")


def sheltered_first(game: Firefight, spots: Floats, among: int) -> Floats:
    """Spots in their order, but with the first few sorted by their cover."""
    best = sorted(spots[:among].tolist(), key=lambda at: -COVERS.index(from_blasts(game, at)))
    return np.vstack([np.reshape(best, (-1, 3)), spots[among:]])


@kept(1)
def _sheltering(setup: Setup) -> tuple[Stretches, Ints, Flags]:
    terrain = cast(CodeRedNumbers, setup.numbers).terrain
    pieces = [
        p
        for p in setup.pieces.values()
        if terrain[p.kind].cover != "open" or terrain[p.kind].conceals
    ]
    kinds = [terrain[piece.kind] for piece in pieces]
    ranks = np.array([COVERS.index(kind.cover) for kind in kinds], np.intp)
    return Stretches(pieces), ranks, np.array([kind.conceals for kind in kinds], bool)
