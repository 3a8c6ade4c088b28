"""How far a unit may move, and by what way."""

import numpy as np

from game.engine.decisions import Refused
from game.rules.code_red import casualties, cover, event_cards
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common.moves import Path, last_bearing
from game.table.measure import Reach, Route
from game.table.shapes import TOUCH, Spot

LOOKED_AT = 30
"""How many of the furthest spots a beaten unit looks at for cover."""


def limit(game: Firefight, unit: Element, rapid: bool = False) -> float:
    gait = game.gait(unit)
    far = gait.rapid if rapid and not casualties.slowed(game, unit) else gait.tactical
    return max(far + event_cards.extra_move(game, unit), 0.0)


def stuck(game: Firefight, unit: Element) -> str | None:
    """Why a unit cannot move at all."""
    if game.pinned(unit):
        return "suppressed" if game.suppressed(unit) else "pinned"
    return "immobilised" if unit.immobilised else None


def stride(game: Firefight, unit: Element) -> Reach:
    """One reach that serves every kind of move."""
    return game.reach(unit, limit(game, unit, rapid=True))


def route(game: Firefight, unit: Element, to: Spot, allowed: float) -> Route:
    """Raises Refused if there is none."""
    game.check_room(unit, to)
    reach = stride(game, unit) if allowed <= limit(game, unit, True) else game.reach(unit, allowed)
    found = reach.route(to, allowed)
    if found is None or found.falls:
        raise Refused(f"no way there within {game.setup.length(allowed)}")
    return found


def approach(
    game: Firefight, unit: Element, mark: Spot, within: float, allowed: float
) -> Route | None:
    """The shortest way to within a distance of a mark, with no blind wall in between."""
    if not game.within(unit, mark, allowed + within):
        return None
    spots = np.vstack([unit.at, game.spots_around(unit, mark, within)])
    spots = spots[game.measure.distances(spots, np.array([mark]))[:, 0] <= within + TOUCH]
    costs = stride(game, unit).costs(spots)
    spots = spots[np.argsort(costs.round(4), kind="stable")[: np.sum(costs <= allowed)]]
    pole = unit.body._replace(id="").at(mark)
    end = game.first_free(unit, spots[game.glimpses(unit.body, spots, [pole])[:, 0] > 0])
    return end and stride(game, unit).route(end)


def retreat(game: Firefight, unit: Element, enemy: Spot, allowed: float) -> Route | None:
    """As far from an enemy as it can get, and into cover if there is some near there."""
    reach, spots = game.reach(unit, allowed), game.spots_around(unit, unit.at, allowed)
    away = game.measure.distances(spots, np.array([enemy]))[:, 0].round(4)
    spots = spots[np.argsort(-away, kind="stable")]
    spots = spots[reach.costs(spots) <= allowed]
    end = game.first_free(unit, cover.sheltered_first(game, spots, LOOKED_AT))
    return end and reach.route(end)


def follow(game: Firefight, unit: Element, path: Path, kind: str, deed: str) -> None:
    """Moves a unit along a path with nothing to stop it. It ends facing the way that it went."""
    if (facing := last_bearing(path)) is not None:
        game.change(unit.id, at=path[-1], facing=facing, set_up=False, overwatch=False)
        game.tell(kind, unit, deed, path=path)
