"""The score, and the ways in which a battle ends."""

from typing import Any, NamedTuple

from game.engine.events import Event
from game.engine.steps import Step, Steps
from game.rules.common import goals
from game.rules.common.battle import Battle
from game.rules.common.display import counted
from game.rules.common.scenario import SuddenDeath, Term
from game.rules.common.setup import Setup


class ScoreLine(NamedTuple):
    goal: str
    worth: str
    points: int | None
    """Scored so far; None for a sudden death."""


def each_turn(term: Term) -> bool:
    return term.when == "each_turn" or (term.when is None and term.kind in ("hold", "deny"))


def _only_at_end(term: Term) -> bool:
    """Whether what it counts can still be lost, so that it waits for the final count."""
    can_be_lost = term.kind in ("hold", "deny", "survive") or (
        term.kind == "carry" and not term.edge
    )
    return not each_turn(term) and (can_be_lost or term.when == "end")


def term_points(battle: Battle[Any], side: str, *, final: bool = False) -> list[int]:
    """What each of a side's terms has scored; with `final`, as if the game ended now."""
    terms = goals.terms(battle.setup, side)
    points = list(battle.state.banked.get(side, [0] * len(terms)))
    for n, term in enumerate(terms):
        if not each_turn(term) and (final or battle.state.result or not _only_at_end(term)):
            points[n] = term.points * goals.count(battle, side, term)
    return points


def score(battle: Battle[Any], side: str, *, final: bool = False) -> int:
    return sum(term_points(battle, side, final=final))


def lead(battle: Battle[Any], side: str) -> int:
    """By how many points a side would win if the game ended now."""
    return score(battle, side, final=True) - score(battle, battle.opponent(side), final=True)


def score_sheet(battle: Battle[Any], side: str) -> list[ScoreLine]:
    """A side's mission in words, with what it has scored."""
    lines = []
    for term, points in zip(
        goals.terms(battle.setup, side), term_points(battle, side), strict=True
    ):
        several = goals.most(battle, side, term) > 1
        when = " a turn" if each_turn(term) else " at the end" if _only_at_end(term) else ""
        worth = f"{term.points}{' each' if several else ''}{when}"
        lines.append(ScoreLine(goals.describe(battle, side, term), worth, points))
    for goal in goals.sudden_deaths(battle.setup, side):
        words = goals.describe(battle, side, goal, _needed(battle, side, goal))
        so_far = goals.count(battle, side, goal) if goal.count else 0
        lines.append(ScoreLine(words, f"wins ({so_far} so far)" if so_far else "wins", None))
    return lines


def ending(setup: Setup) -> str:
    """How the game is decided if nobody wins outright."""
    losses = setup.numbers.tie_break == "losses"
    level = "the side with the lighter losses wins" if losses else "it is a draw"
    if setup.scenario.stalemate:
        level = f"it goes to {setup.side_name(setup.scenario.stalemate)}"
    return f"After turn {setup.turns} the higher score wins. On level points, {level}."


def _needed(battle: Battle[Any], side: str, goal: SuddenDeath) -> int:
    return goal.count or max(goals.most(battle, side, goal), 1)


class SuddenDeathTest(Step, frozen=True, tag="sudden_death_test"):
    """Ends the game if a side has won outright, or if there is nothing left to play for."""

    turn_over: bool = False

    def run(self, game: Battle[Any]) -> Steps:
        won = {side: goal for side in game.sides if (goal := self._met(game, side))}
        if len(won) == 1:
            [(side, goal)] = won.items()
            words = goals.describe(game, side, goal, _needed(game, side, goal))
            game.finish(side, f"Sudden death: {words[0].lower()}{words[1:]}")
        elif won:
            count_up(game, "Both sides met a sudden-death goal")
        elif all(_gone(game, side) for side in game.sides):
            count_up(game, "Nobody is left on the table")
        elif any(_gone(game, side) for side in game.sides) and _settled(game):
            count_up(game, "One side has the table to itself")
        return []

    def _met(self, game: Battle[Any], side: str) -> SuddenDeath | None:
        for goal in goals.sudden_deaths(game.setup, side):
            # Holding and surviving take a whole turn: the enemy gets his chance to answer.
            due = self.turn_over or goal.kind not in ("hold", "deny", "survive")
            if due and goals.count(game, side, goal) >= _needed(game, side, goal):
                return goal
        return None


def _gone(game: Battle[Any], side: str) -> bool:
    return all(unit.status in ("destroyed", "left") for unit in game.force(side))


def _settled(game: Battle[Any]) -> bool:
    """Whether, with one side gone, more turns could not change the result."""
    for side in game.sides:
        terms, deaths = goals.terms(game.setup, side), goals.sudden_deaths(game.setup, side)
        for goal in (*terms, *deaths):
            errand = goal.kind in ("exit", "carry") and not _gone(game, side)
            if errand or goal.kind in ("hold", "deny") or goal.from_turn > game.state.turn:
                return False
        if any(map(each_turn, terms)) or any(goal.kind == "survive" for goal in deaths):
            return False
    return True


class ScoreTurn(Step, frozen=True, tag="score_turn"):
    """At the end of a turn each side banks what it scores turn by turn."""

    def run(self, game: Battle[Any]) -> Steps:
        for side in game.sides:
            terms = goals.terms(game.setup, side)
            earned = [t.points * goals.count(game, side, t) * each_turn(t) for t in terms]
            before = game.state.banked.get(side, [0] * len(terms))
            banked = tuple(a + b for a, b in zip(before, earned, strict=True))
            game.update(banked={**game.state.banked, side: banked})
            if points := sum(earned):
                text = f"{counted(points, 'point')} to {game.setup.side_name(side)}"
                game.emit(Event("score", text, side=side, amount=points))
        return [SuddenDeathTest(turn_over=True), TurnLimit()]


class TurnLimit(Step, frozen=True, tag="turn_limit"):
    def run(self, game: Battle[Any]) -> Steps:
        if game.state.turn >= game.setup.turns:
            count_up(game, f"Turn {game.state.turn} was the last")
        return []


def count_up(game: Battle[Any], why: str) -> None:
    """More points win. On level points, the side that lost the smaller share of its units."""
    points = {side: score(game, side, final=True) for side in game.sides}
    losses = {side: game.share_lost(side) for side in game.sides}
    high, low = sorted(game.sides, key=lambda side: (-points[side], losses[side]))
    if points[high] > points[low]:
        game.finish(high, f"{why}: {counted(points[high], 'point')} to {points[low]}")
    elif holder := game.setup.scenario.stalemate:
        game.finish(holder, f"{why}: {game.setup.side_name(holder)} held out")
    elif game.setup.numbers.tie_break == "losses" and losses[high] < losses[low]:
        game.finish(high, f"{why}: level on {points[high]}, so lighter losses decide")
    else:
        game.finish(None, f"{why}: level on {points[high]}")
