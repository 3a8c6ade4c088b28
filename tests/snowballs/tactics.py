"""The computer throws when it can, and otherwise makes for the nearest objective or enemy."""

import math

from game.engine.decisions import PickPath, PickTarget


class Bully:
    def choose(self, view, luck):
        game, options = view.game, list(view.decision.open_options())
        throws = [
            (game.forecast(game.unit(o.unit), game.unit(target)).chance, o.order(target))
            for o in options
            if isinstance(o.pick, PickTarget)
            for target in o.pick.legal
        ]
        if throws:
            return max(throws, key=lambda throw: throw[0])[1].because("The likeliest hit")
        for option in (o for o in options if isinstance(o.pick, PickPath)):
            child = game.unit(option.unit)
            goals = [game.setup.seat(each.at) for each in game.setup.scenario.objectives]
            goals = goals or [enemy.at for enemy in game.enemies(child)]
            goal = min(goals, key=lambda at: math.dist(at, child.at), default=child.at)
            order = option.order(to=game.toward(child, option.pick.limit, goal).end)
            if view.refusal(order) is None:
                return order.because("Nobody to throw at")
        return view.decision.pass_order


TACTICS = {"veteran": Bully}
