"""Soft shadows, as long as the drop from what casts them to what they fall on."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
import pygame
import shapely

from game.table.shapes import Piece
from game.ui.art.fields import Bounds, Field, blurred, in_bytes
from game.ui.art.sketch import SUN
from game.ui.art.strokes import Points

_REACH = 0.3
"""A shadow's length for each inch of height."""
_LONGEST = 2.4
_DENSITY = 14
_SOFT_EDGE = 0.4


def shadow_on(bounds: Bounds, level: float, pieces: Sequence[Piece]) -> Field | None:
    """How dark it is over part of a surface `level` inches high, unless it is all in the sun."""
    higher = [piece for piece in pieces if piece.top > level + 0.15]
    reaches = np.array([(piece.top - level) * _REACH + _SOFT_EDGE for piece in higher])
    shapes = [piece.shape for piece in higher]
    casters = list(compress(higher, shapely.distance(shapely.box(*bounds), shapes) <= reaches))
    if not casters:
        return None
    corner = np.array(bounds[:2]) - _SOFT_EDGE
    size = (np.array(bounds[2:]) + _SOFT_EDGE - corner) * _DENSITY
    cast, feet = (pygame.Surface((size + 1).tolist(), depth=32) for _ in range(2))
    for piece in sorted(casters, key=lambda p: (p.opaque, p.solid)):
        rings = [
            (np.array(ring) - corner) * _DENSITY - 0.25 for ring in (piece.polygon, *piece.holes)
        ]
        near, far = (_thrown(z - level) * _DENSITY for z in (piece.elevation, piece.top))
        walled = piece.opaque and (piece.solid or piece.hollow)
        ink = (255 if walled else 130 if piece.opaque else 70, 0, 0)
        _sweep(cast, rings, near, far, ink)
        if walled and piece.elevation <= level + 0.15:
            _sweep(feet, rings, near, near, ink)
    thrown, ambient = (
        np.asarray(pygame.surfarray.array_red(sheet).T / 255, np.float32) for sheet in (cast, feet)
    )
    dark = np.minimum(blurred(thrown, 2) * 0.74 + blurred(ambient, 7) * 0.62, 1)
    return Field(in_bytes(dark), _DENSITY, (corner[0], corner[1]))


def _thrown(drop: float) -> Points:
    return np.multiply(SUN, min(max(drop, 0) * _REACH, _LONGEST))


def _sweep(
    sheet: pygame.Surface,
    rings: list[Points],
    near: Points,
    far: Points,
    ink: tuple[int, int, int],
) -> None:
    """Inks all that a footprint passes over as it slides from one offset to another."""
    face = pygame.Surface(sheet.size, depth=32) if len(rings) > 1 else sheet
    for n, ring in enumerate(rings):
        pygame.draw.polygon(face, (0, 0, 0) if n else ink, (ring + near).tolist())
    if face is not sheet:
        sheet.blit(face, (0, 0), special_flags=pygame.BLEND_RGB_MAX)
    for a in rings:
        b = np.roll(a, 1, 0)
        for side in np.stack([a + near, b + near, b + far, a + far], 1).tolist():
            pygame.draw.polygon(sheet, ink, side)
