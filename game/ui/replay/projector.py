"""The projector: where in a reel the viewer is, through whose eyes, and whether it is playing.

Its timeline counts the events that those eyes saw, so that not even its length tells a secret.
"""

from bisect import bisect_left

from game.ui.play.playback import Playback
from game.ui.replay.onlooker import Eyes, Onlooker, people, sees
from game.ui.replay.reel import Reel


class Projector:
    def __init__(self, reel: Reel) -> None:
        self.reel = reel
        self.bound = people(reel.opening.sides, reel.players, reel.record)
        """While the game is unfinished, the only eyes that it may be seen through."""
        self.index = 0
        """The moment that is shown, or that is being played up to."""
        self.playing = False
        self.sought: int | None = None
        """A place on the timeline that the reel has yet to reach."""
        self._look_through(self.bound)
        self.playback = Playback(self._view(0))

    def _look_through(self, eyes: Eyes) -> None:
        events = self.reel.record.events
        self.eyes = eyes
        self._seen = [n for n, event in enumerate(events) if sees(eyes, event)]
        self.turns = [
            (place, events[n].amount)
            for place, n in enumerate(self._seen)
            if events[n].kind == "turn"
        ]
        """Each turn's place on the timeline, and its number."""

    def _view(self, index: int) -> Onlooker:
        reel, moment = self.reel, self.reel.moments[index]
        game = reel.opening.fork(moment.state)
        return Onlooker(game, reel.record.events[: moment.events], self.eyes)

    # The timeline

    @property
    def length(self) -> int:
        return len(self._seen)

    @property
    def place(self) -> int:
        return len(self.playback.log) if self.sought is None else self.sought

    @property
    def ready(self) -> int:
        """How much of the timeline the reel has reached."""
        return self._place_of(len(self.reel.moments) - 1)

    @property
    def at_end(self) -> bool:
        return self.reel.complete and self.index == len(self.reel.moments) - 1

    def _place_of(self, index: int) -> int:
        return bisect_left(self._seen, self.reel.moments[index].events)

    def _first_at(self, place: int) -> int | None:
        """The first moment at or after a place; None until the reel has got there."""
        complete, count = self.reel.complete, len(self.reel.moments)
        index = bisect_left(range(count), place, key=self._place_of)
        if index < count and place < self.length:
            return index
        return count - 1 if complete else None

    # The controls

    def change_eyes(self, eyes: Eyes) -> None:
        self.sought = None
        self._look_through(eyes)
        self._stand_at(self.index)

    def toggle(self) -> None:
        if self.at_end and not self.playing and not self.playback.event:
            self._stand_at(0)
        self.playing = not self.playing

    def seek(self, place: int) -> None:
        self.sought = min(max(place, 0), self.length)
        if (index := self._first_at(self.sought) if self.sought else 0) is not None:
            self.sought = None
            self._stand_at(index)

    def step(self) -> None:
        """To the end of what is being shown, or else of the next thing that happens."""
        self.playing = False
        if self.playback.event:
            self.playback.skip()
        else:
            self.seek(self._place_of(self.index) + 1)

    def step_back(self) -> None:
        self.playing, self.sought = False, None
        first = bisect_left(range(self.index), self._place_of(self.index), key=self._place_of)
        self.seek(self._place_of(first - 1) if first else 0)

    def update(self, seconds: float) -> None:
        self.reel.wind()
        if self.sought is not None:
            self.seek(self.sought)
        elif self.playing:
            self.playback.advance(seconds)
            if self.playback.event is None:
                self._play_next()

    def _play_next(self) -> None:
        if self.at_end:
            self.playing = False
        elif (index := self._first_at(self._place_of(self.index) + 1)) is not None:
            self._stand_at(max(index - 1, self.index))
            self.index = index
            self.playback.play_to(self._view(index))

    def _stand_at(self, index: int) -> None:
        self.index = index
        self.playback.jump_to(self._view(index))
