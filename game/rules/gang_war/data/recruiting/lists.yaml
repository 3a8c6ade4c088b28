# What "fill the rest" goes by. Prices are in the folder above.
# How many times likelier a sponsor's first fighter is than each of its others.
rank_and_file: 3
# What is left over buys these, in this order, each for one new fighter or for `most` of them.
spare:
  - {gear: medkit}
  - {weapon: assault_rifle}
  - {weapon: shotgun}
  - {gear: smoke_grenade}
  - {armour: light, most: 10}
  - {weapon: machete}
  - {gear: medkit}
  - {gear: smoke_grenade}

names:
  [Ash, Bex, Brick, Cass, Cinder, Cobb, Dace, Dutch, Echo, Fen, Flint, Gale, Grit, Hask, Ibis, Jinx,
   Juno, Kade, Kite, Lark, Lug, Mace, Mica, Moth, Nix, Oda, Onyx, Pike, Quill, Rook, Rue, Sable,
   Scrim, Slate, Sprat, Tack, Tansy, Torque, Umber, Vane, Vesper, Wick, Wren, Yarrow, Zed, Zinc]
titles:
  earth_force: [[Blue, Iron, Night, Ninth, Harbour], [Patrol, Watch, Detail, Section]]
  wraiths: [[Pale, Silent, Grey, Hollow, Last], [Hands, Veil, Knives, Choir]]
  honos: [[Deep, Slag, Copper, Black, Basalt], [Shift, Seam, Crew, Drillers]]
  raiders: [[Rust, Ash, Gutter, Scrap, Dust], [Dogs, Jackals, Riders, Kites]]
  red_claw: [[Red, Crimson, Broken, Dockside, Low Street], [Talons, Hooks, Teeth, Fists]]
  unity: [[Seventh, Bright, Perfect, Inner, White], [Circle, Chord, Lattice, Array]]
