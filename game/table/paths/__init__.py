"""How a round base gets about a gridless table. docs/table.md gives the costs and the limits.

Solids are cut into convex `blocks`, and tops that touch are joined into `decks`. A `course` sweeps
the base along straight strides, resting it on the highest thing beneath, so one stride may climb,
drop and leap. A route turns only at `bends`: a polygon round each corner and model, pinched in at
tight gaps, and the decks' waypoints. The `network` is Dijkstra's search over the strides that graze
a bend at both ends, and one more stride reaches any spot. Within 0.001 is touching, so a gap
exactly as wide as the base is open.

A search covers only what lies within the limit, and is made when it is first asked for. Threads may
share a table or a `Reach`. The `roadmap` (A*, for the viewer's probes) and the `ways` (for the
computer's plans) cover the whole table, and are never used for a move.
"""
