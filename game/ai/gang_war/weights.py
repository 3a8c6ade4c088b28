"""What the veteran cares about. Every value is counted in fighters: 1 is an average one, fresh.

Distances are counted in paces, a pace being as far as the unit can go in a turn.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    # What things are worth
    mission: float = 1.5
    """All the points that a side could score, for each unit in its force."""
    win: float = 1.5
    """A sudden death, for each unit in the force."""
    muscle: float = 1.0
    """A unit's fighting worth with the whole game to come."""
    scarcity: float = 0.0
    """How much it grows as the table empties: from 0 to 1."""
    spent: float = 0.25
    """What is left of a unit's fighting worth when no turns remain."""
    promise: float = 0.7
    """The share of a prize that hangs on the unit who is holding or carrying it."""
    wound: float = 0.7
    """Health lost short of a kill, against the same share of a kill."""

    # Errands
    errand: float = 0.06
    """The least that an errand must earn in a turn to be better than hunting."""
    detour: float = 0.15
    """What an errand loses for each pace to it, so that the nearest unit is sent."""
    contested: float = 0.7
    """What each further unit adds to an errand while the enemy matches its numbers."""
    crowded: float = 0.3
    """And what it adds once he does not."""
    spoiling: float = 0.3
    """Loot that cannot be brought home in time, but can be kept from the enemy."""
    key: float = 1.5
    """Unlocking doors, with the whole game to come."""
    precious: float = 1.5
    """The points on its life, beyond its side's usual, that keep a unit out of the fight."""
    guard: float = 0.3
    """The share of a precious unit's worth that an escort protects."""
    perch: float = 0.2
    """A turn spent on a roof that overlooks everything that is fought over."""

    # The pull of an errand, for each pace
    march: float = 0.3
    """The least that any errand pulls."""
    hurry: float = 0.8
    """The share of a turn's earnings that a pace is worth."""
    straggle: float = 0.0
    """How much less those hurry who only add to the numbers on an errand: from 0 to 1."""
    flight: float = 0.6
    """The least share for a unit on its way out, since every turn on the table is a risk."""
    deadline: float = 0.5
    """In paces: falling too far behind to arrive in time."""
    hunt: float = 0.2
    in_range: float = 0.3
    """What is left of the hunt's pull inside the unit's best range."""

    outrange: float = 0.6
    """A gun is happy at the longest range at which it keeps this much of its harm."""

    # Nerve
    caution: float = 0.6
    """The share of the harm that an enemy could do to a unit that it fears, as his only target."""
    distraction: float = 0.7
    """How much his best other target draws him off."""
    locked: float = 0.8
    """The share that it fears from an enemy in base contact."""
    desperation: float = 0.7
    """How much of that caution a side that is not winning has shed by the last turn."""
    chase: float = 2.0
    """How much harder it hunts by then."""
    content: float = 0.6
    """How hard a side that is winning hunts."""
    later: float = 0.6
    """A threat from an enemy who must wait for the next turn."""
    peek: float = 0.35
    """The chance that an enemy who cannot see a spot can walk to where he does."""
    round_corner: float = 0.6
    """The chance that he can charge it, if it is near enough as the crow flies."""
    busy: float = 0.3
    """A threat from an enemy who is in melee with someone else."""

    # Ground
    prospect: float = 0.3
    """An attack that the spot offers for next turn."""
    height: float = 0.04
    """Standing above the enemy's heads, for a unit with a gun."""
    reserve: float = 0.25
    """Standing on an objective that does not need the unit yet."""
    settled: float = 0.03
    """Staying put, so that nobody shuffles between spots that are as good as each other."""
    jog: float = 0.04
    """What a Run must be worth if a Walk would go as far, so that few run on the spot."""
    effort: float = 0.01
    """Settles ties in favour of doing less."""
    exposure: float = 0.1
    """In paces: deploying in full view of one enemy."""

    # Gear
    door: float = 0.8
    """In paces: opening a door that is in the way."""
    mend: float = 0.7
    """Health restored, against the same share of a fighter."""
    keep: float = 0.15
    """What a medkit or a grenade is worth unspent, with the whole game to come."""
    smoke: float = 1.5
    """Shots that a cloud over an objective stops in its life, against those now threatened."""

    # Whom to activate
    flee: float = 0.5
    """Danger to a unit, against the harm that it could do."""
    race: float = 0.3
    """The share of a crate or an exit that is risked by waiting."""
    forestall: float = 1.3
    """Harm to an enemy who has yet to act."""
