"""Reactions: an order is declared, and enemies who see it test to get their blow in first."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from msgspec import structs

from game.engine.decisions import Decision, Option, Order, PickPath, PickTarget, Refused
from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Choice, Step, Steps
from game.rules.code_red import actions, event_cards, fire, forecasts, rolls, routes, standing
from game.rules.code_red.catalogues import Stat
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element, Reaction
from game.rules.common.display import Modifier
from game.rules.common.moves import Path, path_of
from game.table.shapes import Spot


def most(game: Firefight, unit: Element) -> int:
    rules = game.numbers.reactions
    return rules.most_on_overwatch if unit.overwatch else rules.most


def alert(game: Firefight, unit: Element) -> bool:
    """Whether it is fit to react, and has a reaction left."""
    return unit.on_table and unit.reactions < most(game, unit) and not game.suppressed(unit)


def can_fire(game: Firefight, unit: Element, against: Element) -> bool:
    return alert(game, unit) and bool(fire.open_ways(game, unit, against))


def _fall_back_refusal(game: Firefight, unit: Element, against: Element) -> str | None:
    if against.id != game.activation.unit:
        return "it is covering a friend"
    reach = max(fire.ranges(game, against, unit).values(), default=0.0)
    if not game.within(unit, against.at, reach + game.gait(against).tactical):
        return "in no danger"
    return routes.stuck(game, unit) or (None if game.sees(unit, against) else "out of sight")


def modifiers(game: Firefight, unit: Element, reacting: bool) -> Iterator[Modifier]:
    rules = game.numbers.reactions
    yield from rolls.form(game, unit)
    if reacting and unit.reactions:
        yield Modifier("Earlier reactions", unit.reactions * rules.earlier, "roll")
    if reacting and unit.overwatch:
        yield Modifier("Overwatch", rules.overwatch, "roll")
    if unit.ambush == "sprung":
        yield Modifier("Ambush", game.numbers.ambush.reaction, "roll")
    yield from game.effects(unit, "reaction")


class Provoke(Step, frozen=True, tag="code_red.provoke"):
    """Each enemy has one chance in an activation. The unit that is fired at may always take it."""

    unit: str
    target: str | None = None

    def run(self, game: Firefight) -> Steps:
        unit = game.unit(self.unit)
        if not unit.on_table:
            return []
        fresh = [e for e in game.enemies(unit) if e.id not in game.activation.offered]
        firing = [e.id for e in fresh if can_fire(game, e, unit)]
        if not firing and self.target is None:
            return []
        watching = [e for e in fresh if alert(game, e) and game.sees(e, unit)]
        return _offer(game, unit, watching, [*firing, *filter(None, [self.target])])


def _offer(game: Firefight, against: Element, units: list[Element], last: Iterable[str]) -> Steps:
    """Those in `last` get no other chance in this activation."""
    game.change_activation(offered=(*game.activation.offered, *last))
    nearest_first = sorted(units, key=lambda unit: round(game.range_between(unit, against), 4))
    return [Offer(against.id, tuple(unit.id for unit in nearest_first))] if units else []


class Offer(Step, frozen=True, tag="code_red.offer"):
    """The chance to react, which a standing order may take or pass up."""

    against: str
    units: tuple[str, ...]
    all_fire: bool = False

    def run(self, game: Firefight) -> Steps:
        against = game.unit(self.against)
        side = game.opponent(against.side)
        wish = "always" if self.all_fire else game.staff(side).reactions
        if wish == "never" or not against.on_table:
            return []
        units = [unit for unit in map(game.unit, self.units) if alert(game, unit)]
        if wish == "ask":
            able = tuple(
                unit.id
                for unit in units
                if can_fire(game, unit, against) or not _fall_back_refusal(game, unit, against)
            )
            return [React(side, against.id, able)] if able else []
        for n, unit in enumerate(units):
            if way := forecasts.best_way(game, unit, against):
                rest = structs.replace(self, units=tuple(each.id for each in units[n + 1 :]))
                return [Declare(Reaction(unit.id, against.id, way)), rest]
        return []


class React(Choice, frozen=True, tag="code_red.react"):
    against: str
    units: tuple[str, ...]

    def ask(self, game: Firefight) -> Decision:
        hold = Option(actions.HOLD, note="no reaction")
        everyone = [Option(actions.ALL_FIRE)] if len(self.units) > 1 else []
        extras = [*event_cards.options(game, self.side), *standing.options(game, self.side)]
        return Decision(
            self.side,
            f"react to {game.name_of(self.against)}?",
            units=self.units,
            unit_options=lambda unit: list(self._options(game, game.unit(unit))),
            side_options=[*everyone, hold, *extras],
            pass_order=hold.order(),
        )

    def _options(self, game: Firefight, unit: Element) -> Iterator[Option]:
        against = game.unit(self.against)
        prompt = f"{unit.name} may react to {against.name}"
        for way in fire.ways_to_fire(game, unit):
            why, label = fire.refusal(game, unit, against, way), fire.label(game, way)
            pick = PickTarget({against.id: why})
            yield Option(actions.FIRE, unit.id, way, label, pick, label.lower(), prompt, why)
        far = game.numbers.reactions.fall_back
        yield Option(
            actions.FALL_BACK,
            unit.id,
            pick=PickPath(far),
            note=game.setup.length(far),
            prompt=f"choose where {unit.name} falls back to",
            refusal=_fall_back_refusal(game, unit, against),
            by_default=False,
        )

    def check(self, game: Firefight, order: Order) -> None:
        if order.unit and order.to:
            _way_back(game, game.unit(order.unit), game.unit(self.against), order.to)

    def obey(self, game: Firefight, order: Order) -> Steps:
        if standing.obeyed(game, self.side, order) or event_cards.obeyed(game, self.side, order):
            return [Offer(self.against, self.units)]
        if order.unit is None:
            everyone = order.action == actions.ALL_FIRE.id
            return [Offer(self.against, self.units, all_fire=True)] if everyone else []
        game.change_activation(offered=(*game.activation.offered, order.unit))
        rest = tuple(each for each in self.units if each != order.unit)
        reaction = Reaction(order.unit, self.against, order.item, order.to)
        return [Declare(reaction), Offer(self.against, rest)]


def _way_back(game: Firefight, unit: Element, against: Element, to: Spot) -> Path:
    if game.measure.distance(to[:2], against.at[:2]) <= game.range_between(unit, against):
        raise Refused(f"that is not away from {against.name}")
    return path_of(routes.route(game, unit, to, game.numbers.reactions.fall_back))


class Declare(Step, frozen=True, tag="code_red.declare"):
    """Friends on overwatch cover the active unit: they may react to those who would fire at it."""

    reaction: Reaction

    def run(self, game: Firefight) -> Steps:
        unit, activation = game.unit(self.reaction.unit), game.activation
        covering = [
            friend
            for friend in game.enemies(unit)
            if self.reaction.weapon and self.reaction.against == activation.unit
            if friend.overwatch and friend.id not in activation.offered
            if can_fire(game, friend, unit)
        ]
        cover = _offer(game, unit, covering, [friend.id for friend in covering])
        return [*cover, Contest(self.reaction)]


class Contest(Step, frozen=True, tag="code_red.contest"):
    reaction: Reaction

    def run(self, game: Firefight) -> Steps:
        unit, against = game.unit(self.reaction.unit), game.unit(self.reaction.against)
        able = alert(game, unit) and against.on_table
        return [ReactionTest(against.id, self.reaction)] if able else []


class ReactionTest(rolls.UnitRoll, frozen=True, tag="code_red.reaction_test"):
    """The active unit throws first, and wins a tie. The lowest face draws an event card."""

    reaction: Reaction
    charge: int | None = None
    """Against an assault: what the distance costs the attacker. A slow defender has no shot."""
    first: Throw | None = None
    stats: ClassVar[tuple[Stat, ...]] = ("reaction",)
    called: ClassVar[str] = "reaction test"

    def dice(self, game: Firefight) -> Dice:
        unit, reacting = game.unit(self.unit), self.unit == self.reaction.unit
        bonus = rolls.total(modifiers(game, unit, reacting)) + (0 if reacting else self.charge or 0)
        return Dice(unit.side, "reaction", 1, tuple(n + bonus for n in numbered(game.numbers.die)))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        if self.first is None:
            return [structs.replace(self, unit=self.reaction.unit, first=throw)]
        unit, against = game.unit(self.reaction.unit), game.unit(self.reaction.against)
        game.change(unit.id, reactions=unit.reactions + 1)
        margin, throws = throw.total - self.first.total, (throw, self.first)
        detail = f"{throw.total} v {self.first.total}: {'first' if margin > 0 else 'too slow'}"
        text = f"{unit.name} reacts to {against.name}"
        path = (unit.at,)
        game.emit(Event("reaction", text, detail, unit.side, unit.id, path=path, throws=throws))
        lucky = game.numbers.fog_of_war.draws_on
        draws = [event_cards.Draw(each.side) for each in throws[::-1] if each.faces[0] <= lucky]
        return [*draws, *self._outcome(game, margin)]

    def _outcome(self, game: Firefight, margin: int) -> Steps:
        activation, bad = game.activation, abs(margin) >= game.numbers.reactions.bad_loss
        if margin <= 0:
            if self.charge is None:
                late = structs.replace(self.reaction, inaccurate=bad)
                game.change_activation(late=(*activation.late, late))
            return []
        if bad and self.reaction.against == activation.unit:
            game.change_activation(outdrawn_by=(*activation.outdrawn_by, self.reaction.unit))
        return [Act(self.reaction, defensive=self.charge is not None)]


def first_chance(game: Firefight, unit: Element, against: Element, charge: int = 0) -> float:
    """The chance that a reacting unit wins its test."""
    reaction = Reaction(unit.id, against.id)
    theirs, ours = (ReactionTest(e.id, reaction, charge).dice(game).die for e in (against, unit))
    return sum(a > b for a in ours for b in theirs) / len(ours) / len(theirs)


class Act(Step, frozen=True, tag="code_red.act"):
    """A reaction happens, if it still can."""

    reaction: Reaction
    defensive: bool = False

    def run(self, game: Firefight) -> Steps:
        reaction = self.reaction
        unit, against = game.unit(reaction.unit), game.unit(reaction.against)
        if not unit.on_table:
            return []
        try:
            if reaction.weapon:
                manner = fire.Manner(not (unit.overwatch or self.defensive), reaction.inaccurate)
                return fire.open_fire(game, unit, against, reaction.weapon, manner)
            if reaction.to and not routes.stuck(game, unit):
                way = routes.route(game, unit, reaction.to, game.numbers.reactions.fall_back)
                routes.follow(game, unit, path_of(way), "fall_back", "falls back")
                game.change(unit.id, reactions=max(most(game, unit), unit.reactions))
        except Refused as refused:
            if against.on_table:
                game.tell("too_late", unit, "loses its reaction", str(refused))
        return []
