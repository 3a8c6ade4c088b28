"""What the figures mean, in words that claim no more than the games show."""

from typing import NamedTuple

from game.lab.report.ledger import Ledger, score
from game.lab.scores import Score
from game.rules.common.display import counted, percent

FEWEST = 10
"""Under this many games, even a clean sweep is not called an edge."""
EVEN = (0.35, 0.65)
"""An interval inside these bounds rules out a large edge."""
ROUGH = 0.2
"""An interval wider than this gets a warning."""


class Finding(NamedTuple):
    headline: str
    words: str
    told: bool
    """False if there were too few games to tell."""
    side: int | None = None


def with_interval(ledger: Ledger, of: Score) -> str:
    low, high = ledger.interval(of)
    return f"{percent(of.share)} (95% interval: {percent(low)} to {percent(high)})"


def _reading(ledger: Ledger, of: Score) -> str | None:
    low, high = ledger.interval(of)
    if ledger.distinct < FEWEST:
        return None
    if low > 0.5 or high < 0.5:
        return "ahead" if low > 0.5 else "behind"
    return "even" if EVEN[0] <= low and high <= EVEN[1] else None


def balance(ledger: Ledger) -> Finding:
    if not ledger.games:
        return Finding("Too few games to tell", "No game was finished.", False)
    side = int(ledger.results[1] > ledger.results[0])
    name, of = ledger.setup.side_name(ledger.sides[side]), score(ledger.results, side)
    words = f"{name} scored {with_interval(ledger, of)} over {counted(ledger.games, 'game')}."
    low, high = ledger.interval(of)
    if (reading := _reading(ledger, of)) == "even":
        return Finding("Neither side has a large edge", words, True)
    if reading:
        rough = " There are too few games to tell how large the edge is." * (high - low > ROUGH)
        return Finding(f"The edge is with {name}", words + rough, True, side)
    more = " It takes about 100 games to know a score to ±10%, and 400 to ±5%."
    if ledger.distinct < FEWEST:
        more = f" Under {FEWEST} games, any result may be luck.{more}"
    return Finding("Too few games to tell", words + more, False)


def going_first(ledger: Ledger) -> Finding:
    if not (of := ledger.going_first).games:
        return Finding("Nobody rolled to go first", "", False)
    words = f"The side that won the roll to go first in turn 1 scored {with_interval(ledger, of)}."
    headline = {
        "ahead": "Going first helps",
        "behind": "Going first hurts",
        "even": "Going first gives no large edge",
        None: "Too few games to tell",
    }[reading := _reading(ledger, of)]
    return Finding(headline, words, reading is not None)


def cautions(ledger: Ledger, planned: int, crashes: int) -> list[str]:
    """Whatever makes these figures less than they seem."""
    found, seatings = [], list(ledger.by_players)
    if planned > ledger.games + crashes:
        found.append(f"The run stopped after {ledger.games + crashes} of {planned} games.")
    if len(seatings) == 1 and len(set(seatings[0])) > 1:
        found.append(
            "The sides had different players and did not change over, so an edge may be the"
            " player’s and not the scenario’s."
        )
    if any("random" in players for players in seatings):
        found.append("The random player has no plan, so its games say little about balance.")
    if ledger.repeats:
        found.append(
            "Like players who change sides play the same game twice, so the intervals rest on"
            f" {counted(ledger.distinct, 'game')}."
        )
    if ledger.unfinished:
        found.append(f"Given up as endless, and counted as drawn: {ledger.unfinished}.")
    if ledger.fallbacks:
        times = counted(ledger.fallbacks, "time")
        found.append(f"A player failed to decide, and passed, {times}.")
    return found
