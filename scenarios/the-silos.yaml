# Laid out for hexes: the buildings fill whole hexes, and the walls run along their sides.
format: 1
name: The Silos
ruleset: gang_war
theme: industrial
briefing: >-
  Raiders have come for the fuel in a Honos depot. Whoever stands at the pump can drain it, and
  whoever has the silos and the catwalk between them can make that very unpleasant.
table: {width: 27.5, depth: 19.5, hex: 1.5}
turns: 6

terrain:
  # Two silos with a catwalk between them, over the yard where the pump stands.
  - {id: yard, kind: floor, polygon: [[10.28, 8.25], [10.71, 9], [10.28, 9.75], [10.71, 10.5], [10.28, 11.25], [10.71, 12], [11.58, 12], [12.01, 12.75], [12.87, 12.75], [13.31, 13.5], [14.17, 13.5], [14.61, 12.75], [15.47, 12.75], [15.91, 12], [16.77, 12], [17.2, 11.25], [16.77, 10.5], [17.2, 9.75], [16.77, 9], [17.2, 8.25], [16.77, 7.5], [15.91, 7.5], [15.47, 6.75], [14.61, 6.75], [14.17, 6], [13.31, 6], [12.87, 6.75], [12.01, 6.75], [11.58, 7.5], [10.71, 7.5]]}
  - {id: road, kind: road, polygon: [[0, 8.6], [27.5, 8.6], [27.5, 10.9], [0, 10.9]]}
  - {id: pump_ring, kind: hazard, polygon: [[14.17, 9], [13.31, 9], [12.87, 9.75], [13.31, 10.5], [14.17, 10.5], [14.61, 9.75]]}
  - {id: catwalk, kind: gantry, polygon: [[13.1, 5.3], [14.4, 5.3], [14.4, 14.2], [13.1, 14.2]], elevation: 2.7, name: the catwalk}

  # The north silo, and the west works.
  - {id: north_silo, kind: building, polygon: [[12.87, 2.25], [12.01, 2.25], [11.58, 3], [12.01, 3.75], [11.58, 4.5], [12.01, 5.25], [12.87, 5.25], [13.31, 6], [14.17, 6], [14.61, 5.25], [15.47, 5.25], [15.91, 4.5], [15.47, 3.75], [15.91, 3], [15.47, 2.25], [14.61, 2.25], [14.17, 1.5], [13.31, 1.5]], colour: grey, name: the north silo}
  - {id: north_ladder, kind: ladder, polygon: [[11.99, 5.22], [11.6, 5.45], [11.2, 4.75], [11.59, 4.53]]}
  - {id: north_back_ladder, kind: ladder, polygon: [[15.49, 2.28], [15.88, 2.05], [16.28, 2.75], [15.89, 2.97]]}
  - {id: north_parapet, kind: barrier, polygon: [[14.61, 5.12], [14.61, 5.38], [15.54, 5.38], [16.01, 4.56], [15.8, 4.44], [15.4, 5.12]], elevation: 3, name: the parapet}
  - {id: north_shed, kind: building, polygon: [[6.38, 4.5], [5.51, 4.5], [5.08, 5.25], [5.51, 6], [5.08, 6.75], [5.51, 7.5], [6.38, 7.5], [6.81, 6.75], [7.68, 6.75], [8.11, 6], [7.68, 5.25], [8.11, 4.5], [7.68, 3.75], [6.81, 3.75]], height: 2.2, colour: brown, name: the shed}
  - {id: north_stores, kind: container, polygon: [[5.51, 12], [5.08, 12.75], [5.51, 13.5], [6.38, 13.5], [6.81, 14.25], [7.68, 14.25], [8.11, 13.5], [7.68, 12.75], [6.81, 12.75], [6.38, 12]], colour: blue, name: the stores}
  - {id: north_tank, kind: tank, polygon: [[9.21, 16.03], [8.82, 16.42], [8.27, 16.42], [7.88, 16.03], [7.88, 15.47], [8.27, 15.08], [8.82, 15.08], [9.21, 15.47]], name: the tank}
  - {id: north_wall, kind: wall, polygon: [[10.56, 10.5], [10.17, 11.19], [10.38, 11.31], [10.85, 10.5], [10.35, 9.62], [9.41, 9.62], [9.41, 9.88], [10.2, 9.88]], name: the blast wall}
  - {id: north_barrier, kind: barrier, polygon: [[11.45, 13.43], [11.71, 13.57], [12.18, 12.75], [11.71, 11.93], [11.45, 12.07], [11.84, 12.75]], name: the barrier}
  - {id: north_low_wall, kind: barrier, polygon: [[4.95, 11.18], [5.21, 11.32], [5.69, 10.5], [5.21, 9.68], [4.95, 9.82], [5.34, 10.5]], name: the barrier}
  - {id: north_pump, kind: machine, polygon: [[11.89, 6.95], [12.99, 6.95], [12.99, 8.05], [11.89, 8.05]], name: the pump}
  - {id: north_crate, kind: crate, polygon: [[8.1, 7.61], [9.18, 7.8], [8.99, 8.89], [7.91, 8.7]]}
  - {id: north_drums, kind: barrels, polygon: [[9.29, 2.45], [10.39, 2.45], [10.39, 3.55], [9.29, 3.55]]}
  - {id: north_sump, kind: water, polygon: [[5.08, 17.25], [4.21, 17.25], [3.78, 18], [4.21, 18.75], [5.08, 18.75], [5.51, 19.5], [6.38, 19.5], [6.81, 18.75], [7.68, 18.75], [8.11, 18], [7.68, 17.25], [6.81, 17.25], [6.38, 16.5], [5.51, 16.5]], name: the sump}
  - {id: north_fence, kind: fence, polygon: [[4.13, 2.25], [3.72, 2.96], [3.85, 3.04], [4.3, 2.25], [3.82, 1.43], [2.92, 1.43], [2.92, 1.58], [3.74, 1.57]]}

  # The south silo, and the east works.
  - {id: south_silo, kind: building, polygon: [[12.87, 14.25], [12.01, 14.25], [11.58, 15], [12.01, 15.75], [11.58, 16.5], [12.01, 17.25], [12.87, 17.25], [13.31, 18], [14.17, 18], [14.61, 17.25], [15.47, 17.25], [15.91, 16.5], [15.47, 15.75], [15.91, 15], [15.47, 14.25], [14.61, 14.25], [14.17, 13.5], [13.31, 13.5]], colour: white, name: the south silo}
  - {id: south_ladder, kind: ladder, polygon: [[15.49, 14.28], [15.88, 14.05], [16.28, 14.75], [15.89, 14.97]]}
  - {id: south_back_ladder, kind: ladder, polygon: [[11.99, 17.22], [11.6, 17.45], [11.2, 16.75], [11.59, 16.53]]}
  - {id: south_parapet, kind: barrier, polygon: [[12.87, 14.38], [12.87, 14.12], [11.94, 14.12], [11.47, 14.94], [11.68, 15.06], [12.08, 14.38]], elevation: 3, name: the parapet}
  - {id: south_shed, kind: building, polygon: [[20.67, 12.75], [19.8, 12.75], [19.37, 13.5], [19.8, 14.25], [19.37, 15], [19.8, 15.75], [20.67, 15.75], [21.1, 15], [21.97, 15], [22.4, 14.25], [21.97, 13.5], [22.4, 12.75], [21.97, 12], [21.1, 12]], height: 2.2, colour: teal, name: the shed}
  - {id: south_stores, kind: container, polygon: [[19.8, 5.25], [19.37, 6], [19.8, 6.75], [20.67, 6.75], [21.1, 7.5], [21.97, 7.5], [22.4, 6.75], [21.97, 6], [21.1, 6], [20.67, 5.25]], colour: orange, name: the stores}
  - {id: south_tank, kind: tank, polygon: [[19.6, 4.03], [19.21, 4.42], [18.66, 4.42], [18.27, 4.03], [18.27, 3.47], [18.66, 3.08], [19.21, 3.08], [19.6, 3.47]], name: the tank}
  - {id: south_wall, kind: wall, polygon: [[16.92, 9], [17.31, 8.31], [17.1, 8.19], [16.63, 9], [17.13, 9.88], [18.07, 9.88], [18.07, 9.62], [17.28, 9.62]], name: the blast wall}
  - {id: south_barrier, kind: barrier, polygon: [[16.04, 6.08], [15.78, 5.92], [15.3, 6.75], [15.78, 7.58], [16.04, 7.42], [15.65, 6.75]], name: the barrier}
  - {id: south_low_wall, kind: barrier, polygon: [[22.53, 8.32], [22.27, 8.18], [21.79, 9], [22.27, 9.82], [22.53, 9.68], [22.14, 9]], name: the barrier}
  - {id: south_pump, kind: machine, polygon: [[14.49, 11.45], [15.59, 11.45], [15.59, 12.55], [14.49, 12.55]], name: the pump}
  - {id: south_crate, kind: crate, polygon: [[18.49, 10.61], [19.57, 10.8], [19.38, 11.89], [18.3, 11.7]]}
  - {id: south_drums, kind: barrels, polygon: [[17.09, 15.95], [18.19, 15.95], [18.19, 17.05], [17.09, 17.05]]}
  - {id: south_sump, kind: water, polygon: [[20.67, 0.75], [19.8, 0.75], [19.37, 1.5], [19.8, 2.25], [20.67, 2.25], [21.1, 3], [21.97, 3], [22.4, 2.25], [23.27, 2.25], [23.7, 1.5], [23.27, 0.75], [22.4, 0.75], [21.97, 0], [21.1, 0]], name: the sump}
  - {id: south_fence, kind: fence, polygon: [[23.35, 17.25], [23.76, 16.54], [23.63, 16.46], [23.18, 17.25], [23.66, 18.07], [24.57, 18.07], [24.57, 17.93], [23.74, 17.93]]}

objectives:
  - {id: pump, at: [13.74, 9.75]}
  - {id: north_roof, at: [13.74, 3.75, 3]}
  - {id: south_roof, at: [13.74, 15.75, 3]}

sides:
  - id: honos
    name: Honos
    sponsor: honos
    briefing: >-
      Each turn, score 1 for the pump and 1 for each silo's roof; each raider down is 3 more.
      Your people are slow but strong, and any enemy in the next hex is in reach of their hands.
    deploy: [[0, 0], [4.2, 0], [4.2, 19.5], [0, 19.5]]
    scoring: [{kind: hold}, {kind: destroy, points: 3}]
    units:
      - {id: marta, name: Marta, profile: foreman, at: [2.05, 10.5]}
      - {id: bruno, name: Bruno, profile: loader, at: [3.35, 8.25]}
      - {id: pick, name: Pick, profile: miner, at: [3.35, 11.25]}
      - {id: seam, name: Seam, profile: miner, at: [2.05, 6], gear: [smoke_grenade]}
      - {id: dusty, name: Dusty, profile: miner, at: [2.05, 13.5]}
      - {id: wick, name: Wick, profile: miner, at: [0.75, 9.75]}
  - id: raiders
    name: Raiders
    sponsor: raiders
    briefing: >-
      Each turn, score 1 for the pump and 1 for each silo's roof; each miner down is 3 more.
      You are the faster, so be up a ladder before they reach the yard.
    deploy: [[23.3, 0], [27.5, 0], [27.5, 19.5], [23.3, 19.5]]
    scoring: [{kind: hold}, {kind: destroy, points: 3}]
    units:
      - {id: vex, name: Vex, profile: warlord, at: [25.43, 9]}
      - {id: skid, name: Skid, profile: runner, at: [24.13, 11.25]}
      - {id: rook, name: Rook, profile: raider, at: [24.13, 8.25]}
      - {id: ash, name: Ash, profile: raider, at: [25.43, 13.5]}
      - {id: nails, name: Nails, profile: raider, at: [25.43, 6]}
