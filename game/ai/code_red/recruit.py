"""The recruit goes for the mission and shoots at what it sees, with no thought for the reply."""

from game.ai.code_red.veteran import Veteran
from game.ai.code_red.weights import RECRUIT


class Recruit(Veteran):
    usual_weights = RECRUIT
    standing_orders = ()
    plays_cards = False
