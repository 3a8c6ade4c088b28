"""A scenario file that is read again whenever it changes."""

from pathlib import Path

from game.rules.common.setup import Setup
from game.scenario.errors import BadFile
from game.scenario.reader import load_scenario


class WatchedFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.setup: Setup | None = None
        """The last layout that could be read."""
        self.error = ""
        self._stamp: object = self._stamp_now()
        self._read()

    def refresh(self) -> bool:
        """Whether there is a new layout."""
        before, self._stamp = self._stamp, self._stamp_now()
        return before != self._stamp and self._read()

    def _stamp_now(self) -> object:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return (status.st_mtime_ns, status.st_size, status.st_ino)

    def _read(self) -> bool:
        try:
            self.setup, self.error = load_scenario(self.path), ""
        except BadFile as fault:
            self.error = str(fault).replace(str(self.path), self.path.name)
        return not self.error
