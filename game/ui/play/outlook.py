"""The outlook from where a unit is or would be: whom it sees, who sees it, and at what odds."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.engine.decisions import Refused
from game.rules.common.battle import Battle
from game.rules.common.display import Forecast, Sighting
from game.rules.common.state import Unit
from game.table.side_view import SideView


class Line(NamedTuple):
    """Sight between the unit and one enemy, which need not be the same both ways."""

    enemy: Unit
    range: float
    sees: Sighting
    seen: Sighting


@dataclass(frozen=True, eq=False)
class Outlook:
    battle: Battle[Any]
    unit: Unit
    lines: list[Line]
    focus: Line
    """The enemy pointed at; failing that the best target, the worst threat, or the nearest."""
    forecast: Forecast | None
    incoming: bool
    """The forecast is of the enemy's attack on the unit."""
    refusal: str | None
    side_view: SideView

    def open_lines(self) -> list[Line]:
        """Those with sight either way. They reach as far as Threats' dots do, and no further."""
        near = (line for line in self.lines if line.range <= self.battle.watch_range)
        return [line for line in near if {line.sees.verdict, line.seen.verdict} != {"hidden"}]


def outlook(
    battle: Battle[Any],
    unit: Unit,
    pointed_at: Unit | None = None,
    action: str | None = None,
    item: str | None = None,
) -> Generator[None, None, Outlook | None]:
    """It yields after each piece of work, so that the window can go on drawing."""
    lines = []
    for enemy in battle.enemies(unit):
        gap = battle.range_between(unit, enemy)
        lines.append(Line(enemy, gap, battle.sighting(unit, enemy), battle.sighting(enemy, unit)))
        yield
    if not lines:
        return None
    pointed = [line for line in lines if pointed_at and line.enemy.id == pointed_at.id]
    nearest_first = sorted(pointed or lines, key=lambda e: (e.sees.verdict == "hidden", e.range))

    odds: list[tuple[Line, Forecast]] = []
    refusal = None
    # The nearest is tried even if hidden, for the sake of the reason.
    for line in nearest_first[:1] + [e for e in nearest_first[1:] if e.sees.verdict != "hidden"]:
        try:
            odds.append((line, battle.forecast(unit, line.enemy, action, item)))
        except Refused as refused:
            refusal = refusal or str(refused)
        yield
    incoming = not odds and not pointed
    if incoming:
        watching = [line for line in nearest_first if line.seen.verdict != "hidden"]
        threats = ((line, battle.threat(line.enemy, unit)) for line in watching)
        odds = [(line, forecast) for line, forecast in threats if forecast]
    focus, forecast = (
        max(odds, key=lambda pair: pair[1].chance) if odds else (nearest_first[0], None)
    )
    yield
    profile = battle.side_view(unit, focus.enemy)
    return Outlook(battle, unit, lines, focus, forecast, incoming and bool(odds), refusal, profile)
