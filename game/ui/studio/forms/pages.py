"""The pages of the scenario's own form. A key that no page claims is shown with the turns."""

import dataclasses
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.scenario import outline
from game.scenario.draft import Draft
from game.ui.studio.forms.form import Form
from game.ui.studio.forms.rows import Heading, Row, name_of

_SETTING = ("name", "briefing", "theme", "table", "picture")
_GOALS = ("scoring", "sudden_death")
_ELSEWHERE = ("format", "ruleset", "terrain", "objectives", "devices", "sides", "tutorial")


class Page(NamedTuple):
    title: str
    tip: str
    rows: Callable[[Form], Iterator[Row]]


def pages(draft: Draft) -> list[Page]:
    sides = [
        Page(draft.setup.side_name(side.id), "Its briefing, zone and force", partial(_side, n))
        for n, side in enumerate(draft.scenario.sides)
    ]
    return [
        Page("Setting", "The name, the briefing and the table", _setting),
        Page("Victory", "How long it lasts, and how it is won", _victory),
        *sides,
        Page("Tutorial", "Lessons that teach the game", lambda form: form.rows(("tutorial",))),
        Page("Options", "Any of the rules' numbers, profiles and weapons", options),
    ]


def _setting(form: Form) -> Iterator[Row]:
    for key in _SETTING:
        yield from form.rows((key,))
    yield from form.strays(())


def _victory(form: Form) -> Iterator[Row]:
    draft = form.draft
    own = [field.encode_name for field in outline.of(draft.ruleset).fields]
    for key in own:
        if key not in _SETTING + _ELSEWHERE and not outline.amends(draft.ruleset, (key,)):
            yield from form.rows((key,))
    for n, side in enumerate(draft.scenario.sides):
        for key in _GOALS:
            heading, *rest = form.rows(("sides", n, key))
            heading.label = f"{draft.setup.side_name(side.id)}: {heading.label.lower()}"
            yield from (heading, *rest)


def _side(n: int, form: Form) -> Iterator[Row]:
    return form.fields(("sides", n), but=_GOALS)


def options(form: Form) -> Iterator[Row]:
    """A catalogue is amended under its own key, unless the file does it under `options`."""
    draft = form.draft
    optioned = [key for key in draft.ruleset.catalogues if draft.get(("options", key))]
    unused = [key for key in draft.ruleset.catalogues if key not in optioned]
    rows = list(form.fields(("options",), but=unused))
    for key in draft.ruleset.catalogues:
        if key in unused or draft.get((key,)):
            rows += form.rows((key,))
    loose = [row for row in rows if not row.depth and not isinstance(row, Heading)]
    yield from sorted(loose, key=lambda row: row.label)
    grouped = (row for row in rows if row.depth or isinstance(row, Heading))
    yield from sorted(grouped, key=lambda row: row.keys[row.keys[0] == "options"])


def found(draft: Draft, sought: str, changed_only: bool) -> Iterator[Row]:
    """The options that have every word sought, under one heading for each group."""
    last = ""
    for group, row in _every_option(draft, draft.text):
        said = f"{group} {row.label} {name_of(row.keys[1:])} {row.note}".casefold()
        wanted = not changed_only or draft.has(row.keys)
        if wanted and all(each in said for each in sought.casefold().split()):
            if group != last:
                yield Heading(keys=row.keys[:-1], label=(last := group))
            yield row


@lru_cache(maxsize=1)
def _every_option(draft: Draft, text: str) -> list[tuple[str, Row]]:
    """Each with the headings that it lies under. They are kept while the text is the same."""
    form = Form(draft)
    form.all_open = True
    above: list[str] = []
    every = []
    for row in options(form):
        del above[row.depth :]
        if isinstance(row, Heading):
            above.append(row.label)
        else:
            group = " \N{RIGHTWARDS ARROW} ".join(above)
            every.append((group, dataclasses.replace(row, depth=min(row.depth, 1))))
    return every
