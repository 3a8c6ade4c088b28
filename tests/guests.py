"""The program reads SANDTABLE_GAMES once. This has it read again."""

import os
from contextlib import contextmanager
from unittest import mock

from game.rules import registry


@contextmanager
def invited(names):
    try:
        with mock.patch.dict(os.environ, {registry.GUESTS: names}):
            _forget()
            yield
    finally:
        _forget()


def _forget():
    registry._guests.cache_clear()
    registry.rulesets.cache_clear()
