"""BCT as a player sees it: map symbols, cards, plans, and the order of battle."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from game.rules.bct import artillery, damage, support_plan
from game.rules.bct.engagement import Engagement
from game.rules.bct.forces import Battery, company_name
from game.rules.bct.state import CONTACT, HQ, Phase, Stand
from game.rules.common.display import Arrow, Branch, Card, Figure, Marker, Tray, counted
from game.rules.common.markers import common_markers
from game.table.shapes import Cylinder

PHASES = dict.fromkeys(get_args(Phase), "") | {
    "artillery": "Artillery and air",
    "fire": "Direct fire",
}
SPECIALS = {"stabilised": "Stabilised", "atgm": "ATGM", "thermal": "TI", "recon": "Recon"}


def _initial(name: str) -> str:
    """What stands for a name on a counter: its number, or a letter."""
    words = name.split() or ["?"]
    word = next((each for each in words if len(each) < 3 or each[0].isdigit()), words[0])
    return "".join(filter(str.isdigit, word)) or word[0]


def label(game: Engagement, unit: Stand) -> str:
    """Such as A/1: its company, and its battalion."""
    battalion = game.battalion(unit)
    parts = [company_name(unit)] * unit.is_stand
    parts += [battalion.name or battalion.id] if battalion else []
    return "/".join(_initial(part).upper() for part in parts)


def figure(game: Engagement, unit: Stand) -> Figure:
    whole = game.numbers.damage.dispersed
    signs = {
        "hidden": unit.seen != "spotted" and unit.profile != CONTACT,
        unit.posture or "": unit.posture,
        "smoke": unit.smoke or unit.company in game.state.smoked,
        "aim": unit.he or unit.company in game.state.marked,
        "passengers": game.passengers(unit),
    }
    return Figure(
        body=unit.body,
        side=game.sides.index(unit.side),
        facing=unit.facing,
        weapon=game.profile(unit).symbol,
        faction=None,
        leader=False,
        health=whole - unit.damage,
        full_health=whole,
        spent=unit.ordered and game.state.phase == "movement",
        badges=tuple(name for name, shows in signs.items() if shows),
        form="stand",
        label=label(game, unit),
        red_from=game.numbers.damage.degraded,
    )


def card(game: Engagement, unit: Stand) -> Card:
    profile, battalion = game.profile(unit), game.battalion(unit)
    if unit.profile == CONTACT:
        return Card(
            unit.name, "Not yet spotted", (), (("It may be", "a scout, a marker or a stand"),)
        )
    if battalion and unit.profile == HQ:
        ratings = (battalion.mortars, battalion.air_defence, battalion.cohesion)
        stats = tuple(zip(("Mortars", "Air defence", "Cohesion"), map(str, ratings), strict=True))
        inside = Counter(game.profile(each).name for each in game.passengers(unit))
        lines = tuple((f"{count} × {name}", "in the marker") for name, count in inside.items())
        return Card(unit.name, f"Battalion HQ · {unit.seen}", stats, lines)
    where = " · ".join(
        [profile.name, company_name(unit), *([battalion.name or battalion.id] if battalion else [])]
    )
    specials = [name for key, name in SPECIALS.items() if getattr(profile, key)]
    now = [damage.condition(game, unit), "unspotted" if unit.seen != "spotted" else "spotted"]
    now += [f"{unit.posture} defence"] * bool(unit.posture) + ["moved"] * unit.moved
    return Card(
        unit.name,
        where,
        (
            ("Speed", f"{profile.speed:.3g}"),
            ("AT/AP", f"{profile.at}/{profile.ap}"),
            ("Range", f"{profile.reach[0]:.3g}/{profile.reach[1]:.3g}"),
            ("Defence", str(profile.defence)),
            ("Init", str(profile.init)),
        ),
        (
            ("Special", ", ".join(specials + ["Large"] * game.large(unit)) or "none"),
            ("Now", ", ".join(now)),
            ("Formation", unit.formation),
        ),
    )


def markers(game: Engagement) -> Iterator[Marker]:
    yield from common_markers(game)
    for n, cloud in enumerate(game.state.contaminated):
        body = Cylinder(f"contamination {n}", *cloud.at, game.numbers.chemical.radius, 0)
        yield Marker(body.id, "contamination", f"Contaminated to turn {cloud.last_turn}", body)


def arrows(game: Engagement, side: str) -> Iterator[Arrow]:
    staff = game.staff(side)
    for unit, target in staff.targets:
        yield Arrow(game.unit(unit).at, game.unit(target).at, radius=game.unit(target).base / 2)
    for mission in (each for each in staff.missions if each.kind != "counter"):
        words = f"{artillery.asset(game, side, mission.asset).label}: {mission.kind}"
        radius = (
            game.numbers.chemical.radius if mission.at else game.unit(mission.target or "").base
        )
        yield Arrow(None, artillery.mark_of(game, mission), words, radius)
    for name, points in Counter(mend.stand for mend in staff.mends if mend.stand).items():
        yield Arrow(None, game.unit(name).at, f"+{points}", game.unit(name).base * 0.7)
    for stand in game.stands(side) if game.state.phase == "mortars" else ():
        if stand.smoke or stand.he:
            yield Arrow(None, stand.at, "Smoke" if stand.smoke else "HE", stand.base * 0.7)


def _companies(game: Engagement, stands: list[Stand], depth: int) -> Iterator[Branch]:
    whole = game.numbers.damage.dispersed
    for company in dict.fromkeys(each.company for each in stands):
        members = [each for each in stands if each.company == company]
        there = [each for each in members if each.on_table]
        # Its main body is what a player most likely means, and not a scout out in front.
        there.sort(key=lambda each: (each.ordered, game.degraded(each), -len(game.with_it(each))))
        inside = [each.carrier for each in members if each.carrier]
        healths = tuple(
            1 - each.damage / whole if each.status != "destroyed" else 0 for each in members
        )
        units = tuple(each.id for each in there) or tuple(inside[:1])
        yield Branch(company_name(members[0]), depth, "", units, healths)


def _assets(game: Engagement, side: str) -> Iterator[Branch]:
    planned = {mission.asset: mission.kind for mission in game.staff(side).missions}
    for asset in support_plan.assets(game, side):
        note = "ready" if support_plan.can_fire(game, side, asset) else "spent"
        if isinstance(asset, Battery) and asset.salvos:
            left = (
                support_plan.salvos_left(game, side, asset, kind) for kind in ("he", "chemical")
            )
            note = counted(sum(left), "salvo")
        elif isinstance(asset, Battery) and asset.counter_battery:
            note = "counter"
        yield Branch(asset.label, 1, planned.get(asset.id, note))


def tray(game: Engagement, side: str) -> Tray:
    force, tree = game.force(side), list[Branch]()
    for battalion in game.orbat(side).battalions:
        stands = [each for each in force if each.battalion == battalion.id]
        left = sum(each.status != "destroyed" for each in stands)
        strength = f"{left}/{len(stands)}"
        tree.append(Branch(game.name_of(battalion.id), 0, strength, (battalion.id,)))
        tree += _companies(game, stands, 1)
    tree += _companies(game, [each for each in force if each.battalion is None], 0)
    if assets := list(_assets(game, side)):
        tree += [Branch("Artillery and air", 0), *assets]
    names = {phase: words or phase.capitalize() for phase, words in PHASES.items()}
    now = names[game.state.phase] if game.state.turn else ""
    return Tray(phases=tuple(names.values()), phase=now, tree=tuple(tree))
