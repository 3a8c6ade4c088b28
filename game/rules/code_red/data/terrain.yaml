# The kinds of terrain. Each is solid and opaque with a top to stand on, unless it says otherwise.
# `height` is what a piece has when it gives none. Troops cross a `vaulted` piece but do not stop on it.
terrain:
  block: {height: 2, cover: hard}
  hill: {height: 1, ground: true}
  rocks: {height: 0.8, solid: false, opaque: false, cover: hard, stops_vehicles: true}
  building: {height: 3, solid: false, hollow: true, area: true, cover: hard, stops_vehicles: true}
  bunker: {height: 1.6, solid: false, hollow: true, area: true, cover: fortified, stops_vehicles: true}
  wall: {height: 2, standable: false, cover: hard}
  low_wall: {height: 0.7, solid: false, vaulted: true, cover: hard, stops_vehicles: true}
  fortification: {height: 0.6, solid: false, vaulted: true, cover: fortified, stops_vehicles: true}
  hedge: {height: 1, solid: false, opaque: false, vaulted: true, cover: light, conceals: true}
  fence: {height: 0.7, solid: false, opaque: false, vaulted: true}
  woods: {height: 4, solid: false, opaque: false, area: true, cover: light, conceals: true, stops_vehicles: true}
  orchard: {height: 3, solid: false, opaque: false, area: true, cover: light, conceals: true}
  field: {height: 0.8, solid: false, opaque: false, conceals: true}
  car: {height: 1, standable: false, cover: light}
  crate: {height: 0.8, standable: false, cover: light}
  river: {height: 0.05, opaque: false, standable: false}
  water: {height: 0.05, opaque: false, standable: false}
  bridge: {height: 0.1, opaque: false, ground: true}
  ditch: {height: 0.5, solid: false, opaque: false, cover: light}
  road: {height: 0, solid: false, opaque: false}
  track: {height: 0, solid: false, opaque: false}
  yard: {height: 0, solid: false, opaque: false}
  ploughland: {height: 0, solid: false, opaque: false}
