"""How long a table takes to generate, beside how long the same file takes to read."""

import statistics
from collections.abc import Iterator

from game.lab.bench import Row, milliseconds
from game.scenario.generator.assembly import generate
from game.scenario.generator.games import games
from game.scenario.generator.recipe import Recipe
from game.scenario.reader import parse_scenario

SEEDS = 10


def rows() -> Iterator[Row]:
    for game in games():
        generate(Recipe(game, -1, "small"))  # The rules' numbers are read once.
        for size in ("medium", "large"):
            texts: list[str] = []
            times = [
                milliseconds(lambda r, kept=texts: kept.append(generate(r)), Recipe(game, n, size))
                for n in range(SEEDS)
            ]
            reading = statistics.fmean(milliseconds(parse_scenario, text) for text in texts)
            baseline = "reading and checking the file"
            yield Row(
                f"generate {game}, {size}, mean", statistics.fmean(times), "ms", reading, baseline
            )
            yield Row(f"generate {game}, {size}, slowest", max(times), "ms", reading, baseline)
