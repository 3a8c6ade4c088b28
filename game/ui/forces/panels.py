"""The builder's three columns: what is for sale, the roster, and the choices for one entry."""

from functools import partial

from pygame import FRect

from game.rules.common.display import counted
from game.rules.common.recruiting import Entry, Offer
from game.ui import fields, theme
from game.ui.canvas import Canvas, Hotspot, key_label, sentence, split
from game.ui.forces import lines
from game.ui.forces.desk import Desk, named
from game.ui.keyboard import Field
from game.ui.screens.scrolling import ScrollingList
from game.ui.window import Window


class Market:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.group, self.list = desk, "", ScrollingList(lines.HEIGHT, 5)

    def _turn_to(self, group: str) -> None:
        self.group, self.list.first = group, 0

    def draw(self, canvas: Canvas, box: FRect) -> None:
        desk = self.desk
        canvas.fill(box, theme.PANEL, 12)
        room = box.inflate(-28, -28)
        groups = list(dict.fromkeys(offer.group for offer in desk.offers))
        if self.group not in groups:
            self._turn_to(groups[0])
        tabs = split(room.move_to(height=34), len(groups), 5)
        for n, (group, tab) in enumerate(zip(groups, tabs, strict=True)):
            keys = ["tab"] * (groups[n - 1] == self.group)
            spot = Hotspot(group, tab, partial(self._turn_to, group), keys, "This part of the list")
            canvas.button(spot, group, lit=group == self.group, size=13.5)
        listing = FRect(room.left, room.top + 46, room.width - 6, room.height - 46)
        offers = [offer for offer in desk.offers if offer.group == self.group]
        for n, (offer, row) in enumerate(self.list.rows(canvas, listing, offers), 1):
            buy, keys = partial(desk.do, offer.take), [str(n)] * (n < 10)
            tip = f"Add to the force.\n{offer.about}"
            spot = Hotspot(
                f"Buy {offer.name}", row, buy, keys, tip, offer.refusal, self.list.scroll
            )
            canvas.hotspots.append(spot)
            lit = canvas.hovering(row) and not offer.refusal
            canvas.fill(row, theme.BUTTON if lit else theme.CARD, 8)
            dear = (offer.price or 0) > desk.force.budget - desk.cost
            ink = theme.FAINT if offer.refusal else theme.TEXT
            lines.draw(canvas, row, desk.force.ruleset, offer, (ink, theme.FAINT if dear else ink))


class RosterPanel:
    def __init__(self, window: Window, desk: Desk) -> None:
        self.window, self.desk, self.list = window, desk, ScrollingList(lines.HEIGHT, 5)
        self._shown: str | None = None

    def draw(self, canvas: Canvas, box: FRect) -> None:
        desk = self.desk
        canvas.fill(box, theme.PANEL, 12)
        room = box.inflate(-28, -28)
        name = Field("Force name", desk.force.name, desk.rename)
        _name_entry(canvas, room.move_to(width=320, height=34), self.window, name, "t")
        self._draw_total(canvas, FRect(room.left + 340, room.top, room.width - 340, 34))
        ids = [entry.id for entry in desk.entries]
        at = ids.index(desk.selected) if desk.selected else 0
        if desk.selected != self._shown:
            self._shown = desk.selected
            self.list.bring_into_view(at, at)
        listing = FRect(room.left, room.top + 46, room.width - 6, room.height - 46)
        for key, step in (("up", -1), ("down", 1)) if ids else ():
            select = partial(setattr, desk, "selected", ids[(at + step) % len(ids)])
            canvas.hotspots.append(Hotspot(key, listing, select, [key]))
        for entry, row in self.list.rows(canvas, listing, desk.entries):
            indent = 22 * entry.depth
            self._draw_entry(canvas, row.move_to(x=row.x + indent, width=row.width - indent), entry)
        if not ids:
            hint = "Click what you want on the left, or press Fill the rest."
            canvas.text(hint, listing.center, 15, theme.FAINT, anchor="center")

    def _draw_total(self, canvas: Canvas, box: FRect) -> None:
        cost, budget = self.desk.cost, self.desk.force.budget
        over, y = cost > budget, box.top + 11
        total = f"{cost} of {budget} {self.desk.recruiter.currency}"
        canvas.text(total, (box.left, y), 17, theme.BAD if over else theme.TEXT, "Bold")
        rest = f"{abs(budget - cost)} {'over' if over else 'left'}"
        canvas.text(rest, (box.right - 6, y + 1), 13, theme.QUIET, anchor="midright")
        track = FRect(box.left, box.bottom - 7, box.width - 6, 6)
        canvas.fill(track, theme.BUTTON, 3)
        spent = track.move_to(width=track.width * min(cost / budget, 1))
        canvas.fill(spent, theme.BAD if over else theme.ACCENT, 3)

    def _draw_entry(self, canvas: Canvas, row: FRect, entry: Entry) -> None:
        desk, scroll = self.desk, self.list.scroll
        select, tip = (
            partial(setattr, desk, "selected", entry.id),
            "Select it to name and equip it. Keys: Up, Down",
        )
        canvas.hotspots.append(Hotspot(f"Line {entry.id}", row, select, tip=tip, scroll=scroll))
        selected = entry.id == desk.selected
        if selected:
            canvas.fill(row.inflate(3, 3), theme.ACCENT, 9)
        canvas.fill(row, theme.BUTTON if canvas.hovering(row) else theme.CARD, 8)
        ink = theme.BAD if desk.at_fault(entry) else theme.TEXT
        lines.draw(canvas, row.move_to(width=row.width - 36), desk.force.ruleset, entry, (ink, ink))
        if entry.dismiss:
            box = FRect(row.right - 38, row.centery - 14, 28, 28)
            dismiss, keys = partial(desk.do, entry.dismiss), ["delete", "backspace"] * selected
            spot = Hotspot(f"Dismiss {entry.id}", box, dismiss, keys, "Dismiss", scroll=scroll)
            canvas.button(spot, "×", size=15)


class ChoicesPanel:
    def __init__(self, window: Window, desk: Desk) -> None:
        self.window, self.desk, self.list = window, desk, ScrollingList(27, 4)
        self.cursor: int | None = None
        """The choice that Space takes, once Left or Right has been pressed."""
        self._shown: str | None = None

    def draw(self, canvas: Canvas, box: FRect) -> None:
        desk, entry = self.desk, self.desk.entry
        canvas.fill(box, theme.PANEL, 12)
        room = box.inflate(-28, -28)
        if entry is None:
            return
        if entry.id != self._shown:
            self._shown, self.cursor, self.list.first = entry.id, None, 0
        frame = FRect(room.topleft, (72, 72))
        lines.draw_portrait(canvas, frame, desk.force.ruleset, entry.shows, entry.name)
        title = FRect(frame.right + 12, room.top, room.width - 84, 34)
        if rename := entry.rename:
            field = Field("Name", entry.name, lambda n: desk.do(partial(rename, named(n))))
            _name_entry(canvas, title, self.window, field, "r")
        else:
            canvas.text(entry.name, title.midleft, 19, weight="Bold", room=title.width)
        canvas.paragraph(entry.about.partition("\n")[0], title.move(0, 39).move_to(height=36), 12)
        body = FRect(room.left, frame.bottom + 4, room.width - 6, room.bottom - frame.bottom)
        self._draw_choices(canvas, body, list(entry.choices()))

    def _draw_choices(self, canvas: Canvas, box: FRect, choices: list[Offer]) -> None:
        rows: list[str | tuple[int, list[Offer]]] = []
        groups = list(dict.fromkeys(offer.group for offer in choices))
        choices.sort(key=lambda offer: groups.index(offer.group))
        for group in groups:
            offers = [offer for offer in choices if offer.group == group]
            across = len(offers) if all(len(offer.name) < 3 for offer in offers) else 3
            rows += [
                group,
                *((across, offers[n : n + across]) for n in range(0, len(offers), across)),
            ]
        for key, step in (("left", -1), ("right", 1)) if choices else ():
            at = 0 if self.cursor is None else (self.cursor + step) % len(choices)
            row = next(
                n for n, r in enumerate(rows) if isinstance(r, tuple) and choices[at] in r[1]
            )
            canvas.hotspots.append(Hotspot(key, box, partial(self._point, at, row), [key]))
        for shown, place in self.list.rows(canvas, box, rows):
            if isinstance(shown, str):
                at_left = (place.left, place.bottom - 8)
                canvas.text(shown.upper(), at_left, 10.5, theme.QUIET, "SemiBold")
                continue
            for offer, chip in zip(shown[1], split(place, shown[0], 4), strict=False):
                self._draw_chip(canvas, chip, offer, choices.index(offer) == self.cursor)

    def _point(self, choice: int, row: int) -> None:
        self.cursor = choice
        self.list.bring_into_view(row - 1, row)

    def _draw_chip(self, canvas: Canvas, box: FRect, offer: Offer, pointed: bool) -> None:
        if pointed:
            canvas.fill(box.inflate(4, 4), theme.TEXT, 9)
        take, keys = partial(self.desk.do, offer.take), ["space"] * pointed
        tip = f"{offer.name}\n{offer.about}\nLeft and Right point at a choice, and Space takes it."
        name = f"{offer.group} {offer.name}"
        spot = Hotspot(
            name, box, take, keys, tip.replace("\n\n", "\n"), offer.refusal, self.list.scroll
        )
        canvas.button(spot, "", lit=offer.chosen)
        ink = theme.FAINT if offer.refusal else theme.INK if offer.chosen else theme.TEXT
        right = box.right - 7
        if offer.price:
            faint = ink if offer.chosen else theme.QUIET
            price = canvas.text(
                str(offer.price), (right, box.centery), 11.5, faint, anchor="midright"
            )
            right = price.left - 4
        room = right - box.left - 8
        canvas.text(offer.name, (box.left + 8, box.centery), 12.5, ink, "SemiBold", room=room)


def _name_entry(canvas: Canvas, box: FRect, window: Window, field: Field, key: str) -> None:
    # A bare letter would be typed into the field that it opens.
    keys = [f"ctrl+{key}"]
    canvas.hotspots.append(Hotspot(f"Type {field.name}", box, partial(window.focus, field), keys))
    fields.entry(
        canvas, box, field, tip=f"What it is called in the game. Key: {key_label(keys[0])}"
    )


def draw_verdict(canvas: Canvas, box: FRect, desk: Desk) -> None:
    """Whether the force is legal, and if not, why."""
    canvas.fill(box, theme.PANEL, 12)
    room, reasons = box.inflate(-28, -16), desk.reasons()
    units = counted(len(desk.force.roster.units), "unit")
    heading, ink = ("Not legal yet", theme.BAD) if reasons else (f"Legal: {units}", theme.GOOD)
    canvas.text(heading, (room.left, room.top + 12), 15, ink, "SemiBold")
    said = "\n".join(f"{sentence(each)}." for each in reasons or desk.advice)
    canvas.hotspots.append(Hotspot("Verdict", box, tip="\n".join(said.splitlines()[:12])))
    words = FRect(room.left, room.top + 25, room.width, room.height - 25)
    canvas.paragraph(
        said or "It is ready for a table.", words, 13, theme.TEXT if said else theme.QUIET
    )
