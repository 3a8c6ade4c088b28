"""A map's outlines that cross themselves. Real maps have them, so they are mended, and told of."""

import re
from collections.abc import Iterator

import shapely

from game.scenario.json_file import address
from game.scenario.maps.framing import Frame
from game.scenario.maps.games import Conversion
from game.scenario.maps.source import SourceMap
from game.scenario.maps.terrain import tidy

_FLAW = re.compile(r"(.*)\[(\S+) (\S+).*\]")


def notes(source: SourceMap, frame: Frame, game: Conversion) -> Iterator[str]:
    """For each that is on the table: its place in the file, and the spot to look at."""
    x, y, width, depth = frame.crop
    window = shapely.box(x, y, x + width, y + depth)
    for feature in source.features:
        is_kept = feature.role in game.kinds and window.intersects(feature.shape)
        if is_kept and (flaw := _FLAW.match(shapely.is_valid_reason(feature.shape) or "")):
            spot = frame.on_table(shapely.Point(float(flaw[2]), float(flaw[3]))).coords[0]
            place = f"line {source.lines[feature.keys]}, {address(feature.keys) or 'geometry'}"
            fault = "crosses itself" if "intersection" in flaw[1] else "is not a sound outline"
            yield (
                f"Mended: the {feature.role.replace('_', ' ')} ({place}) {fault} at"
                f" ({tidy(spot[0])}, {tidy(spot[1])}) on the table; check its shape."
            )
