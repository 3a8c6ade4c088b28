"""The commands, on a table with hexes."""

from tests.scenario.samples import alley

HEXED = alley("unit: in", "unit: in, hex: 2")


def test_list_and_check_give_the_hex_size(sandtable, write):
    sizes = {row["id"]: row["hex"] for row in sandtable("list", "--json").json}
    assert (sizes["the-silos"], sizes["dockside"]) == (1.5, None)
    assert sandtable("check", write(HEXED), "--json").json["table"]["hex"] == 2


def test_path_goes_to_the_centre_of_the_hex_in_whole_hexes(sandtable, write):
    south, off = sandtable("path", write(HEXED), "bo", "30.2,14.3", "99,3", "--json").json
    assert (south["to"], south["length"]) == ([30.4449, 14, 0], 6)
    assert [y for _, y, _ in south["points"]] == [20, 18, 16, 14]
    assert off["length"] is None


def test_odds_count_the_range_in_hexes(sandtable, write):
    """Four hexes are 8 in and Medium range, though the bases are less than 6 in apart."""
    near = alley("at: [6, 6, 3]", "at: [23.5, 20]", "at: [30, 20]", "at: [30.4, 20]")
    assert "Close range" in sandtable("odds", write(near), "tim", "bo").out
    hexed = write(near.replace("unit: in", "unit: in, hex: 2"))
    assert "Medium range, 8 in" in sandtable("odds", hexed, "tim", "bo").out


def test_check_says_why_a_hex_size_cannot_work_and_where(sandtable, write):
    refusal = sandtable("check", write(alley("unit: in", "unit: in, hex: 10"))).refusal
    assert "alley.yaml:4" in refusal and "fewer than 3 across" in refusal
