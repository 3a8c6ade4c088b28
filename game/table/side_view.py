"""The diagram that explains a shot: the table cut along the line from viewer to target."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.prisms import crossings
from game.table.shapes import TOUCH, Cylinder
from game.table.sight import Sight
from game.table.silhouette import Silhouette
from game.table.table import Table

Span = tuple[float, float]


class Slab(NamedTuple):
    """A piece or a third model, from the side. One that the line cuts twice makes two slabs."""

    id: str
    start: float
    """The distance along the line from the viewer's axis; negative behind it."""
    end: float
    bottom: float
    top: float
    blocks: bool
    """It is one of the sight's blockers."""


@dataclass(frozen=True)
class SideView:
    viewer: Cylinder
    target: Cylinder
    length: float
    """The flat distance between the two axes."""
    slabs: tuple[Slab, ...]
    """What the line crosses, from the back of one base to the back of the other, and what
    blocks from beside it; nearest first."""
    seen: tuple[Span, ...]
    """The bands of height above the table top in which any of the target is seen, lowest first."""
    sight: Sight
    face: BaseGeometry
    """The visible part of the silhouette: x to the viewer's right of the axis, y above the feet."""


def side_view(
    table: Table, viewer: Cylinder, target: Cylinder, others: Sequence[Cylinder] = ()
) -> SideView:
    """Why `look` gives the answer that it does."""
    silhouette = Silhouette(table, viewer, target, others)
    sight = Sight(silhouette.visible(), silhouette.blockers())
    face = silhouette.face()
    bounds = [part.bounds for part in shapely.get_parts(face) if not part.is_empty]
    seen = _merged((target.z + low, target.z + high) for _, low, _, high in bounds)

    spans: dict[tuple[str, float, float], list[Span]] = {}
    models = [model for model in others if model.id not in (viewer.id, target.id)]
    for thing in crossings(table, models, complex(viewer.x, viewer.y), silhouette.heading):
        start = max(thing.enter, -viewer.radius)
        end = min(thing.leave, silhouette.distance + target.radius)
        if end - start > TOUCH:
            spans.setdefault((thing.id, thing.bottom, thing.top), []).append((start, end))
    for prism, start, end in silhouette.obstacles():
        on_line = spans.setdefault((prism.id, prism.bottom, prism.top), [])
        # Where the line itself cuts a blocker, that is the truer picture of it.
        if not any(start < leave - TOUCH and enter + TOUCH < end for enter, leave in on_line):
            on_line.append((start, end))

    slabs = [
        Slab(name, start, end, bottom, top, name in sight.blockers)
        for (name, bottom, top), parts in spans.items()
        for start, end in _merged(parts)
    ]
    slabs.sort(key=lambda slab: (slab.start, slab.bottom))
    return SideView(viewer, target, silhouette.distance, tuple(slabs), seen, sight, face)


def _merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """The spans in order, with those that touch made one."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1] + TOUCH:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return tuple(merged)
