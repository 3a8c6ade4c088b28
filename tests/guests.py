"""The program reads SANDTABLE_GAMES once. This has it read again."""

import os
from contextlib import ExitStack, contextmanager
from unittest import mock

from game.rules import registry
from game.ui.art import guests


@contextmanager
def invited(names):
    try:
        with mock.patch.dict(os.environ, {registry.GUESTS: names}), ExitStack() as painters:
            # A guest's painters leave with it, or later tests would meet them.
            for table in guests._TABLES.values():
                painters.enter_context(mock.patch.dict(table))
            _forget()
            yield
    finally:
        _forget()


def _forget():
    registry._guests.cache_clear()
    registry.rulesets.cache_clear()
