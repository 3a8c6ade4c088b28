"""Notes each path that a process writes to. Every process of the stranger's Python imports it."""

import os
import sys
from pathlib import Path

WRITING = os.O_WRONLY | os.O_RDWR
PATHS = {"os.mkdir": 1, "os.rename": 2, "os.link": 2, "os.symlink": 2, "sqlite3.connect": 1}
"""How many of an audit event's first arguments are paths."""


def note(event, details):
    count = bool(details[2] & WRITING) if event == "open" else PATHS.get(event, 0)
    for path in details[:count]:
        if not isinstance(path, int) and path != os.devnull and "__pycache__" not in str(path):
            os.write(log, f"{Path(os.fsdecode(path)).resolve()}\n".encode())


if "WRITES_LOG" in os.environ:
    log = os.open(os.environ["WRITES_LOG"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    sys.addaudithook(note)
