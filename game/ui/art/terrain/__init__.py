"""A painter for each kind of terrain, in families. A kind with no painter is a plain block."""

from collections.abc import Callable

from game.ui.art.model import Model
from game.ui.art.palette import CHALK
from game.ui.art.terrain import (
    cargo,
    country,
    mapped,
    nature,
    plant,
    structures,
    surfaces,
    walkways,
)

PAINTERS: dict[str, Callable[[Model], None]] = {
    **cargo.PAINTERS,
    **country.PAINTERS,
    **nature.PAINTERS,
    **plant.PAINTERS,
    **structures.PAINTERS,
    **surfaces.PAINTERS,
    **walkways.PAINTERS,
    "town": mapped.town,
}


def paint(model: Model) -> None:
    PAINTERS.get(model.piece.kind, structures.block)(model)
    model.write(CHALK)
