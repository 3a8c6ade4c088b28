"""The magic cylinder: how much of one model another sees from the centre of its own top.

This is the exact answer, for shots and rulers. What a share means is for the rules to say.

Each prism is clipped to the wedge between the eye and the target, projected on to the silhouette,
and the union of the shadows is taken away. That is exact for terrain. A model in the way is a
32-sided prism with corners on the eye's tangents, so only its rim is approximate.

The edge cases:
- A top that is level with the eye hides all behind it below eye level, and nothing above. So a
  model hides an equal one straight behind it, and one that stands on that top is seen in full.
- An underside that is level with the eye hides nothing below eye level.
- The line between two Phantom Points may graze a top or an underside, but is blocked if it touches
  a side or a corner. The answer is the same both ways.
- Nothing shows through the seam between pieces, so cutting a piece in two changes no share.
- The table's edge does not block, but nothing is seen round the end of a wall that reaches it.
- An eye inside an opaque piece, such as smoke, sees nothing. On the very edge, it sees out.
- Of a piece that crosses the silhouette's plane, only the part on the viewer's side blocks.
- For a target straight above or below (axes within 0.001), the share is that of its base's disc.
- A blocker is listed if it would hide some of the target alone. The one that hides most comes
  first, and equals go by id.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.table.prisms import HAIR, crossings, level_with
from game.table.shapes import Cylinder
from game.table.silhouette import Silhouette
from game.table.table import Table


class Sight(NamedTuple):
    visible: float
    """The share of the target's silhouette in view, from 0 to 1."""
    blockers: tuple[str, ...]
    """The pieces and models that hide some of it, the one that hides most first."""


def look(
    table: Table, viewer: Cylinder, target: Cylinder, others: Sequence[Cylinder] = ()
) -> Sight:
    """What the viewer sees of the target past opaque pieces and the other models."""
    silhouette = Silhouette(table, viewer, target, others)
    return Sight(silhouette.visible(), silhouette.blockers())


def near_the_line(a: Cylinder, b: Cylinder, others: Sequence[Cylinder]) -> tuple[Cylinder, ...]:
    """The models that could come between two others. The rest can move unheeded."""
    x, y, dx, dy, both = a.x, a.y, b.x - a.x, b.y - a.y, a.radius + b.radius
    span = math.hypot(dx, dy) * 1.5
    return tuple(
        [o for o in others if abs(dx * (o.y - y) - dy * (o.x - x)) <= (o.radius + both) * span]
    )


def eyes_meet(
    table: Table, viewer: Cylinder, target: Cylinder, others: Sequence[Cylinder] = ()
) -> bool:
    """Whether two Phantom Points see each other.

    The line may graze a top or an underside, but it cannot slip between the two.
    """
    # One order for both directions, so that rounding cannot tell them apart.
    a, b = sorted((viewer, target), key=lambda model: model.eye)
    models = [model for model in others if model.id not in (a.id, b.id)]
    crossed = list(crossings(table, models, complex(a.x, a.y), complex(b.x - a.x, b.y - a.y)))

    def blocked(lift: float) -> bool:
        for thing in crossed:
            level = level_with(thing.bottom, thing.top, a.top + lift, b.top + lift)
            if level and max(thing.enter, level[0]) <= min(thing.leave, level[1]):
                return True
        return False

    return not (blocked(10 * HAIR) and blocked(-10 * HAIR))
