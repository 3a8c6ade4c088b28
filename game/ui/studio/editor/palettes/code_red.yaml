# The editor's ready pieces. ../palette.py has the keys.
unit: in
table: [72, 48]
theme: farmland
pieces:
  - {name: House, kind: building, size: [5.5, 4.5]}
  - {name: Farm, kind: building, size: [9, 8], shape: corner, line: 4}
  - {name: Bunker, kind: bunker, size: [4, 3]}
  - {name: Compound, kind: wall, size: [14, 11], shape: yard, line: 0.4}
  - {name: Wall, kind: wall, size: [6, 0.4]}
  - {name: Low wall, kind: low_wall, size: [6, 0.4]}
  - {name: Sandbags, kind: fortification, size: [4, 0.6]}
  - {name: Hedge, kind: hedge, size: [8, 0.9]}
  - {name: Fence, kind: fence, size: [6, 0.2]}
  - {name: Wood, kind: woods, size: [10, 8], shape: patch, line: 3}
  - {name: Orchard, kind: orchard, size: [7, 5]}
  - {name: Crops, kind: field, size: [10, 7], colour: yellow}
  - {name: Hill, kind: hill, size: [13, 8], shape: patch}
  - {name: Rocks, kind: rocks, size: [3, 2.2], shape: patch}
  - {name: Road, kind: road, size: [14, 3.4]}
  - {name: Track, kind: track, size: [12, 2.2]}
  - {name: River, kind: river, size: [12, 2]}
  - {name: Bridge, kind: bridge, size: [4.6, 4.6]}
  - {name: Pond, kind: water, size: [5, 4], shape: patch}
  - {name: Ditch, kind: ditch, size: [8, 1.2]}
  - {name: Car, kind: car, size: [2.6, 1.3]}
  - {name: Crate, kind: crate, size: [1.2, 1.2]}
  - {name: Yard, kind: yard, size: [8, 7]}
  - {name: Ploughland, kind: ploughland, size: [10, 6]}
