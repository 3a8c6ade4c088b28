"""The scenario format as a JSON Schema, for text editors.

`python -m game.scenario.schema` writes it afresh.
"""

import json
from typing import Any

import msgspec
from msgspec import inspect

from game import folders
from game.rules.common.problems import Keys
from game.rules.common.scenario import FORMAT
from game.rules.common.setup import Ruleset
from game.rules.registry import rulesets
from game.scenario import checks, numbers, outline, words

PATH = folders.ASSETS / "scenario.schema.json"

Schema = dict[str, Any]

_LIMITS = {
    "gt": "exclusiveMinimum",
    "ge": "minimum",
    "lt": "exclusiveMaximum",
    "le": "maximum",
}


def schema() -> Schema:
    games = sorted(rulesets())
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Sandtable scenario",
        "type": "object",
        "required": ["format", "ruleset"],
        "properties": {"format": {"enum": list(range(1, FORMAT + 1))}, "ruleset": {"enum": games}},
        "allOf": [
            {
                "if": {"properties": {"ruleset": {"const": game}}, "required": ["ruleset"]},
                "then": _of(rulesets()[game], outline.of(rulesets()[game]), ()),
            }
            for game in games
        ],
    }


def text() -> str:
    return json.dumps(schema(), indent=1) + "\n"


def _of(ruleset: Ruleset, kind: inspect.Type, keys: Keys) -> Schema:
    match kind:
        case inspect.Metadata():
            return _of(ruleset, kind.type, keys)
        case inspect.UnionType():
            inner = _of(ruleset, outline.bare(kind) or kind, keys)
            if "enum" in inner:
                return inner | {"enum": [*inner["enum"], None]}
            return inner | {"type": [inner["type"], "null"]}
        case inspect.StructType():
            return _struct(ruleset, kind, keys)
        case inspect.DictType():
            entry = _of(ruleset, kind.value_type, (*keys, 0))
            return {"type": "object", "additionalProperties": entry}
        case inspect.TupleType():
            size = len(kind.item_types)
            item = _of(ruleset, kind.item_types[0], (*keys, 0))
            return {"type": "array", "items": item, "minItems": size, "maxItems": size}
        case inspect.VarTupleType():
            item = _of(ruleset, kind.item_type, (*keys, 0))
            sizes = _given({"minItems": kind.min_length, "maxItems": kind.max_length})
            return {"type": "array", "items": item, **sizes}
        case inspect.IntType() | inspect.FloatType():
            limits = _given({name: getattr(kind, key) for key, name in _LIMITS.items()})
            return {"type": "integer" if isinstance(kind, inspect.IntType) else "number", **limits}
        case inspect.BoolType():
            return {"type": "boolean"}
        case inspect.LiteralType():
            return {"enum": list(kind.values)}
        case inspect.StrType():
            return {"type": "string", **_given({"examples": _examples(ruleset, keys) or None})}
    raise TypeError(f"a file cannot hold a {kind}")


def _struct(ruleset: Ruleset, kind: inspect.StructType, keys: Keys) -> Schema:
    """What amends the numbers may leave anything out."""
    properties = {}
    for field in kind.fields:
        inner = (*keys, field.encode_name)
        properties[field.encode_name] = _of(ruleset, field.type, inner)
        if not outline.amends(ruleset, keys):
            properties[field.encode_name]["description"] = words.of(inner).meaning
            if field.default not in (msgspec.NODEFAULT, None, "", ()):
                properties[field.encode_name]["default"] = msgspec.to_builtins(field.default)
    if keys == ("options",):
        del properties["unit"]
    shape = {"type": "object", "properties": properties, "additionalProperties": False}
    required = [field.encode_name for field in kind.fields if field.required]
    return shape if outline.amends(ruleset, keys) else shape | {"required": required}


def _examples(ruleset: Ruleset, keys: Keys) -> list[str]:
    """Names to offer. They are not the only ones, since a scenario may add its own."""
    if fixed := {"theme": checks.THEMES, "colour": checks.COLOURS}.get(str(keys[-1])):
        return list(fixed)
    catalogue = numbers.own_numbers(ruleset).entries.get(outline.catalogue(keys))
    return list(catalogue.entries) if catalogue else []


def _given(entries: Schema) -> Schema:
    return {key: value for key, value in entries.items() if value is not None}


if __name__ == "__main__":
    PATH.write_text(text(), "utf-8")
