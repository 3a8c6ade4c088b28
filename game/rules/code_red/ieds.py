"""IEDs: setting one off, and clearing one."""

from typing import ClassVar

from game.engine.decisions import Decision, Option, Order, PickTarget
from game.engine.dice import Throw
from game.engine.events import Event
from game.engine.steps import Choice, Step, Steps
from game.rules.code_red import actions, damage, markers, rolls, routes, standing
from game.rules.code_red.catalogues import Stat
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element, Hidden
from game.table.measure import Route


def suspects(game: Firefight, unit: Element) -> list[Hidden]:
    return markers.owned(game, game.opponent(unit.side), "ied")


def _victims(game: Firefight, marker: Hidden) -> list[Element]:
    enemies = game.on_table(game.opponent(marker.side))
    return [
        each for each in enemies if game.within(each, marker.at, game.numbers.markers.ied.radius)
    ]


def detonate_option(game: Firefight, among: list[Hidden]) -> Option:
    def refusal(marker: Hidden) -> str | None:
        if not _victims(game, marker):
            return "no enemy near"
        return None if marker.real else "it is a dummy"

    pick = PickTarget({marker.id: refusal(marker) for marker in among})
    why = None if pick.legal else min(filter(None, pick.refusals.values()))
    return Option(actions.DETONATE, pick=pick, prompt="choose the IED to set off", refusal=why)


def detonate(game: Firefight, marker: Hidden) -> Steps:
    text = f"{game.name_of(marker.id)} is real"
    game.emit(Event("ied", text, side=marker.side, path=(marker.at,), reveals=True))
    markers.remove(game, marker.id)
    return [damage.Burst(marker.side, game.numbers.markers.ied, marker.at)]


def _stay_quiet(game: Firefight, marker: Hidden) -> Steps:
    markers.change(game, marker.id, passed=True)
    text = f"{game.name_of(marker.id)} stays quiet"
    game.emit(Event("quiet", text, side=marker.side, path=(marker.at,), reveals=True))
    return []


class Tripwire(Step, frozen=True, tag="code_red.tripwire"):
    """An enemy is beside a marker. Its owner is asked even of a dummy, or the pause would tell."""

    marker: str

    def run(self, game: Firefight) -> Steps:
        marker = game.state.hidden.get(self.marker)
        if marker is None or not _victims(game, marker):
            return []
        if game.staff(marker.side).detonation == "ask":
            return [Trigger(marker.side, marker.id)]
        return detonate(game, marker) if marker.real else _stay_quiet(game, marker)


class Trigger(Choice, frozen=True, tag="code_red.trigger"):
    marker: str

    def ask(self, game: Firefight) -> Decision:
        marker, hold = game.state.hidden[self.marker], Option(actions.HOLD, note="let them pass")
        offered = [detonate_option(game, [marker]), hold, *standing.options(game, self.side)]
        return Decision(
            self.side,
            f"{_victims(game, marker)[0].name} is beside {game.name_of(marker.id).lower()}",
            side_options=offered,
            pass_order=hold.order(),
            always_ask=True,
        )

    def obey(self, game: Firefight, order: Order) -> Steps:
        if standing.obeyed(game, self.side, order):
            return [Tripwire(self.marker)]
        marker = game.state.hidden[self.marker]
        return detonate(game, marker) if order.target else _stay_quiet(game, marker)


def way_to(game: Firefight, unit: Element, marker: Hidden) -> Route | None:
    near = game.beside(game.numbers.markers.clear_within)
    return routes.approach(game, unit, marker.at, near, routes.limit(game, unit))


class Clearing(Step, frozen=True, tag="code_red.clearing"):
    """The unit has crept up, unless something stopped it on the way."""

    unit: str
    marker: str

    def run(self, game: Firefight) -> Steps:
        unit, marker = game.unit(self.unit), game.state.hidden.get(self.marker)
        if marker is None or not unit.on_table:
            return []
        there = game.within(unit, marker.at, game.beside(game.numbers.markers.clear_within))
        return [ClearTest(unit.id, marker.id) if there else Tripwire(marker.id)]


class ClearTest(rolls.Test, frozen=True, tag="code_red.clear_test"):
    marker: str
    stats: ClassVar[tuple[Stat, ...]] = ("clear",)

    def needs(self, game: Firefight, unit: Element) -> int:
        sapper = game.numbers.markers.sapper * game.has_skill(unit, "sapper")
        return super().needs(game, unit) - sapper

    def taken(self, game: Firefight, unit: Element, throw: Throw) -> Steps:
        marker = game.state.hidden[self.marker]
        deed = f"works on {game.name_of(marker.id).lower()}"
        found = "An IED, made safe" if marker.real else "A dummy"
        game.tell("clear", unit, deed, found if throw.total else "Fumbled", throws=(throw,))
        if not throw.total:
            return [Tripwire(marker.id)]
        markers.remove(game, marker.id)
        return []
