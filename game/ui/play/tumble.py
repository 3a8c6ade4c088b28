"""Dice thrown into a tray. It is told how many there are and never what they show."""

import random
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pymunk

STEPS = 28
_STEP = 1 / 60
_SUBSTEPS = 3


class Pose(NamedTuple):
    """Lengths are in dice, from the tray's top left corner."""

    x: float
    y: float
    angle: float
    flips: int
    """How many more times the die will turn over."""


@lru_cache(maxsize=8)
def tumble(number: int, width: float, depth: float, seed: int) -> list[tuple[Pose, ...]]:
    """Each die's pose at each step, until all are at rest."""
    luck, space = random.Random(seed), pymunk.Space()
    space.damping, space.collision_slop = 0.004, 0.01
    # The walls are thick, so that no die passes through one in a step.
    corners = [(-2, -2), (width + 2, -2), (width + 2, depth + 2), (-2, depth + 2), (-2, -2)]
    for a, b in pairwise(corners):
        wall = pymunk.Segment(space.static_body, a, b, 2)
        wall.elasticity, wall.friction = 0.9, 0.4
        space.add(wall)
    bodies = []
    for n in range(number):
        body = pymunk.Body()
        body.position = (0.7 + n // 2 * 1.15, depth / 2 + (n % 2 - 0.5) * 1.1)
        body.velocity = (luck.uniform(2, 5.5) * width, luck.uniform(-16, 16))
        body.angular_velocity = luck.uniform(-30, 30)
        die = pymunk.Poly.create_box(body, (0.7, 0.7), 0.15)
        die.mass, die.elasticity, die.friction = 1, 0.7, 0.4
        space.add(body, die)
        bodies.append(body)
    steps = []
    for step in range(STEPS):
        flips = round(7 * (1 - step / (STEPS - 1)) ** 2)
        steps.append(tuple(Pose(b.position.x, b.position.y, b.angle, flips) for b in bodies))
        for _ in range(_SUBSTEPS):
            space.step(_STEP / _SUBSTEPS)
    return steps
