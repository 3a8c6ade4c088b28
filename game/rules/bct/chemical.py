"""Chemical strikes, and with that option, the contamination that they leave."""

from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Roll, Step, Steps
from game.rules.bct import damage
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Contamination, Stand
from game.table.shapes import Spot


def _within(game: Engagement, at: Spot) -> list[Stand]:
    stands = [unit for unit in game.on_table() if unit.is_stand]
    return game.near(at, stands, game.numbers.chemical.radius)


def strike(game: Engagement, side: str, at: Spot) -> Steps:
    """It falls on every stand near the point, friend or foe, seen or not."""
    rules = game.numbers.chemical
    game.emit(Event("chemical", "Chemical strike", "", side, path=(at,), radius=rules.radius))
    if game.numbers.contamination:
        cloud = Contamination(at, game.state.turn + rules.lingers)
        game.update(contaminated=(*game.state.contaminated, cloud))
    return [*(_exposed(game, unit) for unit in _within(game, at)), Toll()]


def _exposed(game: Engagement, unit: Stand) -> Step:
    protected = game.numbers.contamination and not game.profile(unit).on_foot
    return Protection(unit.id) if protected else Gassed(unit.id)


class Lingering(Step, frozen=True, tag="bct.lingering"):
    """Whoever ends the movement phase on contaminated ground is struck again."""

    def run(self, game: Engagement) -> Steps:
        clouds = game.state.contaminated
        caught = {unit.id: unit for cloud in clouds for unit in _within(game, cloud.at)}
        return [*(_exposed(game, unit) for unit in caught.values()), Toll()]


class Protection(Roll, frozen=True, tag="bct.protection"):
    """A closed-down vehicle keeps it out on any hit."""

    unit: str

    def dice(self, game: Engagement) -> Dice:
        side = game.unit(self.unit).side
        return game.attack_dice(side, "defence", game.numbers.chemical.protection)

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        detail = "Safe" if throw.total else "Too late"
        game.tell("protection", game.unit(self.unit), "closes down", detail, throws=(throw,))
        return [] if throw.total else [Gassed(self.unit)]


class Gassed(Roll, frozen=True, tag="bct.gassed"):
    """A skull destroys the stand, and anything else damages it."""

    unit: str

    def dice(self, game: Engagement) -> Dice:
        numbers, side = game.numbers, game.opponent(game.unit(self.unit).side)
        faces = numbered(len(numbers.hits))
        deadly, harm = numbers.damage.dispersed, numbers.chemical.damage
        die = tuple(deadly if face == numbers.skull else harm for face in faces)
        return Dice(side, "chemical", 1, die, numbers.skull)

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        unit = damage.hurt(game, self.unit, throw.total)
        detail = damage.condition(game, unit)
        game.tell("gassed", unit, "is gassed", detail, amount=throw.total, throws=(throw,))
        return []


class Toll(Step, frozen=True, tag="bct.toll"):
    def run(self, game: Engagement) -> Steps:
        damage.remove_the_dispersed(game)
        return []
