import pytest

from game.rules.common.display import percent


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (1e-9, "<1%"), (0.005, "<1%"), (0.296, "30%"), (0.995, ">99%"), (1, "100%")],
)
def test_only_what_is_certain_is_shown_as_0_or_100_per_cent(chance, shown):
    assert percent(chance) == shown
