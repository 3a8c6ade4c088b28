# A first fight: a few teams a side, with no vehicles, support or hidden markers.
format: 1
name: The Well
ruleset: code_red
theme: dust
briefing: >-
  A patrol and a band of fighters reach a hamlet's well at the same moment. This is a short game for
  learning Code Red: move from cover to cover, pin the enemy with fire, and then assault.
table: {width: 42, depth: 28}
turns: 6
earliest_end: 6

terrain:
  # A hamlet round its well, with crops and walls to cross on the way in.
  - {id: track, kind: track, polygon: [[21.1, 15.1], [31, 14.1], [42, 15], [42, 12.8], [31, 11.9], [20.9, 12.9], [11.9, 13.9], [0, 14.8], [0, 17], [12.1, 16.1]]}
  - {id: square, kind: yard, polygon: [[25, 12.9], [23.6, 10.7], [20.5, 10.3], [18.1, 10.5], [16.6, 13.4], [17, 15], [18.6, 17.6], [21.5, 18.1], [23.4, 17.1], [25.4, 14.7]]}
  - {id: north_house, kind: building, polygon: [[17, 5.4], [22, 5.4], [22, 9], [17, 9]], name: the north house}
  - {id: south_house, kind: building, polygon: [[20.5, 19], [25.5, 19], [25.5, 22.6], [20.5, 22.6]], name: the south house}
  - {id: west_wall, kind: low_wall, polygon: [[16.4, 13], [16.8, 10.4], [16.4, 10.4], [16, 13]]}
  - {id: east_wall, kind: low_wall, polygon: [[25.4, 18], [25.8, 15.4], [25.4, 15.4], [25, 18]]}
  - {id: high_wall, kind: wall, polygon: [[26.1, 11], [26.6, 11], [26.6, 8.4], [22, 8.4], [22, 8.9], [26.1, 8.9]]}
  - {id: south_high_wall, kind: wall, polygon: [[16.2, 17], [15.8, 17], [15.8, 19.6], [20.5, 19.6], [20.5, 19.1], [16.2, 19.1]]}
  - {id: cart, kind: crate, polygon: [[20.1, 13.3], [21.7, 13.1], [21.9, 14.5], [20.3, 14.7]], name: the well}
  - {id: poppies, kind: field, polygon: [[6, 3], [13.5, 3], [13.5, 10], [6, 10.5]], name: the field}
  - {id: wheat, kind: field, polygon: [[29, 17.5], [36, 17], [36, 25], [29, 25]], colour: yellow, name: the wheat}
  - {id: orchard, kind: orchard, polygon: [[7, 19], [12.5, 18.6], [13, 25], [7.5, 25]], name: the orchard}
  - {id: grove, kind: woods, polygon: [[35.7, 6.3], [34.8, 4.2], [33, 3.9], [31, 5.2], [30.3, 6.9], [30.9, 9], [32.3, 10.1], [34.5, 10], [35.4, 8]], name: the grove}
  - {id: west_rocks, kind: rocks, polygon: [[9.6, 12], [8.1, 11.6], [7.1, 12.1], [7.2, 12.9], [8.4, 13.7], [9.7, 13.2], [10.3, 12.8]]}
  - {id: east_rocks, kind: rocks, polygon: [[34.6, 10.8], [33.7, 10.5], [32.6, 10.9], [32.2, 11.7], [33, 12.1], [34.3, 12.1], [35.1, 11.6]]}
  - {id: ditch, kind: ditch, polygon: [[27.9, 27], [28.1, 25.8], [22, 24.7], [14, 25.4], [14, 26.6], [22, 26.1]]}

objectives:
  - {id: well, at: [23, 14], radius: 4}

sides:
  - id: usmc
    name: USMC
    faction: usmc
    briefing: >-
      Hold the well at the end of each turn. Keep both fireteams within 6 in of the sergeant, and
      one order moves all three.
    deploy: [[0, 0], [6, 0], [6, 28], [0, 28]]
    scoring:
      - {kind: hold, points: 2}
      - {kind: destroy}
    units:
      - {id: sergeant, name: Sergeant, profile: usmc_squad_leader, squad: patrol, at: [2.6, 14.4], command: 2}
      - {id: alpha, name: Alpha, profile: fireteam, squad: patrol, at: [4.8, 12.4]}
      - {id: bravo, name: Bravo, profile: fireteam, squad: patrol, at: [4.8, 17]}
  - id: taliban
    name: Taliban
    faction: taliban
    briefing: >-
      Hold the well at the end of each turn. You have the numbers, but your men may not obey when no
      leader is within 6 in.
    deploy: [[36, 0], [42, 0], [42, 28], [36, 28]]
    scoring:
      - {kind: hold, points: 2}
      - {kind: destroy, points: 2}
    units:
      - {id: elder, name: Elder, profile: taliban_leader, squad: grove, at: [40, 7]}
      - {id: grove_fighters, name: Grove fighters, profile: local_fighters, squad: grove, at: [37.6, 5]}
      - {id: pkm, name: PKM cell, profile: pkm_cell, squad: grove, at: [37.6, 9]}
      - {id: nephew, name: Nephew, profile: taliban_leader, squad: wheat, at: [40, 21]}
      - {id: wheat_fighters, name: Wheat fighters, profile: local_fighters, squad: wheat, at: [37.6, 21]}
