# What a map becomes in each game. Lengths are in the game's own unit.
#
# square     a Universal VTT square: wide enough that a base fits through a door of one square
# table      the longest side that a street map is fitted to
# metres     the fewest and most metres to one unit; a map that still does not fit is cropped
# metre      how high a metre stands, which goes by the figures and not by the ground
# thickness  of a wall
# eye        a piece that is opaque at this height is exported as a wall
# themes     the ground for a map in squares, and for one in metres
# kinds      each thing on a map, and its kind of terrain; a thing not listed is left out
gang_war:
  square: 2
  table: 48
  metres: [1, 2]
  metre: 1
  thickness: 0.2
  eye: 1.6
  themes: {squares: interior, metres: wasteland}
  kinds:
    {wall: wall, door: door, object: block, building: building, roof: gantry, garden_wall: wall,
     low_wall: barrier, fence: fence, hedge: woods, woods: woods, water: water, river: river,
     road: road, path: floor, bridge: road, railway: rails, field: field}
  sides:
    - &gang
      id: red
      units:
        - {profile: boss}
        - {profile: ganger, weapons: [assault_rifle, shiv]}
        - {profile: ganger, weapons: [assault_rifle, shiv]}
        - {profile: ganger}
        - {profile: ganger}
    - {<<: *gang, id: blue}

code_red:
  square: 2
  table: 72
  metres: [1.5, 6]
  metre: 0.65
  thickness: 0.2
  eye: 1.1
  themes: {squares: interior, metres: farmland}
  kinds:
    {wall: wall, object: block, building: building, garden_wall: wall, low_wall: low_wall,
     fence: fence, hedge: hedge, woods: woods, water: water, river: river, road: road,
     path: track, bridge: bridge, railway: track, field: field}
  sides:
    - &squad
      id: red
      units:
        - {profile: usmc_squad_leader, name: Sergeant, squad: first, command: 2}
        - {profile: rifle_team, squad: first}
        - {profile: rifle_team, squad: first}
        - {profile: rifle_team, squad: first}
    - {<<: *squad, id: blue}

bct:
  square: 4
  table: 90
  metres: [5, 100]
  metre: 0.15
  thickness: 0.3
  eye: 1
  themes: {}
  kinds:
    {wall: block, object: block, building: town, built_up: town, woods: woods, water: water,
     river: river, road: road, bridge: bridge, field: field}
  sides:
    - id: red
      regiment: {cohesion: 2}
      units:
        - &t64 {profile: t64, name: T-64, company: Tanks}
        - *t64
        - *t64
        - &bmp {profile: bmp2, name: BMP-2, company: Rifles}
        - *bmp
        - *bmp
    - id: blue
      regiment: {cohesion: 2}
      units:
        - &m1 {profile: m1, name: M1, company: Tanks}
        - *m1
        - *m1
        - &m3 {profile: m3, name: M3, company: Scouts}
        - *m3
