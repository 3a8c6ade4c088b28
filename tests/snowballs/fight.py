"""A snowball fight: how it opens, what its rules ask of it, and what it tells the window."""

from game.engine.decisions import Refused
from game.engine.odds import odds
from game.rules.common.battle import Battle
from game.rules.common.deployment import Deployment, lay_out
from game.rules.common.display import Card, Figure, Forecast, Modifier, counted
from game.rules.common.markers import common_markers
from game.table.measure import Mover

from .state import Child, FightState
from .turn import NewTurn, Volley


class Fight(Battle[Child]):
    damage_in = "hits"

    @classmethod
    def opening(cls, setup):
        children = {}
        for side in setup.scenario.sides:
            for spec in side.units:
                profile = setup.numbers.profiles[spec.profile]
                children[spec.id] = Child.mustered(spec, side.id, profile, warmth=profile.warmth)
        game = cls(setup, FightState(units=children))
        lay_out(game)
        game.push([Deployment(), NewTurn()])
        return game

    # For the rules

    @property
    def numbers(self):
        return self.setup.numbers

    def ready(self, side):
        return [child.id for child in self.on_table(side) if not child.acted]

    def route(self, child, to):
        return self.reach(child, self.threat_range(child)).route(to)

    def out_of_reach(self, child, target):
        if self.range_between(child, target) > self.numbers.throw.range:
            return "too far to throw"
        return "out of sight" if self.sighting(child, target).verdict == "hidden" else None

    def modifiers(self, child, target):
        throw, found = self.numbers.throw, self.sighting(child, target).verdict
        behind_cover = [Modifier("Obscured", throw.obscured)] if found == "obscured" else []
        return (Modifier("Snowballs", throw.dice), *behind_cover)

    # For the window and the computer

    def mover(self, unit):
        return Mover(unit.body, climb=0, safe_drop=0, leap=0)

    def threat_range(self, unit):
        return self.numbers.profiles[unit.profile].speed

    def forecast(self, attacker, target, action=None, item=None):
        self.check_enemies(attacker, target)
        if why := self.out_of_reach(attacker, target):
            raise Refused(why)
        volley = Volley.of(self, attacker, target)
        chances = odds(self, [volley], lambda events: str(events[0].amount))
        return Forecast(
            item=None,
            modifiers=self.modifiers(attacker, target),
            roll=counted(volley.snowballs, "die", "dice"),
            against=f"hitting on 1–{self.numbers.throw.hits_on}",
            outcomes=dict(sorted(chances.items())),
            labels={hits: counted(int(hits), "hit") for hits in chances},
            chance=1 - chances.get("0", 0),
            chance_of="to hit",
        )

    def figure(self, unit):
        return Figure(
            body=unit.body,
            side=self.sides.index(unit.side),
            facing=unit.facing,
            weapon="snowball",
            health=unit.warmth,
            full_health=self.numbers.profiles[unit.profile].warmth,
            spent=unit.acted,
        )

    def card(self, unit):
        profile, throw = self.numbers.profiles[unit.profile], self.numbers.throw
        stats = (("Speed", f"{profile.speed:g}"), ("Warmth", f"{unit.warmth}/{profile.warmth}"))
        arm = f"{counted(throw.dice, 'die', 'dice')} within {self.setup.length(throw.range)}"
        return Card(unit.name, profile.name, stats, (("Snowballs", arm),))

    def markers(self):
        return common_markers(self)
