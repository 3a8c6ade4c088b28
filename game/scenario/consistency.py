"""Whether a saved game hangs together well enough to be shown and played on."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from msgspec import Struct, structs

from game.engine.controller import Controller
from game.engine.record import Record, digest
from game.engine.replay import difference
from game.engine.steps import Choice
from game.rules.common import goals, victory
from game.rules.common.places import off_the_table, on_table
from game.rules.common.problems import Keys, Problem, known
from game.rules.common.setup import Setup
from game.rules.common.state import BattleState
from game.scenario import checks, limits, playable
from game.scenario.errors import MOST_SHOWN

_OPTIONS_REHEARSED = 60
"""About a gang's worth. Each unit's may take sight to every enemy."""
_NAMING_UNITS = {"unit", "units", "fighter", "attacker", "defender", "enemy", "against", "leaver"}


def problems(setup: Setup, record: Record[Any], is_whole: bool) -> list[Problem]:
    """A record that is not whole has lost parts that could not be read, so it is not played on."""
    state = record.state
    # Units join a game in play, so it may have more than its scenario could.
    if len(state.units) > (most := 2 * limits.MOST["units"]):
        return [Problem(("state", "units"), f"there are over {most:,} units, which is the limit")]
    found = chain(*(check(setup, state) for check in (_units, _table, _points, _mentions)))
    found = chain(found, _history(setup, record), _progress(setup, state) if is_whole else ())
    if len(told := list(islice(found, MOST_SHOWN))) == MOST_SHOWN:
        return told
    stranded = list(islice(_stranded(setup, state, told), MOST_SHOWN))
    if told or not is_whole:
        return told + stranded
    # Wherever the rules themselves have put a unit, nobody should lose a game for it.
    if stranded and not _was_played_so(setup, record):
        return stranded
    return list(_rehearse(setup, record))


def _was_played_so(setup: Setup, record: Record[Any]) -> bool:
    if not record.log or record.log[-1].digest != digest(record.state):
        return False
    return not any(playable.places(setup)) and difference(setup.opening(), record) is None


def strange_names(setup: Setup) -> Iterator[Problem]:
    """In the save's copy of its scenario. They would not stop the game, but would change it."""
    for keys, cause in chain(checks.mistakes(setup.scenario, setup.numbers), playable.aims(setup)):
        if cause.startswith("unknown "):
            yield Problem(("scenario", *keys), cause)


def _roll_call(key: str, saved: dict[str, Any], ids: list[str]) -> Iterator[Problem]:
    """The state holds the scenario's units or devices, all of them and no others."""
    for name, thing in saved.items():
        yield from known(("state", key, name), "id", name, ids)
        if thing.id != name:
            yield Problem(("state", key, name, "id"), f"'{thing.id}' is filed under '{name}'")
    yield from (
        Problem(("state", key), f"'{name}' is missing") for name in ids if name not in saved
    )


def _unit_ids(setup: Setup, state: BattleState[Any]) -> list[str]:
    """The scenario's units, and those that have joined them."""
    listed = [unit.id for _, unit in checks.units(setup.scenario)]
    return listed + [name for name, unit in state.units.items() if unit.joined]


def _units(setup: Setup, state: BattleState[Any]) -> Iterator[Problem]:
    yield from _roll_call("units", state.units, _unit_ids(setup, state))
    profiles = getattr(setup.numbers, "profiles", {})
    for name, unit in state.units.items():
        keys = ("state", "units", name)
        yield from known((*keys, "side"), "side", unit.side, setup.sides)
        yield from known((*keys, "profile"), "profile", unit.profile, profiles)
        yield from known((*keys, "carrier"), "unit", unit.carrier, state.units)
        if min(unit.base, unit.height) <= 0:
            yield Problem(keys, "its base and its height must be more than 0")


def _stranded(setup: Setup, state: BattleState[Any], told: list[Problem]) -> Iterator[Problem]:
    """What is off the table, inside a wall or in mid-air, of all that is otherwise sound."""
    table, flawed = setup.scenario.table, {each.keys[:3] for each in told}
    doors = tuple(door for door in state.open_doors if door in setup.doors)
    # With no unit on it, since that would compare each with every other.
    battle = setup.opening().fork(structs.replace(state, units={}, open_doors=doors))
    for name, unit in state.units.items():
        keys = ("state", "units", name)
        if not on_table(table, unit.at):
            yield from off_the_table((*keys, "at"), table, unit.at)
        elif unit.on_table and keys not in flawed and (why := battle.obstruction(unit, unit.at)):
            yield Problem((*keys, "at"), f"it cannot stand there: {why}; move it clear")
    for name, device in state.devices.items():
        yield from off_the_table(("state", "devices", name, "at"), table, device.at)


def _table(setup: Setup, state: BattleState[Any]) -> Iterator[Problem]:
    yield from _roll_call("devices", state.devices, [each.id for each in setup.scenario.devices])
    for name, device in state.devices.items():
        keys = ("state", "devices", name)
        yield from known((*keys, "kind"), "kind of device", device.kind, setup.numbers.devices)
        yield from known((*keys, "carrier"), "unit", device.carrier, state.units)
        yield from known((*keys, "owner"), "side", device.owner, setup.sides)
    for n, door in enumerate(state.open_doors):
        yield from known(("state", "open_doors", n), "door", door, setup.doors)


def _points(setup: Setup, state: BattleState[Any]) -> Iterator[Problem]:
    for side, points in state.banked.items():
        keys: Keys = ("state", "banked", side)
        yield from known(keys, "side", side, setup.sides)
        if side in setup.sides and len(points) != len(goals.terms(setup, side)):
            yield Problem(keys, "these points do not match the side's scoring terms")


def _progress(setup: Setup, state: BattleState[Any]) -> Iterator[Problem]:
    keys = ("state", "stack", max(len(state.stack) - 1, 0))
    if state.result:
        yield from known(("state", "result", "winner"), "side", state.result.winner, setup.sides)
        if state.stack:
            yield Problem(keys, "the game is over, yet there are steps still to play")
    elif not (state.stack and isinstance(state.stack[-1], Choice)):
        yield Problem(keys, "the game is not over, yet nobody has a decision to make")


def _mentions(setup: Setup, state: BattleState[Any]) -> Iterator[Problem]:
    """A step deep in the stack is never rehearsed, so whom it names is checked here."""
    waiting: list[tuple[Keys, str, object]] = [(("state",), "", state)]
    while waiting:
        keys, field, value = waiting.pop()
        if isinstance(value, Struct):
            waiting += [((*keys, k), k, each) for k, each in structs.asdict(value).items()]
        elif isinstance(value, dict | tuple) and keys != ("state", "units"):
            inner = value.items() if isinstance(value, dict) else enumerate(value)
            waiting += [((*keys, key), field, each) for key, each in inner]
        elif isinstance(value, str) and field == "side":
            yield from known(keys, "side", value, setup.sides)
        elif isinstance(value, str) and field in _NAMING_UNITS:
            yield from known(keys, "unit", value, state.units)


def _history(setup: Setup, record: Record[Any]) -> Iterator[Problem]:
    for n, entry in enumerate(record.log):
        yield from known(("log", n, "side"), "side", entry.side, setup.sides)
    units = set(_unit_ids(setup, record.state))
    for n, event in enumerate(record.events):
        yield from known(("events", n, "side"), "side", event.side, setup.sides)
        yield from known(("events", n, "unit"), "unit", event.unit, units)
        for throw in event.throws:
            yield from known(("events", n, "throws"), "side", throw.side, setup.sides)
            if not throw.die or not all(1 <= face <= len(throw.die) for face in throw.faces):
                cause = f"a die of {len(throw.die)} faces cannot show {list(throw.faces)}"
                yield Problem(("events", n, "throws"), cause)


def _rehearse(setup: Setup, record: Record[Any]) -> Iterator[Problem]:
    """Only the rules know what their own names mean, so they are asked what a window would ask."""
    keys: Keys = ("state",)
    try:
        controller = Controller(setup.opening(), record)
        battle = setup.opening().fork(record.state)
        for unit in record.state.units.values():
            keys = ("state", "units", unit.id)
            battle.card(unit)
            battle.figure(unit)
        keys = ("state",)
        list(battle.markers())
        for each in battle.sides:
            victory.score_sheet(battle, each)
            battle.tray(each)
        if side := controller.deciding:
            keys = ("state", "stack", len(record.state.stack) - 1)
            decision = controller.view(side).decision
            assert decision
            list(islice(decision.open_options(), _OPTIONS_REHEARSED))
            controller.order(side, decision.pass_order)
    except KeyError as lack:
        yield Problem(keys, f"it names {lack}, which this game does not have")
    except Exception as fault:
        yield Problem(keys, f"the game cannot go on from here: {fault}")
