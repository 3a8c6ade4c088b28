"""The action bar: the selected unit's actions, or else the units that can be selected."""

from collections.abc import Callable
from functools import partial
from itertools import groupby, pairwise

from pygame import FRect

from game.engine.decisions import Option
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, key_label, split
from game.ui.play import tray
from game.ui.play.selection import Selection
from game.ui.rulebook import index

WIDEST = 124
GAP = 6
CARDS = 344
"""The width of the column of cards on the right."""
GROUP_GAP = 16
MOST_LISTED = 14
LONGEST_NOTE = 18
CROWDED = 11
"""With more options than this, the side's own wait until the unit is put down."""
IN_THE_TRAY = ("hand", "discard", "standing")
BY_THE_TREE = "Click a unit on the table, or in the order of battle on the left."

Choose = Callable[[Option], None]


def draw(canvas: Canvas, bar: FRect, selection: Selection, choose: Choose) -> Option | None:
    """Returns the open option whose button is under the pointer, if any."""
    on_bar = [option for option in selection.options if option.action.group not in IN_THE_TRAY]
    if selection.unit and len(on_bar) > CROWDED:
        on_bar = [option for option in on_bar if option.action.group != "side"]
    actions = [list(same) for _, same in groupby(on_bar, lambda o: o.action)]
    if selection.unit is None:
        room = bar.move_to(width=bar.width - len(actions) * (WIDEST + GROUP_GAP))
        _draw_roster(canvas, room, selection)
    groups = sum(a[0].action.group != b[0].action.group for a, b in pairwise(actions))
    width = min((bar.width - groups * GROUP_GAP + GAP) / max(len(actions), 1) - GAP, WIDEST)

    considering, x = None, bar.left
    for n, options in enumerate(actions):
        action = options[0].action
        if n and action.group != actions[n - 1][0].action.group:
            x += GROUP_GAP
        if action.group == "end" or selection.unit is None:
            x = bar.right - (len(actions) - n) * (width + GAP) + GAP
        box = FRect(x, bar.top, width, bar.height)
        option = _draw_action(canvas, box, selection, options, choose)
        considering = option if canvas.hovering(box) and not option.refusal else considering
        x += width + GAP
    return considering


def _draw_action(
    canvas: Canvas, box: FRect, selection: Selection, options: list[Option], choose: Choose
) -> Option:
    """One button for an action. With several weapons or devices, a second press takes the next."""
    action, armed = options[0].action, selection.armed
    usable = [option for option in options if option.refusal is None]
    lit = armed in usable
    option = armed if armed and lit else (usable or options)[0]
    following = (
        usable[(usable.index(option) + 1) % len(usable)] if selection.chosen in usable else option
    )
    key = key_label(action.key)
    note = option.note if len(usable) < 2 or lit else " / ".join(o.item_label for o in usable)
    if len(usable) > 1 and not lit and len(note) > LONGEST_NOTE:
        note = f"{len(usable)} choices"
    # With a choice of items, the button only opens it: a slip must not spend the wrong one.
    press = partial(choose if len(usable) < 2 else selection.arm, following)
    if len(usable) > 1 and lit and option is selection.chosen and option.pick is None:
        note = "choose above"
    assert selection.view and selection.decision
    rule = index.action_rule(selection.view.game.setup.ruleset.id, action.id)
    spot = Hotspot(action.id, box, press, [action.key], action.help, option.refusal, rule=rule)
    passes = option.order() == selection.decision.pass_order and action.key == "space"
    only_way_on = (passes and not selection.unit) or len(selection.open_options) == 1
    lit = lit or (only_way_on and option.refusal is None)
    canvas.button(spot, action.label, option.refusal or f"{key} · {note}".strip(" ·"), lit=lit)

    return option


def draw_items(canvas: Canvas, selection: Selection, choose: Choose) -> None:
    """The armed action's choices, in rows above its button and clear of the tray and the cards."""
    armed = selection.armed
    usable = [each for each in selection.open_options if armed and each.action == armed.action]
    buttons = [spot.box for spot in canvas.hotspots if armed and spot.name == armed.action.id]
    if len(usable) < 2 or not buttons or usable[0].action.group in IN_THE_TRAY:
        return
    button = buttons[-1]
    width = max(canvas.width_of(each.item_label, 13, "SemiBold") for each in usable) + 28
    left, right = float(tray.WIDTH + GAP), canvas.page.width - CARDS
    in_a_row = min(len(usable), max(int((right - left) // (width + GAP)), 1))
    left = max(min(button.left, right - in_a_row * (width + GAP)), left)
    for n, each in enumerate(usable):
        row, column = divmod(n, in_a_row)
        chip = FRect(left + column * (width + GAP), button.top - 44 - row * 34, width, 30)
        spot = Hotspot(f"{each.action.id} {each.item}", chip, partial(choose, each))
        lit = each is selection.chosen or (each is selection.armed and each.pick is not None)
        canvas.button(spot, each.item_label, lit=lit, size=13)


def _draw_roster(canvas: Canvas, bar: FRect, selection: Selection) -> None:
    if selection.view is None or selection.decision is None:
        return
    battle, units = selection.view.game, selection.decision.units[:MOST_LISTED]
    beside = tray.contents(battle, selection.view.side)
    if units and beside and beside.tree:
        canvas.text(BY_THE_TREE, (bar.left, bar.centery), 14, theme.QUIET, room=bar.width)
        return
    bar = bar.move_to(width=min(bar.width, len(units) * (WIDEST + GAP)))
    for unit_id, box in zip(units, split(bar, len(units), GAP), strict=True):
        unit = battle.unit(unit_id)
        spot = Hotspot(
            unit_id, box, partial(selection.select, unit_id), tip="Select. Tab goes round them."
        )
        canvas.button(spot, unit.name, battle.name_of(unit.profile), size=14)
        stripe = FRect(box.left + 12, box.bottom - 3, box.width - 24, 3)
        canvas.fill(stripe, theme.SIDES[battle.sides.index(unit.side)], 1.5)
