"""Reads pitfalls.yaml."""

from pathlib import Path

import msgspec

FOLDER = Path(__file__).parent
PITFALLS = msgspec.yaml.decode((FOLDER / "pitfalls.yaml").read_bytes())


def guards(number):
    """The file and the name of each test of one pitfall."""
    entries = (entry.split() for entry in PITFALLS[number]["tests"])
    return [(file, f"test_{name}") for file, name in entries]
