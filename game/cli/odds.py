"""`odds`: the exact odds of one attack from the set-up positions."""

import argparse

from game.cli import arguments
from game.cli.output import Misuse, say, say_json, say_table
from game.scenario.errors import printable


def add_parser(subparsers: arguments.Subparsers) -> None:
    summary = "the exact odds of one attack from the set-up positions"
    parser = arguments.add_command(subparsers, "odds", odds, summary)
    arguments.add_scenario(parser)
    parser.add_argument("attacker", metavar="ATTACKER", help="the id of the unit that attacks")
    parser.add_argument("target", metavar="TARGET", help="the id of its target")
    parser.add_argument("--action", metavar="NAME", help="default: the game's usual attack")
    parser.add_argument("--weapon", metavar="ID", help="default: the best that is legal")


def odds(args: argparse.Namespace) -> int:
    from game.engine.decisions import Refused
    from game.rules.common.display import percent
    from game.rules.common.problems import unknown

    setup = arguments.scenario(args.scenario)
    battle, attacks = setup.opening(), setup.ruleset.attacks
    attacker = arguments.unit(battle, args.attacker, args.scenario)
    target = arguments.unit(battle, args.target, args.scenario)
    action = attacks[0] if args.action is None else args.action
    if action not in attacks:
        raise Misuse(printable(f"--action: {unknown((), 'action', action, attacks).cause}"))
    try:
        forecast = battle.forecast(attacker, target, action, args.weapon)
    except Refused as refused:
        attack = f"'{attacker.id}' cannot attack '{target.id}' ({action})"
        raise Misuse(printable(f"{args.scenario}: {attack}: {refused}")) from refused

    if args.json:
        modifiers = [
            {"name": name, "value": value} | ({} if of == "dice" else {"of": of})
            for name, value, of in forecast.modifiers
        ]
        answer = {"action": action, "weapon": forecast.item, "modifiers": modifiers}
        say_json(answer | {"outcomes": forecast.outcomes})
        return 0
    weapon = f", {forecast.item}" if forecast.item else ""
    say(f"{attacker.name} attacks {target.name} ({action}{weapon})")
    lines = enumerate(forecast.modifiers)
    rows = ((name, f"{value:+}" if n else value, of) for n, (name, value, of) in lines)
    say_table(rows, "<>", indent=2)
    say(f"{forecast.roll}; {forecast.against}")
    chances = forecast.outcomes.items()
    say_table(((forecast.labels[key], percent(chance)) for key, chance in chances), "<>", indent=2)
    say(f"{percent(forecast.chance)} {forecast.chance_of}")
    return 0
