"""The manual's commands run, and its links lead somewhere.

Its YAML is loaded in scenario/test_reading.py and test_forces.py, and its bot plays in
ai/test_own_players.py.
"""

import json
import re
import shlex
import sys
from pathlib import Path

import msgspec
import pytest

from game.cli import main
from game.scenario import library
from game.ui import app
from tests.cli.test_long_runs import scheduler  # noqa: F401
from tests.scenario.sample_maps import degrees, dungeon, feature, village
from tests.scenario.samples import ALLEY, ROOT
from tests.ui.hands import Hands

PAGES = {
    path: path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
COMMAND = re.compile(r"(?m)(?:^|`)(?:sandtable|python main\.py) ([^`#\n]+)")
BLANKS = {"SCENARIO": "alley.yaml", "FILE": "alley.yaml"}


def commands():
    """Less what only names a command, as in "`sandtable path` shows"."""
    lines = {line.strip() for text in PAGES.values() for line in COMMAND.findall(text)}
    return sorted(line for line in lines if " " in line or line in ("list", "edit"))


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the files that the examples speak of, and a window that shows one frame."""
    road = feature("LineString", degrees([(0, 150), (300, 150)]), highway="residential")
    [bot] = re.findall(r"```python\n(.*?)```", PAGES[ROOT / "docs/opponents.md"], re.S)
    files = {"alley.yaml": ALLEY, "charger.py": bot, "crypt.dd2vtt": json.dumps(dungeon())}
    for name, text in (files | {"town.geojson": json.dumps(village(road))}).items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SANDTABLE_DEBUG", "1")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(app, "run", lambda *given: Hands(*given, size=(640, 360)).window.quit())
    yield tmp_path
    sys.modules.pop("charger", None)


def shortened(words):
    """A batch is cut to a duel or two of one turn, and large maps are painted less."""
    if words[0] == "export":
        return [*words, "--pixels", "8"]
    if words[0] != "simulate":
        return words + ["--plain"] * ("table" in words)
    text = library.find(words[1]).read_text("utf-8")
    scenario = msgspec.yaml.decode(re.sub(r"\b(turns|from_turn): \d+", r"\1: 1", text))
    for side in scenario["sides"]:
        del side["units"][1:]
        side.pop("sponsor", None)  # He would want five.
    Path(words[1]).write_bytes(msgspec.json.encode(scenario))  # A file comes before a bundled id.
    return [*words, "--games", str(1 + ("--swap" in words)), "--jobs", "1"]


def promised_keys(command):
    """Those that the table of commands gives for `--json`."""
    cell = re.search(rf"(?m)^\| `{command}\b.*\|(.*)\|$", PAGES[ROOT / "docs/commands.md"])[1]
    return set(re.findall(r"\w+", cell)) if "{" in cell else set()


@pytest.mark.parametrize("line", commands())
def test_every_command_in_the_manual_runs(line, desk, request, capsys):
    words = [BLANKS.get(word, word) for word in shlex.split(line)]
    if "--cluster" in words:
        words[words.index("--cluster") + 1] = request.getfixturevalue("scheduler")
    keys = promised_keys(words[0])
    code, printed = main(shortened(words) + ["--json"] * bool(keys)), capsys.readouterr()
    assert code == 0, printed.err
    if keys:
        assert keys <= set(re.findall(r'"(\w+)":', json.dumps(json.loads(printed.out))))
    for flag in {"-o", "--report", "--csv"}.intersection(words):
        assert (desk / words[words.index(flag) + 1]).stat().st_size


def helped(capsys, *words):
    assert main([*words, "--help"]) == 0
    return capsys.readouterr().out


def test_the_manual_and_the_program_have_the_same_commands_and_flags(capsys):
    names = re.findall(r"(?m)^    (\w+)", helped(capsys).partition("commands:")[2])
    page = PAGES[ROOT / "docs/commands.md"]
    assert set(names) == set(re.findall(r"(?m)^\| `(\w+)", page.partition("\n## ")[0]))
    flag = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
    everywhere = {"--help", "--json", "--output"}
    for name in names:
        rows = re.findall(rf"(?m)^\| `{name}\b.*", page)
        section = re.findall(rf"(?s)\n## {name}\n(.*?)\n## ", page)
        written = set(flag.findall("".join(rows + section)))
        assert written - everywhere == set(flag.findall(helped(capsys, name))) - everywhere, name


def anchors(text):
    headings = re.findall(r"(?m)^#+ (.*)", text)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            path = (page.parent / file).resolve() if file else page
            if not path.exists() or (anchor and anchor not in anchors(PAGES[path])):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"(?m)^python3 .*pytest.*", PAGES[ROOT / "README.md"])
    assert command in (ROOT / ".ci/run").read_text("utf-8").splitlines()
