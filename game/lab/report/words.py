"""Users' text made fit for a page or a cell."""

import re

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """On one line, with nothing that would turn the text beside it round."""
    return _CONTROLS.sub(" ", text)
