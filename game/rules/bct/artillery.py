"""Artillery and air: the call for fire, what hinders it, and what each mission does."""

from msgspec import structs

from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Roll, Step, Steps
from game.rules.bct import chemical, damage
from game.rules.bct.engagement import Engagement
from game.rules.bct.forces import Asset, Battery, company_name
from game.rules.bct.state import Mission, Stand
from game.rules.common.throws import together
from game.table.shapes import Spot

AIR = ("guns", "bombs")


def asset(game: Engagement, side: str, name: str) -> Asset:
    force = game.orbat(side)
    return next(each for each in (*force.batteries, *force.flights) if each.id == name)


def _victims(game: Engagement, mission: Mission) -> list[Stand]:
    target = game.unit(mission.target or "")
    return [each for each in game.company(target) if each.seen == "spotted"]


def _hindrance(game: Engagement, side: str, mission: Mission) -> int:
    """The enemy's dice against a call: jamming, and counter-battery or air defence."""
    enemy, rules = game.opponent(side), game.numbers.calls
    regiment = game.orbat(enemy).regiment
    if mission.kind in AIR:
        return regiment.jamming + regiment.air_defence
    against = {m.asset for m in game.staff(enemy).missions if m.target == mission.asset}
    return regiment.jamming + sum(
        rules.heavy_counter_battery if each.calibre >= rules.heavy_from else rules.counter_battery
        for each in game.orbat(enemy).batteries
        if each.id in against
    )


def call_bonus(game: Engagement, side: str, mission: Mission) -> int:
    rules = game.numbers.calls
    company = game.unit(mission.target).company if mission.target else ""
    again = (mission.asset, company, game.state.turn - 1) in game.staff(side).engaged
    bonus: int = getattr(rules.support, asset(game, side, mission.asset).support)
    return bonus + again * rules.consecutive


class Bombardment(Step, frozen=True, tag="bct.bombardment"):
    first: str

    def run(self, game: Engagement) -> Steps:
        sides = (self.first, game.opponent(self.first))
        missions = ((side, m) for side in sides for m in game.staff(side).missions)
        return [*(Request(side, m) for side, m in missions if m.kind != "counter"), CeaseFire()]


class CeaseFire(Step, frozen=True, tag="bct.cease_fire"):
    def run(self, game: Engagement) -> Steps:
        for side in game.sides:
            game.change_staff(side, missions=())
        return []


class Request(Step, frozen=True, tag="bct.request"):
    """The stand or HQ nearest the target makes the call, which helps the enemy to spot it."""

    side: str
    mission: Mission

    def run(self, game: Engagement) -> Steps:
        mission = self.mission
        if mission.target and not _victims(game, mission):
            return []
        mark = structs.replace(game.force(self.side)[0], at=mark_of(game, mission))
        if caller := game.nearest(mark, game.on_table(self.side)):
            game.change(caller.id, called=True)
        dice = _hindrance(game, self.side, mission)
        return [Interference(self.side, mission, dice) if dice else Call(self.side, mission)]


def mark_of(game: Engagement, mission: Mission) -> Spot:
    return mission.at or game.unit(mission.target or "").at


class Interference(Roll, frozen=True, tag="bct.interference"):
    side: str
    mission: Mission
    number: int

    def dice(self, game: Engagement) -> Dice:
        return game.attack_dice(game.opponent(self.side), "interference", self.number)

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        return [Call(self.side, self.mission, throw)]


class Call(Roll, frozen=True, tag="bct.call"):
    side: str
    mission: Mission
    against: Throw | None = None

    def dice(self, game: Engagement) -> Dice:
        bonus = call_bonus(game, self.side, self.mission) - (
            self.against.total if self.against else 0
        )
        faces = numbered(game.numbers.die)
        return Dice(
            self.side, "call", 1, tuple(int(f + bonus >= game.numbers.calls.needs) for f in faces)
        )

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        side, mission, at = self.side, self.mission, mark_of(game, self.mission)
        source = asset(game, side, mission.asset)
        whom = f" on {company_name(game.unit(mission.target))}" if mission.target else ""
        text, throws = (
            f"{source.label}: {mission.kind}{whom}",
            (throw, *filter(None, [self.against])),
        )
        detail = "On its way" if throw.total else "No answer"
        game.emit(Event("call", text, detail, side, path=(at,), throws=throws))
        if not throw.total:
            return []
        if isinstance(source, Battery) and source.salvos:
            _spend(game, side, source.id, "chemical" if mission.kind == "chemical" else "he")
        if mission.target is None:
            return chemical.strike(game, side, at)
        target = game.unit(mission.target)
        if mission.kind in AIR:
            battalion = game.battalion(target)
            return [AirDefence(side, mission, battalion.air_defence if battalion else 0)]
        engaged = (each for each in game.staff(side).engaged if each[0] != source.id)
        game.change_staff(side, engaged=(*engaged, (source.id, target.company, game.state.turn)))
        game.emit(
            Event(
                "smoke" if mission.kind == "smoke" else "barrage",
                source.label,
                mission.kind.capitalize(),
                side,
                path=(at,),
                radius=2 * target.base,
            )
        )
        if mission.kind == "smoke":
            game.update(smoked=(*game.state.smoked, target.company))
        elif mission.kind == "support":
            game.update(marked=(*game.state.marked, target.company))
        else:
            return [Suppress(side, each.id) for each in _victims(game, mission)]
        return []


def _spend(game: Engagement, side: str, name: str, what: str) -> None:
    game.change_staff(side, spent=(*game.staff(side).spent, (name, what)))


def _report(game: Engagement, kind: str, side: str, name: str, points: int, throw: Throw) -> None:
    unit = damage.hurt(game, name, points)
    text = f"{'Shells fall' if kind == 'suppress' else 'Aircraft dive'} on {unit.name}"
    detail = damage.condition(game, unit) if points else "No effect"
    game.emit(Event(kind, text, detail, side, None, unit.id, points, (unit.at,), throws=(throw,)))


class Suppress(Roll, frozen=True, tag="bct.suppress"):
    """Any hit does the same damage, with no defence roll. It never destroys."""

    side: str
    unit: str

    def dice(self, game: Engagement) -> Dice:
        return game.attack_dice(self.side, "attack", game.numbers.suppress.dice)

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        room = max(game.numbers.damage.dispersed - 1 - game.unit(self.unit).damage, 0)
        points = min(game.numbers.suppress.damage, room) if throw.total else 0
        _report(game, "suppress", self.side, self.unit, points, throw)
        return []


class AirDefence(Roll, frozen=True, tag="bct.air_defence"):
    """The battalion's best die counts."""

    side: str
    mission: Mission
    number: int

    def dice(self, game: Engagement) -> Dice:
        return game.attack_dice(game.opponent(self.side), "air defence", self.number)

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        side, mission, rules = self.side, self.mission, game.numbers.air
        best, label = together(throw.purpose, throw.values), asset(game, side, mission.asset).label
        kind = (
            "shot_down"
            if best >= rules.destroyed
            else "driven_off"
            if best >= rules.driven_off
            else "air"
        )
        text = f"{label} {'attacks' if kind == 'air' else 'is ' + kind.replace('_', ' ')}"
        throws = (throw,) if throw.faces else ()
        game.emit(Event(kind, text, "", side, path=(mark_of(game, mission),), throws=throws))
        if kind != "driven_off":
            _spend(game, side, mission.asset, kind)
        if kind != "air":
            return []
        victims = _victims(game, mission)
        if mission.kind == "bombs":
            chosen = next((each for each in victims if each.id == mission.target), victims[0])
            return [AirAttack(side, chosen.id, rules.bombs), chemical.Toll()]
        return [*(AirAttack(side, each.id, rules.guns) for each in victims), chemical.Toll()]


class AirAttack(Roll, frozen=True, tag="bct.air_attack"):
    side: str
    unit: str
    number: int

    def dice(self, game: Engagement) -> Dice:
        return game.attack_dice(self.side, "attack", self.number)

    def rolled(self, game: Engagement, throw: Throw) -> Steps:
        _report(game, "air_attack", self.side, self.unit, throw.total, throw)
        return []
