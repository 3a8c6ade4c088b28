"""Seeded random clicks, drags, keys and resizes on every screen: `python -m tests.ui.monkey`.

It fails on an exception, an event that takes 5 CPU seconds, a game that stops moving, or a screen
that it did not reach. It prints each fault's seed and screen, though background threads can make a
repeat differ. Two processes can share the work: `--events 50000` with `--seed 1` and `--seed 1001`.
To be quick, three visits in four are in a small window with no art, and `cage` bounds the rest.
"""
