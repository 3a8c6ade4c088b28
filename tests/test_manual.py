"""The manual's commands run, what it lists is what the program has, and its links lead somewhere.

Its scenarios are loaded in scenario/test_reading.py and its forces in test_forces.py. Its bot plays
in ai/test_own_players.py, and its fourth game in test_guest_game.py.
"""

import json
import re
import shlex
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from game.cli import main
from game.lab import balance, ladder
from game.lab.report.rows import HEADINGS
from game.scenario import library, schema
from game.ui import app, settings
from tests.cli.test_long_runs import scheduler  # noqa: F401
from tests.manual import BOT, FORCES, PAGES, ROOT, SETTINGS, examples, page
from tests.scenario.sample_maps import degrees, dungeon, feature, village
from tests.scenario.samples import ALLEY
from tests.ui.hands import Hands

README = ROOT / "README.md"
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
    files = {"alley.yaml": ALLEY, "charger.py": BOT, "crypt.dd2vtt": json.dumps(dungeon())}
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


def keys_in(printed):
    return set(re.findall(r'"(\w+)":', json.dumps(json.loads(printed))))


def promised_keys(usage):
    """Those that the table of commands gives for `--json`."""
    cell = re.search(rf"(?m)^\| `{usage}\b.*\|(.*)\|$", page("commands.md"))[1]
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
        assert keys <= keys_in(printed.out)
    for flag in {"-o", "--report", "--csv"}.intersection(words):
        assert (desk / words[words.index(flag) + 1]).stat().st_size


@pytest.mark.parametrize(
    ("usage", "line"),
    [
        ("sight", "sight alley.yaml"),
        ("path", "path alley.yaml bo 20,20"),
        ("odds", "odds close.yaml bo tim"),
        ("check FORCE", "check force.yaml"),
        ("replay SAVE --verify", "replay save.json --verify"),
    ],
)
def test_the_commands_that_have_no_example_print_their_keys(usage, line, desk, capsys):
    (desk / "close.yaml").write_text(ALLEY.replace("[30, 20]", "[6, 14]"), "utf-8")
    (desk / "force.yaml").write_text(FORCES[0], "utf-8")
    (desk / "save.json").write_bytes((ROOT / "tests/formats/save-1.json").read_bytes())
    assert main([*line.split(), "--json"]) == 0
    assert set() < promised_keys(usage) <= keys_in(capsys.readouterr().out)


def named(text):
    """The words in code type."""
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", text))))


def test_simulate_prints_the_keys_and_columns_that_are_listed(desk, capsys):
    line = "simulate alley.yaml --players random,random --games 2 --jobs 1 --set turns=1,2 --json"
    assert main(line.split()) == 0
    printed = capsys.readouterr().out
    table, columns = page("commands.md").partition("\n| With `--json` |")[2].split("\n\n")[:2]
    listed, only_after_a_crash = named(re.sub("`--.*?`", "", table)), {"cause"}
    assert set(json.loads(printed)) <= listed <= keys_in(printed) | only_after_a_crash
    assert {each.replace("_2", "_1") for each in HEADINGS} <= named(columns)


def helped(capsys, *words):
    assert main([*words, "--help"]) == 0
    return capsys.readouterr().out


def test_the_manual_and_the_program_have_the_same_commands_and_flags(capsys):
    names = re.findall(r"(?m)^    (\w+)", helped(capsys).partition("commands:")[2])
    text = page("commands.md")
    assert set(names) == set(re.findall(r"(?m)^\| `(\w+)", text.partition("\n## ")[0]))
    flag = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
    everywhere = {"--help", "--json", "--output"}
    for name in names:
        rows = re.findall(rf"(?m)^\| `{name}\b.*", text)
        section = re.findall(rf"(?s)\n## {name}\n(.*?)\n## ", text)
        written = set(flag.findall("".join(rows + section)))
        assert written - everywhere == set(flag.findall(helped(capsys, name))) - everywhere, name


def test_every_example_is_of_a_kind_that_is_run():
    fences = [re.findall(r"(?m)^```(.*)", text)[::2] for text in PAGES.values()]
    assert set().union(*fences) == {"sh", "yaml", "python"}
    run_elsewhere = ("python3 -m venv ", "SANDTABLE_GAMES=", "SANDTABLE_PATHFINDER=")
    for line in "".join(examples("sh")).splitlines():
        assert COMMAND.match(line) or line.startswith(run_elsewhere)


def test_every_tool_that_is_named_can_be_started():
    tools = re.findall(r"(?:`python -m |\| `(?=tests\.))([\w.]+)", "".join(PAGES.values()))
    assert {"game.lab.ladder", "tests.kills"} <= set(tools)
    for name in tools:
        found = find_spec(name.replace("GAME", "bct"))
        source = Path(found.origin.replace("__init__", "__main__")).read_text("utf-8")
        assert '__name__ == "__main__"' in source, name


def test_the_tools_behind_the_figures_run(monkeypatch, capsys):
    """Each is cut to a game or two of a lesson."""
    monkeypatch.setitem(balance.GAMES, "gang_war", 1)
    balance.main(["learn-gang-war", "--jobs", "1"])
    assert re.fullmatch(r"\| `learn-gang-war` \|.*\| 1 \| [\d.]+% .*\n", capsys.readouterr().out)
    monkeypatch.setitem(ladder.GROUNDS, "gang_war", ladder.Ground(("learn-gang-war",), 2, 2))
    monkeypatch.setattr(ladder, "RUNGS", [ladder.Rung("random", "random", 0.5)])
    monkeypatch.setattr(ladder, "NEW_TABLES", range(1))
    monkeypatch.setattr(ladder, "library", SimpleNamespace(scenarios=list))
    ladder.main(["gang_war", "--jobs", "1"])
    assert len(re.findall(r"\| 2 \| [\d.]+% ", capsys.readouterr().out)) == 2


def test_the_settings_example_has_every_key_at_its_default(tmp_path):
    (path := tmp_path / "settings.yaml").write_text(SETTINGS, "utf-8")
    assert settings.read(path) == settings.Settings()
    assert set(msgspec.yaml.decode(SETTINGS)) == {"format", *settings.Settings.__struct_fields__}


def keys_of(node):
    """Less the rules' numbers, which their own files explain."""
    numbers = ("options", "profiles", "weapons", "armours", "figures")
    for key, value in node.get("properties", {}).items():
        yield from (key, *(() if key in numbers else keys_of(value)))
    for each in (
        node.get("items"),
        node.get("then"),
        *node.get("allOf", ()),
        *node.get("anyOf", ()),
    ):
        yield from keys_of(each) if isinstance(each, dict) else ()


def test_every_key_of_a_scenario_is_in_the_manual():
    keys = set(keys_of(json.loads(schema.PATH.read_text("utf-8"))))
    written = re.findall(r"\w+", page("scenarios.md") + page("rules/bct.md"))
    assert {"holes", "calibre"} <= keys <= set(written)


def anchors(text):
    headings = re.findall(r"(?m)^#+ (.*)", text)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for source, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            path = (source.parent / file).resolve() if file else source
            if not path.exists() or (anchor and anchor not in anchors(PAGES[path])):
                broken.append(f"{source.name}: {file}#{anchor}")
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    linked = {ROOT / each for each in re.findall(r"\((docs/[^)#]+\.md)", PAGES[README])}
    assert linked == {*PAGES} - {README}
    everything = "".join(PAGES.values())
    assert [p for p in ROOT.glob("docs/pictures/*") if f"/{p.name})" not in everything] == []


def test_every_path_that_the_manual_names_exists():
    paths = re.findall(r"`((?:game|tests|docs|scenarios|assets)/[^` ]*)`", "".join(PAGES.values()))
    assert paths and [path for path in paths if not any(ROOT.glob(path))] == []


def test_every_page_that_the_code_names_exists():
    files = [ROOT / "pyproject.toml"]
    for folder in ("assets", "docs", "game", "scenarios", "tests"):
        files += (
            p for p in (ROOT / folder).rglob("*") if p.suffix in (".py", ".yaml", ".json", ".html")
        )
    mention = re.compile(rb"docs/[\w/-]+\.md")
    mentions = {
        (file, each.decode()) for file in files for each in mention.findall(file.read_bytes())
    }
    assert mentions and [each for each in mentions if ROOT / each[1] not in PAGES] == []


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"(?m)^python3 .*pytest.*", PAGES[README])
    assert command in (ROOT / ".ci/run").read_text("utf-8").splitlines()
