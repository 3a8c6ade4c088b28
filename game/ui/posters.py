"""The menu's cover and the window's icon. They are needed before the painters are loaded.

So they are kept as files: `python -m game.ui.posters` paints them again.
"""

from pathlib import Path

import pygame

from game import folders

COVER = folders.ASSETS / "pictures" / "cover.jpg"
ICON = folders.ASSETS / "pictures" / "icon.png"


def paint(folder: Path) -> None:
    from PIL import Image

    from game.scenario.library import bundled
    from game.ui.art.icon import icon
    from game.ui.picture import thumbnail

    table = thumbnail(bundled("dockside").opening(), (1600, 1100))
    cover = Image.frombytes("RGB", table.size, pygame.image.tobytes(table, "RGB"))
    cover.save(folder / COVER.name, quality=88)
    pygame.image.save(icon(64), folder / ICON.name)


if __name__ == "__main__":
    paint(COVER.parent)
