"""A side's view, log, decisions, refusals and previews hold nothing that it has not spotted."""

import random

import pytest

from game.engine.controller import Controller
from game.engine.decisions import Order, PickPath, PickPoint, PickTarget, Refused
from game.rules.common import victory
from tests.rules.bct.field import Field, Loaded, battalion, company, duel, piece, scenario, stand

HIDDEN = {"posture": "hasty"}
GUNS = {"batteries": [{"id": "guns"}, {"id": "gas", "salvos": {"chemical": 1}}]}


def tried(game, option):
    """The orders that a player might hover over."""
    if isinstance(option.pick, PickTarget):
        return [option.order(target) for target in (*option.pick.refusals, "h1", "k")]
    return (
        [option.order(to=(44, 45, 0)), option.order(to=(43, 42, 0))]
        if option.pick
        else [option.order()]
    )


def all_that_red_knows(field):
    view = field.view("red")
    game, decision = view.game, view.decision
    units = game.on_table()
    known = [
        game.state,
        view.events,
        list(game.markers()),
        list(game.arrows("red")),
        game.tray("red"),
    ]
    known += [[game.card(u) for u in units], [game.figure(u) for u in units]]
    known += [victory.score_sheet(game, side) for side in game.sides]
    known += [game.threat(enemy, game.unit("a2")) for enemy in game.on_table("blue")]
    for name in (None, *decision.units) if decision else ():
        for option in decision.options(name):
            known.append(option)
            for order in tried(game, option) if name in (None, "a2") else ():
                known.append(refusal := view.refusal(order))
                if order.to and order.unit and not refusal:
                    known.append(game.once_moved(order).state)
    return known


def world(hidden_at, contact, inside, **keys):
    """Blue has a spotted stand, a contact, a marker and a secret company."""
    red = {"units": company("a", "t64", 40, battalion="own"), **GUNS}
    red["battalions"] = [battalion("own", 10, 45, mortars=1)]
    blue = [stand("b", "t64", 60, 45), stand("k", contact, 65, 30, **keys)]
    blue += company("h", "t64", *hidden_at, **HIDDEN) + company("m", inside, battalion="bn")
    blue = {"units": blue, "battalions": [battalion("bn", 85, 45)]}
    return Field(red, blue, False, objectives=[{"id": "hill", "at": [47, 45]}]).spot("b")


def test_two_games_that_differ_only_in_secrets_look_alike_for_a_whole_turn():
    one = world((46, 45), "brdm", "bmp1")
    other = world((70, 70), "m1", "t64", facing=10, base=3, formation="column")
    other.rig("k", damage=1).rig("bn", called=True, moved=True, fired=True)
    phases = set()
    while one.turn == 1:
        assert one.deciding == other.deciding
        assert all_that_red_knows(one) == all_that_red_knows(other)
        phases.add(one.state.phase)
        for field in (one, other):
            field.controller.order(field.deciding, field.decision.pass_order)
    assert all_that_red_knows(one) == all_that_red_knows(other)
    assert phases == {"movement", "mortars", "artillery", "fire"}


def test_a_contact_has_only_a_place_and_a_number():
    field = world((70, 70), "m1", "t64")
    blue = field.view("red").game.on_table("blue")
    assert [(u.id, u.profile) for u in blue] == [
        ("b", "t64"),
        *((field[n].alias, "contact") for n in ("k", "bn")),
    ]
    assert set(field.view("red").game.state.units) == {u.id for u in blue} | {
        "a1",
        "a2",
        "a3",
        "own",
    }
    with pytest.raises(Refused, match="not spotted"):
        field.battle.forecast(field["a2"], blue[1])


def test_the_enemy_sees_a_contact_move_and_nothing_of_a_secret_move():
    field = world((70, 70), "m1", "t64").side("hold_all")
    before = field.view("red").events
    assert field.do("h2", "move", "line", to=(67, 70)).side("done").view("red").events == before
    [event] = field.do("k", "step", to=(63, 30)).view("red").events[len(before) :]
    assert (event.text, [name for name, _ in event.moves]) == ("Enemy movement", [field["k"].alias])


def test_a_contact_that_fires_shows_neither_its_name_nor_its_dice():
    field = duel(spotted=False, holding=()).spot("a").end_turn(attack=[6])
    [event] = [each for each in field.view("red").events if each.target == "a"]
    assert (event.text, event.unit, event.throws) == ("Contact 2 fires at A", None, ())


def test_a_sides_plans_are_its_own():
    field = world((70, 70), "m1", "t64").spot("a1").until("fire", "blue")
    assert field.staff().targets and "red" not in field.view("blue").game.state.staffs


def test_the_log_does_not_say_what_gas_did_to_the_unspotted():
    field = world((62.6, 45), "m1", "t64").until("artillery").side("chemical", "gas", to=(61, 45))
    field.side("stand_down", "guns").end_turn(call=[6])
    assert field.damage("b", "h2") == [1, 1]
    assert [e.unit for e in field.view("red").events if e.kind == "gassed"] == ["b"]


def test_a_move_that_finds_the_enemy_cannot_be_undone():
    field = world((47, 45), "m1", "t64").do("a2", "move", "line", to=(42, 45))
    field.controller.undo("red")
    assert field.do("a2", "move", "line", to=(44, 45))["h2"].seen == "spotted"
    assert not field.controller.can_undo("red")


def test_a_battalion_deploys_with_no_regard_to_secret_enemies_and_meets_them():
    def deployed(y):
        red = {
            "units": company("a", "t64", battalion="bn"),
            "battalions": [battalion("bn", 40, 45)],
        }
        return Field(red, [stand("b", "t64", 40, y, **HIDDEN)], False).do("bn", "deploy")

    near, far = deployed(51), deployed(80)
    assert near["a3"].at == far["a3"].at
    assert (near["b"].seen, far["b"].seen) == ("spotted", "secret")


def test_infantry_who_dismount_beside_a_secret_enemy_meet_him():
    def dismounted(x, y):
        blue = [stand("b", "t64", x, y, **HIDDEN)]
        return Field([stand("a", "bmp2", 40, 45)], blue, False, options={"infantry": True}).do(
            "a", "dismount"
        )

    x, y, _ = dismounted(100, 45)["a infantry"].at
    near = dismounted(40 + (x - 40) * 2.1, 45 + (y - 45) * 2.1)
    assert (near["a infantry"].at[:2], near["b"].seen) == ((x, y), "spotted")


def test_an_hq_that_falls_back_into_a_secret_enemy_meets_him():
    red = {
        "units": [stand("a", "t64", 10, 10, battalion="bn")],
        "battalions": [battalion("bn", 40, 45)],
    }
    blue = [stand("b", "t64", 48, 45), stand("h", "t64", 30, 45, **HIDDEN)]
    assert Field(red, blue, False).end_turn()["h"].seen == "spotted"


def test_a_stand_placed_on_a_secret_enemy_is_accepted_and_then_stands_aside():
    red = {"units": [stand("a", "t64")], "deploy": [[0, 0], [60, 0], [60, 90], [0, 90]]}
    opening = scenario(red, [stand("b", "t64", 50, 45, **HIDDEN)]).opening()
    controller = Loaded(opening, Controller.start(opening, 1).record)
    controller.order("red", Order("place", "a", to=(50, 45, 0)))
    controller.order("red", Order("ready"))
    game = controller.view("red").game
    assert game.unit("b").at[:2] == (50, 45) and not game.obstruction(
        game.unit("a"), game.unit("a").at
    )


def any_order(view, luck):
    decision, game = view.decision, view.game
    for _ in range(6 * (luck.random() < 0.75)):
        options = decision.options(luck.choice([None, *decision.units]))
        option = luck.choice([each for each in options if not each.refusal] or options)
        order = option.order()
        if isinstance(option.pick, PickTarget) and option.pick.legal:
            order = option.order(luck.choice(option.pick.legal))
        elif isinstance(option.pick, PickPath | PickPoint):
            x, y, _ = (game.unit(option.unit) if option.unit else luck.choice(game.on_table())).at
            order = option.order(to=(x + luck.uniform(-4, 4), y + luck.uniform(-3, 3), 0))
        if not view.refusal(order):
            return order
    return decision.pass_order


def melee(**keys):
    sides = []
    for side, x, back in (("r", 50, -14), ("b", 62, 14)):
        units = company(f"{side}-hid", "bmp2", x, 38, **HIDDEN) + company(
            f"{side}-eye", "m3", x, 52, 2
        )
        units += company(f"{side}-in", "bmp1", battalion=f"{side}-bn")
        guns = [{"id": f"{side} guns"}, {"id": f"{side} gas", "salvos": {"chemical": 2}}]
        hq = battalion(f"{side}-bn", x + back, 45, mortars=1, cohesion=2, air_defence=1)
        sides.append(
            {
                "units": units,
                "battalions": [hq],
                "batteries": guns,
                "flights": [{"id": f"{side} air"}],
            }
        )
    options = {"infantry": True, "contamination": True, "spotting": {"needs": 7}}
    return scenario(
        *sides, options=options, terrain=[piece("woods", 54, 30, 58, 42)], turns=5, **keys
    )


def play_at_random(setup, seed):
    opening, luck, ever_spotted = setup.opening(), random.Random(seed), set()
    controller = Controller.start(opening, seed)
    while side := controller.deciding:
        game = opening.fork(controller.record.state)
        assert not any(game.obstruction(unit, unit.at) for unit in game.on_table())
        ever_spotted |= {u.id for u in game.state.units.values() if u.seen == "spotted"}
        for viewer in game.sides:
            view = controller.view(viewer)
            words = repr((view.game.state, view.events[-40:])).lower()
            unknown = (
                u
                for u in game.state.units.values()
                if u.side != viewer and u.id not in ever_spotted
            )
            assert [u.id for u in unknown if u.is_stand and f"'{u.id}'" in words] == []
        controller.order(side, any_order(controller.view(side), luck))
    return controller


@pytest.mark.parametrize(("seed", "hexes"), [(1, None), (2, None), (3, 2.5)])
def test_in_random_games_no_view_names_an_unspotted_stand_and_no_bases_overlap(seed, hexes):
    setup = melee(
        table={"width": 120, "depth": 90, "hex": hexes} if hexes else {"width": 120, "depth": 90}
    )
    assert any(event.kind == "fire" for event in play_at_random(setup, seed).record.events)
