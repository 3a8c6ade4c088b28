"""The benchmarks' rows, and their checks of the answers. Nothing here judges a time."""

import json
import os
import sys

import pytest

from game.cli import bench, main
from game.lab.bench import paths, sight
from game.table.sight import Sight


@pytest.fixture(autouse=True)
def small(monkeypatch):
    for part in (paths, sight):
        monkeypatch.setattr(part, "SIZES", (12,))
        monkeypatch.setattr(part, "ROUNDS", 1)
    monkeypatch.setattr(sight, "MODELS", 6)
    monkeypatch.delenv(paths.PYTHON, raising=False)


def test_each_row_has_a_baseline_and_an_absent_library_is_named(capsys):
    rows = []
    for part in ("sight", "paths"):
        assert main(["bench", "--only", part, "--json"]) == 0
        rows += json.loads(capsys.readouterr().out)
    assert [row["name"].split()[0] for row in rows[:3]] == ["exact", "batched", "path"]
    assert all(row["ratio"] == row["value"] / row["baseline"] for row in rows)
    assert "extremitypathfinder is absent" in rows[2]["baseline_name"]


def test_a_wrong_answer_stops_the_benchmark(monkeypatch, capsys):
    monkeypatch.setattr(sight, "look", lambda *_: Sight(1.0, ()))
    assert main(["bench", "--only", "sight"]) == 2
    assert "exact sight, one pair, 12 pieces: 1 from the baseline" in capsys.readouterr().err


@pytest.mark.parametrize("python", [sys.executable, "no-such-python"])
def test_a_python_without_the_baseline_is_refused_by_name(python, monkeypatch, capsys):
    monkeypatch.setenv(paths.PYTHON, python)
    assert main(["bench", "--only", "paths"]) == 2
    assert f"{python}, which is no Python with extremitypathfinder" in capsys.readouterr().err


def test_each_of_several_parts_has_a_process_of_its_own(tmp_path, monkeypatch, capsys):
    heading = "import os\nfrom game.lab.bench import Row, Unmeasured\ndef rows():\n"
    (tmp_path / "sound_part.py").write_text(heading + " yield Row('id', os.getpid(), '', 1, '')")
    (tmp_path / "wrong_part.py").write_text(heading + " raise Unmeasured('far out')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(bench, "PARTS", {"sound": "sound_part", "wrong": "wrong_part"})
    assert main(["bench", "--only", "sound", "sound", "--json"]) == 0
    assert len({os.getpid(), *(row["value"] for row in json.loads(capsys.readouterr().out))}) == 3
    assert main(["bench", "--only", "wrong", "sound"]) == 2
    assert "far out" in capsys.readouterr().err
