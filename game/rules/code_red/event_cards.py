"""Event cards: small turns of luck, which are held until their owner wants them."""

from collections.abc import Iterator
from typing import Literal

from msgspec import structs

from game.engine.decisions import Decision, Option, Order, PickTarget
from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Choice, Roll, Step, Steps
from game.rules.code_red import actions, cover, morale, rolls, standing
from game.rules.code_red.catalogues import EventCard, Need, Stat
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Effect, Element
from game.rules.common.display import counted, whose

NEEDS: dict[Need, str] = {
    "infantry": "infantry",
    "machine_gun": "a machine gun",
    "anti_tank": "an anti-tank weapon",
    "cover": "infantry in cover",
    "chits": "a unit with a chit",
    "leader": "a leader",
    "caller": "an observer or JTAC",
    "strike": "an observer or JTAC with a strike on its way",
}
_ROLLS: dict[Stat, str] = {
    "fire": "to hit",
    "save": "to saves",
    "reaction": "to reaction tests",
    "morale": "to morale",
    "assault": "in close combat",
    "wounds": "to casualty checks",
    "damage": "to damage a vehicle",
    "call": "to call fire",
    "clear": "to clear a device",
}


def effect_words(game: Firefight, card: EventCard) -> str:
    by, when = card.by, "once" if card.lasts == "roll" else "this turn"
    more = "more" if by > 0 else "less"
    match card.stat:
        case "chits":
            return f"{'gains' if by > 0 else 'loses'} {counted(abs(by), 'chit')}"
        case "command":
            return f"{counted(abs(by), 'command die', 'command dice')} {more}"
        case "delay":
            return f"strike {counted(abs(by), 'turn')} {'later' if by > 0 else 'sooner'}"
        case "jam":
            return f"machine guns jam, {when}"
        case "move":
            far = game.setup.length(abs(by) * game.numbers.fog_of_war.move_step)
            return f"moves {far} {more}, this turn"
        case "dice":
            return f"{counted(abs(by), 'die', 'dice')} {more} in a volley, {when}"
    return f"{by:+} {_ROLLS[card.stat]}, {when}".replace("-", "−")


def text(game: Firefight, card: EventCard) -> str:
    return f"{card.target.capitalize()}: {effect_words(game, card)}"


def extra_move(game: Firefight, unit: Element) -> float:
    return rolls.total(game.effects(unit, "move")) * game.numbers.fog_of_war.move_step


def _meets(game: Firefight, unit: Element, need: Need | None) -> bool:
    weapons = [game.numbers.weapons[each] for each in game.weapons(unit)]
    caller = game.has_skill(unit, "observer") or game.has_skill(unit, "jtac")
    match need:
        case "infantry":
            return not game.is_vehicle(unit)
        case "machine_gun":
            return any(weapon.machine_gun for weapon in weapons)
        case "anti_tank":
            return any(weapon.penetration is not None for weapon in weapons)
        case "cover":
            return not game.is_vehicle(unit) and cover.from_blasts(game, unit.at) != "open"
        case "chits":
            return unit.chits > 0
        case "leader":
            return unit.command > 0
        case "caller":
            return caller
        case "strike":
            return caller and any(strike.side == unit.side for strike in game.state.strikes)
    return True


def options(game: Firefight, side: str) -> Iterator[Option]:
    for name in game.staff(side).cards:
        card = game.numbers.event_cards[name]
        lack = f"it needs {NEEDS[card.needs]}" if card.needs else "nobody to play it on"
        units = game.on_table(side if card.target == "friend" else game.opponent(side))
        pick = PickTarget({u.id: None if _meets(game, u, card.needs) else lack for u in units})
        prompt = f"choose the {card.target} for {card.name}"
        refusal = None if pick.legal else lack
        yield Option(actions.PLAY, None, name, card.name, pick, "", prompt, refusal, False)


def give_up(game: Firefight, side: str, name: str) -> None:
    game.change_staff(side, cards=tuple(each for each in game.staff(side).cards if each != name))


def obeyed(game: Firefight, side: str, order: Order) -> bool:
    """Takes the order if it plays an event card."""
    if order.action != actions.PLAY.id or not order.item or not order.target:
        return False
    card, unit = game.numbers.event_cards[order.item], game.unit(order.target)
    give_up(game, side, order.item)
    if card.stat == "chits":
        for _ in range(card.by):
            unit = morale.add_chit(game, unit)
        morale.remove_chits(game, unit, max(-card.by, 0))
    elif card.stat == "command":
        game.change_staff(unit.side, dice=max(game.staff(unit.side).dice + card.by, 0))
    elif card.stat == "delay":
        strikes = list(game.state.strikes)
        if ours := [n for n, strike in enumerate(strikes) if strike.side == unit.side]:
            due = max(strikes[ours[0]].due + card.by, game.state.turn)
            strikes[ours[0]] = structs.replace(strikes[ours[0]], due=due)
        game.update(strikes=tuple(strikes))
    else:
        game.update(effects=(*game.state.effects, Effect(order.item, unit.id)))
    words, detail = f"{card.name}, on {unit.name}", effect_words(game, card)
    game.emit(Event("card", words, detail, side, target=unit.id, path=(unit.at,), reveals=True))
    return True


def use_up(game: Firefight, roll: rolls.UnitRoll) -> None:
    """Removes the effects that lasted for this roll alone."""
    cards = game.numbers.event_cards

    def used(effect: Effect) -> bool:
        card = cards[effect.card]
        return effect.unit == roll.owner() and card.lasts == "roll" and card.stat in roll.stats

    game.update(effects=tuple(effect for effect in game.state.effects if not used(effect)))


def lapse(game: Firefight) -> None:
    """Removes the effects that lasted for the turn."""
    cards = game.numbers.event_cards
    kept = (e for e in game.state.effects if cards[e.card].lasts == "roll")
    game.update(effects=tuple(effect for effect in kept if cards[effect.card].stat != "move"))


class Draw(Roll, frozen=True, tag="code_red.draw"):
    """Each side has its own decks, and a card that has been played is shuffled back."""

    side: str
    hand: Literal["cards", "ambushes"] = "cards"

    def deck(self, game: Firefight) -> list[str]:
        numbers, held = game.numbers, getattr(game.staff(self.side), self.hand)
        most = numbers.fog_of_war.hand if self.hand == "cards" else numbers.ambush.hand
        every = numbers.event_cards if self.hand == "cards" else numbers.ambush_cards
        return [name for name in every if name not in held] if len(held) < most else []

    def dice(self, game: Firefight) -> Dice:
        deck = self.deck(game)
        return Dice(self.side, "draw", int(bool(deck)), numbered(len(deck) or 1))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        if throw.faces:
            hand = (*getattr(game.staff(self.side), self.hand), self.deck(game)[throw.total - 1])
            game.change_staff(self.side, **{self.hand: hand})
            what = "an event card" if self.hand == "cards" else "an Ambush card"
            game.emit(Event("draw", f"{game.setup.side_name(self.side)}: {what}", side=self.side))
        return []


class Window(Step, frozen=True, tag="code_red.window"):
    """The moment before a roll. Who is asked depends on how many cards he has, never on which."""

    side: str
    fight: bool = False

    def run(self, game: Firefight) -> Steps:
        staff = game.staff(self.side)
        wanted = staff.prompts == "always" or (staff.prompts == "fights" and self.fight)
        return [PlayCard(self.side, self.fight)] if wanted and staff.cards else []


def windows(game: Firefight, step: Step) -> Steps:
    if not isinstance(step, rolls.UnitRoll) or not game.state.staffs:
        return []
    side = game.unit(step.unit).side
    return [Window(each, step.opens_fight) for each in (side, game.opponent(side))]


def coming_roll(game: Firefight) -> rolls.UnitRoll | None:
    return next((s for s in reversed(game.state.stack) if isinstance(s, rolls.UnitRoll)), None)


class PlayCard(Choice, frozen=True, tag="code_red.play_card"):
    fight: bool = False

    def ask(self, game: Firefight) -> Decision:
        roll, hold = coming_roll(game), Option(actions.HOLD, note="play no card")
        before = f" before {whose(game.name_of(roll.unit))} {roll.called}" if roll else ""
        offered = [hold, *options(game, self.side), *standing.options(game, self.side)]
        return Decision(
            self.side,
            f"play a card{before}?",
            side_options=offered,
            pass_order=hold.order(),
            always_ask=True,
        )

    def obey(self, game: Firefight, order: Order) -> Steps:
        again = standing.obeyed(game, self.side, order) or obeyed(game, self.side, order)
        return [Window(self.side, self.fight)] if again else []
