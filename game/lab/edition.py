"""Whether two copies of Sandtable would play the same games."""

import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path

import game

PLAYING = ("engine", "table", "rules", "ai")
"""The packages that decide how a game goes."""


def edition() -> str:
    root = Path(game.__file__).parent
    paths = (path for package in PLAYING for path in (root / package).rglob("*"))
    return _digest(sorted((p for p in paths if p.suffix in (".py", ".yaml")), key=Path.as_posix))


def own_players(players: Iterable[str]) -> str:
    """The same for the modules of a user's own players, once they have been loaded."""
    modules = [sys.modules.get(name.partition(":")[0]) for name in players if ":" in name]
    paths = [Path(getattr(module, "__file__", None) or "") for module in modules]
    return _digest(path for path in paths if path.is_file())


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.blake2b(digest_size=8)
    for path in paths:
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()
