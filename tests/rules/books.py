"""Keeps a rulebook's tables in step with its game's numbers."""

import re
from pathlib import Path

BOOKS = Path(__file__).parents[2] / "docs" / "rules"


def line(cells):
    return f"| {' | '.join(c if isinstance(c, str) else f'{c:g}' for c in cells)} |\n"


def with_tables(text, tables):
    """`tables` has each table's rows, by its headings."""
    for heading, rows in tables.items():
        columns = heading.split(" | ")
        table = line(columns) + "|---" * len(columns) + "|\n" + "".join(map(line, rows))
        text, found = re.subn(rf"(?<=\n\n)\| {columns[0]} \|.*\n(\|.*\n)+", table, text)
        assert found == 1, f"the rulebook needs one table headed {columns[0]}"
    return text
