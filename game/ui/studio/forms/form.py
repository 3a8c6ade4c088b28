"""Turns part of a draft into rows, by the type of each key."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import inspect

from game.rules.common.display import counted
from game.rules.common.problems import Keys
from game.scenario import outline, words
from game.scenario.draft import Draft
from game.ui.keyboard import Field
from game.ui.studio.forms import labels, offers
from game.ui.studio.forms.rows import Action, Box, Choice, Entry, Heading, Row, Several, name_of
from game.ui.studio.forms.scribe import Number, Scribe, figure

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
        self.folds: dict[Keys, bool] = {}
        """Whether a heading is open, once the player has had a say."""
        self.scribe = Scribe(draft, twins, self.folds)
        self.all_open = False

    def fields(self, keys: Keys, depth: int = 0, but: Iterable[str] = ()) -> Iterator[Row]:
        """The keys of something, in the order in which a player thinks of them."""
        kind = outline.at(self.draft.ruleset, keys)
        assert isinstance(kind, inspect.StructType)
        own = [field.encode_name for field in kind.fields]
        first = _FIRST if "id" in own else _FIRST[:3]
        order = [*first, *(key for key in own if key not in first + _LAST), *_LAST]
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
        if self.draft.has(keys):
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
        label, meaning, _ = labels.of(self.draft, keys)
        about = {"keys": keys, "label": label, "tip": meaning, "note": meaning, "depth": depth}
        if isinstance(keys[-1], int):
            return about | {"note": "", "actions": [self._removal(keys, label)]}
        if not offers.amends(self.draft, keys):
            return about
        usual = offers.default(self.draft, keys)
        about["note"] = f"{labels.default(self.draft, keys, usual)} {meaning}".strip()
        about["tip"] = f"{about['note']}\nIn the file: {name_of(keys)}"
        if self.draft.has(keys) and keys != ("options",):
            label, tip = ("Remove", "") if usual is None else ("Reset", ", back to the rules' own")
            about["actions"] = [
                Action(label, f"Drop this change{tip}", partial(self.scribe.set, keys, None))
            ]
        return about

    def _heading(self, keys: Keys, depth: int, usually_open: bool) -> Heading:
        is_open = self.all_open or self.folds.get(keys, usually_open)
        fold = partial(self.folds.update, {keys: not is_open})
        return Heading(**self._about(keys, depth), is_open=is_open, fold=fold)

    def _struct(self, keys: Keys, depth: int) -> Iterator[Row]:
        amends, listed = offers.amends(self.draft, keys), isinstance(keys[-1], int)
        heading = self._heading(keys, depth, not (amends or listed))
        value = offers.written_or_default(self.draft, keys)
        if value is None:
            heading.fold, heading.is_open = None, False
            heading.summary = labels.of(self.draft, keys).blank or "None"
            heading.actions = [Action("Add", heading.tip, partial(self.scribe.add, keys))]
        elif not (amends or listed or offers.required(self.draft, keys)) and self.draft.has(keys):
            heading.actions = [self._removal(keys, heading.label)]
        elif listed:
            heading.summary = labels.summary(self.draft, keys, value)
        elif amends and self.draft.get(keys):
            heading.summary = "Changed"
        yield heading
        if heading.is_open:
            yield from self.fields(keys, depth + 1)

    def _catalogue(self, keys: Keys, depth: int) -> Iterator[Row]:
        amends, written = offers.amends(self.draft, keys), self.draft.get(keys)
        written = written if isinstance(written, dict) else {}
        known = offers.default(self.draft, keys) if amends else offers.names(self.draft, keys, None)
        heading = self._heading(keys, depth, False)
        heading.summary = ", ".join(map(words.titled, written))
        yield heading
        if heading.is_open:
            for key in {**(known or {}), **written}:
                yield from self.rows((*keys, key), depth + 1)
        if heading.is_open and amends:
            box = Box(
                Field(f"new {name_of(keys)}", "", partial(self.scribe.coin, keys)), "Type its name"
            )
            tip = "Adds one of your own."
            yield Entry(keys=(*keys, ""), label="New", tip=tip, depth=depth + 1, boxes=[box])

    def _list(self, keys: Keys, depth: int) -> Iterator[Row]:
        kind, items = outline.at(self.draft.ruleset, keys), offers.items(self.draft, keys)
        holds_things = isinstance(outline.bare(outline.within(kind, 0)), inspect.StructType)
        heading = self._heading(keys, depth, holds_things and keys[-1] != "units")
        written = self.draft.has(keys)
        noun = offers.singular(keys[-1]) if isinstance(keys[-1], str) else "corner"
        blank = "" if written else labels.of(self.draft, keys).blank
        heading.summary = blank or (
            counted(len(items), noun, re.sub("y$", "ie", noun) + "s") if items else "None"
        )
        actions = [Action("Add", f"Add a {noun}", partial(self.scribe.extend, keys))]
        if written and labels.of(self.draft, keys).blank and not heading.actions:
            tip = f"Back to: {labels.of(self.draft, keys).blank.lower()}"
            actions.append(Action("Reset", tip, partial(self.scribe.set, keys, None)))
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
        blank = labels.of(self.draft, keys).blank
        if any(self.draft.get(each) != written for each in self.scribe.each_of(keys)):
            written, usual, blank = None, None, "Mixed"
        value, pick = usual if written is None else written, partial(self.scribe.choose, keys)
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
            optional = usual is None and blank != "Mixed" and not offers.required(self.draft, keys)
            choices: dict[Any, str] = {None: blank or "None", **names} if optional else {**names}
            value = labels.shown(value) if isinstance(value, list | dict) else value
            free = keys[-1] == "colour"
            return Choice(**about, choices=choices, value=value, pick=pick, blank=blank, free=free)
        keep = partial(self.scribe.enter, keys, kind)
        field = Field(name_of(keys), labels.shown(written), keep, many_lines=keys[-1] in _PROSE)
        return Entry(**about, boxes=[Box(field, labels.shown(usual) or blank)])

    def _figures(self, keys: Keys, kind: Listing, item: Number) -> list[Box]:
        """A box for each of a few figures, or one box for a run of them."""
        given = offers.items(self.draft, keys)
        most = len(kind.item_types) if isinstance(kind, inspect.TupleType) else kind.max_length
        if most is None or most > 3:
            return [
                Box(
                    Field(
                        name_of(keys), labels.shown(given), partial(self.scribe.enter, keys, kind)
                    )
                )
            ]

        def keep(n: int, text: str) -> None:
            figures = offers.items(self.draft, keys) or offers.first_value(self.draft, keys)
            if text.strip():
                self.scribe.set(keys, [*figures[:n], figure(text, item), *figures[n + 1 :]])
            elif n == 2 and isinstance(kind, inspect.VarTupleType):
                self.scribe.set(keys, figures[:n])
            else:
                self.scribe.enter(keys, kind, "")

        texts = [*map(labels.shown, given), "", "", ""]
        blanks = "xyz" if not outline.amends(self.draft.ruleset, keys) else "---"
        return [
            Box(Field(name_of((*keys, n)), texts[n], partial(keep, n)), blanks[n])
            for n in range(most)
        ]

    def _removal(self, keys: Keys, label: str) -> Action:
        return Action("Remove", f"Remove {label}", partial(self.scribe.remove, keys))
