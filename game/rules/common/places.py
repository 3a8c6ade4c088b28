"""Whether a place is on the table, and has something under it."""

from collections.abc import Iterator, Sequence

from game.rules.common.problems import Keys, Problem
from game.rules.common.scenario import TableSpec
from game.table.shapes import TOUCH
from game.table.table import Table


def on_table(table: TableSpec | Table, at: Sequence[float]) -> bool:
    return 0 <= at[0] <= table.width and 0 <= at[1] <= table.depth


def on_a_floor(table: Table, spot: Sequence[float]) -> bool:
    return any(abs(floor - spot[2]) <= TOUCH for floor in table.floors_at(spot[0], spot[1]))


def off_the_table(keys: Keys, table: TableSpec, at: Sequence[float] | None) -> Iterator[Problem]:
    """Nothing, unless a file gives a place and it is not on the table."""
    if at and not on_table(table, at):
        advice = "are x and y swapped?" if on_table(table, at[1::-1]) else "move it on"
        size = f"{table.width:g} by {table.depth:g}"
        yield Problem(keys, f"({at[0]:g}, {at[1]:g}) is off the table, which is {size}; {advice}")
