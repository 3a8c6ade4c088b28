"""What a fighter may do with what is left of its activation, and why not the rest.

It has one Utility and one Combat action. Walk comes before or after the Combat action; the other
Utility actions come before it.
"""

from collections.abc import Callable, Iterator
from itertools import product

from msgspec import structs

from game.engine.decisions import Action, Option, PickPath, PickTarget, refusal_of
from game.rules.common import leaving
from game.rules.common.display import counted, whose
from game.rules.gang_war import actions, devices, melee, shooting
from game.rules.gang_war.attacks import Attack
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter

SizeUp = Callable[[Skirmish, Fighter, Fighter, str], Attack]


def options(game: Skirmish, fighter: Fighter) -> list[Option]:
    return [
        *_utility_options(game, fighter),
        *_combat_options(game, fighter),
        *_leave_option(game, fighter),
        Option(actions.END, fighter.id),
    ]


def _utility_options(game: Skirmish, fighter: Fighter) -> Iterator[Option]:
    numbers, engaged = game.numbers, bool(game.engaged_with(fighter))
    spent = "Utility spent" if fighter.utility else None
    too_late = spent or ("too late now" if fighter.combat_used else None)
    only_free = too_late or ("in melee" if engaged else None)
    only_engaged = too_late or (None if engaged else "not in melee")

    def move(action: Action, limit: float, catch: str, refusal: str | None) -> Option:
        note, prompt = game.setup.length(limit) + catch, f"choose where {fighter.name} {action.id}s"
        pick = PickPath(limit)
        return Option(action, fighter.id, pick=pick, note=note, prompt=prompt, refusal=refusal)

    def stance(action: Action, note: str, refusal: str | None) -> Option:
        return Option(action, fighter.id, note=note, refusal=refusal)

    def no_shot(action: Action) -> str | None:
        firer = structs.replace(fighter, utility=action.id)
        shots = product(game.enemies(fighter), game.guns(fighter))
        if all(refusal_of(shooting.shot, game, firer, *shot) for shot in shots):
            return "no target" if game.guns(fighter) else "no gun"
        return None

    yield move(actions.WALK, game.speed(fighter), "", spent)
    yield move(actions.RUN, game.run_speed(fighter), ", no attack", only_free)
    aim = f"+{counted(numbers.aim.attack, 'die', 'dice')}"
    yield stance(actions.AIM, aim, only_free or no_shot(actions.AIM))
    rapid = counted(numbers.rapid_fire.attacks, "attack")
    yield stance(actions.RAPID_FIRE, rapid, only_free or no_shot(actions.RAPID_FIRE))
    yield stance(actions.BERSERK, f"{numbers.berserk.attack:+} Attack", only_engaged)
    yield stance(actions.DEFEND, f"{numbers.defend.defence:+} Defence", only_engaged)


def _combat_options(game: Skirmish, fighter: Fighter) -> list[Option]:
    if fighter.combat_used or fighter.utility == "run":
        refusal = "Combat spent" if fighter.combat_used else "it ran"
        combat = (actions.SHOOT, actions.MELEE, actions.USE)
        return [Option(action, fighter.id, refusal=refusal) for action in combat]
    uses = list(devices.options(game, fighter))
    return [
        *_shoot_options(game, fighter),
        *(
            _attack_option(game, fighter, actions.MELEE, weapon, melee.blow, "nobody in contact")
            for weapon in game.melee_weapons(fighter)
        ),
        *(uses or [Option(actions.USE, fighter.id, refusal="nothing in reach")]),
    ]


def _shoot_options(game: Skirmish, fighter: Fighter) -> list[Option]:
    if not game.guns(fighter):
        return [Option(actions.SHOOT, fighter.id, refusal="no gun")]
    no_target = "in melee" if game.engaged_with(fighter) else "no target"
    return [
        _attack_option(game, fighter, actions.SHOOT, gun, shooting.shot, no_target)
        for gun in game.guns(fighter)
    ]


def _attack_option(
    game: Skirmish, fighter: Fighter, action: Action, weapon: str, size_up: SizeUp, no_target: str
) -> Option:
    pick = PickTarget(
        {
            enemy.id: refusal_of(size_up, game, fighter, enemy, weapon)
            for enemy in game.enemies(fighter)
        }
    )
    return Option(
        action,
        fighter.id,
        item=weapon,
        item_label=game.numbers.weapons[weapon].name,
        pick=pick,
        note=counted(len(pick.legal), "target"),
        prompt=f"choose {whose(fighter.name)} target",
        refusal=None if pick.legal else no_target,
    )


def _leave_option(game: Skirmish, fighter: Fighter) -> Iterator[Option]:
    """Leaving takes no action, so it can follow a Run."""
    if not leaving.leaving_goals(game, fighter.side):
        return
    edge = leaving.way_out_at_hand(game, fighter)
    refusal = leaving.refusal(game, fighter) or ("in melee" if game.engaged_with(fighter) else None)
    yield Option(actions.LEAVE, fighter.id, note=f"{edge} edge" if edge else "", refusal=refusal)
