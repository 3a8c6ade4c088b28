import codecs
import json

import pytest
import yaml

from game.scenario import checks, library
from game.scenario.errors import BadFile
from game.scenario.reader import load_scenario, parse_scenario
from game.ui.art import grounds, palette
from tests import manual
from tests.scenario.samples import ALLEY, alley

PLAIN = parse_scenario(ALLEY)


def same_as_plain(setup):
    return (setup.scenario, setup.numbers) == (PLAIN.scenario, PLAIN.numbers)


def test_what_a_file_leaves_out_has_a_default():
    tim, bo = PLAIN.opening().on_table()
    assert (tim.at, tim.weapons, tim.armour) == ((6, 6, 3), ("pistol", "shiv"), "light")
    assert (bo.at, bo.height, bo.base, bo.name) == ((30, 20, 0), 2, 1.6, "Bo")
    assert PLAIN.turns == PLAIN.numbers.turns
    assert (PLAIN.pieces["gantry"].kind, PLAIN.pieces["gantry"].top) == ("block", 3)


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + ALLEY.encode(),
        ALLEY.encode("utf-16"),
        ALLEY.encode("utf-16-be"),
        ALLEY.encode("utf-32"),
        ALLEY.replace("\n", "\r\n").encode(),
        ALLEY.replace("\n", "\r").encode(),
        f"---\n{ALLEY}...\n".encode(),
        ALLEY.replace("  ", "\xa0\xa0").replace("name: ", "name:\xa0").encode(),
        json.dumps(yaml.safe_load(ALLEY), indent="\t").encode(),
    ],
    ids=["bom", "16", "16 bare", "32", "crlf", "cr", "markers", "no-break", "json"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    path = tmp_path / "ruelle été.YAML"
    path.write_bytes(data)
    assert same_as_plain(load_scenario(path))


@pytest.mark.parametrize(
    "change",
    [
        ("ruleset: gang_war", "RuleSet: Gang War"),
        ("gang_war", "GANG-WAR"),
        ("armour: light", "Armor: Light"),
        ("[assault_rifle]", "[Assault Rifle]"),
        ("profile: ganger", "profile: GANGER"),
        ("kind: block", "kind: Block"),
        ("unit: in", "UNIT: IN"),
        ("width: 36", 'width: "36"'),
        ("width: 36", "width: 036"),
        ("width: 36", "width: 3.6e1"),
        ("format: 1", "format: 1.0"),
        ("[4, 9]]", "[4, 9], [4, 4]]"),
    ],
    ids=lambda change: change[1],
)
def test_a_file_reads_the_same_however_it_was_typed(change):
    assert same_as_plain(parse_scenario(alley(*change)))


@pytest.mark.parametrize("name", ["No", "007", "1:30", "1e3", "Ganger", "Armor", "Zoë", "null"])
def test_names_and_ids_stay_as_written(name):
    scenario = parse_scenario(alley("Back Alley", name, "id: tim", f"id: {name}")).scenario
    assert (scenario.name, scenario.sides[0].units[0].id) == (name, name)


def test_a_scenario_defines_its_own_profiles_and_weapons():
    own = "profiles: {Big-Guy: {health: 5}}\nweapons: {nail_gun: {attack: 4, bands: [0, 0, 0]}}\n"
    text = alley("profile: ganger", "profile: big guy", "pistol", "Nail Gun") + own
    setup = parse_scenario(text)
    tim = setup.opening().unit("tim")
    assert (tim.profile, tim.health, tim.weapons[0]) == ("Big-Guy", 5, "nail_gun")
    assert setup.numbers.profiles["Big-Guy"].speed == PLAIN.numbers.profiles["ganger"].speed
    assert setup.numbers.weapons["nail_gun"].name == "Nail gun"


def test_an_option_changes_one_number_and_no_other_scenario():
    numbers = parse_scenario(ALLEY + "options: {Run: {Defense: 3}}\n").numbers
    assert (numbers.run.defence, numbers.run.speed) == (3, PLAIN.numbers.run.speed)
    assert same_as_plain(parse_scenario(ALLEY))


def test_the_rules_lengths_follow_the_tables_unit_and_the_authors_do_not():
    text = alley("unit: in", "unit: CM", "[6, 6, 3]", "[7, 6.5, 3]")
    numbers = parse_scenario(text + "options: {bands: {medium: 40}}\n").numbers
    assert numbers.bands.close == pytest.approx(PLAIN.numbers.bands.close * 2.54)
    assert (numbers.unit, numbers.bands.medium) == ("cm", 40)


def test_the_themes_and_colours_that_a_file_may_name_can_all_be_painted():
    assert set(checks.THEMES) == set(grounds.THEMES)
    assert set(checks.COLOURS) <= set(palette.NAMED)
    assert parse_scenario(ALLEY + "theme: DOCKS\n").scenario.theme == "docks"


def test_a_legacy_encoding_is_named(tmp_path):
    path = tmp_path / "old.yaml"
    path.write_bytes(alley("Back", "Café").encode("cp1252"))
    with pytest.raises(BadFile, match=r"old\.yaml:2: .*0xE9.*save the file as UTF-8"):
        load_scenario(path)


@pytest.mark.parametrize("listed", library.scenarios(), ids=lambda listed: listed.id)
def test_every_bundled_scenario_loads_by_its_id(listed):
    battle = load_scenario(library.find(listed.id)).opening()
    assert [bool(battle.on_table(side)) for side in battle.sides] == [True, True]


def test_a_misspelt_scenario_gets_a_suggestion():
    with pytest.raises(BadFile, match="did you mean 'dockside'"):
        library.find("docksid")


@pytest.mark.parametrize("example", manual.SCENARIOS, ids=range(len(manual.SCENARIOS)))
def test_every_example_in_the_docs_loads(example):
    """One that is not a whole scenario takes the keys that it lacks from the alley."""
    given = yaml.safe_load(example)
    lacking = {key: value for key, value in yaml.safe_load(ALLEY).items() if key not in given}
    setup = parse_scenario(example + (yaml.safe_dump(lacking) if lacking else ""))
    assert setup.scenario.name == (given | lacking)["name"]
