"""What the elite cares about, where it differs from the veteran or sees more."""

from dataclasses import dataclass

from game.ai.gang_war.weights import Weights


@dataclass(frozen=True)
class Tastes(Weights):
    muscle: float = 1.1
    scarcity: float = 0.5
    spent: float = 0.15
    hurry: float = 0.65
    hunt: float = 0.13
    desperation: float = 0.3
    straggle: float = 0.4

    # The firefight: the chance that an attack which could be made is made
    incoming: float = 0.9
    """By an enemy who has yet to act this turn."""
    support: float = 0.7
    """By a friend who has."""
    return_fire: float = 0.5
    """By an enemy next turn, when his target may have moved."""
    follow_up: float = 0.72
    """By a friend next turn."""
    bother: float = 0.12
    """An attack worth this much is made half the time: fighters have other things to do."""
    shelter: float = 2.0
    """What a shut door spares in two turns of fire, against the veteran's estimate."""
    scar: float = 0.5
    """What a fighter's worth loses with all its Health."""

    # Objectives
    stay: float = 0.9
    """The chance that a fighter on an objective is still on it after his next move."""
    arrive: float = 0.5
    """The chance that one who could get there does."""
    next_turn: float = 0.7
    """Next turn's points, against this turn's."""
    retaken: float = 0.6
    """The chance that a terminal is lost again to an enemy who is a Walk from it."""

    # Tempo
    fleeting: float = 0.75
    """What is left of an attack that waits until its target has acted."""
    fighters: float = 8
    """How many fighters are thought about for one activation."""

    # Looking ahead
    reply: float = 0.2
    """What the enemy's best reply counts for, beyond the firefight's estimate of it."""
    lines: float = 3
    """How many plans are tried out."""
    doubt: float = 0.1
    """Only those within this much of the best."""
