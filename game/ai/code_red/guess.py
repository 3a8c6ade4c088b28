"""A guess at the enemy's secrets that agrees with all that a side can see."""

import random

from msgspec import structs

from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Staff


def guess(game: Firefight, side: str, luck: random.Random) -> Firefight:
    """His hands are dealt afresh, and each of his markers is real at the rules' odds.

    Everyone fires back, and the enemy keeps his cards for the fights.
    """
    world, rules, enemy = game.fork(), game.numbers, game.opponent(side)
    theirs = game.staff(enemy)
    theirs = structs.replace(
        theirs,
        cards=tuple(luck.sample(sorted(rules.event_cards), len(theirs.cards))),
        ambushes=tuple(luck.sample(sorted(rules.ambush_cards), len(theirs.ambushes))),
        prompts="fights",
    )
    ours = structs.replace(game.staff(side), reactions=Staff().reactions, prompts=Staff().prompts)
    hidden = dict(game.state.hidden)
    for kind in ("ied", "planned"):
        unknown = [each for each in hidden.values() if each.real is None and each.kind == kind]
        number = int(len(unknown) / (1 + rules.markers.dummies) + luck.random())
        real = luck.sample(unknown, number)
        hidden |= {each.id: structs.replace(each, real=each in real) for each in unknown}
    world.update(staffs={**game.state.staffs, side: ours, enemy: theirs}, hidden=hidden)
    return world
