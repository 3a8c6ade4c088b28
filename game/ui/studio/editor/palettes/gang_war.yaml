# The editor's ready pieces. ../palette.py has the keys.
unit: in
table: [36, 24]
pieces:
  - {name: Building, kind: building, size: [7, 5], line: 3}
  - {name: Warehouse, kind: building, size: [9, 7], shape: corner, height: 4, colour: brown, line: 3}
  - {name: Container, kind: container, size: [6, 2.5]}
  - {name: Crate, kind: crate, size: [1.3, 1.3]}
  - {name: Barrels, kind: barrels, size: [2, 1]}
  - {name: Barrier, kind: barrier, size: [3, 0.5]}
  - {name: Wall, kind: wall, size: [6, 0.3]}
  - {name: Room, kind: wall, size: [8, 6], shape: yard, line: 0.3}
  - {name: Door, kind: door, size: [2, 0.3]}
  - {name: Gantry, kind: gantry, size: [6, 2], elevation: 2.7}
  - {name: Ladder, kind: ladder, size: [0.8, 0.5]}
  - {name: Stairs, kind: stairs, size: [2.2, 1.4]}
  - {name: Road, kind: road, size: [12, 4]}
  - {name: Car, kind: car, size: [4, 2]}
  - {name: Tank, kind: tank, size: [4, 4], shape: round}
  - {name: Machine, kind: machine, size: [2, 1.5]}
  - {name: Sandbags, kind: fortification, size: [3, 0.6]}
  - {name: Fence, kind: fence, size: [5, 0.2]}
  - {name: Pipe, kind: pipe, size: [5, 0.6]}
  - {name: Pillar, kind: pillar, size: [0.8, 0.8]}
  - {name: Counter, kind: counter, size: [3, 1]}
  - {name: Platform, kind: platform, size: [6, 4]}
  - {name: Hill, kind: hill, size: [9, 6], shape: patch}
  - {name: Scrub, kind: woods, size: [5, 4], shape: patch, line: 1.5}
  - {name: Pool, kind: water, size: [6, 4], shape: patch, line: 2}
  - {name: Canal, kind: river, size: [12, 3]}
  - {name: Rails, kind: rails, size: [10, 1.4]}
