"""What Windows and macOS would trip over. CI also has mypy read the source as they would."""

import ast
import re
from pathlib import PureWindowsPath

import pytest

from game.scenario.draft.storage import own_path
from game.scenario.file_names import stem_for
from game.scenario.forces import storage
from game.scenario.forces.force import Force
from tests.cli.process import run
from tests.scenario.samples import ROOT, STORED_SCENARIO

DEVICES = {"con", "prn", "aux", "nul", "com1", "com²", "lpt9"}
NAMES = [*sorted(DEVICES), "NUL.", " Con ", 'a<b>:"c/d\\e|f?*', "..", "end. ", "𠀀" * 300, "\n"]


def suits_windows(name):
    plain = not re.search(r'[<>:"/\\|?*\x00-\x1f]|[. ]$', name) and len(name.encode()) <= 200
    return plain and name.partition(".")[0].lower() not in DEVICES


@pytest.mark.parametrize("name", NAMES, ids=lambda name: ascii(name[:8]))
def test_a_players_words_make_a_file_name_that_windows_allows(name):
    force = Force.new("gang_war", "raiders", 100).but(name=name)
    for made in (own_path(name).name, storage.file_name(force), f"{stem_for(name, 'game')}.pdf"):
        assert suits_windows(made), made


def test_a_plain_name_keeps_its_words_and_accents():
    assert stem_for("Zoë's Con Job", "game") == "zoë-s-con-job"


def test_the_projects_files_can_be_checked_out_where_case_does_not_count():
    folders = ("assets", "docs", "game", "scenarios", "tests")
    paths = [path.relative_to(ROOT) for folder in folders for path in (ROOT / folder).rglob("*")]
    assert len(set(map(PureWindowsPath, paths))) == len(paths)
    assert [path for path in paths if not suits_windows(path.name)] == []


def test_no_font_is_asked_of_the_system_and_no_path_of_unix():
    unix = re.compile(r"""SysFont|match_font|Font\(None|os\.fork|["']/(tmp|dev|proc|usr|etc)\b""")
    sources = (ROOT / "game").rglob("*.py")
    found = [path.name for path in sources if unix.search(path.read_text("utf-8"))]
    assert found == ["gauge.py"]  # It looks first: tests/ui/test_memory.py runs it with none.


def leaves_the_encoding_to_the_system(call):
    name, given = getattr(call.func, "attr", getattr(call.func, "id", "")), ast.unparse(call)
    if name in ("read_text", "write_text"):
        return len(call.args) + len(call.keywords) < 1 + (name == "write_text")
    modes = [each.value for each in call.args if isinstance(each, ast.Constant)]
    as_text = not call.args or any(re.fullmatch(r"[rwaxt+]+", str(mode)) for mode in modes)
    return name in ("open", "fdopen") and as_text and "encoding=" not in given


def test_every_text_file_is_opened_in_a_named_encoding():
    calls = [
        node
        for path in (ROOT / "game").rglob("*.py")
        for text in [path.read_text("utf-8")]
        if re.search(r"\b(fd)?open\(|(read|write)_text\(", text)
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call)
    ]
    assert calls and list(map(ast.unparse, filter(leaves_the_encoding_to_the_system, calls))) == []


def test_accents_survive_where_the_systems_encoding_is_not_utf_8(tmp_path):
    legacy = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    ran = run("render", STORED_SCENARIO, "-o", tmp_path / "a.svg", **legacy)
    assert ran.returncode == 0, ran.stderr
    assert "Café Yard" in (tmp_path / "a.svg").read_text("utf-8")
