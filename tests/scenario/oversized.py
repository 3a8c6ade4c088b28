"""A file past each stated limit, and the words that it must be refused with.

To time the commands on them, and weigh their memory: python -m tests.scenario.oversized [WORD]
"""

import base64
import json
import math
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tests.scenario.readers import SOUND
from tests.scenario.sample_maps import degrees, dungeon, feature, huge_png, line, square, village
from tests.scenario.samples import ALLEY, ROOT, alley

SECONDS, MEGABYTES = 2, 300
MB = 1_000_000
FORCE = "format: 1\nname: Mob\nruleset: gang_war\nforce:\n  sponsor: raiders\n  units:\n"
SAVE = SOUND["save"][0]
LAUGHS = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


class Case(NamedTuple):
    reader: str
    limit: str
    words: str
    text: Callable[[], str]
    slow: bool = False
    """Too costly for the tests."""


def many(count, pattern):
    return "".join(pattern.replace("#", str(n)) for n in range(count))


def _ring(count, x=20, y=15):
    angles = (n * math.tau / count for n in range(count))
    return [[round(x + 5 * math.cos(a), 6), round(y + 5 * math.sin(a), 6)] for a in angles]


def _terrain(text):
    return alley("terrain:\n", "terrain:\n" + text)


def _units(text):
    return alley("units:\n", "units:\n" + text)


def _crowd():
    """As many pieces and units as there may be, with every unit still to be deployed."""
    plots = ((n, 40 + n % 50 * 4, n // 50 * 4) for n in range(2990))
    pieces = (
        f"  - {{id: p{n}, polygon: {[[x, y], [x + 1, y], [x, y + 1]]}}}\n" for n, x, y in plots
    )
    text = alley("width: 36, depth: 24", "width: 300, depth: 300")
    text = text.replace("terrain:\n", "terrain:\n" + "".join(pieces))
    return text.replace("units:\n", "units:\n" + many(1490, UNIT), 1)


def _saved(*keys, value):
    part = data = json.loads(SAVE)
    for key in keys[:-1]:
        part = part[key]
    part[keys[-1]] = value
    return json.dumps(data, ensure_ascii=False)


def _dungeon(**changes):
    return json.dumps(dungeon(**changes), ensure_ascii=False)


def _houses(count):
    plots = (square(n % 10 * 3, 0, 2) for n in range(count))
    return json.dumps(village(*(feature("Polygon", [plot], building="yes") for plot in plots)))


def _base64(data):
    return base64.b64encode(data).decode()


PIECE = "  - {id: p#, polygon: [[1, 1], [2, 1], [2, 2]]}\n"
UNIT = "      - {id: u#, profile: ganger}\n"
HATCHING = line(*((31 + n % 2 * 5 + n / 10_000, 21 + n % 2 * 5) for n in range(29_000)))
SCRIBBLE = line(*((35 + math.sin(n * n), 24 + math.cos(n * n)) for n in range(29_000)))


CASES = [
    Case("scenario", "size", "limit of 2 MB", lambda: ALLEY + "#" * 2 * MB),
    Case("scenario", "nesting", "more than 20 deep", lambda: "a: " + "[" * MB),
    Case("scenario", "aliases", "150,000 values", lambda: LAUGHS),
    Case(
        "scenario",
        "aliased text",
        "150,000 values",
        lambda: f"a: &a {'x' * 9999}\nb: [{'*a,' * 99_000}]",
    ),
    Case("scenario", "values", "150,000 values", lambda: f"{ALLEY}a: [{'[],' * 600_000}]", True),
    Case("scenario", "text", "50,000 characters", lambda: alley("36", "1" * MB + "x")),
    Case("scenario", "pieces", "3,001 pieces", lambda: _terrain(many(2999, PIECE))),
    Case("scenario", "pieces, most", "limit is 3,000", lambda: _terrain(many(10_500, PIECE)), True),
    Case(
        "scenario",
        "corners",
        "limit is 30,000",
        lambda: _terrain(f"  - {{id: o, polygon: {_ring(49_000)}}}\n"),
        True,
    ),
    Case(
        "scenario",
        "zone corners",
        "limit is 30,000",
        lambda: alley("id: red\n", f"id: red\n    deploy: {_ring(30_000)}\n"),
        True,
    ),
    Case("scenario", "units", "1,501 units", lambda: _units(many(1499, UNIT))),
    Case("scenario", "units, most", "limit is 1,500", lambda: _units(many(29_000, UNIT)), True),
    Case(
        "scenario",
        "objectives",
        "limit is 500",
        lambda: f"{ALLEY}objectives:\n" + many(501, "- {id: o#, at: [1, 1]}\n"),
    ),
    Case(
        "scenario",
        "catalogue",
        "limit is 500",
        lambda: f"{ALLEY}profiles:\n" + many(501, "  p#: {}\n"),
    ),
    Case(
        "scenario",
        "catalogue, most",
        "limit is 500",
        lambda: f"{ALLEY}profiles:\n" + many(74_000, "  p#: {}\n"),
        True,
    ),
    Case("scenario", "list", "limit is 1,500", lambda: alley("pistol,", "pistol," * 1500)),
    Case("scenario", "dice", "at most 20", lambda: ALLEY + "weapons: {pistol: {attack: 1000000}}"),
    Case(
        "scenario",
        "dice, largest",
        "at most 20",
        lambda: _crowd() + "weapons: {pistol: {attack: 1000000}}",
        True,
    ),
    Case(
        "scenario",
        "list, in the largest",
        "limit is 1,500",
        lambda: _crowd().replace("pistol,", "pistol," * 90_000),
        True,
    ),
    Case(
        "scenario",
        "units, among the most pieces",
        "limit is 1,500",
        lambda: _crowd().replace("units:\n", "units:\n" + many(20_000, UNIT), 1),
        True,
    ),
    Case("scenario", "faces", "at most 100", lambda: ALLEY + "options: {die: 1000000}"),
    Case(
        "scenario",
        "falling dice",
        "at least 0.5",
        lambda: ALLEY + "options: {fall: {per_die: 1e-9}}",
    ),
    Case("scenario", "hexes", "over 20,000", lambda: alley("unit: in", "hex: 0.001")),
    Case(
        "scenario",
        "faults",
        "more problems",
        lambda: _units(many(1490, "      - {id: unit#, profile: ganger, aboard: unity#}\n")),
        True,
    ),
    Case("force", "size", "limit of 2 MB", lambda: FORCE + "#" * 2 * MB),
    Case("force", "aliases", "150,000 values", lambda: FORCE + LAUGHS),
    Case("force", "units", "up to 750 units", lambda: FORCE + many(751, UNIT)),
    Case("force", "units, most", "limit is 1,500", lambda: FORCE + many(29_000, UNIT), True),
    Case("save", "size", "limit of 50 MB", lambda: SAVE + " " * 50 * MB, True),
    Case(
        "save",
        "layout",
        "limit of 20 MB",
        lambda: _saved("notes", value="🎲" + "x" * 49 * MB),
        True,
    ),
    Case(
        "save",
        "values",
        "4,000,000 values",
        lambda: SAVE.replace('"log": [', '"log": [' + "[]," * 16 * MB),
        True,
    ),
    Case(
        "save",
        "state values",
        "400,000 values",
        lambda: SAVE.replace('"stack": [', '"stack": [' + "0," * MB),
    ),
    Case(
        "save",
        "nesting",
        "limit is 20 levels",
        lambda: SAVE.replace('"cup": ', '"cup": ' + "[" * MB),
    ),
    Case(
        "save",
        "pieces",
        "limit is 3,000",
        lambda: _saved("scenario", "terrain", value=[{"id": "p", "polygon": _ring(3)}] * 24_000),
        True,
    ),
    Case(
        "save",
        "dice",
        "limit of 2,000",
        lambda: _saved(
            "state",
            "stack",
            0,
            value={"step": "bct.air_attack", "side": "red", "unit": "tim", "number": MB},
        ),
    ),
    Case(
        "save", "text", "50,000 characters", lambda: _saved("scenario", "name", value="x" * 50_001)
    ),
    Case("map", "size", "limit of 80 MB", lambda: _dungeon(image="A" * 80 * MB), True),
    Case("map", "layout", "limit of 20 MB", lambda: _dungeon(notes="🎲" + "x" * 79 * MB), True),
    Case("map", "values", "800,000 values", lambda: _dungeon(lights=[{}] * 500_000), True),
    Case(
        "map", "nesting", "limit is 20 levels", lambda: '{"features": ' + "[" * 30 + "]" * 30 + "}"
    ),
    Case("map", "walls", "20,000 walls", lambda: _dungeon(line_of_sight=[[]] * 20_001)),
    Case(
        "map",
        "points",
        "150,000 points",
        lambda: _dungeon(line_of_sight=[line((1, 1)) * 260_000]),
        True,
    ),
    Case(
        "map",
        "street points",
        "150,000 points",
        lambda: json.dumps(village(feature("LineString", degrees([(1, 1)]) * 260_000))),
        True,
    ),
    Case("map", "features", "limit is 10,000", lambda: json.dumps({"features": [0] * 10_001})),
    Case("map", "pieces", "limit is 3,000", lambda: _houses(9900), True),
    Case(
        "map",
        "wall pieces",
        "limit is 3,000",
        lambda: _dungeon(line_of_sight=[line((31, 21), (32, 21))] * 19_000),
        True,
    ),
    Case("map", "crossings", "5,000 times", lambda: _dungeon(line_of_sight=[SCRIBBLE]), True),
    Case("map", "overlaps", "too thickly", lambda: _dungeon(line_of_sight=[HATCHING]), True),
    Case("map", "pixels", "64 million pixels", lambda: _dungeon(image=_base64(huge_png()))),
    Case(
        "map",
        "pixels, most",
        "64 million pixels",
        lambda: _dungeon(name="🎲", image=_base64(huge_png() + bytes(59 * MB))),
        True,
    ),
]


_COMMANDS = {
    "scenario": ["check"],
    "force": ["check"],
    "save": ["replay", "--verify"],
    "map": ["import", "--ruleset", "gang_war", "-o", "out.yaml"],
}
# A process inherits its parent's peak of memory, so a small one stands between.
_WEIGH = """import resource, subprocess, sys
subprocess.run(sys.argv[1:])
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))
"""


def main(word=""):
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "large.json")
        for case in CASES:
            if word in (name := f"{case.reader}: {case.limit}"):
                path.write_text(case.text(), "utf-8")
                command = [sys.executable, ROOT / "main.py", *_COMMANDS[case.reader], path]
                weighed = [sys.executable, "-c", _WEIGH, *command]
                run = subprocess.run(weighed, cwd=folder, capture_output=True, text=True)
                seconds, megabytes = map(float, run.stdout.split()[-2:])
                told = case.words in run.stderr
                missed += (miss := not told or seconds > SECONDS or megabytes > MEGABYTES)
                verdict = "MISSED" * miss + f" {run.stderr[:200]}" * (not told)
                print(f"{name:28}{seconds:5.2f} s {megabytes:4.0f} MB {verdict}", flush=True)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
