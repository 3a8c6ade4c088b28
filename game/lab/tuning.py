"""Tuning a player's weights by self-play: `python -m game.lab.tuning --help`.

Each pair of games shakes all the chosen weights at once, up or down, and plays both sides of one
seed. Least squares then tells what each weight did, so that every game informs every weight.
"""

import argparse
import dataclasses
import random
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from game.ai.registry import make_player
from game.lab.match import play_game
from game.lab.scores import Score
from game.rules.common import victory
from game.rules.common.battle import Battle
from game.rules.common.setup import Setup
from game.scenario.library import bundled


def lead(battle: Battle[Any], side: str) -> float:
    """How well a side did, from -1 to 1. It says more than a bare win, so fewer games tell."""

    other, result = battle.opponent(side), battle.state.result
    ours, theirs = (victory.score(battle, each, final=True) for each in (side, other))
    won = {side: 1, other: -1}.get((result and result.winner) or "", 0)
    points = (ours - theirs) / max(abs(ours) + abs(theirs), 1)
    return (won + points + battle.share_lost(other) - battle.share_lost(side)) / 3


def with_weights(name: str, setup: Setup, changes: Mapping[str, float]) -> Any:
    """A player whose class takes `weights`, with some of its own changed."""
    usual: Any = make_player(name, setup.ruleset.id)
    return type(usual)(dataclasses.replace(usual.weights, **changes)) if changes else usual


def play_pair(
    setup: Setup, pupil: str, changes: Mapping[str, float], rival: str, seed: int
) -> list[tuple[float, float]]:
    """The pupil's score and lead, from each side of one seed."""
    found = []
    for seat, side in enumerate(setup.sides):
        players = [with_weights(pupil, setup, changes), rival][:: -1 if seat else 1]
        controller = play_game(setup, players, seed).controller
        winner = controller.result and controller.result.winner
        battle = setup.opening().fork(controller.record.state)
        found.append((float(winner == side) if winner else 0.5, lead(battle, side)))
    return found


def effects(shakes: Sequence[Sequence[int]], leads: Sequence[float]) -> list[tuple[float, float]]:
    """What raising each weight adds to the lead, with its standard error."""
    design = np.column_stack([np.array(shakes), np.ones(len(leads))])
    fit = np.linalg.lstsq(design, np.array(leads), rcond=None)[0]
    spare = max(len(leads) - design.shape[1], 1)
    noise = np.square(leads - design @ fit).sum() / spare
    errors = np.sqrt(noise * np.diag(np.linalg.pinv(design.T @ design)))
    return list(zip(fit.tolist(), errors.tolist(), strict=True))[:-1]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Plays a pupil with changed weights.")
    add = parser.add_argument
    add("scenarios", nargs="+")
    add("--pupil", default="veteran")
    add("--rival", default="veteran")
    add("--pairs", type=int, default=20, help="each is two games")
    add("--seed", type=int, default=1000, help="published results use seeds below this")
    add("--set", nargs="*", default=[], metavar="WEIGHT=VALUE")
    add("--shake", nargs="*", default=[], metavar="WEIGHT")
    add("--by", type=float, default=1.6, help="the factor of a shake")
    args = parser.parse_args(argv)

    setups = [bundled(name) for name in args.scenarios]
    fixed = {name: float(value) for name, value in (each.split("=") for each in args.set)}
    luck, shakes, games, leads = random.Random(args.seed), [], [], []
    for n in range(args.pairs):
        setup = setups[n % len(setups)]
        shakes.append([luck.choice((-1, 1)) for _ in args.shake])
        changes = dict(fixed)
        for name, way in zip(args.shake, shakes[-1], strict=True):
            usual = getattr(with_weights(args.pupil, setup, fixed).weights, name)
            changes[name] = usual * args.by**way
        pair = play_pair(setup, args.pupil, changes, args.rival, args.seed + n)
        games += [score for score, _ in pair]
        leads.append(sum(lead for _, lead in pair) / 2)

    score = Score.of(games)
    error = np.std(leads) / np.sqrt(len(leads))
    print(f"{len(games)} games: score {score}, lead {np.mean(leads):+.3f} ± {error:.3f}")
    for name, (effect, error) in zip(args.shake, effects(shakes, leads), strict=True):
        print(f"  {name:<16}{effect:+.3f} ± {error:.3f}")


if __name__ == "__main__":
    main()
