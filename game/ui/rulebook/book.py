"""A rulebook, read from its Markdown: headings, and the passages under them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game import folders
from game.rules.registry import guest_folders

Style = Literal["plain", "bold", "code", "link", "mark"]
Kind = Literal["heading", "paragraph", "item", "header", "row", "code"]

MARKS = ("D", "H")
"""In bold, these say whose a rule is: the designer's, or the house's."""


class Span(NamedTuple):
    words: str
    style: Style = "plain"
    anchor: str = ""
    """Of a link: the heading that it leads to."""


Cell = tuple[Span, ...]


@dataclass(frozen=True)
class Passage:
    """A heading, a paragraph, an item of a list, a row of a table or a line of an example."""

    kind: Kind
    cells: tuple[Cell, ...]
    section: str
    level: int = 0
    """Of a heading, or of an item."""
    bullet: str = ""
    header: "Passage | None" = None
    """Of a row: the top row of its table."""

    @property
    def texts(self) -> list[str]:
        return [plain(cell) for cell in self.cells]

    @property
    def quoted(self) -> str:
        """As it reads away from its page: a row names its columns."""
        name, *values = self.texts
        if self.header is None:
            return name
        if len(values) == 1:
            return f"{name}: {values[0]}"
        columns = zip(self.header.texts[1:], values, strict=True)
        return f"{name}. " + "; ".join(f"{column}: {value}" for column, value in columns if value)


class Book:
    def __init__(self, markdown: str) -> None:
        self.passages: list[Passage] = []
        self._section = ""
        tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
        self._read(SyntaxTreeNode(tokens).children)
        self.headings = [each for each in self.passages if each.kind == "heading"]

    def heading(self, name: str) -> Passage | None:
        """By its words, or by a link's anchor."""
        return next((each for each in self.headings if _slug(each.section) == _slug(name)), None)

    def row(self, name: str, section: str | None = None) -> Passage | None:
        """The row of a table that is about something, such as a weapon."""
        rows = (p for p in self.passages if p.kind == "row" and section in (None, p.section))
        return next((p for p in rows if p.texts[0].split(" (")[0] == name.split(" (")[0]), None)

    def find(self, topic: str) -> Passage | None:
        """A topic is "Heading", or "Heading > words" for the passage there that has them."""
        section, _, words = topic.partition(" > ")
        if not words:
            return self.heading(section)
        under = (p for p in self.passages if p.section == section and p.kind != "heading")
        return self.row(words, section) or next(
            (each for each in under if words in " ".join(each.texts)), None
        )

    def _read(self, nodes: Sequence[SyntaxTreeNode], depth: int = 0, bullet: str = "") -> None:
        for node in nodes:
            if node.type == "heading":
                self._section = plain(_cell(node))
                self._add("heading", _cell(node), level=int(node.tag[1]))
            elif node.type == "paragraph":
                self._add("item" if depth else "paragraph", _cell(node), level=depth, bullet=bullet)
                bullet = ""
            elif node.type in ("bullet_list", "ordered_list"):
                for item in node.children:
                    self._read(item.children, depth + 1, f"{item.info}." if item.info else "•")
            elif node.type == "table":
                top, *rows = (row.children for part in node.children for row in part.children)
                header = self._add("header", *map(_cell, top))
                for row in rows:
                    self._add("row", *map(_cell, row), header=header)
            elif node.type in ("fence", "code_block"):
                for line in node.content.splitlines():
                    self._add("code", (Span(line, "code"),))
            else:
                self._read(node.children, depth)

    def _add(
        self,
        kind: Kind,
        *cells: Cell,
        level: int = 0,
        bullet: str = "",
        header: Passage | None = None,
    ) -> Passage:
        self.passages.append(Passage(kind, cells, self._section, level, bullet, header))
        return self.passages[-1]


def path_of(ruleset_id: str) -> Path:
    if guest := guest_folders().get(ruleset_id):
        return guest / "rulebook.md"
    return folders.RULEBOOKS / f"{ruleset_id.replace('_', '-')}.md"


@cache
def book_of(ruleset_id: str) -> Book:
    """A guest may have none."""
    path = path_of(ruleset_id)
    return Book(path.read_text("utf-8") if path.is_file() else "This game has no rulebook.")


def plain(cell: Cell) -> str:
    words = "".join(span.words for span in cell if span.style != "mark")
    return " ".join(words.split()).replace("( ", "(")


def _slug(words: str) -> str:
    return words.lower().replace(" ", "-")


def _cell(node: SyntaxTreeNode) -> Cell:
    return tuple(_spans(node, Span("")))


def _spans(parent: SyntaxTreeNode, like: Span) -> Iterator[Span]:
    for node in parent.children:
        if node.type == "text":
            is_mark = like.style == "bold" and node.content in MARKS
            yield Span(node.content, "mark" if is_mark else like.style, like.anchor)
        elif node.type == "code_inline":
            yield Span(node.content, "code")
        elif node.type in ("softbreak", "hardbreak"):
            yield like._replace(words=" ")
        elif node.type in ("strong", "em"):
            yield from _spans(node, Span("", "bold"))
        elif node.type == "link" and (target := str(node.attrs["href"])).startswith("#"):
            yield from _spans(node, Span("", "link", target[1:]))
        else:
            yield from _spans(node, like)
