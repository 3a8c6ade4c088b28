"""Faults that players of similar games report, each with the tests that keep it out of this one.

pitfalls.yaml holds the list. `pytest --pitfall 6` runs one entry's tests.
"""

import re

import pytest

from tests.pitfalls import FOLDER, PITFALLS, guards


def test_no_pitfall_is_missing():
    assert list(PITFALLS) == list(range(1, 32))


@pytest.mark.parametrize("number", PITFALLS)
def test_a_pitfalls_tests_exist(number):
    assert guards(number)
    for file, name in guards(number):
        assert re.search(rf"(?m)^def {name}\(", (FOLDER / file).read_text("utf-8")), (file, name)
