"""Scenarios at ten times the usual size, for benchmarks. With `times=1`, each is its usual twin.

A big one is copies of a bundled one laid edge to edge, so its table is no more and no less crowded.
"""

import json
from collections.abc import Iterator
from typing import Any

import yaml

from game.rules.common.setup import Setup
from game.scenario.library import find
from game.scenario.reader import parse_scenario

Data = dict[str, Any]

CRATES = [(0.4, 9), (0.4, 16), (12, 0.4), (27, 0.2), (37.5, 13), (37.5, 17), (8, 8), (23, 17.5)]
"""With these and one more fighter, Dockside has 60 pieces and 15 models."""


def skirmish_text(times: int = 10) -> str:
    """Gang War, with 60 pieces and 15 models to each copy."""
    return json.dumps(_tiled(_dockside(), times, across=min(times, 2)), indent=1)


def brigades_text(times: int = 10) -> str:
    """BCT, with 74 stands to each length of the front. No side may have much more artillery."""
    return json.dumps(_tiled(_read("the-gap"), times, across=1), indent=1)


def campaign_text(times: int = 10) -> str:
    """Gang War, for 6 turns times over. Nobody has a gun, and few fall, so that it lasts."""
    scenario = _dockside()
    scenario["turns"] *= times
    scenario["profiles"] = {"brawler": {"name": "Brawler", "health": 20, "weapons": ["shiv"]}}
    for side in scenario["sides"]:
        side["sudden_death"] = []
        side["units"] = [
            {"id": unit["id"], "profile": "brawler", "at": unit["at"]} for unit in side["units"]
        ]
    return json.dumps(scenario, indent=1)


def skirmish(times: int = 10) -> Setup:
    return parse_scenario(skirmish_text(times))


def brigades(times: int = 10) -> Setup:
    return parse_scenario(brigades_text(times))


def campaign(times: int = 10) -> Setup:
    return parse_scenario(campaign_text(times))


def _read(name: str) -> Data:
    scenario: Data = yaml.safe_load(find(name).read_text(encoding="utf-8"))
    return scenario


def _dockside() -> Data:
    scenario = _read("dockside")
    for n, (x, y) in enumerate(CRATES):
        polygon = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]]
        scenario["terrain"].append({"id": f"crate_{n}", "kind": "crate", "polygon": polygon})
    scenario["sides"][0]["units"].append({"id": "pike", "profile": "raider", "at": [4, 12]})
    for side in scenario["sides"]:
        del side["sponsor"]  # None would pay for such a gang.
    return scenario


def _tiled(scenario: Data, times: int, across: int) -> Data:
    width, depth = scenario["table"]["width"], scenario["table"]["depth"]
    corners = [(n % across * width, n // across * depth) for n in range(times)]
    down = -(-times // across)

    def copies(things: list[Data]) -> Iterator[Data]:
        return (_moved(each, n, *at) for n, at in enumerate(corners) for each in things)

    scenario["table"] |= {"width": width * across, "depth": depth * down}
    for holder in (scenario, *scenario["sides"]):
        for key in holder.keys() & {"terrain", "objectives", "units", "battalions"}:
            holder[key] = list(copies(holder[key]))
    for side in scenario["sides"]:
        side["deploy"] = [[x * across, y * down] for x, y in side["deploy"]]
    return scenario


def _moved(thing: Data, copy: int, east: float, south: float) -> Data:
    """A piece, an objective, a unit or a battalion, as it is in one of the copies."""

    def shifted(point: list[float]) -> list[float]:
        return [round(point[0] + east, 2), round(point[1] + south, 2), *point[2:]]

    moved = dict(thing)
    for key in thing.keys() & {"id", "battalion", "company"} if copy else ():
        moved[key] = f"{thing[key]}_x{copy}"
    if "at" in thing:
        moved["at"] = shifted(thing["at"])
    if "polygon" in thing:
        moved["polygon"] = list(map(shifted, thing["polygon"]))
    return moved
