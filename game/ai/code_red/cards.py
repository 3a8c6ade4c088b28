"""When an event card is worth playing, and when it is better kept to end the game with."""

from collections.abc import Iterable, Iterator

from game.ai.code_red.position import Position
from game.engine.decisions import Option, Order, PickTarget
from game.rules.code_red import assault, event_cards, fire, reactions, rolls, turn
from game.rules.code_red.catalogues import EventCard, Stat
from game.rules.code_red.state import Element

HOARD = 2
"""A side that is winning keeps its cards from this many turns before the game may end."""


def play(position: Position, options: Iterable[Option]) -> Order | None:
    game = position.game
    early = turn.earliest_end(game)
    if early < game.setup.turns and game.state.turn >= early - HOARD and position.mission.winning:
        return None
    at_stake = set(_at_stake(position))
    for option in options:
        card = game.numbers.event_cards.get(option.item or "")
        if card and option.action.id == "play" and isinstance(option.pick, PickTarget):
            units = [game.unit(each) for each in option.pick.legal]
            apt = [u for u in units if (u.id, card.stat) in at_stake or _timely(position, card, u)]
            if apt:
                unit = max(apt, key=lambda u: position.worth[u.id])
                deed = "Helps" if unit.side == position.side else "Hinders"
                return option.order(target=unit.id).because(f"{deed} {unit.name} when it counts")
    return None


def _at_stake(position: Position) -> Iterator[tuple[str, Stat]]:
    """Each unit and stat that the coming roll, or what follows from it, depends on."""
    game = position.game
    window = isinstance(game.state.stack[-1], event_cards.PlayCard)
    roll: rolls.UnitRoll | None = event_cards.coming_roll(game) if window else None
    if roll:
        yield from ((roll.owner(), stat) for stat in roll.stats)
    if isinstance(roll, fire.Shot):
        if game.is_vehicle(game.unit(roll.target)):
            yield roll.unit, "damage"
        else:
            yield from ((roll.target, "save"), (roll.target, "morale"))
    if isinstance(roll, assault.Combat):
        yield roll.enemy, "assault"
    if isinstance(step := game.state.stack[-1], reactions.React):
        yield from ((unit, "reaction") for unit in (step.against, step.units[0]))


def _timely(position: Position, card: EventCard, unit: Element) -> bool:
    """For the cards that wait on no roll, or on one that no window comes before."""
    game, ours = position.game, unit.side == position.side
    match card.stat:
        case "chits":
            return game.pinned(unit) if ours else unit.chits == game.numbers.morale.pinned - 1
        case "command":
            waiting = sum(not each.acted for each in game.on_table(unit.side))
            return 0 < game.staff(unit.side).dice < waiting
        case "move":
            return not unit.acted and not game.pinned(unit) and _on_the_march(position, unit)
        case "wounds":
            return unit.count("down") > 0
        case "clear":
            near = (
                m for m in game.state.hidden.values() if m.side != unit.side and m.kind == "ied"
            )
            return any(game.within(unit, marker.at, game.gait(unit).tactical) for marker in near)
    return card.stat in ("call", "delay")


def _on_the_march(position: Position, unit: Element) -> bool:
    if unit.side == position.side:
        return position.mission.to_go(unit) > position.game.gait(unit).tactical
    return not unit.overwatch
