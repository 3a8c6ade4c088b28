"""What a form offers for a key: the names that it may take, its default, and a first value."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from game.rules.common import goals
from game.rules.common.numbers import Numbers
from game.rules.common.problems import Keys
from game.rules.common.scenario import Goal
from game.rules.common.setup import Ruleset
from game.scenario import checks, numbers, outline, words
from game.scenario.draft import Draft, data

_NATURAL = (
    *("in", "north", "east", "south", "west", "hold", "deny", "units", "priority", "line"),
    *("irregular", "regular", "veteran", "elite", "none", "open", "light", "hard", "hasty"),
)
"""The order in which choices come to mind. The rest follow by the alphabet."""


def names(draft: Draft, keys: Keys, kind: inspect.Type | None) -> dict[str, str] | None:
    """Each with its label. None if any words will do."""
    if isinstance(kind, inspect.LiteralType):
        declared = [str(each) for each in kind.values]
        return {each: words.titled(each) for each in sorted(declared, key=_in_order)}
    catalogue = getattr(draft.setup.numbers, outline.catalogue(keys), None)
    if isinstance(catalogue, Mapping):
        return _labelled(catalogue)
    key = next(each for each in reversed(keys) if isinstance(each, str))
    if fixed := {"theme": checks.THEMES, "colour": checks.COLOURS}.get(key):
        return {each: words.titled(each) for each in fixed}
    things = _things(draft, keys, key)
    return None if things is None else _labelled(things)


def _in_order(word: str) -> tuple[int, str]:
    return (_NATURAL.index(word) if word in _NATURAL else len(_NATURAL), word)


def _labelled(things: Mapping[str, Any]) -> dict[str, str]:
    """By its name, or by its id where names are shared."""
    labels = {key: getattr(each, "name", None) or words.titled(key) for key, each in things.items()}
    all_labels = list(labels.values())
    return {k: words.titled(k) if all_labels.count(v) > 1 else v for k, v in labels.items()}


def _things(draft: Draft, keys: Keys, key: str) -> dict[str, Any] | None:
    scenario = draft.scenario
    side = scenario.sides[int(keys[1])] if keys[0] == "sides" else None
    found: list[Any]
    if key == "opens":
        found = [draft.setup.terrain[door] for door in draft.setup.doors]
    elif key == "stalemate":
        found = list(scenario.sides)
    elif keys[0] == "tutorial" and key in ("unit", "target"):
        found = [unit for _, unit in checks.units(scenario)]
    elif side and key == "aboard":
        battle, own = draft.setup.opening(), draft.get((*keys[:-1], "id"))
        found = [unit for unit in battle.force(side.id) if battle.seats(unit) and unit.id != own]
    elif side and key == "battalion":
        found = list(getattr(side, "battalions", ()))
    elif side and key == "which":
        return _subjects(draft, side.id, written_or_default(draft, (*keys[:4], "kind")))
    else:
        return None
    return {each.id: each for each in found}


def _subjects(draft: Draft, side: str, kind: Any) -> dict[str, Any]:
    battle = draft.setup.opening()
    ids = goals.subjects(battle, side, Goal(kind=kind))
    units = {each: battle.unit(each) for each in ids if each in battle.state.units}
    profiles = getattr(draft.setup.numbers, "profiles", {})
    every = {
        unit.profile: _Named(f"Every {getattr(profiles.get(unit.profile), 'name', unit.profile)}")
        for unit in units.values()
    }
    return every | dict.fromkeys(ids) | units


class _Named(msgspec.Struct):
    name: str


def written_or_default(draft: Draft, keys: Keys) -> Any:
    written = draft.get(keys)
    return default(draft, keys) if written is None else written


def default(draft: Draft, keys: Keys) -> Any:
    """What holds if the file is silent; None if that cannot be put as a value."""
    lists = [n for n, key in enumerate(keys) if isinstance(key, int)]
    if unwritten := next((n for n in lists if not draft.has(keys[:n])), None):
        given = data.at(default(draft, keys[:unwritten]), keys[unwritten:])
    elif outline.amends(draft.ruleset, keys):
        given = None if lists else _number(draft, keys[1:] if keys[0] == "options" else keys)
    else:
        given = _inherited(draft, keys)
    holder = outline.at(draft.ruleset, keys[:-1])
    if given is None and isinstance(holder, inspect.StructType):
        given = next((f.default for f in holder.fields if f.encode_name == keys[-1]), None)
    return None if given is msgspec.NODEFAULT else data.tidy(msgspec.to_builtins(given))


def _number(draft: Draft, keys: Keys) -> Any:
    """The rules' own; or, in a profile that the scenario adds, the plain profile's."""
    found: Any = _own_numbers(draft.ruleset, draft.setup.numbers.unit)
    for n, key in enumerate(keys):
        if isinstance(found, Mapping):
            is_profile = n == 1 and keys[0] == "profiles" and keys[2:] not in ((), ("name",))
            found = found.get(key, found.get(draft.ruleset.plain_profile) if is_profile else None)
        else:
            found = getattr(found, str(key), None)
    return found


@cache
def _own_numbers(ruleset: Ruleset, unit: str) -> Numbers:
    return Draft.new(ruleset.id, 48, 48, unit).setup.numbers


def _inherited(draft: Draft, keys: Keys) -> Any:
    rules = draft.setup.numbers
    match keys:
        case ("turns" | "mission" as key,):
            return getattr(rules, key)
        case ("theme",):
            return draft.ruleset.theme
        case ("table", "unit"):
            return numbers.own_numbers(draft.ruleset).text("unit")
        case ("objectives", _, "radius"):
            return rules.objective_radius
        case ("terrain", n, "height"):
            kind = rules.terrain.get(str(written_or_default(draft, ("terrain", n, "kind"))))
            return kind and kind.height
        case ("sides", _, "scoring" | "sudden_death" as key):
            return getattr(rules.missions[draft.setup.scenario.mission or rules.mission], key)
        case ("sides", _, "units", _, str() as key) if key != "name":
            profile = str(draft.get((*keys[:-1], "profile")))
            return getattr(getattr(rules, "profiles", {}).get(profile), key, None)
    return None


def first_value(draft: Draft, keys: Keys) -> Any:
    """Something sound for a key or an item that is being added."""
    kind, table = outline.at(draft.ruleset, keys), draft.scenario.table
    x, y, half = table.width / 2, table.depth / 2, min(table.width, table.depth) / 8
    match kind:
        case inspect.StructType():
            needed = [field.encode_name for field in kind.fields if field.required]
            return {key: first_value(draft, (*keys, key)) for key in needed}
        case inspect.VarTupleType(item_type=inspect.TupleType()):
            corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
            return [[x + half * across, y + half * down] for across, down in corners]
        case inspect.TupleType() | inspect.VarTupleType() if "at" in keys[-2:]:
            return [x, y]
        case inspect.TupleType():
            return [0] * len(kind.item_types)
        case inspect.VarTupleType():
            return [first_value(draft, (*keys, n)) for n in range(kind.min_length or 0)]
        case inspect.IntType() | inspect.FloatType():
            return max(kind.ge or 0, 1)
        case inspect.BoolType():
            return False
    if keys[-1] == "id":
        return draft.free_id(singular(str(keys[-3])))
    if keys[-1] == "profile":
        return draft.ruleset.plain_profile
    return next(iter(names(draft, keys, kind) or ()), words.of(keys).label)


def singular(key: str) -> str:
    special = {"tutorial": "lesson", "scoring": "goal", "sudden_death": "goal", "pool": "group"}
    special |= {"polygon": "corner", "deploy": "corner", "at": "marker"}
    return special.get(key) or re.sub("s$", "", re.sub("ies$", "y", key))


def amends(draft: Draft, keys: Keys) -> bool:
    """Within a list, the numbers are written whole, like any other part of a scenario."""
    return outline.amends(draft.ruleset, keys) and all(isinstance(k, str) for k in keys)


def items(draft: Draft, keys: Keys) -> list[Any]:
    value = written_or_default(draft, keys)
    return value if isinstance(value, list) else []


def required(draft: Draft, keys: Keys) -> bool:
    holder = outline.at(draft.ruleset, keys[:-1])
    if not isinstance(holder, inspect.StructType):
        return isinstance(keys[-1], int)
    if amends(draft, keys) and default(draft, keys) is not None:
        return False
    return any(field.required for field in holder.fields if field.encode_name == keys[-1])
