"""Pictures for docs/studio.md."""

from collections.abc import Iterator

import pygame

from game.scenario import library
from game.scenario.draft import Draft
from game.ui.studio.editor import EditorScreen
from tests.ui.author import Author


def _settled(author: Author) -> pygame.Surface:
    author.move_to((0, 0))
    while author.top.busy:
        author.frame()
    author.frame()
    return author.window.surface.copy()


def pictures() -> Iterator[tuple[str, pygame.Surface]]:
    draft = Draft.open(library.find("dockside"))
    author = Author(
        lambda window, back: window.show(EditorScreen(window, draft, back)), size=(1600, 900)
    )
    author.click((15, 17.5))
    yield "editor", _settled(author)
