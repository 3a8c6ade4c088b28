# Laid out for hexes: the houses and crops fill whole hexes, and the stream runs along their sides.
format: 1
name: Mill Stream
ruleset: code_red
theme: dust
briefing: >-
  A squad with one Humvee has to keep a village bridge open, and the fighters on the far bank mean
  to close it. The stream can be crossed only there, and by a plank to the south.
table: {width: 40.2, depth: 28, hex: 2}
turns: 6
earliest_end: 6

terrain:
  # A stream along hex sides, with a bridge in the village and a plank downstream.
  - {id: stream, kind: river, polygon: [[20.8, 2], [20.23, 3], [20.8, 4], [20.23, 5], [20.8, 6], [20.23, 7], [20.8, 8], [20.23, 9], [20.8, 10], [20.23, 11], [20.8, 12], [20.23, 13], [20.8, 14], [20.23, 15], [20.8, 16], [20.23, 17], [20.8, 18], [20.23, 19], [20.8, 20], [20.23, 21], [20.8, 22], [20.23, 23], [20.8, 24], [20.23, 25], [20.8, 26], [20.23, 27], [20.8, 28], [21.61, 28], [21.03, 27], [21.61, 26], [21.03, 25], [21.61, 24], [21.03, 23], [21.61, 22], [21.03, 21], [21.61, 20], [21.03, 19], [21.61, 18], [21.03, 17], [21.61, 16], [21.03, 15], [21.61, 14], [21.03, 13], [21.61, 12], [21.03, 11], [21.61, 10], [21.03, 9], [21.61, 8], [21.03, 7], [21.61, 6], [21.03, 5], [21.61, 4], [21.03, 3], [21.61, 2], [20.98, 0.91], [20.98, 0], [20.28, 0], [20.28, 1.09]], name: the stream}
  - {id: track, kind: track, polygon: [[2.73, 16.69], [4.46, 15.69], [6.2, 16.69], [9.66, 14.69], [11.39, 15.69], [13.12, 14.69], [14.86, 15.69], [16.59, 14.69], [18.32, 15.69], [23.52, 12.69], [25.25, 13.69], [26.98, 12.69], [28.71, 13.69], [33.91, 10.69], [35.64, 11.69], [37.37, 10.69], [39.11, 11.69], [40.2, 11.06], [40.2, 9.68], [39.11, 10.31], [37.37, 9.31], [35.64, 10.31], [33.91, 9.31], [28.71, 12.31], [26.98, 11.31], [25.25, 12.31], [23.52, 11.31], [18.32, 14.31], [16.59, 13.31], [14.86, 14.31], [13.12, 13.31], [11.39, 14.31], [9.66, 13.31], [6.2, 15.31], [4.46, 14.31], [2.73, 15.31], [1, 14.31], [0, 14.88], [0, 16.27], [1, 15.69]]}
  - {id: bridge, kind: bridge, polygon: [[20.03, 13.26], [21.16, 12.61], [21.81, 13.74], [20.68, 14.39]], name: the bridge}
  - {id: plank, kind: bridge, polygon: [[20.6, 23.85], [21.64, 24.45], [21.24, 25.15], [20.2, 24.55]], name: the plank}

  # The village: each house fills whole hexes.
  - {id: mill_yard, kind: yard, polygon: [[17.17, 9], [17.74, 10], [17.17, 11], [16.01, 11], [15.43, 12], [16.01, 13], [17.17, 13], [17.74, 14], [18.9, 14], [19.48, 13], [20.63, 13], [21.21, 12], [20.63, 11], [19.48, 11], [18.9, 10], [19.48, 9], [18.9, 8], [17.74, 8]]}
  - {id: mill, kind: building, polygon: [[17.74, 6], [17.17, 7], [17.74, 8], [18.9, 8], [19.48, 9], [18.9, 10], [19.48, 11], [20.63, 11], [21.21, 10], [20.63, 9], [21.21, 8], [20.63, 7], [19.48, 7], [18.9, 6]], name: the mill}
  - {id: west_house, kind: building, polygon: [[14.28, 16], [13.7, 17], [14.28, 18], [13.7, 19], [14.28, 20], [15.43, 20], [16.01, 19], [17.17, 19], [17.74, 18], [17.17, 17], [16.01, 17], [15.43, 16]], name: the west house}
  - {id: east_house, kind: building, polygon: [[24.67, 6], [24.09, 7], [24.67, 8], [24.09, 9], [24.67, 10], [25.83, 10], [26.4, 9], [27.56, 9], [28.14, 8], [27.56, 7], [26.4, 7], [25.83, 6]], name: the east house}
  - {id: store, kind: building, polygon: [[22.94, 17], [22.36, 18], [22.94, 19], [22.36, 20], [22.94, 21], [24.09, 21], [24.67, 20], [25.83, 20], [26.4, 19], [25.83, 18], [24.67, 18], [24.09, 17]], name: the store}
  - {id: mill_wall, kind: wall, polygon: [[17.31, 11.18], [17.92, 8.03], [17.57, 7.97], [17.02, 10.82], [15.91, 10.82], [15.28, 11.91], [15.59, 12.09], [16.11, 11.18]], name: the mill wall}
  - {id: store_wall, kind: wall, polygon: [[27.46, 17.18], [27.98, 18.09], [28.29, 17.91], [27.66, 16.82], [26.3, 16.82], [25.67, 17.91], [25.98, 18.09], [26.5, 17.18]], name: the store wall}
  - {id: west_wall, kind: low_wall, polygon: [[17.74, 15.82], [17.74, 16.18], [19, 16.18], [19.63, 15.09], [19.32, 14.91], [18.8, 15.82]]}
  - {id: east_wall, kind: low_wall, polygon: [[22.56, 14], [23.09, 13.09], [22.79, 12.91], [22.16, 14], [22.84, 15.18], [24.09, 15.18], [24.09, 14.82], [23.04, 14.82]]}
  - {id: cart, kind: car, polygon: [[28.24, 14.21], [29.63, 15.01], [29.18, 15.79], [27.79, 14.99]], colour: brown, name: the cart}

  # Crops, trees and high ground on the way in.
  - {id: west_hill, kind: hill, polygon: [[5.62, 3], [5.04, 4], [5.62, 5], [5.04, 6], [5.62, 7], [6.77, 7], [7.35, 8], [8.51, 8], [9.08, 7], [10.24, 7], [10.81, 8], [11.97, 8], [12.55, 7], [11.97, 6], [12.55, 5], [11.97, 4], [12.55, 3], [11.97, 2], [10.81, 2], [10.24, 3], [9.08, 3], [8.51, 2], [7.35, 2], [6.77, 3]], name: the hill}
  - {id: hill_rocks, kind: rocks, polygon: [[10.24, 5], [9.08, 5], [8.51, 6], [9.08, 7], [10.24, 7], [10.82, 6]], elevation: 1}
  - {id: poppies, kind: field, polygon: [[8.51, 10], [7.35, 10], [6.77, 11], [7.35, 12], [8.51, 12], [9.08, 13], [10.24, 13], [10.81, 14], [11.97, 14], [12.55, 13], [13.7, 13], [14.28, 12], [13.7, 11], [14.28, 10], [13.7, 9], [12.55, 9], [11.97, 10], [10.82, 10], [10.24, 9], [9.08, 9]], name: the field}
  - {id: orchard, kind: orchard, polygon: [[7.35, 20], [6.77, 21], [7.35, 22], [6.77, 23], [7.35, 24], [8.51, 24], [9.08, 25], [10.24, 25], [10.82, 24], [11.97, 24], [12.55, 23], [13.7, 23], [14.28, 22], [13.7, 21], [12.55, 21], [11.97, 20], [10.82, 20], [10.24, 19], [9.08, 19], [8.51, 20]], name: the orchard}
  - {id: orchard_wall, kind: low_wall, polygon: [[13.5, 21], [14.08, 22], [13.5, 23], [14.08, 24], [13.55, 24.91], [13.85, 25.09], [14.48, 24], [13.9, 23], [14.48, 22], [13.9, 21], [14.48, 20], [13.85, 18.91], [13.55, 19.09], [14.08, 20]], name: the orchard wall}
  - {id: wheat, kind: field, polygon: [[28.14, 18], [27.56, 19], [28.14, 20], [27.56, 21], [28.14, 22], [27.56, 23], [28.14, 24], [29.29, 24], [29.87, 23], [31.02, 23], [31.6, 22], [32.75, 22], [33.33, 21], [32.75, 20], [33.33, 19], [32.75, 18], [31.6, 18], [31.02, 17], [29.87, 17], [29.29, 18]], colour: yellow, name: the wheat}
  - {id: grove, kind: woods, polygon: [[31.02, 3], [29.87, 3], [29.29, 4], [29.87, 5], [29.29, 6], [29.87, 7], [31.02, 7], [31.6, 8], [32.75, 8], [33.33, 7], [32.75, 6], [33.33, 5], [34.49, 5], [35.06, 4], [34.49, 3], [33.33, 3], [32.75, 2], [31.6, 2]], name: the grove}
  - {id: east_rocks, kind: rocks, polygon: [[24.67, 22], [24.09, 23], [24.67, 24], [25.83, 24], [26.4, 25], [27.56, 25], [28.14, 24], [27.56, 23], [26.4, 23], [25.83, 22]]}
  - {id: north_rocks, kind: rocks, polygon: [[24.09, 3], [22.94, 3], [22.36, 4], [22.94, 5], [24.09, 5], [24.67, 4]]}

objectives:
  - {id: crossing, at: [21.78, 13], radius: 4}

sides:
  - id: usmc
    name: USMC
    faction: usmc
    briefing: >-
      Have more units within two hexes of the crossing at the end of each turn. Bravo rides in the
      Humvee: get them out before an RPG finds it.
    deploy: [[0, 0], [6, 0], [6, 28], [0, 28]]
    scoring: [{kind: hold, points: 2}, {kind: destroy}]
    units:
      - {id: sergeant, name: Sergeant, profile: usmc_squad_leader, squad: patrol, at: [2.73, 14], command: 2}
      - {id: alpha, name: Alpha, profile: fireteam, squad: patrol, at: [4.46, 13], attached: [medic]}
      - {id: humvee, name: Humvee, profile: humvee, squad: patrol, at: [2.73, 16]}
      - {id: bravo, name: Bravo, profile: fireteam, squad: patrol, aboard: humvee}
  - id: taliban
    name: Taliban
    faction: taliban
    briefing: >-
      Have more units within two hexes of the crossing at the end of each turn. Keep your men within
      three hexes of a leader, and save the RPG for the Humvee.
    deploy: [[32.6, 0], [40.2, 0], [40.2, 28], [32.6, 28]]
    scoring: [{kind: hold, points: 2}, {kind: destroy, points: 2}]
    units:
      - {id: elder, name: Elder, profile: taliban_leader, squad: grove, at: [35.64, 7]}
      - {id: grove_fighters, name: Grove fighters, profile: local_fighters, squad: grove, at: [33.91, 8]}
      - {id: pkm, name: PKM cell, profile: pkm_cell, squad: grove, at: [33.91, 6]}
      - {id: miller, name: Miller, profile: taliban_leader, squad: wheat, at: [35.64, 19]}
      - {id: wheat_fighters, name: Wheat fighters, profile: local_fighters, squad: wheat, at: [33.91, 18]}
      - {id: rpg, name: RPG cell, profile: rpg_cell, squad: wheat, at: [33.91, 20]}
