"""The game's typeface, cut down to travel inside the page."""

import base64
import io
from functools import cache

from fontTools import subset
from fontTools.ttLib import TTFont

from game import folders

_LETTERS = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x2013, 0x2027), ord("−")]
"""Latin. The browser finds any other script among its own fonts."""


@cache
def inline(weight: str) -> str:
    font = TTFont(folders.ASSETS / "fonts" / f"Inter-{weight}.otf", recalcTimestamp=False)
    # Every name is kept, since the copyright and the licence are among them.
    options = subset.Options(layout_features=[], name_IDs=["*"], hinting=False)
    options.drop_tables += ["GPOS", "GSUB", "GDEF"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=_LETTERS)
    cutter.subset(font)
    font.flavor = "woff"
    font.save(data := io.BytesIO())
    return f"data:font/woff;base64,{base64.b64encode(data.getvalue()).decode()}"
