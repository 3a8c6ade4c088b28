"""From what the player asks for to the file."""

from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path

from game.scenario import files
from game.scenario.errors import BadFile
from game.ui.picture import save_picture
from game.ui.printing import pdf, sheet, svg, typeface
from game.ui.printing.counters import counters
from game.ui.printing.edition import Edition
from game.ui.printing.flow import MARGIN
from game.ui.printing.marks import GREY, POINTS, Page, words
from game.ui.printing.tiles import TooLarge, tiles

PAPERS = {"a4": (21 * POINTS["cm"], 29.7 * POINTS["cm"]), "letter": (612.0, 792.0)}


@dataclass(frozen=True)
class Job:
    """The parts, the paper and the paint are a PDF's."""

    edition: Edition
    parts: frozenset[str] = frozenset({"sheet"})
    paper: str = "a4"
    painted: bool = True

    def pages(self) -> list[Page]:
        """Raises TooLarge."""
        edition, paper, pages = self.edition, PAPERS[self.paper], []
        if "sheet" in self.parts:
            pages += sheet.sheet(edition, paper, self.painted)
        if "table" in self.parts:
            pages += tiles(edition, paper, self.painted)
        if "counters" in self.parts:
            pages += counters(edition, paper)
        for n, page in enumerate(pages, 1):
            (width, height), name = page.size, edition.setup.scenario.name
            foot = " · ".join(typeface.shortened(each, 7, 220) for each in (name, edition.title))
            number, y = f"{n} of {len(pages)}", height - 28
            page.marks.append(words(foot, (MARGIN, y), 7, GREY))
            page.marks.append(words(number, (width - MARGIN, y), 7, GREY, anchor="right"))
        return pages

    def write(self, path: Path) -> Generator[float, None, None]:
        """Yields the share done, so that a window can draw between pages.

        If it fails with BadFile or is closed early, whatever was at `path` is still there.
        """
        edition, kind = self.edition, path.suffix.lower()
        with files.replacing(path) as draft:
            if kind == ".png":
                save_picture(edition, draft)
            elif kind == ".svg":
                svg.write(*sheet.drawing(edition), edition.setup.numbers.unit, draft)
            else:
                try:
                    pages = self.pages()
                except TooLarge as fault:
                    raise BadFile.at(path, 0, str(fault)) from fault
                yield from pdf.write(pages, edition.setup.scenario.name, draft)
