"""A second Python that talks to this one down a pair of pipes, alike on every system.

It is not started through multiprocessing, which would run the caller's main script a second time.
"""

import os
import subprocess
import sys
from typing import IO

if sys.platform == "win32":
    _OWN_HIDDEN_CONSOLE = subprocess.CREATE_NO_WINDOW
else:
    _OWN_HIDDEN_CONSOLE = 0


def start(module: str) -> "subprocess.Popen[bytes]":
    """Runs the module's `serve`, out of reach of Ctrl-C, which is for the parent to answer."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {module} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        start_new_session=True,
        creationflags=_OWN_HIDDEN_CONSOLE,
    )


def pipes() -> tuple[IO[bytes], IO[bytes]]:
    """From the parent and to it, moved aside, since a user's own player may read or print."""
    taken = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "r+b") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 0)
        os.dup2(2 if sys.stderr else nowhere.fileno(), 1)
    return taken
