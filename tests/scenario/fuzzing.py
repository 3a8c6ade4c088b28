"""Spoils sound files at random. Each must be refused with a line and a cause, or be fit for use.

The tests run a few seeds. For more: python -m tests.scenario.fuzzing READER FIRST_SEED COUNT
"""

import json
import re
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import yaml
from msgspec import inspect

from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.engine.replay import difference
from game.rules.registry import rulesets
from game.scenario import numbers, outline, saves
from game.scenario.errors import BadFile
from game.scenario.forces.reading import parse_force
from game.scenario.forces.storage import as_yaml
from game.scenario.reader import open_tree
from game.scenario.typed import as_written
from tests.scenario.readers import READERS, SOUND

NUMBERS = [-1, 0, 1, 2, 7, 20, 999, 10**4, 10**6, 10**9, 10**30, 1e-9, 1e-320, 0.5, -0.5, 1e300]
NUMBERS += [float("nan"), float("inf")]
TEXTS = ["", " ", "No", "007", "1,5", "é\n", "{0}%s", "../up", "/", "\x1b[0m", "\ud800", "x" * 300]
SHAPES = [None, True, [], [0], [[]], [[0, 0]], {}, {"": {}}, {"id": "x"}]
SCRAPS = [*"[]{},:#&*!|>\"'\\\t\n\0\x85\u2028\ufeff-?%", "&a ", "*a", "<<: ", "!!set ", "---\n"]


def spoilt(reader, seed):
    """The same bytes for the same seed."""
    luck = Random(f"{reader} {seed}")
    text = luck.choice(SOUND[reader])
    if luck.random() < 0.25:
        return _mangled(text.encode(), luck)
    data = json.loads(_as_json(text))
    if reader == "scenario" and seed % 5 == 0:
        numbers_of = outline.at(rulesets()[data["ruleset"]], ("options",))
        return json.dumps(data | {"options": _extremes(numbers_of, luck)}, indent=0).encode()
    if reader == "scenario" and luck.random() < 0.3:
        rules = json.loads(_rules(text))
        key = luck.choice(sorted(rules))
        part = data["options"] = {key: rules[key]}
    elif reader == "save":
        part = luck.choice([data, data, data["state"], data["state"]["stack"], data["numbers"]])
    else:
        part = data
    for _ in range(luck.choice([1, 1, 1, 2, 4])):
        _change(part, luck)
    return json.dumps(data, indent=0).encode()


@cache
def _as_json(text):
    return text if text.startswith("{") else json.dumps(yaml.safe_load(text))


@cache
def _rules(text):
    return json.dumps(as_written(numbers.own_numbers(open_tree(text, "", [])[1])))


def _extremes(kind, luck):
    """Some of the rules' numbers, each as small or as large as the format lets it be."""
    chosen = {}
    for field in kind.fields:
        inner = outline.bare(field.type)
        if isinstance(inner, inspect.StructType):
            chosen[field.encode_name] = _extremes(inner, luck)
        elif isinstance(inner, inspect.IntType | inspect.FloatType) and luck.random() < 0.12:
            least = 1e-9 if inner.ge is None else inner.ge
            chosen[field.encode_name] = luck.choice([least, inner.le or 10**9])
    return chosen


def _mangled(data, luck):
    """As a slip of the hand or a bad disk would leave it."""
    at = luck.randrange(len(data))
    head, tail, lines = data[:at], data[at:], data.splitlines(keepends=True)
    n = luck.randrange(len(lines))
    return luck.choice(
        [
            head,
            head + tail[luck.choice([1, 1, 9]) :],
            head + luck.randbytes(1) + tail[1:],
            head + luck.choice(SCRAPS).encode() + tail,
            head + luck.choice(SCRAPS).encode() + tail[1:],
            b"".join(lines[:n] + lines[n + 1 :]),
            b"".join(lines[: n + 1] + lines[n:]),
        ]
    )


def _change(data, luck):
    """Mostly to a value of the same type, which gets furthest into the program."""
    if not data:
        return
    while True:
        key = luck.choice(list(data) if isinstance(data, dict) else range(len(data)))
        value = data[key]
        if not (value and isinstance(value, dict | list)) or luck.random() < 0.12:
            break
        data = value
    how = luck.random()
    if how < 0.15:
        del data[key]
    elif how < 0.22 and isinstance(data, list):
        data.insert(key, json.loads(json.dumps(value)))
    elif how < 0.22:
        data[key + "x"] = data.pop(key)
    elif how < 0.8 and isinstance(value, bool):
        data[key] = not value
    elif how < 0.8 and isinstance(value, int | float):
        data[key] = luck.choice(NUMBERS)
    elif how < 0.8 and isinstance(value, str):
        data[key] = luck.choice(
            luck.choice([TEXTS, re.findall(r'"(\w+)"', json.dumps(data)) or TEXTS])
        )
    else:
        data[key] = json.loads(json.dumps(luck.choice([*NUMBERS[:4], *TEXTS[:3], *SHAPES])))


def trial(reader, seed, folder, decisions=3):
    """Whether the file was accepted. Raises whatever a player must never meet."""
    path = folder / "spoilt"
    path.write_bytes(data := spoilt(reader, seed))
    try:
        found = READERS[reader](path)
    except BadFile as refusal:
        # A map may be sound and still make no table, which is the fault of no one line.
        place = r"(:\d+)?" if reader == "map" else r":\d+"
        for line in str(refusal).split("\n"):
            assert re.match(rf"{re.escape(str(path))}{place}: \S", line), line
            assert line.isprintable(), line
            assert len(line) < 1500, line
        assert path.read_bytes() == data
        return False
    if reader == "force":
        assert parse_force(as_yaml(found)) == found
        assert list(found.recruiter().entries())
    elif reader == "map":
        found.save(folder / "made.yaml")
        assert READERS["scenario"](folder / "made.yaml").pieces == found.setup.pieces
    elif reader == "save":
        if seed % 4 == 0:
            difference(found.setup.opening(), found.record)
        _play(found.setup, found.resume(), decisions, folder)
    else:
        _play(found, Controller.start(found.opening(), seed), decisions, folder)
    return True


def _play(setup, controller, decisions, folder):
    """It plays on, and what it then saves can be loaded."""
    player = make_player("random", setup.ruleset.id)
    for _ in range(decisions):
        if side := controller.deciding:
            given = answer(player, question(controller))
            assert not given.fallback, given
            controller.order(side, given.order)
    saves.write_save(folder / "again.json", setup, controller.record, ("human", "human"))
    assert saves.read_save(folder / "again.json").record == controller.record


def main(reader, first, count):
    tally = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(int(first), int(first) + int(count)):
            began = time.process_time()
            try:
                tally["accepted" if trial(reader, seed, Path(folder), 30) else "refused"] += 1
            except Exception as fault:
                tally["faults"] += 1
                last = traceback.extract_tb(fault.__traceback__)[-1]
                print(f"{seed}: {Path(last.filename).name}:{last.lineno}: {fault!a:.200}")
            if (spent := time.process_time() - began) > 2:
                tally["slow"] += 1
                print(f"{seed}: took {spent:.1f} s")
    print(f"{reader}: {dict(tally)} in {time.process_time():.0f} s")
    return bool(tally["faults"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
