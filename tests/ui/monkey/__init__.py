"""Seeded random clicks, drags, keys and resizes on every screen: `python -m tests.ui.monkey`."""
