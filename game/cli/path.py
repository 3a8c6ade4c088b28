"""`path`: a unit's cheapest route to a point, however far."""

from __future__ import annotations

import argparse
import math
from typing import TYPE_CHECKING

from game.cli import arguments
from game.cli.output import say, say_json, say_wrapped

if TYPE_CHECKING:
    from game.rules.common.setup import Setup
    from game.table.measure import Route
    from game.table.shapes import Spot


def add_parser(subparsers: arguments.Subparsers) -> None:
    summary = "a unit's cheapest route to each point, however far"
    parser = arguments.add_command(subparsers, "path", path, summary)
    arguments.add_scenario(parser)
    parser.add_argument("unit", metavar="UNIT", help="the id of the unit that moves")
    where = "a point on the ground, or on a surface Z high"
    parser.add_argument("points", nargs="+", type=_point, metavar="X,Y[,Z]", help=where)


def _point(text: str) -> tuple[float, ...]:
    try:
        point = tuple(float(part) for part in text.split(","))
    except ValueError:
        point = ()
    if len(point) not in (2, 3) or not all(map(math.isfinite, point)):
        raise argparse.ArgumentTypeError(f"{text.strip()!r} is not a point, such as 4,9.5 or 4,9,3")
    return point


def path(args: argparse.Namespace) -> int:
    from game.rules.common.places import on_table

    setup = arguments.scenario(args.scenario)
    battle = setup.opening()
    unit = arguments.unit(battle, args.unit, args.scenario)
    reach = battle.reach(unit, math.inf)
    routes = [
        (spot, reach.route(spot, safe=False) if on_table(setup.scenario.table, spot) else None)
        for spot in (setup.spot((*_snapped(setup, point), *point[2:])) for point in args.points)
    ]
    if args.json:
        say_json([_answer(spot, route) for spot, route in routes])
        return 0
    for spot, route in routes:
        if route:
            falling = "".join(f", falling {setup.length(fall)}" for fall in route.falls)
            say(f"To {_place(spot)}: {route.length:.2f} {setup.numbers.unit}{falling}")
            say_wrapped(" > ".join(map(_place, route.points)))
        else:
            why = battle.obstruction(unit, spot) or "there is no way through"
            say(f"To {_place(spot)}: no route; {why}")
    return 0


def _snapped(setup: Setup, point: tuple[float, ...]) -> tuple[float, ...]:
    from game.rules.common.places import on_table

    on_it = on_table(setup.scenario.table, point)
    return setup.measure.snap((point[0], point[1])) if on_it else point[:2]


def _answer(spot: Spot, route: Route | None) -> dict[str, object]:
    if route is None:
        return {"to": spot, "length": None, "points": [], "falls": []}
    return {"to": spot, "length": route.length, "points": route.points, "falls": route.falls}


def _place(spot: Spot) -> str:
    """As it would be typed, with no height on the ground."""
    return ",".join(f"{round(each, 2):g}" for each in (spot if spot[2] else spot[:2]))
