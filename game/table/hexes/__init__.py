"""The measure of a table with hexes. docs/table.md describes it."""
