"""As much of a scenario as can be set up, so that all that is wrong with it is told at once."""

from collections.abc import Iterable, Iterator
from itertools import chain, takewhile
from pathlib import Path

from msgspec import structs

from game.rules.common.numbers import Numbers
from game.rules.common.problems import Problem
from game.rules.common.scenario import Scenario, TableSpec
from game.rules.common.setup import Ruleset, Setup
from game.scenario import checks, nodes, numbers, pictures, playable
from game.scenario.errors import Fault
from game.scenario.nodes import Node
from game.scenario.repairs import Repairs, Trouble
from game.scenario.typed import Reading

_STAND_INS = (
    "{format: 1, name: a, table: {width: 10000, depth: 10000}, sides: [{id: '?'}, {id: '??'}]}"
)
_QUICK_TO_SET_UP = 300
"""Pieces and units. A file that is past a limit, such as of dice, must be refused at once."""
_SHAPING = ("kind", "holes", "elevation", "height", "open")
_PLACING = ("at", "base", "height", "arrives", "aboard", "battalion")


class Salvage:
    """It repairs the tree as `faults` goes through it. Then there is a `setup`, to be judged."""

    def __init__(self, root: Node, ruleset: Ruleset, first: Reading) -> None:
        self._root, self._ruleset, self._repairs = root, ruleset, Repairs(first)
        self._pieces = list(root.items("terrain"))
        self._left: tuple[Scenario, Numbers] | None = None
        self._has_stand_ins = False
        self._is_past_a_limit = any(node.unread is not None for node in first.refused)

    @property
    def is_the_authors(self) -> bool:
        """Whether what is left can be set up with no stand-in for its table or a side."""
        return self._left is not None and not self._has_stand_ins

    def faults(self) -> Iterator[Fault]:
        """All that can be told without standing anything on the table."""
        rules, faults = self._numbers()
        yield from faults
        self._is_past_a_limit |= any(each.cause.startswith("must be ") for each in faults)
        scenario = self._scenario()
        if excess := list(self._placed(checks.too_large(scenario))):
            yield from (each.fault for each in excess)
            if excess[0].keys != ("table", "hex"):
                return  # It lies under a misspelt key, and so was not set aside.
            self._repairs.cut(excess[0].node)
            scenario = self._scenario()
        yield from self._sure(self._placed(checks.mistakes(scenario, rules)))
        while troubles := self._repairs.next_round(
            self._placed(checks.unbuildable(self._ruleset, scenario, rules))
        ):
            yield from self._sure(each for each in troubles if not self._is_short(each))
            for trouble in troubles:
                if trouble.node is not self._root:
                    self._repairs.mend(trouble)
                elif not self._cut_amendments():
                    return
            rules, scenario = self._numbers()[0], self._scenario()
        self._left = scenario, rules

    def setup(self, folder: Path | None) -> Setup | None:
        if not self._left:
            return None
        return Setup(
            self._ruleset, *self._left, folder, pictures.warnings_of(self._left[0], folder)
        )

    def unplayable(self, setup: Setup) -> Iterator[Fault]:
        """What has nowhere to stand, and which goals cannot be met."""
        things = len(setup.pieces) + len(checks.placed(setup.scenario))
        if self._is_past_a_limit and things > _QUICK_TO_SET_UP:
            return
        pairs = zip(self._root.items("terrain"), setup.scenario.terrain, strict=True)
        sound = {node: piece for node, piece in pairs if not self._repairs.lacks(node, *_SHAPING)}
        lost = [node for node in self._pieces if node not in sound]
        if len(sound) < len(setup.pieces):
            scenario = structs.replace(setup.scenario, terrain=tuple(sound.values()))
            setup = Setup(setup.ruleset, scenario, setup.numbers)
        kinds = (setup.numbers.terrain.get(node.text("kind") or "") for node in lost)
        # With a bridge or a hill gone, nothing can be said of who stands where.
        has_ground = not any(kind and kind.ground for kind in kinds)
        has_ground &= not self._repairs.lacks(self._root, "table")
        pieces_are_lost = bool(lost) or self._repairs.is_thinned(self._root, "terrain")
        places = self._placed(playable.places(setup) if has_ground else ())
        aims = self._placed(playable.aims(setup))
        yield from self._sure(
            chain(
                (each for each in places if not self._is_displaced(each, pieces_are_lost)),
                (each for each in aims if not self._has_lost_its_aim(each)),
            )
        )

    # Reading what is left

    def _numbers(self) -> tuple[Numbers, list[Fault]]:
        """With each change to the rules that can be read, and the faults of the others."""
        first = resolved = numbers.resolve(self._ruleset, self._root)
        while resolved.numbers is None:
            for node in resolved.refused:
                # The numbers are read from copies, so the original is found by its keys.
                keys = [each.key for each in node.lineage()][-2::-1]
                trail = self._root.follow(tuple(takewhile(lambda k: isinstance(k, str), keys)))
                if trail[1:] and trail[1] in self._amendments() and node.source == trail[0].source:
                    self._repairs.cut(trail[-1])
                else:
                    self._cut_amendments()
            resolved = numbers.resolve(self._ruleset, self._root)
        return resolved.numbers, first.faults

    def _amendments(self) -> list[Node]:
        given = self._root.entries
        return [given[key] for key in ("options", *self._ruleset.catalogues) if key in given]

    def _cut_amendments(self) -> bool:
        for node in (amendments := self._amendments()):
            self._repairs.cut(node)
        return bool(amendments)

    def _scenario(self) -> Scenario:
        if not (scenario := self._repairs.read(self._root, self._ruleset.scenario)):
            self._stand_in()
            scenario = self._repairs.read(self._root, self._ruleset.scenario)
        assert scenario, "all that it cannot do without has a stand-in"
        return scenario

    def _stand_in(self) -> None:
        self._has_stand_ins = True
        root, spare = self._root, nodes.parse(_STAND_INS, self._root.source, []).entries
        if (table := root.entries.get("table")) and self._repairs.read(table, TableSpec):
            del spare["table"]
        own = [side for side in root.items("sides") if side.entries]
        for side in own[2:]:
            self._repairs.cut(side)
        for side, blank in zip(own, spare["sides"].listed, strict=False):
            if self._repairs.lacks(side, "id") or "id" not in side.entries:
                side.put("id", blank.entries["id"])
            if self._repairs.is_thinned(side, "units") and not side.items("units"):
                side.entries.pop("units", None)
        sides = spare["sides"]
        sides.value = [*own[:2], *sides.listed[len(own) :]]
        for key, node in spare.items():
            root.put(key, node)
        if "table" in spare:
            self._repairs.note_gap(spare["table"])

    # Telling only what is sure

    def _placed(self, problems: Iterable[Problem]) -> Iterator[Trouble]:
        """A problem with the numbers may stem from a catalogue or from `options`."""
        for keys, cause in problems:
            direct, option = self._root.follow(keys), self._root.follow(("options", *keys))
            yield Trouble(keys, cause, (option if len(option) - 1 > len(direct) else direct)[-1])

    def _sure(self, troubles: Iterable[Trouble]) -> Iterator[Fault]:
        measures = {"table": "table", "turns": "is the last"}
        unsure = [words for key, words in measures.items() if self._repairs.lacks(self._root, key)]
        for trouble in troubles:
            if not (self._repairs.doubts(trouble) or any(w in trouble.cause for w in unsure)):
                yield trouble.fault

    def _is_short(self, trouble: Trouble) -> bool:
        """Whether a side seems illegal only because a part of it is lost."""
        match trouble.keys:
            case ("sides", int(n), key, *rest) if key not in ("id", "deploy"):
                side = self._root.items("sides")[n]
                return self._repairs.doubts_force(trouble, side, (key, *rest))
        return False

    def _is_displaced(self, trouble: Trouble, pieces_are_lost: bool) -> bool:
        keys, cause, _ = trouble
        trail = self._root.follow(keys)
        if "hexes" in cause and self._units_are_lost():
            return True
        if pieces_are_lost and any(words in cause for words in ("no floor", "mid-air", "hexes")):
            return True
        if keys[0] != "sides":
            return False
        side, unit = trail[2], trail[4]
        has_no_zone = unit is trouble.node and self._repairs.lacks(side, "deploy")
        return has_no_zone or self._repairs.lacks(unit, *_PLACING)

    def _has_lost_its_aim(self, trouble: Trouble) -> bool:
        keys, cause, _ = trouble
        if keys[0] == "mission" and self._repairs.lacks(self._root, "mission"):
            return True
        is_a_want = any(words in cause for words in ("to count", "can count", "there are none"))
        if keys[0] == "devices" or not is_a_want:
            return False
        if "unit" not in cause and self._repairs.is_thinned(self._root, "objectives", "devices"):
            return True
        return "device" not in cause and self._units_are_lost()

    def _units_are_lost(self) -> bool:
        sides = self._root.items("sides")
        return any(self._repairs.is_thinned(s, "units") or not s.items("units") for s in sides)
