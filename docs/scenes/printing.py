"""The pictures of docs/studio.md."""

import pygame

from game.scenario import library
from game.scenario.reader import load_scenario
from game.ui import theme
from game.ui.printing.edition import Edition
from game.ui.printing.job import Job
from game.ui.printing.preview import preview
from game.ui.studio.print_dialog import PrintDialog
from game.ui.window import Window


def pictures():
    setup = load_scenario(library.find("dockside"))
    window = Window(pygame.display.set_mode((1600, 900)))
    window.surface.fill(theme.BACKDROP)
    window.show(PrintDialog(window, setup))
    for _ in range(3):
        window.frame([], 0)
    yield "printing", window.surface.copy()

    pages = Job(Edition(setup), frozenset({"sheet", "table", "counters"})).pages()
    tile = next(page for page in pages if page.name == "Table B2")
    images = [preview(page, 0.75) for page in (pages[0], pages[2], tile, pages[-1])]
    desk = pygame.Surface((sum(image.width + 16 for image in images) + 16, images[0].height + 32))
    desk.fill(theme.PANEL)
    left = 16
    for image in images:
        desk.blit(pygame.image.frombytes(image.tobytes(), image.size, "RGB"), (left, 16))
        left += image.width + 16
    yield "printed", desk
