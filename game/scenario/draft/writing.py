"""Plain data as YAML, in the style of the bundled scenarios: one line for each thing."""

import json
import re
import textwrap
from typing import Any

import yaml

WIDTH = 100

_BARE = re.compile(r"[^\W\d][\w.'/()-]*( [\w.'/()-]+)*")
_GUESSED = re.compile(r"y|n|yes|no|on|off|true|false|null|nan|infinity", re.IGNORECASE)
"""Words that some reader of YAML would take for something else."""
_LINE_BREAKS = re.compile("[\x85\u2028\u2029\ufeff]")


def as_json(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    for odd in (yaml.reader.Reader.NON_PRINTABLE, _LINE_BREAKS):
        text = odd.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return text


def inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(k)}: {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, str) and _BARE.fullmatch(value) and not _GUESSED.fullmatch(value):
        return value
    return as_json(value)


def document(entries: dict[str, Any]) -> str:
    """A whole file, less the keys that have no value."""
    given = ((key, value) for key, value in entries.items() if value is not None)
    return "".join(f"{key}:{after_colon(value, 0)}\n" for key, value in given)


def after_colon(value: Any, indent: int, fold: bool = True) -> str:
    """What follows the colon of a key that stands `indent` spaces in."""
    margin = "\n" + " " * (indent + 2)
    if _holds_things(value):
        return "".join(f"{margin}-{after_dash(item, indent + 2)}" for item in value)
    if isinstance(value, dict) and any(
        isinstance(each, dict) or _holds_things(each) for each in value.values()
    ):
        return margin + _block(value, indent + 2)
    if fold and isinstance(value, str) and (lines := _folded(value, WIDTH - indent - 2)):
        return " >-" + "".join(margin + line if line else "\n" for line in lines)
    return f" {inline(value)}"


def after_dash(value: Any, indent: int) -> str:
    if isinstance(value, dict) and any(map(_holds_things, value.values())):
        return f" {_block(value, indent + 2)}"
    return f" {inline(value)}"


def _block(value: dict[str, Any], indent: int) -> str:
    lines = (f"{inline(key)}:{after_colon(each, indent, False)}" for key, each in value.items())
    return ("\n" + " " * indent).join(lines)


def _holds_things(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _folded(text: str, width: int) -> list[str]:
    """The lines of long prose; none if it is short, or if folding would change its spaces."""
    paragraphs = text.split("\n")
    tidy = all(each.isprintable() and each == " ".join(each.split()) for each in paragraphs)
    if not tidy or text != text.strip() or (len(text) < width - 16 and len(paragraphs) == 1):
        return []
    lines: list[str] = []
    for each in paragraphs:
        lines += [*textwrap.wrap(each, width, break_long_words=False, break_on_hyphens=False), ""]
    return lines[:-1]
