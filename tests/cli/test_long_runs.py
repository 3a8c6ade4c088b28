"""simulate: being stopped, crashes, and the cluster."""

import copy
import gc
import signal
import socket
import sys
import tracemalloc

import pytest
from msgspec import structs

from game.lab import cluster, games, run
from game.lab.report import Rows
from game.scenario.saves import read_save
from tests.scenario.samples import alley

BOTS = """
import os, signal, sys
from game.ai.random_player import RandomPlayer

class Quitter(RandomPlayer):
    def choose(self, view, luck):
        if luck.random() < 0.08:
            self.fail()
        return super().choose(view, luck)

    def fail(self):
        sys.exit("gave up")

class Killer(Quitter):
    def fail(self):
        print("last words", flush=True)
        os._exit(3)

class Impatient(RandomPlayer):
    made, patience = 0, None

    def __init__(self):
        Impatient.made += 1
        if Impatient.made == Impatient.patience:
            signal.raise_signal(signal.SIGINT)
"""


@pytest.fixture
def simulate(sandtable, write, tmp_path, monkeypatch):
    path = write(alley("[30, 20]", "[12, 12]") + "turns: 2\n")
    monkeypatch.syspath_prepend(write(BOTS, "bots.py").parent)
    monkeypatch.chdir(tmp_path)

    def simulated(player, *flags):
        words = ("--players", f"{player},random", "--games", 6, "--jobs", 1, "--json")
        return sandtable("simulate", path, *words, *flags)

    # A run that a shell has put in the background would ignore Ctrl+C.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield simulated
    signal.signal(signal.SIGINT, before)
    sys.modules.pop("bots", None)


def games_of(figures):
    """Less what depends on the clock, and on how the run went."""
    return {k: v for k, v in figures.items() if k not in ("seconds", "decision_ms", "resumed")}


def interrupted(simulate, *flags):
    """One player is made to check its name, so the fourth is that of the third game."""
    bot = __import__("bots").Impatient
    bot.made, bot.patience = 0, 4
    ran = simulate("bots:Impatient", *flags)
    bot.made, bot.patience = 0, None
    assert ran.code == 130
    return ran, bot


def test_ctrl_c_keeps_the_finished_games_and_the_same_command_plays_the_rest(
    simulate, tmp_path, players_folder
):
    flags = ("--csv", "rows.csv", "--save-dir", "saves")
    ran, bot = interrupted(simulate, *flags)
    so_far = ran._replace(code=0).json
    assert (so_far["games"], so_far["stopped"]) == (2, True)
    assert "Run the same command again" in ran.err
    assert len((tmp_path / "rows.csv").read_text("utf-8").splitlines()) == 1 + 2

    resumed = simulate("bots:Impatient", *flags).json
    assert (resumed["games"], resumed["resumed"], bot.made) == (6, 2, 1 + 4)
    seeds = [read_save(path).record.cup.seed for path in sorted((tmp_path / "saves").iterdir())]
    assert seeds == [0, 1, 2, 3, 4, 5]
    assert not list((players_folder / "runs").iterdir())

    assert games_of(simulate("bots:Impatient", "--csv", "unbroken.csv").json) == games_of(resumed)
    assert (tmp_path / "rows.csv").read_bytes() == (tmp_path / "unbroken.csv").read_bytes()


@pytest.mark.parametrize(
    "flags", [["--fresh"], ["--seed", 1], ["--set", "run.speed=3"], ["--save-dir", "saves"]]
)
def test_kept_games_are_not_taken_for_those_of_another_run(simulate, flags):
    interrupted(simulate, "--games", 3)
    assert simulate("bots:Impatient", "--games", 3, *flags).json["resumed"] == 0


def test_damaged_kept_games_are_played_again(simulate, players_folder):
    interrupted(simulate)
    [kept] = (players_folder / "runs").iterdir()
    kept.write_bytes(b"rubbish" * 1000)
    figures = simulate("bots:Impatient").json
    assert (figures["games"], figures["resumed"]) == (6, 0)


def test_a_run_goes_on_where_nothing_can_be_kept(simulate, players_folder):
    players_folder.write_text("a file")
    ran = simulate("random")
    assert ran.json["games"] == 6
    assert "cannot be resumed" in ran.err


def test_a_crash_or_a_dead_worker_is_reported_with_its_seed_and_the_rest_go_on(simulate):
    ran = simulate("bots:Quitter")
    seeds = [crash["seed"] for crash in ran.json["crashes"]]
    assert 0 < len(seeds) == ran.json["crashed"] == 6 - ran.json["games"] < 6
    assert f"Seed {seeds[0]} (bots:Quitter,random) crashed: SystemExit: gave up" in ran.err
    alone = simulate("bots:Quitter", "--seed", seeds[0], "--games", 1)
    assert "Every game crashed" in alone.refusal

    died = simulate("bots:Killer", "--jobs", 2).json
    assert [crash["seed"] for crash in died["crashes"]] == seeds
    assert died["crashes"][0]["cause"] == "its process died (exit code 3)"
    assert died["events"] == ran.json["events"]


def test_memory_does_not_grow_with_the_games(simulate, monkeypatch):
    first, held, add = [], [], Rows.add

    def weigh(number):
        if number in (100, 400):
            gc.collect()
            held.append(tracemalloc.get_traced_memory()[0])

    def play_task(task):
        """One real game stands for them all, each time in memory of its own."""
        first[:] = first or games.play_task(task)
        tracemalloc.start()
        weigh(task.fixture.number)
        summary = structs.replace(first[0].summary, number=task.fixture.number)
        return copy.deepcopy(structs.replace(first[0], summary=summary)), None

    monkeypatch.setattr(run, "play_task", play_task)
    monkeypatch.setattr(Rows, "add", lambda rows, game: (weigh(game.number), add(rows, game)))
    try:
        assert simulate("random", "--games", 400, "--csv", "rows.csv").json["games"] == 400
    finally:
        tracemalloc.stop()
    playing, adding_up = held[1] - held[0], held[3] - held[2]
    assert max(playing, adding_up) < 300 * 200, "bytes: a game that was kept would take thousands"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--csv", "alley.yaml"], "would overwrite the scenario"),
        (["--csv", "both", "--report", "both"], "would overwrite --report"),
        (["--report", "."], "a folder, not a file"),
        (["--report", "saves/a.html", "--save-dir", "saves"], "for the saves alone"),
        (["--report", "a.html", "--save-dir", "a-games"], "for the saves alone"),
        (["--cluster", ""], "not an address"),
    ],
)
def test_bad_usage_is_refused_before_any_game(simulate, flags, cause):
    refusal = simulate("random", *flags).refusal
    assert cause in refusal
    assert "Played" not in refusal


@pytest.fixture
def scheduler(tmp_path):
    from distributed import Scheduler, SpecCluster, Worker

    private = {"host": "127.0.0.1", "port": 0, "dashboard": False}
    private |= {"dashboard_address": "127.0.0.1:0", "local_directory": str(tmp_path / "dask")}
    worker = {"cls": Worker, "options": private | {"nthreads": 1}}
    del private["local_directory"]
    with SpecCluster({0: worker}, {"cls": Scheduler, "options": private}) as local:
        yield local.scheduler_address


def test_a_cluster_plays_the_same_games_or_none(simulate, scheduler, tmp_path, monkeypatch):
    def batch(name, *flags):
        figures = simulate("random", "--swap", "--save-dir", name, *flags).json
        saves = sorted((tmp_path / name).iterdir())
        return games_of(figures), [(path.name, read_save(path).record) for path in saves]

    assert batch("there", "--cluster", scheduler) == batch("here")
    editions = iter(["ours"])
    monkeypatch.setattr(cluster, "edition", lambda: next(editions, "theirs"))
    assert "a worker has other rules" in simulate("random", "--cluster", scheduler).refusal


@pytest.fixture
def nobody():
    """A port that was ours a moment ago."""
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        return f"tcp://127.0.0.1:{ours.getsockname()[1]}"


def test_an_unreachable_cluster_is_named(simulate, nobody, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    refusal = simulate("random", "--cluster", nobody).refusal
    assert refusal.startswith(f"--cluster {nobody}: no scheduler answered")


def test_the_missing_extra_is_named(simulate, nobody, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[cluster]"' in simulate("random", "--cluster", nobody).refusal
