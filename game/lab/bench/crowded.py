"""A table with a great many pieces on it, for benchmarks."""

import cmath
import json
import math
import random

from game.rules.common.setup import Setup
from game.scenario.reader import parse_scenario
from game.table.shapes import Cylinder
from game.table.table import Table

WIDTH, DEPTH, MARGIN = 72, 48, 4
SIZES = (60, 300)
"""The pieces of a usual table, and of a very full one."""


def crowded_text(pieces: int = 300, seed: int = 1) -> str:
    """A skirmish among turned blocks of five heights, one to each plot of a grid."""
    luck, terrain = random.Random(seed), []
    columns = math.ceil(math.sqrt(pieces * 4 / 3))
    plot = complex((WIDTH - 2 * MARGIN) / columns, DEPTH / math.ceil(pieces / columns))
    for n in range(pieces):
        row, column = divmod(n, columns)
        x, y = (each + luck.uniform(0.4, 0.6) for each in (column, row))
        centre, turn = complex(MARGIN + x * plot.real, y * plot.imag), luck.uniform(0, math.pi)
        long, broad = (luck.uniform(*shares) * plot.imag for shares in ((0.15, 0.33), (0.06, 0.2)))
        corners = [
            centre + complex(a * long, b * broad) * cmath.rect(1, turn)
            for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        polygon = [[round(corner.real, 2), round(corner.imag, 2)] for corner in corners]
        height = luck.choice((0.5, 1, 2.5, 3, 4))
        terrain.append({"id": f"block_{n}", "polygon": polygon, "height": height})
    sides = [
        {
            "id": side,
            "units": [
                {"id": f"{side}_{n}", "profile": "ganger", "at": [x, 9 + 6 * n]} for n in range(6)
            ],
        }
        for side, x in (("red", MARGIN / 2), ("blue", WIDTH - MARGIN / 2))
    ]
    table = {"width": WIDTH, "depth": DEPTH, "unit": "in"}
    heading = {"format": 1, "name": "Crowded", "ruleset": "gang_war", "table": table}
    return json.dumps(heading | {"terrain": terrain, "sides": sides}, indent=1)


def crowded(pieces: int = 300, seed: int = 1) -> Setup:
    return parse_scenario(crowded_text(pieces, seed))


def scattered(table: Table, count: int, seed: int) -> list[Cylinder]:
    """Man-sized models, anywhere on the ground that has room for them."""
    luck, radius, models = random.Random(seed), 0.5, list[Cylinder]()
    while len(models) < count:
        x, y = (round(luck.uniform(1, side - 1), 2) for side in (table.width, table.depth))
        if not table.near(x, y, radius):
            models.append(Cylinder(f"model_{seed}_{len(models)}", x, y, 0.0, radius, 1.25))
    return models
