# An even fight for three objectives: one on a roof, one in the street and one on a barge.
format: 1
name: Dockside
ruleset: gang_war
theme: docks
briefing: >-
  The night barge is in at Pier 9 with a cargo that appears on no manifest. The Raiders have come
  to collect it, and the United Earth Force to impound it. Whoever holds the customs shed, the
  weighbridge and the barge at dawn decides where it goes.
table: {width: 39, depth: 26}
turns: 6

terrain:
  # The ground: Harbour Road, the turning down to the quay, the crane's rails and the basin.
  - {id: harbour_road, kind: road, polygon: [[0, 9.5], [39, 9.5], [39, 14], [0, 14]]}
  - {id: quay_lane, kind: road, polygon: [[17.5, 14], [21.5, 14], [21.5, 19.4], [17.5, 19.4]]}
  - {id: weighbridge, kind: hazard, polygon: [[17.8, 14.2], [21.2, 14.2], [21.2, 16.8], [17.8, 16.8]]}
  - {id: crane_rails, kind: rails, polygon: [[0, 19.6], [39, 19.6], [39, 21], [0, 21]]}
  - {id: quay_edge, kind: hazard, polygon: [[0, 22], [39, 22], [39, 22.5], [0, 22.5]]}
  - {id: pier_number, kind: paint, polygon: [[2, 17.6], [7, 17.6], [7, 19.2], [2, 19.2]], label: PIER 9}
  - {id: loading_bay, kind: paint, polygon: [[10.6, 5.4], [15, 5.4], [15, 8.8], [10.6, 8.8]], colour: yellow, label: BAY 2}
  - {id: basin, kind: water, polygon: [[0, 22.5], [39, 22.5], [39, 26], [0, 26]], name: the basin}

  # The bonded warehouse, and the gantry from its roof to the customs shed.
  - {id: warehouse, kind: building, polygon: [[1, 1], [10, 1], [10, 5], [7.5, 5], [7.5, 7.5], [1, 7.5]], colour: brown, label: BONDED, name: the warehouse}
  - {id: warehouse_ladder, kind: ladder, polygon: [[3, 7.5], [3.8, 7.5], [3.8, 8], [3, 8]]}
  - {id: warehouse_vents, kind: machine, polygon: [[7.6, 1.3], [8.8, 1.3], [8.8, 2.5], [7.6, 2.5]], elevation: 3, height: 1, name: the roof vents}
  - {id: warehouse_tank, kind: tank, polygon: [[3.5, 2.9], [2.9, 3.5], [2.1, 3.5], [1.5, 2.9], [1.5, 2.1], [2.1, 1.5], [2.9, 1.5], [3.5, 2.1]], elevation: 3, height: 1.5, name: the water tank}
  - {id: gantry, kind: gantry, polygon: [[10, 2.6], [15.5, 2.6], [15.5, 4.6], [10, 4.6]], elevation: 2.7, height: 0.3}
  - {id: bay_crate_1, kind: crate, polygon: [[11.7, 5.8], [13, 6.1], [12.7, 7.4], [11.4, 7.1]]}
  - {id: bay_crate_2, kind: crate, polygon: [[12.8, 7.1], [13.8, 6.7], [14.2, 7.7], [13.2, 8.1]]}

  # The customs shed. Its plant room keeps the two ends of the roof out of each other's sight.
  - {id: shed, kind: building, polygon: [[15.5, 1], [23.5, 1], [23.5, 8], [15.5, 8]], colour: blue, label: CUSTOMS, name: the customs shed}
  - {id: shed_plant, kind: block, polygon: [[18.3, 1], [20.7, 1], [20.7, 4.2], [18.3, 4.2]], elevation: 3, height: 2, colour: grey, name: the plant room}
  - {id: shed_fans_west, kind: machine, polygon: [[16.2, 5.4], [17.2, 5.4], [17.2, 6.8], [16.2, 6.8]], elevation: 3, height: 1, name: the roof fans}
  - {id: shed_fans_east, kind: machine, polygon: [[21.8, 4.8], [22.8, 4.8], [22.8, 6.2], [21.8, 6.2]], elevation: 3, height: 1, name: the roof fans}
  - {id: shed_ladder, kind: ladder, polygon: [[17.4, 8], [18.2, 8], [18.2, 8.5], [17.4, 8.5]]}
  - {id: shed_stairs, kind: stairs, polygon: [[23.5, 6.4], [25.7, 6.4], [25.7, 7.8], [23.5, 7.8]]}

  # The harbour office. A parked container leads from its roof to a short leap on to the shed.
  - {id: office, kind: building, polygon: [[30, 1], [38, 1], [38, 6.5], [30, 6.5]], colour: sand, label: HARBOUR, name: the harbour office}
  - {id: office_ladder, kind: ladder, polygon: [[35, 6.5], [35.8, 6.5], [35.8, 7], [35, 7]]}
  - {id: office_aerial, kind: machine, polygon: [[35.8, 1.6], [37.4, 1.6], [37.4, 3], [35.8, 3]], elevation: 3, height: 1.2, name: the radar set}
  - {id: office_vents, kind: machine, polygon: [[30.4, 4.9], [31.4, 4.9], [31.4, 6.1], [30.4, 6.1]], elevation: 3, height: 1, name: the roof vents}
  - {id: reefer, kind: container, polygon: [[24.2, 1.8], [30, 1.8], [30, 4.2], [24.2, 4.2]], colour: white, label: COLD, name: the white container}
  - {id: office_drums, kind: barrels, polygon: [[27.4, 7], [28.4, 7], [28.4, 8.8], [27.4, 8.8]]}

  # Harbour Road: a jack-knifed lorry, and a checkpoint at each end.
  - {id: trailer, kind: container, polygon: [[16.1, 11], [21.7, 9.6], [22.3, 11.8], [16.7, 13.2]], colour: red, label: ORION, name: the lorry's trailer}
  - {id: cab, kind: car, polygon: [[22.5, 9.9], [24.4, 10.9], [23.5, 12.7], [21.6, 11.7]], height: 1.9, colour: white, name: the lorry's cab}
  - {id: west_barrier, kind: barrier, polygon: [[9.2, 9.6], [9.7, 9.6], [10, 12.4], [9.5, 12.4]]}
  - {id: van, kind: car, polygon: [[11.1, 12], [14.4, 12.7], [14.1, 14.4], [10.8, 13.7]], height: 1.5, colour: teal, name: the van}
  - {id: east_barrier, kind: barrier, polygon: [[27.4, 11.4], [27.9, 11.5], [27.4, 14.2], [26.9, 14.1]]}
  - {id: gatehouse, kind: building, polygon: [[29.4, 8.6], [31.4, 8.6], [31.4, 11.4], [29.4, 11.4]], height: 2.5, colour: grey, name: the gatehouse}
  - {id: patrol_car, kind: car, polygon: [[33.9, 10.1], [37.1, 9.7], [37.3, 11.3], [34.1, 11.7]], colour: blue, name: the patrol car}

  # The container park, on both sides of the weighbridge.
  - {id: green_box, kind: container, polygon: [[7.6, 14.6], [10, 14.6], [10, 19.2], [7.6, 19.2]], colour: green, name: the green container}
  - {id: green_ladder, kind: ladder, polygon: [[7.1, 15.4], [7.6, 15.4], [7.6, 16.2], [7.1, 16.2]], height: 2.5}
  - {id: orange_box, kind: container, polygon: [[12.1, 16], [16.9, 16.5], [16.7, 18.8], [11.9, 18.3]], colour: orange, label: HONOS, name: the orange container}
  - {id: park_step, kind: crate, polygon: [[10, 17.8], [11.2, 17.8], [11.2, 19], [10, 19]], height: 1.2}
  - {id: west_drums, kind: barrels, polygon: [[2.6, 14.6], [4.4, 14.6], [4.4, 15.6], [2.6, 15.6]]}
  - {id: weigh_hut, kind: machine, polygon: [[21.7, 14.4], [22.7, 14.4], [22.7, 16], [21.7, 16]], height: 1.1, colour: yellow, name: the weighing desk}
  - {id: lane_barrier, kind: barrier, polygon: [[16.7, 13.8], [17.1, 13.9], [16.5, 15.6], [16.1, 15.5]]}
  - {id: blue_box, kind: container, polygon: [[24.3, 15.5], [26.6, 15.2], [27.3, 19.7], [25, 20]], colour: blue, name: the blue container}
  - {id: yellow_box, kind: container, polygon: [[29.2, 14.6], [34.6, 14.6], [34.6, 17], [29.2, 17]], colour: yellow, label: TRITON, name: the yellow container}
  - {id: yellow_ladder, kind: ladder, polygon: [[34.6, 15.4], [35.1, 15.4], [35.1, 16.2], [34.6, 16.2]], height: 2.5}
  - {id: forklift, kind: car, polygon: [[30.7, 18.7], [31.4, 20.8], [30.1, 21.3], [29.4, 19.2]], height: 1.4, colour: orange, name: the forklift}

  # The quay, and the barge tied up alongside.
  - {id: barge, kind: platform, polygon: [[13.5, 22.5], [24.5, 22.5], [26.5, 24.1], [24.5, 25.7], [13.5, 25.7]], height: 0.4, colour: brown, name: the barge}
  - {id: wheelhouse, kind: block, polygon: [[13.8, 23.1], [15.6, 23.1], [15.6, 25.3], [13.8, 25.3]], elevation: 0.4, height: 2, colour: white, name: the wheelhouse}
  - {id: deck_cargo, kind: crate, polygon: [[22.4, 23.6], [23.8, 23.6], [23.8, 25.2], [22.4, 25.2]], elevation: 0.4, name: the deck cargo}
  - {id: crane_foot, kind: machine, polygon: [[18.3, 19.4], [20.7, 19.4], [20.7, 20.8], [18.3, 20.8]], height: 2.2, colour: yellow, name: the crane}
  - {id: quay_crate_1, kind: crate, polygon: [[10.6, 20.8], [11.9, 20.5], [12.2, 21.8], [10.9, 22.1]]}
  - {id: quay_crate_2, kind: crate, polygon: [[26.3, 20.8], [27.6, 21.1], [27.3, 22.4], [26, 22.1]]}
  - {id: quay_drums, kind: barrels, polygon: [[35.6, 20.8], [37.6, 20.8], [37.6, 21.8], [35.6, 21.8]]}

objectives:
  - {id: A, at: [19.5, 6.2, 3]}
  - {id: B, at: [19.5, 15.5]}
  - {id: C, at: [19.5, 24, 0.4]}

sides:
  - id: red
    name: Raiders
    sponsor: raiders
    briefing: >-
      From turn 3, each objective scores a point a turn for the side with more fighters on it.
      Each enemy down is 1 more. Most points wins, unless a side is wiped out. You are faster, and
      they shoot better: keep a container between you and their rifles, and settle it with axes.
    scoring: [{kind: hold, from_turn: 3}, {kind: destroy}]
    deploy: [[0, 0], [7, 0], [7, 22], [0, 22]]
    units:
      - {id: vex, name: Vex, profile: warlord, at: [6.2, 17.6], armour: light, gear: [medkit]}
      - {id: rook, name: Rook, profile: raider, at: [6.3, 3.6, 3], armour: light}
      - {id: juno, name: Juno, profile: raider, at: [6.2, 5.8, 3], armour: light, gear: [smoke_grenade]}
      - {id: tallow, name: Tallow, profile: raider, at: [6.2, 10.6], armour: light}
      - {id: marl, name: Marl, profile: raider, at: [6.2, 19.2], armour: light}
      - {id: skit, name: Skit, profile: runner, at: [6.3, 13], gear: [smoke_grenade]}
      - {id: wren, name: Wren, profile: runner, at: [6.3, 15]}
  - id: blue
    name: Earth Force
    sponsor: earth_force
    briefing: >-
      From turn 3, each objective scores a point a turn for the side with more fighters on it.
      Each enemy down is 1 more. Most points wins, unless a side is wiped out. The Raiders will get
      there first: shoot them off the objectives, and stay out of reach of their axes.
    scoring: [{kind: hold, from_turn: 3}, {kind: destroy}]
    deploy: [[32, 0], [39, 0], [39, 22], [32, 22]]
    units:
      - {id: okafor, name: Captain Okafor, profile: captain, at: [32.6, 12.6], gear: [medkit]}
      - {id: reyes, name: Reyes, profile: trooper, at: [32.6, 3, 3], gear: [smoke_grenade]}
      - {id: lind, name: Lind, profile: marksman, at: [32.6, 5.4, 3]}
      - {id: brandt, name: Brandt, profile: gunner, at: [32.6, 9.6]}
      - {id: sato, name: Sato, profile: trooper, at: [32.6, 18]}
      - {id: dunn, name: Dunn, profile: ganger, at: [32.6, 20], weapons: [shotgun, shiv]}
      - {id: petrov, name: Petrov, profile: ganger, at: [32.6, 7.7], weapons: [assault_rifle, shiv]}
