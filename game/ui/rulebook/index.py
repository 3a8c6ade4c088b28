"""Which passage of a rulebook explains an action, a modifier or a sign on a unit."""

from fnmatch import fnmatchcase
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from pygame import FRect

from game import folders
from game.engine.decisions import Action
from game.rules.common import deployment
from game.rules.registry import guest_folders, module_if_any, package_of
from game.ui.canvas import Hotspot, Rule
from game.ui.rulebook.book import Passage, book_of
from game.ui.rulebook.reader import RulebookDialog

T = TypeVar("T")


class Index(msgspec.Struct, forbid_unknown_fields=True):
    """One game's part of index.yaml, which says how it is written."""

    actions: dict[str, str] = {}
    modifiers: dict[str, str] = {}
    signs: dict[str, tuple[str, str]] = {}


class Sign(NamedTuple):
    name: str
    passage: Passage | None


@cache
def index_of(ruleset_id: str) -> Index:
    """A guest keeps an index.yaml of its own, or does without."""
    path = guest_folders().get(ruleset_id, folders.RULEBOOKS) / "index.yaml"
    return _read(path).get(ruleset_id, Index())


@cache
def _read(path: Path) -> dict[str, Index]:
    return msgspec.yaml.decode(path.read_bytes(), type=dict[str, Index]) if path.is_file() else {}


@cache
def actions_of(ruleset_id: str) -> list[Action]:
    """Those in the `actions` module of the game's package, and then those of setting up."""
    modules = filter(None, (module_if_any(f"{package_of(ruleset_id)}.actions"), deployment))
    return [each for one in modules for each in vars(one).values() if isinstance(each, Action)]


@lru_cache(maxsize=256)
def of_action(ruleset_id: str, action_id: str) -> Passage | None:
    topic = index_of(ruleset_id).actions.get(action_id)
    return book_of(ruleset_id).find(topic) if topic else None


@lru_cache(maxsize=1024)
def of_modifier(ruleset_id: str, name: str, is_pool: bool = False) -> Passage | None:
    """A pool of dice that the book does not list, such as a scenario's own weapon, is "pool"."""
    book, topics = book_of(ruleset_id), index_of(ruleset_id).modifiers
    if topic := _first_match(topics, name):
        return book.find(topic)
    return book.row(name) or (of_modifier(ruleset_id, "pool") if is_pool else None)


@lru_cache(maxsize=256)
def of_sign(ruleset_id: str, sign: str) -> Sign:
    signs = index_of(ruleset_id).signs
    name, topic = _first_match(signs, sign) or (sign.capitalize(), "")
    return Sign(name, book_of(ruleset_id).find(topic) if topic else None)


def rule(ruleset_id: str, passage: Passage | None) -> Rule | None:
    if passage is None:
        return None
    return Rule(passage.section, partial(RulebookDialog, ruleset_id=ruleset_id, topic=passage))


def action_rule(ruleset_id: str, action_id: str) -> Rule | None:
    return rule(ruleset_id, of_action(ruleset_id, action_id))


def term(ruleset_id: str, name: str, passage: Passage | None, box: FRect) -> Hotspot:
    """Something on a card, whose tooltip quotes its rule."""
    tip = f"{name}\n{passage.quoted}" if passage else name
    return Hotspot(f"term {name}", box, tip=tip, rule=rule(ruleset_id, passage))


def _first_match(entries: dict[str, T], name: str) -> T | None:
    return next((entries[pattern] for pattern in entries if fnmatchcase(name, pattern)), None)
