# The designer's Cold War playtest, laid out from his battle report.
format: 1
name: Go West!
ruleset: code_red
theme: farmland
briefing: >-
  Northern Germany, in a war that never came. A motor rifle platoon with one tank has found the end
  of a British company's line, and two veteran sections are dug in across the road to keep it from
  getting behind them.
table: {width: 72, depth: 48}
turns: 12
earliest_end: 11
stalemate: british
options:
  casualties: {regime: left}

terrain:
  # The road west, the lane that crosses it, and the fields.
  - {id: high_road, kind: road, polygon: [[39.9, 23.8], [22, 22.3], [0, 23.3], [0, 26.7], [22, 25.7], [40.1, 27.2], [56.2, 24.7], [72, 23.8], [72, 20.4], [55.8, 21.3]]}
  - {id: lane, kind: track, polygon: [[39.4, 25.1], [41.9, 37.1], [41, 48], [43.2, 48], [44.1, 36.9], [41.6, 24.9], [41.1, 12], [42, 0], [39.8, 0], [38.9, 12]]}
  - {id: barley, kind: field, polygon: [[44, 14], [57, 13], [57.5, 20], [44, 21.5]], colour: yellow, name: the barley}
  - {id: beet, kind: ploughland, polygon: [[27, 28.5], [39, 29.5], [40, 37], [27, 37]]}
  - {id: plough, kind: ploughland, polygon: [[46, 28], [60, 26.5], [60, 35], [47, 36]]}
  - {id: rape, kind: field, polygon: [[8, 3], [21, 3], [21, 9], [8, 9.5]], colour: yellow, name: the rapeseed}
  - {id: maize, kind: field, polygon: [[7, 39], [22, 40], [22, 46.5], [7, 46.5]], name: the maize}
  - {id: pond, kind: water, polygon: [[8.3, 32.5], [7.4, 31.6], [6.1, 31.1], [4.2, 31.7], [3.6, 32.5], [3.9, 33.7], [5.5, 34.9], [6.7, 34.8], [7.8, 33.9]], name: the pond}

  # Hedges and woods.
  - {id: barley_hedge, kind: hedge, polygon: [[43.7, 21.8], [43.7, 13], [42.8, 13], [42.8, 21.8]]}
  - {id: north_hedge, kind: hedge, polygon: [[37.6, 12], [24, 11], [24, 11.8], [37.6, 12.8]]}
  - {id: beet_hedge, kind: hedge, polygon: [[40.4, 37.3], [26.4, 37.3], [26.4, 38.2], [40.4, 38.2]]}
  - {id: plough_hedge, kind: hedge, polygon: [[46.6, 36.5], [45.6, 27.9], [44.8, 28.1], [45.8, 36.7]]}
  - {id: west_hedge, kind: hedge, polygon: [[17, 10.2], [6, 10.6], [6, 11.4], [17, 11]]}
  - {id: road_ditch, kind: ditch, polygon: [[38, 21.8], [27, 21], [27, 22.2], [38, 23]]}
  - {id: north_wood, kind: woods, polygon: [[25, 13.6], [32, 14], [33, 17], [31, 19], [25.6, 18.6]], name: the copse}
  - {id: east_wood, kind: woods, polygon: [[58.7, 2.9], [56.8, 1.8], [52.5, 1.2], [48.9, 1.5], [46.1, 3.2], [46.8, 5.3], [48.8, 7.7], [52, 9.1], [54.7, 8.6], [57.7, 7.7], [60.4, 5.6]], name: the beech wood}
  - {id: south_wood, kind: woods, polygon: [[59.3, 42], [57.1, 40], [53.5, 38.5], [51, 39.5], [46.9, 40.3], [46.9, 42.7], [47.1, 45.5], [49.7, 47], [54.4, 47.5], [57.2, 45.9], [60.3, 44.4]], name: the pine wood}
  - {id: west_wood, kind: woods, polygon: [[18.5, 34.6], [16.4, 33.5], [13.9, 33.1], [11.1, 33.2], [9.7, 34.8], [10.1, 36.3], [11.8, 38], [14.1, 38.5], [16.6, 37.3], [18.5, 35.8]], name: the spinney}
  - {id: far_wood, kind: woods, polygon: [[5.4, 14.5], [3.9, 12.6], [2.5, 11.8], [0.8, 14.1], [0.7, 15.9], [1.2, 19.1], [2.8, 20.1], [4.1, 19.3], [5.5, 16.8]], name: the alders}
  - {id: screen, kind: woods, polygon: [[63.2, 17.6], [62.6, 15.7], [61.2, 15], [59.3, 15.6], [58.7, 17.2], [58.8, 19.2], [60, 21], [61.7, 21.1], [62.7, 19.3]], name: the poplars}
  - {id: south_screen, kind: woods, polygon: [[64.5, 29.6], [63.1, 28.2], [62.1, 28.3], [60.7, 29.6], [60.7, 31.8], [61.1, 33.4], [62.3, 34.2], [63.6, 33.1], [64.2, 31.9]], name: the poplars}

  # The farm and the rise behind the British line.
  - {id: farmyard, kind: yard, polygon: [[31, 2], [38.5, 2], [38.5, 10], [31, 10]]}
  - {id: farmhouse, kind: building, polygon: [[31, 5.6], [37.6, 5.6], [37.6, 9.6], [31, 9.6]], name: the farmhouse}
  - {id: cottage, kind: building, polygon: [[33, 40], [37.6, 40], [37.6, 43.4], [33, 43.4]], name: the cottage}
  - {id: barn, kind: building, polygon: [[9, 27.6], [15, 27.6], [15, 31], [9, 31]], name: the barn}
  - {id: rise, kind: hill, polygon: [[18, 16.3], [17.4, 14], [14, 12.6], [11.6, 12.8], [8.5, 14.8], [7.3, 16.8], [7.8, 18.7], [10.4, 20.6], [13.2, 20.8], [16.5, 20.2], [18.1, 18.4]], name: the rise}

  # Field fortifications.
  - {id: trench_1, kind: fortification, polygon: [[22.7, 21.8], [23.3, 21.8], [23.3, 19], [21.5, 18.1], [21.3, 18.7], [22.7, 19.4]], name: the sandbags}
  - {id: trench_2, kind: fortification, polygon: [[16.1, 18.2], [14.8, 19.2], [15.2, 19.6], [16.7, 18.6], [16.7, 15.4], [15.2, 14.4], [14.8, 14.8], [16.1, 15.8]], elevation: 1, name: the sandbags}
  - {id: trench_3, kind: fortification, polygon: [[22, 30.2], [22.4, 30.6], [23.9, 29.6], [23.9, 26.6], [23.3, 26.6], [23.3, 29.2]], name: the sandbags}
  - {id: trench_4, kind: fortification, polygon: [[22.7, 35.4], [21.5, 36.1], [21.7, 36.7], [23.3, 35.8], [23.3, 32.6], [21.7, 31.7], [21.5, 32.3], [22.7, 33]], name: the sandbags}

sides:
  - id: east_germans
    name: East Germans
    faction: east_german
    briefing: >-
      Get three infantry teams off the west edge, on foot or aboard. Lose the T-55 and the attack is
      over. A Carl Gustav kills a BMP at a stroke, so pin the British or go where they are not.
    deploy: [[63, 0], [72, 0], [72, 48], [63, 48]]
    supports: [heavy_mortars]
    scoring: []
    sudden_death:
      - {kind: exit, edge: west, which: [nva_mg_team, nva_rpg_team], count: 3}
    units:
      - {id: leutnant, name: Leutnant, profile: nva_platoon_leader, at: [64.4, 24.8], attached: [observer]}
      - {id: tank, name: T-55, profile: t55, at: [68, 27]}
      - {id: bmp_1, name: BMP 1, profile: bmp2, squad: group_1, at: [67, 8]}
      - {id: leader_1, name: Leader 1, profile: nva_group_leader, squad: group_1, aboard: bmp_1}
      - {id: mg_1, name: MG team 1, profile: nva_mg_team, squad: group_1, aboard: bmp_1}
      - {id: rpg_1, name: RPG team 1, profile: nva_rpg_team, squad: group_1, aboard: bmp_1}
      - {id: bmp_2, name: BMP 2, profile: bmp2, squad: group_2, at: [67, 18]}
      - {id: leader_2, name: Leader 2, profile: nva_group_leader, squad: group_2, aboard: bmp_2}
      - {id: mg_2, name: MG team 2, profile: nva_mg_team, squad: group_2, aboard: bmp_2}
      - {id: rpg_2, name: RPG team 2, profile: nva_rpg_team, squad: group_2, aboard: bmp_2}
      - {id: bmp_3, name: BMP 3, profile: bmp2, squad: group_3, at: [67.4, 33]}
      - {id: leader_3, name: Leader 3, profile: nva_group_leader, squad: group_3, aboard: bmp_3}
      - {id: mg_3, name: MG team 3, profile: nva_mg_team, squad: group_3, aboard: bmp_3}
      - {id: rpg_3, name: RPG team 3, profile: nva_rpg_team, squad: group_3, aboard: bmp_3}
  - id: british
    name: British
    faction: british
    briefing: >-
      Hold them until time runs out, or destroy the T-55. Every team has a Carl Gustav. Overwatch
      catches those who dash past, and event cards that you keep can end the game a turn sooner.
    deploy: [[0, 0], [26, 0], [26, 48], [0, 48]]
    supports: [light_howitzers]
    planned:
      real: 1
      at: [[44, 24], [42, 9], [44, 38]]
    scoring: []
    sudden_death:
      - {kind: destroy, which: [tank]}
    units:
      - {id: lieutenant, name: Lieutenant, profile: british_platoon_leader, at: [13.4, 17.4], attached: [observer]}
      - {id: corporal_1, name: Corporal 1, profile: british_section_leader, squad: section_1, at: [20, 20]}
      - {id: rifles_1, name: Rifles 1, profile: rifle_group, squad: section_1, at: [22, 20.4]}
      - {id: gun_1, name: Gun 1, profile: gun_group, squad: section_1, at: [15.4, 17]}
      - {id: corporal_2, name: Corporal 2, profile: british_section_leader, squad: section_2, at: [20.6, 30.4]}
      - {id: rifles_2, name: Rifles 2, profile: rifle_group, squad: section_2, at: [22.6, 28.2]}
      - {id: gun_2, name: Gun 2, profile: gun_group, squad: section_2, at: [22, 34.2]}
