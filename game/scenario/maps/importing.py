"""From a map's file to a scenario that plays. Nothing is written until all of it is sound."""

import os
import textwrap
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.rules.common.problems import Problem, unknown
from game.rules.common.scenario import FORMAT
from game.rules.common.setup import Setup
from game.rules.registry import rulesets
from game.scenario import files, nodes, numbers, pictures
from game.scenario.draft import writing
from game.scenario.errors import BadFile, printable
from game.scenario.json_file import JsonFile
from game.scenario.maps import mending, osm, terrain, uvtt
from game.scenario.maps.forces import forces
from game.scenario.maps.framing import Crop, Frame, frame_of
from game.scenario.maps.games import conversions
from game.scenario.maps.source import BadMap, SourceMap, misspelt
from game.scenario.maps.terrain import tidy
from game.scenario.reader import parse_scenario
from game.scenario.spelling import gist

SUFFIXES = (*uvtt.SUFFIXES, *osm.SUFFIXES)
MOST_MEGABYTES = 80
_MOST_VALUES = 800_000
_PICTURE_KEYS = ("image", "Image", "IMAGE")


class Options(NamedTuple):
    ruleset: str
    scale: float | None = None
    """Table units to a grid square; for a street map, metres to a table unit."""
    crop: Crop | None = None
    height: float | None = None
    """Of walls and buildings that give none, in table units."""


@dataclass(frozen=True)
class Imported:
    path: Path
    """The map's file."""
    source: SourceMap
    frame: Frame
    scenario: dict[str, Any]
    setup: Setup
    """Without its picture, which is not yet on disk."""
    left_out: Counter[str]
    notes: list[str]

    def omissions(self) -> list[str]:
        return [f"{number} × {what}" for what, number in self.left_out.most_common()]

    def save(self, output: Path) -> None:
        """A picture takes a name that is free, so that it never replaces another."""
        if os.path.realpath(output) == os.path.realpath(self.path):
            raise BadFile.at(output, 0, "this is the map itself; name another file")
        if os.path.isdir(output):  # noqa: PTH112 - Path.is_dir can raise.
            raise BadFile.at(output, 0, "this is a folder, not a file")
        scenario = dict(self.scenario)
        with files.replacing(output) as draft:
            if data := self.source.picture:
                (x, y, _, _), zoom = self.frame
                scenario["picture"] = {
                    "file": _keep_picture(data, output).name,
                    "at": [tidy(-x * zoom), tidy(-y * zoom)],
                    "width": tidy(self.source.width * zoom),
                }
            left_out = [f"Left out: {'; '.join(self.omissions())}."] * bool(self.left_out)
            remarks = [f"Imported from {self.path.name}.", *self.notes, *left_out]
            lines = (line for each in remarks for line in textwrap.wrap(printable(each), 96))
            heading = "".join(f"# {line}\n" for line in lines)
            draft.write_bytes((heading + writing.document(scenario)).encode())


@nodes.uncollected()
def read_map(path: Path) -> SourceMap:
    """Raises BadFile with every problem."""
    file = JsonFile(
        path, files.read_utf8(path, MOST_MEGABYTES), "map", _MOST_VALUES, _PICTURE_KEYS, gist
    )
    problems = list(file.repeats(file.data))
    try:
        source = _read(file, problems)
    except BadMap as fault:
        raise file.refusal([*problems, fault.problem]) from fault
    if problems:
        raise file.refusal(problems)
    source.lines = file.lines(feature.keys for feature in source.features)
    return source


def _read(file: JsonFile, problems: list[Problem]) -> SourceMap:
    data = file.data if isinstance(file.data, dict) else {}
    if data.keys() & {"resolution", "line_of_sight"}:
        return uvtt.read(data, next(iter(file.bulky.values()), None), problems)
    if data.keys() & {"features", "geometry"}:
        return osm.read(data, problems)
    problems += misspelt(data, (), ("features",))
    raise BadMap(
        "this is neither Universal VTT, which has 'resolution', nor GeoJSON, which has 'features'"
    )


def convert(path: Path, source: SourceMap, options: Options) -> Imported:
    try:
        return _convert(path, source, options)
    except BadMap as fault:
        raise BadFile.at(path, 0, str(fault)) from fault


def _convert(path: Path, source: SourceMap, options: Options) -> Imported:
    if options.ruleset not in conversions():
        raise BadMap(unknown((), "ruleset", options.ruleset, conversions()).cause)
    for what, figure in (("scale", options.scale), ("height", options.height)):
        if figure is not None and not 0.001 <= figure <= 10_000:
            raise BadMap(f"the {what} must be from 0.001 to 10,000, not {figure:g}")
    game = conversions()[options.ruleset]
    rules = numbers.stock(rulesets()[options.ruleset])
    frame = frame_of(source, game, rules.unit, options.scale, options.crop)
    left_out = source.left_out.copy()
    parts = terrain.parts_of(source.features, frame, game, rules, left_out)
    width, depth = frame.size
    name = " ".join(printable(path.stem).replace("_", " ").replace("-", " ").split())
    scenario = {
        "format": FORMAT,
        "name": name.title() or "Imported Map",
        "ruleset": options.ruleset,
        "briefing": f"Hold the objective, or destroy the enemy. {printable(source.credit)}".strip(),
        **({"theme": theme} if (theme := game.themes.get(source.measure)) else {}),
        "table": {"width": tidy(width), "depth": tidy(depth), "unit": rules.unit},
        "picture": None,
        "mission": "hold",
        "terrain": terrain.written(parts, game, options.height),
        **forces(parts, frame.size, game, rules),
    }
    setup = parse_scenario(writing.document(scenario), f"the scenario made from {path.name}")
    notes = [*_framing(source, frame, rules.unit), *source.notes]
    notes += mending.notes(source, frame, game)
    return Imported(path, source, frame, scenario, setup, left_out, notes)


def _framing(source: SourceMap, frame: Frame, unit: str) -> list[str]:
    squares = source.measure == "squares"
    notes = [
        f"One square is {frame.zoom:.4g} {unit}."
        if squares
        else f"1 {unit} is {1 / frame.zoom:.4g} m."
    ]
    x, y, width, depth = frame.crop
    if width < source.width - 1e-6 or depth < source.depth - 1e-6:
        whole = f"{tidy(source.width):g} by {tidy(source.depth):g} {source.measure}"
        corner = f"{x:g} from the west and {y:g} from the north"
        notes.append(f"Of {whole}, it keeps {tidy(width):g} by {tidy(depth):g}, {corner}.")
    return notes


def _keep_picture(data: bytes, output: Path) -> Path:
    suffix = pictures.SUFFIXES.get(pictures.measured(data).format or "", ".jpg")
    stem = "".join(c if c.isalnum() or c in " -_" else "_" for c in output.stem)
    for path in files.numbered(output.with_name(stem + suffix)):
        if path != output and not os.path.lexists(path):
            files.replace(path, data)
            break
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            break
    return path
