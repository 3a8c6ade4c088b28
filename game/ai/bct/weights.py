"""What the veteran cares about in BCT. Values are counted in the stands' points."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    # Nerve
    caution: float = 0.5
    """The share of what the enemy could do to it that an attacker fears."""
    wary: float = 1.6
    """The same for a scout, a company that has only to delay, and a side that is outnumbered."""
    outnumbered: float = 1.5
    """By how many stands to one."""
    closing: float = 0.3
    """The danger from an enemy who must first move into range."""
    unknown: float = 0.6
    """A contact, against one of the enemy's usual stands."""
    prospect: float = 0.35
    """The fire that a spot offers for next turn."""
    shelter: float = 0.02
    """The share of a company's worth for being in woods or a town."""
    settled: float = 0.02
    """The same for staying put, so that nobody shuffles between spots as good as each other."""
    foul: float = 0.3
    """The same for keeping off contaminated ground."""
    watching: float = 0.08
    """The same for a scout that has a contact in sight."""

    # The mission, as a share of a company's worth for each move toward it
    march: float = 0.24
    hurry: float = 0.5
    drift: float = 0.015
    """For a company that is where it is wanted for now."""
    holding: float = 0.25
    """The share of a company's worth for standing on an objective that it is there to keep."""
    slack: float = 1.4
    """How much longer than a straight dash a journey is expected to take."""
    contested: float = 1.5
    """An objective is not safe while an enemy is within this many of its radii."""
    enough: int = 14
    """How many stands are enough for one objective."""
    pressed: float = 0.3
    """A delaying company gives ground to enemies worth this many times itself."""
    steady: float = 1.2
    """Against fewer than this, it first covers a neighbour's bound."""
    stubborn: float = 2.4
    """What it takes to shift the garrison of an objective."""
    walk: float = 5.0
    """Infantry ride if they have more than this many of their own moves to go."""

    # Fire
    on_objective: float = 2.0
    """An enemy stand on an objective, against one that is not."""
    lure: float = 0.25
    """A hidden company keeps its ambush from targets worth less than this share of itself."""
    sortie: float = 11.0
    """The least harm for which a flight or a salvo is spent. It falls to nothing by the end."""

    # Elite's judgement, which is counted in victory points
    usefulness: float = 0.2
    """What an average stand is worth for each turn left, against the most that a turn can score."""
    wound: float = 1.6
    """A stand with a share of its damage has lost that share of its worth, to this power."""
    next_volley: float = 0.6
    """Next turn's fire between the same places, against this turn's."""
    glimpsed: float = 0.5
    """The chance that a contact in plain sight is spotted this turn."""
    nerve: float = 1.0
    """An enemy's loss, against the same loss of its own."""
    patience: float = 0.85
    """An objective's points a turn later."""
    doubt: float = 1.2
    """How much less sure, for each turn ahead, the count of stands on an objective is."""
    errand: float = 0.5
    """How much it heeds the veteran's sense of progress."""
    massed: float = 0.8
    """That grows with the size of the battle, to this power."""
    reply: float = 0.6
    """The chance that the enemy finds his best reply. With none, replies are not tried."""
    lines: float = 14
    """How many moves it tries for a company, in a small battle."""
