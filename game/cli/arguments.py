"""What commands take, and the scenarios, saves and units that it names."""

from __future__ import annotations

import argparse
import importlib
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from game.cli.output import Misuse
from game.scenario.errors import printable

if TYPE_CHECKING:
    from game.rules.common.battle import Battle
    from game.rules.common.setup import Setup
    from game.rules.common.state import Unit
    from game.scenario.saves import Save

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

HUMAN = "human"
LARGEST_SEED = 10**18


def add_command(
    subparsers: Subparsers,
    name: str,
    run: Callable[[argparse.Namespace], int],
    summary: str,
    *,
    json: bool = True,
) -> argparse.ArgumentParser:
    parser = subparsers.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    if json:
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def add_scenario(parser: argparse.ArgumentParser, *, or_save: bool = False) -> None:
    metavar = "SCENARIO|SAVE" if or_save else "SCENARIO"
    parser.add_argument("scenario", metavar=metavar, help="a file, or an id that 'list' shows")


def pair(text: str) -> tuple[str, str]:
    names = [name.strip() for name in text.split(",")]
    if len(names) != 2 or not all(names):
        raise argparse.ArgumentTypeError(f"{text!r} is not two players, such as veteran,random")
    return names[0], names[1]


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def seed(text: str) -> int:
    if not text.removeprefix("-").isdecimal() or abs(int(text)) >= LARGEST_SEED:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of up to 18 digits")
    return int(text)


def scenario(name: str) -> Setup:
    from game.scenario import library
    from game.scenario.reader import load_scenario

    return load_scenario(library.find(name))


def scenario_or_save(name: str) -> Setup | Save:
    from game.scenario import library
    from game.scenario.reader import load_scenario
    from game.scenario.saves import read_save
    from game.scenario.summaries import is_save

    path = library.find(name)
    return read_save(path) if is_save(path) else load_scenario(path)


def check_computers(names: Iterable[str], setup: Setup) -> None:
    from game.ai.registry import make_player

    for name in names:
        try:
            make_player(name, setup.ruleset.id)
        except ValueError as fault:
            raise Misuse(printable(f"--players: {fault}")) from fault


def need_pygame_ce() -> None:
    """Asked before any of the window's code is loaded, which the other pygame cannot even load."""
    if not getattr(importlib.import_module("pygame"), "IS_CE", False):
        raise Misuse(
            "Sandtable needs pygame-ce, but the package 'pygame' has overwritten it. Run: "
            "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        )


def unit(battle: Battle[Any], name: str, source: str) -> Unit:
    """A unit that stands on the table. `source` is the scenario, as the user named it."""
    from game.rules.common.problems import unknown

    found: Unit | None = battle.state.units.get(name)
    if found is None:
        raise Misuse(printable(f"{source}: {unknown((), 'unit', name, battle.state.units).cause}"))
    if not found.on_table:
        why = f"starts inside '{found.carrier}'" if found.carrier else "arrives later"
        raise Misuse(printable(f"{source}: '{name}' {why}, and is not on the table yet"))
    return found
