"""Snow, snowdrifts and a snowball. Only the window imports this."""

from game.ui.art.fields import clouds
from game.ui.art.patterns import scatter
from game.ui.art.weapons import Outline

SNOW, SHADE, ICE = (246, 249, 255), (150, 170, 200), (104, 126, 160)


def snow(ground):
    ground.sketch.fill(ground.shape, SHADE)
    ground.sketch.wash(clouds(7, 4, 0.35, 1.4), SNOW, 0.45)
    ground.sketch.discs(scatter(ground.shape, 0.8, ground.dice), 0.03, SNOW)


def drift(model):
    model.sketch.slab(model.shape, SNOW, bevel=0.15)
    model.stain(SHADE, 0.4)


def snowball(sketch):
    """The child faces along x, on a base of radius 1."""
    sketch.disc((0.8, 0.4), 0.36, ICE)
    sketch.dome((0.8, 0.4), 0.3, SNOW)


GROUNDS = {"snow": snow}
TERRAIN = {"drift": drift}
WEAPONS = {"snowball": Outline(snowball, left_hand=(0.4, -0.5), right_hand=(0.55, 0.45))}
