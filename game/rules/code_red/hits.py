"""What hits do to infantry: a save for each, a casualty for each save failed, and then morale."""

from typing import ClassVar

from msgspec import Struct

from game.engine.dice import Dice, Die, Throw
from game.engine.events import Event
from game.engine.steps import Steps
from game.rules.code_red import casualties, morale, rolls
from game.rules.code_red.catalogues import Stat
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.numbers import Cover
from game.rules.code_red.state import Element
from game.rules.common.display import counted
from game.table.shapes import Spot


class Incoming(Struct, frozen=True, omit_defaults=True):
    """A volley or a blast, as the log will tell of it."""

    kind: str
    text: str
    side: str
    source: Spot
    cover: Cover
    firer: str | None = None
    shock: bool = False
    """It adds a chit outright."""


def save_die(game: Firefight, unit: Element, cover: Cover) -> Die:
    needs = getattr(game.numbers.cover.saves, cover)
    return rolls.test_die(game, needs - rolls.total(game.effects(unit, "save")))


def take(game: Firefight, target: str, incoming: Incoming, hits: Throw) -> Steps:
    if hits.total:
        return [Saves(target, incoming, hits)]
    return _land(game, game.unit(target), incoming, (hits,), 0)


class Saves(rolls.UnitRoll, frozen=True, tag="code_red.saves"):
    incoming: Incoming
    hits: Throw
    stats: ClassVar[tuple[Stat, ...]] = ("save",)
    called: ClassVar[str] = "saves"

    def dice(self, game: Firefight) -> Dice:
        unit = game.unit(self.unit)
        return Dice(
            unit.side, "defence", self.hits.total, save_die(game, unit, self.incoming.cover)
        )

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        failed = self.hits.total - throw.total
        return _land(game, game.unit(self.unit), self.incoming, (self.hits, throw), failed)


def _land(
    game: Firefight, target: Element, incoming: Incoming, throws: tuple[Throw, ...], failed: int
) -> Steps:
    fallen, hit = casualties.inflict(game, target, failed), len(throws) > 1
    game.emit(
        Event(
            incoming.kind,
            incoming.text,
            counted(fallen, "casualty", "casualties") if fallen else "Saved" if hit else "No hits",
            side=incoming.side,
            unit=incoming.firer,
            target=target.id,
            amount=fallen,
            path=(incoming.source, target.at),
            throws=throws,
        )
    )
    if casualties.remove_if_wiped_out(game, target.id):
        return []
    test = [morale.after_losses(game, target, fallen)] if hit else []
    return [*test, morale.Chit(target.id)] if incoming.shock else test
