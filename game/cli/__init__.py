"""The command line: docs/commands.md. Each command imports what it needs only when it is run."""

import argparse
import contextlib
import importlib
import io
import os
import re
import sys
from collections.abc import Sequence

from game.cli import play
from game.cli.output import Misuse, tell
from game.scenario.errors import BadFile

COMMANDS = (
    "play",
    "view",
    "edit",
    "scenarios",
    "sight",
    "path",
    "odds",
    "simulate",
    "replay",
    "render",
    "generate",
    "maps",
    "bench",
)
"""Modules. Each has `add_parser(subparsers)`, and gives its parsers a `run(args)` for the code."""

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit code."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may have letters that this terminal does not.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        words = sys.argv[1:] if argv is None else argv
        code = _run(words) if words else play.menu()
        print(end="", flush=True)
    except KeyboardInterrupt:
        tell("Interrupted.")
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return PIPE_CLOSED
    except (BadFile, Misuse) as fault:
        tell(str(fault))
    except OSError as fault:
        tell(f"{fault.filename or 'Sandtable had to stop'}: {fault.strerror or fault}")
        _abandon_output()
    except ModuleNotFoundError as lack:
        tell(f"The package '{lack.name}' is missing. Install Sandtable again.")
        tell("In a checkout, run: pip install -r requirements.txt")
    except Exception as fault:
        if os.environ.get("SANDTABLE_DEBUG"):
            raise
        tell(f"Sandtable failed through a fault of its own: {fault!r}")
        tell("Set SANDTABLE_DEBUG=1 and run it again to see where.")
    else:
        return code
    return BAD_INPUT


def _run(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="sandtable",
        description="Miniatures games on a table drawn to scale. With no command, opens the menu.",
        epilog="SCENARIO is a file, or an id that 'list' shows.",
    )
    parser.set_defaults(run=play.menu)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in COMMANDS:
        importlib.import_module(f"game.cli.{command}").add_parser(subparsers)
    try:
        args = parser.parse_args(_untangled(argv))
    except SystemExit as answered:
        return int(answered.code or 0)
    return int(args.run(args))


def _untangled(argv: Sequence[str]) -> list[str]:
    """argparse takes the point `-1,5` for a flag, and loses optional words after `--json`."""
    words = [f" {word}" if re.match(r"-[\d.]+,", word) else word for word in argv]
    return words if "--" in words else sorted(words, key=lambda word: word == "--json")


def _abandon_output() -> None:
    """Python would try the failed output again on its way out, and complain."""
    try:
        print(end="", flush=True)
    except OSError:
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
