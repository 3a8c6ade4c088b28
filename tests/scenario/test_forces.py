import json
import re
from pathlib import Path
from random import Random

import pytest

from game import folders
from game.cli import main
from game.rules.code_red.forces import cost
from game.scenario import library
from game.scenario.draft import Draft
from game.scenario.errors import BadFile
from game.scenario.forces import (
    Force,
    allegiances,
    fielding,
    filled,
    load_force,
    parse_force,
    save_force,
    saved_forces,
    usual_budget,
)
from game.scenario.forces.storage import as_yaml
from game.scenario.reader import load_scenario, on_hexes, parse_scenario
from tests import manual

GAMES = ("gang_war", "code_red", "bct")
STORED = Path(__file__).parents[1] / "formats"
GANG, PLATOON, BRIGADE = (
    (STORED / f"force-1{game}.yaml").read_text("utf-8") for game in ("", "-code-red", "-bct")
)
BATTERIES = "".join(f"    - {{id: guns_{n}}}\n" for n in range(12))


def refusal(text):
    with pytest.raises(BadFile) as caught:
        parse_force(text)
    return str(caught.value)


@pytest.mark.parametrize("game", GAMES)
def test_a_filled_force_is_legal_and_spends_nearly_all_and_is_seeded(game):
    for whose in allegiances(game):
        for seed, size in enumerate(("small", "medium", "large")):
            budget = usual_budget(game, size)
            force = filled(game, whose, budget, Random(seed))
            assert (force.faults(), force.problems(), list(force.recruiter().advice())) == ([],) * 3
            assert 0.85 * budget <= force.cost <= budget
    assert force == filled(game, whose, budget, Random(seed))
    assert force != filled(game, whose, budget, Random(seed + 1))


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_clicked_leaves_a_force_that_can_be_saved_and_opened(game):
    luck = Random(1)
    recruiter = (force := Force.new(game, list(allegiances(game))[-1], 600)).recruiter()
    for _ in range(120):
        entries = list(recruiter.entries())
        entry = luck.choice(entries) if entries else None
        offers = list(luck.choice([recruiter.offers, entry.choices if entry else tuple])())
        if entry and entry.dismiss and luck.random() < 0.3:
            entry.dismiss()
        elif offers and not (offer := luck.choice(offers)).refusal:
            offer.take()
        force = force.but(roster=recruiter.roster)
        assert force.faults() == []
        assert force.cost == sum(entry.price for entry in recruiter.entries())
        assert len({entry.id for entry in entries}) == len(entries)
    assert parse_force(as_yaml(force), legal=False) == force


@pytest.mark.parametrize("text", [GANG, PLATOON, BRIGADE], ids=GAMES)
def test_filling_keeps_what_was_chosen(text):
    force = parse_force(text)
    recruiter = force.recruiter()
    recruiter.fill(Random(1))
    assert force.cost < recruiter.cost <= force.budget
    assert {unit.id for unit in force.roster.units} <= {unit.id for unit in recruiter.roster.units}


def test_a_boss_is_free_and_an_ally_costs_extra():
    force = parse_force(GANG)
    numbers, prices = (
        force.recruiter().numbers,
        {e.id: e.price for e in force.recruiter().entries()},
    )
    weapons, light = numbers.weapons, numbers.armours["light"].cost
    kit = (
        weapons["scrap_gun"].cost + weapons["chain_axe"].cost + light + numbers.gear["medkit"].cost
    )
    assert prices["vex"] == kit
    own = numbers.profiles["enforcer"].cost + weapons["shotgun"].cost + weapons["claw"].cost + light
    assert prices["hired_gun"] == own + numbers.gang.ally_surcharge


def test_the_builder_and_a_scenario_agree_on_a_platoons_points():
    force = parse_force(PLATOON)
    setup = fielding.fielded(load_scenario(library.find("the-well")), {1: force})
    assert cost(setup.scenario.sides[1], setup.numbers) == force.cost


@pytest.mark.parametrize(
    ("text", "old", "new", "said"),
    [
        (GANG, "enforcer", "trooper", ":12: .*Raiders cannot hire from the other faction"),
        (GANG, "warlord", "raider", "has one boss"),
        (GANG, "budget: 100", "budget: 50", "over the 50 allowed"),
        (GANG, "name: Juno", "height: 1", ":10: .*'height' cannot be bought"),
        (GANG, "name: Juno", "at: [1, 2]", ":10: .*belongs to the scenario"),
        (GANG, "id: juno", "id: rook", ":10: .*'rook' is repeated"),
        (GANG, "raiders", "raider", ":6: .*did you mean 'raiders'"),
        (GANG, "format: 1", "format: 2", "format 2, but this Sandtable reads up to format 1"),
        (PLATOON, "technical", "humvee", ":14: .*not on the list of the Taliban"),
        (PLATOON, "aboard: pickup", "aboard: elder", ":15: .*carries no passengers"),
        (PLATOON, "[mortars]", "[mortars, mortars]", ":7: .*bought once"),
        (PLATOON, "real: 2", "real: 6", ":10: .*up to 3 real"),
        (PLATOON, "budget: 400", "budget: 100", "over the 100 allowed"),
        (PLATOON, "[observer]", f"[observer{', medic' * 4}]", "a team takes 4 at most"),
        (BRIGADE, "  batteries:\n", f"  batteries:\n{BATTERIES}", "up to 12 batteries"),
        (BRIGADE, "t64", "m1", ":20: .*the Soviet Army has no M1"),
        (BRIGADE, "budget: 360", "budget: 240", "artillery and air cost .* over the 84"),
        (BRIGADE, "jamming: 1", "jamming: 9", ":7: .*up to 4 dice"),
    ],
    ids=lambda value: value[:12],
)
def test_a_wrong_force_is_refused_with_its_line_and_cause(text, old, new, said):
    assert re.search(said, refusal(text.replace(old, new)))


def test_every_problem_is_told_with_a_suggestion():
    text = (
        GANG.replace("medkit", "medkitt").replace("weapons:", "wepons:").replace("runner", "runer")
    )
    told = [
        re.search(r":(\d+): .*did you mean '(\w+)'", s).groups() for s in refusal(text).split("\n")
    ]
    assert told == [("8", "medkit"), ("9", "weapons"), ("11", "runner")]


def test_the_formats_words_may_be_typed_loosely():
    loose = (
        GANG.replace("gang_war", "Gang War").replace("armour", "Armor").replace("force", "Force")
    )
    assert parse_force(loose.replace("raiders", "RAIDERS")) == parse_force(GANG)
    assert parse_force(BRIGADE.replace("nation: soviet", "Nation: Soviet")) == parse_force(BRIGADE)


def test_a_force_and_a_scenario_are_not_taken_for_each_other():
    with pytest.raises(BadFile, match="this is a force, not a scenario"):
        parse_scenario(GANG)
    with pytest.raises(BadFile, match="this is not a force"):
        load_force(library.find("dockside"))


def test_only_legal_saved_forces_of_the_game_are_offered():
    gang, own = parse_force(GANG), folders.own_forces()
    for n, force in enumerate([gang, Force.new("gang_war", "unity", 100), parse_force(BRIGADE)]):
        save_force(force, own / f"{n}.yaml")
    (own / "broken.yaml").write_text("[")
    assert saved_forces("gang_war") == [gang]


def test_check_sums_up_a_force_or_says_why_it_is_illegal(tmp_path, capsys):
    assert main(["check", str(STORED / "force-1-bct.yaml"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["profiles"] == {"brdm": 1, "bmp2": 2, "t64": 1}
    save_force(Force.new("gang_war", "unity", 100), tmp_path / "few.yaml")
    assert main(["check", str(tmp_path / "few.yaml")]) == 2
    assert "5 to 10 fighters" in capsys.readouterr().err


def test_battalions_with_no_place_start_in_the_zone_free_or_on_hexes():
    force = filled("bct", "soviet", 660, Random(1))
    free = fielding.fielded(load_scenario(library.find("first-contact")), {0: force})
    for setup in (free, on_hexes(free, 2.5)):
        battle, side = setup.opening(), setup.scenario.sides[0]
        assert side.battalions
        for hq in (battle.unit(each.id) for each in side.battalions):
            assert hq.on_table
            assert hq.at[0] >= min(x for x, _ in side.deploy)


def test_one_force_can_take_both_sides():
    force = parse_force(GANG)
    setup = fielding.fielded(load_scenario(library.find("dockside")), {0: force, 1: force})
    assert len(list(setup.opening().on_table())) == 10
    assert len({setup.side_name(side) for side in setup.sides}) == 2


def test_goals_that_named_the_old_force_count_the_new_and_one_undo_restores_it():
    draft = Draft.open(library.find("go-west"))
    before, force = draft.text, filled("code_red", "russian", 600, Random(1))
    fielding.field_in(draft, 0, force)
    assert draft.problems == []
    assert [u.profile for u in draft.scenario.sides[0].units] == [
        u.profile for u in force.roster.units
    ]
    draft.undo()
    assert draft.text == before


def test_the_manuals_examples_are_legal():
    assert [parse_force(text).ruleset for text in manual.FORCES] == list(GAMES)
