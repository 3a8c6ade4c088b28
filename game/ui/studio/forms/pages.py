"""The pages of the scenario's own form. A key that no page claims is shown with the turns."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.rules.common.problems import Keys
from game.scenario import outline, words
from game.scenario.draft import Draft
from game.ui.studio.forms.form import Form
from game.ui.studio.forms.rows import Heading, Row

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
    yield from sorted(grouped, key=lambda row: _path(row.keys)[0])


def found(form: Form, sought: str, changed_only: bool) -> Iterator[Row]:
    """The options that have every word sought, under one heading for each group."""
    searching = Form(form.draft)
    searching.all_open = True
    group: tuple[str, ...] = ()
    for row in options(searching):
        path = _path(row.keys)
        said = f"{' '.join(path)} {' '.join(map(str, row.keys[1:]))} {row.note}".casefold()
        if isinstance(row, Heading) or not all(each in said for each in sought.casefold().split()):
            continue
        if changed_only and form.draft.get(row.keys) is None:
            continue
        if path[:-1] != group:
            group = path[:-1]
            yield Heading(keys=row.keys[:-1], label=" \N{RIGHTWARDS ARROW} ".join(group))
        row.depth = int(bool(group))
        yield row


def _path(keys: Keys) -> tuple[str, ...]:
    inner = keys[keys[0] == "options" :]
    return tuple(words.titled(key) if isinstance(key, str) else str(key + 1) for key in inner)
