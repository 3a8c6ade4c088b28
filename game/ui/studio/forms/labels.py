"""The words on a form's rows."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import inspect

from game.rules.common.display import counted
from game.rules.common.problems import Keys
from game.rules.common.setup import Ruleset
from game.scenario import numbers, outline, words
from game.scenario.draft import Draft, data
from game.ui.studio.forms import offers

_COMMENT = re.compile(r"\s*\w+: [^{#]*# (?:D[:;] |(?!D\b))(.+)")


def of(draft: Draft, keys: Keys) -> words.Words:
    key = keys[-1]
    if isinstance(key, int):
        value = offers.written_or_default(draft, keys)
        named = (data.at(value, (each,)) for each in ("name", "title", "id", "kind"))
        noun = offers.singular(keys[-2] if isinstance(keys[-2], str) else "corner")
        return words.Words(words.titled(str(next(filter(None, named), f"{noun} {key + 1}"))))
    in_catalogue = isinstance(outline.at(draft.ruleset, keys[:-1]), inspect.DictType)
    if offers.amends(draft, keys):
        inner = keys[keys[0] == "options" :]
        name = in_catalogue and offers.written_or_default(draft, (*keys, "name"))
        label, meaning, _ = words.of_option(inner)
        return words.Words(str(name or label), meaning or _remark(draft.ruleset, inner), "None")
    if in_catalogue:
        offered = offers.names(draft, keys[:-1], None) or {}
        return words.Words(offered.get(key, key), words.of(keys[:-1]).meaning, "None")
    return words.of(keys)


def default(draft: Draft, keys: Keys, usual: Any) -> str:
    if usual in (None, []) or isinstance(usual, dict) or isinstance(data.at(usual, (0,)), dict):
        return ""
    unit = f" {draft.setup.numbers.unit}" * outline.is_length(draft.ruleset, keys)
    return f"Default: {shown(usual).replace('_', ' ')}{unit}."


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(shown, value))
    if isinstance(value, dict):
        return shown(list(value.values()))
    return "" if value is None else str(value)


def summary(draft: Draft, keys: Keys, value: Any) -> str:
    """The rest of what a folded item says."""
    entries = dict(value) if isinstance(value, dict) else {}
    said = []
    if outline.at(draft.ruleset, (*keys, "which")):
        said.append(shown(entries.pop("which", "all that count")))
    if outline.at(draft.ruleset, (*keys, "when")) and isinstance(
        points := entries.pop("points", 1), int
    ):
        said.append(f"{counted(points, 'point')} each")
    said += [
        f"{words.of((*keys, key)).label.lower()}: {shown(each)}"
        for key, each in entries.items()
        if key not in ("id", "name", "title", "kind", "say")
    ]
    return words.titled(" · ".join(said))


def _remark(ruleset: Ruleset, keys: Keys) -> str:
    """What the rules' own file says beside a number."""
    trail = numbers.own_numbers(ruleset).follow(keys)
    if len(trail) <= max(len(keys), 1):
        return ""
    found = _COMMENT.fullmatch(_lines(trail[-1].source)[trail[-1].line - 1])
    return f"{found[1][0].upper()}{found[1][1:]}." if found else ""


@cache
def _lines(source: str) -> list[str]:
    return Path(source).read_text("utf-8").split("\n")
