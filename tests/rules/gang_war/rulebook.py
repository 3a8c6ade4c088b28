"""The rulebook's tables, made from the rules' numbers. Run it to bring them up to date."""

from tests.rules.books import BOOKS, with_tables
from tests.rules.tabletop import fighter, scenario

RULEBOOK = BOOKS / "gang-war.md"
NUMBERS = scenario([fighter("a", 2, 2)], [fighter("b", 9, 9)], weapons={}, armours={}).numbers


def sponsor(hire):
    return NUMBERS.sponsors[hire.sponsor].name if hire.sponsor else "Any"


def profile_row(p):
    notes = ["boss"] * p.boss + ([f"stealth {p.stealth:g} in"] if p.stealth is not None else [])
    kit = [*(NUMBERS.weapons[weapon].name for weapon in p.weapons), NUMBERS.armours[p.armour].name]
    name = f"{p.name} ({', '.join(notes)})" if notes else p.name
    stats = [p.speed, p.ranged, p.melee, p.toughness, p.health, p.height, p.base]
    return [name, sponsor(p), *stats, "Free" if p.boss else p.cost, ", ".join(kit).capitalize()]


def weapon_row(w):
    bands = " / ".join(str(max(w.attack + bonus, 0)) for bonus in w.bands or ())
    return [w.name, sponsor(w), w.attack, bands or "Melee", w.cost]


def tables():
    """Each table's rows, by its headings."""
    stats = "Speed | Ranged | Melee | Toughness | Health | Height | Base"
    return {
        f"Fighter | Sponsor | {stats} | Cost | Usual kit": map(
            profile_row, NUMBERS.profiles.values()
        ),
        "Weapon | Sponsor | Attack | Dice at close / medium / long | Cost": map(
            weapon_row, NUMBERS.weapons.values()
        ),
        "Armour | Sponsor | Defence | Speed lost | Cost": (
            [a.name, sponsor(a), a.defence, a.slows, a.cost] for a in NUMBERS.armours.values()
        ),
        "Gear | Sponsor | Cost": ([g.name, sponsor(g), g.cost] for g in NUMBERS.gear.values()),
    }


def up_to_date(text):
    return with_tables(text, tables())


if __name__ == "__main__":
    RULEBOOK.write_text(up_to_date(RULEBOOK.read_text("utf-8")), "utf-8")
