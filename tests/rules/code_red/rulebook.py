"""The rulebook's tables, made from the rules' numbers. Run it to bring them up to date."""

from collections import Counter

from game.rules.code_red import ambush, event_cards
from tests.rules.books import BOOKS, with_tables
from tests.test_bundled_scenarios import bundled

RULEBOOK = BOOKS / "code-red.md"
BATTLE = bundled("the-well").opening()
NUMBERS = BATTLE.numbers


def flags(thing, **words):
    return ", ".join(word for key, word in words.items() if getattr(thing, key))


def several(names):
    return ", ".join(f"{n} × {name}" if n > 1 else name for name, n in Counter(names).items())


def faction(thing):
    return NUMBERS.factions[thing.faction].name if thing.faction else "Any"


def terrain_row(name, kind):
    also = flags(kind, conceals="conceals", area="area terrain", stops_vehicles="stops vehicles")
    also = "impassable" if kind.solid and not kind.standable else also
    return [f"`{name}`", kind.height, kind.cover, also]


def weapon_row(w):
    blast = f"{w.blast.radius:g} in, {w.blast.dice} dice" if w.blast else ""
    also = ", ".join(
        filter(None, [flags(w, heavy="heavy"), f"{w.shots} dice to hit" * (w.shots > 1)])
    )
    return [
        w.name,
        "Any" if w.range > 100 else w.range,
        w.dice or "",
        w.penetration or "",
        blast,
        also,
    ]


def strike_row(name, s):
    [support] = [each for each in NUMBERS.supports.values() if name in each.fires]
    source = f"{support.name}: {support.calls} calls, {support.points} points"
    return [s.name, s.radius, s.dice, s.penetration or "", s.scatter, source]


def table_row(t):
    groups = (" + ".join(NUMBERS.profiles[each].name for each in group) for group in t.pool)
    return [t.name, faction(t), " / ".join(map(str, t.points)), several(groups) or f"{t.ieds} IEDs"]


def profile_row(name, p):
    quality = p.training + f", morale {p.morale:+}" * bool(p.morale)
    if p.front_armour is None:
        has = several(NUMBERS.figures[each].name for each in p.figures)
        has += f"; {p.body_armour} body armour" * (p.body_armour != "none")
    else:
        has = several(NUMBERS.weapons[each].name for each in p.weapons)
        has += f"; front armour {p.front_armour}" + f"; {p.seats} seats" * bool(p.seats)
    return [f"{p.name} (`{name}`)", faction(p), p.points, quality, has]


def up_to_date(text):
    cards, profiles = NUMBERS.event_cards.values(), NUMBERS.profiles.items()
    return with_tables(
        text,
        {
            "Terrain | Height | Cover | Also": (terrain_row(*e) for e in NUMBERS.terrain.items()),
            "Weapon | Range | Dice | Penetration | Blast | Also": map(
                weapon_row, NUMBERS.weapons.values()
            ),
            "Strike | Radius | Dice | Penetration | Scatter | From": (
                strike_row(*e) for e in NUMBERS.strikes.items()
            ),
            "Table | List | Points by tier | Pool": map(table_row, NUMBERS.tables.values()),
            "Event card | Played on | Effect": (
                [
                    c.name,
                    f"{c.target}{f': {event_cards.NEEDS[c.needs]}' if c.needs else ''}",
                    event_cards.effect_words(BATTLE, c),
                ]
                for c in cards
            ),
            "Ambush card | Effect": (
                [c.name, ambush.text(c)] for c in NUMBERS.ambush_cards.values()
            ),
            "Unit | List | Points | Quality | Has": (profile_row(*e) for e in profiles),
        },
    )


if __name__ == "__main__":
    RULEBOOK.write_text(up_to_date(RULEBOOK.read_text("utf-8")), "utf-8")
