"""YAML as people type and paste it: what is put right before it is parsed, and its slips."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml

from game.scenario.errors import MOST_SHOWN, BadFile, Fault

NUMBERED = "a # begins a comment, so put the text in quotes, or a space after the #"
COMMENTED_OUT = 'a # begins a comment, so put the value in quotes: "#3a6ea5"'
_TABBED = "this line is indented with a tab; YAML allows only spaces"

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LINE_OPENING = re.compile(r"^[ \xa0-]*(\w+:[ \xa0]*)?", re.MULTILINE)
_TAB_INDENT = re.compile(r" *+(- *+)?\t")
# JSON writes a character such as an emoji as two escapes, which YAML refuses.
_ESCAPED_PAIR = re.compile(r"\\\\|(\\ud[89ab]\w\w\\ud[c-f][0-9a-f]{2})", re.IGNORECASE | re.ASCII)


def events(text: str) -> Iterator[Any]:
    return iter(yaml.parse(text, Loader=_Loader))


def tidied(text: str, source: str) -> str:
    """As the parser can take it. Raises BadFile if it is not plain text."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.startswith("{\\rtf"):
        raise BadFile.at(source, 1, "this is rich text; save the file as plain text")
    text = _plainly_spaced(text)
    if _is_json(text):
        text = _ESCAPED_PAIR.sub(_one_character, text)
    if yaml.reader.Reader.NON_PRINTABLE.search(text):
        raise BadFile.of(islice(_unprintable(text, source), MOST_SHOWN + 1))
    return text


def masked(text: str) -> str:
    """A text that YAML reads in the same shape as a tidied one, with every character in place."""
    if _is_json(text):
        text = _ESCAPED_PAIR.sub(lambda pair: "_" * len(pair[0]), text)
    return _plainly_spaced(text)


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def _plainly_spaced(text: str) -> str:
    """Text copied from a web page is spaced with no-break spaces, which YAML takes for letters."""
    if "\xa0" not in text:
        return text
    return _LINE_OPENING.sub(lambda opening: opening[0].replace("\xa0", " "), text)


def _one_character(pair: re.Match[str]) -> str:
    try:
        return str(json.loads(f'"{pair[1]}"')) if pair[1] else pair[0]
    except ValueError:
        return pair[0]


def _unprintable(text: str, source: str) -> Iterator[Fault]:
    for number, line in enumerate(text.split("\n"), 1):
        if odd := yaml.reader.Reader.NON_PRINTABLE.search(line):
            cause = f"character U+{ord(odd[0]):04X} is not text; save the file as plain UTF-8"
            yield Fault(source, number, "", cause)


def line_of(error: yaml.MarkedYAMLError) -> int:
    """From 0."""
    return error.problem_mark.line if error.problem_mark else 0


def slips(error: yaml.MarkedYAMLError, text: str) -> list[tuple[int, str]]:
    """The line that stopped the parser, with the likely cause, and any later ones with a tab."""
    lines = text.split("\n")
    at = min(line_of(error), len(lines) - 1)
    # Between brackets a tab does no harm.
    is_a_tab = _TAB_INDENT.match(lines[at]) and "flow" not in (error.context or "")
    later = () if _is_json(text) else enumerate(lines[at + 1 :], at + 2)
    tabs = (
        (number, _TABBED)
        for number, line in later
        if "\t" in line and _TAB_INDENT.match(line) and not line.isspace()
    )
    first = (at + 1, _TABBED) if is_a_tab else _explain(error, lines, at)
    return [first, *islice(tabs, MOST_SHOWN)]


def _explain(error: yaml.MarkedYAMLError, lines: list[str], at: int) -> tuple[int, str]:
    if lines[at].startswith("```"):
        return at + 1, "this is a Markdown code fence; remove the lines that begin with ```"
    for n in range(max(at - 1, 0), at + 1):
        if re.search(r"\{[^{}#]*: +#\w", lines[n]):
            return n + 1, COMMENTED_OUT
        if re.search(r"\{[^{}#]* #\d", lines[n]):
            return n + 1, NUMBERED
    cause, context = f"not valid YAML: {error.problem}", error.context or ""
    end = (len(lines) - 1, len(lines[-1]))
    if (mark := error.problem_mark) and (mark.line, mark.column) >= end:
        cause = f"the file ends too soon, and may be cut short; it is {cause}"
    if error.context_mark and error.context_mark.line < at:
        begun = error.context_mark.line + 1
        if "flow" in context or "quoted" in context:
            return begun, f"{cause} by line {at + 1}; is a bracket or quote left open?"
        if "simple key" in context:
            return begun, cause
        cause += "; check the indentation"
    elif "mapping values" in cause:
        cause += "; check the indentation, and quote any text that has a colon in it"
    return at + 1, cause
