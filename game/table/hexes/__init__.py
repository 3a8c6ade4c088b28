"""The measure of a table with hexes. docs/hexes.md describes it."""
