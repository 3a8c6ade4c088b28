# The kinds of terrain. Each is solid and opaque with a top to stand on, unless it says otherwise.
# `height` is what a piece has when it gives none.
terrain:
  block: {height: 2}
  building: {height: 3}
  container: {height: 2.5}
  crate: {height: 1}
  barrels: {height: 1.1}
  barrier: {height: 1}
  fortification: {height: 1}
  counter: {height: 1}
  machine: {height: 1.5}
  car: {height: 1.2}
  pipe: {height: 0.8}
  tank: {height: 3}
  pillar: {height: 3}
  gantry: {height: 0.3}
  platform: {height: 1}
  hill: {height: 1, ground: true}
  wall: {height: 3}
  door: {height: 3, standable: false, door: true}
  fence: {height: 2.5, opaque: false, standable: false}
  water: {height: 0.05, opaque: false, standable: false}
  river: {height: 0.05, opaque: false, standable: false}
  woods: {height: 4, solid: false}
  ladder: {height: 3, solid: false, opaque: false, ladder: true}
  stairs: {height: 3, solid: false, opaque: false, ladder: true}
  road: {height: 0, solid: false, opaque: false}
  floor: {height: 0, solid: false, opaque: false}
  field: {height: 0, solid: false, opaque: false}
  paint: {height: 0, solid: false, opaque: false}
  hazard: {height: 0, solid: false, opaque: false}
  rails: {height: 0, solid: false, opaque: false}
