"""Benchmarks of the window: whole frames of a real game, driven by real events."""

SIZE = (1920, 1080)
FRAME = 1 / 60
