# An armoured meeting. The sides roll off for edges, so no unit has a place until it is deployed.
format: 1
name: Crossroads
ruleset: code_red
theme: farmland
briefing: >-
  Two advance guards are racing for the same village and its bridges. Whoever shows a flank first
  will lose a tank, and whoever leaves his infantry in their vehicles will lose them too.
table: {width: 72, depth: 48}
turns: 8
earliest_end: 7
roll_for_edges: true
options:
  casualties: {regime: left}

terrain:
  # The roads, the river and its two bridges.
  - {id: high_road, kind: road, polygon: [[52.1, 24.7], [72, 24.7], [72, 21.3], [51.9, 21.3], [19.9, 23.3], [0, 23.3], [0, 26.7], [20.1, 26.7]]}
  - {id: cross_road, kind: road, polygon: [[36.5, 0], [33.5, 0], [35.5, 48], [38.5, 48]]}
  - {id: north_river, kind: river, polygon: [[30.9, 8.5], [41.3, 8], [47.8, 3.7], [49.6, 0], [47.4, 0], [46.2, 2.3], [40.7, 6], [31.1, 6.5], [23.7, 4.2], [21.6, 0], [19.4, 0], [22.3, 5.8]], name: the river}
  - {id: south_river, kind: river, polygon: [[41.1, 39.5], [30.7, 40], [24.2, 44.3], [22.4, 48], [24.6, 48], [25.8, 45.7], [31.3, 42], [40.9, 41.5], [48.3, 43.8], [50.4, 48], [52.6, 48], [49.7, 42.2]], name: the river}
  - {id: north_bridge, kind: bridge, polygon: [[33, 5], [37.6, 5], [37.6, 9.6], [33, 9.6]], name: the north bridge}
  - {id: south_bridge, kind: bridge, polygon: [[34.4, 38.4], [39, 38.4], [39, 43], [34.4, 43]], name: the south bridge}

  # The village.
  - {id: inn, kind: building, polygon: [[28, 17], [33.4, 17], [33.4, 21.4], [28, 21.4]], name: the inn}
  - {id: church, kind: building, polygon: [[38.8, 26.6], [44, 26.6], [44, 31], [38.8, 31]], name: the church}
  - {id: bakery, kind: building, polygon: [[39, 16.4], [43, 16.4], [43, 20.4], [39, 20.4]], name: the bakery}
  - {id: forge, kind: building, polygon: [[29, 27.6], [33, 27.6], [33, 31.6], [29, 31.6]], name: the forge}
  - {id: churchyard, kind: low_wall, polygon: [[46.4, 32.4], [41, 32.4], [41, 32.8], [46.8, 32.8], [46.8, 26.2], [44.4, 26.2], [44.4, 26.6], [46.4, 26.6]]}
  - {id: garden, kind: low_wall, polygon: [[25.6, 15.6], [31, 15.6], [31, 15.2], [25.2, 15.2], [25.2, 21.8], [27.6, 21.8], [27.6, 21.4], [25.6, 21.4]]}

  # Each end has a wood to form up behind, a hill, and fields with hedges.
  - {id: west_wood, kind: woods, polygon: [[17, 14.8], [15.3, 12], [14.1, 12.2], [12.2, 13.8], [10.9, 14.5], [11, 17.8], [11.7, 20.8], [13.6, 22.4], [14.8, 21.5], [16.7, 19.6], [17.3, 17.5]], name: the wood}
  - {id: west_copse, kind: woods, polygon: [[17, 30.4], [16, 28.1], [14.5, 27.7], [12.2, 29.2], [11.3, 31], [12, 33.5], [13.9, 35.1], [15.8, 35], [17.1, 32.4]], name: the copse}
  - {id: west_hill, kind: hill, polygon: [[18.5, 40.9], [16.3, 39.3], [13, 38.8], [9.2, 39.5], [7.7, 40.9], [6.7, 42.9], [9.4, 45.3], [13.3, 45.9], [16, 44.5], [18.5, 43.4]], height: 1, name: the hill}
  - {id: west_barn, kind: building, polygon: [[12, 3], [17, 3], [17, 7.6], [12, 7.6]], name: the barn}
  - {id: west_crops, kind: field, polygon: [[19, 28.6], [26.4, 28.6], [27, 38], [19.6, 38]], colour: yellow, name: the corn}
  - {id: west_plough, kind: ploughland, polygon: [[18.6, 9], [30, 10.6], [30, 13.6], [18.6, 13.6]]}
  - {id: west_hedge, kind: hedge, polygon: [[20.1, 22], [20.1, 14.4], [19.2, 14.4], [19.2, 22]]}
  - {id: west_lane_hedge, kind: hedge, polygon: [[28.4, 38.6], [28.2, 33.4], [27.4, 33.4], [27.6, 38.6]]}
  - {id: east_wood, kind: woods, polygon: [[55, 33.2], [56.7, 36], [57.9, 35.8], [59.8, 34.2], [61.1, 33.5], [61, 30.2], [60.3, 27.2], [58.4, 25.6], [57.2, 26.5], [55.3, 28.4], [54.7, 30.5]], name: the wood}
  - {id: east_copse, kind: woods, polygon: [[55, 17.6], [56, 19.9], [57.5, 20.3], [59.8, 18.8], [60.7, 17], [60, 14.5], [58.1, 12.9], [56.2, 13], [54.9, 15.6]], name: the copse}
  - {id: east_hill, kind: hill, polygon: [[53.5, 7.1], [55.7, 8.7], [59, 9.2], [62.8, 8.5], [64.3, 7.1], [65.3, 5.1], [62.6, 2.7], [58.7, 2.1], [56, 3.5], [53.5, 4.6]], height: 1, name: the hill}
  - {id: east_barn, kind: building, polygon: [[60, 45], [55, 45], [55, 40.4], [60, 40.4]], name: the barn}
  - {id: east_crops, kind: field, polygon: [[53, 19.4], [45.6, 19.4], [45, 10], [52.4, 10]], colour: yellow, name: the corn}
  - {id: east_plough, kind: ploughland, polygon: [[53.4, 39], [42, 37.4], [42, 34.4], [53.4, 34.4]]}
  - {id: east_hedge, kind: hedge, polygon: [[52, 26], [52, 33.6], [52.8, 33.6], [52.8, 26]]}
  - {id: east_lane_hedge, kind: hedge, polygon: [[43.6, 9.4], [43.8, 14.6], [44.6, 14.6], [44.4, 9.4]]}

objectives:
  - {id: village, at: [36, 24], radius: 7}
  - {id: north, at: [35.3, 11], radius: 4}
  - {id: south, at: [36.7, 37], radius: 4}

sides:
  - id: russians
    name: Russians
    faction: russian
    points: 1250
    briefing: >-
      Hold the village and the bridges at the end of each turn. You have more vehicles than he has,
      so look for his flanks, and call up the armoured group while you have dice to spare.
    deploy: [[63, 0], [72, 0], [72, 48], [63, 48]]
    supports: [heavy_mortars]
    tables: {armoured_group: 1}
    planned: {real: 1}
    scoring:
      - {kind: hold}
      - {kind: destroy}
    units:
      - {id: starshiy, name: Platoon leader, profile: russian_platoon_leader, attached: [observer]}
      - {id: tank_1, name: T-72B3 1, profile: t72b3, squad: tanks, command: 1}
      - {id: tank_2, name: T-72B3 2, profile: t72b3, squad: tanks}
      - {id: bmp_1, name: BMP 1, profile: bmp2m, squad: first}
      - {id: sergeant_1, name: Sergeant 1, profile: russian_squad_leader, squad: first, aboard: bmp_1}
      - {id: rifles_1, name: Motor rifles 1, profile: motor_rifles, squad: first, aboard: bmp_1}
      - {id: bmp_2, name: BMP 2, profile: bmp2m, squad: second}
      - {id: sergeant_2, name: Sergeant 2, profile: russian_squad_leader, squad: second, aboard: bmp_2}
      - {id: rifles_2, name: Motor rifles 2, profile: motor_rifles, squad: second, aboard: bmp_2}
      - {id: konkurs, name: Konkurs, profile: konkurs_team}
  - id: bundeswehr
    name: Bundeswehr
    faction: bundeswehr
    points: 1250
    briefing: >-
      Hold the village and the bridges at the end of each turn. A Leopard's front armour is better
      than anything of his, so keep it toward him, and get the grenadiers into the houses.
    deploy: [[0, 0], [9, 0], [9, 48], [0, 48]]
    supports: [heavy_mortars]
    tables: {alert_platoon: 1}
    scoring:
      - {kind: hold}
      - {kind: destroy}
    units:
      - {id: zugfuehrer, name: Zugführer, profile: bundeswehr_platoon_leader, attached: [observer]}
      - {id: leopard_1, name: Leopard 1, profile: leopard2, squad: leopards, command: 1}
      - {id: leopard_2, name: Leopard 2, profile: leopard2, squad: leopards}
      - {id: marder_1, name: Marder 1, profile: marder, squad: anton}
      - {id: feldwebel_1, name: Feldwebel 1, profile: bundeswehr_squad_leader, squad: anton, aboard: marder_1}
      - {id: grenadiers_1, name: Grenadiers 1, profile: panzergrenadiers, squad: anton, aboard: marder_1}
      - {id: marder_2, name: Marder 2, profile: marder, squad: berta}
      - {id: feldwebel_2, name: Feldwebel 2, profile: bundeswehr_squad_leader, squad: berta, aboard: marder_2}
      - {id: grenadiers_2, name: Grenadiers 2, profile: panzergrenadiers, squad: berta, aboard: marder_2}
