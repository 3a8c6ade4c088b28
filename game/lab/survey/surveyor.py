"""Runs one survey on a thread of its own, so that the window goes on drawing."""

import threading
from collections.abc import Callable
from typing import Any

from game.lab.survey.ground import Findings, Survey
from game.rules.common.battle import Battle
from game.rules.common.setup import Setup

Method = Callable[[Battle[Any]], Survey]


class Surveyor:
    def __init__(self, setup: Setup, method: Method) -> None:
        self.findings: Findings | None = None
        self._stopped = False
        self._thread = threading.Thread(target=self._work, args=(setup, method), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped = True

    def _work(self, setup: Setup, method: Method) -> None:
        try:
            # A table of its own: two threads must not share shapely's prepared shapes.
            for findings in method(Setup(setup.ruleset, setup.scenario, setup.numbers).opening()):
                if self._stopped:
                    return
                self.findings = findings
        except Exception as fault:
            self.findings = Findings(f"This could not be worked out: {fault!r}")
