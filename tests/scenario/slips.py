"""Sound files to spoil, and what a reader says of them."""

import pytest

from game.scenario.errors import BadFile
from tests.scenario.readers import READERS, SOUND

SAVE, FORCE = SOUND["save"][0], SOUND["force"][-1]
DUNGEON, VILLAGE = SOUND["map"]
IN_THE_SHED = ("[30, 20]", "[8, 8]", "it overlaps shed")
CROSSED = ("[20, 5], [20, 7]", "[20, 7], [20, 5]", "crosses itself")


def refusal(reader, text, folder):
    (path := folder / "file").write_text(text, "utf-8")
    with pytest.raises(BadFile) as raised:
        READERS[reader](path)
    assert path.read_text("utf-8") == text
    return str(raised.value).replace(str(path), "")


def assert_all_are_told(reader, text, slips, folder):
    """Each slip is an old text, a new one, and words of the one message that its line gets."""
    for old, new, _ in slips:
        assert old in text
        text = text.replace(old, new, 1)
    told = refusal(reader, text, folder).splitlines()
    assert len(told) == len(slips), told
    for _, new, cause in slips:
        number = text.count("\n", 0, text.index(new)) + 1
        assert any(each.startswith(f":{number}: ") and cause in each for each in told), (new, told)
