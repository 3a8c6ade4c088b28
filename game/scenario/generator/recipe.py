"""What a player asks for, and the plan that the seed makes of it."""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.common.numbers import Numbers
from game.rules.common.problems import known
from game.rules.common.scenario import Edge, TableSpec
from game.rules.common.setup import Ruleset
from game.rules.registry import rulesets
from game.scenario.errors import BadFile, printable
from game.scenario.forces import Force, allegiances
from game.scenario.generator.games import Game, Mission, Orders, games
from game.scenario.generator.themes import DENSITIES, themes
from game.scenario.numbers import stock

EDGES: tuple[Edge, Edge] = ("west", "east")
"""Of the first side and the second."""
_DEEPEST_ZONE = 0.2

Wish = Force | str | None
"""A force, an allegiance to fill one from, or no wish."""


class CannotGenerate(BadFile):
    """The recipe is wrong, or no fair table has room for its forces."""


@dataclass(frozen=True)
class Recipe:
    """The seed chooses whatever is None."""

    ruleset: str
    seed: int
    size: str = "medium"
    theme: str | None = None
    density: str = "normal"
    mission: str | None = None
    hexes: bool = False
    forces: tuple[Wish, Wish] = (None, None)

    def luck(self, purpose: str) -> random.Random:
        """Dice for each purpose, so that another force or mission leaves the rest as it was."""
        return random.Random(f"{self.ruleset} {self.seed} {purpose}")


@dataclass(frozen=True)
class Plan:
    recipe: Recipe
    ruleset: Ruleset
    game: Game
    theme: str
    mission_id: str
    defender: int | None
    """Which side, in a mission that has one."""

    @classmethod
    def of(cls, recipe: Recipe) -> "Plan":
        _check("game", recipe.ruleset, games())
        game, looks = games()[recipe.ruleset], themes(recipe.ruleset)
        _check("size", recipe.size, game.sizes)
        _check("theme", recipe.theme, looks)
        _check("density", recipe.density, DENSITIES)
        _check("mission", recipe.mission, game.missions)
        ruleset = rulesets()[recipe.ruleset]
        for wish in recipe.forces:
            if isinstance(wish, str):
                _check("force", wish, allegiances(recipe.ruleset))
            elif wish and wish.ruleset != recipe.ruleset:
                raise CannotGenerate(printable(f"{wish.name} is not a force for {ruleset.name}"))
        theme = recipe.theme or recipe.luck("theme").choice(list(looks))
        mission = recipe.mission or recipe.luck("mission").choice(list(game.missions))
        defender = None if game.missions[mission].both else recipe.luck("roles").randrange(2)
        return cls(recipe, ruleset, game, theme, mission, defender)

    @property
    def mission(self) -> Mission:
        return self.game.missions[self.mission_id]

    @property
    def numbers(self) -> Numbers:
        return stock(self.ruleset)

    @property
    def turns(self) -> int:
        return self.game.sizes[self.recipe.size].turns + self.mission.turns

    @property
    def table(self) -> TableSpec:
        size, unit, across = self.game.sizes[self.recipe.size], self.numbers.unit, self.numbers.hex
        if not self.recipe.hexes:
            return TableSpec(width=size.width, depth=size.depth, unit=unit)
        # An odd number of columns, so that the grid is the same from either end.
        two_columns = across * math.sqrt(3)
        width = across + round((size.width - across) / two_columns) * two_columns
        depth = round(size.depth / across) * across
        return TableSpec(width=math.ceil(width * 100) / 100, depth=depth, unit=unit, hex=across)

    def orders(self, side: int) -> Orders:
        mission = self.mission
        orders = mission.both or (mission.defender if side == self.defender else mission.attacker)
        assert orders, "a mission has orders for both, or for an attacker and a defender"
        return orders

    def zone(self, side: int) -> tuple[float, float]:
        """Where a side's strip begins and ends, from the west."""
        width, share = self.table.width, self.orders(side).zone
        usual = min(self.numbers.deployment_depth, width * _DEEPEST_ZONE)
        deep = round(2 * (width * share if share else usual)) / 2
        return (round(width - deep, 2), width) if side else (0.0, deep)


def _check(what: str, name: str | None, among: Iterable[str]) -> None:
    for problem in known((), what, name, among):
        raise CannotGenerate(printable(problem.cause))
