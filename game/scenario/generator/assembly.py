"""From a recipe to a scenario. Tables are laid out until one is fair to both sides."""

from collections import Counter
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from game.rules.common.battle import Battle
from game.rules.common.scenario import FORMAT
from game.rules.common.setup import Setup
from game.rules.common.state import Unit
from game.scenario.draft import writing
from game.scenario.draft.data import tidy
from game.scenario.errors import BadFile
from game.scenario.forces import Force
from game.scenario.generator import fairness, objectives, sides
from game.scenario.generator.deployment import Zone
from game.scenario.generator.fairness import Unfair
from game.scenario.generator.recipe import CannotGenerate, Plan, Recipe
from game.scenario.generator.themes import Place, Site, themes
from game.scenario.reader import parse_scenario

MOST_TABLES = 30


class Generated(NamedTuple):
    text: str
    """The scenario's file."""
    setup: Setup
    plan: Plan
    forces: tuple[Force, Force]
    rejected: tuple[str, ...]
    """Why each earlier table was thrown away."""


def generate(recipe: Recipe) -> str:
    return assemble(recipe).text


def assemble(recipe: Recipe) -> Generated:
    """Raises CannotGenerate."""
    plan, rejected = Plan.of(recipe), list[str]()
    forces, table, theme = sides.muster(plan), plan.table, themes(recipe.ruleset)[plan.theme]
    for attempt in range(MOST_TABLES):
        luck = recipe.luck(f"table {attempt}")
        place = theme.lay_out(table.width, table.depth, recipe.density, recipe.hexes, luck)
        try:
            text = _text(plan, _scenario(plan, place, forces))
            return Generated(text, parse_scenario(text, "generated"), plan, forces, (*rejected,))
        except Unfair as flaw:
            rejected.append(str(flaw))
        except BadFile as fault:
            rejected.append(str(fault).partition("\n")[0])
    [(why, _)] = Counter(rejected).most_common(1)
    raise CannotGenerate(
        f"None of {MOST_TABLES} tables was fair, mostly because {why}. "
        "Try a larger size, more terrain or a smaller force."
    )


def _scenario(plan: Plan, place: Place, forces: tuple[Force, Force]) -> dict[str, Any]:
    taken = {piece["id"] for piece in place.terrain}
    both = sides.written(plan, forces, taken)
    taken |= {thing["id"] for side in both for thing in sides.things(side)}
    scenario = {
        "format": FORMAT,
        "name": f"{plan.mission.name} at {_mid_sentence(place.name)}",
        "ruleset": plan.ruleset.id,
        "theme": themes(plan.ruleset.id)[plan.theme].ground,
        "briefing": "",
        "table": msgspec.to_builtins(plan.table),
        "turns": plan.turns,
        "terrain": list(place.terrain),
    }
    battle, waiting = _empty_table(plan, scenario, both)
    walkers = fairness.walkers(battle)
    zones = [Zone(plan, battle, n, walkers) for n in range(2)]
    sites = objectives.choose(plan, place.sites, zones, walkers[0])
    posts = [[site.at[1] for site in sites if n == plan.defender] for n in range(2)]
    covered = [zones[n].fill(both[n], waiting[n], zones[1 - n], posts[n]) for n in range(2)]
    for n, zone in enumerate(zones):
        zone.guns.check(covered[1 - n])
    briefing = _briefing(plan, place, sites, [side["name"] for side in both])
    return scenario | objectives.written(plan, sites, taken) | {"briefing": briefing, "sides": both}


def _empty_table(
    plan: Plan, scenario: dict[str, Any], both: list[sides.Side]
) -> tuple[Battle[Any], list[list[Unit]]]:
    """A battle with nobody on the table, and those of each side who start there."""
    typed = msgspec.convert({**scenario, "sides": both}, plan.ruleset.scenario)
    # The rules would find a place for each unit that has none, which takes time.
    middle = (plan.table.width / 2, plan.table.depth / 2)
    heaped = tuple(
        replace(
            side, units=tuple(replace(u, at=middle) if u.is_deployed else u for u in side.units)
        )
        for side in typed.sides
    )
    battle = Setup(plan.ruleset, replace(typed, sides=heaped), plan.numbers).opening()
    everyone = battle.state.units.values()
    waiting = [
        [u for u in everyone if u.side == side and (not u.carrier or plan.orders(n).prepared)]
        for n, side in enumerate(battle.sides)
    ]
    for unit in battle.on_table():
        battle.change(unit.id, status="reserve")
    return battle, waiting


def _briefing(plan: Plan, place: Place, sites: list[Site], names: list[str]) -> str:
    *others, last = [site.name for site in sites] or [""]
    defender = plan.defender or 0
    words = plan.mission.briefing.format(
        place=_mid_sentence(place.name),
        sites=f"{', '.join(others)} and {last}" if others else last,
        first=names[0],
        second=names[1],
        attacker=names[1 - defender],
        defender=names[defender],
    )
    return words[:1].upper() + words[1:]


def _mid_sentence(name: str) -> str:
    return f"the {name[4:]}" if name.startswith("The ") else name


def _text(plan: Plan, scenario: dict[str, Any]) -> str:
    recipe = plan.recipe
    choices = f"{recipe.size}, {plan.theme}, {recipe.density}, {plan.mission_id}"
    return f"# Generated from seed {recipe.seed}: {choices}.\n{writing.document(tidy(scenario))}"
