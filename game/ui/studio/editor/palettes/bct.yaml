# The editor's ready pieces. ../palette.py has the keys.
unit: cm
table: [84, 60]
pieces:
  - {name: Wood, kind: woods, size: [12, 9], shape: patch, line: 4}
  - {name: Forest, kind: woods, size: [24, 16], shape: patch, line: 8}
  - {name: Village, kind: town, size: [7, 6]}
  - {name: Town, kind: town, size: [15, 13], shape: patch, line: 6}
  - {name: Hill, kind: hill, size: [16, 12], shape: patch}
  - {name: High hill, kind: hill, size: [12, 10], shape: patch, height: 2}
  - {name: Ridge, kind: ridge, size: [26, 9], shape: patch}
  - {name: Road, kind: road, size: [20, 2.2]}
  - {name: River, kind: river, size: [20, 1.6]}
  - {name: Bridge, kind: bridge, size: [6, 6]}
  - {name: Lake, kind: water, size: [11, 7], shape: patch, line: 3}
  - {name: Fields, kind: field, size: [12, 8]}
