"""A file's name made from a player's words, and good on every system."""

import re

MOST_LETTERS = 40
"""With a date and a suffix, well inside 255 bytes and Windows' 260 letters for a whole path."""

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")
"""Windows takes these for devices, whatever suffix follows."""


def stem_for(words: str, otherwise: str) -> str:
    stem = "-".join(re.findall(r"\w+", words.lower()))[:MOST_LETTERS].strip("-") or otherwise
    return f"{stem}-{otherwise}" if _DEVICE.fullmatch(stem) else stem
