import errno
import json
import os
import re

import pytest
from msgspec import structs

from game.engine.controller import Controller
from game.engine.decisions import CONCEDE
from game.engine.replay import difference
from game.rules.common.battle import Battle
from game.rules.common.setup import Setup
from game.scenario import save_file
from game.scenario.errors import BadFile
from game.scenario.json_file import values_in
from game.scenario.reader import load_scenario, parse_scenario
from game.scenario.saves import read_save, write_save
from game.scenario.summaries import is_save, summaries
from game.ui.play.sitting import Sitting
from tests.scenario.samples import STORED_SAVE, STORED_SCENARIO, alley, play_on

PLAYERS = ("human", "random")
SETUP = load_scenario(STORED_SCENARIO)


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "saves" / "game.json"
    write_save(path, SETUP, play_on(Controller.start(SETUP.opening(), 3), 6).record, PLAYERS)
    return path


def test_a_save_made_at_any_decision_loads_equal_and_the_game_goes_on_the_same(tmp_path):
    path, controller = tmp_path / "game.json", Controller.start(SETUP.opening(), 5)
    ending = play_on(Controller.start(SETUP.opening(), 5)).record
    assert ending.decisions > 10
    for n in range(ending.decisions + 1):
        write_save(path, SETUP, controller.record, PLAYERS)
        save = read_save(path)
        assert (save.record, save.players) == (controller.record, PLAYERS)
        assert (save.setup.scenario, save.setup.numbers) == (SETUP.scenario, SETUP.numbers)
        if n % 5 == 0:
            assert play_on(save.resume()).record == ending
        controller = play_on(save.resume(), 1)
    assert controller.record == ending


def test_a_save_that_the_game_wrote_opens_even_if_a_rule_has_left_a_unit_in_a_wall(
    tmp_path, monkeypatch
):
    setup, path = parse_scenario(alley()), tmp_path / "game.json"
    concede = Battle.concede

    def blunder(battle, side):
        battle.change("bo", at=(8.0, 8.0, 0.0))
        concede(battle, side)

    monkeypatch.setattr(Battle, "concede", blunder)
    controller = Controller.start(setup.opening(), 1)
    controller.order(controller.deciding, CONCEDE)
    write_save(path, setup, controller.record, PLAYERS)
    assert read_save(path).record == controller.record
    monkeypatch.undo()
    with pytest.raises(BadFile, match="it overlaps shed"):
        read_save(path)


def test_a_log_may_spell_out_what_the_game_leaves_unsaid(saved):
    record = read_save(saved).record
    saved.write_bytes(saved.read_bytes().replace(b'{"kind":"turn",', b'{"radius":0,"kind":"turn",'))
    assert b'{"radius":0,' in saved.read_bytes()
    assert read_save(saved).record == record


def test_saves_share_a_set_up_only_if_their_scenario_and_numbers_are_the_same(tmp_path):
    def read_back(setup):
        record = Controller.start(setup.opening(), 1).record
        write_save(tmp_path / "game.json", setup, record, PLAYERS)
        return read_save(tmp_path / "game.json").setup

    plain = parse_scenario(alley())
    renamed = parse_scenario(alley("Back Alley", "Front Alley"))
    shorter = Setup(plain.ruleset, plain.scenario, structs.replace(plain.numbers, turns=2))
    first = read_back(plain)
    assert read_back(renamed).scenario.name == "Front Alley"
    assert read_back(shorter).numbers.turns == 2 != first.numbers.turns
    assert read_back(plain) is first


def test_accents_quotes_and_brackets_survive_saving_and_the_log(tmp_path):
    name = 'Zoë "[b]{0}" O\'Neil <i> \\u0000 %s 🎲'
    quoted = json.dumps(name, ensure_ascii=False)
    setup = parse_scenario(alley("Back Alley", quoted, "id: tim", f"id: tim, name: {quoted}"))
    path = tmp_path / "Zoë's [1].json"
    write_save(path, setup, play_on(Controller.start(setup.opening(), 1), 6).record, PLAYERS)
    save = read_save(path)
    assert save.setup.scenario.name == save.record.state.units["tim"].name == name
    assert any(name in event.text for event in save.record.events)
    assert [summary.scenario for summary in summaries(tmp_path)] == [name]


def test_a_failed_save_keeps_the_last_good_file_and_leaves_no_litter(saved, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadFile, match=r"game\.json: cannot be written: no space left"):
        write_save(saved, SETUP, Controller.start(SETUP.opening(), 9).record, PLAYERS)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_a_save_too_large_to_be_opened_never_replaces_one_that_opens(saved, monkeypatch):
    record = read_save(saved).record
    monkeypatch.setattr(save_file, "MOST_VALUES", values_in(saved.read_bytes()))
    write_save(saved, SETUP, record, PLAYERS)
    with pytest.raises(BadFile, match="outgrown the limits"):
        write_save(saved, SETUP, structs.replace(record, log=record.log * 2), PLAYERS)
    assert read_save(saved).record == record


def test_an_autosave_that_fails_warns_once_and_the_game_goes_on(players_folder):
    players_folder.write_text("A file where the folder should be")
    sitting, warnings = Sitting.new(SETUP, ("human", "human"), 1), []
    controller = Controller.start(SETUP.opening(), 1)
    for entry in play_on(controller, 3).record.log[1:]:
        sitting.order(entry.side, entry.order)
        warnings.append(sitting.warning)
        sitting.warning = None
    assert "cannot be written" in warnings[0]
    assert warnings[1:] == [None, None]
    assert sitting.record == controller.record


def test_a_newer_save_is_refused_with_both_numbers_and_left_untouched(saved):
    saved.write_text(text := '{"sandtable_save": true,\n"format": 4, "world": []}')
    with pytest.raises(BadFile, match=r"game\.json:2: format: .*is format 4, .* up to format 1"):
        read_save(saved)
    assert saved.read_text() == text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"step":"score_turn"', '"step":"score_turns"', "did you mean 'score_turn'?"),
        ('"id":"tim","side":"red"', '"id":"tim","side":"rad"', "did you mean 'red'?"),
        ('["nail_gun"],"armour":"apron","gear"', '["gun"],"armour":"apron","gear"', "'gun'"),
        ('"width": 20.0', '"width": "wide"', "'wide' is not a number"),
        ('"width": 20.0', '"width": NaN', "the save is damaged"),
        ('"name": "Café Yard"', '"name": "\\u0000"', "U+0000"),
    ],
)
def test_a_damaged_save_gets_its_line_and_cause(tmp_path, old, new, cause):
    text, path = STORED_SAVE.read_text("utf-8"), tmp_path / "game.json"
    line = text.count("\n", 0, text.index(old)) + 1
    path.write_text(text.replace(old, new, 1), "utf-8")
    with pytest.raises(BadFile, match=rf"game\.json:{line}: .*{re.escape(cause)}"):
        read_save(path)


def test_a_save_cut_short_anywhere_is_known_for_a_damaged_save(saved):
    whole = saved.read_bytes()
    for length in range(0, len(whole) - 2, len(whole) // 40):
        saved.write_bytes(whole[:length])
        assert is_save(saved)
        with pytest.raises(BadFile, match=r"game\.json:\d+: .*(truncated|empty|UTF-8)"):
            read_save(saved)


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8-sig", "\r"), ("utf-16", "\r\n")])
def test_a_save_that_an_editor_has_rewritten_is_the_same_game(saved, encoding, line_end):
    record = read_save(saved).record
    text = json.dumps(json.loads(saved.read_bytes()), indent="\t")
    saved.write_text(text, encoding, newline=line_end)
    assert is_save(saved)
    assert read_save(saved).record == record
    assert difference(SETUP.opening(), record) is None


def test_a_save_is_told_from_a_scenario_by_what_is_in_it(saved):
    assert is_save(saved.rename(saved.with_suffix(".yaml")))
    saved.write_bytes(STORED_SCENARIO.read_bytes())
    assert not is_save(saved)


def test_a_list_of_saves_shows_the_damaged_and_skips_other_files(saved):
    saved.with_name("torn.json").write_bytes(saved.read_bytes()[:500])
    saved.with_name("notes.txt").write_text("Bring dice")
    saved.with_name("old.json").mkdir()
    found = {summary.path.name: summary.damaged for summary in summaries(saved.parent)}
    assert found == {"game.json": False, "torn.json": True}
