"""What each player cares about in Code Red. Values are counted in ordinary riflemen."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """The defaults are the veteran's. What has a weight of nothing is never worked out."""

    # What things are worth
    rifleman: float = 10.0
    """In points."""
    win: float = 45.0
    score: float = 40.0
    """All the points that a side could score."""
    command_die: float = 1.5
    might: float = 0.0
    """How far infantry are valued by their fighting power, and not by points and the score."""
    lasting: float = 0.45
    """The share of casualties that turn out to be dead or seriously wounded."""
    chit: float = 0.1
    """The share of a unit's worth that a chit takes out of the fight."""
    finishing: float = 0.0
    """The share of a unit's worth that goes only with its last man, since the fallen may get up."""
    bleeding: float = 0.0
    """What the men who are down add to a unit's worth, since they are lost if the rest fall."""
    rout: float = 0.0
    """The share of a unit's worth for being driven back in close combat."""
    riding: float = 0.4
    """The share of its passengers' worth that is lost with a vehicle."""

    # Nerve
    caution: float = 0.55
    """The share of what each enemy could do to a unit that it fears."""
    desperation: float = 0.75
    """How much of that a unit sheds when it must hurry."""
    on_the_way: float = 0.35
    """The danger half way along a move, against that at its end."""
    drawn: float = 0.0
    """The reaction fire that an order would draw."""
    stalked: float = 0.8
    """The danger to a vehicle from an enemy who must first move into range."""
    flanked: float = 0.0
    """The same to infantry."""
    stormed: float = 0.0
    """Being within the charge of an enemy who would have the better of it."""
    spent: float = 1.0
    """The danger from an enemy who cannot act again this turn."""
    shared: float = 0.0
    """How far it allows that an enemy who has no shot at this unit will fire at another."""
    screened: float = 0.1
    """The danger to a leader among his men."""
    lone: float = 0.0
    """The share of a leader's worth for being where he could be picked out."""
    escort: float = 0.0
    """The share of it for which a team is loath to leave him so."""
    outgunned: float = 3.0
    """A unit falls back from fire that is worth this many times its own."""
    prospect: float = 0.45
    """The fire that a spot offers for later."""
    shelter: float = 0.05
    """The share of a unit's worth for being in cover, against enemies yet to show themselves."""
    dug_in: float = 0.5
    """The share of a unit's worth for keeping to its fieldworks, when it need only hold out."""
    crowding: float = 0.5
    settled: float = 0.25
    """Staying put, so that nobody shuffles between spots that are as good as each other."""

    # The mission, as a share of a unit's worth for each tactical move toward it
    march: float = 0.1
    hurry: float = 0.7
    hunt: float = 0.07
    impatience: float = 1.0
    """The share of all that which it feels for ground scored every turn, until the end-game."""
    race: float = 3.0
    """A unit's part of the whole score, while it can reach an objective before the enemy."""
    slack: float = 1.5
    """How much longer than a straight dash a journey is expected to take."""
    holding: float = 0.3
    """The share of a unit's worth for standing on an objective."""
    numbers: float = 0.0
    """The points that one more unit on an objective is likely to swing."""
    cohesion: float = 0.3
    """For each tactical move by which a unit strays from its squad."""
    follow: float = 2.5
    """For each tactical move by which a leader is parted from his men."""
    rescue: float = 2.0
    """Bringing a medic to one seriously wounded man."""

    # Deeds
    overwatch: float = 0.3
    """The least for which an order is worth giving."""
    covering: float = 0.9
    """A shot at whoever would fire on a friend as he moves."""
    watching: float = 0.0
    """The fire that overwatch adds this turn."""
    vigil: float = 0.0
    """The fire that it adds next turn."""
    coming: float = 0.3
    """The chance that an enemy who is out of sight, or on overwatch, offers a shot."""
    zeal: float = 1.0
    """The losses that an assault would deal."""
    rallying: float = 1.0
    stays: float = 0.35
    """The chance that a unit which is free to move is still there when a strike lands."""
    stays_pinned: float = 0.8
    call: float = 1.0
    """The least that a strike must promise, since there are only so many."""
    blocked: float = 0.8
    """The share of a device's threat that is removed by clearing it."""
    reinforce: float = 0.9
    ambush: float = 1.5
    """The least gain for which an Ambush card is played."""
    dismount: float = 2.0
    """Passengers get out this many of their own tactical moves from an objective."""

    # Looking about, and ahead
    spacing: float = 1.0
    """How far apart the spots that it considers are, against the veteran's."""
    foresight: float = 0.0
    """How far a rehearsal corrects a plan's own guess at the fire that it deals and draws."""
    replies: float = 0.0
    """What the enemy's best answers would then do."""


VETERAN = Weights()
RECRUIT = Weights(caution=0, prospect=0, shelter=0, dug_in=0, covering=0, zeal=0, race=0)
ELITE = Weights(
    might=0.7,
    command_die=2.5,
    chit=0.06,
    finishing=0.3,
    bleeding=0.8,
    rout=0.15,
    caution=0.72,
    drawn=0.4,
    flanked=0.12,
    stormed=0.3,
    spent=0.7,
    shared=0.3,
    lone=0.1,
    escort=0.15,
    outgunned=8.0,
    shelter=0.08,
    dug_in=2.0,
    impatience=0.15,
    numbers=1.3,
    follow=3.0,
    watching=0.8,
    vigil=0.35,
    rallying=0.6,
    spacing=0.3,
    foresight=0.5,
    replies=0.15,
)
