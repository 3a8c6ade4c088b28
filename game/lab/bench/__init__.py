"""Benchmarks. Each row runs beside a baseline: docs/performance.md."""

import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

SCENARIO = "dockside"


class Row(NamedTuple):
    name: str
    value: float
    unit: str
    baseline: float
    baseline_name: str

    @property
    def ratio(self) -> float:
        """The value over its baseline."""
        return self.value / self.baseline


class Unmeasured(Exception):
    """Why a row cannot be trusted, or cannot be had."""


def milliseconds(work: Callable[..., object], *args: object) -> float:
    started = time.perf_counter()
    work(*args)
    return (time.perf_counter() - started) * 1000


def agree(name: str, ours: ArrayLike, baseline: ArrayLike, within: float) -> None:
    """A quick wrong answer is worth nothing, so it stops the benchmark."""
    if not np.allclose(ours, baseline, rtol=0, atol=within):
        worst = np.nanmax(np.abs(np.subtract(ours, baseline)))
        raise Unmeasured(f"{name}: {worst:.3g} from the baseline, past {within:.3g}")
