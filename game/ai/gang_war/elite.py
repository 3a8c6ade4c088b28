"""The elite foresees the whole firefight, times its activations, and tries the enemy's replies."""

from game.ai.gang_war import reasons, replies
from game.ai.gang_war.foresight import Foresight
from game.ai.gang_war.ground import Ground
from game.ai.gang_war.harm import Harm
from game.ai.gang_war.initiative import race
from game.ai.gang_war.outlook import Outlook
from game.ai.gang_war.plans import Plan
from game.ai.gang_war.position import Position
from game.ai.gang_war.tastes import Tastes
from game.ai.gang_war.veteran import Thought, Veteran
from game.engine.decisions import Order
from game.engine.view import View
from game.rules.gang_war.actions import END
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter


class Elite(Veteran):
    weights: Tastes

    def __init__(self, weights: Tastes | None = None) -> None:
        super().__init__(weights or Tastes())
        self._rival = Veteran()

    def _position(self, view: View[Skirmish], harm: Harm) -> Position:
        if not view.game.on_table(view.game.opponent(view.side)):
            return super()._position(view, harm)
        return Foresight(view.game, view.side, harm, self.weights)

    def _ground(self, position: Position, fighter: Fighter, *, may_run: bool) -> Ground:
        if isinstance(position, Foresight):
            return Outlook(position, fighter, may_run=may_run)
        return super()._ground(position, fighter, may_run=may_run)

    def _activate(self, view: View[Skirmish], position: Position, ready: list[Fighter]) -> Order:
        if all(enemy.activated for enemy in position.enemies):
            return super()._activate(view, position, ready)
        fighters, most = self._in_turn(position, ready), int(self.weights.fighters)
        if len(fighters) > most:
            # The least urgent is kept too, since moving him may cost nothing.
            fighters[most - 1 :] = fighters[-1:] if most > 1 else fighters[:1]
        thoughts = [self.think(view, position, fighter) for fighter in fighters]
        thought = max(thoughts, key=_hurry) if len(thoughts) > 1 else thoughts[0]
        return reasons.explained(position, self._looking_ahead(view, thought), thought.ground)

    def _looking_ahead(self, view: View[Skirmish], thought: Thought) -> Plan:
        """Of the plans that are nearly as good as each other, the best after the enemy's reply."""
        (plans, ground), tastes = thought, self.weights
        lines: list[Plan] = []
        for plan in plans:
            if len(lines) >= tastes.lines or plan.value < plans[0].value - tastes.doubt:
                break
            if not any(_alike(ground, plan, line) for line in lines):
                lines += [] if view.refusal(plan.order) else [plan]
        if ground is None or len(lines) < 2 or not (enemies := replies.repliers(ground, lines)):
            return plans[0]

        def after_reply(plan: Plan) -> float:
            return plan.value - tastes.reply * replies.best_reply(
                ground, plan, enemies, self._rival
            )

        return max(lines, key=after_reply)


def _hurry(thought: Thought) -> float:
    """What a fighter would lose by waiting until the enemy has acted."""
    plans, ground = thought
    if not isinstance(ground, Outlook):
        return plans[0].value
    position, fighter = ground.position, ground.fighter
    later = ground.if_last(plans)
    held_up = plans[0].order.action == END.id and position.errands.to_go(fighter)
    return plans[0].value - later + race(position, fighter) - position.weights.jog * bool(held_up)


def _alike(ground: Ground | None, one: Plan, other: Plan) -> bool:
    """Whether two plans end within a base of each other, and leave the enemy the same choices."""
    if ground is None:
        return True
    apart = ground.game.measure.distance(ground.spot(one.row)[:2], ground.spot(other.row)[:2])
    return apart < ground.fighter.base and (one.utility == "run") == (other.utility == "run")
