"""Writes what is typed or chosen in a form into the draft. It refuses with a ValueError."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import inspect

from game.rules.common.problems import Keys
from game.scenario import outline, scalars
from game.scenario.checks import COLOURS
from game.scenario.draft import Draft
from game.ui.studio.forms import labels, offers

Number = inspect.IntType | inspect.FloatType

_HEX = re.compile(r"#[0-9a-fA-F]{6}")


class Scribe:
    def __init__(self, draft: Draft, twins: Sequence[Keys], folds: dict[Keys, bool]) -> None:
        self.draft, self.twins = draft, twins
        self.folds = folds
        """The form's own, so that whatever is added is shown open."""

    def set(self, keys: Keys, value: Any) -> None:
        with self.draft.step(f"Change {labels.of(self.draft, keys).label.lower()}"):
            for each in self.each_of(keys):
                self._write(each, value)

    def each_of(self, keys: Keys) -> list[Keys]:
        return [(*twin, *keys[len(twin) :]) for twin in self.twins] or [keys]

    def _write(self, keys: Keys, value: Any) -> None:
        draft = self.draft
        for n, key in enumerate(keys):
            if isinstance(key, int) and not draft.has(keys[:n]):
                # A list replaces its default whole, so the rest of it must be written too.
                draft.set(keys[:n], offers.default(draft, keys[:n]))
        draft.set(keys, value)
        while (
            value is None and offers.amends(self.draft, keys := keys[:-1]) and draft.get(keys) == {}
        ):
            draft.remove(keys)
        match keys:
            case ("sides", _, "units", _, "at" | "arrives" | "aboard" as key) if value:
                for other in {"at", "arrives", "aboard"} - {key}:
                    draft.remove((*keys[:-1], other))

    def choose(self, keys: Keys, value: Any) -> None:
        """Choosing the default leaves the file silent."""
        if keys[-1] == "colour" and value not in (None, *COLOURS) and not _HEX.fullmatch(value):
            raise ValueError("a colour of your own is # and six hex digits, such as #3a6ea5")
        silent = not offers.required(self.draft, keys) and not self.twins
        self.set(keys, None if silent and value == offers.default(self.draft, keys) else value)

    def enter(self, keys: Keys, kind: inspect.Type | None, text: str) -> None:
        item = outline.bare(outline.within(kind, 0))
        if not (text := text.strip()):
            if offers.required(self.draft, keys):
                raise ValueError(
                    f"{labels.of(self.draft, keys).label.lower()} cannot be left empty"
                )
            self.set(keys, None)
        elif keys[-1] == "id":
            self.draft.rename_at(keys[:-1], text)
        elif isinstance(kind, Number):
            self.set(keys, figure(text, kind))
        elif item:
            parts = re.findall(r"[^,\s]+", text)
            self.set(keys, [figure(p, item) if isinstance(item, Number) else p for p in parts])
        else:
            self.set(keys, text)

    def add(self, keys: Keys) -> None:
        self.set(keys, offers.first_value(self.draft, keys))

    def extend(self, keys: Keys) -> None:
        items, kind = offers.items(self.draft, keys), outline.at(self.draft.ruleset, keys)
        if (most := getattr(kind, "max_length", None)) and len(items) >= most:
            raise ValueError(f"there can be no more than {most}")
        new = (*keys, len(items))
        if getattr(kind, "min_length", None) != 3:
            self.set(keys, [*items, offers.first_value(self.draft, new)])
        elif items:
            halfway = [(a + b) / 2 for a, b in zip(items[0], items[-1], strict=False)]
            self.set(keys, [*items, halfway])
        else:
            self.add(keys)
        self.folds |= {keys: True, new: True}

    def remove(self, keys: Keys) -> None:
        kind = outline.at(self.draft.ruleset, keys[:-1])
        if isinstance(self.draft.get((*keys, "id")), str):
            self.draft.delete_at(keys)
        elif len(offers.items(self.draft, keys[:-1])) == (
            fewest := getattr(kind, "min_length", None) or -1
        ):
            raise ValueError(f"it needs at least {fewest}")
        else:
            self.set(keys, None)

    def coin(self, keys: Keys, name: str) -> None:
        """A new entry in a catalogue. A profile takes the rest from the plain one."""
        if not (key := re.sub(r"\W+", "_", name.strip().casefold()).strip("_")):
            raise ValueError("give it a name with a letter in it")
        if offers.written_or_default(self.draft, new := (*keys, key)) is not None:
            raise ValueError(f"there is already one called {name.strip()}")
        entry = {} if keys[-1] == "profiles" else offers.first_value(self.draft, new)
        named = outline.at(self.draft.ruleset, (*new, "name"))
        self.set(new, entry | {"name": name.strip()} if named else entry)
        self.folds[new] = True


def figure(text: str, kind: Number) -> float:
    whole = isinstance(kind, inspect.IntType)
    value = scalars.whole_number(text) if whole else scalars.number(text)
    scalars.check_range(value, kind)
    return value
