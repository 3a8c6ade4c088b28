"""The elite player."""

from game.ai.code_red.veteran import Veteran
from game.ai.code_red.weights import ELITE


class Elite(Veteran):
    usual_weights = ELITE
