"""The sounds themselves, each made from sine waves and filtered noise."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Wave = NDArray[np.float64]
_FADE = 0.004
"""Seconds over which each part begins and ends, so that the speaker never clicks."""


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _struck(wave: Wave, decay: float) -> Wave:
    """Loud at once, and dying away by a factor of e in each `decay` seconds."""
    times = _times(len(wave) / RATE)
    edges = np.minimum(np.minimum(times, times[::-1] / 4) / _FADE, 1)
    shaped: Wave = wave * np.exp(-times / decay) * edges
    return shaped


def _noise(seconds: float, low: float, high: float, decay: float) -> Wave:
    """Mostly between two frequencies, and the same every time."""
    count = len(_times(seconds))
    spectrum = np.fft.rfft(np.random.default_rng(round(low + high)).normal(size=count))
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-6)
    wave = np.fft.irfft(spectrum / (1 + (low / hertz) ** 4) / (1 + (hertz / high) ** 4), count)
    return _struck(wave / np.abs(wave).max(), decay)


def _tone(seconds: float, start: float, end: float, decay: float) -> Wave:
    """Gliding from one frequency to another."""
    hertz = np.geomspace(start, end, len(_times(seconds)))
    return _struck(np.sin(2 * np.pi * np.cumsum(hertz) / RATE), decay)


def _mix(*parts: tuple[float, Wave]) -> Wave:
    """Each part begins so many seconds in."""
    mixed = np.zeros(max(round(at * RATE) + len(part) for at, part in parts))
    for at, part in parts:
        mixed[round(at * RATE) :][: len(part)] += part
    return mixed


def _shot() -> Wave:
    return _mix((0, _noise(0.2, 400, 3200, 0.03)), (0, 0.5 * _tone(0.16, 190, 70, 0.035)))


def _hit() -> Wave:
    return _mix((0, _tone(0.18, 170, 80, 0.045)), (0, 0.6 * _noise(0.1, 250, 1100, 0.02)))


def _blast() -> Wave:
    rumble, crack = _noise(0.8, 50, 380, 0.2), _noise(0.25, 300, 1800, 0.05)
    return _mix((0, rumble), (0, 0.45 * crack), (0, 0.5 * _tone(0.5, 95, 42, 0.13)))


def _dice() -> Wave:
    """Bounces that come ever sooner and softer."""
    bounces = (0, 0.035, 0.12, 0.165, 0.23, 0.275, 0.31, 0.335)
    knocks = [_noise(0.04, 900 + 300 * (n * 3 % 4), 2800, 0.007) for n in range(len(bounces))]
    return _mix(*((at, knocks[n] * 0.84**n) for n, at in enumerate(bounces)))


def _move() -> Wave:
    """A base slid over the cloth and put down."""
    slide = _noise(0.16, 500, 1600, 0.2)
    return _mix((0, 0.3 * slide * np.hanning(len(slide))), (0.15, _tone(0.07, 330, 240, 0.014)))


def _chime(*hertz: float) -> Wave:
    notes = [_tone(0.55, f, f, 0.14) + 0.2 * _tone(0.55, 2 * f, 2 * f, 0.07) for f in hertz]
    return _mix(*((n * 0.13, note) for n, note in enumerate(notes)))


_RECIPES: dict[str, tuple[Callable[[], Wave], float]] = {
    "shot": (_shot, 0.3),
    "hit": (_hit, 0.3),
    "blast": (_blast, 0.45),
    "dice": (_dice, 0.2),
    "move": (_move, 0.12),
    "turn": (lambda: _chime(392, 587.3), 0.16),
    "victory": (lambda: _chime(392, 493.9, 587.3, 784), 0.24),
    "defeat": (lambda: _chime(392, 311.1, 261.6), 0.22),
    "draw": (lambda: _chime(392, 523.3, 392), 0.2),
}
"""Each with its peak, as a share of full scale."""
NAMES = tuple(_RECIPES)


def wave(name: str) -> Wave:
    recipe, peak = _RECIPES[name]
    made = recipe()
    scaled: Wave = made * (peak / np.abs(made).max())
    return scaled
