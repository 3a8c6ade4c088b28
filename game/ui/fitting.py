"""Words measured, cut short and wrapped to fit their room. Sizes here are in pixels."""

from functools import lru_cache

from game.ui import theme
from game.ui.theme import Weight


@lru_cache(maxsize=32768)
def width_of(words: str, pixels: int, weight: Weight) -> int:
    return theme.font(pixels, weight).size(theme.printable(words))[0]


@lru_cache(maxsize=1024)
def fitted(words: str, pixels: int, weight: Weight, room: int) -> tuple[str, int]:
    smallest = round(pixels * 0.85)
    for size in range(pixels, smallest - 1, -1):
        if width_of(words, size, weight) <= room:
            return words, size
    words = words[:200]
    while words and width_of(words + "…", smallest, weight) > room:
        words = words[:-1]
    return words.rstrip() + "…", smallest


@lru_cache(maxsize=128)
def wrapped(words: str, pixels: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in words.strip().splitlines():
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}", pixels, "Regular") > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
            # A word too long for any line, such as a file's path, is broken.
            while len(line) > 1 and (width := width_of(line, pixels, "Regular")) > room:
                cut = max(min(len(line), 400) * room // width - 2, 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
