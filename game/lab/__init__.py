"""Batches of games, and benchmarks."""
