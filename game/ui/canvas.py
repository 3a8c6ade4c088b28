"""One frame's drawing, and what in it can be pressed.

Panels are laid out in points, of which a window has at least 1600 by 900 whatever its pixels.
A button is declared where it is drawn, with its key and its tooltip, so the three cannot part.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import FRect

from game.ui import fitting, settings, slabs, theme
from game.ui.keyboard import Field, Typing
from game.ui.theme import Colour, Weight

if TYPE_CHECKING:
    from game.table.shapes import Point
    from game.ui.window import Screen, Window

PAGE = (1600, 900)


class Rule(NamedTuple):
    """Where the rulebook explains something."""

    section: str
    opens: Callable[[Window], Screen]


@dataclass(frozen=True)
class Hotspot:
    name: str
    box: FRect
    press: Callable[[], object] | None = None
    keys: Sequence[str] = ()
    tip: str = ""
    refusal: str | None = None
    scroll: Callable[[int], None] | None = None
    rule: Rule | None = None
    """F1 or a right click opens it; so do its keys and a left click, if there is no `press`."""
    field: Field | None = None
    """A click gives it the keyboard."""


class Canvas:
    def __init__(self, surface: pygame.Surface, pointer: tuple[int, int]) -> None:
        self.surface = surface
        fits = min(surface.width / PAGE[0], surface.height / PAGE[1])
        self.scale = min(fits, settings.current.interface_scale or math.inf)
        self.page = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.pointer = self.to_points(pointer)
        self.hotspots: list[Hotspot] = []
        self.typing: Typing | None = None

    # Points and pixels

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def to_points(self, pixel: Sequence[float]) -> Point:
        return (pixel[0] / self.scale, pixel[1] / self.scale)

    def to_pixels(self, box: FRect) -> pygame.Rect:
        left, top = self.px(box.left), self.px(box.top)
        return pygame.Rect(left, top, self.px(box.right) - left, self.px(box.bottom) - top)

    # Shapes and words

    def fill(self, box: FRect, colour: Colour, radius: float = 0) -> None:
        rect = self.to_pixels(box)
        if box.width >= 1 and box.height >= 1:
            # A hairline may fall between two pixels of a small window.
            rect.size = (max(rect.width, 1), max(rect.height, 1))
        corner = min(self.px(radius), rect.width // 2, rect.height // 2)
        if rect.width > 0 and rect.height > 0:
            pieces = slabs.rounded(rect.size, corner, colour)
            self.surface.fblits([(piece, (rect.x + x, rect.y + y)) for piece, x, y in pieces])

    def blank(self, areas: Iterable[pygame.Rect]) -> None:
        """Covers areas of pixels with the backdrop."""
        slab = slabs.rounded((self.surface.width, slabs.SLAB), 0, theme.BACKDROP)[0][0]
        for area in areas:
            for y in range(area.top, area.bottom, slabs.SLAB):
                self.surface.blit(slab, (area.left, y), (0, 0, area.width, area.bottom - y))

    def dim(self, darkness: int) -> None:
        """At 255, nothing shows through."""
        if darkness == 255:
            self.fill(self.page, theme.BACKDROP)
        else:
            self.surface.fill((255 - darkness,) * 3, special_flags=pygame.BLEND_RGB_MULT)

    def width_of(self, words: str, size: float, weight: Weight = "Regular") -> float:
        return fitting.width_of(words, self.px(size), weight) / self.scale

    def text(
        self,
        words: str,
        at: Point,
        size: float = 14,
        colour: Colour = theme.TEXT,
        weight: Weight = "Regular",
        *,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> FRect:
        """One line. To fit its room it shrinks a little, and then is cut short."""
        pixels = self.px(size)
        if room is not None:
            words, pixels = fitting.fitted(words, pixels, weight, self.px(room))
        image = theme.lettering(words, pixels, colour, weight)
        rect = image.get_rect(**{anchor: (self.px(at[0]), self.px(at[1]))})
        self.surface.blit(image, rect)
        return FRect(self.to_points(rect.topleft), self.to_points(rect.size))

    def wrap(self, words: str, size: float, width: float) -> tuple[str, ...]:
        return fitting.wrapped(words, self.px(size), self.px(width))

    def paragraph(
        self, words: str, box: FRect, size: float = 14, colour: Colour = theme.QUIET
    ) -> float:
        """Wrapped text, as much as the box holds. Returns the y below it."""
        leading = size * 1.45
        lines = self.wrap(words, size, box.width)
        shown = list(lines[: max(int(box.height / leading + 0.01), 1)])
        if len(shown) < len(lines):
            shown[-1] += " …"
        for n, line in enumerate(shown):
            self.text(line, (box.left, box.top + (n + 0.5) * leading), size, colour, room=box.width)
        return box.top + len(shown) * leading

    def row(
        self,
        left: str,
        right: str,
        box: FRect,
        size: float = 13,
        colours: tuple[Colour, Colour] = (theme.QUIET, theme.TEXT),
    ) -> None:
        """A name on the left of a box, and its value on the right."""
        value = self.text(
            right, box.midright, size, colours[1], anchor="midright", room=box.width * 0.68
        )
        self.text(left, box.midleft, size, colours[0], room=box.width - value.width - 8)

    def pill(
        self,
        words: str,
        centre: Point,
        within: FRect,
        colour: Colour = theme.TEXT,
        size: float = 13,
    ) -> FRect:
        """A label that reads against any ground."""
        width = min(self.width_of(words, size, "SemiBold") + 18, within.width)
        box = FRect(0, 0, width, size + 11).move_to(center=centre).clamp(within)
        self.fill(box, theme.BACKDROP, box.height / 2)
        self.text(words, box.center, size, colour, "SemiBold", anchor="center", room=width - 12)
        return box

    def card(self, box: FRect, heading: str) -> FRect:
        """A titled card. Returns the room inside it, under the heading."""
        self.fill(box, theme.CARD, 10)
        at = (box.left + 14, box.top + 17)
        self.text(heading.upper(), at, 10.5, theme.QUIET, "SemiBold", room=box.width - 28)
        return FRect(box.left + 14, box.top + 27, box.width - 28, box.height - 37)

    # Things to press

    def hovering(self, box: FRect) -> bool:
        return box.collidepoint(self.pointer)

    def hotspot_at(self, pixel: Sequence[float]) -> Hotspot | None:
        point = self.to_points(pixel)
        return next((h for h in reversed(self.hotspots) if h.box.collidepoint(point)), None)

    def button(
        self, spot: Hotspot, label: str, note: str = "", *, lit: bool = False, size: float = 15
    ) -> None:
        self.hotspots.append(spot)
        box, hovered = spot.box, self.hovering(spot.box)
        if spot.refusal:
            face, ink, faint = theme.mix(theme.PANEL, theme.BUTTON, 0.3), theme.FAINT, theme.FAINT
        elif lit:
            face = theme.mix(theme.ACCENT, theme.TEXT, 0.25 * hovered)
            ink, faint = theme.INK, theme.mix(theme.INK, theme.ACCENT, 0.2)
        else:
            face = theme.BUTTON_LIT if hovered else theme.BUTTON
            ink, faint = theme.TEXT, theme.QUIET
        self.fill(box, face, 8)
        room, (x, y) = box.width - 10, box.center
        self.text(label, (x, y - 9 * bool(note)), size, ink, "SemiBold", anchor="center", room=room)
        if note:
            self.text(note, (x, y + 12), 11.5, faint, anchor="center", room=room)

    def tooltip(self, spot: Hotspot) -> None:
        lines = [(line, theme.TEXT) for line in self.wrap(spot.tip, 13, 300)]
        if spot.refusal:
            lines += [(line, theme.BAD) for line in self.wrap(f"Not now: {spot.refusal}", 13, 300)]
        if spot.keys:
            lines.append((f"Key: {key_label(spot.keys[0])}", theme.QUIET))
        if spot.rule:
            lines.append((f"F1 or right click: {spot.rule.section}", theme.ACCENT))
        width = max(self.width_of(line, 13) for line, _ in lines)
        box = FRect(0, 0, width + 24, len(lines) * 19 + 16)
        if spot.box.centery > self.page.centery:
            box.midbottom = (spot.box.centerx, spot.box.top - 8)
        else:
            box.midtop = (spot.box.centerx, spot.box.bottom + 8)
        box.clamp_ip(self.page.inflate(-12, -12))
        self.fill(box.inflate(2, 2), theme.RULE, 9)
        self.fill(box, theme.BACKDROP, 8)
        for n, (line, colour) in enumerate(lines):
            self.text(line, (box.left + 12, box.top + 17.5 + n * 19), 13, colour)


def split(box: FRect, parts: int, gap: float) -> list[FRect]:
    """A box cut into equal columns."""
    width = (box.width - gap * (parts - 1)) / max(parts, 1)
    return [FRect(box.left + n * (width + gap), box.top, width, box.height) for n in range(parts)]


def key_label(key: str) -> str:
    return {"escape": "Esc", "return": "Enter"}.get(key, key.title())


def sentence(words: str) -> str:
    """With a capital to begin, and its other letters as they are."""
    return words[:1].upper() + words[1:]
