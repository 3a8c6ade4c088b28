"""Sandtable: miniatures games on a table drawn to scale. docs/code.md is the map."""
