"""What the author has asked to see of a layout, and the answers so far."""

from typing import Any

import shapely

from game.lab.survey.ground import Findings
from game.lab.survey.probes import Probe
from game.lab.survey.walker import Walk, Walker
from game.rules.common import deployment
from game.rules.common.battle import Battle
from game.rules.common.setup import Setup
from game.table.shapes import Point
from game.ui import theme
from game.ui.play.shading import Shading, Tint
from game.ui.scene import Scene
from game.ui.studio.viewer import overlays
from game.ui.studio.viewer.overlays import Overlay, Surveys
from game.ui.studio.viewer.probing import Reading


class Study:
    def __init__(self, setup: Setup) -> None:
        self.overlay: Overlay | None = None
        self.side = 0
        """Whose reach is shown."""
        self.forces = True
        self.probes: list[Probe] = []
        self.reading: Reading | None = None
        self.walk: Walk | None = None
        """From probe A to probe B."""
        self.findings: Findings | None = None
        self.tints: list[Tint] = []
        """One for each of the findings' bands."""
        self.shading = Shading([])
        self.surveys = Surveys(setup)
        self.lay_out(setup)

    def lay_out(self, setup: Setup) -> None:
        """The questions stay, and every answer goes."""
        self.surveys.findings(None)
        self.setup, self.surveys, self.scene = setup, Surveys(setup), Scene(setup)
        self.battle: Battle[Any] = setup.opening()
        self._walker = Walker(setup)
        self.figures = [self.battle.figure(unit) for unit in self.battle.on_table()]
        self.markers = list(self.battle.markers())
        self.probes = [probe._replace(at=self.on_table(probe.at)) for probe in self.probes]
        self.zones = {
            side: shapely.make_valid(shapely.Polygon(ring))
            for side in self.battle.sides
            if (ring := deployment.zone(self.battle, side))
        }
        self.zone_shading = Shading([self.zone_tint(side) for side in self.zones])

    def zone_tint(self, side: str) -> Tint:
        zone, n, table = self.zones[side], self.battle.sides.index(side), self.battle.table
        rim = zone - zone.buffer(-max(table.width, table.depth) / 110, join_style="mitre")
        return Tint(rim, theme.SIDES[n], 90, 1, overlays.SIDE_PATTERNS[n])

    @property
    def surveying(self) -> bool:
        walking = self.reading and self.reading.shot and not self.walk
        return bool(walking or (self.overlay and self.findings is None))

    @property
    def shadings(self) -> tuple[Shading, ...]:
        viewshed = (self.reading.shading,) if self.reading else ()
        return (self.shading, *viewshed, self.zone_shading)

    def on_table(self, point: Point) -> Point:
        table = self.battle.table
        return (min(max(point[0], 0), table.width), min(max(point[1], 0), table.depth))

    def choose(self, overlay: Overlay) -> None:
        self.overlay = None if overlay is self.overlay else overlay

    def update(self) -> None:
        findings = self.surveys.findings(self.overlay, self.side)
        if findings is not self.findings:
            self.findings, self.tints = findings, []
            if self.overlay and findings:
                self.tints = overlays.tints(self.overlay, findings.bands)
            self.shading = Shading(self.tints)
        if not self.probes:
            self.reading = None
        elif not self.reading or self.reading.of != (self.battle, tuple(self.probes), self.forces):
            self.reading = Reading(self.battle, self.probes, self.forces, self.reading)
        units = self.reading.units if self.reading and self.reading.shot else None
        self.walk = self._walker.walk(units[0], units[1].at) if units else None
