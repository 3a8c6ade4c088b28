"""What a unit may be ordered to do, and why not the rest."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from game.engine.decisions import (
    Action,
    Option,
    Order,
    PickPath,
    PickPoint,
    PickTarget,
    refusal_of,
)
from game.rules.code_red import actions, assault, casualties, fire, ieds, routes, support, transport
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common import leaving
from game.rules.common.display import counted, whose

AFTER: dict[str, tuple[Action, ...]] = {
    "move": (actions.FIRE, actions.DISMOUNT, actions.FACE, actions.LEAVE),
    "rapid": (actions.FACE, actions.LEAVE),
    "face": (actions.FIRE, actions.DISMOUNT, actions.LEAVE),
    "fire": (actions.MOVE, actions.FACE, actions.LEAVE),
    "dismount": (actions.MOVE, actions.FACE, actions.LEAVE),
}
"""What may follow each action in the same activation. Any other is the whole of one."""


def options(game: Firefight, unit: Element, only: str | None = None) -> list[Option]:
    activation = game.state.activation
    done = activation.done if activation and activation.unit == unit.id else ()
    found: list[Option] = []
    for action, offers in OFFERS.items():
        if only not in (None, action.id):
            continue
        if game.suppressed(unit) and action is not actions.RALLY:
            barred = "suppressed"
        else:
            barred = "" if all(action in AFTER.get(each, ()) for each in done) else "not now"
        if not barred:
            found += offers(game, unit)
        elif action in (actions.MOVE, actions.RAPID, actions.FIRE):
            found.append(Option(action, unit.id, refusal=barred))
    return found


def check(game: Firefight, order: Order) -> None:
    """Refuses an order whose place will not do."""
    if order.unit is None or order.to is None:
        return
    unit = game.unit(order.unit)
    if order.action == actions.CALL.id:
        support.check_mark(game, unit, order.to)
    elif order.action != actions.FACE.id:
        routes.route(game, unit, order.to, routes.limit(game, unit, order.action == "rapid"))


def _picking(option: Option, refusals: Mapping[str, str | None], none: str, what: str) -> Option:
    pick = PickTarget(refusals)
    note, refusal = counted(len(pick.legal), what), None if pick.legal else none
    return replace(option, pick=pick, note=note, refusal=option.refusal or refusal)


def _move(game: Firefight, unit: Element, rapid: bool = False) -> Iterator[Option]:
    far = routes.limit(game, unit, rapid)
    yield Option(
        actions.RAPID if rapid else actions.MOVE,
        unit.id,
        pick=PickPath(far),
        note=game.setup.length(far) + ", no fire" * rapid,
        prompt=f"choose where {unit.name} {'dashes' if rapid else 'moves'}",
        refusal=routes.stuck(game, unit) or (casualties.slowed(game, unit) if rapid else None),
    )


def _face(game: Firefight, unit: Element) -> Iterator[Option]:
    if game.is_vehicle(unit):
        pick, prompt = PickPoint(0, 0), f"choose which way {unit.name} faces"
        refusal = routes.stuck(game, unit)
        yield Option(actions.FACE, unit.id, None, "Face this way", pick, "", prompt, refusal)


def _fire(game: Firefight, unit: Element) -> Iterator[Option]:
    prompt = f"choose {whose(unit.name)} target"
    for way in fire.ways_to_fire(game, unit):
        refusals = {enemy.id: fire.refusal(game, unit, enemy, way) for enemy in game.enemies(unit)}
        ready = way == fire.VOLLEY or way in fire.ready_weapons(game, unit)
        option = Option(actions.FIRE, unit.id, way, fire.label(game, way), prompt=prompt)
        yield _picking(option, refusals, "no target" if ready else "not set up", "target")


def _assault(game: Firefight, unit: Element) -> Iterator[Option]:
    if not game.is_vehicle(unit):
        prompt, stuck = f"choose whom {unit.name} assaults", routes.stuck(game, unit)
        option = Option(actions.ASSAULT, unit.id, prompt=prompt, refusal=stuck, by_default=False)
        refusals = {
            enemy.id: refusal_of(assault.way_in, game, unit, enemy) for enemy in game.enemies(unit)
        }
        yield _picking(option, refusals, "nobody in reach", "target")


def _overwatch(game: Firefight, unit: Element) -> Iterator[Option]:
    note = f"{game.numbers.reactions.overwatch:+} to react"
    yield Option(
        actions.OVERWATCH, unit.id, note=note, refusal="pinned" * game.pinned(unit) or None
    )


def _rally(game: Firefight, unit: Element) -> Iterator[Option]:
    refusal = None if unit.chits else "no chits"
    yield Option(actions.RALLY, unit.id, note=counted(unit.chits, "chit"), refusal=refusal)


def _set_up(game: Firefight, unit: Element) -> Iterator[Option]:
    if game.needs_setting_up(unit):
        yield Option(actions.SET_UP, unit.id, refusal="it is set up" if unit.set_up else None)


def _mount(game: Firefight, unit: Element) -> Iterator[Option]:
    carriers = [each for each in game.on_table(unit.side) if game.seats(each)]
    if carriers and not game.is_vehicle(unit):
        prompt, stuck = f"choose what {unit.name} mounts", routes.stuck(game, unit)
        option = Option(actions.MOUNT, unit.id, prompt=prompt, refusal=stuck)
        refusals = {each.id: transport.mount_refusal(game, unit, each) for each in carriers}
        yield _picking(option, refusals, "no seats near", "vehicle")


def _dismount(game: Firefight, unit: Element) -> Iterator[Option]:
    if game.seats(unit):
        aboard = len(game.passengers(unit))
        refusal = None if aboard else "empty"
        yield Option(actions.DISMOUNT, unit.id, note=counted(aboard, "unit"), refusal=refusal)


def _clear(game: Firefight, unit: Element) -> Iterator[Option]:
    if (suspects := ieds.suspects(game, unit)) and not game.is_vehicle(unit):
        prompt, stuck = f"choose the device that {unit.name} clears", routes.stuck(game, unit)
        option = Option(actions.CLEAR, unit.id, prompt=prompt, refusal=stuck)
        refusals = {m.id: None if ieds.way_to(game, unit, m) else "out of reach" for m in suspects}
        yield _picking(option, refusals, "none in reach", "device")


def _leave(game: Firefight, unit: Element) -> Iterator[Option]:
    if leaving.ways_out(game, unit):
        edge = leaving.way_out_at_hand(game, unit)
        refusal = routes.stuck(game, unit) or leaving.refusal(game, unit)
        yield Option(actions.LEAVE, unit.id, note=f"{edge} edge" if edge else "", refusal=refusal)


OFFERS: dict[Action, Callable[[Firefight, Element], Iterable[Option]]] = {
    actions.MOVE: _move,
    actions.RAPID: lambda game, unit: _move(game, unit, rapid=True),
    actions.FACE: _face,
    actions.FIRE: _fire,
    actions.ASSAULT: _assault,
    actions.OVERWATCH: _overwatch,
    actions.RALLY: _rally,
    actions.SET_UP: _set_up,
    actions.MOUNT: _mount,
    actions.DISMOUNT: _dismount,
    actions.CLEAR: _clear,
    actions.CALL: support.call_options,
    actions.LEAVE: _leave,
}
