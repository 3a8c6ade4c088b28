"""The rules behind all that the cards show at this moment.

The cards follow the pointer, so it cannot reach an enemy's chits, or the odds from somewhere else,
without changing them. A key can.
"""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, Rule
from game.ui.screens.dialog import Dialog
from game.ui.screens.scrolling import ScrollingList
from game.ui.window import Window

ROW = 68
MOST_ROWS = 9


def offer(canvas: Canvas, box: FRect, words: str) -> None:
    """Says on a card that the key is there."""
    tip = "The rules behind these cards. The key works while you point at the table."
    rule = Rule("Modifiers and chits", Glossary)
    canvas.hotspots.append(Hotspot("explain", box, keys=["f2"], tip=tip, rule=rule))
    colour = theme.ACCENT if canvas.hovering(box) else theme.QUIET
    canvas.text(words, box.midright, 10.5, colour, anchor="midright")


class Glossary(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        terms = {
            spot.name: spot for spot in window.canvas.hotspots if spot.name.startswith("term ")
        }
        self.terms = list(terms.values())
        self._list = ScrollingList(ROW, 6)

    def draw(self, canvas: Canvas) -> None:
        height = min(len(self.terms), MOST_ROWS) * (ROW + 6) + 156
        room = self.frame(canvas, "Modifiers and chits", (1040, height), [self.closing("Close")])
        for spot, box in self._list.rows(canvas, room, self.terms):
            name, _, passage = spot.tip.partition("\n")
            canvas.hotspots.append(
                Hotspot(spot.name, box, scroll=self._list.scroll, rule=spot.rule)
            )
            canvas.fill(box, theme.BUTTON if canvas.hovering(box) else theme.CARD, 8)
            canvas.text(name, (box.left + 14, box.top + 24), 15, weight="SemiBold", room=230)
            if spot.rule:
                where = f"Read: {spot.rule.section}"
                canvas.text(where, (box.left + 14, box.top + 46), 12, theme.ACCENT, room=230)
            words = FRect(box.left + 260, 0, box.width - 274, 57)
            lines = min(len(canvas.wrap(passage, 13, words.width)), 3)
            canvas.paragraph(passage, words.move_to(top=box.centery - lines * 9.4), 13, theme.TEXT)
