"""Sandtable: miniatures games on a table drawn to scale. docs/code.md is the map."""

import os

# Our matrices are small. Spread over threads they take up to ten times the work, and more memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# glibc keeps freed memory up to the size of the largest block yet freed. Until then it hands each
# middling array back to the system, and the page faults take a tenth of a game's time.
bytes(4 << 20)
