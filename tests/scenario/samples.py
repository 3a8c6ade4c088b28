"""Small files to read, and ways to spoil them."""

from pathlib import Path

import pytest

from game.ai.player import answer, question
from game.ai.registry import make_player
from game.scenario.errors import BadFile
from game.scenario.reader import parse_scenario

ROOT = Path(__file__).parents[2]
STORED_SCENARIO = ROOT / "tests/formats/scenario-1.yaml"
STORED_SAVE = ROOT / "tests/formats/save-1.json"

ALLEY = """\
format: 1
name: Back Alley
ruleset: gang_war
table: {width: 36, depth: 24, unit: in}
terrain:
  - {id: shed, kind: block, polygon: [[4, 4], [10, 4], [10, 9], [4, 9]], height: 3}
  - {id: gantry, polygon: [[10, 5], [20, 5], [20, 7], [10, 7]], elevation: 2.7, height: 0.3}
sides:
  - id: red
    units:
      - {id: tim, profile: ganger, at: [6, 6, 3], weapons: [pistol, shiv], armour: light}
  - id: blue
    units:
      - {id: bo, profile: ganger, at: [30, 20], weapons: [assault_rifle], height: 2, base: 1.6}
"""


def alley(*changes):
    """The alley, with each old text in `changes` replaced by the one after it."""
    text = ALLEY
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def complaint(text):
    with pytest.raises(BadFile) as refusal:
        parse_scenario(text, "alley.yaml")
    return str(refusal.value)


def play_on(controller, decisions=10_000):
    """Random orders, which follow from the game alone."""
    player = make_player("random", "gang_war")
    while decisions and (side := controller.deciding):
        given = answer(player, question(controller))
        assert not given.fallback
        controller.order(side, given.order)
        decisions -= 1
    return controller
