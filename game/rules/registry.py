"""The rule sets by id: each package here with a `RULESET`, and then the guests.

A guest is a game in a package of its own: docs/extending.md. Guests are named in the
environment, which worker processes inherit and which no scenario or save can touch.
"""

import importlib
import importlib.util
import logging
import os
import pkgutil
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

import game.rules
from game.rules.common.setup import Ruleset

log = logging.getLogger(__name__)

GUESTS = "SANDTABLE_GAMES"


@cache
def rulesets() -> dict[str, Ruleset]:
    return {key: package.RULESET for key, package in (_own() | _guests()).items()}


def package_of(ruleset_id: str) -> str:
    return (_own() | _guests())[ruleset_id].__name__


def guest_folders() -> dict[str, Path]:
    return {key: Path(package.__path__[0]) for key, package in _guests().items()}


def guest_module(ruleset_id: str, name: str) -> ModuleType | None:
    """One of a guest's modules, such as its art. None if it has none, or is no guest."""
    return module_if_any(f"{package_of(ruleset_id)}.{name}") if ruleset_id in _guests() else None


def module_if_any(name: str) -> ModuleType | None:
    return importlib.import_module(name) if importlib.util.find_spec(name) else None


def users_module(name: str) -> ModuleType:
    # An installed command does not look in the current folder by itself.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    return importlib.import_module(name)


@cache
def _own() -> dict[str, ModuleType]:
    packages = [
        importlib.import_module(f"game.rules.{found.name}")
        for found in pkgutil.iter_modules(game.rules.__path__)
        if found.ispkg
    ]
    return {each.RULESET.id: each for each in packages if hasattr(each, "RULESET")}


@cache
def _guests() -> dict[str, ModuleType]:
    """One that cannot be loaded is reported and left out, so that the other games still play."""
    guests: dict[str, ModuleType] = {}
    for name in os.environ.get(GUESTS, "").replace(",", " ").split():
        try:
            package = users_module(name)
            if not (hasattr(package, "__path__") and hasattr(package, "RULESET")):
                raise ImportError("it is not a package with a RULESET")
            if package.RULESET.id in _own() | guests:
                raise ImportError(f"there is already a game with the id '{package.RULESET.id}'")
            guests[package.RULESET.id] = package
        except Exception as fault:
            log.warning("%s: '%s' is left out: %s: %s", GUESTS, name, type(fault).__name__, fault)
    return guests
