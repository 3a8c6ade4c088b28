"""The five overlays: which survey each shows, and the tints that it is shown in."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.lab.survey import marching, sight
from game.lab.survey.ground import Band, Findings
from game.lab.survey.surveyor import Method, Surveyor
from game.rules.common.setup import Setup
from game.ui import theme
from game.ui.play.shading import Pattern, Tint


class Overlay(NamedTuple):
    name: str
    key: str
    tip: str


EXPOSURE = Overlay("Exposure", "1", "From how much of the table each spot is seen.")
ZONES = Overlay("Zone sight", "2", "What each deployment zone sees.")
LANES = Overlay("Fire lanes", "3", "The longest clear shots.")
TURNS = Overlay("Reach", "4", "The ground that a side reaches by each turn.")
LOST = Overlay("Unreachable", "5", "Ground that nobody can reach.")
OVERLAYS = (EXPOSURE, ZONES, LANES, TURNS, LOST)
SIDE_PATTERNS: tuple[Pattern, Pattern] = ("uprights", "rungs")

# Each step is lighter than the last, so the order holds in greyscale.
_RAMP = ((16, 18, 58), (88, 40, 122), (182, 66, 106), (246, 142, 66), (255, 240, 160))
_OPACITY = 178


def method(overlay: Overlay, side: str) -> Method:
    methods: dict[Overlay, Method] = {
        EXPOSURE: sight.exposure,
        ZONES: sight.zone_sight,
        LANES: sight.fire_lanes,
        TURNS: partial(marching.reached_by_turn, side=side),
        LOST: marching.unreachable,
    }
    return methods[overlay]


class Surveys:
    """The findings for one layout. A new layout gets new Surveys, so none can be stale."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._surveyors: dict[tuple[Overlay | None, str], Surveyor] = {}

    def findings(self, overlay: Overlay | None, side: int = 0) -> Findings | None:
        """None until they are ready. Unfinished work on any other overlay is dropped."""
        key = (overlay, self._setup.scenario.sides[side if overlay is TURNS else 0].id)
        for other, surveyor in list(self._surveyors.items()):
            if other != key and surveyor.findings is None:
                self._surveyors.pop(other).stop()
        if overlay and key not in self._surveyors:
            self._surveyors[key] = Surveyor(self._setup, method(overlay, key[1]))
        return self._surveyors[key].findings if overlay else None


def tints(overlay: Overlay, bands: Sequence[Band]) -> list[Tint]:
    """One for each band."""
    areas = [band.area for band in bands]
    if overlay is ZONES:
        colours, fills = (*theme.SIDES, theme.TEXT, _RAMP[0]), (90, 90, 44, 200)
        looks = zip(areas, colours, fills, (1, 1, 0, 0), (*SIDE_PATTERNS, None, None), strict=False)
        return [Tint(*look) for look in looks]
    if overlay is LOST:
        return [Tint(area, theme.BAD, 190, 2, "dots") for area in areas]
    ramp, outline = (_RAMP[::-1], 1) if overlay is TURNS else (_RAMP[-len(areas) :], 0)
    return [Tint(area, paint, _OPACITY, outline) for area, paint in zip(areas, ramp, strict=False)]
