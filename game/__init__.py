"""Sandtable: miniatures games on a table drawn to scale. docs/code.md is the map."""

import os

# Our matrices are small. Spread over threads they take up to ten times the work, and more memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
