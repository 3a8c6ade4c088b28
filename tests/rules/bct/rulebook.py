"""The rulebook's tables, made from the rules' numbers. Run it to bring them up to date."""

from functools import cache
from typing import NamedTuple

from game.rules.bct import fire
from tests.rules.bct.field import duel
from tests.rules.books import BOOKS, with_tables

RULEBOOK = BOOKS / "bct.md"
SETUP = duel(options={"single_d10": True}).setup
NUMBERS = SETUP.numbers
ATTACKS, DEFENCES = range(1, 8), range(8)
"""Every pool that the bundled stands can have."""


class Difference(NamedTuple):
    size: float
    attack: int
    defence: int
    damage: int


@cache
def largest_differences():
    """Between the D10 and the pools: in the chance of at least, and of exactly, some damage."""
    at_least, exactly, game = [], [], SETUP.opening()
    for dice in (fire.Pools(attack, defence) for attack in ATTACKS for defence in DEFENCES):
        pairs = zip(fire.chances(game, dice), fire.pool_odds(SETUP, dice), strict=True)
        gaps = [single - pool for single, pool in pairs]
        at_least += [Difference(abs(sum(gaps[n:])), *dice, n) for n in range(1, len(gaps))]
        exactly += [Difference(abs(gap), *dice, n) for n, gap in enumerate(gaps)]
    return max(at_least), max(exactly)


def d10_row(attack):
    def cell(die):
        firsts = (next((f for f, d in enumerate(die, 1) if d >= n), "-") for n in (1, 2, 3))
        return "/".join(map(str, firsts))

    return [attack, *(cell(fire.fitted_die(SETUP, fire.Pools(attack, n))) for n in DEFENCES)]


def stand_row(name, p):
    words = {"stabilised": "stabilised", "atgm": "ATGM", "thermal": "TI", "recon": "recon"}
    words |= {"large": "large", "on_foot": "infantry"}
    special = [word for key, word in words.items() if getattr(p, key)]
    special += [f"carries `{p.dismounts}`"] * bool(p.dismounts)
    mark = "D" if name in ("m1", "m3", "crp", "t64", "bmp2", "bmp1", "brdm") else "H"
    dice, reach = f"{p.at}/{p.ap}", "{:g}/{:g}".format(*p.reach)
    return [
        f"**{mark}** {p.name} (`{name}`)",
        p.speed,
        dice,
        reach,
        p.defence,
        p.init,
        ", ".join(special),
    ]


def terrain_row(name, kind):
    also = ["conceals"] * kind.conceals + ["impassable"] * (kind.solid and not kind.standable)
    also += [f"vehicles at {1 / kind.going:g} × speed"] if kind.going not in (None, 1) else []
    also += [f"a column at {1 / kind.in_column:g} × speed"] if kind.in_column else []
    return [f"`{name}`", kind.height, ", ".join(also)]


def signed(numbers, **rows):
    return [[words, f"{getattr(numbers, key):+}"] for key, words in rows.items()]


def up_to_date(text):
    stands = (each for each in NUMBERS.profiles.items() if each[0] not in ("hq", "contact"))
    tables = {
        "Stand | Speed | AT/AP | Range AT/AP | Defence | Init | Special": (
            stand_row(*e) for e in stands
        ),
        "Terrain | Height | Also": (terrain_row(*each) for each in NUMBERS.terrain.items()),
        "Attacker | Dice": signed(
            NUMBERS.attack,
            moved="Moved, unless stabilised",
            long_range="At long range",
            ambush="In ambush",
            support="Has artillery support, or mortar HE against infantry",
            large="Is a large platoon, until Degraded",
        ),
        "Defender | Dice": signed(
            NUMBERS.defence,
            hasty="In a hasty defence",
            deliberate="In a deliberate defence",
            flank="Fired on from the flank",
            smoke="Has mortar smoke, or the firer is under artillery smoke",
            large="Is a large platoon, until Degraded",
        ),
        "Spotting | Score": signed(
            NUMBERS.spotting,
            not_scout="The spotter is not a scout",
            spotter_moved="The spotter moved",
            target_moved="The target moved",
            called="The target called for fire last turn",
            fired="The target fired last turn",
            visual=f"The target is in sight, under {NUMBERS.spotting.visual_range:g} cm away",
            concealed="The target is concealed",
            behind_scout="The target is behind a scout",
        ),
        "Attack dice | " + " | ".join(f"Defence {n}" for n in DEFENCES): map(d10_row, ATTACKS),
    }
    return with_tables(text, tables)


if __name__ == "__main__":
    RULEBOOK.write_text(up_to_date(RULEBOOK.read_text("utf-8")), "utf-8")
