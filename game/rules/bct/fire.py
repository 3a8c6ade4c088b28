"""Direct fire: the attacker's hits less the defender's are damage."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from msgspec import structs

from game.engine.dice import Dice, Die, Throw
from game.engine.events import Event
from game.engine.odds import odds
from game.engine.steps import Roll, Step, Steps
from game.rules.bct import damage, markers
from game.rules.bct.engagement import Engagement
from game.rules.bct.numbers import BctNumbers
from game.rules.bct.state import CONTACT, Stand
from game.rules.common.display import Modifier
from game.rules.common.keeping import kept
from game.rules.common.moves import off_front
from game.rules.common.setup import Setup
from game.table.shapes import TOUCH


def reach(game: Engagement, unit: Stand, target: Stand) -> float:
    return game.profile(unit).reach[game.profile(target).on_foot]


def refusal(game: Engagement, unit: Stand, target: Stand) -> str | None:
    if not target.is_stand:
        return "it is not spotted" if target.profile == CONTACT else "an HQ cannot be shot"
    if not unit.is_stand:
        return f"{unit.name} has no weapons"
    if not game.within(unit, target.at, far := reach(game, unit, target)):
        return f"{target.name} is beyond {game.setup.length(far)}"
    sighting = game.sighting(unit, target)
    if sighting.verdict == "hidden":
        return f"{target.name} is hidden{game.hidden_by(sighting)}"
    return None


def in_ambush(game: Engagement, unit: Stand) -> bool:
    """The first volley of a stationary, unspotted stand, once the game has begun."""
    return bool(game.state.turn) and not (unit.seen == "spotted" or unit.moved or unit.has_fired)


def _worn(game: Engagement, unit: Stand) -> tuple[str, int, bool]:
    steps = min(unit.damage, game.numbers.damage.degraded)
    return damage.condition(game, unit), steps * game.numbers.damage.per_step, steps > 0


def attack_modifiers(
    game: Engagement, unit: Stand, target: Stand, ambush: bool, distance: float | None = None
) -> list[Modifier]:
    rules, profile, soft = game.numbers.attack, game.profile(unit), game.profile(target).on_foot
    distance = game.range_between(unit, target) if distance is None else distance
    far = distance > reach(game, unit, target) * rules.long_beyond + TOUCH
    guided = profile.atgm and not soft and not unit.moved
    table = (
        ("Moved", rules.moved, unit.moved and not profile.stabilised),
        ("Long range", rules.long_range, far and not guided),
        ("Ambush", rules.ambush, ambush),
        ("Support", rules.support, target.company in game.state.marked or (unit.he and soft)),
        ("Large platoon", rules.large, game.large(unit)),
        _worn(game, unit),
    )
    base = Modifier(f"{profile.name}, {'AP' if soft else 'AT'}", profile.ap if soft else profile.at)
    return [base, *(Modifier(name, value) for name, value, applies in table if applies)]


def defence_modifiers(game: Engagement, unit: Stand, target: Stand) -> list[Modifier]:
    rules, profile = game.numbers.defence, game.profile(target)
    off = off_front(target.at, target.facing, unit.at)
    table = (
        ("Hasty defence", rules.hasty, target.posture == "hasty"),
        ("Deliberate defence", rules.deliberate, target.posture == "deliberate"),
        ("Flank", rules.flank, off > rules.front_arc / 2),
        ("Smoke", rules.smoke, target.smoke or unit.company in game.state.smoked),
        ("Large platoon", rules.large, game.large(target)),
        (
            "Infantry in cover",
            game.numbers.foot.in_cover,
            profile.on_foot and game.concealed(target.at),
        ),
        _worn(game, target),
    )
    found = (Modifier(name, value, "defence") for name, value, applies in table if applies)
    return [Modifier(f"{profile.name}, Defence", profile.defence, "defence"), *found]


class Pools(NamedTuple):
    attack: int
    defence: int


def pools(game: Engagement, unit: Stand, target: Stand, distance: float | None = None) -> Pools:
    attack = attack_modifiers(game, unit, target, in_ambush(game, unit), distance)
    defence = sum(each.value for each in defence_modifiers(game, unit, target))
    return Pools(
        max(sum(each.value for each in attack), game.numbers.attack.fewest), max(defence, 0)
    )


def shot(game: Engagement, unit: Stand, target: Stand, dice: Pools) -> "Attack":
    kind = SingleDie if game.numbers.single_d10 else Attack
    return kind(unit.id, target.id, *dice)


class Attack(Roll, frozen=True, tag="bct.attack"):
    unit: str
    target: str
    attack: int
    defence: int

    def dice(self, game: Engagement) -> Dice:
        return game.attack_dice(game.unit(self.unit).side, "attack", self.attack)

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        if throw.total and self.defence:
            return [Defend(self.unit, self.target, self.defence, throw)]
        return _land(game, self.unit, self.target, throw.total, (throw,))


class Defend(Roll, frozen=True, tag="bct.defend"):
    unit: str
    target: str
    defence: int
    hits: Throw

    def dice(self, game: Engagement) -> Dice:
        return game.attack_dice(game.unit(self.target).side, "defence", self.defence)

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        points = max(self.hits.total - throw.total, 0)
        return _land(game, self.unit, self.target, points, (self.hits, throw))


class SingleDie(Attack, frozen=True, tag="bct.single_die"):
    """One die in place of both pools, whose faces are shared out as the pools' odds are."""

    def dice(self, game: Engagement) -> Dice:
        die = fitted_die(game.setup, Pools(self.attack, self.defence))
        return Dice(game.unit(self.unit).side, "attack", 1, die)

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        return _land(game, self.unit, self.target, throw.total, (throw,))


def _land(
    game: Engagement, name: str, target_id: str, points: int, throws: tuple[Throw, ...]
) -> Steps:
    unit, points = game.unit(name), min(points, game.numbers.damage.dispersed)
    target = damage.hurt(game, target_id, points)
    detail = damage.condition(game, target) if points else "No effect"
    text, path = f"{unit.name} fires at {target.name}", (unit.at, target.at)
    event = Event("fire", text, detail, unit.side, unit.id, target.id, points, path, throws=throws)
    game.emit(structs.replace(event, secret=unit.seen != "spotted"))
    if unit.seen != "spotted":
        text = f"{unit.alias.capitalize()} fires at {target.name}"
        unseen = {"kind": "incoming", "unit": None, "throws": (), "witness": target.side}
        game.emit(structs.replace(event, text=text, **unseen))
    return []


def _played_out(setup: Setup, kind: type[Attack], dice: Pools) -> tuple[float, ...]:
    trial = cast(Engagement, setup.opening())
    first, second = (trial.force(side)[0] for side in trial.sides)
    trial.update(units={each.id: each for each in (first, second)})
    chances = odds(trial, [kind(first.id, second.id, *dice)], lambda events: events[0].amount)
    return tuple(chances.get(n, 0.0) for n in range(trial.numbers.damage.dispersed + 1))


@kept(1024)
def pool_odds(setup: Setup, dice: Pools) -> tuple[float, ...]:
    """The chance of each amount of damage, from the very steps that would roll it."""
    return _played_out(setup, Attack, dice)


@kept(1024)
def fitted_die(setup: Setup, dice: Pools) -> Die:
    """Each face has the damage that the pools give at the middle of its share of the odds."""
    chances, sides = pool_odds(setup, dice), cast(BctNumbers, setup.numbers).fitted_die
    limits = [sum(chances[: n + 1]) for n in range(len(chances) - 1)]
    return tuple(sum((face + 0.5) / sides > limit for limit in limits) for face in range(sides))


@kept(1024)
def _single_odds(setup: Setup, dice: Pools) -> tuple[float, ...]:
    return _played_out(setup, SingleDie, dice)


def chances(game: Engagement, dice: Pools) -> tuple[float, ...]:
    return (_single_odds if game.numbers.single_d10 else pool_odds)(game.setup, dice)


def turn_to_fire(game: Engagement, unit: Stand) -> tuple[bool, int]:
    """Lower goes first: ambushes, and then Init from the highest."""
    ambush = in_ambush(game, unit)
    return not ambush, 0 if ambush else -game.profile(unit).init


class OpenFire(Step, frozen=True, tag="bct.open_fire"):
    """Those whose turn it is fire at once, with the dice that they have as they begin."""

    def run(self, game: Engagement) -> Steps:
        damage.remove_the_dispersed(game)
        waiting = list(self._waiting(game))
        first = min((turn_to_fire(game, unit) for unit, _ in waiting), default=None)
        firing = [(unit, target) for unit, target in waiting if turn_to_fire(game, unit) == first]
        shots = [shot(game, unit, target, pools(game, unit, target)) for unit, target in firing]
        for unit, _ in firing:
            game.change(unit.id, fired=True, has_fired=True)
        for side in game.sides:
            left = (
                (u.id, t.id) for u, t in waiting if u.side == side and not game.unit(u.id).fired
            )
            game.change_staff(side, targets=tuple(left))
        for unit in (game.unit(unit.id) for unit, _ in firing):
            if unit.seen == "secret":
                markers.reveal(game, game.unit(unit.id), "revealed by firing")
        return [*shots, self] if shots else []

    def _waiting(self, game: Engagement) -> Iterator[tuple[Stand, Stand]]:
        """A stand whose target has gone takes the nearest that is left of the same company."""
        for side in game.sides:
            for unit, target in (map(game.unit, pair) for pair in game.staff(side).targets):
                if unit.on_table and not target.on_table:
                    rest = (each for each in game.company(target) if each.seen == "spotted")
                    legal = [each for each in rest if not refusal(game, unit, each)]
                    target = game.nearest(unit, legal) or target
                if unit.on_table and target.on_table:
                    yield unit, target
