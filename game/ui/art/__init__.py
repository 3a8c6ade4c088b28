"""The table's art, all drawn by code.

A painter records a `Sketch` once, in inches, and the sketch can then be rendered at any zoom.
Painters are found by name: `terrain.PAINTERS` by kind of terrain, `grounds.THEMES` by theme,
`markers.PAINTERS` by kind of marker, `weapons.OUTLINES` by outline and `stands.SYMBOLS` by symbol.
"""
