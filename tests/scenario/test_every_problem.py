"""A wrong scenario or force gets all of its problems at once, and no false alarm."""

import pytest

from game.scenario.reader import parse_scenario
from tests.scenario.samples import ALLEY, alley
from tests.scenario.slips import CROSSED, FORCE, IN_THE_SHED, assert_all_are_told, refusal


@pytest.mark.parametrize(
    "slips",
    [
        [
            ("name: Back", "nmae: Back", "did you mean 'name'?"),
            ("depth: 24", "depth: 24, depth: 25", "this key is repeated"),
            CROSSED,
            ("shiv", "shivv", "did you mean 'shiv'?"),
            IN_THE_SHED,
        ],
        [
            ("height: 0.3", "height: .nan", "write one such as"),
            ("pistol", "pistl", "'pistol'?"),
            IN_THE_SHED,
        ],
        [
            ("[20, 7]", "[NaN, 7]", "not a number"),
            ("[6, 6, 3]", "[66, 6]", "off the table"),
            IN_THE_SHED,
        ],
        [("tim, profile: ganger", "tim, name: T", "'profile' is missing"), CROSSED, IN_THE_SHED],
        [("id: gantry", "id: shed, name: G", "the id 'shed' is repeated"), IN_THE_SHED],
        [("width: 36", "width: NaN", "not a number"), CROSSED, ("shiv", "shivv", "'shiv'?")],
        [
            ("sides:", "options: {die: 0}\nsides:", "at least 2"),
            CROSSED,
            ("shiv", "shivv", "'shiv'?"),
        ],
        [("terrain:", "terain:", "did you mean 'terrain'?"), CROSSED, IN_THE_SHED],
        [("sides:", "side:", "did you mean 'sides'?"), CROSSED, IN_THE_SHED],
        # Tim stands on the shed, and is not blamed for its being left out.
        [("[10, 9]", "[10, x]", "not a number")],
    ],
)
def test_a_scenario_gets_every_problem_at_once_and_no_false_alarm(tmp_path, slips):
    assert_all_are_told("scenario", ALLEY, slips, tmp_path)


YARD = """\
format: 1
name: Yard
ruleset: gang_war
turns: 5
table: {width: 36, depth: 24}
options: {die: 10}
terrain:
  - {id: shed, kind: block, polygon: [[4, 4], [10, 4], [10, 9], [4, 9]], height: 3}
  - {id: hut, kind: building, polygon: [[20, 5], [24, 5], [24, 9], [20, 9]]}
devices:
  - {id: cash, kind: loot, at: [18, 12]}
sides:
  - id: red
    sponsor: raiders
    sudden_death: [{kind: carry, count: 1}]
    units:
      - {id: vex, profile: warlord, at: [6, 6, 3]}
      - {id: rook, profile: raider, weapons: [machete], at: [2, 12]}
      - {id: juno, profile: raider, at: [2, 14]}
      - {id: sprat, profile: runner, at: [2, 16]}
      - {id: wren, profile: runner, at: [2, 18]}
  - id: blue
    deploy: [[30, 0], [36, 0], [36, 24], [30, 24]]
    scoring:
      - {kind: destroy, which: [vex]}
      - {kind: survive, from_turn: 2}
    units:
      - {id: bo, profile: ganger}
      - {id: cy, profile: ganger, height: 2, at: [28, 2]}
"""
OF_THE_FILE = [
    ("name: Yard", "nmae: Yard", "did you mean 'name'?"),
    ("ruleset: gang_war", "rulset: gang_war", "did you mean 'ruleset'?"),
    ("gang_war", "gang_wr", "did you mean 'gang_war'?"),
    ("die: 10", "die: many", "not a number"),
    ("[24, 5], [24, 9]", "[24, 9], [24, 5]", "crosses itself"),
    ("kind: building", "kind: zzz", "unknown kind of terrain"),
    ("height: 3}", "height: NaN}", "not a number"),
    ("[machete]", "[machette]", "did you mean 'machete'?"),
    ("[machete]", "[zzz]", "unknown weapon"),
    ("runner, at: [2, 18]", "runer, at: [2, 18]", "did you mean 'runner'?"),
    ("height: 2, at: [28, 2]", "at: [28, 2], height: -2", "must be more than 0"),
    ("[2, 16]", "[2, 30]", "off the table"),
]
OF_THE_GAME = [
    ("id: bo,", "id: bo, base: 30,", "no room for it in the deployment zone"),
    ("count: 1", "count: 2", "only 1 can count"),
    ("which: [vex]", "which: [vax]", "did you mean 'vex'?"),
    ("from_turn: 2", "from_turn: 9", "turn 5 is the last"),
    ("survive, from_turn: 2", "hold", "nothing to count"),
    ("[18, 12]", "[18, 12, -1]", "below the table"),
    ("juno, profile: raider", "juno, profile: prime", "has one boss"),
]


@pytest.mark.parametrize("slip", OF_THE_FILE, ids=lambda slip: slip[1])
def test_no_slip_hides_a_wrong_deployment_goal_or_gang(tmp_path, slip):
    for other in OF_THE_GAME:
        text = YARD.replace(*slip[:2], 1).replace(*other[:2], 1)
        told = refusal("scenario", text, tmp_path).splitlines()
        assert len(told) == 2, told
        assert all(any(cause in each for each in told) for *_, cause in (slip, other)), told


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("vex, profile: warlord", "vex, profile: zzz"),
        ("id: vex, ", ""),
        ("kind: loot", "kind: zzz"),
        ("turns: 5", "turns: x"),
        ("width: 36", "width: x"),
        ("[36, 0], [36, 24]", "[36, 24], [36, 0]"),
        ("kind: block", "kind: zzz"),
        ("id: blue", "name: Blue"),
        ("id: blue", "id: red"),
        ("options: {die: 10}", "profiles: {raider: {weapons: [zzz]}}"),
    ],
)
def test_nothing_is_blamed_for_the_want_of_what_cannot_be_read(tmp_path, old, new):
    text = YARD.replace("from_turn: 2", "from_turn: 8").replace("turns: 5", "turns: 58")
    assert parse_scenario(text)
    assert len(refusal("scenario", text.replace(old, new, 1), tmp_path).splitlines()) == 1


def test_a_scenario_cut_off_before_its_sides_is_told_the_rest_too(tmp_path):
    text = alley(*CROSSED[:2]).partition("sides:")[0]
    first, second = refusal("scenario", text, tmp_path).splitlines()
    assert "'sides' is missing" in first
    assert CROSSED[2] in second


@pytest.mark.parametrize("slip", ["machette", "zzz", "machete], health: [2"])
def test_no_slip_hides_that_a_force_is_illegal(tmp_path, slip):
    text = FORCE.replace("machete", slip).replace("budget: 100", "budget: 20")
    told = refusal("force", text.replace("juno, profile: raider", "juno, profile: prime"), tmp_path)
    assert "over the 20 allowed" in told
    assert "has one boss" in told
    assert len(told.splitlines()) == 3


@pytest.mark.parametrize("sponsor", ["sponsor: ''", "sponsor:", "sponsor: [a]", "sponsor: zzz", ""])
def test_a_force_with_no_known_sponsor_is_told_so_and_the_rest_too(tmp_path, sponsor):
    text = FORCE.replace("sponsor: raiders", sponsor).replace("id: juno", "id: rook")
    first, second = refusal("force", text, tmp_path).splitlines()
    assert "sponsor" in first
    assert "'rook' is repeated" in second


def test_a_force_gets_every_problem_at_once(tmp_path):
    slips = [
        ("budget: 100", "budget: .nan", "not a number"),
        ("vex, profile: warlord,", "vex, weapons: [],", "'profile' is missing"),
        ("machete", "machette", "did you mean 'machete'?"),
        ("id: juno", "id: rook, gear: []", "the id 'rook' is repeated"),
        ("gear: [smoke", "gaer: [smoke", "did you mean 'gear'?"),
        ("name: Brick", "name: Brick, name: B", "this key is repeated"),
    ]
    assert_all_are_told("force", FORCE, slips, tmp_path)
