"""The movement phase: the sides take turns to move a battalion, by companies or stands."""

from collections.abc import Iterator
from typing import cast, get_args

from game.engine.decisions import Action, Decision, Option, Order, PickPath, PickPoint, Refused
from game.engine.steps import Choice, Step, Steps
from game.rules.bct import actions, infantry, marching, markers
from game.rules.bct.engagement import Engagement
from game.rules.bct.forces import company_name
from game.rules.bct.marching import Moves
from game.rules.bct.state import HQ, Formation, Stand
from game.rules.common import leaving
from game.rules.common.victory import SuddenDeathTest

MOVES = tuple(each.id for each in (actions.MOVE, actions.ADVANCE, actions.STEP, actions.REVERSE))


def waiting(game: Engagement, side: str) -> list[Stand]:
    return [unit for unit in game.on_table(side) if not unit.ordered]


def body(game: Engagement, unit: Stand) -> list[Stand]:
    """Those who move with it on an order to its company."""
    return [each for each in game.with_it(unit) if not each.ordered and not game.degraded(each)]


def takes_shape(game: Engagement, unit: Stand) -> bool:
    """Whether its company's move names a formation. A lone stand in column has no use for one."""
    return len(body(game, unit)) > 1 or unit.formation != "column"


def options(game: Engagement, unit: Stand) -> Iterator[Option]:
    marker, name = bool(game.passengers(unit)) and unit.profile == HQ, company_name(unit)
    battalion = game.battalion(unit)
    whole = battalion if battalion and (marker or not battalion.by_company) else None
    barred = "it has moved" if unit.ordered else "Degraded" if game.degraded(unit) else None
    pick, note = PickPath(game.speed(unit)), game.setup.length(game.speed(unit))

    def move(action: Action, who: str, shaped: bool) -> Iterator[Option]:
        shapes = sorted(get_args(Formation), key=lambda shape: shape != unit.formation)
        for shape in shapes if shaped and not barred else [None]:
            label, prompt = (shape or "").capitalize(), f"choose where {who} moves"
            yield Option(action, unit.id, shape, label, pick, shape or note, prompt, barred)

    if unit.is_stand:
        yield from move(actions.MOVE, name, takes_shape(game, unit))
    if whole:
        yield from move(actions.ADVANCE, game.name_of(whole.id), not marker)
    if not marker or not whole:
        yield from move(actions.STEP, unit.name, False)
    if unit.is_stand:
        yield from move(actions.REVERSE, name, False)
    prompt = f"choose which way {name} faces"
    yield Option(actions.FACE, unit.id, None, "Face this way", PickPoint(0, 0), "", prompt)
    if marker:
        yield Option(actions.DEPLOY, unit.id, note=f"{len(game.passengers(unit))} stands")
    if game.degraded(unit) and not unit.ordered:
        refusal = None if marching.refuge(game, unit) else "it is in cover"
        yield Option(actions.FALL_BACK, unit.id, refusal=refusal)
    if game.numbers.infantry and not unit.ordered:
        if game.profile(unit).dismounts:
            refusal = None if infantry.carriers(game, unit) else "they are out"
            yield Option(actions.DISMOUNT, unit.id, refusal=refusal)
        if game.profile(unit).on_foot:
            yield Option(
                actions.REMOUNT,
                unit.id,
                refusal=None if infantry.rides(game, unit) else "no vehicle near",
            )
            yield Option(
                actions.DIG_IN, unit.id, refusal="dug in" if unit.posture == "deliberate" else None
            )
    if leaving.ways_out(game, unit):
        yield Option(actions.LEAVE, unit.id, refusal=leaving.refusal(game, unit))


def check(game: Engagement, order: Order) -> None:
    if order.unit and order.to and order.action in MOVES:
        unit = game.unit(order.unit)
        end = marching.route(game, unit, order.to).end
        mates = game.with_it(unit)[1:]
        alone = order.action == actions.STEP.id and not game.profile(unit).recon
        if alone and mates and not game.near(end, mates, game.together):
            raise Refused(f"it must keep within {game.setup.length(game.together)} of its company")


def march(game: Engagement, order: Order) -> Moves:
    """Carries out a move. On a view it is the preview, in which nobody unseen is in the way."""
    assert order.unit and order.to
    unit, formation = game.unit(order.unit), cast(Formation | None, order.item)
    step = complex(*game.ground(order.to[:2])[:2]) - complex(*unit.at[:2])
    if order.action == actions.STEP.id:
        return marching.move_company(game, [unit], step, None, turn=True)
    whole = order.action == actions.ADVANCE.id
    members = [e for e in waiting(game, unit.side) if game.group(e) == game.group(unit)]
    leads = [
        unit,
        *sorted(members, key=lambda e: round(-(complex(*e.at[:2]) / (step or 1)).real, 6)),
    ]
    moves = Moves()
    for lead in (each.id for each in (leads if whole else game.with_it(unit))):
        if (stand := game.unit(lead)).ordered:
            continue
        if game.degraded(stand):
            moves |= marching.fall_back(game, stand)
        else:
            shape, turn = formation if stand.is_stand else None, order.action != actions.REVERSE.id
            moves |= marching.move_company(game, body(game, stand), step, shape, turn)
    return moves


class NextMove(Step, frozen=True, tag="bct.next_move"):
    side: str

    def run(self, game: Engagement) -> Steps:
        game.update(phase="movement")
        for side in (self.side, game.opponent(self.side)):
            if waiting(game, side):
                return [Move(side), SuddenDeathTest(), NextMove(game.opponent(side))]
        marching.withdraw_hqs(game)
        return []


class Move(Choice, frozen=True, tag="bct.move"):
    """The first order settles which battalion is moving."""

    def ask(self, game: Engagement) -> Decision:
        moving = game.staff(self.side).moving
        if moving:
            units = [unit for unit in game.on_table(self.side) if game.group(unit) == moving]
            units.sort(key=lambda unit: unit.ordered)
            end, prompt = Option(actions.DONE), "move or turn the rest, then press Done"
        else:
            units = waiting(game, self.side)
            end, prompt = Option(actions.HOLD_ALL), "choose a battalion or company to move"
        return Decision(
            self.side,
            prompt,
            units=[unit.id for unit in units],
            unit_options=lambda unit: list(options(game, game.unit(unit))),
            side_options=[end],
            pass_order=end.order(),
        )

    def check(self, game: Engagement, order: Order) -> None:
        check(game, order)

    def obey(self, game: Engagement, order: Order) -> Steps:
        side = self.side
        if order.unit is None:
            return self._finish(game)
        unit = game.unit(order.unit)
        game.change_staff(side, moving=game.group(unit))
        _carry_out(game, unit, order)
        # A lone marker faces the way that it went, and has nobody to wait for.
        there = [each for each in game.on_table(side) if game.group(each) == game.group(unit)]
        done = all(each.ordered and not each.is_stand for each in there)
        return self._finish(game) if done else [self]

    def _finish(self, game: Engagement) -> Steps:
        moving = game.staff(self.side).moving
        for unit in waiting(game, self.side):
            if moving in (None, game.group(unit)):
                game.change(unit.id, ordered=True)
        game.change_staff(self.side, moving=None)
        return []


def _carry_out(game: Engagement, unit: Stand, order: Order) -> None:
    moves, who = Moves(), unit.name if order.action == actions.STEP.id else company_name(unit)
    match order.action:
        case "move" | "advance" | "step" | "reverse":
            who = game.name_of(game.group(unit)) if order.action == "advance" else who
            moves = march(game, order)
            marching.report(game, unit.side, f"{who} on the move", moves)
        case "fall_back":
            moves = marching.fall_back(game, unit)
            marching.report(game, unit.side, f"{unit.name} falls back", moves)
        case "face" if order.to:
            game.face(unit.id, order.to)
            for each in game.with_it(unit):
                game.change(each.id, facing=game.unit(unit.id).facing)
        case "deploy":
            markers.deploy(game, unit)
        case "dismount":
            infantry.dismount(game, unit)
        case "remount":
            infantry.remount(game, unit)
        case "dig_in":
            infantry.dig_in(game, unit)
        case "leave":
            for each in game.with_it(unit):
                if not leaving.refusal(game, each):
                    for leaver in (each, *game.passengers(each)):
                        game.change(leaver.id, seen="spotted")
                    leaving.leave(game, each)
    markers.meet(game, moves)
