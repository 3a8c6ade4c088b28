"""Plays in a real 1080p window for an hour, and logs its memory: `python -m tests.ui.hour`.

One game follows another, each from the menu to its result and its replay. It needs Linux and a
display, such as Xvfb's. Exits 1 if window and thinker together ever held more than the limit.
"""

import argparse
import itertools
import os
import sys
import tempfile
import time

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game.lab import gauge
from game.ui import app
from game.ui.bench.visitor import Visitor

LIMIT = 300
GAMES = (
    "the-gap:elite",
    "lockdown:elite",
    "the-compound:elite",
    "dockside:veteran",
    "go-west:veteran",
    "bridge-town:veteran",
)
LEISURE = 240
"""Seconds of each game at a player's pace. The rest is hurried, so that it comes to its end."""


class TimeUp(Exception):
    pass


class Log:
    def __init__(self, minutes, every):
        self.began, self.minutes, self.every = time.monotonic(), minutes, every
        self.doing, self.watch, self._lines = "menu", gauge.Watch(), 0

    def __call__(self):
        seconds = time.monotonic() - self.began
        if seconds >= self._lines * self.every:
            self._lines = seconds // self.every + 1
            self.line()
        if seconds > self.minutes * 60:
            raise TimeUp

    def line(self):
        now, minutes = gauge.now(), (time.monotonic() - self.began) / 60
        print(
            f"{minutes:5.1f} min: window {now.window:3.0f} MB, thinker {now.thinker:3.0f},",
            f"together {now.together:3.0f} (PSS {now.proportional:3.0f}),",
            f"most {self.watch.most.together:3.0f}; {self.doing}",
            flush=True,
        )


def choose(visitor, scenario, level):
    visitor.click("New game")
    shelves = visitor.window.screens[-1].shelves
    while shelves.chosen.id != scenario:
        visitor.press("down")
    for side, player in zip(shelves.opened.scenario.sides, ("human", level), strict=True):
        visitor.click(f"{side.id} {player}")


def play(visitor, leisure):
    screen, until = visitor.window.screens[0], time.monotonic() + leisure
    orders, visitor.hurried = 0, not leisure
    while visitor.take_a_decision(screen):
        orders, visitor.hurried = orders + 1, time.monotonic() > until
        if orders % (96 if visitor.hurried else 12) == 11:
            visitor.weigh_up(screen, every=2)
    return orders


def watch_again(visitor, leisure):
    visitor.hurried = not leisure
    visitor.click("Replay")
    replay = visitor.window.screens[0]
    visitor.click("Play")
    visitor.rest(leisure / 15)
    visitor.look_about(replay, every=4)
    visitor.click("End")
    visitor.wait_while(lambda: not replay.projector.at_end)
    visitor.click("Back")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.ui.hour", description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--games", nargs="+", metavar="SCENARIO:LEVEL", help="these, once each")
    parser.add_argument("--leisure", type=float, default=LEISURE, help="unhurried seconds a game")
    parser.add_argument("--every", type=float, default=60, help="seconds between lines of the log")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="hour-") as home:
        os.environ["SANDTABLE_HOME"] = home
        with app.opened(None, None, None) as window:
            log = Log(args.minutes, args.every)
            visitor = Visitor(window, log)
            try:
                for game in args.games or itertools.cycle(GAMES):
                    log.doing = game
                    visitor.frame()
                    choose(visitor, *game.split(":"))
                    visitor.click("Play")
                    log.doing = f"{game}, the replay of {play(visitor, args.leisure)} orders"
                    watch_again(visitor, args.leisure)
                    log.line()
                    visitor.click("Main menu")
            except TimeUp:
                log.line()
            most = log.watch.stop()
    print(f"Peaks: window {most.window:.0f} MB, thinker {most.thinker:.0f} MB,", end=" ")
    print(f"together {most.together:.0f} MB (PSS {most.proportional:.0f} MB).")
    return most.together > LIMIT


if __name__ == "__main__":
    sys.exit(main())
