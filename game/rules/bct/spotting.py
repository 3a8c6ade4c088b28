"""Spotting: each scout, marker and company throws one die to find what is in front of it."""

from collections.abc import Iterator

import numpy as np

from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Roll, Step, Steps
from game.rules.bct import markers
from game.rules.bct.engagement import Engagement, places
from game.rules.bct.state import Stand
from game.rules.common.display import Modifier
from game.table.shapes import TOUCH


def modifiers(game: Engagement, spotter: Stand, target: Stand) -> Iterator[Modifier]:
    rules, profile = game.numbers.spotting, game.profile(spotter)
    near = game.range_between(spotter, target) < rules.visual_range - TOUCH
    table = (
        ("Spotter is not a scout", rules.not_scout, not profile.recon),
        ("Spotter moved", rules.spotter_moved, spotter.moved),
        ("Target moved", rules.target_moved, target.moved),
        ("Target called for fire", rules.called, target.called),
        ("Target fired", rules.fired, target.fired),
        ("In visual range", rules.visual, near and game.sees(spotter, target)),
        ("Concealed", rules.concealed, game.concealed(target.at) and not profile.thermal),
        ("Behind a scout", rules.behind_scout, _behind_a_scout(game, spotter, target)),
    )
    return (Modifier(name, value, "roll") for name, value, applies in table if applies)


def _behind_a_scout(game: Engagement, spotter: Stand, target: Stand) -> bool:
    """A friendly scout is nearer the spotter, and close to the line."""
    scouts = [
        each
        for each in game.stands(target.side)
        if game.profile(each).recon and each.id != target.id
    ]
    if not scouts:
        return False
    eye, at = complex(*spotter.at[:2]), places(scouts)
    line = complex(*target.at[:2]) - eye
    along = (at[:, 0] + 1j * at[:, 1] - eye) * line.conjugate() / max(abs(line), TOUCH)
    between = (along.real > 0) & (np.abs(along) < abs(line) - TOUCH)
    return bool((between & (np.abs(along.imag) <= game.numbers.spotting.screen + TOUCH)).any())


def elements(game: Engagement, side: str) -> list[list[Stand]]:
    found: list[list[Stand]] = []
    taken: set[str] = set()
    for unit in game.on_table(side):
        if unit.id not in taken:
            found.append(markers.element(game, unit))
            taken.update(each.id for each in found[-1])
    return found


class Spotting(Step, frozen=True, tag="bct.spotting"):
    """A stand stays spotted while any enemy is within spotting range of it."""

    def run(self, game: Engagement) -> Steps:
        game.update(phase="spotting")
        far = game.numbers.spotting.range
        spotted = (unit for unit in game.on_table() if unit.seen == "spotted")
        markers.make_contacts(
            game, [u for u in spotted if not game.near(u.at, game.enemies(u), far)]
        )
        spotters = [each for side in game.sides for each in elements(game, side)]
        return [*(Look(tuple(unit.id for unit in each)) for each in spotters), Forget()]


def _best(game: Engagement, eyes: list[Stand], hidden: list[Stand]) -> tuple[int, Stand] | None:
    """The one whom an element has the best chance of spotting, and the face that it needs."""
    rules, found = game.numbers.spotting, []
    apart = game.measure.distances(places(eyes), places(hidden)).round(6)
    nearest: dict[tuple[str, bool], int] = {}
    for n in np.argsort(apart.min(axis=0), kind="stable").tolist():
        if apart[:, n].min() <= rules.range + TOUCH:
            nearest.setdefault((hidden[n].company, game.profile(hidden[n]).recon), n)
    for n in nearest.values():
        # A company looks with its nearest stand, or its nearest scout if it has one.
        order = np.argsort(apart[:, n], kind="stable").tolist()
        in_range = [eyes[each] for each in order if apart[each, n] <= rules.range + TOUCH]
        spotter = max(in_range, key=lambda each: game.profile(each).recon)
        bonus = sum(each.value for each in modifiers(game, spotter, hidden[n]))
        found.append((rules.needs - bonus, hidden[n]))
    return min(found, key=lambda pair: pair[0], default=None)


class Look(Step, frozen=True, tag="bct.look"):
    eyes: tuple[str, ...]

    def run(self, game: Engagement) -> Steps:
        """The one die serves for a contact and for a secret company, so that neither tells."""
        eyes = [game.unit(each) for each in self.eyes]
        enemies = game.enemies(eyes[0])
        groups = ([e for e in enemies if e.seen == seen] for seen in ("contact", "secret"))
        chances = [best for group in groups if (best := _best(game, eyes, group))]
        if not chances:
            return []
        return [SpotRoll(self.eyes[0], tuple((target.id, needs) for needs, target in chances))]


class SpotRoll(Roll, frozen=True, tag="bct.spot_roll"):
    spotter: str
    targets: tuple[tuple[str, int], ...]

    def dice(self, game: Engagement) -> Dice:
        return Dice(game.unit(self.spotter).side, "spotting", 1, numbered(game.numbers.die))

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        spotter = game.unit(self.spotter)
        for name, needs in self.targets:
            target, spots = game.unit(name), throw.total >= needs
            if target.seen == "contact":
                # Which contact was likeliest, or what it needed, would tell of the contact.
                text = f"{spotter.name} looks for {target.alias if spots else 'the enemy'}"
                detail = "Spotted" if spots else "Nothing"
                game.emit(Event("look", text, detail, spotter.side, throws=(throw,), secret=True))
            if spots:
                markers.reveal(game, target, "spotted")
        return []


class Forget(Step, frozen=True, tag="bct.forget"):
    """Last round's firing and calling have now had their effect."""

    def run(self, game: Engagement) -> Steps:
        for unit in game.state.units.values():
            if unit.fired or unit.called:
                game.change(unit.id, fired=False, called=False)
        return []
