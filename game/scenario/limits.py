"""How much a scenario may hold: well above any real table, and too little to tie the machine up."""

from collections.abc import Iterator

from game.rules.common.problems import Problem
from game.scenario.errors import Fault
from game.scenario.nodes import Node

MOST = {"pieces of terrain": 3000, "corners": 30_000, "units": 1500, "objectives and devices": 500}
LONGEST_LIST = 1500
LONGEST_CATALOGUE = 500

_KEYS = ("terrain", "terrain", "sides", "objectives")


def over(*counts: int) -> Iterator[Problem]:
    """Given how many there are of each thing in MOST."""
    for key, (what, most), count in zip(_KEYS, MOST.items(), counts, strict=True):
        if count > most:
            cause = f"there are {count:,} {what}; the limit is {most:,}"
            yield Problem((key,), cause)


def enforce(root: Node) -> list[Fault]:
    """Sets aside each part of a file that holds too much, before time is spent on reading it."""
    pieces, sides = root.items("terrain"), root.items("sides")
    rings = [piece.items("polygon") for piece in pieces] + [side.items("deploy") for side in sides]
    rings += [hole.listed for piece in pieces for hole in piece.items("holes")]
    counts = (
        len(pieces),
        sum(map(_corners, rings)),
        sum(len(side.items("units")) for side in sides),
        len(root.items("objectives")) + len(root.items("devices")),
    )
    counted = (
        _under([root], "terrain"),
        _under([root], "terrain") + _under(sides, "deploy"),
        _under(sides, "units"),
        _under([root], "objectives") + _under([root], "devices"),
    )
    faults = list(map(root.pin, over(*counts)))
    for count, most, lists in zip(counts, MOST.values(), counted, strict=True):
        for node in lists if count > most else ():
            node.set_aside()
    return [*faults, *_too_long(root)]


def were_passed(root: Node) -> bool:
    return any(node.unread is not None for node in root.walk())


def _under(holders: list[Node], key: str) -> list[Node]:
    return [holder.entries[key] for holder in holders if holder.items(key)]


def _corners(ring: list[Node]) -> int:
    ends = [[each.value for each in corner.listed] for corner in ring[:1] + ring[-1:]]
    return len(ring) - (len(ring) > 3 and ends[0] == ends[1])


def _too_long(node: Node) -> Iterator[Fault]:
    for child in node.listed or node.entries.values():
        counted = child.key == "deploy" or (child.key == "terrain" and child.listed)
        if counted or isinstance(child.value, str):
            continue
        most = LONGEST_CATALOGUE if child.entries else LONGEST_LIST
        if len(child.value) > most:
            yield child.fault(f"it has {len(child.value):,} entries; the limit is {most:,}")
            child.set_aside()
        else:
            yield from _too_long(child)
