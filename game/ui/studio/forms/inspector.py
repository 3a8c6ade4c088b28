"""The card that shows every key of whatever is selected."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.rules.common.display import counted
from game.rules.common.problems import Keys
from game.scenario import words
from game.scenario.draft import Draft
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.studio.forms import offers
from game.ui.studio.forms.footprint import Footprint, is_outline
from game.ui.studio.forms.form import Form
from game.ui.studio.forms.rows import Row
from game.ui.studio.forms.sheet import Sheet
from game.ui.window import Window

_ONE_OF_A_KIND = ("id", "name", "at", "polygon", "holes", "arrives")


def draw(
    canvas: Canvas, box: FRect, window: Window, draft: Draft, ids: Sequence[str | Keys]
) -> None:
    """Something with no id, such as a zone, is given by its keys."""
    known = set(draft.ids())
    chosen = tuple(
        draft.keys_of(each) if isinstance(each, str) else each
        for each in ids
        if (each in known if isinstance(each, str) else draft.has(each))
    )
    sorts = {_sort(keys) for keys in chosen}
    sort = sorts.pop() if len(sorts) == 1 else "thing"
    title = counted(len(chosen), sort) if len(chosen) > 1 else sort if chosen else "Selection"
    room = canvas.card(box, title)
    room = FRect(room.left, room.top + 4, room.width - 6, room.height - 2)
    if not chosen:
        canvas.paragraph("Select something to see its figures here.", room, 13, theme.FAINT)
    elif len(chosen) > 1 and (sort == "thing" or not isinstance(draft.get(chosen[0]), dict)):
        canvas.paragraph(
            "Select things of one sort to change them together.", room, 13, theme.FAINT
        )
    else:
        form, sheet = _sheet(window, draft, chosen)
        sheet.draw(canvas, room, (draft.text, frozenset(form.folds.items())))


def rows(form: Form, keys: Keys) -> Iterator[Row]:
    value = form.draft.get(keys)
    if not isinstance(value, dict):
        if is_outline(value):
            yield from Footprint(form.draft, keys).rows()
        yield from form.rows(keys)
        return
    for row in form.fields(keys, but=_ONE_OF_A_KIND if form.twins else ()):
        if row.keys[len(keys) :] == ("height",) and not form.twins:
            rings = [value.get("polygon"), *(value.get("holes") or ())]
            if all(map(is_outline, rings)):
                yield from Footprint(form.draft, (*keys, "polygon")).rows()
        yield row


@lru_cache(maxsize=1)
def _sheet(window: Window, draft: Draft, chosen: tuple[Keys, ...]) -> tuple[Form, Sheet]:
    """Kept from frame to frame, with its scrolling and its folds, until the selection changes."""
    form = Form(draft, chosen if len(chosen) > 1 else ())
    return form, Sheet(window, partial(rows, form, chosen[0]))


def _sort(keys: Keys) -> str:
    key = next(each for each in reversed(keys) if isinstance(each, str))
    if isinstance(keys[-1], str):
        return words.of(keys).label.lower()
    return "piece" if key == "terrain" else offers.singular(key)
