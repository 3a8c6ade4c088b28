"""The shape of a game's scenario files: which keys go where, and what each takes."""

import copy
from functools import cache

from msgspec import inspect

from game.rules.common.problems import Keys
from game.rules.common.setup import Ruleset

CATALOGUES = {
    **{key: f"{key}s" for key in ("profile", "mission", "armour", "sponsor", "faction")},
    **{key: key for key in ("weapons", "gear", "figures", "supports", "tables")},
    **dict.fromkeys(("dismounts", "crew", "pool"), "profiles"),
    "attached": "figures",
    "fires": "strikes",
    "kinds": "terrain",
}


@cache
def of(ruleset: Ruleset) -> inspect.StructType:
    """With `options` and the catalogues in the shape of the numbers that they amend."""
    scenario, numbers = inspect.multi_type_info([ruleset.scenario, ruleset.numbers])
    assert isinstance(scenario, inspect.StructType)
    amended = {"options": numbers} | {key: within(numbers, key) for key in ruleset.catalogues}
    whole = copy.copy(scenario)
    whole.fields = tuple(map(copy.copy, scenario.fields))
    for field in whole.fields:
        field.type = amended.get(field.encode_name) or field.type
    return whole


def bare(kind: inspect.Type | None) -> inspect.Type | None:
    """Without its notes, or the choice of leaving it out."""
    if isinstance(kind, inspect.Metadata):
        return bare(kind.type)
    if isinstance(kind, inspect.UnionType):
        return bare(next(each for each in kind.types if not isinstance(each, inspect.NoneType)))
    return kind


def within(kind: inspect.Type | None, key: str | int) -> inspect.Type | None:
    """What one of its keys or items takes; None if the format has no such thing."""
    match bare(kind):
        case inspect.StructType(fields=fields):
            return next((field.type for field in fields if field.encode_name == key), None)
        case inspect.DictType(value_type=inner) | inspect.VarTupleType(item_type=inner):
            return inner
        case inspect.TupleType(item_types=items):
            return items[0]
    return None


def at(ruleset: Ruleset, keys: Keys) -> inspect.Type | None:
    kind: inspect.Type | None = of(ruleset)
    for key in keys:
        kind = within(kind, key)
    return bare(kind)


def amends(ruleset: Ruleset, keys: Keys) -> bool:
    """Whether some keys lead into changes to the rules' numbers."""
    return bool(keys) and keys[0] in ("options", *ruleset.catalogues)


def catalogue(keys: Keys) -> str:
    """Where among the numbers the names that a key takes would be listed, if anywhere."""
    *_, holder, key = ("", *(each for each in keys if isinstance(each, str)))
    if key == "kind":
        return holder if holder in ("terrain", "devices") else ""
    return CATALOGUES.get(key, "")


def is_length(ruleset: Ruleset, keys: Keys) -> bool:
    """Whether one of the rules' numbers is measured in the table's unit."""
    kind = within(at(ruleset, keys[:-1]), keys[-1])
    kinds = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    return any(isinstance(k, inspect.Metadata) and "length" in (k.extra or ()) for k in kinds)
