"""One finished game, boiled down to the few kilobytes that a report needs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from game.engine.events import Event
from game.lab.report.cells import Cells
from game.rules.common import moves, victory
from game.rules.common.battle import Battle
from game.rules.common.setup import Setup

if TYPE_CHECKING:
    from game.lab.batch import Outcome


class UnitsGame(Struct, frozen=True, array_like=True):
    """What one unit did and suffered."""

    id: str
    """Empty for a unit that the scenario does not list, such as a crew that bailed out."""
    side: int
    profile: str
    dealt: int
    taken: int
    survived: bool


class Summary(Struct, frozen=True, kw_only=True):
    """Pairs are in the order of the scenario's sides."""

    number: int
    seed: int
    players: tuple[str, str]
    swapped: bool
    finished: bool
    winner: str | None
    ending: str
    turns: int
    first: str | None
    """The side that won the roll to go first in turn 1."""
    points: tuple[int, int]
    lost: tuple[int, int]
    """Units destroyed."""
    decisions: int
    fallbacks: int
    digest: str
    """Of the last state, to tell whether playing the seed again makes the same game."""
    units: tuple[UnitsGame, ...]
    unclaimed: tuple[int, int]
    """Damage taken that no unit dealt."""
    tracks: tuple[bytes, bytes]
    """Packed cells: how many units crossed or stood in each."""
    falls: tuple[bytes, bytes]


def summarise(setup: Setup, outcome: "Outcome") -> Summary:
    record, fixture, cells = outcome.record, outcome.fixture, Cells(setup)
    battle, result = setup.opening().fork(record.state), record.state.result
    one, other = sides = battle.sides
    dealt, taken, unclaimed = Counter[str](), Counter[str](), Counter[str]()
    for by, to, damage in battle.blows(record.events):
        taken[to] += damage
        if by is None:
            unclaimed[battle.unit(to).side] += damage
        elif battle.unit(by).side != battle.unit(to).side:
            dealt[by] += damage
    listed = setup.opening().state.units
    units = tuple(
        UnitsGame(
            unit.id if unit.id in listed else "",
            n,
            unit.profile,
            dealt[unit.id],
            taken[unit.id],
            unit.status != "destroyed",
        )
        for n, side in enumerate(sides)
        for unit in battle.force(side)
    )
    falls = [
        [cells.at(*unit.at[:2]) for unit in battle.force(side) if unit.status == "destroyed"]
        for side in sides
    ]
    tracks = [cells.pack(_tracks(battle, record.events, side, cells)) for side in sides]
    return Summary(
        number=fixture.number,
        seed=fixture.seed,
        players=fixture.players,
        swapped=fixture.swapped,
        finished=result is not None,
        winner=result.winner if result else None,
        ending=result.reason if result else "Given up as endless",
        turns=record.state.turn,
        first=_first(record.events),
        points=(victory.score(battle, one, final=True), victory.score(battle, other, final=True)),
        lost=(len(falls[0]), len(falls[1])),
        decisions=record.decisions,
        fallbacks=outcome.fallbacks,
        digest=record.log[-1].digest,
        units=units,
        unclaimed=(unclaimed[one], unclaimed[other]),
        tracks=(tracks[0], tracks[1]),
        falls=(cells.pack(falls[0]), cells.pack(falls[1])),
    )


def _first(events: Sequence[Event]) -> str | None:
    begun = False
    for event in events:
        begun |= event.kind == "turn"
        if begun and event.kind == "roll_off" and event.side:
            return event.side
    return None


def _tracks(battle: Battle[Any], events: Sequence[Event], side: str, cells: Cells) -> Iterator[int]:
    """Each cell, once for each unit that was ever in it."""
    crossed = {
        unit.id: {cells.at(*unit.at[:2])} if unit.status in ("on_table", "destroyed") else set()
        for unit in battle.force(side)
    }
    for unit, path in moves.routes(events, battle.setup.ruleset.scenes):
        if unit in crossed:
            crossed[unit].update(cells.along(path))
    return chain.from_iterable(crossed.values())
