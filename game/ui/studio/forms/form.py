"""Turns part of a draft into rows, by the type of each key, and writes back what is given."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import inspect

from game.rules.common.display import counted
from game.rules.common.problems import Keys
from game.scenario import outline, scalars, words
from game.scenario.draft import Draft, data
from game.ui.keyboard import Field
from game.ui.studio.forms import offers
from game.ui.studio.forms.rows import Action, Box, Choice, Entry, Heading, Row, Several, name_of

Number = inspect.IntType | inspect.FloatType
Listing = inspect.TupleType | inspect.VarTupleType

_FIRST = ("name", "id", "kind", "profile", "label", "at", "facing")
_LAST = ("height", "elevation", "base", "arrives", "aboard", "polygon", "holes", "deploy", "units")
_PROSE = ("briefing", "say")
_REPEATS = ("weapons", "gear", "attached", "figures", "fires", "pool")


class Form:
    def __init__(self, draft: Draft, twins: Sequence[Keys] = ()) -> None:
        self.draft = draft
        self.twins = twins
        """Things that are edited as one. The rows are those of the first."""
        self.toggled: set[Keys] = set()
        """Headings that the player has folded or unfolded."""
        self.all_open = False

    # Rows

    def fields(self, keys: Keys, depth: int = 0, but: Iterable[str] = ()) -> Iterator[Row]:
        """The keys of something, in the order in which a player thinks of them."""
        kind = outline.at(self.draft.ruleset, keys)
        assert isinstance(kind, inspect.StructType)
        own = [field.encode_name for field in kind.fields]
        order = [*_FIRST, *(key for key in own if key not in _FIRST + _LAST), *_LAST]
        for key in order:
            if key in own and key not in but and self._applies((*keys, key)):
                yield from self.rows((*keys, key), depth)
        yield from self.strays(keys, depth)

    def strays(self, keys: Keys, depth: int = 0) -> Iterator[Row]:
        written = self.draft.get(keys)
        for key in written if isinstance(written, dict) else ():
            if outline.at(self.draft.ruleset, stray := (*keys, key)) is None:
                remove = [self._removal(stray, key)]
                yield Heading(keys=stray, label=key, summary="Unknown", depth=depth, actions=remove)

    def rows(self, keys: Keys, depth: int = 0) -> Iterator[Row]:
        kind = outline.at(self.draft.ruleset, keys)
        item = outline.bare(outline.within(kind, 0))
        if isinstance(kind, inspect.StructType):
            yield from self._struct(keys, depth)
        elif isinstance(kind, inspect.DictType):
            yield from self._catalogue(keys, depth)
        elif isinstance(item, inspect.StructType | Listing):
            yield from self._list(keys, depth)
        else:
            yield self._leaf(keys, kind, item, self._about(keys, depth))

    def _applies(self, keys: Keys) -> bool:
        """A key that could only be a mistake here is not offered, unless it is already written."""
        if self.draft.get(keys) is not None:
            return True
        kind = offers.written_or_default(self.draft, (*keys[:-1], "kind"))
        rules = self.draft.setup.numbers
        match keys:
            case ("terrain", _, "open" | "locked"):
                return getattr(rules.terrain.get(str(kind)), "door", False)
            case (*_, "scoring" | "sudden_death", _, "edge"):
                return kind in ("exit", "carry")
            case (*_, "counting"):
                return bool(kind == "destroy")
            case (*_, "aboard" | "battalion" | "opens"):
                return bool(offers.names(self.draft, keys, None))
        return keys != ("options", "unit")

    def _about(self, keys: Keys, depth: int) -> dict[str, Any]:
        """What every row has."""
        label, meaning, _ = self._words(keys)
        about = {"keys": keys, "label": label, "tip": meaning, "note": meaning, "depth": depth}
        if isinstance(keys[-1], int):
            return about | {"note": "", "actions": [self._removal(keys, label)]}
        if not self._amends(keys):
            return about
        usual = offers.default(self.draft, keys)
        default = "" if usual is None or isinstance(usual, dict) else f"Default: {_shown(usual)}."
        about["note"] = f"{default} {meaning}".strip()
        about["tip"] = f"{about['note']}\nIn the file: {name_of(keys)}"
        if self.draft.get(keys) is not None and keys != ("options",):
            label, tip = ("Remove", "") if usual is None else ("Reset", ", back to the rules' own")
            about["actions"] = [
                Action(label, f"Drop this change{tip}", partial(self.set, keys, None))
            ]
        return about

    def _words(self, keys: Keys) -> words.Words:
        key = keys[-1]
        if isinstance(key, int):
            value = offers.written_or_default(self.draft, keys)
            named = (data.at(value, (each,)) for each in ("name", "title", "id", "kind"))
            noun = offers.singular(keys[-2] if isinstance(keys[-2], str) else "corner")
            return words.Words(words.titled(str(next(filter(None, named), f"{noun} {key + 1}"))))
        if self._amends(keys):
            remark = offers.remark(self.draft.ruleset, keys[keys[0] == "options" :])
            return words.Words(words.titled(key), remark, "None")
        if isinstance(outline.at(self.draft.ruleset, keys[:-1]), inspect.DictType):
            offered = offers.names(self.draft, keys[:-1], None) or {}
            return words.Words(offered.get(key, key), words.of(keys[:-1]).meaning, "None")
        return words.of(keys)

    def _amends(self, keys: Keys) -> bool:
        """Within a list, the numbers are written whole, like any other part of a scenario."""
        return outline.amends(self.draft.ruleset, keys) and all(isinstance(k, str) for k in keys)

    def _heading(self, keys: Keys, depth: int, usually_open: bool) -> Heading:
        fold = partial(self.toggled.symmetric_difference_update, [keys])
        is_open = self.all_open or usually_open != (keys in self.toggled)
        return Heading(**self._about(keys, depth), is_open=is_open, fold=fold)

    def _struct(self, keys: Keys, depth: int) -> Iterator[Row]:
        amends, listed = self._amends(keys), isinstance(keys[-1], int)
        heading = self._heading(keys, depth, not (amends or listed))
        value = offers.written_or_default(self.draft, keys)
        if value is None:
            heading.fold, heading.is_open = None, False
            heading.summary = self._words(keys).blank or "None"
            heading.actions = [Action("Add", heading.tip, partial(self._add, keys))]
        elif not (amends or listed or self._required(keys)) and self.draft.get(keys) is not None:
            heading.actions = [self._removal(keys, heading.label)]
        elif listed:
            heading.summary = _summary(value)
        elif amends and self.draft.get(keys):
            heading.summary = "Changed"
        yield heading
        if heading.is_open:
            yield from self.fields(keys, depth + 1)

    def _catalogue(self, keys: Keys, depth: int) -> Iterator[Row]:
        amends, written = self._amends(keys), self.draft.get(keys)
        written = written if isinstance(written, dict) else {}
        known = offers.default(self.draft, keys) if amends else offers.names(self.draft, keys, None)
        heading = self._heading(keys, depth, False)
        heading.summary = ", ".join(map(words.titled, written))
        yield heading
        if heading.is_open:
            for key in {**(known or {}), **written}:
                yield from self.rows((*keys, key), depth + 1)
        if heading.is_open and amends:
            box = Box(Field(f"new {name_of(keys)}", "", partial(self._coin, keys)), "Type its name")
            tip = "Adds one of your own."
            yield Entry(keys=(*keys, ""), label="New", tip=tip, depth=depth + 1, boxes=[box])

    def _list(self, keys: Keys, depth: int) -> Iterator[Row]:
        kind, items = outline.at(self.draft.ruleset, keys), self._items(keys)
        holds_things = isinstance(outline.bare(outline.within(kind, 0)), inspect.StructType)
        heading = self._heading(keys, depth, holds_things and keys[-1] != "units")
        written = self.draft.get(keys) is not None
        noun = offers.singular(keys[-1]) if isinstance(keys[-1], str) else "corner"
        blank = "" if written else self._words(keys).blank
        heading.summary = blank or (counted(len(items), noun, _plural(noun)) if items else "None")
        actions = [Action("Add", f"Add a {noun}", partial(self._extend, keys))]
        if written and self._words(keys).blank and not heading.actions:
            tip = f"Back to: {self._words(keys).blank.lower()}"
            actions.append(Action("Reset", tip, partial(self.set, keys, None)))
        heading.actions = [*heading.actions, *reversed(actions)]
        heading.fold = heading.fold if items else None
        yield heading
        for n in range(len(items) if heading.is_open else 0):
            yield from self.rows((*keys, n), depth + 1)

    def _leaf(
        self,
        keys: Keys,
        kind: inspect.Type | None,
        item: inspect.Type | None,
        about: dict[str, Any],
    ) -> Row:
        written, usual = self.draft.get(keys), offers.default(self.draft, keys)
        blank = self._words(keys).blank
        if any(self.draft.get(each) != written for each in self._all(keys)):
            written, usual, blank = None, None, "Mixed"
        value, pick = usual if written is None else written, partial(self._choose, keys)
        if isinstance(kind, inspect.BoolType):
            return Choice(**about, choices={False: "No", True: "Yes"}, value=value, pick=pick)
        if isinstance(kind, Listing) and isinstance(item, Number):
            return Entry(**about, boxes=self._figures(keys, kind, item))
        names = None if isinstance(kind, Number) else offers.names(self.draft, keys, item or kind)
        if item and names is not None:
            values = [str(each) for each in value] if isinstance(value, list) else []
            repeats = any(key in _REPEATS for key in keys[-2:])
            blank = blank or "None"
            return Several(
                **about, choices=names, values=values, pick=pick, blank=blank, repeats=repeats
            )
        if names is not None:
            optional = usual is None and blank != "Mixed" and not self._required(keys)
            choices: dict[Any, str] = {None: blank or "None", **names} if optional else {**names}
            value = _shown(value) if isinstance(value, list | dict) else value
            free = keys[-1] == "colour"
            return Choice(**about, choices=choices, value=value, pick=pick, blank=blank, free=free)
        keep = partial(self._type, keys, kind)
        field = Field(name_of(keys), _shown(written), keep, many_lines=keys[-1] in _PROSE)
        return Entry(**about, boxes=[Box(field, _shown(usual) or blank)])

    def _figures(self, keys: Keys, kind: Listing, item: Number) -> list[Box]:
        """A box for each of a few figures, or one box for a run of them."""
        given = self._items(keys)
        most = len(kind.item_types) if isinstance(kind, inspect.TupleType) else kind.max_length
        if most is None or most > 3:
            return [Box(Field(name_of(keys), _shown(given), partial(self._type, keys, kind)))]

        def keep(n: int, text: str) -> None:
            figures = self._items(keys) or offers.first_value(self.draft, keys)
            if text.strip():
                self.set(keys, [*figures[:n], _figure(text, item), *figures[n + 1 :]])
            elif n == 2 and isinstance(kind, inspect.VarTupleType):
                self.set(keys, figures[:n])
            else:
                self._type(keys, kind, "")

        texts = [*map(_shown, given), "", "", ""]
        blanks = "xyz" if not outline.amends(self.draft.ruleset, keys) else "---"
        return [
            Box(Field(name_of((*keys, n)), texts[n], partial(keep, n)), blanks[n])
            for n in range(most)
        ]

    def _items(self, keys: Keys) -> list[Any]:
        value = offers.written_or_default(self.draft, keys)
        return value if isinstance(value, list) else []

    def _required(self, keys: Keys) -> bool:
        holder = outline.at(self.draft.ruleset, keys[:-1])
        if not isinstance(holder, inspect.StructType):
            return isinstance(keys[-1], int)
        if self._amends(keys) and offers.default(self.draft, keys) is not None:
            return False
        return any(field.required for field in holder.fields if field.encode_name == keys[-1])

    def _removal(self, keys: Keys, label: str) -> Action:
        return Action("Remove", f"Remove {label}", partial(self._remove, keys))

    # Writing back

    def set(self, keys: Keys, value: Any) -> None:
        with self.draft.step(f"Change {self._words(keys).label.lower()}"):
            for each in self._all(keys):
                self._write(each, value)

    def _all(self, keys: Keys) -> list[Keys]:
        return [(*twin, *keys[len(twin) :]) for twin in self.twins] or [keys]

    def _write(self, keys: Keys, value: Any) -> None:
        draft = self.draft
        for n, key in enumerate(keys):
            if isinstance(key, int) and draft.get(keys[:n]) is None:
                # A list replaces its default whole, so the rest of it must be written too.
                draft.set(keys[:n], offers.default(draft, keys[:n]))
        draft.set(keys, value)
        while value is None and self._amends(keys := keys[:-1]) and draft.get(keys) == {}:
            draft.remove(keys)
        match keys:
            case ("sides", _, "units", _, "at" | "arrives" | "aboard" as key) if value:
                for other in {"at", "arrives", "aboard"} - {key}:
                    draft.remove((*keys[:-1], other))

    def _choose(self, keys: Keys, value: Any) -> None:
        """Choosing the default leaves the file silent."""
        if (
            keys[-1] == "colour"
            and value
            and value not in (offers.names(self.draft, keys, None) or ())
        ):
            if not re.fullmatch(r"#[0-9a-fA-F]{6}", value):
                raise ValueError("a colour of your own is # and six hex digits, such as #3a6ea5")
        silent = not self._required(keys) and not self.twins
        self.set(keys, None if silent and value == offers.default(self.draft, keys) else value)

    def _type(self, keys: Keys, kind: inspect.Type | None, text: str) -> None:
        item = outline.bare(outline.within(kind, 0))
        if not (text := text.strip()):
            if self._required(keys):
                raise ValueError(f"{self._words(keys).label.lower()} cannot be left empty")
            self.set(keys, None)
        elif keys[-1] == "id":
            self.draft.rename_at(keys[:-1], text)
        elif isinstance(kind, Number):
            self.set(keys, _figure(text, kind))
        elif item:
            parts = re.findall(r"[^,\s]+", text)
            self.set(keys, [_figure(p, item) if isinstance(item, Number) else p for p in parts])
        else:
            self.set(keys, text)

    def _add(self, keys: Keys) -> None:
        self.set(keys, offers.first_value(self.draft, keys))

    def _extend(self, keys: Keys) -> None:
        items, kind = self._items(keys), outline.at(self.draft.ruleset, keys)
        if (most := getattr(kind, "max_length", None)) and len(items) >= most:
            raise ValueError(f"there can be no more than {most}")
        new = (*keys, len(items))
        if getattr(kind, "min_length", None) != 3:
            self.set(keys, [*items, offers.first_value(self.draft, new)])
        elif items:
            halfway = [(a + b) / 2 for a, b in zip(items[0], items[-1], strict=False)]
            self.set(keys, [*items, halfway])
        else:
            self._add(keys)
        self.toggled.add(new)
        if not next(row for row in self.rows(keys) if isinstance(row, Heading)).is_open:
            self.toggled ^= {keys}

    def _remove(self, keys: Keys) -> None:
        kind = outline.at(self.draft.ruleset, keys[:-1])
        if isinstance(self.draft.get((*keys, "id")), str):
            self.draft.delete_at(keys)
        elif len(self._items(keys[:-1])) == (fewest := getattr(kind, "min_length", None) or -1):
            raise ValueError(f"it needs at least {fewest}")
        else:
            self.set(keys, None)

    def _coin(self, keys: Keys, name: str) -> None:
        """A new entry in a catalogue. A profile takes the rest from the plain one."""
        if not (key := re.sub(r"\W+", "_", name.strip().casefold()).strip("_")):
            raise ValueError("give it a name with a letter in it")
        if offers.written_or_default(self.draft, new := (*keys, key)) is not None:
            raise ValueError(f"there is already one called {name.strip()}")
        entry = {} if keys[-1] == "profiles" else offers.first_value(self.draft, new)
        named = outline.at(self.draft.ruleset, (*new, "name"))
        self.set(new, entry | {"name": name.strip()} if named else entry)
        self.toggled.add(new)


def _figure(text: str, kind: Number) -> float:
    whole = isinstance(kind, inspect.IntType)
    value = scalars.whole_number(text) if whole else scalars.number(text)
    scalars.check_range(value, kind)
    return value


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    if isinstance(value, dict):
        return _shown(list(value.values()))
    return "" if value is None else str(value)


def _summary(value: Any) -> str:
    """The rest of what a folded item says."""
    entries = value.items() if isinstance(value, dict) else ()
    said = (
        f"{key.replace('_', ' ')} {_shown(each).replace('_', ' ')}"
        for key, each in entries
        if key not in ("id", "name", "title", "kind", "say")
    )
    return " · ".join(said)


def _plural(noun: str) -> str:
    return re.sub("y$", "ie", noun) + "s"
