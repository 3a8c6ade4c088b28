import csv
import pickle
import random
from html.parser import HTMLParser

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image

from game.engine.events import Event
from game.engine.replay import difference
from game.lab.batch import fixtures, play_batch
from game.lab.report import (
    Comparison,
    Estimate,
    Report,
    Rows,
    Summary,
    Variant,
    findings,
    summarise,
)
from game.lab.report.cells import Cells
from game.lab.report.rows import as_text
from game.lab.scores import Score
from game.rules.common.display import Blow
from game.scenario import library
from game.scenario.reader import load_scenario
from game.scenario.saves import read_save
from tests.ui.hands import ganger, setup

MARKUP = "</title></style><script>alert(1)</script>\"'><img src=x> {{ 7 * 7 }} é"
FORMULA = '=HYPERLINK("x","Ωμέγα, & co")'
YARD = setup(
    [ganger("tim", 10, 10, name=MARKUP, weapons=["assault_rifle"])],
    [ganger("bo", 18, 10, weapons=["assault_rifle"])],
    red_side={"name": FORMULA},
    name=MARKUP,
    turns=3,
    objectives=[{"id": "hut", "at": [15, 10]}],
)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def played(scenario, games, player="recruit"):
    return list(play_batch(scenario, fixtures((player, player), games, 0, False)))


@pytest.fixture(scope="module")
def games():
    return [summarise(YARD, outcome) for outcome in played(YARD, 4)]


def reported(games, painter=None):
    report = Report(YARD, painter)
    for game in games:
        report.add(game)
    return report


def won(game, red, blue, **changes):
    winners = ["red"] * red + ["blue"] * blue
    return [replace(game, number=n, winner=each, **changes) for n, each in enumerate(winners, 1)]


def test_the_page_stands_alone_and_users_text_stays_text(games, tmp_path):
    report = reported(games, lambda _, size: Image.new("RGB", (30, 20)))
    report.crashed(9, MARKUP)
    change = Estimate(0.25, 0.05, 0.45)
    variants = [Variant(MARKUP, Score(9, 0, 20), 3), Variant("4", Score(14, 0, 20), 4, change)]
    report.write(tmp_path / "page.html", [Comparison(MARKUP, variants)], planned=8)
    page = Page(tmp_path / "page.html")
    assert not page.tags & {"script", "img", "link"}
    assert page.links
    assert all(link.startswith(("data:", "#")) for link in page.links)
    # The title, the heading, the unit, the key, the value and the crash.
    assert page.text.count(MARKUP) == 6
    for words in (FORMULA, "These are computer games", "Too few games to tell", "5 of 8 games"):
        assert words in page.text
    assert "+5 to +45" in page.text


def test_the_games_to_watch_are_saved_and_replay(games, tmp_path):
    report = reported(games)
    report.write(tmp_path / "page.html")
    for example in report.examples.picked():
        save = read_save(tmp_path / "page-games" / f"{example.stem}.json")
        assert save.record.cup.seed == example.game.seed
        assert save.record.state.result.winner == example.game.winner
        assert difference(save.setup.opening(), save.record) is None
    assert "typical.json" in Page(tmp_path / "page.html").text


def test_a_game_that_turns_out_differently_is_not_saved(games, tmp_path):
    reported([replace(games[0], digest="other")]).write(tmp_path / "page.html")
    assert not (tmp_path / "page-games").exists()
    assert "Not saved" in Page(tmp_path / "page.html").text


def test_a_report_of_no_games_says_so(tmp_path):
    Report(YARD).write(tmp_path / "page.html")
    assert "No game was finished" in Page(tmp_path / "page.html").text


def test_the_order_in_which_games_finish_changes_nothing(games, tmp_path):
    many = [replace(games[n % 4], number=n) for n in range(20)]
    reported(many).write(tmp_path / "one.html", replays=False)
    random.Random(1).shuffle(many)
    reported(many).write(tmp_path / "other.html", replays=False)
    assert (tmp_path / "one.html").read_bytes() == (tmp_path / "other.html").read_bytes()


def test_a_report_does_not_grow_with_its_games(games):
    def size(times):
        report = reported(replace(games[n % 4], number=n, seed=n) for n in range(times))
        kept = vars(report.ledger) | vars(report.examples) | {"setup": None}
        return len(pickle.dumps(kept))

    assert size(1000) - size(20) < 100


@pytest.mark.parametrize(
    ("red", "blue", "headline"),
    [
        (6, 0, "Too few games to tell"),
        (12, 8, "Too few games to tell"),
        (52, 48, "Neither side has a large edge"),
        (30, 70, "The edge is with Blue"),
    ],
)
def test_the_verdict_claims_only_what_the_games_show(games, red, blue, headline):
    assert findings.balance(reported(won(games[0], red, blue)).ledger).headline == headline


def test_going_first_is_scored_for_whichever_side_did(games):
    both = won(games[0], 16, 4, first="red") + won(games[0], 6, 14, first="blue")
    finding = findings.going_first(reported(both).ledger)
    assert finding.headline == "Going first helps"
    assert "75% (95% interval: 60% to 86%)" in finding.words


def test_a_game_played_twice_does_not_narrow_the_interval(games):
    ledger = reported(won(games[0], 14, 6) + won(games[0], 14, 6, swapped=True)).ledger
    assert ledger.interval(Score(28, 0, 40)) == Score(14, 0, 20).interval


def test_the_extremes_and_the_typical_game(games):
    leads = {1: (2, 1), 2: (9, 0), 3: (5, 1), 4: (0, 1), 5: (0, 7)}
    report = reported(
        replace(games[0], number=n, points=(a, b), winner="red" if a > b else "blue")
        for n, (a, b) in leads.items()
    )
    picked = {example.stem: example.game.number for example in report.examples.picked()}
    assert (picked["typical"], picked["best-for-side-1"], picked["best-for-side-2"]) == (3, 2, 5)


@pytest.mark.parametrize("scenario", [None, "learn-code-red", "learn-bct"])
def test_a_summary_accounts_for_all_the_damage_and_the_fallen(scenario):
    start = load_scenario(library.find(scenario)) if scenario else YARD
    [outcome] = played(start, 1)
    game = summarise(start, outcome)
    assert msgspec.json.decode(msgspec.json.encode(game), type=Summary) == game
    battle, cells = start.opening().fork(outcome.record.state), Cells(start)
    assert game.first in battle.sides
    assert sum(unit.dealt for unit in game.units) > 0
    for unit in game.units:
        figure = battle.figure(battle.unit(unit.id))
        assert unit.taken >= figure.full_health - figure.health
    for side in (0, 1):
        taken = sum(unit.taken for unit in game.units if unit.side == side)
        dealt = sum(unit.dealt for unit in game.units if unit.side != side)
        assert taken == dealt + game.unclaimed[side]
        fallen = sum(not unit.survived for unit in game.units if unit.side == side)
        assert cells.unpack(game.falls[side]).sum() == game.lost[side] == fallen
        tracks, force = cells.unpack(game.tracks[side]), battle.force(battle.sides[side])
        assert all(tracks.flat[cells.at(*unit.at[:2])] for unit in force if unit.on_table)


def test_a_shell_is_credited_to_its_firer_and_a_strike_to_nobody():
    battle = load_scenario(library.find("crossroads")).opening()
    gun, mark = (battle.force(side)[0] for side in battle.sides)
    battle.change(mark.id, soldiers=())
    caught = Event("caught", "", target=mark.id, amount=2)
    events = [Event("hit", "", unit=gun.id, target=mark.id), Event("wreck", "", unit=mark.id)]
    events += [caught, Event("strike", ""), caught]
    assert list(battle.blows(events)) == [
        Blow(gun.id, mark.id, battle.heads(mark)),
        Blow(gun.id, mark.id, 2),
        Blow(None, mark.id, 2),
    ]


def test_rows_keep_figures_as_figures_and_names_as_text(games, tmp_path):
    with Rows(tmp_path / "games.csv", YARD, ["@key", "turns"]) as rows:
        rows.add(replace(games[0], points=(-2, 1)), -1, 40)
        rows.add(games[1], "=1+1", 50)
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        one, other = csv.DictReader(file)
    assert (one["'@key"], other["'@key"]) == ("-1", "'=1+1")
    assert (one["side_1"], one["side_2"], one["points_1"]) == ("'" + FORMULA, "Blue", "-2")
    assert other["set_turns"] == "50"
    assert (other["seed"], other["turns"]) == ("1", str(games[1].turns))


@pytest.mark.parametrize("name", ["+A1", "-A1", " =A1", "\t=A1", "\uff1dA1", "007", "1/2", "TRUE"])
def test_a_name_is_never_a_formula_a_number_or_a_date(name):
    assert as_text(name).startswith("'")
    assert as_text("1st Platoon") == "1st Platoon"


def test_an_interrupted_run_keeps_its_rows_or_else_the_last_file(games, tmp_path):
    path = tmp_path / "games.csv"
    for some in (games, []):
        with pytest.raises(KeyboardInterrupt), Rows(path, YARD) as rows:
            for game in some:
                rows.add(game)
            raise KeyboardInterrupt
        assert len(path.read_bytes().splitlines()) == 5
    assert list(tmp_path.iterdir()) == [path]
