"""A scenario being edited. Its text is the truth, and each step splices that text."""

import copy
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from game.rules.common.problems import Keys
from game.rules.common.scenario import FORMAT, Scenario
from game.rules.common.setup import Ruleset, Setup
from game.scenario import pictures, reader
from game.scenario.draft import data, references, storage, writing
from game.scenario.draft.review import Flaw, Refused, Review
from game.scenario.draft.storage import Origin, Refuge, Rescue
from game.scenario.errors import BadFile

_SOURCE = "draft"

_BLANK = """\
format: {format}
name: Untitled
ruleset: {ruleset}
table: {table}
terrain: []
sides:
  - id: red
    units: []
  - id: blue
    units: []
"""


class _Step(NamedTuple):
    name: str
    text: str
    """On the other side of it."""


class Draft:
    """An edit that would leave no scenario at all raises Refused, and changes nothing."""

    def __init__(self, text: str, origin: Origin, refuge: Refuge | None = None) -> None:
        self._origin, self._refuge = origin, refuge or Refuge()
        self._saved = None if refuge else text
        self._review = Review(text, str(origin.path or _SOURCE), self.folder)
        self._data = self._review.data
        """Ahead of the text while a step is under way, so that many edits cost one splice."""
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._stepping = False
        self.unprotected: str | None = None
        """Why unsaved work would not survive a crash just now."""

    @classmethod
    def open(cls, path: Path) -> "Draft":
        return cls(*storage.read(path))

    @classmethod
    def new(
        cls,
        ruleset_id: str,
        width: float,
        depth: float,
        unit: str | None = None,
        hex: float | None = None,
    ) -> "Draft":
        table = data.tidy({"width": width, "depth": depth, "unit": unit, "hex": hex})
        text = _BLANK.format(format=FORMAT, ruleset=ruleset_id, table=writing.inline(table))
        return cls(text, Origin())

    @classmethod
    def recovered(cls) -> "list[Draft]":
        """Work that was neither saved nor discarded, the newest first."""
        drafts = []
        for refuge, rescue in storage.rescues():
            with suppress(BadFile):
                drafts.append(cls(rescue.text, rescue.origin, refuge))
        return drafts

    # What it says

    @property
    def text(self) -> str:
        return self._settled().text

    @property
    def path(self) -> Path | None:
        return self._origin.path

    @property
    def folder(self) -> Path | None:
        """Where its picture is."""
        if self._refuge.pictures.is_dir():
            return self._refuge.pictures
        return self.path.parent if self.path else None

    @property
    def changed(self) -> bool:
        return self.text != self._saved

    @property
    def ruleset(self) -> Ruleset:
        return self._review.ruleset

    @property
    def scenario(self) -> Scenario:
        return self._settled().scenario

    @property
    def setup(self) -> Setup:
        """Less whatever cannot be built. It is the same object until the next change."""
        return self._settled().setup

    @property
    def problems(self) -> list[Flaw]:
        return self._settled().problems

    def playable(self) -> Setup:
        return reader.parse_scenario(self.text, str(self.path or _SOURCE), self.folder)

    def get(self, keys: Keys) -> Any:
        """None if the file does not give it."""
        return copy.deepcopy(data.at(self._data, keys))

    def has(self, keys: Keys) -> bool:
        return data.at(self._data, keys) is not None

    def keys_of(self, name: str) -> Keys:
        """Raises KeyError if nothing has that id."""
        for keys, other in data.things(self._data):
            if other == name:
                return keys
        raise KeyError(name)

    def ids(self) -> list[str]:
        return [name for _, name in data.things(self._data)]

    def free_id(self, stem: str) -> str:
        taken = set(self.ids())
        if stem not in taken:
            return stem
        stem = re.sub(r"_\d+$", "", stem)
        return next(name for n in count(2) if (name := f"{stem}_{n}") not in taken)

    # Edits

    def set(self, keys: Keys, value: Any) -> None:
        if value is None:
            self.remove(keys)
        else:
            self._become("Change", data.put(self._data, keys, data.tidy(value)))

    def append(self, keys: Keys, value: Any) -> None:
        items = data.at(self._data, keys)
        place = len(items) if isinstance(items, list) else 0
        self._become("Add", data.put(self._data, (*keys, place), data.tidy(value)))

    def remove(self, keys: Keys) -> None:
        self._become("Remove", data.without(self._data, keys))

    def move(self, keys: Keys, place: int) -> None:
        """Moves an item to another place in its list."""
        items = list(data.at(self._data, keys[:-1]))
        items.insert(place, items.pop(int(keys[-1])))
        self._become("Reorder", data.put(self._data, keys[:-1], items))

    def rename(self, name: str, new: str) -> None:
        self.rename_at(self.keys_of(name), new)

    def rename_at(self, keys: Keys, new: str) -> None:
        is_side = keys[:-1] == ("sides",)
        if not new.strip():
            raise Refused("an id cannot be blank")
        for others, name in data.things(self._data):
            if name == new and others != keys and (others[:-1] == ("sides",)) == is_side:
                raise Refused(f"the id '{new}' is already in use")
        self._become("Rename", references.renamed(self._data, keys, new))

    def delete(self, name: str) -> None:
        self.delete_at(self.keys_of(name))

    def delete_at(self, keys: Keys) -> None:
        self._become("Delete", references.deleted(self._data, keys))

    def take_picture(self, source: Path) -> str:
        """Copies a picture to where the scenario can find it. Returns its `file`."""
        try:
            content = pictures.read(source.resolve().parent, source.resolve().name)
            pictures.measured(content)
        except pictures.BadPicture as fault:
            raise BadFile.at(source, 0, f"the picture {fault}") from fault
        at_home = self.path and not storage.is_bundled(self.path)
        folder = self.path.parent if self.path and at_home else self._refuge.pictures
        file = storage.keep_picture(content, folder, source.name)
        self._adopt(self.text)
        return file

    # Steps

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        """All of the edits within it are made, and undone, together."""
        if self._stepping:
            yield
            return
        before, self._stepping = self._review, True
        try:
            yield
            self._settled()
        except BaseException:
            self._review, self._data = before, before.data
            raise
        finally:
            self._stepping = False
        if self.text != before.text:
            self._done.append(_Step(name, before.text))
            self._undone.clear()
            self._protect()

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> str | None:
        """Returns the name of the step, as redo does."""
        return self._cross(self._done, self._undone)

    def redo(self) -> str | None:
        return self._cross(self._undone, self._done)

    def _cross(self, source: list[_Step], target: list[_Step]) -> str | None:
        if not source:
            return None
        name, text = source.pop()
        target.append(_Step(name, self.text))
        self._adopt(text)
        self._protect()
        return name

    def _become(self, name: str, changed: Any) -> None:
        with self.step(name):
            self._data = changed

    def _adopt(self, text: str) -> None:
        self._review = Review(text, _SOURCE, self.folder)
        self._data = self._review.data

    def _settled(self) -> Review:
        was, meant = self._review, self._data
        if meant is was.data:
            return was
        text = was.saying(meant)
        try:
            review = was if text == was.text else Review(text, _SOURCE, self.folder)
        except BadFile as fault:
            raise Refused(re.sub(rf"(?m)^{_SOURCE}(:\d+)?: ", "", str(fault))) from fault
        if not data.alike(meant, review.data):
            raise Refused("the file's YAML is too unusual just there; change it in a text editor")
        self._review, self._data = review, review.data
        return review

    # The disk

    def save(self, path: Path | None = None, *, overwrite: bool = False) -> Path:
        """Raises BadFile; or ChangedOnDisk, unless told to `overwrite` another's changes."""
        path = path or self.path
        if path is None or storage.is_bundled(path):
            path = storage.own_path(path.stem if path else self.scenario.name)
        if not overwrite:
            storage.check_unchanged(path, self._origin)
        was_in, text = self.folder, self._with_picture_in(path.absolute().parent)
        self._origin, self._saved = storage.write(path, text, self._origin), text
        self.discard()
        if self.folder != was_in:
            self._adopt(text)
        return path

    def discard(self) -> None:
        """Gives up the copy that was kept against a crash."""
        self._refuge.clear()
        self.unprotected = None

    def _with_picture_in(self, folder: Path) -> str:
        """Takes the picture along, and returns the text that names it there."""
        if (picture := self.scenario.picture) and folder != self.folder:
            with suppress(pictures.BadPicture):  # It is already a warning.
                content = pictures.read(self.folder, picture.file)
                file = storage.keep_picture(content, folder, picture.file)
                if file != picture.file:
                    return self._review.saying(data.put(self._data, ("picture", "file"), file))
        return self.text

    def _protect(self) -> None:
        self.unprotected = None
        try:
            if self.changed:
                self._refuge.keep(Rescue(self.text, self._origin))
            else:
                self._refuge.forget_text()
        except BadFile as fault:
            self.unprotected = str(fault)
