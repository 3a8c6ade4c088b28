"""The pointer: selecting, moving, and the handles that turn, resize and reshape."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, product
from typing import Literal, NamedTuple

import shapely

from game.table.shapes import Point, Ring
from game.ui import theme
from game.ui.play.pen import Pen
from game.ui.studio.editor import edits, outlines
from game.ui.studio.editor.outlines import Warp
from game.ui.studio.editor.things import Thing
from game.ui.studio.editor.tools.tool import Tool, handle, trace
from game.ui.studio.editor.workbench import Workbench, shift_held

SMALLEST = 0.1
"""Nothing is resized to less than this across."""
STAND_OFF = 2.4
"""How many reaches outside a selection its frame lies, clear of the corners' own handles."""


class Ghost(NamedTuple):
    """What letting go would do."""

    rings: Sequence[Ring]
    words: str
    commit: Callable[[], object]


class Grip(NamedTuple):
    at: Point
    look: Literal["corner", "edge", "size", "turn"]
    pull: Callable[[Point], Ghost]
    """Given where the grip has been dragged to."""
    remove: Callable[[], object] | None = None


class Frame(NamedTuple):
    """The box round a selection. It lies along a lone piece that is askew."""

    centre: Point
    half: Point
    slant: float

    @classmethod
    def of(cls, things: Sequence[Thing]) -> "Frame":
        corners = [corner for thing in things for corner in thing.corners]
        cloud, slant = shapely.MultiPoint(corners), 0.0
        tight = cloud.minimum_rotated_rectangle
        if len(things) == 1 and 0 < tight.area < cloud.envelope.area * 0.9:
            a, b = shapely.get_coordinates(tight).tolist()[:2]
            slant = (outlines.bearing(a, b) + 45) % 90 - 45
        xs, ys = zip(*map(outlines.turn((0, 0), -slant), corners), strict=True)
        middle = outlines.between((min(xs), min(ys)), (max(xs), max(ys)))
        half = ((max(xs) - min(xs)) / 2, (max(ys) - min(ys)) / 2)
        return cls(outlines.turn((0, 0), slant)(middle), half, slant)

    def at(self, across: int, down: int, beyond: float = 0) -> Point:
        (x, y), (wide, deep) = self.centre, self.half
        square = (x + across * (wide + beyond), y + down * (deep + beyond))
        return outlines.turn(self.centre, self.slant)(square)


def outline_of(thing: Thing, warp: Warp = lambda point: point) -> tuple[Ring, ...]:
    if thing.at:
        (x, y), radius = warp(thing.at), thing.radius
        return (outlines.oval((x - radius, y - radius), (x + radius, y + radius)),)
    return outlines.warped(thing.rings, warp)


class Select(Tool):
    name, key = "Select", "v"
    hint = "Click or drag a box to select; Shift adds. Drag a thing or its handles."

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._held: Grip | None = None
        self._under: list[str] = []
        self._was_selected = False

    # The mouse

    def press(self, point: Point) -> None:
        bench = self.bench
        self._held, self._under = self._grip_at(point), []
        if self._held:
            return
        under = bench.layout.under(point, bench.reach / 2)
        self._under = [thing.id for thing in under]
        # A selected piece can be dragged from under another, but figures come first.
        reachable = under[:1] if under and under[0].at else under
        chosen = next((thing for thing in reachable if thing.id in bench.ids), None)
        self._was_selected = chosen is not None
        if under and not chosen and not shift_held():
            chosen, bench.ids = under[0], [under[0].id]
        if chosen:
            anchor = min(chosen.corners, key=lambda corner: math.dist(corner, point))
            self._held = Grip(anchor, "corner", partial(self._move, chosen, anchor))

    def _ghost(self, start: Point, point: Point) -> Ghost:
        if self._held:
            return self._held.pull(outlines.shift(start, point)(self._held.at))
        box = outlines.rectangle(start, point)
        return Ghost([box], "", partial(self._select_within, box))

    def _select_within(self, box: Ring) -> None:
        found = [thing.id for thing in self.bench.layout.within(box)]
        self.bench.ids = list(dict.fromkeys(self.bench.ids * shift_held() + found))

    def release(self, start: Point, point: Point) -> None:
        bench, under = self.bench, self._under
        if self.dragged:
            self._ghost(start, point).commit()
        elif shift_held() and under:
            rest = [each for each in bench.ids if each != under[0]]
            bench.ids = rest if under[0] in bench.ids else [*rest, under[0]]
        elif under and self._was_selected:
            # Each further click goes one thing deeper.
            deeper = under.index(bench.ids[0]) + 1 if len(bench.ids) == 1 else 0
            bench.ids = [under[deeper % len(under)]]
        elif not self._held and not shift_held():
            bench.ids = []

    def right_click(self, point: Point) -> bool:
        if not self.start and (grip := self._grip_at(point)) and grip.remove:
            grip.remove()
            return True
        return self.cancel()

    # Handles

    def _grip_at(self, point: Point) -> Grip | None:
        near = (grip for grip in self.grips() if math.dist(grip.at, point) <= self.bench.reach)
        return min(near, key=lambda grip: math.dist(grip.at, point), default=None)

    def grips(self) -> Iterator[Grip]:
        things, reach = [t for t in self.bench.selection if t.corners], self.bench.reach
        if len(things) == 1 and (at := (thing := things[0]).at):
            if thing.sort in ("unit", "post"):
                tip = outlines.ahead(at, thing.facing or 0, thing.radius + 3 * reach)
                yield Grip(tip, "turn", partial(self._face, thing, at))
            elif thing.sort == "objective":
                rim = outlines.ahead(at, 90, thing.radius)
                yield Grip(rim, "size", partial(self._widen, thing, at))
        elif things:
            frame = Frame.of(things)
            knob = frame.at(0, -1, (STAND_OFF + 3.2) * reach)
            yield Grip(knob, "turn", partial(self._turn, frame))
            for across, down in product((-1, 0, 1), repeat=2):
                if across or down:
                    place = frame.at(across, down, STAND_OFF * reach)
                    yield Grip(place, "size", partial(self._resize, frame, across, down, place))
            # On a piece that looks tiny, corners would leave nothing to drag it by.
            if len(things) == 1 and max(frame.half) > 1.8 * reach:
                yield from self._corner_grips(things[0], min(frame.half) > 1.5 * reach)

    def _corner_grips(self, thing: Thing, edges_too: bool) -> Iterator[Grip]:
        for r, ring in enumerate(thing.rings):
            for n, (a, b) in enumerate(pairwise((*ring, ring[0]))):
                remove = partial(self._remove_corner, thing, r, n)
                yield Grip(a, "corner", partial(self._reshape, thing, r, n, n + 1), remove)
                if edges_too and math.dist(a, b) > 5 * self.bench.reach:
                    add = partial(self._reshape, thing, r, n + 1, n + 1)
                    yield Grip(outlines.between(a, b), "edge", add)

    # What each drag would do

    def _warping(self, verb: str, warp: Warp, words: str) -> Ghost:
        rings = [ring for thing in self.bench.selection for ring in outline_of(thing, warp)]
        return Ghost(rings, words, partial(edits.transform, self.bench, verb, warp))

    def _move(self, thing: Thing, anchor: Point, to: Point) -> Ghost:
        bench = self.bench
        if thing.at:
            to = bench.seat(to)
        elif bench.layout.setup.grid and bench.snapping:
            # By whole hexes, so that what followed their sides still does.
            inside = bench.seat(anchor)
            to = outlines.shift(inside, bench.seat(outlines.shift(anchor, to)(inside)))(anchor)
        else:
            to = bench.snapped(to, bench.ids)
        words = bench.layout.setup.length(math.dist(anchor, to))
        return self._warping("Move", outlines.shift(anchor, to), words)

    def _turn(self, frame: Frame, to: Point) -> Ghost:
        degrees = self.bench.angle(outlines.bearing(frame.centre, to)) - frame.slant
        words = f"{round((degrees + 180) % 360 - 180)}°"
        return self._warping("Turn", outlines.turn(frame.centre, degrees), words)

    def _resize(self, frame: Frame, across: int, down: int, grip: Point, to: Point) -> Ghost:
        bench, fixed = self.bench, frame.at(-across, -down)
        to = bench.snapped(outlines.shift(grip, to)(frame.at(across, down)), bench.ids)
        square = outlines.turn(fixed, -frame.slant)(to)
        factors = [
            max((square[n] - fixed[n]) * way, SMALLEST) / (2 * half) if way and half else 1
            for n, (way, half) in enumerate(zip((across, down), frame.half, strict=True))
        ]
        if shift_held():
            factors = [factors[0 if across else 1]] * 2
        wide, deep = (2 * half * by for half, by in zip(frame.half, factors, strict=True))
        words = f"{round(wide, 1):g} × {bench.layout.setup.length(deep)}"
        warp = outlines.stretch(fixed, factors[0], factors[1], frame.slant)
        return self._warping("Resize", warp, words)

    def _reshape(self, thing: Thing, r: int, start: int, stop: int, to: Point) -> Ghost:
        rings, to = list(thing.rings), self.bench.snapped(to, [thing.id])
        rings[r] = (*rings[r][:start], to, *rings[r][stop:])
        words = ", ".join(f"{round(each, 2):g}" for each in to)
        return Ghost(rings, words, partial(edits.reshape, self.bench, thing, rings))

    def _remove_corner(self, thing: Thing, r: int, n: int) -> None:
        rings = list(thing.rings)
        rings[r] = rings[r][:n] + rings[r][n + 1 :]
        if len(rings[0]) < 3:
            self.bench.window.tell("an outline needs three corners")
        else:
            edits.reshape(self.bench, thing, [ring for ring in rings if len(ring) > 2])

    def _face(self, unit: Thing, at: Point, to: Point) -> Ghost:
        facing = self.bench.angle(outlines.bearing(at, to)) % 360
        line = (at, outlines.ahead(at, facing, math.dist(at, to)))
        commit = partial(edits.change, self.bench, "Face", unit, {"facing": facing})
        return Ghost([line], f"{facing:g}°", commit)

    def _widen(self, objective: Thing, at: Point, to: Point) -> Ghost:
        step = self.bench.snap_step if self.bench.snapping else SMALLEST
        radius = outlines.figure(max(round(math.dist(at, to) / step), 1) * step)
        ring = outlines.oval((at[0] - radius, at[1] - radius), (at[0] + radius, at[1] + radius))
        commit = partial(edits.change, self.bench, "Resize", objective, {"radius": radius})
        return Ghost([ring], self.bench.layout.setup.length(radius), commit)

    # Drawing

    def draw(self, pen: Pen, pointer: Point | None) -> None:
        bench = self.bench
        if self.start and self.dragged and pointer:
            ghost = self._ghost(self.start, pointer)
            trace(pen, ghost.rings, theme.TEXT)
            if ghost.words:
                pen.label(ghost.words, pointer, below=30)
            return
        grips = list(self.grips())
        sizes = [grip.at for grip in grips if grip.look == "size"]
        if len(sizes) > 1:
            pen.line([sizes[n] for n in (0, 2, 7, 5, 0)], theme.TEXT, 1, dash=4)
            pen.line([sizes[3], grips[0].at], theme.TEXT, 1)
        elif grips and grips[0].look == "turn":
            unit = next(thing for thing in bench.selection if thing.at)
            pen.between(unit.corners[0], grips[0].at, (unit.radius, 0), theme.ACCENT, 2, 0)
        for grip in grips:
            size = {"corner": 8, "edge": 5, "size": 8, "turn": 12}[grip.look]
            boxy = grip.look == "size"
            handle(pen, grip.at, size, theme.TEXT if boxy else theme.ACCENT, boxy)
        for thing in bench.layout.under(pointer, bench.reach / 2)[:1] if pointer else ():
            if thing.id not in bench.ids:
                trace(pen, outline_of(thing), theme.TEXT, 1)
