"""Typing into a field: its text, its caret, and what each key does to them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import pygame

LONGEST = 4000


@dataclass(frozen=True)
class Field:
    """A box that can be typed in. It is declared afresh in each frame, as a button is."""

    name: str
    text: str
    keep: Callable[[str], object]
    """Takes the new text, or raises ValueError with the reason against it."""
    many_lines: bool = False
    entered: Callable[[], object] | None = None
    """What Enter goes on to do."""


class Typing:
    """The field that has the keyboard. At first all of its one line is selected."""

    def __init__(self, field: Field) -> None:
        self.field, self.text = field, field.text
        self.caret = len(self.text)
        self.anchor = self.caret if field.many_lines else 0
        """The other end of the selection."""
        self.lines: list[range] = [range(len(self.text))]
        """The characters on each line, as last drawn."""

    @property
    def selected(self) -> slice:
        return slice(min(self.anchor, self.caret), max(self.anchor, self.caret))

    @property
    def line(self) -> int:
        return max(n for n, line in enumerate(self.lines) if line.start <= self.caret)

    def move_to(self, place: int, selecting: bool = False) -> None:
        self.caret = min(max(place, 0), len(self.text))
        self.anchor = self.anchor if selecting else self.caret

    def insert(self, words: str) -> None:
        words = words.replace("\r", "").replace("\n", "\n" if self.field.many_lines else " ")
        before, after = self.text[: self.selected.start], self.text[self.selected.stop :]
        room = max(LONGEST - len(before) - len(after), 0)
        words = "".join(c for c in words if c.isprintable() or c == "\n")[:room]
        self.text = before + words + after
        self.move_to(len(before) + len(words))

    def press(self, key: str, shift: bool) -> None:
        """`key` is named as a button's keys are."""
        match key:
            case "backspace" | "delete":
                if self.anchor == self.caret:
                    self.move_to(self.caret + (1 if key == "delete" else -1), selecting=True)
                self.insert("")
            case "left" | "right":
                step = 1 if key == "right" else -1
                end = self.selected.stop if step > 0 else self.selected.start
                self.move_to(
                    self.caret + step if shift or self.anchor == self.caret else end, shift
                )
            case "up" | "down":
                wanted = self.line + (1 if key == "down" else -1)
                to = self.lines[min(max(wanted, 0), len(self.lines) - 1)]
                column = self.caret - self.lines[self.line].start
                self.move_to(min(to.start + column, to.stop), shift)
            case "home" | "end":
                line = self.lines[self.line]
                self.move_to(line.start if key == "home" else line.stop, shift)
            case "ctrl+a":
                self.anchor, self.caret = 0, len(self.text)
            case "ctrl+c" | "ctrl+x" | "ctrl+v":
                with suppress(pygame.error):
                    self._use_clipboard(key)

    def _use_clipboard(self, key: str) -> None:
        if key == "ctrl+v":
            self.insert(pygame.scrap.get_text())
            return
        pygame.scrap.put_text(self.text[self.selected])
        if key == "ctrl+x":
            self.insert("")

    def finish(self) -> str | None:
        """Hands over the text if it has changed. Returns the reason if it is refused."""
        try:
            if self.text != self.field.text:
                self.field.keep(self.text)
        except ValueError as refusal:
            return str(refusal)
        return None
