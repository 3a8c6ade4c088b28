"""The rule sets by id: each package here with a `RULESET`, and any registered from outside."""

import importlib
import pkgutil
from functools import cache

import game.rules
from game.rules.common.setup import Ruleset


@cache
def rulesets() -> dict[str, Ruleset]:
    packages = [
        importlib.import_module(f"game.rules.{found.name}")
        for found in pkgutil.iter_modules(game.rules.__path__)
        if found.ispkg
    ]
    return {each.RULESET.id: each.RULESET for each in packages if hasattr(each, "RULESET")}


def register(ruleset: Ruleset) -> None:
    rulesets()[ruleset.id] = ruleset
