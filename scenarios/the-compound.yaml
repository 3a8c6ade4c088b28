# The designer's Afghan playtest, laid out from his battle report.
format: 1
name: The Compound
ruleset: code_red
theme: dust
briefing: >-
  Two squads of Marines have orders to take a walled compound and stay in it. The ground is against
  them: suspect devices lie on every direct approach, the rocky hills overlook their right, and
  more fighters are a radio call away.
table: {width: 72, depth: 48}
turns: 12
earliest_end: 10
stalemate: taliban
options:
  casualties: {regime: cared_for}

terrain:
  # Tracks, the irrigation ditch and the crops.
  - {id: main_track, kind: track, polygon: [[24.1, 30], [33.1, 27.3], [46.7, 28.4], [51.3, 20.3], [50.3, 8.1], [52.1, 0], [49.4, 0], [47.7, 7.9], [48.7, 19.7], [45.3, 25.6], [32.9, 24.7], [21.9, 28], [19.7, 35.8], [18.8, 48], [21.4, 48], [22.3, 36.2]]}
  - {id: west_track, kind: track, polygon: [[22.7, 30.1], [23.3, 27.9], [10.2, 23.9], [0, 23], [0, 25.2], [9.8, 26.1]]}
  - {id: ditch, kind: ditch, polygon: [[18.1, 33.7], [17.9, 32.3], [9, 33.8], [0, 32.4], [0, 33.9], [9, 35.2]], name: the irrigation ditch}
  - {id: east_ditch, kind: ditch, polygon: [[53.2, 30.2], [52.8, 28.8], [46.9, 30.3], [38, 29.8], [38, 31.2], [47.1, 31.7]], name: the irrigation ditch}
  - {id: poppies, kind: field, polygon: [[8, 7], [21, 6], [22, 17], [9, 18]], name: the field}
  - {id: wheat, kind: field, polygon: [[2, 37], [15, 37.5], [15, 45], [2, 44.5]], colour: yellow, name: the wheat}
  - {id: beans, kind: field, polygon: [[42, 35], [49, 35], [49, 44], [42, 44]], name: the bean rows}
  - {id: orchard, kind: orchard, polygon: [[1, 11], [6.5, 10.5], [7, 21], [1.5, 21.5]], name: the pomegranate orchard}
  - {id: north_orchard, kind: orchard, polygon: [[36, 1], [46, 1], [46, 5.5], [36, 6]], name: the almond orchard}
  - {id: field_wall, kind: low_wall, polygon: [[22.6, 18.2], [22.6, 17.8], [16, 18.3], [9, 18.8], [9, 19.2], [16, 18.7]], name: the field wall}

  # The objective: high mud walls, broken down in places, with a gate to the south and one to the north.
  - {id: yard, kind: yard, polygon: [[27, 10], [43, 10], [43, 22], [27, 22]]}
  - {id: wall_nw, kind: wall, polygon: [[33, 10.2], [33, 9.8], [26.8, 9.8], [26.8, 16], [27.2, 16], [27.2, 10.2]], name: the compound wall}
  - {id: wall_ne, kind: wall, polygon: [[38, 9.8], [36, 9.8], [36, 10.2], [38, 10.2]], name: the compound wall}
  - {id: wall_e, kind: wall, polygon: [[43.2, 18], [43.2, 15], [42.8, 15], [42.8, 18]], name: the compound wall}
  - {id: breach_e, kind: low_wall, polygon: [[40, 21.8], [40, 22.2], [43.2, 22.2], [43.2, 18], [42.8, 18], [42.8, 21.8]], name: the broken wall}
  - {id: wall_s, kind: wall, polygon: [[37, 22.2], [40, 22.2], [40, 21.8], [37, 21.8]], name: the compound wall}
  - {id: breach_s, kind: low_wall, polygon: [[31.5, 22.2], [34.4, 22.2], [34.4, 21.8], [31.5, 21.8]], name: the broken wall}
  - {id: big_house, kind: building, polygon: [[38, 9.7], [43.3, 9.7], [43.3, 15], [38, 15]], name: the big house}
  - {id: guest_house, kind: building, polygon: [[26.7, 18], [31.5, 18], [31.5, 22.3], [26.7, 22.3]], name: the guest house}
  - {id: breach_w, kind: low_wall, polygon: [[27.2, 18], [27.2, 16], [26.8, 16], [26.8, 18]], name: the broken wall}
  - {id: pen, kind: low_wall, polygon: [[33.5, 15.2], [33.5, 14.8], [31.2, 14.8], [31.2, 13], [30.8, 13], [30.8, 15.2]], name: the goat pen}

  # The second compound, on the Marines' side, and the lone house.
  - {id: south_yard, kind: yard, polygon: [[26, 35], [39, 35], [39, 44], [26, 44]]}
  - {id: south_house, kind: building, polygon: [[25.7, 34.7], [31, 34.7], [31, 39], [25.7, 39]], name: the farmhouse}
  - {id: south_store, kind: building, polygon: [[35.5, 34.7], [39.3, 34.7], [39.3, 38.5], [35.5, 38.5]], name: the store}
  - {id: south_front, kind: wall, polygon: [[35.5, 34.8], [31, 34.8], [31, 35.2], [35.5, 35.2]], name: the farm wall}
  - {id: south_west, kind: wall, polygon: [[31, 44.2], [31, 43.8], [26.2, 43.8], [26.2, 39], [25.8, 39], [25.8, 44.2]], name: the farm wall}
  - {id: south_east, kind: wall, polygon: [[34, 43.8], [34, 44.2], [39.2, 44.2], [39.2, 38.5], [38.8, 38.5], [38.8, 43.8]], name: the farm wall}
  - {id: house, kind: building, polygon: [[12.4, 26.2], [16.8, 27], [16.1, 31], [11.7, 30.2]], name: the house}
  - {id: house_wall, kind: low_wall, polygon: [[20, 30.2], [16.8, 29.6], [16.8, 30], [20, 30.6]]}
  - {id: shrine, kind: building, polygon: [[23.5, 2], [27.5, 2], [27.5, 5.5], [23.5, 5.5]], name: the mill}
  - {id: north_hut, kind: building, polygon: [[29.5, 2.5], [33, 2.5], [33, 6], [29.5, 6]], name: the hut}
  - {id: burnt_car, kind: car, polygon: [[26.9, 29.4], [29.8, 28.6], [30.1, 30.1], [27.2, 30.9]], colour: black, name: the burnt-out car}
  - {id: well_wall, kind: low_wall, polygon: [[35.5, 29.4], [32, 30], [32, 30.4], [35.5, 29.8]]}

  # The Marines' right: the treeline, and the rocky hills that it looks on to.
  - {id: treeline, kind: woods, polygon: [[51, 35.5], [58, 34.5], [71, 35.5], [71, 39], [59, 38.4], [51.5, 39]], name: the treeline}
  - {id: hill, kind: hill, polygon: [[69.2, 18.4], [65.8, 15.1], [62.3, 13.5], [57.3, 14.7], [54.4, 18.8], [54.6, 22.5], [55, 26], [59.5, 27.1], [64.8, 27.5], [67.7, 25.8], [69.7, 21.6]], name: the hill}
  - {id: hilltop, kind: hill, polygon: [[67.6, 18.2], [66.2, 16.1], [64.1, 14.9], [60.3, 16], [59.7, 18.2], [59.7, 20.9], [61.8, 22.1], [64.5, 22.8], [66.9, 21.4]], elevation: 1, name: the hilltop}
  - {id: top_rocks, kind: rocks, polygon: [[64.9, 19.5], [63.2, 18.9], [61.3, 19.2], [60.7, 20.3], [61.9, 21.2], [63.7, 21.5], [64.9, 20.6]], elevation: 2}
  - {id: south_rocks, kind: rocks, polygon: [[61.8, 25.5], [61.2, 24.5], [59.2, 24.2], [57.5, 25.1], [57.4, 25.9], [59.3, 26.5], [60.8, 26.3]], elevation: 1}
  - {id: west_rocks, kind: rocks, polygon: [[57.3, 18.6], [56.9, 17.6], [55.8, 18], [55.2, 19.2], [55.5, 20.8], [56.7, 21.3], [57.2, 20.6]], elevation: 1}
  - {id: north_hill, kind: hill, polygon: [[70.7, 5.4], [67.9, 2.6], [65, 1.7], [59, 1.7], [55.9, 2.5], [53.8, 4.9], [55.1, 8.6], [59.9, 9.3], [65.1, 9.5], [68.8, 8]], name: the ridge}
  - {id: ridge_rocks, kind: rocks, polygon: [[61, 5.9], [58.8, 5.8], [57.4, 6.6], [57.1, 7.6], [59.1, 8.4], [61, 8.2], [61.7, 7]], elevation: 1}
  - {id: crag, kind: block, polygon: [[67.6, 4.4], [66.7, 3.5], [64.8, 3.7], [64.1, 4.9], [64.8, 6.4], [66.7, 6.5], [68, 5.5]], elevation: 1, colour: sand, name: the crag}
  - {id: foot_rocks, kind: rocks, polygon: [[68.9, 30.6], [67.6, 30.1], [65.9, 30.2], [64.7, 31.2], [65.8, 32.1], [67.1, 32.4], [68.6, 31.9]]}
  - {id: track_rocks, kind: rocks, polygon: [[47.5, 23.3], [46.7, 22.7], [45.4, 22.4], [44.7, 23.1], [45.1, 24.1], [45.7, 24.4], [47, 24]]}
  - {id: far_rocks, kind: rocks, polygon: [[5.3, 27.5], [4.1, 27.1], [2.2, 27.9], [2.4, 28.9], [3.2, 29.6], [5.2, 29.4], [6.1, 28.6]]}

objectives:
  - {id: compound, at: [35, 16], radius: 6.5}

sides:
  - id: usmc
    name: USMC
    faction: usmc
    briefing: >-
      Have more units in the compound than the enemy when the game ends. Nobody is coming to help,
      and eleven Marines dead or seriously wounded lose it at once. Pin before you move, and give
      the Cobra targets that cannot walk away.
    deploy: [[0, 35], [72, 35], [72, 48], [0, 48]]
    supports: [gunship]
    scoring:
      - {kind: hold, when: end, points: 10}
    sudden_death: []
    units:
      - {id: lieutenant, name: Lieutenant, profile: usmc_platoon_leader, at: [33, 40.5], attached: [medic]}
      - {id: first_leader, name: Sergeant 1, profile: usmc_squad_leader, squad: first_squad, at: [31.8, 38]}
      - {id: alpha, name: Alpha, profile: fireteam, squad: first_squad, at: [28.4, 36.4], attached: [jtac]}
      - {id: bravo, name: Bravo, profile: fireteam, squad: first_squad, at: [37.2, 36.4]}
      - {id: charlie, name: Charlie, profile: fireteam, squad: first_squad, at: [29.6, 41.4]}
      - {id: second_leader, name: Sergeant 2, profile: usmc_squad_leader, squad: second_squad, at: [57, 39.6]}
      - {id: delta, name: Delta, profile: fireteam, squad: second_squad, at: [53, 37]}
      - {id: echo, name: Echo, profile: fireteam, squad: second_squad, at: [57.5, 36.6]}
      - {id: foxtrot, name: Foxtrot, profile: fireteam, squad: second_squad, at: [62, 37]}
  - id: taliban
    name: Taliban
    faction: taliban
    briefing: >-
      Kill or seriously wound eleven Marines, or keep them out of the compound. Your men obey only
      near a leader, so keep the leaders alive. Call reinforcements a few at a time, and bring
      them in with Ambush cards.
    deploy: [[0, 0], [72, 0], [72, 9], [0, 9]]
    tables: {local_fighters: 2, foreign_fighters: 1, heavy_weapons: 2, ieds: 1}
    ambushes: true
    ieds:
      real: 2
      at: [[23, 26], [30, 25.5], [36, 26], [42.5, 26.5], [48, 22], [24, 20]]
    scoring:
      - {kind: destroy, counting: dead}
    sudden_death:
      - {kind: destroy, counting: casualties, count: 11}
    units:
      - {id: commander, name: Commander, profile: taliban_commander, at: [34.6, 4]}
      - {id: mill_leader, name: Mill leader, profile: taliban_leader, squad: mill, at: [28.6, 7]}
      - {id: mill_fighters, name: Mill fighters, profile: local_fighters, squad: mill, at: [31.4, 7.8]}
      - {id: mill_pkm, name: Mill PKM, profile: pkm_cell, squad: mill, at: [25.6, 7.4]}
      - {id: orchard_leader, name: Orchard leader, profile: taliban_leader, squad: orchard, at: [40.5, 5]}
      - {id: orchard_fighters, name: Orchard fighters, profile: local_fighters, squad: orchard, at: [38.4, 7.4]}
      - {id: orchard_rpg, name: Orchard RPG, profile: rpg_cell, squad: orchard, at: [43, 7]}
      - {id: field_leader, name: Field leader, profile: taliban_leader, squad: field, at: [15, 4.6]}
      - {id: field_fighters, name: Field fighters, profile: local_fighters, squad: field, at: [15.6, 7.4]}
      - {id: hill_leader, name: Hill leader, profile: taliban_leader, squad: hill, at: [59.6, 4.4]}
      - {id: hill_fighters, name: Hill fighters, profile: local_fighters, squad: hill, at: [57.6, 6]}
      - {id: hill_pkm, name: Hill PKM, profile: pkm_cell, squad: hill, at: [61.6, 6.6]}
