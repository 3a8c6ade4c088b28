"""Units on offer to a side: its game's profiles, and the forces of the bundled scenarios."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect, structs

from game.rules.common.problems import Keys
from game.rules.common.setup import Ruleset
from game.scenario import library, numbers, outline, reader, words
from game.scenario.draft import Draft, data

_OF_ITS_OLD_TABLE = ("at", "facing", "arrives", "battalion")
_NOT_STATS = ("name", "base", "height", "symbol", "outline", "faction")


class Recruit(NamedTuple):
    label: str
    about: str
    unit: dict[str, Any]
    source: Draft | None = None


class Roster(NamedTuple):
    title: str
    note: str
    recruits: list[Recruit]


def rosters(draft: Draft, side: int) -> list[Roster]:
    profiles = getattr(draft.setup.numbers, "profiles", {})
    own = [
        Recruit(profile.name, _stats(profile), {"id": key, "profile": key})
        for key, profile in profiles.items()
        if _may_field(draft, side, key)
    ]
    return [Roster("Profiles", draft.ruleset.name, own), *_forces(draft.ruleset)]


def _may_field(draft: Draft, side: int, profile: str) -> bool:
    """The rules are asked, since some profiles are only markers, and some are another faction's."""
    scenario, kind = draft.setup.scenario, outline.at(draft.ruleset, ("sides", 0, "units", 0))
    assert isinstance(kind, inspect.StructType)
    sides = list(scenario.sides)
    sides[side] = structs.replace(sides[side], units=(kind.cls(id="recruit", profile=profile),))
    problems = draft.ruleset.problems(structs.replace(scenario, sides=sides), draft.setup.numbers)
    return not any(keys[:3] == ("sides", side, "units") for keys, _ in problems)


@cache
def _forces(ruleset: Ruleset) -> list[Roster]:
    found = []
    for _, path, bundled in library.scenarios():
        if bundled and reader.read_heading(path).ruleset == ruleset.id:
            source = Draft.open(path)
            for n, side in enumerate(source.scenario.sides):
                force = [_recruit(source, unit) for unit in source.get(("sides", n, "units"))]
                found.append(Roster(source.setup.side_name(side.id), source.scenario.name, force))
    return found


def _recruit(source: Draft, unit: dict[str, Any]) -> Recruit:
    kept = {key: value for key, value in unit.items() if key not in _OF_ITS_OLD_TABLE}
    if "battalion" in unit and "company" in unit:
        # Each battalion may have its A Company.
        kept["company"] = f"{unit['company']}, {unit['battalion']}"
    profile = getattr(source.setup.numbers, "profiles", {})[unit["profile"]]
    extras = _said({k: v for k, v in kept.items() if k not in ("id", "profile", *_NOT_STATS)})
    label = unit.get("name") or words.titled(unit["id"])
    return Recruit(label, " · ".join([profile.name, *extras]), kept, source)


def _stats(profile: msgspec.Struct) -> str:
    stats = {key: value for key, value in structs.asdict(profile).items() if key not in _NOT_STATS}
    return " · ".join(_said(stats))


def _said(entries: Mapping[str, Any]) -> Iterator[str]:
    for key, value in entries.items():
        label = "AT" if key == "at" else words.titled(key)
        if value is True:
            yield label
        elif key == "figures":
            yield f"{label} {len(value)}"
        elif value:
            items = value if isinstance(value, list | tuple) else [value]
            shown = (f"{each:.3g}" if isinstance(each, float) else str(each) for each in items)
            yield f"{label} {', '.join(shown).replace('_', ' ')}"


def enlist(draft: Draft, recruits: Sequence[Recruit]) -> list[dict[str, Any]]:
    """Their entries, with free ids. Profiles and weapons that they bring are added to the draft."""
    taken, units = set(draft.ids()), []
    ids: dict[tuple[Draft | None, str], str] = {}
    with draft.step("Add the units' profiles"):
        for _, _, unit, source in recruits:
            stem = unit["id"]
            names = (stem, *(f"{stem}_{n}" for n in range(2, len(taken) + 3)))
            ids[source, stem] = name = next(each for each in names if each not in taken)
            taken.add(name)
            units.append(unit | {"id": name})
            if source:
                scale = _scale(source, draft)
                units[-1] |= {key: unit[key] * scale for key in ("base", "height") if key in unit}
                _bring(draft, source, unit)
    for recruit, unit in zip(recruits, units, strict=True):
        unit["aboard"] = ids.get((recruit.source, unit.get("aboard", "")))
    return [data.tidy(unit) for unit in units]


def _bring(draft: Draft, source: Draft, entry: Mapping[str, Any]) -> None:
    """Whatever an entry names that its own scenario defines, and the draft lacks."""
    for key, value in entry.items():
        catalogue = outline.catalogue((key,))
        for name in (value if isinstance(value, list) else [value]) if catalogue else ():
            keys = (catalogue, name)
            known = name in getattr(draft.setup.numbers, catalogue) or draft.get(keys)
            if not known and (defined := source.get(keys) or source.get(("options", *keys))):
                _bring(draft, source, defined)
                draft.set(keys, _converted(draft, keys, defined, _scale(source, draft)))


def _scale(source: Draft, draft: Draft) -> float:
    was, now = (numbers.CENTIMETRES[each.setup.numbers.unit] for each in (source, draft))
    return was / now


def _converted(draft: Draft, keys: Keys, value: Any, scale: float) -> Any:
    if isinstance(value, dict):
        return {key: _converted(draft, (*keys, key), v, scale) for key, v in value.items()}
    if isinstance(value, list):
        return [_converted(draft, (*keys, n), each, scale) for n, each in enumerate(value)]
    return value * scale if value and outline.is_length(draft.ruleset, keys) else value
