"""The command line as a process of its own."""

import os
import subprocess
import sys

from tests.scenario.samples import ROOT


def run(*words, stdout=subprocess.PIPE, **variables):
    """A variable given as None is unset."""
    env = {name: value for name, value in (os.environ | variables).items() if value is not None}
    command = [sys.executable, ROOT / "main.py", *map(str, words)]
    return subprocess.run(command, env=env, stdout=stdout, stderr=subprocess.PIPE, text=True)
