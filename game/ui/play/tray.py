"""The tray beside the table: command dice, cards, standing orders, or an order of battle."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.decisions import Option
from game.rules.common.battle import Battle
from game.rules.common.display import HandCard, Switch, Tray
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, Rule
from game.ui.play import emblems, order_of_battle
from game.ui.play.keeping import kept_of_battle
from game.ui.play.mission import side_colour
from game.ui.play.order_of_battle import Scroll
from game.ui.play.selection import Selection
from game.ui.play.sitting import TableView
from game.ui.rulebook import index

WIDTH = 176
CARD, SWITCH = 68, 46
DECKS: dict[str, theme.Colour] = {"ambush": (206, 150, 240)}
NOT_NOW = "it cannot be played just now"

Choose = Callable[[Option], None]


@kept_of_battle(2)
def contents(battle: Battle[Any], side: str) -> Tray | None:
    return battle.tray(side)


def draw(
    canvas: Canvas,
    panel: FRect,
    view: TableView,
    selection: Selection,
    choose: Choose,
    scroll: Scroll,
) -> None:
    canvas.fill(panel, theme.PANEL)
    _draw(canvas, panel.inflate(-20, -12), view, selection, choose, scroll, live=True)


def draw_replayed(canvas: Canvas, panel: FRect, view: TableView, scroll: Scroll) -> None:
    """As it lay at some moment of a replay: to be read, and not played from."""
    canvas.fill(panel, theme.PANEL)
    nothing = Selection()
    nothing.follow(view, None)
    _draw(canvas, panel.inflate(-20, -12), view, nothing, nothing.arm, scroll, live=False)


def _draw(
    canvas: Canvas,
    room: FRect,
    view: TableView,
    selection: Selection,
    choose: Choose,
    scroll: Scroll,
    live: bool,
) -> None:
    battle = view.game
    tray = contents(battle, view.side)
    assert tray
    switches = tray.switches if live else ()
    own, other = (side_colour(battle, side) for side in (view.side, battle.opponent(view.side)))
    y = order_of_battle.draw_phases(canvas, room, tray) if tray.phases else room.top
    if tray.tree:
        below = FRect(room.left, y, room.width, room.bottom - y)
        order_of_battle.draw_tree(canvas, below, tray.tree, selection, own, scroll)
    if tray.counters:
        for side, x in ((view.side, room.right - 32), (battle.opponent(view.side), room.right - 5)):
            emblems.draw(canvas, battle.setup, side, (x, y + 8))
        y += 16
    for name, ours, theirs in tray.counters:
        canvas.text(name, (room.left + 2, y + 12), 12, theme.QUIET, room=room.width - 52)
        canvas.text(str(theirs), (room.right - 5, y + 12), 13, other, "SemiBold", anchor="center")
        canvas.text(str(ours), (room.right - 32, y + 12), 19, own, "Bold", anchor="center")
        y += 25

    top = room.bottom - len(switches) * (SWITCH + 4)
    if switches:
        canvas.text("STANDING ORDERS", (room.left + 2, top - 10), 10.5, theme.QUIET, "SemiBold")
    for n, switch in enumerate(switches):
        box = FRect(room.left, top + n * (SWITCH + 4), room.width, SWITCH)
        _draw_switch(canvas, box, switch, selection, choose)

    pitch = min((top - 28 - y) / max(len(tray.cards), 1), CARD + 5)
    for n, card in enumerate(tray.cards):
        box = FRect(room.left, y + 6 + n * pitch, room.width, pitch - 5)
        _draw_card(canvas, box, card, selection, choose, NOT_NOW if live else None)


def _rule(selection: Selection, action: str) -> Rule | None:
    assert selection.view
    return index.action_rule(selection.view.game.setup.ruleset.id, action)


def _offered(selection: Selection, group: str, item: str) -> list[Option]:
    return [each for each in selection.options if (each.action.group, each.item) == (group, item)]


def _draw_card(
    canvas: Canvas,
    box: FRect,
    card: HandCard,
    selection: Selection,
    choose: Choose,
    idle: str | None,
) -> None:
    option = next(iter(_offered(selection, "hand", card.id)), None)
    refusal, colour = option.refusal if option else idle, DECKS.get(card.deck, theme.ACCENT)
    tip = f"{card.text}. {option.action.help if option else ''}"
    press = partial(choose, option) if option else None
    rule = _rule(selection, option.action.id if option else "play")
    canvas.hotspots.append(Hotspot(f"card {card.id}", box, press, (), tip, refusal, rule=rule))
    held = option is not None and option is selection.chosen
    lit = held or (canvas.hovering(box) and not refusal)
    canvas.fill(box, colour if held else theme.mix(theme.CARD, colour, 0.12 if refusal else 0.4), 8)
    canvas.fill(box.inflate(-3, -3), theme.BUTTON_LIT if lit else theme.CARD, 7)
    inside, ink = box.inflate(-16, -8), theme.QUIET if refusal else colour
    canvas.text(card.name, (inside.left, inside.top + 10), 13, ink, "Bold", room=inside.width - 14)
    below = FRect(inside.left, inside.top + 19, inside.width, inside.height - 17)
    canvas.paragraph(card.text, below, 10.5, theme.FAINT if refusal else theme.TEXT)
    for discard in _offered(selection, "discard", card.id):
        corner = FRect(box.right - 23, box.top + 4, 19, 19)
        spot = Hotspot(
            f"discard {card.id}",
            corner,
            partial(choose, discard),
            (),
            discard.action.help,
            rule=_rule(selection, discard.action.id),
        )
        canvas.button(spot, "×", size=13)


def _draw_switch(
    canvas: Canvas, box: FRect, switch: Switch, selection: Selection, choose: Choose
) -> None:
    rule = _rule(selection, switch.action)
    offered = _offered(selection, "standing", switch.following)
    option = next((each for each in offered if each.action.id == switch.action), None)
    if option:
        keys, tip = [option.action.key], option.action.help
        spot = Hotspot(switch.action, box, partial(choose, option), keys, tip, rule=rule)
    else:
        spot = Hotspot(
            switch.action, box, refusal="change it when you next give an order", rule=rule
        )
    canvas.button(spot, switch.value, switch.label, size=13)
