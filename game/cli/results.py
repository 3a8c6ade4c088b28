"""What `simulate` found, in words and columns."""

from typing import Any

from game.cli.output import say, say_table, say_wrapped
from game.lab.tally import HIGH_UP
from game.lab.versions import Version
from game.rules.common.display import counted, percent
from game.rules.common.setup import Setup


def say_figures(first: Version, figures: dict[str, Any]) -> None:
    if figures["games"]:
        _say_results(first.setup, first.label, figures)
        _say_counts(first.setup, figures)
    if len(versions := figures.get("what_if", ())) > 1:
        _say_what_if(first, versions, figures["players"])
    if figures["crashed"]:
        say()
        say(f"{counted(figures['crashed'], 'game')} crashed, and did not count")
        say_wrapped("Seeds: " + ", ".join(str(crash["seed"]) for crash in figures["crashes"]))


def _say_results(setup: Setup, label: str, figures: dict[str, Any]) -> None:
    games, times = figures["games"], figures["decision_ms"]
    title = f"{setup.scenario.name} ({label})" if label else setup.scenario.name
    say(f"{title}: {counted(games, 'game')} in {figures['seconds']:.1f} s")
    say()
    players = zip("AB", figures["players"], figures["player_wins"], strict=True)
    rows = [
        *((f"Won by {setup.side_name(side)}", won) for side, won in figures["wins"].items()),
        *((f"Won by player {seat} ({name})", won) for seat, name, won in players),
        ("Drawn", figures["draws"]),
        ("Unfinished", figures["unfinished"]),
    ]
    say_table(((what, number, percent(number / games)) for what, number in rows), "<>>")
    low, high = map(percent, figures["score"]["interval"])
    say(f"Player A scores {percent(figures['score']['value'])} (95% interval: {low} to {high})")
    say()
    say(f"{counted(figures['decisions'], 'decision')}, {counted(figures['fallbacks'], 'fallback')}")
    say("Thinking time: " + ", ".join(f"{name} {ms:.1f} ms" for name, ms in times.items()))
    say(f"Mean length: {figures['mean_turns']:g} turns")


def _say_counts(setup: Setup, figures: dict[str, Any]) -> None:
    say(
        "Attacks: {all}, with {above_ground} from above the ground and {high_up} from {high} or"
        " higher".format(**figures["attacks"], high=setup.length(HIGH_UP))
    )
    say()
    say("Endings")
    say_table(((games, how) for how, games in figures["endings"].items()), "><", indent=2)
    for heading in ("orders", "events"):
        say()
        say(heading.capitalize())
        counts = figures[heading].items()
        say_wrapped(", ".join(f"{kind}\N{NO-BREAK SPACE}{number}" for kind, number in counts))


def _say_what_if(first: Version, versions: list[dict[str, Any]], players: list[str]) -> None:
    side = first.setup.side_name(next(iter(first.setup.sides)))
    tables = {"side_score": f"The score of {side}", "turns": "Length in turns"}
    if players[0] != players[1]:
        tables["score"] = f"The score of player A ({players[0]})"
    say()
    say(f"What if: changes from {first.label} over the same seeds, with 95% intervals")
    for measure, heading in tables.items():
        say()
        say(heading)
        rows = [_row(version, measure) for version in versions]
        headings = (", ".join(first.values), "Games", "Mean", "Change", "Interval", "")
        say_table([headings, *rows], "<>>>><", indent=2)


def _row(version: dict[str, Any], measure: str) -> tuple[str, ...]:
    turns = measure == "turns"
    mean = f"{version['mean_turns']:.2f}" if turns else percent(version[measure]["value"])
    known = (", ".join(version["set"].values()), str(version["games"]), mean)
    if not (change := version["change"].get(measure)):
        return (*known, "", "", "")
    low, high = change["interval"]
    signed = ("{:+.2f}" if turns else "{:+.1%}").format
    verdict = "higher" if low > 0 else "lower" if high < 0 else "may be chance"
    return (*known, signed(change["value"]), f"{signed(low)} to {signed(high)}", verdict)
