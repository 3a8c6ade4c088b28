"""Inter, measured for setting and cut down for embedding."""

import io
import unicodedata
import zlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from game import folders
from game.ui.theme import Weight

WEIGHTS: dict[Weight, int] = {"Regular": 400, "SemiBold": 600, "Bold": 700}
_MISSING = ".notdef"


def file(weight: Weight) -> Path:
    return folders.ASSETS / "fonts" / f"Inter-{weight}.otf"


@lru_cache
def _font(weight: Weight) -> Any:
    return TTFont(io.BytesIO(file(weight).read_bytes()))


@lru_cache(maxsize=4096)
def _glyph(letter: str, weight: Weight) -> tuple[str, float]:
    """Its name, and its width in ems."""
    font = _font(weight)
    name = font.getBestCmap().get(ord(letter), _MISSING)
    return name, font["hmtx"][name][0] / font["head"].unitsPerEm


def clean(text: str) -> str:
    """On one line, with each accent joined to its letter and nothing that XML forbids."""
    return "".join(c if c.isprintable() else " " for c in unicodedata.normalize("NFC", text))


def width(text: str, size: float, weight: Weight = "Regular") -> float:
    return size * sum(_glyph(letter, weight)[1] for letter in text)


def wrap(text: str, size: float, room: float, weight: Weight = "Regular") -> list[str]:
    """All of it: a word too long for any line is broken."""
    lines = []
    for paragraph in text.strip().splitlines():
        line = ""
        for word in clean(paragraph).split():
            if line and width(f"{line} {word}", size, weight) <= room:
                line = f"{line} {word}"
                continue
            lines += [line] * bool(line)
            line = ""
            for letter in word:
                if line and width(line + letter, size, weight) > room:
                    lines.append(line)
                    line = ""
                line += letter
        lines.append(line)
    return lines


def shortened(text: str, size: float, room: float, weight: Weight = "Regular") -> str:
    """For a caption that repeats what stands in full elsewhere."""
    first, *rest = wrap(clean(text), size, room - size, weight) or [""]
    return first + "…" * bool(rest)


def embeddable(letters: Iterable[str], weight: Weight) -> tuple[str, bytes]:
    """A name, and a TrueType font of just those letters: ReportLab cannot embed cubic outlines.

    A letter that Inter lacks gets a box of its own, so that it can still be found and copied.
    """
    source, wanted = _font(weight), "".join(sorted({" ", *letters}))
    names = {ord(letter): f"u{ord(letter):05X}" for letter in wanted}
    originals = {_MISSING: _MISSING} | {names[ord(c)]: _glyph(c, weight)[0] for c in wanted}
    outlines, glyphs = source.getGlyphSet(), {}
    for name, original in originals.items():
        pen = TTGlyphPen(None)
        outlines[original].draw(Cu2QuPen(pen, 1, reverse_direction=True))
        glyphs[name] = pen.glyph()

    # ReportLab keeps every font that it has met, by name.
    title = f"Inter-{weight}-{zlib.crc32(wanted.encode()):08x}"
    ascent, descent = source["hhea"].ascent, source["hhea"].descent
    builder = FontBuilder(source["head"].unitsPerEm)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: source["hmtx"][of] for name, of in originals.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    notice = source["name"].getDebugName(0) or ""
    builder.setupNameTable(
        {"familyName": "Inter", "styleName": weight, "psName": title, "copyright": notice}
    )
    builder.setupOS2(
        sTypoAscender=ascent, sTypoDescender=descent, usWeightClass=WEIGHTS[weight], fsType=0
    )
    builder.setupPost()
    builder.save(data := io.BytesIO())
    return title, data.getvalue()
